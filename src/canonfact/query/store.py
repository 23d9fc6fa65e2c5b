"""Notes and their facts in SQLite: one row for each subject of each fact."""

import json
import os
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from datetime import date
from functools import lru_cache
from pathlib import Path
from typing import Any, Literal, NamedTuple

from canonfact._util import Lock, encodable, no_fork, printable, quoted
from canonfact.core import CanonicalFact, Span
from canonfact.errors import StorageError
from canonfact.query.slots import SlotValue, comparable, slot_values

Status = Literal["accepted", "uncertain", "denied"]
FORMAT = 2
_APPLICATION_ID = 0x43616E51
_NOTES = """
CREATE TABLE {} (
    id INTEGER PRIMARY KEY, node_id TEXT NOT NULL, doc_id TEXT NOT NULL, day TEXT, reader TEXT NOT NULL,
    node TEXT NOT NULL, repeated INTEGER NOT NULL, content TEXT NOT NULL, origin TEXT NOT NULL, UNIQUE (doc_id, node_id)
)"""
_NOTE_INDEXES = ";".join(
    f"CREATE INDEX notes_by_{column} ON notes ({column})" for column in ("reader", "day", "content", "origin")
)
_FROM_FORMAT_1 = f"""
{_NOTES.format("upgraded")};
INSERT INTO upgraded SELECT *, 0, '', '' FROM notes;
DROP TABLE notes;
ALTER TABLE upgraded RENAME TO notes;
{_NOTE_INDEXES};
PRAGMA user_version = {FORMAT}
"""
_SCHEMA = f"""
PRAGMA application_id = {_APPLICATION_ID};
PRAGMA user_version = {FORMAT};
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
{_NOTES.format("notes")};
{_NOTE_INDEXES};
CREATE TABLE mentions (note INTEGER NOT NULL REFERENCES notes ON DELETE CASCADE, who TEXT NOT NULL, name TEXT NOT NULL);
CREATE INDEX mentions_by_note ON mentions (note);
CREATE TABLE facts (
    id INTEGER PRIMARY KEY, note INTEGER NOT NULL REFERENCES notes ON DELETE CASCADE, status TEXT NOT NULL,
    label TEXT NOT NULL, who TEXT, day TEXT, fact TEXT NOT NULL
);
CREATE INDEX facts_by_label ON facts (label, day);
CREATE INDEX facts_by_who ON facts (who, day);
CREATE INDEX facts_by_note ON facts (note);
CREATE TABLE slots (fact INTEGER NOT NULL REFERENCES facts ON DELETE CASCADE, name TEXT NOT NULL, value TEXT NOT NULL);
CREATE INDEX slots_by_value ON slots (value, name);
CREATE INDEX slots_by_fact ON slots (fact)
"""
TIMES = (
    "CASE WHEN instr(fact, '\"times\"') AND json_valid(fact) THEN ifnull(json_extract(fact, '$.times'), 1) ELSE 1 END"
)
_LISTED = "IN (SELECT value FROM json_each(?))"


_UNDECODABLE = (ValueError, TypeError, LookupError, AttributeError, RecursionError)


class Identity(NamedTuple):
    """Two digests of a document, either of which marks another as its copy. An empty one matches none."""

    content: str = ""
    origin: str = ""


class Note(NamedTuple):
    node_id: str
    doc_id: str
    day: date | None
    facts: Mapping[Status, Sequence[CanonicalFact]]
    subjects: Sequence[str] = ()
    node: str = "{}"
    """All that is needed to cite it or read it again, as JSON."""
    reader: str = ""
    """The fingerprint of what read it; empty if a part was down."""
    repeated: int = 0
    """How many of its first characters another note of its document has too."""
    identity: Identity = Identity()
    keeps: int | None = None
    """A stored note whose facts it takes over, in place of `facts`."""
    times: Mapping[Span, int] = {}
    """For the facts at these spans, how often their words say that they happened."""


class StoredNote(NamedTuple):
    id: int
    node_id: str
    doc_id: str
    reader: str
    node: str
    repeated: int
    content: str


