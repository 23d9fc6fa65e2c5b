"""What a pack gives to train on: its examples and corrections, less those that are held out, and fitting background."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

import numpy as np

from canonfact.classifier import Example, Floats, Head, fit_head
from canonfact.classifier.example import unit
from canonfact.classifier.fitting import kernel_after_tuning
from canonfact.classifier.ridge import Kernel
from canonfact.classifier.verbatim import key_of
from canonfact.core import Label
from canonfact.errors import PackError
from canonfact.pack import Exemplar, Pack
from canonfact.text import Parser
from canonfact.text.plain import plain
from canonfact.training.frames import Frames, all_frames, votes

LEAST_EXAMPLES = 8
_MOST_EXAMPLES, _MOST_HELD_OUT, _HELD_OUT_EVERY = 5000, 250, 5
_JOINT_SHARE = 0.1
_NEGATIVE_SHARE = 1 / 3
_CLEAR_LEAD = 2
_CLAIMED = 0.5


@dataclass(frozen=True, eq=False)
class Row:
    text: str
    """As the encoder reads it."""
    labels: tuple[int, ...]
    language: Frames
    anchor: Floats
    """Its vector before any training."""
    source: Exemplar | None = None
    """None for a label's name, and for background."""
    deniable: bool = False
    """Whether denying it states nothing. It doesn't where it is a denial itself, or has one as its opposite."""
    held_out: bool = False


class Material(NamedTuple):
    labels: list[Label]
    negative: list[Label]
    """Those whose examples are often worded as denials."""
    rows: list[Row]
    background: list[Row]
    language: str | None
    kernel: Kernel
    joint: bool
    """Whether so many rows have several labels that the model pools, and doesn't cut."""

    def only(self, *, held_out: bool) -> "Material":
        rows, background = ([row for row in own if row.held_out == held_out] for own in (self.rows, self.background))
        return self._replace(rows=rows, background=background)


