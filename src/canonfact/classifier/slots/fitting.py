"""Marked examples to a slot tagger."""

from collections import ChainMap, Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from random import Random
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from canonfact.classifier.example import Floats
from canonfact.classifier.slots.chain import grammar, marginals
from canonfact.classifier.slots.examples import lessons, values_of
from canonfact.classifier.slots.tagger import NOT_TAKEN, SlotTagger
from canonfact.classifier.slots.words import LONGEST_VALUE, Known, traits, value_key
from canonfact.core import Span
from canonfact.pack.slots import SlotRow
from canonfact.text import Parser
from canonfact.text.slot_types import slot_types
from canonfact.text.tokens import smallest_spans

Embed = Callable[[Sequence[str]], Iterable[Floats | None]]
"""For each text, a vector for each of its `smallest_spans`."""
_BATCH, _LEAST_STEPS, _EPOCHS = 24, 250, 14
_TRAIT_RATE, _VECTOR_RATE, _STEP_RATE = 0.2, 0.002, 0.1
_DROPPED, _MARGIN = 0.3, 3.0
_REQUEST_MISSED = 0.2


class _Lesson(NamedTuple):
    traits: list[list[int]]
    vectors: Floats
    tags: NDArray[np.int64]
    taken: NDArray[np.bool_]


def fit_tagger(parser: Parser, embed: Embed) -> SlotTagger | None:
    """None where no example marks a slot."""
    pack = parser.pack
    rows = [row for row in lessons(pack, Random(0)) if smallest_spans(row.text)]
    if not rows:
        return None
    values, types = values_of(pack), slot_types(parser)
    names = list(values)
    language = parser.usual_language if any(types[name] != "text" for name in names) else None
    counts = Counter((value_key(each, smallest_spans(each)), name) for name in names for each in values[name])
    known = _by_words(pair for pair in counts if len(pair[0]) <= LONGEST_VALUE)
    numbers: dict[str, int] = {}
    taught = []
    embedded = [None if each is None else each.astype(np.float16) for each in embed([row.text for row in rows])]
    width = max(0 if each is None else each.shape[1] for each in embedded)
    for row, vectors in zip(rows, embedded, strict=True):
        spans = smallest_spans(row.text)
        own = traits(row.text, spans, _unseen(row, known, counts), row.requested, language)
        taken = {name for label in row.labels for name in pack.slots_of(label)}
        taught.append(
            _Lesson(
                [[numbers.setdefault(each, len(numbers)) for each in word] for word in own],
                np.zeros((len(spans), width), np.float16) if vectors is None else vectors,
                tags_of(row, spans, names),
                np.array([name in taken or not row.labels for name in names]),
            )
        )
    weights = _Weights(taught, len(numbers), _sharing(names, types))
    return SlotTagger(names, language, known, numbers, *weights.fitted())


def tags_of(row: SlotRow, spans: Sequence[Span], names: Sequence[str]) -> NDArray[np.int64]:
    """Of slots that overlap, the first counts."""
    tags = np.zeros(len(spans), np.int64)
    for name, start, end, _ in row.slots:
        inside = [at for at, span in enumerate(spans) if span[0] < end and start < span[1]]
        if inside and not tags[inside].any():
            tags[inside] = 2 * names.index(name) + 2
            tags[inside[0]] -= 1
    return tags


def _by_words(pairs: Iterable[tuple[tuple[str, ...], str]]) -> dict[tuple[str, ...], list[str]]:
    known: dict[tuple[str, ...], list[str]] = {}
    for words, name in pairs:
        known.setdefault(words, []).append(name)
    return known


def _unseen(row: SlotRow, known: Known, counts: Mapping[tuple[tuple[str, ...], str], int]) -> Known:
    """Without the values that only this example has, or the tagger would count on having met every value."""
    said = (row.text[start:end] for _, start, end, _ in row.slots)
    own = {value_key(each, smallest_spans(each)) for each in said}
    hidden = {words: [name for name in known.get(words, ()) if counts[words, name] > 1] for words in own}
    return ChainMap(hidden, known)  # type: ignore[arg-type]


