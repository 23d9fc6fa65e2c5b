"""Texts as TF-IDF vectors of words and character n-grams."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise, repeat
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from canonfact.classifier.example import Arrays, Floats

# Punctuation is listed because \W would cut words at combining marks, which many scripts write vowels with.
_PUNCTUATION = re.compile(r"[!-/:-@\[-`{-~¡«»¿\u2010-\u205e\u3001-\u3011]")
_IDEOGRAPH = re.compile(r"[\u3040-\u30ff\u3400-\u9fff]")
_CHARACTER_SHARE = 0.65


def grams_of(text: str) -> tuple[list[str], list[str]]:
    """The distinct character n-grams, and the distinct words and word pairs, which a tab tells from the former."""
    plain = _PUNCTUATION.sub(" ", unicodedata.normalize("NFKC", text).casefold())
    words = _IDEOGRAPH.sub(r" \g<0> ", plain).split()
    line = f" {' '.join(words)} "
    characters = [line[start : start + size] for size in (2, 3, 4, 5) for start in range(len(line) - size + 1)]
    phrases = [f"\t{word}" for word in words] + [f"\t{first} {second}" for first, second in pairwise(words)]
    return list(dict.fromkeys(characters)), list(dict.fromkeys(phrases))


class TfidfVectorizer:
    """Grams and their weights. A last weight is for unknown grams, which dilute a text and match nothing."""

    def __init__(self, grams: Sequence[str], weights: Floats) -> None:
        self._columns = {gram: column for column, gram in enumerate(grams)}
        self._weights = weights

    @classmethod
    def fit(cls, texts: Sequence[str], limit: int) -> Self:
        counts: Counter[str] = Counter()
        for text in texts:
            for grams in grams_of(text):
                counts.update(grams)
        kept = dict(counts.most_common(limit))
        idf = 1 + np.log((1 + len(texts)) / (1 + np.array([*kept.values(), 0])))
        return cls(list(kept), np.sqrt(idf).astype(np.float32))

    def row(self, text: str) -> tuple[NDArray[np.intp], Floats]:
        """The columns and values of a sparse vector, of length at most one."""
        characters, phrases = grams_of(text)
        unknown = len(self._columns)
        columns = np.fromiter(map(self._columns.get, characters + phrases, repeat(unknown)), dtype=np.intp)
        values = self._weights[columns]
        for part, share in (
            (values[: len(characters)], _CHARACTER_SHARE),
            (values[len(characters) :], 1 - _CHARACTER_SHARE),
        ):
            part *= (share / max(float(part @ part), 1e-6)) ** 0.5
        known = columns != unknown
        return columns[known], values[known]

    def matrix(self, texts: Sequence[str]) -> Any:
        """A SciPy sparse array with a row for each text."""
        from scipy.sparse import csr_array

        columns, values = zip(*map(self.row, texts), strict=True)
        starts = np.cumsum([0, *map(len, columns)], dtype=np.int32)
        entries = np.concatenate(values), np.concatenate(columns, dtype=np.int32), starts
        return csr_array(entries, shape=(len(texts), len(self._columns)))

    def to_arrays(self) -> dict[str, NDArray[Any]]:
        lines = "".join(f"{gram}\n" for gram in self._columns).encode(errors="surrogatepass")
        return {"grams": np.frombuffer(lines, dtype=np.uint8), "gram_weights": self._weights}

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> Self:
        return cls(arrays["grams"].tobytes().decode(errors="surrogatepass").split("\n")[:-1], arrays["gram_weights"])
