"""A very large pack, grown from a real one without embedding it."""

import re
from collections import defaultdict

import numpy as np

from canonfact import Encoder, Pack
from canonfact.encoder import Vectors

_TAG = re.compile(r"zq(\d+)")
_BLEND, _NOISE = 0.5, 0.25


class GrownPack:
    """The examples, and an encoder that has a made-up vector for each of them and embeds any other text for real.

    Each vector is a real exemplar's, blended with another of the same label, with noise.
    """

    thread_safe = True

    def __init__(self, pack: Pack, vectors: Vectors, encoder: Encoder, size: int) -> None:
        self._encoder, self.fingerprint = encoder, f"grown to {size} from {pack.fingerprint}"
        chance, kin = np.random.default_rng(0), defaultdict(list)
        for row, exemplar in enumerate(pack.exemplars):
            kin[exemplar.labels].append(row)
        rows = np.arange(size) % len(pack.exemplars)
        sources = [pack.exemplars[row] for row in rows]
        others = [(own := kin[source.labels])[chance.integers(len(own))] for source in sources]
        noise = chance.standard_normal((size, vectors.shape[1]), dtype=np.float32) / vectors.shape[1] ** 0.5
        self._vectors = vectors[rows] + _BLEND * vectors[others] + _NOISE * noise
        self.examples = [
            (f"{source.text} zq{at}", source.labels[0].value if source.labels else "")
            for at, source in enumerate(sources)
        ]

    def encode(self, texts: list[str]) -> list[Vectors]:
        return [
            self._vectors[int(tag[1])] if (tag := _TAG.search(text)) else self._encoder.encode([text])[0]
            for text in texts
        ]
