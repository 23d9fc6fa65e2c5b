"""A direction for each label among token vectors, learned from texts that don't say which of their words matter.

A text's logit is the log-sum-exp of its tokens', so the fit finds the telling words. The peak is the evidence.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from canonfact.classifier.example import Floats, unit
from canonfact.encoder.base import Encoding

_SCALE = 20.0  # Turns a cosine into a logit.
_FIRST_BIAS = 0.35
_NAME_WEIGHT = 0.7  # Of a label's name in its first direction, beside the mean of its examples.
_SHARED_BY_NAMES = 0.9  # How much of the names' own mean is taken from each: that part only says "a short phrase".
_STEPS, _RATE, _BIAS_RATE = 20, 0.2, 0.01
_PULL, _USUAL_EXAMPLES = 0.1, 10  # Towards the first directions. It weakens where labels have more examples than this.
_BIAS_PULL = 5  # Towards the mean of the biases, as a multiple of the other pull.
_MAX_PRODUCTS = 8e7  # Tokens x labels x steps. A larger pack takes fewer steps, so that the time stays linear.


class TokenScores(NamedTuple):
    """A row for each token, and a column for each label."""

    logits: Floats
    names: Floats
    """The cosines to the labels' names."""

    def only(self, tokens: NDArray[np.intp]) -> "TokenScores":
        return TokenScores(self.logits[tokens], self.names[tokens])


def _blocks(encoding: Encoding) -> list[Floats]:
    """The tokens' word embeddings, and their vectors in the middle layer and the last."""
    layers = encoding.layers
    return [encoding.words, *(layers[:, at] for at in sorted({0, layers.shape[1] - 1}))]


def _features(blocks: Sequence[Floats], centre: Floats) -> Floats:
    """A unit vector for each token: the blocks side by side, each centred and of the same length."""
    ends = accumulate(block.shape[1] for block in blocks)
    centred = (block - centre[end - block.shape[1] : end] for block, end in zip(blocks, ends, strict=True))
    return unit(np.concatenate(list(map(unit, centred)), axis=1))


class Texts(NamedTuple):
    """The features of many texts' tokens, in one array."""

    tokens: Floats
    sizes: NDArray[np.intp]

    @classmethod
    def of(cls, encodings: Iterable[Encoding], centred_on: int) -> tuple["Texts", Floats]:
        """With their centre, which is the mean of the tokens of the first `centred_on` texts."""
        texts = list(map(_blocks, encodings))
        sizes = np.array([len(blocks[0]) for blocks in texts])
        total = sum(np.hstack(blocks).sum(axis=0, dtype=np.float64) for blocks in texts[:centred_on])
        centre = np.asarray(total / sizes[:centred_on].sum(), np.float32)
        tokens = np.empty((sizes.sum(), len(centre)), np.float32)
        for blocks, end in zip(texts, np.cumsum(sizes), strict=True):
            tokens[end - len(blocks[0]) : end] = _features(blocks, centre)
        return cls(tokens, sizes), centre

    @property
    def starts(self) -> NDArray[np.intp]:
        return np.cumsum(self.sizes) - self.sizes

    def only(self, rows: NDArray[np.bool_]) -> "Texts":
        return Texts(self.tokens[np.repeat(rows, self.sizes)], self.sizes[rows])

    def means(self) -> Floats:
        return unit(np.array([own.mean(axis=0) for own in np.split(self.tokens, self.starts[1:])]))

    def name_directions(self, naming: Floats) -> Floats:
        """One for each label, from the texts that `naming` gives as its names. It is zero for a label with none."""
        means, named = unit(naming.T @ self.means()), naming.sum(axis=0) > 0
        shared = means[named].mean(axis=0) if named.sum() > 1 else 0
        return unit(means - _SHARED_BY_NAMES * shared * named[:, None]).astype(np.float32)

    def pool(self, logits: Floats) -> tuple[Floats, Floats]:
        """Each text's log-sum-exp over its tokens, and each token's share in that."""
        weights = np.exp(logits)  # A logit lies within twice the scale, so this can't overflow.
        totals = np.add.reduceat(weights, self.starts)
        return np.log(totals), weights / np.repeat(totals, self.sizes, axis=0)


@dataclass(frozen=True, eq=False)
class TokenHead:
    centre: Floats
    directions: Floats
    biases: Floats
    names: Floats
    """The direction of each label's name alone."""

    def read(self, encoding: Encoding) -> TokenScores:
        # A matrix product would wake BLAS threads, which then spin.
        tokens = _features(_blocks(encoding), self.centre)[:, None]
        return TokenScores(_SCALE * (np.vecdot(tokens, self.directions) - self.biases), np.vecdot(tokens, self.names))

    def of_texts(self, texts: Texts) -> tuple[Floats, Floats]:
        """Each text's logits, and its highest cosines to the names."""
        logits = _SCALE * (texts.tokens @ self.directions.T - self.biases)
        return texts.pool(logits)[0], np.maximum.reduceat(texts.tokens @ self.names.T, texts.starts)


def fit_token_head(texts: Texts, targets: Floats, names: Floats, centre: Floats) -> TokenHead:
    """Full-batch Adam on binary cross-entropy, and for texts with one label on a softmax as well."""
    means = texts.means()
    first = unit(_NAME_WEIGHT * names + unit(targets.T @ (means - means.mean(axis=0))))
    directions, biases = first.copy(), np.full(len(first), _FIRST_BIAS, np.float32)
    single, per_label = targets.sum(axis=1, keepdims=True) == 1, max(float(targets.sum()), 1) / len(first)
    pull = _PULL * min(1, _USUAL_EXAMPLES / per_label) ** 0.5
    steps = min(_STEPS, int(_MAX_PRODUCTS / (len(texts.tokens) * len(first))))
    adam_directions, adam_biases = _Adam(), _Adam()
    for step in range(steps):
        lengths = np.maximum(np.linalg.norm(directions, axis=1, keepdims=True), 1e-6)
        normed = directions / lengths
        logits, attention = texts.pool(_SCALE * (texts.tokens @ normed.T - biases))
        rivals = np.exp(logits - logits.max(axis=1, keepdims=True))
        errors = 1 / (1 + np.exp(-logits)) - targets + single * (rivals / rivals.sum(axis=1, keepdims=True) - targets)
        errors /= per_label
        slopes = (attention * np.repeat(errors, texts.sizes, axis=0)).T @ texts.tokens
        slopes = (slopes - normed * np.vecdot(slopes, normed)[:, None]) / lengths + pull * (directions - first)
        bias_slopes = _BIAS_PULL * pull * (biases - biases.mean()) - errors.sum(axis=0)
        remaining = 1 - step / steps
        directions -= remaining * _RATE / first.shape[1] ** 0.5 * adam_directions(slopes)
        biases -= remaining * _BIAS_RATE * adam_biases(bias_slopes[:, None])[:, 0]
    return TokenHead(centre, unit(directions), biases, names)


class _Adam:
    """With one second moment for each row, so that a step keeps the direction of its gradient."""

    def __init__(self) -> None:
        self._steps = 0
        self._mean: Floats | float = 0.0
        self._square: Floats | float = 0.0

    def __call__(self, slopes: Floats) -> Floats:
        self._steps += 1
        self._mean = 0.8 * self._mean + 0.2 * slopes
        self._square = 0.99 * self._square + 0.01 * np.square(slopes).mean(axis=1, keepdims=True)
        step: Floats = self._mean / (1 - 0.8**self._steps) / (np.sqrt(self._square / (1 - 0.99**self._steps)) + 1e-8)
        return step
