"""Scores to probabilities."""

from dataclasses import dataclass, replace

import numpy as np

from canonfact.classifier.example import Floats
from canonfact.classifier.layers import Layers

_MOST_SCORES = 250_000
_DAMPED_FROM = 0.7 / 0.3


@dataclass(frozen=True)
class Calibration:
    """A softmax, or a sigmoid for each label, against a fixed rival that stands for "none of these"."""

    multi_label: bool
    bar: float  # The score at which a label with no other rival is as likely as not.
    slope: float = 14.0  # How fast its log-odds grow with the score.
    damping: float = 0.7  # The share of that growth that counts once it is likely: some errors look certain.
    layers: Layers | None = None  # With them, the figures above are those of the labels' groups.

    def __call__(self, scores: Floats) -> Floats:
        """Probabilities for the labels, from their scores and a last one for out of scope."""
        if layers := self.layers:
            return self._flat(layers.pooled(scores))[..., layers.groups] * layers.shares(scores)
        return self._flat(scores)

    def _flat(self, scores: Floats) -> Floats:
        support = np.exp(np.clip(self.slope * (scores.astype(np.float64) - self.bar), -100, 100))
        labels = support[..., :-1]
        rivals = support[..., -1:] if self.multi_label else support.sum(axis=-1, keepdims=True) - labels
        odds: Floats = labels / (1 + rivals)
        likely = odds > _DAMPED_FROM
        odds[likely] = _DAMPED_FROM * (odds[likely] / _DAMPED_FROM) ** self.damping
        return odds / (1 + odds)


def cautious(layers: Layers | None = None, *, multi_label: bool) -> Calibration:
    return Calibration(multi_label, bar=0.38 if multi_label else 0.18 if layers else 0.24, layers=layers)


def calibrate(scores: Floats, targets: Floats, default: Calibration) -> Calibration:
    """The likeliest calibration given held-out scores, under a prior centred on the default."""
    from scipy.optimize import minimize

    if layers := default.layers:
        of_groups = calibrate(layers.pooled(scores), layers.pooled(targets), replace(default, layers=None))
        return replace(of_groups, layers=layers.fitted(scores, targets))
    stride = 1 + scores.size // _MOST_SCORES
    scores, truth = scores[::stride], targets[::stride, :-1] > 0
    if not default.multi_label:
        truth = np.take_along_axis(truth, scores[:, :-1].argmax(axis=1, keepdims=True), axis=1)

    def shifted(deviations: Floats) -> Calibration:
        return Calibration(
            default.multi_label,
            bar=float(default.bar + 0.02 * deviations[0]),
            slope=float(default.slope * np.exp(0.5 * deviations[1])),
            damping=float(default.damping * np.exp(0.3 * deviations[2])),
        )

    def loss(deviations: Floats) -> float:
        stated = shifted(deviations)(scores)
        if not default.multi_label:
            stated = stated.max(axis=1, keepdims=True)
        return float(deviations @ deviations / 2 - np.log(np.where(truth, stated, 1 - stated) + 1e-4).sum())

    # Examples that all have a label would argue the bar away, and with it every refusal.
    lowest_bar = -5 if default.multi_label else 0
    bounds = [(lowest_bar, 15), (-3, 2), (-4, 1)]
    return shifted(minimize(loss, np.zeros(3), method="L-BFGS-B", bounds=bounds, tol=1e-6).x)