def chosen_examples(pack: Pack, corrections: Sequence[Exemplar], random: Random) -> dict[Exemplar, bool]:
    """Each, and whether it is held out. A correction takes the place of an example with the same words."""
    distinct: dict[int, Exemplar] = {}
    for each in pack.exemplars:
        twin = distinct.get(key_of(each.text), each)
        distinct[key_of(each.text)] = twin if twin.labels else each
    distinct |= {key_of(each.text): each for each in corrections}
    groups: dict[tuple[Label, ...], list[Exemplar]] = defaultdict(list)
    for each in distinct.values():
        groups[each.labels].append(each)
    counts = Counter(label for each in distinct.values() for label in each.labels)
    labelled = len(distinct) - len(groups.get((), ()))
    if labelled < LEAST_EXAMPLES or max(counts.values()) < 3:
        raise PackError(
            f"too few examples to train on: the pack {pack.id} has {labelled} for {len(pack.labels)} value(s). "
            f"It needs {LEAST_EXAMPLES} or more, with 3 or more for one value; 5 to 10 for each value work well"
        )
    for group in groups.values():
        random.shuffle(group)
    ranked = [(rank, random.random(), each) for group in groups.values() for rank, each in enumerate(group)]
    taught = set(corrections)
    kept = [each for *_, each in sorted(ranked, key=lambda entry: (entry[2] not in taught, entry[:2]))][:_MOST_EXAMPLES]
    # Each row has the same chance, but a label keeps two thirds of its rows.
    spare = Counter({label: count // 3 for label, count in Counter(x for each in kept for x in each.labels).items()})
    held: set[Exemplar] = set()
    for each in random.sample(kept, len(kept)):
        wanted = len(held) < min(_MOST_HELD_OUT, -(-len(kept) // _HELD_OUT_EVERY))
        if wanted and each not in taught and all(spare[label] for label in each.labels):
            held.add(each)
            spare.subtract(each.labels)
    return {each: each in held for each in kept}


def gather(parser: Parser, examples: dict[Exemplar, bool], embed: Callable[[Sequence[str]], Floats]) -> Material:
    """`embed` is the encoder as it stands before training."""
    pack, languages = parser.pack, all_frames()
    used = {label for each in examples for label in each.labels}
    labels = [label for label in pack.label_list if label in used]
    numbers = {label: at for at, label in enumerate(labels)}
    language = _main_language(each.text for each in examples)
    main = languages[language or "en"]
    anchors = embed([parser.masked_text(each.text) for each in examples])
    rows = [
        Row(text, tuple(numbers[x] for x in each.labels), _language_of(text, main), anchor, each, held_out=held_out)
        for (each, held_out), anchor in zip(examples.items(), anchors, strict=True)
        if (text := plain(parser.parse(each.text)).text)
    ]
    joint = sum(len(row.labels) > 1 for row in rows) > _JOINT_SHARE * sum(bool(row.labels) for row in rows)
    names = {at: name for at, label in enumerate(labels) if (name := _name(pack, label))}
    named = [Row(name, (at,), main, v) for (at, name), v in zip(names.items(), embed([*names.values()]), strict=True)]
    background = [
        (text.lower(), frames)
        for frames in languages.values()
        for text in frames.background[pack.lexicon.reads][:: 1 if frames is main else 3]
    ]
    vectors = embed([text for text, _ in background])
    neutral = [
        Row(text, (), frames, vector, held_out=at % _HELD_OUT_EVERY == 0)
        for at, ((text, frames), vector) in enumerate(zip(background, vectors, strict=True))
    ]
    rows, negative = _with_deniable(rows, labels)
    rows += named
    head = _untuned_head(rows, neutral, len(labels))
    return Material(labels, negative, rows, _unclaimed(neutral, head), language, kernel_after_tuning(head), joint)


def _name(pack: Pack, label: Label) -> str:
    """A request's name may well be asked for in so many words. An observation's is no sentence."""
    return pack.in_words(label) if pack.reads_requests else pack.value(label).description.lower()


def _main_language(texts: Iterable[str]) -> str | None:
    counts: Counter[str] = Counter()
    words = 0
    for text in texts:
        counts.update(votes(text))
        words += len(text.split())
    [(code, count)] = counts.most_common(1)
    return code if count >= 0.05 * words else None


def _language_of(text: str, main: Frames) -> Frames:
    own = votes(text)
    best = max(own, key=own.__getitem__)
    return all_frames()[best] if own[best] - own[main.code] >= (_CLEAR_LEAD if own[main.code] else 1) else main


def _with_deniable(rows: list[Row], labels: list[Label]) -> tuple[list[Row], list[Label]]:
    negative = np.array([bool(row.language.negative.search(row.text)) for row in rows])
    having = np.array([[at in row.labels for at in range(len(labels))] for row in rows])
    worded_so = having[negative].sum(axis=0) >= _NEGATIVE_SHARE * having.sum(axis=0)
    vectors = np.array([row.anchor for row in rows])
    vectors = unit(vectors - vectors.mean(axis=0))
    means = unit(having.T @ vectors)
    similar = means @ means.T - 2 * np.eye(len(labels))
    opposed = [
        any(worded_so[other] and labels[other].dimension == label.dimension for other in np.argsort(-similar[at])[:3])
        for at, label in enumerate(labels)
    ]
    marked = [
        replace(row, deniable=not (is_negative or any(worded_so[at] or opposed[at] for at in row.labels)))
        for row, is_negative in zip(rows, negative, strict=True)
    ]
    return marked, [label for label, is_negative in zip(labels, worded_so, strict=True) if is_negative]


def _untuned_head(rows: list[Row], background: list[Row], n_labels: int) -> Head:
    samples = rows[:: 1 + len(rows) // 2000], background[::8]
    examples, neutral = ([Example(row.text, unit(row.anchor), row.labels) for row in own] for own in samples)
    return fit_head(examples, [], n_labels, neutral)[0]


def _unclaimed(background: list[Row], head: Head) -> list[Row]:
    """The background that the pack's examples don't claim. Some always stays."""
    claims = np.array([head.probabilities(row.text, unit(row.anchor)).sum() for row in background])
    limit = max(_CLAIMED, float(np.quantile(claims, 0.3)))
    return [row for row, claim in zip(background, claims, strict=True) if claim <= limit]
