"""Vectors of stored texts, kept by model, so that an edited pack or a restart embeds only what is new."""

import io
import sqlite3
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, suppress
from itertools import islice
from pathlib import Path

import numpy as np

from canonfact._util import SILENT, Lock, Progress
from canonfact._util.storage import digest
from canonfact.encoder import Embedder, Vectors
from canonfact.encoder.base import Encoding, without_tokens

_SAVED_EVERY = 1024  # So that a build which is killed resumes.
_open = Lock()


class VectorCache:
    def __init__(self, folder: Path, embedder: Embedder) -> None:
        self.embedder = embedder
        self.embedded = 0
        """How many texts went to the encoder."""
        self._vectors = _Blobs(folder / f"vectors-{embedder.fingerprint}.sqlite")
        self._tokens = _Blobs(folder / f"tokens-{embedder.fingerprint}.sqlite")

    def vectors(self, texts: Sequence[str], *, queries: bool = False, progress: Progress = SILENT) -> Vectors:
        keys = self._keys(texts, queries=queries)
        found = self._vectors.read(keys.values())
        missing = sorted((text for text, key in keys.items() if key not in found), key=len)
        encode = self.embedder.queries if queries and not self.embedder.symmetric else self.embedder.documents
        encoded = (row.tobytes() for row in self.embedder.stream(missing, encode))
        for fresh in self._counted([keys[text] for text in missing], encoded, progress):
            found |= self._vectors.write(fresh)
        return np.array([np.frombuffer(found[keys[text]], np.float32) for text in texts], dtype=np.float32)

    def keep(self, texts: Sequence[str], vectors: Vectors) -> None:
        """Vectors of stored texts that another process has made."""
        keys = self._keys(texts, queries=False)
        self._vectors.write({keys[text]: vector.tobytes() for text, vector in zip(texts, vectors, strict=True)})

    def encodings(self, texts: Sequence[str], progress: Progress = SILENT) -> list[Encoding]:
        """As queries, with only the first and the last of their layers, in half precision."""
        if not self.embedder.has_tokens:
            pairs = zip(texts, self.vectors(texts, queries=True), strict=True)
            return [without_tokens(vector, [(0, len(text))], vector[None]) for text, vector in pairs]
        keys = self._keys(texts, queries=True)
        found = self._tokens.read(keys.values())
        missing = sorted((text for text, key in keys.items() if key not in found), key=len)
        encoded = map(_packed, self.embedder.stream(missing, self.embedder.encodings))
        for fresh in self._counted([keys[text] for text in missing], encoded, progress):
            found |= self._tokens.write(fresh)
            self._vectors.write({key: _unpacked(blob).vector.tobytes() for key, blob in fresh.items()})
        return [_unpacked(found[keys[text]]) for text in texts]

    def _keys(self, texts: Sequence[str], *, queries: bool) -> dict[str, str]:
        return {text: digest(str(queries and not self.embedder.symmetric), text) for text in texts}

    def _counted(self, keys: list[str], blobs: Iterator[bytes], progress: Progress) -> Iterator[dict[str, bytes]]:
        pairs = zip(keys, progress.track(blobs, len(keys), "embedding"), strict=True)
        while fresh := dict(islice(pairs, _SAVED_EVERY)):
            self.embedded += len(fresh)
            yield fresh


def _packed(encoding: Encoding) -> bytes:
    vector, offsets, words, layers = encoding
    stream = io.BytesIO()
    for array in (
        vector,
        offsets,
        words.astype(np.float16),
        layers[:, sorted({0, layers.shape[1] - 1})].astype(np.float16),
    ):
        np.save(stream, array)
    return stream.getvalue()


def _unpacked(blob: bytes) -> Encoding:
    stream = io.BytesIO(blob)
    return Encoding(*(np.load(stream) for _ in Encoding._fields))


class _Blobs:
    """Only a cache: a file that can't be read or written costs time and nothing else."""

    def __init__(self, file: Path) -> None:
        self._file = file

    def _connect(self) -> sqlite3.Connection:
        self._file.parent.mkdir(parents=True, exist_ok=True)
        return sqlite3.connect(self._file, timeout=10)

    def _prepare(self, connection: sqlite3.Connection) -> None:
        connection.execute("PRAGMA synchronous = OFF")
        connection.execute("CREATE TABLE IF NOT EXISTS blobs (key TEXT PRIMARY KEY, blob BLOB, checksum INTEGER)")

    def read(self, keys: Iterable[str]) -> dict[str, bytes]:
        found: dict[str, bytes] = {}
        try:
            with _open, closing(self._connect()) as connection:
                self._prepare(connection)
                for key in keys:
                    row = connection.execute("SELECT blob, checksum FROM blobs WHERE key = ?", (key,)).fetchone()
                    if row and zlib.crc32(row[0]) == row[1]:
                        found[key] = row[0]
        except (OSError, sqlite3.OperationalError):
            pass
        except (sqlite3.DatabaseError, ValueError, TypeError):
            with suppress(OSError):
                self._file.unlink()
        return found

    def write(self, fresh: dict[str, bytes]) -> dict[str, bytes]:
        with suppress(OSError, sqlite3.Error), _open, closing(self._connect()) as connection, connection:
            self._prepare(connection)
            rows = ((key, blob, zlib.crc32(blob)) for key, blob in fresh.items())
            connection.executemany("REPLACE INTO blobs VALUES (?, ?, ?)", rows)
        return fresh