def _sharing(names: list[str], types: Mapping[str, str]) -> Floats:
    """Tags share weights: those of one slot, those of slots of one type, and all first and all further words."""
    tags = np.arange(2 * len(names) + 1)
    slots, first = (tags - 1) // 2, tags % 2 == 1
    kinds = np.array(["", *(types[name] for name in names)])[slots + 1]
    groups = [
        0.5 * np.eye(len(tags)),
        np.arange(-1, len(names))[:, None] == slots,
        0.5 * np.array([first, ~first & (tags > 0)]),
        0.5 * (np.unique(kinds[1:])[:, None] == kinds),
    ]
    return np.vstack(groups).astype(np.float32)


class _Weights:
    """AdaGrad on the chain's likelihood, with inputs dropped at random so that no one of them is relied on."""

    def __init__(self, taught: list[_Lesson], n_traits: int, sharing: Floats) -> None:
        self._taught, self._sharing, self._random = taught, sharing, np.random.default_rng(0)
        sample = np.vstack([each.vectors for each in taught[:: 1 + len(taught) // 500]]).astype(np.float32)
        self._centre, self._spread = sample.mean(axis=0), sample.std(axis=0) + 1e-3
        self._grammar = grammar(sharing.shape[1] // 2)
        shapes = (n_traits, len(sharing)), (len(self._centre), len(sharing)), self._grammar.shape
        self._weights = [np.zeros(shape, np.float32) for shape in shapes]
        self._squares = [np.full(shape, 0.1, np.float32) for shape in shapes]

    def fitted(self) -> tuple[Floats, Floats, Floats, Floats]:
        for batch in self._batches():
            self._step(batch)
        by_trait, by_vector, steps = self._weights
        by_tag = np.ascontiguousarray((by_vector @ self._sharing).T / self._spread)
        return by_trait @ self._sharing, self._centre, by_tag, steps + self._grammar

    def _batches(self) -> Iterator[list[_Lesson]]:
        for _ in range(max(_EPOCHS, _LEAST_STEPS * _BATCH // max(len(self._taught), _BATCH))):
            order = self._random.permutation(len(self._taught)).tolist()
            yield from (
                [self._taught[at] for at in order[start : start + _BATCH]] for start in range(0, len(order), _BATCH)
            )

    def _step(self, batch: list[_Lesson]) -> None:
        by_trait, by_vector, steps = self._weights
        present, sparse, dense = self._inputs(batch)
        scores = sparse @ (by_trait[present] @ self._sharing) + dense @ (by_vector @ self._sharing)
        lengths, tags = np.array([len(each.tags) for each in batch]), np.concatenate([each.tags for each in batch])
        told = [each.taken | (self._random.random() < _REQUEST_MISSED) for each in batch]
        scores[:, 1:] -= NOT_TAKEN * ~np.repeat(np.repeat(told, lengths, axis=0), 2, axis=1)
        scores[np.arange(len(tags)), tags] -= _MARGIN
        inside = np.arange(lengths.max()) < lengths[:, None]
        padded = np.zeros((*inside.shape, scores.shape[1]), np.float32)
        padded[inside] = scores
        chances, moves = marginals(padded, steps + self._grammar, lengths)
        errors = chances[inside]
        errors[np.arange(len(tags)), tags] -= 1
        for each in batch:
            np.subtract.at(moves, (each.tags[:-1], each.tags[1:]), 1)
        self._descend(0, present, sparse.T @ errors @ self._sharing.T, _TRAIT_RATE)
        self._descend(1, slice(None), dense.T @ errors @ self._sharing.T, _VECTOR_RATE)
        self._descend(2, slice(None), moves, _STEP_RATE)

    def _inputs(self, batch: list[_Lesson]) -> tuple[NDArray[np.int64], Any, Floats]:
        from scipy.sparse import csr_array

        words = [word for each in batch for word in each.traits]
        present, columns = np.unique([at for word in words for at in word], return_inverse=True)
        starts = np.cumsum([0, *map(len, words)])
        sparse = csr_array((self._kept(len(columns)), columns, starts), shape=(len(words), len(present)))
        dense = (np.vstack([each.vectors for each in batch]) - self._centre) / self._spread
        return present, sparse, dense * self._kept(dense.shape)

    def _kept(self, shape: Any) -> Floats:
        kept: Floats = (self._random.random(shape, np.float32) >= _DROPPED) / np.float32(1 - _DROPPED)
        return kept

    def _descend(self, which: int, rows: Any, slope: Floats, rate: float) -> None:
        self._squares[which][rows] += slope * slope
        self._weights[which][rows] -= rate * slope / np.sqrt(self._squares[which][rows])
