"""A trained encoder, which gives a vector for every token. ONNX Runtime runs it, with no torch."""

from collections.abc import Iterator

import numpy as np

from canonfact._util import cause
from canonfact.encoder.base import Encoding, Vectors
from canonfact.encoder.session import Ids, Session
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
            self._session = Session(graph)
        except Exception as error:
            raise EncoderError(f"can't load the trained encoder: {cause(error)}") from error

    def encode(self, texts: list[str]) -> Vectors:
        return np.array([encoding.vector for encoding in self.encodings(texts)])

    def encodings(self, texts: list[str]) -> list[Encoding]:
        """One pass for a text, or for a long one a pass for each of its overlapping windows."""
        tokens = list(map(self.words.tokenizer.tokens, texts))
        windows = [list(self._windows(ids)) for ids, _ in tokens]
        rows = [row for own in windows for row, _ in own]
        states = iter(self._session.run(rows, lambda ids: {"words": self.words[ids]}, self._session.outputs))
        found = []
        for (ids, offsets), own in zip(tokens, windows, strict=True):
            layers = np.concatenate([np.stack(next(states), axis=1)[read] for _, read in own])
            found.append(Encoding(layers[:, -1].mean(axis=0), offsets, self.words[ids], layers))
        return found

    def _windows(self, ids: Ids) -> Iterator[tuple[Ids, slice]]:
        """What each pass takes, and which of its tokens are read from it."""
        before, after = self.words.tokenizer.specials
        start = 0
        while start < len(ids):
            first = max(0, min(start - _MARGIN, len(ids) - WINDOW))
            end = len(ids) if first + WINDOW >= len(ids) else first + WINDOW - _MARGIN
            shift = len(before) - first
            yield np.concatenate([before, ids[first : first + WINDOW], after]), slice(start + shift, end + shift)
            start = end
