"""The labels of texts that are themselves examples."""

from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import blake2b
from typing import Self

import numpy as np
from numpy.typing import NDArray

from canonfact.classifier.example import Example, Floats


def key_of(text: str) -> int:
    """The same for texts that differ only in case, spacing or a closing full stop."""
    plain = " ".join(text.casefold().split()).strip(".!。,; ")
    return int.from_bytes(blake2b(plain.encode(errors="surrogatepass"), digest_size=8).digest(), signed=True)


@dataclass(frozen=True, eq=False)
class Verbatim:
    """A sorted entry for each label of each text. The label after the last one is "none of these"."""

    keys: NDArray[np.int64]
    labels: NDArray[np.int64]

    @classmethod
    def of(cls, examples: Sequence[Example], n_labels: int) -> Self:
        entries = {(key_of(example.text), label) for example in examples for label in example.labels or (n_labels,)}
        keys, labels = np.array(sorted(entries), dtype=np.int64).reshape(-1, 2).T.copy()
        return cls(keys, labels)

    def updated(self, newer: Self) -> Self:
        kept = ~np.isin(self.keys, newer.keys)
        places = self.keys[kept].searchsorted(newer.keys)
        return type(self)(
            np.insert(self.keys[kept], places, newer.keys), np.insert(self.labels[kept], places, newer.labels)
        )

    def applied(self, text: str, probabilities: Floats, *, multi_label: bool) -> Floats:
        """Move most of the probability to the text's own labels, if it has any."""
        key = key_of(text)
        labels = self.labels[self.keys.searchsorted(key) : self.keys.searchsorted(key, side="right")]
        if not labels.size:
            return probabilities
        stated = np.zeros(len(probabilities) + 1)
        stated[labels] = 1 if multi_label else 1 / labels.size
        return 0.1 * probabilities + 0.9 * stated[:-1]
