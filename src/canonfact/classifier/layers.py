"""A dimension first, then its value. A far paraphrase shows what it is about more clearly than which value it has."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from typing import Self

import numpy as np
from numpy.typing import NDArray

from canonfact.classifier.example import Floats
from canonfact.core import Label

_CLASHING = 0.02
_SLOPE, _FIRMNESS = 8.0, 0.3


def groups_of(labels: Sequence[Label], rows: Sequence[Sequence[int]]) -> NDArray[np.int64]:
    """A dimension is one group where rows hardly ever have two of its values. Else each value is its own."""
    dimensions = [label.dimension for label in labels]
    pairs = (pair for row in rows for pair in combinations(row, 2))
    clashes = Counter(dimensions[one] for one, other in pairs if dimensions[one] == dimensions[other])
    keys = [str(each) if clashes[each.dimension] > _CLASHING * len(rows) else each.dimension for each in labels]
    return np.unique(keys, return_inverse=True)[1]


@dataclass(frozen=True, eq=False)
class Layers:
    groups: NDArray[np.int64]
    """Each label's group."""
    names: NDArray[np.int64]
    """The same for values of one name, so that "good" is learned once for all the things that can be good."""
    slopes: Floats
    """How a value's log-odds grow with its own score, and with that of its name."""

    @classmethod
    def of(cls, labels: Sequence[Label], rows: Sequence[Sequence[int]]) -> Self:
        names = np.unique([label.value for label in labels], return_inverse=True)[1]
        return cls(groups_of(labels, rows), names, np.array([_SLOPE, 0.0]))

    def pooled(self, scores: Floats) -> Floats:
        """Each group's score, and the last one, for "none of these", as it was."""
        return np.concatenate([_sums(np.maximum(scores[..., :-1], 0), self.groups), scores[..., -1:]], axis=-1)

    def shares(self, scores: Floats) -> Floats:
        """Each value's probability, given its group."""
        own = scores[..., :-1].astype(np.float64)
        named = _sums(np.maximum(own, 0), self.names)[..., self.names]
        support = np.exp(np.clip(self.slopes[0] * own + self.slopes[1] * named, -50, 50))
        shares: Floats = support / _sums(support, self.groups)[..., self.groups]
        return shares

    def fitted(self, scores: Floats, targets: Floats) -> Self:
        """To held-out scores."""
        from scipy.optimize import minimize

        def loss(slopes: Floats) -> float:
            shares = replace(self, slopes=slopes).shares(scores)[targets[:, :-1] > 0]
            return float(_FIRMNESS * np.square(slopes - self.slopes).sum() - np.log(shares + 1e-4).sum())

        return replace(self, slopes=minimize(loss, self.slopes, method="L-BFGS-B", bounds=[(1, 30), (0, 30)]).x)


def _sums(values: Floats, keys: NDArray[np.int64]) -> Floats:
    order = np.argsort(keys, kind="stable")
    return np.add.reduceat(values[..., order], np.searchsorted(keys[order], np.arange(keys.max() + 1)), axis=-1)
