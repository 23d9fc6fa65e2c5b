"""Average-linkage clustering of texts by meaning and wording, in memory that grows linearly with their number."""

import math
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from canonfact.classifier.example import Floats

_WORDING_SHARE = 0.3  # Of the similarity of two texts. The rest is that of their vectors.
_MIN_SIMILARITY = 0.25  # Between two clusters that are joined, on average.
_MIN_SIZE = 3
_MAX_LINKED, _BLOCK = 3000, 1000  # So many texts are compared in pairs. Each of the others joins its nearest cluster.
_RARE_SHARE = 0.002  # Of the texts. A word that fewer hold counts for little.


def word_weights(texts: Sequence[Collection[str]], others: Sequence[Collection[str]]) -> dict[str, float]:
    """The log of how many times more often `texts` hold a word than `others` do, for the words that they favour."""
    own, usual = (Counter(word for words in side for word in words) for side in (texts, others))
    scale, floor = len(texts) / max(len(others), 1), 1 + _RARE_SHARE * len(texts)
    ratios = {word: (count + 1) / (usual[word] * scale + floor) for word, count in own.items() if count > 1}
    return {word: math.log(ratio) for word, ratio in ratios.items() if ratio > 1}


def clusters(
    vectors: Floats, words: Sequence[Collection[str]], weights: Mapping[str, float], copies: NDArray[np.int64]
) -> list[list[int]]:
    """The rows of each cluster, the most typical first. `copies` says how many texts each row stands for."""
    from scipy.cluster.hierarchy import fcluster, linkage
    from scipy.sparse import csr_array
    from scipy.spatial.distance import squareform

    wording = _wording(words, weights)

    def similarity(rows: NDArray[np.intp], to_vectors: Floats, to_wording: Any) -> Floats:
        by_meaning, by_wording = vectors[rows] @ to_vectors.T, (wording[rows] @ to_wording.T).toarray()
        both: Floats = (1 - _WORDING_SHARE) * by_meaning + _WORDING_SHARE * by_wording
        return both

    order = np.lexsort((np.random.default_rng(0).random(len(copies)), -copies))
    linked, numbers = order[:_MAX_LINKED], np.zeros(1, np.intp)
    if len(linked) > 1:
        distances = np.maximum(1 - squareform(similarity(linked, vectors[linked], wording[linked]), checks=False), 0)
        numbers = fcluster(linkage(distances, "average"), 1 - _MIN_SIMILARITY, "distance") - 1
    kept = np.flatnonzero(np.bincount(numbers, copies[linked]) >= _MIN_SIZE)
    if not kept.size:
        return []
    members = numbers == kept[:, None]
    averaging = csr_array(members / members.sum(axis=1, keepdims=True), dtype=np.float32)
    means = averaging @ vectors[linked], averaging @ wording[linked]
    found: list[list[tuple[float, int]]] = [[] for _ in kept]
    for start in range(0, len(order), _BLOCK):
        rows = order[start : start + _BLOCK]
        for at, (row, scores) in enumerate(zip(rows.tolist(), similarity(rows, *means), strict=True), start):
            joins = members[:, at] if at < len(linked) else scores >= max(scores.max(), _MIN_SIMILARITY)
            if joins.any():
                found[joins.argmax()].append((-scores[joins.argmax()], row))
    return [[row for _, row in sorted(cluster)] for cluster in found]


def _wording(words: Sequence[Collection[str]], weights: Mapping[str, float]) -> Any:
    """A sparse array with a row for each text: its words' weights, as a unit vector."""
    from scipy.sparse import csr_array

    numbers = {word: number for number, word in enumerate(weights)}
    values, columns, starts = list[float](), list[int](), [0]
    for own in ([word for word in text if word in weights] for text in words):
        length = math.hypot(*map(weights.__getitem__, own))
        values += [weights[word] / length for word in own]
        columns += map(numbers.__getitem__, own)
        starts.append(len(columns))
    return csr_array((values, columns, starts), shape=(len(words), len(numbers) + 1), dtype=np.float32)
