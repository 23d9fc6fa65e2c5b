"""A linear chain of tags. Tag 0 is outside any slot; then each slot has one for its first word and one for the rest."""

import numpy as np
from numpy.typing import NDArray

from canonfact.classifier.example import Floats

_NEVER = -30.0


def grammar(n_slots: int) -> Floats:
    """What a step from one tag to the next costs: a slot only goes on where it has begun."""
    tags = np.arange(2 * n_slots + 1)
    slots, inner = (tags + 1) // 2, (tags > 0) & (tags % 2 == 0)
    return np.where(inner & (slots[:, None] != slots), _NEVER, 0).astype(np.float32)


def marginals(scores: Floats, steps: Floats, lengths: NDArray[np.int64]) -> tuple[Floats, Floats]:
    """Forward-backward on padded texts: each tag's probability at each word, and how often each step is taken."""
    support, moves = np.exp(scores - scores.max(axis=-1, keepdims=True)) + 1e-12, np.exp(steps)
    forward, backward = np.empty_like(support), np.ones_like(support)
    last = np.zeros_like(support[:, 0])
    last[:, 0] = 1
    totals = np.empty((*support.shape[:2], 1), support.dtype)
    for at in range(support.shape[1]):
        last = (last @ moves) * support[:, at]
        totals[:, at] = last.sum(axis=1, keepdims=True)
        forward[:, at] = last = last / totals[:, at]
    taken = np.zeros_like(moves)
    for at in range(support.shape[1] - 1, 0, -1):
        inside = (at < lengths)[:, None]
        onward = support[:, at] * backward[:, at] / totals[:, at] * inside
        backward[:, at - 1] = np.where(inside, onward @ moves.T, 1)
        taken += forward[:, at - 1].T @ onward
    return forward * backward, taken * moves


def best_path(scores: Floats, steps: Floats) -> list[int]:
    """Viterbi, from outside any slot."""
    totals, before, arrivals = steps[0] + scores[0], [], steps.T
    tags = np.arange(len(steps))
    for row in scores[1:]:
        ways = arrivals + totals
        before.append(best := ways.argmax(axis=1))
        totals = ways[tags, best] + row
    path = [int(totals.argmax())]
    for best in reversed(before):
        path.append(int(best[path[-1]]))
    return path[::-1]
