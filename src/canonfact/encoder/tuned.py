"""A trained encoder, which gives a vector for every token. ONNX Runtime runs it, with no torch."""

import numpy as np
from numpy.typing import NDArray

from canonfact._util import cause
from canonfact.encoder.base import Encoding, Vectors
from canonfact.encoder.onnx_model import open_session
from canonfact.encoder.word_table import WordTable
from canonfact.errors import EncoderError

WINDOW = 112
"""The most tokens of one pass, in training and after it."""
_MARGIN = 16  # The tokens at a window's edge, which are only context: the next window reads them.


class TunedEncoder:
    thread_safe = has_tokens = True

    def __init__(self, graph: bytes, words: WordTable, fingerprint: str) -> None:
        self.words, self.fingerprint = words, fingerprint
        try:
            self._session = open_session(graph)
        except Exception as error:
            raise EncoderError(f"can't load the trained encoder: {cause(error)}") from error

    def encode(self, texts: list[str]) -> Vectors:
        return np.array([self.encoding(text).vector for text in texts])

    def encoding(self, text: str) -> Encoding:
        """One pass, or for a long text one for each of its overlapping windows."""
        ids, offsets = self.words.tokenizer.tokens(text)
        parts, start = [], 0
        while start < len(ids):
            first = max(0, min(start - _MARGIN, len(ids) - WINDOW))
            end = len(ids) if first + WINDOW >= len(ids) else first + WINDOW - _MARGIN
            parts.append(self._run(ids[first : first + WINDOW])[start - first : end - first])
            start = end
        layers = np.concatenate(parts)
        return Encoding(layers[:, -1].mean(axis=0), offsets, self.words[ids], layers)

    def _run(self, ids: NDArray[np.int64]) -> Vectors:
        before, after = self.words.tokenizer.specials
        states = self._session.run(None, {"words": self.words[np.concatenate([before, ids, after])][None]})
        return np.stack(states, axis=2)[0, len(before) : len(before) + len(ids)]
