"""Users' corrections, as local changes to a head's scores."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np
from numpy.typing import NDArray

from canonfact.classifier.example import Floats

# Similarities between centred vectors, which vary little from model to model.
_UNRELATED, _PARAPHRASE = 0.5, 0.8
_SOFTNESS = 0.04
_OVERRULES = 0.2
_LEAST_REACH, _MOST_REACH = -0.1, 0.02


@dataclass(frozen=True, eq=False)
class Corrections:
    """For each corrected text: its key, its centred vector, and what its scores lacked to be right."""

    keys: NDArray[np.int64]
    vectors: Floats
    shifts: Floats

    @classmethod
    def empty(cls, dimensions: int, n_scores: int) -> Self:
        return cls(np.empty(0, np.int64), np.empty((0, dimensions), np.float32), np.empty((0, n_scores), np.float32))

    def only(self, keys: NDArray[np.int64]) -> Self:
        """Those of `keys`, which it must have, in that order."""
        order = np.argsort(self.keys)
        rows = order[self.keys.searchsorted(keys, sorter=order)]
        return type(self)(keys, self.vectors[rows], self.shifts[rows])

    def updated(self, newer: Self) -> Self:
        kept = ~np.isin(self.keys, newer.keys)
        return type(self)(
            np.concatenate([self.keys[kept], newer.keys]),
            np.concatenate([self.vectors[kept], newer.vectors]),
            np.concatenate([self.shifts[kept], newer.shifts]),
        )

    @cached_property
    def overruled(self) -> frozenset[int]:
        """The labels that some correction takes a text away from."""
        return frozenset(np.flatnonzero((self.shifts < -_OVERRULES).any(axis=0)).tolist())

    def applied(self, scores: Floats, centred: Floats, nearest_exemplar: float) -> Floats:
        """Shift a text's scores as far as a correction is both close to it and closer than the pack's exemplars."""
        similarity = np.vecdot(self.vectors, centred)
        near = np.flatnonzero(similarity > _UNRELATED)
        if not near.size:
            return scores
        similarity, shifts = similarity[near], self.shifts[near]
        # To overrule a confident head, a correction must also win some texts that are closer to an exemplar.
        overruled = np.clip(-shifts.min(axis=1), 0, 1)
        reach = _LEAST_REACH + (_MOST_REACH - _LEAST_REACH) * overruled**2
        closeness = np.minimum((similarity - _UNRELATED) / (_PARAPHRASE - _UNRELATED), 1)
        pull = closeness / (1 + np.exp((nearest_exemplar - similarity - reach) / _SOFTNESS))
        votes = pull * np.exp((similarity - 1) / _SOFTNESS, dtype=np.float64)
        shifted: Floats = scores + pull.max() * (votes / votes.sum()) @ shifts
        return shifted
