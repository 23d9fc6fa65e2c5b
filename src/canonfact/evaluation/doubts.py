"""How likely each label of each example is to be wrong, judged from the other examples.

The head is too sure of itself about an unusual example that is labelled rightly, so the distance to each label's mean
is a second witness. What each witness weighs, and the share of labels that are wrong at random, are fitted together.
In a clean pack that share comes out near zero, and it then takes far more to doubt a label.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from canonfact.classifier.example import Floats, unit

Flags = NDArray[np.bool_]
Numbers = NDArray[np.intp]

_MOST_SCORES = 500_000
_HEAD_SLOPE = 14.0  # It brings a log-probability to the scale of a cosine.
_WEIGHTS, _FIRMNESS = np.array([9.0, 7.0]), 0.02
_WRONG_BEFORE, _RIGHT_BEFORE = 0.5, 20.0  # The prior on the share, as labels already seen.


class Doubt(NamedTuple):
    row: int
    label: int
    rival: int
    """The likeliest label that the row lacks."""
    beaten: bool
    """Whether that is likelier than its own, to the head alone too."""
    probability: float


def doubts(probabilities: Floats, vectors: Floats, given: Flags, tested: Flags) -> list[Doubt]:
    """One for each label of each `tested` row. `probabilities` are held out, and like `given` have a column a label."""
    from scipy.optimize import minimize
    from scipy.special import expit, softmax

    rivals = ~given & given[tested].any(axis=0)
    rows, labels = np.nonzero(given & (tested & rivals.any(axis=1))[:, None])
    if not len(rows):
        return []
    witnesses = np.stack([np.log(probabilities + 1e-12) / _HEAD_SLOPE, _closeness(vectors, given)], axis=-1)

    def opinions(weights: Floats, at: Numbers, own: Numbers) -> tuple[Floats, Floats]:
        """The probabilities of a label and of its rivals, to which the row's other labels don't belong."""
        allowed, each = rivals[at], np.arange(len(at))
        allowed[each, own] = True
        shares = softmax(np.where(allowed, witnesses[at] @ weights, -np.inf), axis=1)
        return shares[each, own], shares * rivals[at]

    def explanations(point: Floats, at: Numbers, own: Numbers) -> tuple[Floats, Floats]:
        """How likely a label is to have been given rightly, and by mistake."""
        fit, share = opinions(point[1:], at, own)[0], expit(point[0])
        return (1 - share) * fit, share * (1 - fit) / rivals[at].sum(axis=1)

    def loss(point: Floats) -> float:
        sample, share = slice(None, None, 1 + len(rows) * given.shape[1] // _MOST_SCORES), expit(point[0])
        prior = _WRONG_BEFORE * np.log(share) + _RIGHT_BEFORE * np.log(1 - share)
        prior -= _FIRMNESS * np.square(point[1:] - _WEIGHTS).sum()
        return float(-prior - np.log(np.add(*explanations(point, rows[sample], labels[sample]))).sum())

    point = minimize(loss, [-4, *_WEIGHTS], method="L-BFGS-B", bounds=[(-12, 0), (0, 40), (0, 40)]).x
    (fit, others), (right, wrong) = opinions(point[1:], rows, labels), explanations(point, rows, labels)
    best = others.argmax(axis=1)
    beaten = (others.max(axis=1) > fit) & (probabilities[rows, best] > probabilities[rows, labels])
    columns = rows, labels, best, beaten, wrong / (right + wrong)
    return list(map(Doubt, *(column.tolist() for column in columns)))


def _closeness(vectors: Floats, given: Flags) -> Floats:
    """Each row's cosine with the mean of each label's other rows."""
    centred = unit(vectors - vectors.mean(axis=0))
    sums = given.T.astype(np.float32) @ centred
    products = centred @ sums.T
    squares = np.square(sums).sum(axis=1) - given * (2 * products - 1)
    cosines: Floats = np.clip((products - given) / np.sqrt(np.maximum(squares, 1e-4)), -1, 1)
    return cosines
