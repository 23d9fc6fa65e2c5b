"""The encoder Protocol, and the checks that every encoder's output passes."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from functools import cached_property
from typing import Any, NamedTuple, Protocol, runtime_checkable

import numpy as np
from numpy.typing import ArrayLike, NDArray

from canonfact._util import Lock, cause
from canonfact._util.storage import digest
from canonfact.encoder.probe import Denials
from canonfact.errors import EncoderError

Vectors = NDArray[np.float32]

_PROBE = ["The quick brown fox jumps over the lazy dog."]


class Passage(NamedTuple):
    """A text's tokens: each one's start and end in it, and its vector."""

    offsets: NDArray[np.int64]
    vectors: Vectors


class Probed(NamedTuple):
    vector: Vectors
    denials: Denials | None
    passage: Passage | None = None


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

    def probed(self, text: str) -> Probed:
        """A query's vector, and what the denial probe sees if the encoder has one."""
        if not hasattr(self.encoder, "probed"):
            return Probed(self.queries([text])[0], None)
        with _reported():
            probed: Probed = self.encoder.probed(text)
        return probed._replace(vector=_checked(lambda _: [probed.vector], [text])[0])

    def passage(self, text: str) -> Passage | None:
        """None where the encoder gives no vectors for tokens."""
        with _reported():
            return self.encoder.passage(text) if hasattr(self.encoder, "passage") else None

    def word_vector(self, text: str) -> Vectors | None:
        """None where the encoder doesn't give its word embeddings."""
        with _reported():
            vector: Vectors | None = self.encoder.word_vector(text) if hasattr(self.encoder, "word_vector") else None
        return None if vector is None else vector / max(float(vector @ vector) ** 0.5, 1e-12)

    def documents(self, texts: Sequence[str]) -> Vectors:
        with self._turn:
            return _checked(getattr(self.encoder, "encode_document", self.encoder.encode), texts)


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
