"""A fitted head. It needs only numpy, and never changes, so threads can share it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from canonfact.classifier.calibration import Calibration
from canonfact.classifier.corrections import Corrections
from canonfact.classifier.example import Arrays, Example, Floats, targets_of, unit, vectors_of
from canonfact.classifier.layers import Layers
from canonfact.classifier.verbatim import Verbatim, key_of
from canonfact.classifier.wording import Wording
from canonfact.encoder.base import Vectors


@dataclass(frozen=True, eq=False)
class Ridge:
    """Scores near 1 for a text's labels and near 0 for the others, with a last one for "none of these"."""

    centre: Floats
    landmarks: Floats
    sharpness: float
    meaning_weights: Floats
    wording: Wording
    wording_weights: Floats

    def centred(self, vectors: Floats) -> Floats:
        return unit(vectors - self.centre)

    def read(self, text: str, centred: Floats) -> tuple[Floats, float]:
        """A text's scores, and its similarity to the nearest landmark."""
        columns, values = self.wording.row(text)
        similarity = np.vecdot(self.landmarks, centred)  # A matrix product would wake BLAS threads, which then spin.
        by_meaning = np.einsum("i,ij->j", np.exp(self.sharpness * (similarity - 1)), self.meaning_weights)
        return by_meaning + values @ self.wording_weights[columns], float(similarity.max())


@dataclass(frozen=True, eq=False)
class Head:
    """`calibrated` is false when the pack had too few examples, and a cautious default is in use."""

    ridge: Ridge
    calibration: Calibration
    calibrated: bool
    verbatim: Verbatim
    corrections: Corrections

    @property
    def multi_label(self) -> bool:
        """Whether each label's probability is independent of the others."""
        return self.calibration.multi_label

    @cached_property
    def contested(self) -> frozenset[int]:
        """The labels that a correction takes a text away from, or has share a text with another."""
        taught = self.verbatim.only(self.corrections.keys)
        keys, counts = np.unique(taught.keys, return_counts=True)
        return self.corrections.overruled | frozenset(taught.only(keys[counts > 1]).labels.tolist())

    def probabilities(self, text: str, vector: Vectors) -> Floats:
        """One for each label. Unless `multi_label`, they sum to at most 1, and the rest is "none of these"."""
        centred = self.ridge.centred(vector)
        scores, nearest = self.ridge.read(text, centred)
        scores = self.corrections.applied(scores, centred, nearest)
        return self.verbatim.applied(text, self.calibration(scores), multi_label=self.multi_label)

    def leanings(self, words: Sequence[str]) -> Floats:
        """A row for each word: how far its spelling alone speaks for each label."""
        return np.array([self._leaning(word) for word in words])

    @cached_property
    def _leaning(self) -> Callable[[str], Floats]:
        def leaning(word: str) -> Floats:
            columns, values = self.ridge.wording.row(word)
            return (values @ self.ridge.wording_weights[columns])[:-1]

        return lru_cache(maxsize=5000)(leaning)

    def corrected(self, corrections: Sequence[Example]) -> Self:
        """A head with these corrections on top of its own, oldest first. The newest correction of a text wins."""
        newest = {key_of(correction.text): correction for correction in corrections}
        if not newest:
            return self
        examples = list(newest.values())
        vectors = self.ridge.centred(vectors_of(examples))
        scores = np.array(
            [self.ridge.read(example.text, vector)[0] for example, vector in zip(examples, vectors, strict=True)]
        )
        n_labels = scores.shape[1] - 1
        added = Corrections(np.array(list(newest), dtype=np.int64), vectors, targets_of(examples, n_labels) - scores)
        verbatim = self.verbatim.updated(Verbatim.of(examples, n_labels))
        return replace(self, verbatim=verbatim, corrections=self.corrections.updated(added))

    def to_arrays(self) -> dict[str, NDArray[Any]]:
        """Plain arrays, which `np.savez` stores without pickling."""
        ridge, calibration = self.ridge, self.calibration
        return {
            "centre": ridge.centre,
            "landmarks": ridge.landmarks,
            "meaning_weights": ridge.meaning_weights,
            "wording_weights": ridge.wording_weights,
            **ridge.wording.to_arrays(),
            "verbatim": np.array([self.verbatim.keys, self.verbatim.labels]),
            "correction_keys": self.corrections.keys,
            "correction_vectors": self.corrections.vectors,
            "correction_shifts": self.corrections.shifts,
            "numbers": np.array([ridge.sharpness, calibration.bar, calibration.slope, calibration.damping]),
            "flags": np.array([self.multi_label, self.calibrated]),
            **(vars(calibration.layers) if calibration.layers else {}),
        }

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> Self:
        sharpness, bar, slope, damping = arrays["numbers"].tolist()
        multi_label, calibrated = arrays["flags"].tolist()
        ridge = Ridge(
            centre=arrays["centre"],
            landmarks=arrays["landmarks"],
            sharpness=sharpness,
            meaning_weights=arrays["meaning_weights"],
            wording=Wording.from_arrays(arrays),
            wording_weights=arrays["wording_weights"],
        )
        layers = Layers(arrays["groups"], arrays["names"], arrays["slopes"]) if "groups" in arrays else None
        calibration = Calibration(multi_label, bar, slope, damping, layers)
        corrections = Corrections(arrays["correction_keys"], arrays["correction_vectors"], arrays["correction_shifts"])
        return cls(ridge, calibration, calibrated, Verbatim(*arrays["verbatim"]), corrections)
