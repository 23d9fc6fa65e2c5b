"""Kernel ridge regression over meaning and wording, with leave-one-out scores in closed form."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from canonfact.classifier.example import Floats, unit
from canonfact.classifier.tfidf import TfidfVectorizer

_EXACT_LIMIT = 4000
_LANDMARKS = 2000
_BLOCK = 2000
_SAMPLE = 1000
_RIDGE = 0.05
_RELAXATIONS = 20


@dataclass(frozen=True, eq=False)
class Ridge:
    """The kernel head. It scores near 1 for a text's labels and near 0 for the others, and last for "none of these"."""

    centre: Floats
    landmarks: Floats
    sharpness: float
    meaning_weights: Floats
    tfidf: TfidfVectorizer
    wording_weights: Floats

    def centred(self, vectors: Floats) -> Floats:
        return unit(vectors - self.centre)

    def read(self, text: str, centred: Floats) -> tuple[Floats, float]:
        """A text's scores, and its similarity to the nearest landmark."""
        columns, values = self.tfidf.row(text)
        similarity = np.vecdot(self.landmarks, centred)  # A matrix product would wake BLAS threads, which then spin.
        by_meaning = np.einsum("i,ij->j", np.exp(self.sharpness * (similarity - 1)), self.meaning_weights)
        return by_meaning + values @ self.wording_weights[columns], float(similarity.max())


@dataclass(frozen=True, eq=False)
class Features:
    """Texts as unit vectors and as sparse rows of grams."""

    vectors: Floats
    grams: Any

    def __len__(self) -> int:
        return len(self.vectors)

    def __getitem__(self, rows: slice) -> "Features":
        return Features(self.vectors[rows], self.grams[rows])


@dataclass(frozen=True)
class Kernel:
    sharpness: float
    wording_share: float

    def __call__(self, left: Features, right: Features) -> Floats:
        meaning = np.exp(self.sharpness * (left.vectors @ right.vectors.T - 1))
        wording = (left.grams @ right.grams.T).toarray()
        similarity: Floats = (1 - self.wording_share) * meaning + self.wording_share * wording
        return similarity


@dataclass(frozen=True, eq=False)
class Solution:
    """A text's scores are `kernel(text, landmarks) @ weights`."""

    landmarks: Features
    weights: Floats
    held_out: Floats


def best_kernel(kernels: Sequence[Kernel], points: Features, targets: Floats) -> Kernel:
    """The one with the least held-out error on an even sample of the points."""
    rows = slice(None, None, 1 + len(points) // _SAMPLE)
    sample = points[rows]
    errors = [np.square(_misses(_inverse(kernel(sample, sample)), targets[rows])).sum() for kernel in kernels]
    return kernels[int(np.argmin(errors))]


def solve(kernel: Kernel, points: Features, targets: Floats, *, relaxed: bool) -> Solution:
    """Scores that are `relaxed` rank better, but don't add up."""
    if len(points) > _EXACT_LIMIT:
        return _through_landmarks(kernel, points, targets)
    return _exact(kernel, points, targets, _RELAXATIONS if relaxed else 0)


def _exact(kernel: Kernel, points: Features, targets: Floats, relaxations: int) -> Solution:
    inverse = _inverse(kernel(points, points))
    # Relaxed targets have seen every label, so only the plain fit's held-out scores are honest.
    held_out = targets - _misses(inverse, targets)
    # A score beyond its target is no error, so the target follows it: the squared hinge loss, by accelerated descent.
    relaxed = ahead = targets
    for step in range(relaxations):
        scores = ahead - _RIDGE * (inverse @ ahead)
        previous, relaxed = relaxed, np.where(targets > 0, np.maximum(scores, targets), np.minimum(scores, 0))
        ahead = relaxed + step / (step + 3) * (relaxed - previous)
    return Solution(points, inverse @ relaxed, held_out)


def _through_landmarks(kernel: Kernel, points: Features, targets: Floats) -> Solution:
    """The Nyström method, a block at a time: linear in the number of points."""
    from scipy.linalg import cholesky, solve_triangular

    landmarks = _landmarks(points, targets)
    identity = np.eye(len(landmarks), dtype=np.float32)
    root = cholesky(kernel(landmarks, landmarks) + 1e-2 * identity)
    whitening = solve_triangular(root, identity)
    covariance = np.zeros(identity.shape)
    moments = np.zeros((len(landmarks), targets.shape[1]))
    for block in _blocks(points):
        features = kernel(points[block], landmarks) @ whitening
        covariance += features.T @ features
        moments += features.T @ targets[block]
    inverse = _inverse(covariance)
    weights = (whitening @ (inverse @ moments)).astype(np.float32)
    spread = whitening @ cholesky(inverse, lower=True).astype(np.float32)
    held_out = np.empty_like(targets)
    for block in _blocks(points):
        similarity = kernel(points[block], landmarks)
        leverage = np.square(similarity @ spread).sum(axis=1, keepdims=True)
        held_out[block] = targets[block] - (targets[block] - similarity @ weights) / np.maximum(1 - leverage, 1e-3)
    return Solution(landmarks, weights, held_out)


def _landmarks(points: Features, targets: Floats) -> Features:
    """The means of neighbourhoods around seeds drawn from every label. Unlike a sample, they leave no word out.

    Features join a seed whatever their label, which would otherwise leak into their held-out scores.
    """
    from scipy.sparse import csr_array

    labels = targets.argmax(axis=1)
    present, sizes = np.unique(labels, return_counts=True)
    quotas = np.clip(_LANDMARKS * np.sqrt(sizes) / np.sqrt(sizes).sum(), 1, sizes).astype(int)
    chosen = [
        np.flatnonzero(labels == label)[np.linspace(0, size - 1, quota).astype(int)]
        for label, size, quota in zip(present, sizes, quotas, strict=True)
    ]
    seeds = points.vectors[np.concatenate(chosen)]
    groups = np.concatenate([(points.vectors[block] @ seeds.T).argmax(axis=1) for block in _blocks(points)])
    _, groups, counts = np.unique(groups, return_inverse=True, return_counts=True)
    means = csr_array((1 / counts[groups], (groups, np.arange(len(points)))), dtype=np.float32)
    return Features(unit(means @ points.vectors), means @ points.grams)


def _blocks(points: Features) -> list[slice]:
    return [slice(start, start + _BLOCK) for start in range(0, len(points), _BLOCK)]


def _misses(inverse: Floats, targets: Floats) -> Floats:
    """How far each target is from the score of a fit without it."""
    misses: Floats = (inverse @ targets) / inverse.diagonal()[:, None]
    return misses


def _inverse(matrix: Floats) -> Floats:
    from scipy.linalg import inv

    matrix[np.diag_indices_from(matrix)] += _RIDGE
    inverse: Floats = inv(matrix, overwrite_a=True)
    return inverse
