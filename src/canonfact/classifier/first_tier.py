"""A second head, on word embeddings and wording alone, for the requests that need no pass of the encoder."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from canonfact.classifier.example import Example, Floats, targets_of
from canonfact.classifier.fitting import fit_head
from canonfact.classifier.model import Head
from canonfact.encoder import Vectors

_THRESHOLDS = (0.85, 0.88, 0.91, 0.93, 0.95, 0.97, 0.99)
_AFFORDABLE = 0.002
_FEW_EXAMPLES = 500  # Fewer can't show a loss of that size, and one shared word makes the tier sure.
_ACCEPTED = 0.7


class FirstTier(NamedTuple):
    head: Head
    threshold: float
    """The probability from which it answers."""


def fit_first_tier(
    examples: Sequence[Example],
    names: Sequence[Example],
    background: Sequence[Example],
    held_out: Floats,
    word_vector: Callable[[str], Vectors | None],
) -> FirstTier | None:
    """With the lowest threshold at which, on examples left out, it is wrong where the encoder is right in at most 0.2%
    of them, and accepts no out-of-scope one that the encoder refuses. `held_out` are the encoder's probabilities.
    """
    if len(examples) < _FEW_EXAMPLES or word_vector(examples[0].text) is None:
        return None
    own, named, neutral = (
        [replace(each, vector=word_vector(each.text)) for each in group]  # type: ignore[arg-type]
        for group in (examples, names, background)
    )
    head, chances = fit_head(own, named, held_out.shape[1], neutral)
    truth, rows = targets_of(examples, held_out.shape[1]) > 0, np.arange(len(examples))
    outside, wrong = truth[:, -1], ~truth[rows, chances.argmax(axis=1)]
    lost = ~outside & wrong & truth[rows, held_out.argmax(axis=1)]
    let_in = outside & (held_out.max(axis=1) < _ACCEPTED)
    for threshold in _THRESHOLDS:
        answered = chances.max(axis=1) >= threshold
        if (answered & lost).mean() <= _AFFORDABLE and not (answered & let_in).any():
            return FirstTier(head, threshold)
    return None
