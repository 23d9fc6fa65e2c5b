"""Notes and their facts in the database: one row for each subject of each fact."""

import datetime as dt
import json
import sqlite3
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal, NamedTuple

from pydantic import TypeAdapter

from canonfact._util import encodable
from canonfact.core import CanonicalFact, Span
from canonfact.query.database import Database
from canonfact.query.slots import comparable, slot_value

Status = Literal["accepted", "uncertain", "denied"]
TIMES = "CASE WHEN json_valid(fact) THEN ifnull(json_extract(fact, '$.times'), 1) ELSE 1 END"
_LISTED = "IN (SELECT value FROM json_each(?))"


class Identity(NamedTuple):
    """Two digests of a document, either of which marks another as its copy. An empty one matches none."""

    content: str = ""
    origin: str = ""


class Note(NamedTuple):
    node_id: str
    doc_id: str
    day: dt.date | None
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
    node_id: str
    doc_id: str
    status: Status
    label: str
    who: str | None
    day: str | None
    fact: str
    times: int


class StoredFact(CanonicalFact):
    """A fact of one subject, or of none, with where and when it was noted."""

    status: Status = "accepted"
    date: dt.date | None = None  # type: ignore[assignment]
    times: int = 1
    node_id: str
    doc_id: str


class FactRecord(dict[str, Any]):
    """A stored fact as the dict that `json.dumps` takes. It has the attributes and methods of a `StoredFact` too."""

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        if not vars(self):
            self._fact = StoredFact.model_validate(self)
        return getattr(self._fact, name)


_FIELDS, _OBJECT = StoredFact.model_fields.keys(), TypeAdapter(dict[str, Any])
_Lookup = tuple[Iterable[str], Iterable[Identity], list[StoredNote]]  # The arguments of `documents`, and its result


class FactStore(Database):
    _names: tuple[object, dict[str, str]] = (None, {})

    def put(self, notes: Sequence[Note], *, replacing: Iterable[str] = (), expected: _Lookup = ((), (), [])) -> bool:
        """They take the place of the documents `replacing`. Nothing is written if `expected` no longer holds."""
        with self._writing() as connection:
            if self.documents(*expected[:2]) != expected[2]:
                return False
            kept = json.dumps([note.keeps for note in notes if note.keeps])
            gone = f"doc_id {_LISTED} AND id NOT {_LISTED}"
            connection.execute(f"DELETE FROM notes WHERE {gone}", (_listed(replacing), kept))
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
        query = f"""SELECT node_id, doc_id, status, label, who, found.day, fact, {TIMES}
        FROM (SELECT * FROM facts WHERE {test}) AS found JOIN notes ON notes.id = note ORDER BY found.day, found.id"""
        return list(map(Row._make, self.select(query, values or {})))

    def record(self, row: Row, names: Mapping[str, str]) -> FactRecord:
        """Only a fact that was stored without some of its fields is validated now, since that is slow."""
        with self.decoding(row.doc_id):
            record = FactRecord(
                _OBJECT.validate_json(row.fact), status=row.status, node_id=row.node_id, doc_id=row.doc_id
            )
            record.update(date=row.day, subjects=[names.get(row.who, row.who)] if row.who else [])
            return record if record.keys() == _FIELDS else FactRecord(record.model_dump(mode="json"))

    def names(self) -> dict[str, str]:
        """Each subject's commonest spelling. The same object, until a note changes."""
        with self._using("read") as connection:
            revision = self._pragma("data_version"), connection.total_changes, id(connection)
            if revision != self._names[0]:
                query = "SELECT who, name FROM mentions GROUP BY who, name ORDER BY count(*), name DESC"
                self._names = revision, dict(connection.execute(query))
            return self._names[1]

    def nodes(self, ids: Iterable[tuple[str, str]]) -> dict[tuple[str, str], str]:
        """The JSON of each node that is stored, by the id of its document and its own."""
        query = "SELECT node FROM notes WHERE doc_id = ? AND node_id = ?"
        return {key: node for key in ids for (node,) in self.select(query, key)}

    def subjects(self, note: int) -> list[str]:
        return [name for (name,) in self.select("SELECT name FROM mentions WHERE note = ?", [note])]

    def documents(self, doc_ids: Iterable[str], identities: Iterable[Identity] = ()) -> list[StoredNote]:
        """The notes of these documents, and of those with one of these identities, in the order that they came in."""
        query = f"""SELECT {", ".join(StoredNote._fields)} FROM notes
        WHERE doc_id {_LISTED} OR content {_LISTED} OR origin {_LISTED} ORDER BY id"""
        contents, origins = (_listed(filter(None, digests)) for digests in zip(Identity(), *identities, strict=True))
        return list(map(StoredNote._make, self.select(query, (_listed(doc_ids), contents, origins))))

    def stale(self, reader: str) -> list[str]:
        """The document of each note that something else has read."""
        return [row[0] for row in self.select("SELECT doc_id FROM notes WHERE reader < ?1 OR reader > ?1", [reader])]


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
        written = json.dumps(fact.model_dump(mode="json") | {"times": note.times.get(fact.span, 1)})
        for who in dict.fromkeys(map(comparable, fact.subjects)) or [None]:
            # In a note with no day, "yesterday" was counted from the clock, and says nothing.
            row = key, status, str(fact.label), who, day and (fact.date or day), written
            place = connection.execute("INSERT INTO facts VALUES (NULL, ?, ?, ?, ?, ?, ?)", row).lastrowid
            connection.executemany("INSERT INTO slots VALUES (?, ?, ?)", [(place, *slot_value(e)) for e in fact.slots])
