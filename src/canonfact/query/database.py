"""The SQLite file of facts: its tables, its format, and a connection that threads and processes may share."""

import json
import os
import sqlite3
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import lru_cache
from pathlib import Path
from typing import Any

from canonfact._util import Lock, encodable, no_fork, printable, quoted
from canonfact.errors import StorageError
from canonfact.query.slots import comparable

FORMAT, _APPLICATION_ID = 2, 0x43616E51
_UNDECODABLE = (ValueError, TypeError, LookupError, AttributeError, RecursionError)
_NOTES = """CREATE TABLE {} (
    id INTEGER PRIMARY KEY, node_id TEXT NOT NULL, doc_id TEXT NOT NULL, day TEXT, reader TEXT NOT NULL,
    node TEXT NOT NULL, repeated INTEGER NOT NULL, content TEXT NOT NULL, origin TEXT NOT NULL, UNIQUE (doc_id, node_id)
)"""
_INDEXES = ";".join(f"CREATE INDEX notes_by_{on} ON notes ({on})" for on in ("reader", "day", "content", "origin"))
_FROM_FORMAT_1 = f"""{_NOTES.format("upgraded")}; INSERT INTO upgraded SELECT *, 0, '', '' FROM notes;
DROP TABLE notes; ALTER TABLE upgraded RENAME TO notes; {_INDEXES}; PRAGMA user_version = {FORMAT}"""
_SCHEMA = f"""PRAGMA application_id = {_APPLICATION_ID}; PRAGMA user_version = {FORMAT};
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL); {_NOTES.format("notes")}; {_INDEXES};
CREATE TABLE mentions (note INTEGER NOT NULL REFERENCES notes ON DELETE CASCADE, who TEXT NOT NULL, name TEXT NOT NULL);
CREATE TABLE facts (
    id INTEGER PRIMARY KEY, note INTEGER NOT NULL REFERENCES notes ON DELETE CASCADE, status TEXT NOT NULL,
    label TEXT NOT NULL, who TEXT, day TEXT, fact TEXT NOT NULL
);
CREATE TABLE slots (fact INTEGER NOT NULL REFERENCES facts ON DELETE CASCADE, name TEXT NOT NULL, value TEXT NOT NULL);
CREATE INDEX facts_by_label ON facts (label, day); CREATE INDEX facts_by_who ON facts (who, day);
CREATE INDEX facts_by_note ON facts (note); CREATE INDEX mentions_by_note ON mentions (note);
CREATE INDEX slots_by_value ON slots (value, name); CREATE INDEX slots_by_fact ON slots (fact)"""


