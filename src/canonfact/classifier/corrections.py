"""Users' corrections, which draw the probabilities of texts near them towards their own labels."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from canonfact.classifier.example import Example, Floats, vectors_of
from canonfact.classifier.ridge import Ridge

# Similarities between centred vectors, which vary little from model to model.
_UNRELATED, _PARAPHRASE = 0.5, 0.8
_SOFTNESS = 0.04
_LEAD = 0.0  # By how much a correction must be nearer than any exemplar, to have half of the say.


@dataclass(frozen=True, eq=False)
class Corrections:
    vectors: Floats
    labels: Sequence[tuple[int, ...]]

    @classmethod
    def of(cls, examples: Sequence[Example], ridge: Ridge) -> Self:
        return cls(ridge.centred(vectors_of(examples)), [example.labels for example in examples])

    def applied(self, probabilities: Floats, centred: Floats, nearest_exemplar: float) -> Floats:
        """A correction counts as far as it is both close to the text and closer than the pack's exemplars."""
        similarity = np.vecdot(self.vectors, centred)
        near = np.flatnonzero(similarity > _UNRELATED)
        if not near.size:
            return probabilities
        similarity = similarity[near]
        closeness = np.minimum((similarity - _UNRELATED) / (_PARAPHRASE - _UNRELATED), 1)
        pull = closeness / (1 + np.exp((nearest_exemplar + _LEAD - similarity) / _SOFTNESS))
        votes = pull * np.exp((similarity - 1) / _SOFTNESS, dtype=np.float64)
        taught = np.zeros(len(probabilities))
        for row, vote in zip(near.tolist(), votes / votes.sum(), strict=True):
            taught[list(self.labels[row])] += vote
        drawn: Floats = probabilities + pull.max() * (taught - probabilities)
        return drawn
