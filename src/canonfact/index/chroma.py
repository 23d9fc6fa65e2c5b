"""Everything that touches Chroma's own interface."""

import json
import os
import sys
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import numpy as np

from canonfact._util import cause, quoted
from canonfact._util.concurrency import was_forked
from canonfact._util.install import require
from canonfact.encoder import Vectors
from canonfact.errors import CanonfactError, SettingsError, StorageError

BATCH = 4000
RETRY_SECONDS = 5.0
_LONGEST_PAUSE_SECONDS = 30.0  # For a server that hangs, where each try costs a time-out.
_TIMEOUT_SECONDS = 3
_SEARCH_BREADTH = 1000  # Among 100,000 vectors, Chroma's default of 100 misses a tenth of the nearest five.
_MOST_BYTES = 16 << 20  # A server refuses a request over 40 MB.
_BYTES_A_NUMBER = 24
_EMBEDDED = "chromadb.api.rust"  # Chroma imports it when anyone, the host app too, opens an embedded client.


@dataclass(frozen=True)
class Records:
    """One collection's content. A record's id is its position."""

    name: str
    documents: Sequence[str]
    metadatas: Sequence[dict[str, Any]]


@contextmanager
def reported(what: str) -> Iterator[None]:
    """Chroma raises many unrelated errors, some of them from Rust."""
    try:
        yield
    except CanonfactError:
        raise
    except Exception as error:
        raise StorageError(f"can't {what}: {cause(error)}") from error


def _note_a_fork() -> None:
    global _inherited
    _inherited = _EMBEDDED in sys.modules


_inherited = _EMBEDDED in sys.modules and was_forked()
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_note_a_fork)


def embedded_is_safe() -> bool:
    """False in a child that was forked after its parent opened embedded Chroma, where any call to it hangs."""
    return not _inherited


def _settings() -> Any:
    from chromadb.config import Settings

    # Its constructor would read the host app's variables and `.env`.
    return Settings.model_construct(anonymized_telemetry=False)


def open_folder(folder: Path) -> Any:
    import chromadb

    return chromadb.PersistentClient(str(folder), _settings())


def check_url(url: str) -> None:
    try:
        parts = urlsplit(url)
        valid = parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        valid = False
    if not valid:
        raise SettingsError(f"chroma_url must look like http://host:8000, got {quoted(url)}")


class Server:
    """A Chroma server, connected to on first use and again after a failure or a fork."""

    def __init__(self, url: str) -> None:
        require("chromadb", "a Chroma server")
        self._url = url.rstrip("/")
        self._clients: dict[int, Any] = {}
        self._down: tuple[float, str] | None = None

    @contextmanager
    def session(self, what: str, *, patient: bool = True) -> Iterator[Any]:
        """Unless `patient`, a server that has just failed is not tried again, so that reads don't wait on it."""
        started, down = time.monotonic(), self._down
        if down and not patient:
            if started < down[0]:
                raise StorageError(down[1])
            self._down = started + RETRY_SECONDS, down[1]  # One thread tries; the others go on.
        try:
            with reported(f"{what} on the Chroma server {urlsplit(self._url).netloc.rpartition('@')[2]}"):
                yield self._clients.get(os.getpid()) or self._connect()
        except StorageError as error:
            now = time.monotonic()
            pause = min(RETRY_SECONDS + 10 * (now - started), _LONGEST_PAUSE_SECONDS)
            self._clients, self._down = {}, (now + pause, str(error))
            raise
        self._down = None

    def _connect(self) -> Any:
        import chromadb
        import httpx

        # Chroma's client has no time-out, and calls the server as it is made: so ask first, then give it one.
        httpx.get(f"{self._url}/api/v2/heartbeat", timeout=_TIMEOUT_SECONDS)
        parts = urlsplit(self._url)
        secure = parts.scheme == "https"
        port = parts.port or (443 if secure else 80)
        client: Any = chromadb.HttpClient(self._url, port, secure, settings=_settings())
        client._server._session.timeout = httpx.Timeout(_TIMEOUT_SECONDS, read=3 * _TIMEOUT_SECONDS)
        self._clients[os.getpid()] = client
        return client


@cache
def _no_embedder() -> Any:
    """With no embedding function of ours, Chroma would download a model of its own."""
    from chromadb import EmbeddingFunction

    class GivenVectors(EmbeddingFunction[Any]):
        def __init__(self) -> None:
            pass

        def __call__(self, input: Any) -> Any:
            raise StorageError("this collection takes vectors from canonfact's encoder, not texts")

        @staticmethod
        def name() -> str:
            return "canonfact"

        def get_config(self) -> dict[str, Any]:
            return {}

        @staticmethod
        def build_from_config(config: dict[str, Any]) -> Any:
            return GivenVectors()

    return GivenVectors()


def collection(client: Any, name: str) -> Any:
    configuration = {"hnsw": {"space": "cosine", "ef_search": _SEARCH_BREADTH}}
    return client.get_or_create_collection(name, configuration=configuration, embedding_function=_no_embedder())


def batches(contents: Iterable[object], dimensions: int) -> Iterator[slice]:
    """Runs of records that fit in one request. Each content is a record's document and metadata."""
    start = end = size = 0
    for content in contents:
        own = len(json.dumps(content)) + _BYTES_A_NUMBER * dimensions
        if end > start and (end - start == BATCH or size + own > _MOST_BYTES):
            yield slice(start, end)
            start, size = end, 0
        end, size = end + 1, size + own
    if end > start:
        yield slice(start, end)


def write(client: Any, records: Records, vectors: Vectors) -> None:
    target = collection(client, records.name)
    for part in batches(zip(records.documents, records.metadatas, strict=True), vectors.shape[-1]):
        target.upsert(
            ids=[str(at) for at in range(len(vectors))[part]],
            embeddings=vectors[part],
            documents=list(records.documents[part]),
            metadatas=list(records.metadatas[part]),
        )


def read(client: Any, records: Records) -> Vectors | None:
    """The vectors of all the records, in order, or None unless the collection holds every one."""
    source, size = collection(client, records.name), len(records.documents)
    if source.count() != size:
        return None
    parts = []
    for start in range(0, size, BATCH):
        ids = [str(at) for at in range(start, min(start + BATCH, size))]
        got = source.get(ids=ids, include=["embeddings"])
        if len(got["ids"]) != len(ids):
            return None
        parts.append(np.asarray(got["embeddings"], dtype=np.float32)[np.argsort([int(id_) for id_ in got["ids"]])])
    return np.vstack(parts) if parts else np.zeros((0, 0), dtype=np.float32)


def nearest(source: Any, vector: Vectors, count: int) -> list[int]:
    return [int(id_) for id_ in source.query(query_embeddings=vector[None], n_results=count, include=[])["ids"][0]]