class Database:
    """With no file it lives in memory."""

    def __init__(self, file: Path | None, pack_id: str) -> None:
        self.file, self._lock, self._connections = file, Lock(), dict[int, sqlite3.Connection]()
        with self._using("open") as connection:
            if not self.select("SELECT 1 FROM sqlite_master"):
                with self._writing():
                    if not self.select("SELECT 1 FROM sqlite_master"):  # Another process may have been quicker.
                        _run(_SCHEMA, connection)
                        connection.execute("INSERT INTO settings VALUES ('pack', ?)", (json.dumps(pack_id),))
            if self._pragma("application_id") != _APPLICATION_ID:
                raise ValueError("it is no file of facts")
            if (found := self._pragma("user_version")) > FORMAT:
                raise ValueError(f"format {found} is newer than this canonfact reads ({FORMAT}); upgrade canonfact")
            if (theirs := self.setting("pack")) != pack_id:
                raise ValueError(f"they are of the pack {quoted(theirs)}, not of {quoted(pack_id)}")

    def __del__(self) -> None:
        if connection := self._connections.get(os.getpid()):
            connection.close()

    def select(self, query: str, values: Mapping[str, object] | Sequence[object] = ()) -> list[Any]:
        with self._using("read") as connection:
            return connection.execute(query, values).fetchall()

    def setting(self, name: str) -> Any:
        """A text, a list of texts, or None."""
        rows = self.select("SELECT value FROM settings WHERE name = ?", [name])
        with self.decoding():
            value = json.loads(rows[0][0]) if rows else None
            if value is not None and not all(isinstance(item, str) for item in value):
                raise TypeError(name)
        return value

    def keep_setting(self, name: str, value: object) -> None:
        with self._writing() as connection:
            connection.execute("REPLACE INTO settings VALUES (?, ?)", (name, json.dumps(value)))

    @contextmanager
    def decoding(self, doc_id: str | None = None) -> Iterator[None]:
        """Report JSON of this document, or of a setting, that can't be decoded."""
        try:
            yield
        except _UNDECODABLE as error:
            document = f"the document {quoted(doc_id)} is damaged; delete it and insert it again"
            raise self._failure("read", "a setting is damaged" if doc_id is None else document) from error

    def upgrade(self, identify: Callable[[list[str]], tuple[str, str]]) -> None:
        """Ready a file of format 1 for writing. `identify` gives the two digests of a document's nodes."""
        if self._pragma("user_version") == FORMAT:
            return
        with self._writing(cascade=False) as connection:  # Or the facts would go with the old table of notes.
            if self._pragma("user_version") < FORMAT:  # Another process may have been quicker.
                _run(_FROM_FORMAT_1, connection)
                for document in self.select("SELECT DISTINCT doc_id FROM notes"):
                    nodes = [node for (node,) in self.select("SELECT node FROM notes WHERE doc_id = ?", document)]
                    with suppress(*_UNDECODABLE):  # A damaged document is reported where it is used.
                        values = identify(nodes) + document
                        connection.execute("UPDATE notes SET content = ?, origin = ? WHERE doc_id = ?", values)

    def _pragma(self, name: str) -> int:
        with self._using("open") as connection:
            return int(connection.execute(f"PRAGMA {name}").fetchone()[0])

    def _failure(self, action: str, reason: object) -> StorageError:
        return StorageError(printable(f"can't {action} the facts in {self.file or 'memory'}: {reason}"))

    @contextmanager
    def _writing(self, *, cascade: bool = True) -> Iterator[sqlite3.Connection]:
        with self._using("write") as connection, connection:
            _run(f"PRAGMA foreign_keys = {cascade}; PRAGMA secure_delete = ON; BEGIN IMMEDIATE", connection)
            yield connection

    @contextmanager
    def _using(self, action: str) -> Iterator[sqlite3.Connection]:
        with no_fork, self._lock:
            try:
                # A forked child must not use its parent's connection to a file.
                owner = os.getpid() if self.file else next(iter(self._connections), os.getpid())
                yield self._connections.get(owner) or self._connections.setdefault(owner, _connect(self.file))
            except StorageError:
                raise
            except (OSError, sqlite3.Error, ValueError) as error:
                raise self._failure(action, getattr(error, "strerror", None) or error) from error


def metadata_of(node: str) -> dict[str, str]:
    """A stored node's texts and numbers, as text. A splitter may leave them with the document, relationship 1."""
    with suppress(*_UNDECODABLE):  # A damaged document is reported where it is cited.
        fields = json.loads(node)
        entries = fields.get("relationships", {}).get("1", {}).get("metadata", {}) | fields.get("metadata", {})
        return {
            encodable(key): comparable(value) if isinstance(value, float) else encodable(str(value)).strip()
            for key, value in entries.items()
            if isinstance(value, str | int | float) and value == value and str(value).strip()
        }
    return {}


def _connect(file: Path | None) -> sqlite3.Connection:
    if file:
        file.parent.mkdir(parents=True, exist_ok=True)
    connection = sqlite3.connect(file or ":memory:", 60, isolation_level=None, check_same_thread=False)
    connection.create_function("metadata", 2, lambda node, key: metadata_of(node).get(key))
    connection.create_function("comparable", 1, lru_cache(1000)(lambda text: text and comparable(text)))
    return connection


def _run(script: str, connection: sqlite3.Connection) -> None:
    for statement in script.split(";"):  # `executescript` would commit first.
        connection.execute(statement)