class Row(NamedTuple):
    note: int
    node_id: str
    doc_id: str
    status: Status
    label: str
    who: str | None
    """Its subject, as subjects are compared."""
    day: str | None
    fact: str
    times: int


class FactStore:
    """Threads may share one, and processes its file. With no file it lives in memory."""

    def __init__(self, file: Path | None, pack_id: str) -> None:
        self.file, self._lock = file, Lock()
        self._connections: dict[int, sqlite3.Connection] = {}
        self._names: tuple[object, dict[str, str]] = (None, {})
        with self._using("open") as connection:
            if _is_empty(connection):
                self._create(pack_id)
            if connection.execute("PRAGMA application_id").fetchone()[0] != _APPLICATION_ID:
                raise ValueError("it is no file of facts")
            if (found := _format(connection)) > FORMAT:
                raise ValueError(f"format {found} is newer than this canonfact reads ({FORMAT}); upgrade canonfact")
            if (theirs := self.setting("pack")) != pack_id:
                raise ValueError(f"they are of the pack {quoted(theirs)}, not of {quoted(pack_id)}")

    def __del__(self) -> None:
        if connection := self._connections.get(os.getpid()):
            connection.close()

    def setting(self, name: str) -> Any:
        rows = self._select("SELECT value FROM settings WHERE name = ?", name)
        with self.decoding():
            value = json.loads(rows[0][0]) if rows else None
            if value is not None and not all(isinstance(item, str) for item in value):
                raise TypeError(name)
        return value

    @contextmanager
    def decoding(self, doc_id: str | None = None) -> Iterator[None]:
        """Report JSON of this document, or of a setting, that can't be decoded."""
        try:
            yield
        except _UNDECODABLE as error:
            what = "a setting is damaged"
            if doc_id is not None:
                what = f"the document {quoted(doc_id)} is damaged; delete it and insert it again"
            raise StorageError(printable(f"can't read the facts in {self.file or 'memory'}: {what}")) from error

    def upgrade(self, identify: Callable[[list[str]], Identity]) -> None:
        """Ready a file of format 1 for `put`; it can be read as it is. `identify` is given each document's nodes."""
        with self._using("write") as connection:
            if _format(connection) == FORMAT:
                return
            connection.execute("PRAGMA foreign_keys = OFF")  # Or the facts would go with the old table of notes.
            try:
                with self._writing():
                    if _format(connection) < FORMAT:  # Another process may have been quicker.
                        _upgrade(connection, identify)
            finally:
                connection.execute("PRAGMA foreign_keys = ON")

    def keep_setting(self, name: str, value: object) -> None:
        with self._writing() as connection:
            connection.execute("REPLACE INTO settings VALUES (?, ?)", (name, json.dumps(value)))

    def put(
        self,
        notes: Sequence[Note],
        *,
        replacing: Iterable[str] = (),
        expected: tuple[Iterable[str], Iterable[Identity], list[StoredNote]] = ((), (), []),
    ) -> bool:
        """All or none: they take the place of the documents `replacing`.

        `expected` is the arguments of a call of `documents`, and what it gave. If that has changed, nothing is written.
        """
        with self._writing() as connection:
            if self.documents(*expected[:2]) != expected[2]:
                return False
            kept = json.dumps([note.keeps for note in notes if note.keeps])
            connection.execute(
                f"DELETE FROM notes WHERE doc_id {_LISTED} AND id NOT {_LISTED}", (_listed(replacing), kept)
            )
            # Kept notes may swap their node ids. Meanwhile each has a blob, which equals no text.
            connection.execute(f"UPDATE notes SET node_id = CAST(id AS BLOB) WHERE id {_LISTED}", (kept,))
            for note in notes:
                _insert(connection, note)
        return True

    def delete(self, doc_id: str) -> bool:
        with self._writing() as connection:
            return connection.execute("DELETE FROM notes WHERE doc_id = ?", (encodable(doc_id),)).rowcount > 0

    def rows(self, test: str = "1", values: Mapping[str, object] | None = None) -> list[Row]:
        """The facts that pass a test in SQL, by date."""
        query = f"""
            SELECT note, node_id, doc_id, status, label, who, found.day, fact, {TIMES}
            FROM (SELECT * FROM facts WHERE {test}) AS found JOIN notes ON notes.id = note ORDER BY found.day, found.id
        """
        return list(map(Row._make, self.select(query, values or {})))

    def select(self, query: str, values: Mapping[str, object] | Sequence[object]) -> list[Any]:
        with self._using("read") as connection:
            return connection.execute(query, values).fetchall()

    def metadata_values(self) -> dict[str, set[str]]:
        """The values of each key of the notes' metadata, as they are compared."""
        found: dict[str, set[str]] = {}
        with self._using("read") as connection:
            pairs = {
                pair for (node,) in connection.execute("SELECT node FROM notes") for pair in _metadata(node).items()
            }
        for key, value in pairs:
            found.setdefault(key, set()).add(comparable(value))
        return found

    def names(self) -> dict[str, str]:
        """Each subject's commonest spelling. The same object, until a note changes."""
        with self._using("read") as connection:
            revision = connection.execute("PRAGMA data_version").fetchone(), connection.total_changes, id(connection)
            if revision != self._names[0]:
                query = "SELECT who, name FROM mentions GROUP BY who, name ORDER BY count(*), name DESC"
                self._names = revision, dict(connection.execute(query))
            return self._names[1]

    def slots_with(self, value: str) -> list[SlotValue]:
        return list(map(SlotValue._make, self._select("SELECT DISTINCT name, value FROM slots WHERE value = ?", value)))

    def has_dates(self) -> bool:
        return bool(self._select("SELECT 1 FROM notes WHERE day IS NOT NULL LIMIT 1"))

    def nodes(self, ids: Iterable[tuple[str, str]]) -> dict[tuple[str, str], str]:
        """The JSON of each node that is stored, by the id of its document and its own."""
        query = "SELECT node FROM notes WHERE doc_id = ? AND node_id = ?"
        return {key: node for key in ids for (node,) in self._select(query, *key)}

    def subjects(self, note: int) -> list[str]:
        return [name for (name,) in self._select("SELECT name FROM mentions WHERE note = ?", note)]

    def documents(self, doc_ids: Iterable[str], identities: Iterable[Identity] = ()) -> list[StoredNote]:
        """The notes of these documents, and of those with one of these identities, in the order that they came in."""
        query = f"""
            SELECT {", ".join(StoredNote._fields)} FROM notes
            WHERE doc_id {_LISTED} OR content {_LISTED} OR origin {_LISTED} ORDER BY id
        """
        contents, origins = (_listed(filter(None, digests)) for digests in zip(Identity(), *identities, strict=True))
        return list(map(StoredNote._make, self._select(query, _listed(doc_ids), contents, origins)))

    def stale(self, reader: str) -> list[str]:
        """The document of each note that something else has read."""
        return [row[0] for row in self._select("SELECT doc_id FROM notes WHERE reader < ?1 OR reader > ?1", reader)]

    def _select(self, query: str, *values: object) -> list[Any]:
        return self.select(query, values)

    def _create(self, pack_id: str) -> None:
        with self._writing() as connection:
            if _is_empty(connection):  # Another process may have been quicker.
                for statement in _SCHEMA.split(";"):
                    connection.execute(statement)
                connection.execute("INSERT INTO settings VALUES ('pack', ?)", (json.dumps(pack_id),))

    @contextmanager
    def _writing(self) -> Iterator[sqlite3.Connection]:
        with self._using("write") as connection, connection:
            connection.execute("BEGIN IMMEDIATE")
            yield connection

    @contextmanager
    def _using(self, action: str) -> Iterator[sqlite3.Connection]:
        with no_fork, self._lock:
            try:
                yield self._connection()
            except StorageError:
                raise
            except (OSError, sqlite3.Error, ValueError) as error:
                reason = getattr(error, "strerror", None) or error
                raise StorageError(
                    printable(f"can't {action} the facts in {self.file or 'memory'}: {reason}")
                ) from error

    def _connection(self) -> sqlite3.Connection:
        """A forked child must not use its parent's connection to a file."""
        owner = os.getpid() if self.file else next(iter(self._connections), os.getpid())
        if owner not in self._connections:
            if self.file:
                self.file.parent.mkdir(parents=True, exist_ok=True)
            connection = sqlite3.connect(self.file or ":memory:", 60, isolation_level=None, check_same_thread=False)
            connection.executescript("PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON")
            connection.create_function("metadata", 2, lambda node, key: _metadata(node).get(key))
            connection.create_function("comparable", 1, lru_cache(1000)(lambda text: text and comparable(text)))
            self._connections[owner] = connection
        return self._connections[owner]


