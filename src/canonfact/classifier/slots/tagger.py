"""A fitted slot tagger. It needs only numpy, and never changes."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from canonfact.classifier.example import Arrays, Floats
from canonfact.classifier.slots.chain import best_path, marginals
from canonfact.classifier.slots.words import Known, traits
from canonfact.core import Span

NOT_TAKEN = 8.0
"""What a word loses, in log-odds, as a slot that the request around it doesn't take."""


class Tagged(NamedTuple):
    name: str
    span: Span
    confidence: float


@dataclass(frozen=True, eq=False)
class SlotTagger:
    names: list[str]
    language: str | None
    """That of its numbers, dates and times, if any of its slots has such."""
    known: Known
    rows: dict[str, int]
    by_trait: Floats
    centre: Floats
    by_vector: Floats
    """A row for each tag. Empty where the encoder gives no vectors for tokens."""
    steps: Floats

    @property
    def needs_vectors(self) -> bool:
        return self.centre.size > 0

    def tag(
        self, text: str, spans: list[Span], vectors: Floats | None, taken: NDArray[np.bool_], requested: Iterable[str]
    ) -> Iterator[Tagged]:
        """`taken` says, for each word and slot, whether the request around the word takes that slot."""
        own = [
            [self.rows[each] for each in row if each in self.rows]
            for row in traits(text, spans, self.known, requested, self.language)
        ]
        starts = np.cumsum([0, *map(len, own)])[:-1]
        scores = np.add.reduceat(self.by_trait[[at for row in own for at in row]], starts)
        if vectors is not None:
            # A matrix product would wake BLAS threads, which then spin.
            scores += np.vecdot((vectors - self.centre)[:, None], self.by_vector)
        scores[:, 1:] -= NOT_TAKEN * ~np.repeat(taken, 2, axis=1)
        if not any(path := best_path(scores, self.steps)):
            return
        chances = marginals(scores[None], self.steps, np.array([len(spans)]))[0][0, np.arange(len(path)), path]
        for first in (at for at, tag in enumerate(path) if tag % 2):
            end = next((at for at in range(first + 1, len(path)) if path[at] != path[first] + 1), len(path))
            confidence = min(float(chances[first : end + 1].min()), 0.999)
            yield Tagged(self.names[path[first] // 2], (spans[first][0], spans[end - 1][1]), confidence)

    def to_arrays(self) -> dict[str, NDArray[Any]]:
        words = json.dumps([self.names, self.language, list(self.known.items()), list(self.rows)]).encode()
        arrays = {name: getattr(self, name) for name in ("by_trait", "centre", "by_vector", "steps")}
        return arrays | {"words": np.frombuffer(words, dtype=np.uint8)}

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> Self:
        names, language, known, rows = json.loads(arrays["words"].tobytes())
        numbered = {trait: at for at, trait in enumerate(rows)}
        weights = (arrays[name] for name in ("by_trait", "centre", "by_vector", "steps"))
        return cls(names, language, {tuple(words): slots for words, slots in known}, numbered, *weights)
