"""Vectors of stored texts, kept by model, so that an edited pack or a restart embeds only what is new."""

import sqlite3
from collections.abc import Sequence
from contextlib import closing, suppress
from itertools import islice
from pathlib import Path

import numpy as np

from canonfact._util import SILENT, Lock, Progress, cores, ordered_map
from canonfact._util.storage import digest
from canonfact.encoder import Embedder, Vectors

_BATCH = 32
_SAVED_EVERY = 1024  # So that a build which is killed resumes.
_open = Lock()


class VectorCache:
    """Only a cache: a file that can't be read or written costs time and nothing else."""

    def __init__(self, folder: Path, embedder: Embedder) -> None:
        self.embedder = embedder
        self.embedded = 0
        """How many texts went to the encoder."""
        self._file = folder / f"vectors-{embedder.fingerprint}.sqlite"

    def vectors(self, texts: Sequence[str], *, queries: bool = False, progress: Progress = SILENT) -> Vectors:
        queries = queries and not self.embedder.symmetric
        keys = {text: digest(str(queries), text) for text in texts}
        found = self._read(list(keys.values()))
        missing = [text for text, key in keys.items() if key not in found]
        batches = [missing[at : at + _BATCH] for at in range(0, len(missing), _BATCH)]
        encode = self.embedder.queries if queries else self.embedder.documents
        encoded = ordered_map(encode, batches, cores() if self.embedder.thread_safe else 1)
        rows = progress.track((row for batch in encoded for row in batch), len(missing), "embedding")
        pairs = zip((keys[text] for text in missing), rows, strict=True)
        while fresh := dict(islice(pairs, _SAVED_EVERY)):
            self._write(fresh)
            self.embedded += len(fresh)
            found |= fresh
        return np.array([found[keys[text]] for text in texts], dtype=np.float32)

    def _connect(self) -> sqlite3.Connection:
        self._file.parent.mkdir(parents=True, exist_ok=True)
        connection = sqlite3.connect(self._file, timeout=10)
        connection.execute("PRAGMA synchronous = OFF")
        return connection

    def _read(self, keys: list[str]) -> dict[str, Vectors]:
        found: dict[str, Vectors] = {}
        try:
            with _open, closing(self._connect()) as connection:
                connection.execute("CREATE TABLE IF NOT EXISTS vectors (key TEXT PRIMARY KEY, vector BLOB)")
                for key in keys:
                    for (blob,) in connection.execute("SELECT vector FROM vectors WHERE key = ?", (key,)):
                        vector = np.frombuffer(blob, dtype=np.float32)
                        if abs(float(vector @ vector) - 1) < 1e-3:  # Any damage shows in its length.
                            found[key] = vector
        except (OSError, sqlite3.OperationalError):
            pass
        except (sqlite3.DatabaseError, ValueError, TypeError):
            with suppress(OSError):
                self._file.unlink()
        return found

    def _write(self, fresh: dict[str, Vectors]) -> None:
        with suppress(OSError, sqlite3.Error), _open, closing(self._connect()) as connection, connection:
            connection.execute("CREATE TABLE IF NOT EXISTS vectors (key TEXT PRIMARY KEY, vector BLOB)")
            rows = ((key, vector.tobytes()) for key, vector in fresh.items())
            connection.executemany("REPLACE INTO vectors VALUES (?, ?)", rows)
