"""Group the texts that give no fact, to find the labels that a pack lacks."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from canonfact._util import Progress
from canonfact._util.install import require
from canonfact.classifier.example import unit
from canonfact.core import Frozen, Result
from canonfact.normalizer import SemanticNormalizer
from canonfact.pack.reviews import text_key
from canonfact.review.clustering import clusters, word_weights
from canonfact.review.queue import checked_texts
from canonfact.runtime import Runtime
from canonfact.text import Parser

_NAME_WORDS = 3
_NAME_WORD_SHARE = 0.25  # Of the score of a name's first word. A word that scores less is left out.
_MIN_FUNCTION_WORD_WEIGHT = 1.6  # For a place in a name: five times as common as in the texts with a fact.
_MAX_COMPARED_TEXTS, _CENTRING_TEXTS = 3000, 100  # Of those that do give a fact.


class _Word(NamedTuple):
    written: str
    is_content: bool


class Group(Frozen):
    name: str
    """The words that tell its texts from the others."""
    size: int
    texts: tuple[str, ...]
    """The most typical come first. One that was given several times stands as often."""
    nearest_label: str | None
    """The label that its texts came closest to, as `DIMENSION=VALUE`."""


class Discovery(Frozen):
    rows: int
    without_fact: int
    groups: tuple[Group, ...]
    """Largest first. A text that is like too few others is in none."""


def discover(normalizer: SemanticNormalizer, texts: Iterable[str]) -> Discovery:
    """Group those of `texts` in which `normalizer` accepts no fact, by their meaning and their words."""
    require("scipy", "discover")
    copies: dict[str, list[str]] = {}
    for text in checked_texts(texts):
        copies.setdefault(text_key(text), []).append(text)
    runtime, progress = Runtime(normalizer.settings, normalizer.pack), Progress(shown=normalizer.settings.progress)
    embedder, parser = runtime.indexer(runtime.trained()).cache.embedder, runtime.parser
    distinct, unread, nearest = list(copies.values()), [], []
    read = [each.text for each in normalizer.pack.exemplars if each.labels]
    results = progress.track(normalizer.normalize_many(own[0] for own in distinct), len(distinct), "reading")
    for own, result in zip(distinct, results, strict=True):
        if result.facts:
            read.append(own[0])
        else:
            unread.append(own)
            nearest.append(_nearest(result))
    counts = {"rows": sum(map(len, distinct)), "without_fact": sum(map(len, unread))}
    if not unread:
        return Discovery(**counts, groups=())
    texts = [own[0] for own in unread]
    words = [_words(text, parser) for text in texts]
    weights = word_weights(words, [_words(text, parser) for text in read[:: 1 + len(read) // _MAX_COMPARED_TEXTS]])
    # Centred on their own mean alone, texts that all have one topic would have nothing left in common.
    inputs = [parser.example_input(text).text for text in texts + read[:: 1 + len(read) // _CENTRING_TEXTS]]
    vectors = np.array(list(progress.track(embedder.stream(inputs, embedder.queries), len(inputs), "grouping")))
    meanings = unit(vectors[: len(texts)] - vectors.mean(axis=0))
    groups = []
    for rows in clusters(meanings, words, weights, np.array(list(map(len, unread)))):
        members = tuple(text for row in rows for text in unread[row])
        votes = Counter(filter(None, (nearest[row] for row in rows)))
        label = max(votes, key=votes.__getitem__, default=None)
        name = _name([words[row] for row in rows], weights) or members[0][:40]
        groups.append(Group(name=name, size=len(members), texts=members, nearest_label=label))
    return Discovery(**counts, groups=tuple(sorted(groups, key=lambda group: -group.size)))


def _nearest(result: Result) -> str | None:
    """The label of the likeliest reading, or else of the nearest example."""
    hits = (label for clause in result.trace.clauses for hit in clause.hits for label in hit.labels)
    label = result.best.label if result.best else next(hits, None)
    return str(label) if label else None


def _words(text: str, parser: Parser) -> dict[str, _Word]:
    """Its words as they are written, by their lemmas, without subjects. A function word may name a topic too."""
    places = ((clause.sentence, at) for clause in parser.parse(text).clauses for at in clause.positions)
    tokens = (sentence.tokens[at] for sentence, at in places if at not in sentence.mentions)
    return {
        each.word.lemma: _Word(each.text.lower(), each.content) for each in tokens if any(map(str.isalpha, each.text))
    }


def _name(texts: Sequence[dict[str, _Word]], weights: dict[str, float]) -> str:
    forms: dict[str, Counter[str]] = {}
    for lemma, word in (pair for words in texts for pair in words.items()):
        if lemma in weights and (word.is_content or weights[lemma] >= _MIN_FUNCTION_WORD_WEIGHT):
            forms.setdefault(lemma, Counter())[word.written] += 1
    scores = {lemma: own.total() * weights[lemma] for lemma, own in forms.items()}
    best = sorted(scores, key=lambda lemma: -scores[lemma])[:_NAME_WORDS]
    kept = (lemma for lemma in best if scores[lemma] > _NAME_WORD_SHARE * scores[best[0]])
    return " ".join(forms[lemma].most_common(1)[0][0] for lemma in kept)
