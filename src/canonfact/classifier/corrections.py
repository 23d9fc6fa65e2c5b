"""Users' corrections, which raise the odds of their own labels for the texts near them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from canonfact.classifier.combiner import group_totals
from canonfact.classifier.example import Example, Floats

Bearing = Callable[[str, str], bool]
"""Whether a corrected text has any bearing on another text."""

# Similarities between centred vectors, which vary little from model to model.
_UNRELATED, _PARAPHRASE, _NEAR_COPY = 0.4, 0.8, 0.88
_SOFTNESS = 0.03
_LOGITS_PER_LEAD, _LOGITS_PER_LIKENESS = 40.0, 80.0
_FLOOR = 3e-4  # No label is so unlikely that a correction can't bring it back.


@dataclass(frozen=True, eq=False)
class Corrections:
    examples: Sequence[Example]
    centred: Floats
    overruling: NDArray[np.bool_]
    """Which of them are of an exemplar's own words, and so can't be closer to a text than that is."""
    groups: NDArray[np.int64]
    """Each label's exclusive group."""
    bears_on: Bearing

    def applied(self, probabilities: Floats, text: str, centred: Floats, nearest_exemplar: float) -> Floats:
        """A correction counts as far as it is closer to the text than the pack's exemplars are, or nearly that text.

        It adds to the log-odds of its labels, and in a group where it has none, to those of "none of these". So it
        settles a close call, and overrules a sure classifier only from very near.
        """
        similarity = np.vecdot(self.centred, centred).astype(np.float64)
        closeness = np.clip((similarity - _UNRELATED) / (_PARAPHRASE - _UNRELATED), 0, 1)
        rival = np.where(self.overruling, min(nearest_exemplar, _PARAPHRASE - 0.1), nearest_exemplar)
        lead = _SOFTNESS * np.logaddexp(0, (similarity - rival) / _SOFTNESS)
        boosts = _LOGITS_PER_LEAD * closeness * lead + _LOGITS_PER_LIKENESS * np.maximum(similarity - _NEAR_COPY, 0)
        for_labels, for_none = np.zeros(len(self.groups)), np.zeros(self.groups.max() + 1)
        for row in np.flatnonzero(boosts > 0.05).tolist():
            if self.bears_on(self.examples[row].text, text):
                labels, others = list(self.examples[row].labels), np.full(len(for_none), boosts[row])
                others[self.groups[labels]] = 0
                for_labels[labels], for_none = np.maximum(for_labels[labels], boosts[row]), np.maximum(for_none, others)
        odds = probabilities + (probabilities + _FLOOR) * np.expm1(for_labels)
        none = np.maximum(1 - group_totals(probabilities, self.groups), 0)
        revised: Floats = odds / (
            group_totals(odds, self.groups) + none + (none + _FLOOR) * np.expm1(for_none[self.groups])
        )
        return revised
