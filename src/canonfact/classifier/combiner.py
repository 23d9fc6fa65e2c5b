"""The heads' signals to probabilities: a softmax among rival labels, against a rival that stands for "none of these".

The weights start from those of data/weights.json, and follow the pack's own held-out examples as far as those can tell.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from canonfact.classifier.example import Floats
from canonfact.classifier.weights import shipped_weights
from canonfact.core import Label

SIGNALS = ("kernel", "token", "name", "kernel_of_dimension", "kernel_of_value", "out_of_scope", "bias")
_MULTI_LABEL_SHARE = 0.1  # Of the labelled examples. From here, a text is taken to have several labels at once.
_CLASHING_SHARE = 0.02  # Of the examples. From here, two values of one dimension don't exclude each other.
# Of the prior on each weight. What off-topic examples are worth, and the bias, vary most from pack to pack.
_PRECISIONS = np.array([20.0] * (len(SIGNALS) - 2) + [2.0, 1.0])
_OFF_TOPIC_WEIGHT = 0.05
_HELD_OUT_HANDICAP = 1.25  # A head that was fitted without a fold is less sure than the final one is right to be.


class Scores(NamedTuple):
    """What the heads make of a text, or of each of many."""

    kernel: Floats
    """One for each label, and a last one for out of scope."""
    token: Floats
    name: Floats
    """The highest cosine of a token to each label's name."""


@dataclass(frozen=True, eq=False)
class Combiner:
    multi_label: bool
    groups: NDArray[np.int64]
    """Each label's exclusive group: of those in one, a text has one at most. With single labels there is one group."""
    dimensions: NDArray[np.int64]
    values: NDArray[np.int64]
    """The same for values of one name, so that "good" is learned once for all the things that can be good."""
    weights: Floats

    @classmethod
    def for_pack(cls, labels: Sequence[Label], rows: Sequence[Sequence[int]]) -> Self:
        """With the shipped weights. `rows` are the examples' labels."""
        multi_label = is_multi_label(rows)
        groups = exclusive_groups(labels, rows) if multi_label else np.zeros(len(labels), np.int64)
        dimensions, values = (_numbered(names) for names in zip(*labels, strict=True))
        weights = shipped_weights("several_labels" if multi_label else "one_label", SIGNALS)
        return cls(multi_label, groups, dimensions, values, weights)

    def signals(self, scores: Scores) -> Floats:
        """For each label, its `SIGNALS`, in units of about one logit."""
        own = scores.kernel[..., :-1]
        support = np.maximum(own, 0)
        signals = np.zeros((*own.shape, len(SIGNALS)))
        signals[..., 0], signals[..., 1], signals[..., 2] = 10 * (own - 0.2), scores.token, 10 * (scores.name - 0.25)
        for column, keys in ((3, self.dimensions), (4, self.values)):
            if 0 < keys.max() < len(keys) - 1:  # A far paraphrase shows what it is about more clearly than its value.
                signals[..., column] = 10 * (group_totals(support, keys) - support)
        signals[..., 5], signals[..., 6] = -10 * np.maximum(scores.kernel[..., -1:], 0), 1
        return signals

    def __call__(self, scores: Scores) -> Floats:
        """A probability for each label."""
        return self._softmax(np.vecdot(self.signals(scores), self.weights))[0]

    def _softmax(self, logits: Floats) -> tuple[Floats, Floats]:
        """With each label's denominator."""
        odds = np.exp(np.clip(logits, -40, 40))
        totals = 1 + (group_totals(odds, self.groups) if self.multi_label else odds.sum(axis=-1, keepdims=True))
        return odds / totals, totals

    def loss(self, weights: Floats, signals: Floats, targets: Floats, barred: Any = 0) -> tuple[float, Floats]:
        """The negative log-likelihood of the targets, and its gradient. The `barred` labels are no rivals."""
        logits = signals @ weights - 1e3 * barred
        probabilities, totals = self._softmax(logits)
        shares = targets / np.maximum(group_totals(targets, self.groups), 1)
        sizes = np.bincount(self.groups)[self.groups]
        value = (np.log(totals) / sizes).sum() - (shares * logits).sum()
        return float(value), np.einsum("rl,rls->s", probabilities - shares, signals)

    def fitted(self, held_out: Scores, targets: Floats) -> Self:
        """The likeliest weights, given what the heads made of examples that they were not fitted on.

        Examples that all have a label would argue "none" away. So each also counts a little as an off-topic text, with
        its own label barred.
        """
        from scipy.optimize import minimize

        signals, prior, labelled = self.signals(held_out), self.weights, targets.any(axis=1)

        def objective(weights: Floats) -> tuple[float, Floats]:
            value, slope = self.loss(weights, signals, targets)
            if not self.multi_label:
                extra, its_slope = self.loss(weights, signals[labelled], 0 * targets[labelled], targets[labelled])
                value, slope = value + _OFF_TOPIC_WEIGHT * extra, slope + _OFF_TOPIC_WEIGHT * its_slope
            return value + float(_PRECISIONS @ (weights - prior) ** 2) / 2, slope + _PRECISIONS * (weights - prior)

        bounds = [(0, None)] * (len(SIGNALS) - 1) + [(None, None)]
        weights = minimize(objective, prior, jac=True, method="L-BFGS-B", bounds=bounds).x
        return replace(self, weights=(_HELD_OUT_HANDICAP * weights).round(3))


def is_multi_label(rows: Sequence[Sequence[object]]) -> bool:
    """Whether so many examples have several labels that a text is taken to have those at once."""
    return sum(len(row) > 1 for row in rows) > _MULTI_LABEL_SHARE * sum(map(bool, rows))


def exclusive_groups(labels: Sequence[Label], rows: Sequence[Sequence[int]]) -> NDArray[np.int64]:
    """A dimension is one group where rows hardly ever have two of its values. Else each value is its own."""
    dimensions = [label.dimension for label in labels]
    pairs = (pair for row in rows for pair in combinations(row, 2))
    clashes = Counter(dimensions[one] for one, other in pairs if dimensions[one] == dimensions[other])
    clashing = {dimension for dimension, count in clashes.items() if count > _CLASHING_SHARE * len(rows)}
    return _numbered([str(label) if label.dimension in clashing else label.dimension for label in labels])


def _numbered(names: Sequence[str]) -> NDArray[np.int64]:
    return np.unique(names, return_inverse=True)[1]


def group_totals(values: Floats, keys: NDArray[np.int64]) -> Floats:
    """For each label, the sum over those that share its key."""
    order = np.argsort(keys, kind="stable")
    sums = np.add.reduceat(values[..., order], np.searchsorted(keys[order], np.arange(keys.max() + 1)), axis=-1)
    return sums[..., keys]
