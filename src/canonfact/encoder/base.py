"""The encoder Protocol, and the checks that every encoder's output passes."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from functools import cached_property
from itertools import chain
from typing import Any, NamedTuple, Protocol, TypeVar, runtime_checkable

import numpy as np
from numpy.typing import ArrayLike, NDArray

from canonfact._util import Lock, cause, cores, ordered_map
from canonfact._util.concurrency import batches
from canonfact._util.storage import digest
from canonfact.core import Span
from canonfact.errors import EncoderError

Vectors = NDArray[np.float32]
Item = TypeVar("Item")

_PROBE = ["The quick brown fox jumps over the lazy dog."]


class Encoding(NamedTuple):
    """What one pass of the encoder gives for a text."""

    vector: Vectors
    offsets: NDArray[np.int64]
    """Each token's start and end in the text. There is always a token."""
    words: Vectors
    """Each token's word embedding, which knows no context. It has no columns where the encoder doesn't give those."""
    layers: Vectors
    """Each token's vectors in a few layers, of which the last is the model's last: tokens x layers x width."""

    @classmethod
    def joined(cls, parts: Sequence["Encoding"]) -> "Encoding":
        """Of a text that was encoded in parts. Each has its share of the vector, and offsets in the whole text."""
        if len(parts) == 1:
            return parts[0]
        vectors, offsets, words, layers = zip(*parts, strict=True)
        return cls(np.sum(vectors, axis=0), np.vstack(offsets), np.vstack(words), np.vstack(layers))

    def pooled(self, tokens: NDArray[np.intp]) -> Vectors:
        """The unit vector of some of the tokens.

        The text's own vector is moved by as much as their mean differs from that of all. So it stays comparable with
        the examples' vectors, however the model pools.
        """
        last = self.layers[:, -1]
        if len(tokens) in (0, len(last)) or last.shape[1] != len(self.vector):
            return self.vector
        mean, vector = last.mean(axis=0), last[tokens].mean(axis=0)
        if self.words.size:
            vector = self.vector + (vector - mean) / max(float(mean @ mean) ** 0.5, 1e-12)
        unit: Vectors = vector / max(float(vector @ vector) ** 0.5, 1e-12)
        return unit


@runtime_checkable
class Encoder(Protocol):
    """Anything that turns texts into one vector each.

    Three members are optional: `encode_document(texts)`, for a model that embeds stored texts differently from queries;
    a string `fingerprint` that changes whenever the vectors do, without which a probe sentence tells models apart; and
    `thread_safe = True`, without which it is called by one thread at a time.
    """

    def encode(self, texts: list[str], /) -> ArrayLike: ...


class Embedder:
    """An encoder whose vectors are checked and of unit length, and whose failures are `EncoderError`s."""

    def __init__(self, encoder: Encoder) -> None:
        self.encoder = encoder
        self.thread_safe = bool(getattr(encoder, "thread_safe", False))
        self._turn = nullcontext() if self.thread_safe else Lock()

    @cached_property
    def fingerprint(self) -> str:
        if declared := getattr(self.encoder, "fingerprint", None):
            return digest(str(declared))
        probes = np.vstack([self.queries(_PROBE), self.documents(_PROBE)])
        return digest(type(self.encoder).__qualname__, str((probes.round(2) + 0.0).tolist()))

    @cached_property
    def symmetric(self) -> bool:
        """Whether a text has one vector as a query and as a document."""
        if not hasattr(self.encoder, "encode_document"):
            return True
        return bool(self.queries(_PROBE)[0] @ self.documents(_PROBE)[0] > 0.9999)

    def queries(self, texts: Sequence[str]) -> Vectors:
        with self._turn:
            return _checked(getattr(self.encoder, "encode_query", self.encoder.encode), texts)

    @property
    def has_tokens(self) -> bool:
        """Whether it gives a vector for each token."""
        return bool(getattr(self.encoder, "has_tokens", False))

    def encoding(self, text: str, parts: Sequence[Span] = ()) -> Encoding:
        """A query's vector and its tokens', from one call of the encoder.

        For an encoder that gives no tokens, the `parts` of the text are embedded beside it, and stand in for them.
        """
        if self.has_tokens:
            return self.encodings([text])[0]
        parts = parts if len(parts) > 1 else ()
        vectors = self.queries([text, *(text[start:end] for start, end in parts)])
        return without_tokens(vectors[0], parts or [(0, len(text))], vectors[1:] if parts else vectors)

    def encodings(self, texts: Sequence[str]) -> list[Encoding]:
        """Of queries, each as `encoding` gives it, in less time. It needs `has_tokens`."""
        with self._turn, _reported():
            found: list[Encoding] = self.encoder.encodings(list(texts))  # type: ignore[attr-defined]
        vectors = _checked(lambda _: [each.vector for each in found], texts)
        return [Encoding(vector, *each[1:]) for vector, each in zip(vectors, found, strict=True)]

    def stream(self, texts: Iterable[str], encode: Callable[[list[str]], Iterable[Item]]) -> Iterator[Item]:
        """Any number of texts through `queries`, `documents` or `encodings`: in batches, on all cores, in order."""
        workers = cores() if self.thread_safe else 1
        return chain.from_iterable(ordered_map(encode, batches(texts, len), workers, ahead=1))

    def documents(self, texts: Sequence[str]) -> Vectors:
        with self._turn:
            return _checked(getattr(self.encoder, "encode_document", self.encoder.encode), texts)


def without_tokens(vector: Vectors, parts: Sequence[Span], vectors: Vectors) -> Encoding:
    """An encoding in which each part of a text counts as one token."""
    return Encoding(vector, np.array(parts, np.int64), np.empty((len(parts), 0), np.float32), vectors[:, None])


@contextmanager
def _reported() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        raise EncoderError(f"the encoder failed: {cause(error)}") from error


def _checked(encode: Any, texts: Sequence[str]) -> Vectors:
    with _reported():
        vectors = np.asarray(encode(list(texts)), dtype=np.float32)
    if vectors.ndim != 2 or len(vectors) != len(texts) or not vectors.size or not np.isfinite(vectors).all():
        raise EncoderError(
            f"the encoder must give one finite vector a text; got shape {vectors.shape} for {len(texts)}"
        )
    unit: Vectors = vectors / np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-12)
    return unit
