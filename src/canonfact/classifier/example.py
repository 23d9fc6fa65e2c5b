"""What a head learns from."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from canonfact.encoder.base import Vectors

Floats = NDArray[np.floating[Any]]
Arrays = Mapping[str, NDArray[Any]]


@dataclass(frozen=True)
class Example:
    """A text, its unit vector and its labels. No label means out of scope."""

    text: str
    vector: Vectors
    labels: tuple[int, ...]


def targets_of(examples: Sequence[Example], n_labels: int) -> Floats:
    """A row of zeros and ones for each example, with a last column for "none of these"."""
    targets = np.zeros((len(examples), n_labels + 1), dtype=np.float32)
    for row, example in zip(targets, examples, strict=True):
        row[list(example.labels) or n_labels] = 1
    return targets


def vectors_of(examples: Iterable[Example]) -> Floats:
    return np.array([example.vector for example in examples], dtype=np.float32)


def unit(vectors: Floats) -> Floats:
    scaled: Floats = vectors / np.maximum(np.sqrt((vectors * vectors).sum(axis=-1, keepdims=True)), 1e-6)
    return scaled