def _metadata(node: str) -> dict[str, str]:
    """Its texts and numbers, as text. A splitter may leave them with the document, which is relationship 1."""
    with suppress(*_UNDECODABLE):  # A damaged document is reported where it is cited.
        fields = json.loads(node)
        entries = fields.get("relationships", {}).get("1", {}).get("metadata", {}) | fields.get("metadata", {})
        written = {
            encodable(key): comparable(value) if isinstance(value, float) else encodable(str(value)).strip()
            for key, value in entries.items()
            if isinstance(value, str | int | float) and value == value
        }
        return {key: value for key, value in written.items() if value}
    return {}


def _is_empty(connection: sqlite3.Connection) -> bool:
    return connection.execute("SELECT 1 FROM sqlite_master").fetchone() is None


def _format(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def _upgrade(connection: sqlite3.Connection, identify: Callable[[list[str]], Identity]) -> None:
    for statement in _FROM_FORMAT_1.split(";"):
        connection.execute(statement)
    for document in connection.execute("SELECT DISTINCT doc_id FROM notes").fetchall():
        nodes = [node for (node,) in connection.execute("SELECT node FROM notes WHERE doc_id = ?", document)]
        with suppress(*_UNDECODABLE):  # A damaged document is reported where it is used.
            connection.execute("UPDATE notes SET content = ?, origin = ? WHERE doc_id = ?", identify(nodes) + document)


def _listed(values: Iterable[str]) -> str:
    return json.dumps(list(map(encodable, values)))


def _insert(connection: sqlite3.Connection, note: Note) -> None:
    day, ids = note.day and note.day.isoformat(), (encodable(note.node_id), encodable(note.doc_id))
    if note.keeps:
        query = "UPDATE notes SET node_id = ?, doc_id = ?, node = ?, content = ?, origin = ? WHERE id = ?"
        connection.execute(query, (*ids, note.node, *note.identity, note.keeps))
        return
    values = (*ids, day, note.reader, note.node, note.repeated, *note.identity)
    key = connection.execute("INSERT INTO notes VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)", values).lastrowid
    named = [*note.subjects, *(name for facts in note.facts.values() for fact in facts for name in fact.subjects)]
    mentions = {comparable(name): encodable(name) for name in named}
    connection.executemany("INSERT INTO mentions VALUES (?, ?, ?)", [(key, *each) for each in mentions.items()])
    listed = [(status, fact) for status, facts in note.facts.items() for fact in facts]
    for status, fact in sorted(listed, key=lambda pair: pair[1].span[0]):
        fields = fact.model_dump(mode="json", exclude_defaults=True)
        written = json.dumps(fields | ({"times": times} if (times := note.times.get(fact.span, 1)) > 1 else {}))
        for who in dict.fromkeys(map(comparable, fact.subjects)) or [None]:
            # In a note with no day, "yesterday" was counted from the clock, and says nothing.
            row = key, status, str(fact.label), who, day and (fact.date or day), written
            place = connection.execute("INSERT INTO facts VALUES (NULL, ?, ?, ?, ?, ?, ?)", row).lastrowid
            connection.executemany("INSERT INTO slots VALUES (?, ?, ?)", [(place, *each) for each in slot_values(fact)])
