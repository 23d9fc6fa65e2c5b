"""One run of the review page: what it shows next, and the decisions that it saves."""

import uuid
from collections.abc import Iterable, Sequence
from threading import Lock
from typing import Any

from canonfact._util import Recent, printable, quoted
from canonfact._util.markup import highlighted
from canonfact.core import Label
from canonfact.errors import InputError
from canonfact.evaluation.metrics import share
from canonfact.normalizer import SemanticNormalizer
from canonfact.pack import Pack
from canonfact.pack.fields import LONGEST_NAME
from canonfact.pack.loading import find_pack, read_pack
from canonfact.pack.reviewed import with_reviews
from canonfact.pack.reviews import Review, editing_reviews, read_reviews, text_key
from canonfact.pack.spelling import label_key
from canonfact.pack.threshold import own_folder
from canonfact.review.discovery import discover
from canonfact.review.learner import Learner
from canonfact.review.proposals import NO_FACT, Proposal, short_name, without_llm
from canonfact.review.queue import Queue, is_random

Json = dict[str, Any]
_QUALITY_OF_LAST, _QUALITY_FROM = 100, 10
_MAX_GROUPED_TEXTS = 3000


class Session:
    """Several tabs and processes may review at once: each call starts from the reviews file as it is."""

    def __init__(self, normalizer: SemanticNormalizer, texts: Iterable[str]) -> None:
        self._normalizer, self._folder = normalizer, own_folder(normalizer.pack, "reviews")
        self._unreviewed, self._reviews = read_pack(find_pack(self._folder)), read_reviews(self._folder)
        self._pack = with_reviews(self._unreviewed, self._reviews)
        self._learner, self._queue = Learner(normalizer.settings, self._pack), Queue(texts)
        self._shown: Recent[Proposal] = Recent(1000)
        self._undoable: dict[str, tuple[list[tuple[Review, Review | None]], list[tuple[str, str]]]] = {}
        self._lock = Lock()

    def close(self) -> None:
        self._learner.close()

    def state(self, text: str | None = None) -> Json:
        """The next text, or the given one, with its proposal; the labels, the progress and the quality."""
        with self._lock:
            self._refresh()
            text = self._known(text) if text else self._queue.next(self._reviews.by_key, self._learner.read)
            local, pack = None if text is None else self._learner.read(text), self._pack
            self._learner.refit()
            state = {"pack": self._folder.name, "labels": _labels(pack), "dimensions": list(pack.dimensions)}
            reviewed = len(self._queue.texts.keys() & self._reviews.by_key.keys())
            progress = {"reviewed": reviewed, "total": len(self._queue.texts), "quality": _quality(pack.reviews)}
        if text is None or local is None:
            return {**state, **progress, "card": None}
        result = self._normalizer.normalize(text) if self._normalizer.settings.llm else local
        self._shown.put(text, proposal := Proposal.of(text, result, local))
        facts = [
            {"id": str(fact.label), "confidence": fact.confidence, "sure": fact in result.facts}
            for fact in {fact.label: fact for fact in reversed(proposal.facts)}.values()
        ]
        card = {
            "text": text,
            "parts": highlighted(text, [(fact.span, "evidence") for fact in proposal.facts]),
            "facts": facts[::-1],
            "random": is_random(text_key(text)),
            "by_model": proposal.by_model,
            "degraded": [f"{each.part}: {each.reason}" for each in result.degraded],
        }
        return {**state, **progress, "card": card}

    def groups(self) -> list[Json]:
        """Those that `discover` finds among the texts that are waiting."""
        with self._lock:
            self._refresh()
            texts = [text for key, text in self._queue.texts.items() if key not in self._reviews.by_key]
            normalizer = without_llm(self._normalizer, self._pack)
        texts = texts[:: 1 + len(texts) // _MAX_GROUPED_TEXTS]
        return [group.model_dump() for group in discover(normalizer, texts).groups]

    def decide(self, texts: Sequence[str], labels: Sequence[str], new: Sequence[str] = (), *, group: bool) -> str:
        """Save the texts under `labels` and the `new` ones, which the pack gains. Returns a token for `undo`."""
        with self._lock:
            with editing_reviews(self._folder) as reviews:
                pack = with_reviews(self._unreviewed, reviews)
                made = [_new_label(name, pack) for name in new]
                chosen = tuple(dict.fromkeys(map(str, (*map(pack.label, labels), *made))))
                decided = [self._review(text, chosen, group=group) for text in dict.fromkeys(map(self._known, texts))]
                # A group never overrules what was decided for one text, perhaps in another tab.
                decided = [
                    self._learner.checked(each) for each in decided if not (group and each.key in reviews.by_key)
                ]
                changes = [(each, reviews.by_key.get(each.key)) for each in decided]
                reviews.new_labels += [label for label in made if label not in pack.labels]
                for review in decided:
                    reviews.put(review)
            self._undoable[token := uuid.uuid4().hex] = changes, reviews.new_labels
            return token

    def undo(self, token: str) -> None:
        """Put back what a decision replaced. What was decided again since then stays."""
        with self._lock:
            if token not in self._undoable:
                raise InputError("that decision can no longer be undone")
            changes, new_labels = self._undoable[token]
            with editing_reviews(self._folder) as reviews:
                reviews.new_labels += new_labels
                for review, earlier in changes:
                    if reviews.by_key.get(review.key) == review:
                        reviews.put(earlier) if earlier else reviews.by_key.pop(review.key)
            del self._undoable[token]

    def _review(self, text: str, labels: tuple[str, ...], *, group: bool) -> Review:
        if group:
            return Review(text=text, labels=labels)
        proposal = self._shown.get(text) or Proposal(text, [], None, by_model=False)
        return proposal.review(labels, random=is_random(text_key(text)))

    def _known(self, text: str) -> str:
        if (known := self._queue.texts.get(text_key(text))) is None:
            raise InputError(f"{quoted(text)} is not among the texts under review; reload the page")
        return known

    def _refresh(self) -> None:
        if (reviews := read_reviews(self._folder)) != self._reviews:
            pack = with_reviews(self._unreviewed, reviews)
            self._learner.follow(pack)
            self._reviews, self._pack = reviews, pack


def _labels(pack: Pack) -> list[Json]:
    examples = {each.labels: each.text for each in reversed(pack.exemplars)}
    return [
        {
            "id": str(label),
            "name": short_name(label, pack),
            "description": pack.value(label).description,
            "example": examples.get((label,), "")[:200],
        }
        for label in pack.labels
    ]


def _new_label(written: str, pack: Pack) -> Label:
    dimension, equals, value = (part.strip() for part in written.rpartition("="))
    dimensions = [name for name in pack.dimensions if not equals or label_key(name) == label_key(dimension)]
    if len(dimensions) != 1:
        raise InputError(f"write a new label as DIMENSION=VALUE, with one of {', '.join(pack.dimensions)}")
    if label_key(value) in ("", NO_FACT) or "|" in value or len(value) > LONGEST_NAME or printable(value) != value:
        raise InputError(f"{quoted(value)} can't be a label: give a short name, not '{NO_FACT}', and without '|'")
    known = (name for name in pack.values(dimensions[0]) if label_key(name) == label_key(value))
    return Label(dimensions[0], next(known, value))


def _quality(reviews: Sequence[Review]) -> Json | None:
    """How the pack read the latest random texts, each before it had seen its review."""
    pairs = [(set(each.predicted), set(each.labels)) for each in reviews if each.random and each.predicted is not None]
    if len(pairs := pairs[-_QUALITY_OF_LAST:]) < _QUALITY_FROM:
        return None
    right = sum(len(predicted & labels) for predicted, labels in pairs)
    accepted, expected = (sum(map(len, column)) for column in zip(*pairs, strict=True))
    return {"rows": len(pairs), "precision": share(right, accepted), "recall": share(right, expected)}
