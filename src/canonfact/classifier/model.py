"""A pack's fitted classifier. It needs only numpy, and never changes, so threads can share it."""

from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from canonfact.classifier.combiner import Combiner, Scores
from canonfact.classifier.corrections import Bearing, Corrections
from canonfact.classifier.example import Arrays, Example, Floats, vectors_of
from canonfact.classifier.ridge import Ridge
from canonfact.classifier.tfidf import TfidfVectorizer
from canonfact.classifier.token_head import TokenHead, TokenScores
from canonfact.classifier.verbatim import Verbatim, key_of
from canonfact.encoder.base import Vectors

_SAME_WORDS = 0.99  # A similarity.


@dataclass(frozen=True, eq=False)
class Classifier:
    """`calibrated` is false when the pack had too few examples, and the shipped weights are in use."""

    ridge: Ridge
    tokens: TokenHead
    combiner: Combiner
    calibrated: bool
    verbatim: Verbatim
    corrections: Corrections | None = None

    @property
    def multi_label(self) -> bool:
        """Whether a text may have several labels at once."""
        return self.combiner.multi_label

    def scores(self, text: str, vector: Vectors, tokens: TokenScores) -> tuple[Scores, float]:
        """What the heads make of some words, and their similarity to the nearest exemplar."""
        kernel, nearest = self.ridge.read(text, self.ridge.centred(vector))
        return Scores(kernel, np.log(np.exp(tokens.logits).sum(axis=0)), tokens.names.max(axis=0)), nearest

    def probabilities(self, text: str, vector: Vectors, tokens: TokenScores) -> Floats:
        """One for each label. Those of an exclusive group sum to at most 1, and the rest is "none of these"."""
        scores, nearest = self.scores(text, vector, tokens)
        probabilities = self.combiner(scores)
        if self.corrections:
            probabilities = self.corrections.applied(probabilities, text, self.ridge.centred(vector), nearest)
        return self.verbatim.applied(text, probabilities, multi_label=self.multi_label)

    def corrected(self, corrections: Sequence[Example], bears_on: Bearing = lambda *_: True) -> Self:
        """With these corrections, oldest first, and nothing fitted again. The newest correction of a text wins."""
        if not (newest := list({key_of(correction.text): correction for correction in corrections}.values())):
            return self
        verbatim = self.verbatim.updated(Verbatim.of(newest, len(self.combiner.groups)))
        centred = self.ridge.centred(vectors_of(newest))
        overruling = (centred @ self.ridge.landmarks.T).max(axis=1) >= _SAME_WORDS
        learned = Corrections(newest, centred, overruling, self.combiner.groups, bears_on)
        return replace(self, verbatim=verbatim, corrections=learned)

    def to_arrays(self) -> dict[str, NDArray[Any]]:
        """Plain arrays, which `np.savez` stores without pickling. Corrections are not among them."""
        parts: dict[str, Any] = {
            "ridge": self.ridge,
            "tokens": self.tokens,
            "combiner": self.combiner,
            "verbatim": self.verbatim,
        }
        values = {f"{name}.{own.name}": getattr(part, own.name) for name, part in parts.items() for own in fields(part)}
        values |= values.pop("ridge.tfidf").to_arrays() | {"calibrated": self.calibrated}
        return {name: np.asarray(value) for name, value in values.items()}

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> Self:
        def part(name: str) -> dict[str, Any]:
            own = {key.partition(".")[2]: array for key, array in arrays.items() if key.startswith(f"{name}.")}
            return {key: array if array.ndim else array.item() for key, array in own.items()}

        return cls(
            Ridge(**part("ridge"), tfidf=TfidfVectorizer.from_arrays(arrays)),
            TokenHead(**part("tokens")),
            Combiner(**part("combiner")),
            bool(arrays["calibrated"]),
            Verbatim(**part("verbatim")),
        )
