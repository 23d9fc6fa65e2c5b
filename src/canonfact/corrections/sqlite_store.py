"""Corrections in a SQLite file of the home. A file that is damaged, or of a newer format, is never written to."""

import os
import sqlite3
import tempfile
from collections.abc import Hashable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from canonfact._util import Lock, no_fork, printable
from canonfact._util.storage import digest, locked
from canonfact.corrections.ownership import StorageKey
from canonfact.corrections.record import FORMAT, Correction, NewerFormat
from canonfact.errors import StorageError
from canonfact.pack import Pack

_APPLICATION_ID = 0x43616E46
_MOST_REJECTED_CALLS = 10_000
_SCHEMA = f"""
PRAGMA application_id = {_APPLICATION_ID};
PRAGMA user_version = {FORMAT};
CREATE TABLE corrections (
    position INTEGER PRIMARY KEY AUTOINCREMENT, pack TEXT NOT NULL, key TEXT NOT NULL, record TEXT NOT NULL,
    UNIQUE (pack, key)
);
CREATE TABLE rejected_calls (position INTEGER PRIMARY KEY AUTOINCREMENT, pack TEXT NOT NULL, record TEXT NOT NULL);
CREATE TABLE revisions (pack TEXT PRIMARY KEY, token BLOB NOT NULL);
"""
_REGISTRY = "CREATE TABLE IF NOT EXISTS registry (name BLOB PRIMARY KEY, entry TEXT NOT NULL)"

_in_use = Lock()


class SqliteStore:
    def __init__(self, home: Path, pack: Pack | str) -> None:
        self.file = home / "corrections.sqlite"
        self._key = StorageKey(pack)
        self._connection: sqlite3.Connection | None = None
        self._identity: Hashable = None

    def __del__(self) -> None:
        if self._connection:
            self._connection.close()

    def revision(self) -> Hashable:
        return tuple(self._select("SELECT token FROM revisions WHERE pack = ?"))

    def records(self) -> list[str]:
        return self._select("SELECT CAST(record AS TEXT) FROM corrections WHERE pack = ? ORDER BY position")

    def lost(self) -> list[str]:
        return []

    def put(self, corrections: Sequence[Correction]) -> None:
        key = self._key.to_write(self)
        rows = [(key, digest(each.text), each.to_json()) for each in corrections]
        with self._transaction() as connection:
            connection.executemany("REPLACE INTO corrections (pack, key, record) VALUES (?, ?, ?)", rows)
            self._revise(connection, key)

    def delete(self, text: str) -> bool:
        if not self.revision():
            return False
        key = self._key.to_write(self)
        with self._transaction() as connection:
            gone = connection.execute("DELETE FROM corrections WHERE pack = ? AND key = ?", (key, digest(text)))
            self._revise(connection, key)
            return gone.rowcount > 0

    def rejected_calls(self) -> list[str]:
        return self._select("SELECT record FROM rejected_calls WHERE pack = ? ORDER BY position")

    def keep_rejected_calls(self, records: Sequence[str]) -> None:
        key = self._key.to_write(self)
        with self._transaction() as connection:
            rows = [(key, record) for record in records]
            connection.executemany("INSERT INTO rejected_calls (pack, record) VALUES (?, ?)", rows)
            oldest = "DELETE FROM rejected_calls WHERE position <= (SELECT max(position) FROM rejected_calls) - ?"
            connection.execute(oldest, (_MOST_REJECTED_CALLS,))

    def entries(self) -> dict[str, str] | None:
        with self._guarded("read"):
            if (connection := self._open()) is None:
                return None
            exists = connection.execute("SELECT 1 FROM sqlite_master WHERE name = 'registry'").fetchall()
            rows = connection.execute("SELECT name, entry FROM registry ORDER BY rowid") if exists else ()
            return {os.fsdecode(name): entry for name, entry in rows}

    def enter(self, name: str, entry: str, *, replace: bool) -> None:
        with self._transaction() as connection:
            connection.execute(_REGISTRY)
            verb = "REPLACE" if replace else "INSERT OR IGNORE"
            connection.execute(f"{verb} INTO registry VALUES (?, ?)", (os.fsencode(name), entry))

    def vacate(self, name: str) -> None:
        with self._transaction() as connection:
            connection.execute("DELETE FROM registry WHERE name = ?", (os.fsencode(name),))

    def under(self, key: str) -> "SqliteStore":
        return SqliteStore(self.file.parent, key)

    def _revise(self, connection: sqlite3.Connection, key: str) -> None:
        connection.execute("REPLACE INTO revisions VALUES (?, randomblob(16))", (key,))

    def _select(self, query: str) -> list[str]:
        key = self._key.to_read(self)
        with self._guarded("read"):
            connection = self._open() if key else None
            return [row[0] for row in connection.execute(query, (key,))] if connection else []

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        with self._guarded("write"):
            self._identity = None  # An open connection trusts the pages that it has cached, and would miss damage.
            connection = self._open() or self._create()
            with connection:
                connection.execute("BEGIN IMMEDIATE")
                _check_format(connection)
                yield connection

    @contextmanager
    def _guarded(self, action: str) -> Iterator[None]:
        with no_fork, _in_use:
            try:
                yield
            except (OSError, sqlite3.Error, ValueError) as error:
                self._identity = None
                reason = getattr(error, "strerror", None) or error
                where = f"the corrections in {self.file}"
                raise StorageError(printable(f"can't {action} {where}: {reason}. The file is left as it is")) from error

    def _open(self) -> sqlite3.Connection | None:
        try:
            status = self.file.stat()
        except (FileNotFoundError, NotADirectoryError):
            return None
        identity = os.getpid(), status.st_ino, status.st_size
        if identity != self._identity:
            if self._connection:
                self._connection.close()
            self._connection = sqlite3.connect(self.file, timeout=60, isolation_level=None, check_same_thread=False)
            # Damaged bytes then spoil their own record alone, as an escape that JSON doesn't have.
            self._connection.text_factory = lambda raw: raw.decode(errors="backslashreplace")
            _check_format(self._connection)
            if (verdict := self._connection.execute("PRAGMA quick_check(1)").fetchone()[0]) != "ok":
                raise ValueError(f"it is damaged ({' '.join(verdict.split())})")
            self._connection.execute("PRAGMA secure_delete = ON")
            self._identity = identity
        return self._connection

    def _create(self) -> sqlite3.Connection:
        """Whole or not at all, so that an empty file always means damage."""
        with locked(self.file):
            if not self.file.exists():
                with tempfile.TemporaryDirectory(dir=self.file.parent) as folder:
                    with closing(sqlite3.connect(Path(folder) / "new")) as connection:
                        connection.executescript(_SCHEMA)
                    (Path(folder) / "new").rename(self.file)
        connection_now = self._open()
        assert connection_now is not None
        return connection_now


def _check_format(connection: sqlite3.Connection) -> None:
    if (found := connection.execute("PRAGMA user_version").fetchone()[0]) > FORMAT:
        raise NewerFormat(found)
    if connection.execute("PRAGMA application_id").fetchone()[0] != _APPLICATION_ID:
        raise ValueError("it is damaged, or no corrections file")
