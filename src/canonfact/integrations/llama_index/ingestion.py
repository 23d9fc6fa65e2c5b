"""Bring the store of facts up to date with documents, so that each counts once and none is lost."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import groupby, takewhile
from typing import NamedTuple

from llama_index.core.schema import TextNode

from canonfact._util import encodable
from canonfact._util.storage import digest
from canonfact.errors import InputError, StorageError
from canonfact.integrations.llama_index.chunks import Chunk, arranged, source_hash
from canonfact.integrations.llama_index.nodes import NodeReader, ReadNode
from canonfact.integrations.llama_index.notes import (
    as_note,
    document_id,
    has_random_id,
    identity,
    is_whole,
    node_json,
    stored_node,
)
from canonfact.integrations.passages import Passage
from canonfact.query.store import FactStore, Identity, Note, StoredNote

_BATCH = 500


class _Plan(NamedTuple):
    """What one document is to become."""

    chunks: list[Chunk]
    kept: list[StoredNote]
    """The notes whose facts still hold, for its first chunks."""
    identity: Identity


class Ingestion:
    """One call of `insert_nodes` or `refresh`.

    Reading holds no lock. A batch is written only if its documents are still as they were found, else planned again.
    """

    def __init__(self, store: FactStore, reader: NodeReader, fingerprint: str) -> None:
        self._store, self._reader, self._fingerprint = store, reader, fingerprint
        self._inserted: set[str] = set()
        self._read: dict[tuple[str, int], ReadNode] = {}
        """The batch's chunks, by their document's digest and their place, so that a second plan reads none twice."""

    def insert(self, nodes: Iterable[TextNode]) -> None:
        for batch in _batches(nodes):
            self._inserted.update(batch)
            self._begin_batch()
            while not self._try_insert(batch):
                continue

    def refresh(self) -> int:
        """Returns how many stale notes were read again."""
        documents, count = list(dict.fromkeys(self._store.stale(self._fingerprint))), 0
        for start in range(0, len(documents), _BATCH):
            self._begin_batch()
            while (done := self._try_refresh(documents[start : start + _BATCH])) is None:
                continue
            count += done
        return count

    def _begin_batch(self) -> None:
        self._read.clear()
        self._store.upgrade(lambda written: identity([*map(stored_node, written)], self._reader))

    def _try_insert(self, batch: dict[str, dict[str, TextNode]]) -> bool:
        found = self._store.documents(batch)
        stored = _by_document(found)
        documents = {doc_id: self._merged(stored.get(doc_id, []), given) for doc_id, given in batch.items()}
        identities = {doc_id: identity(nodes, self._reader) for doc_id, nodes in documents.items()}
        alike = self._store.documents(batch, identities.values())
        if [note for note in alike if note.doc_id in batch] != found:
            return False
        copies = _by_document(note for note in alike if note.doc_id not in self._inserted)
        by_content: dict[str, list[list[StoredNote]]] = {}
        for notes in copies.values():
            by_content.setdefault(notes[0].content, []).append(notes)
        plans = []
        for doc_id, nodes in documents.items():
            same = by_content.get(identities[doc_id].content)
            plans.append(self._plan(nodes, stored.get(doc_id) or (same.pop() if same else []), identities[doc_id]))
        expected = batch, identities.values(), alike
        return self._store.put(self._notes(plans), replacing=[*batch, *copies], expected=expected)

    def _try_refresh(self, doc_ids: list[str]) -> int | None:
        found = self._store.documents(doc_ids)
        plans, stored = [], _by_document(found)
        for notes in stored.values():
            nodes = [self._node(note) for note in notes]
            plans.append(self._plan(nodes, notes, identity(nodes, self._reader)))
        written = self._store.put(self._notes(plans), replacing=stored, expected=(doc_ids, (), found))
        return sum(note.reader != self._fingerprint for note in found) if written else None

    def _node(self, note: StoredNote) -> TextNode:
        with self._store.decoding(note.doc_id):
            return stored_node(note.node)

    def _merged(self, stored: list[StoredNote], given: dict[str, TextNode]) -> list[TextNode]:
        """The given nodes, and the stored ones that they neither repeat nor outdate."""
        if not stored or any(map(is_whole, given.values())):
            return list(given.values())
        versions = set(map(source_hash, given.values())) - {None}
        repeats = {self._shape(node) for node in given.values()}

        def outdated(node: TextNode) -> bool:
            known = source_hash(node) is not None or is_whole(node)
            return known and bool(versions) and source_hash(node) not in versions

        def repeated(node: TextNode) -> bool:
            return (has_random_id(node.node_id) or node.start_char_idx is not None) and self._shape(node) in repeats

        earlier = {note.node_id: given.get(note.node_id) or self._node(note) for note in stored}
        left = {key: node for key, node in earlier.items() if key in given or not (outdated(node) or repeated(node))}
        return list((left | given).values())

    def _about(self, node: TextNode) -> Hashable:
        return self._reader.day(node), *self._reader.owners(node)

    def _shape(self, node: TextNode) -> Hashable:
        """All that its facts depend on, but for the chunks before it."""
        return node.text, node.start_char_idx, node.parent_node and node.parent_node.hash, self._about(node)

    def _plan(self, nodes: list[TextNode], stored: list[StoredNote], own: Identity) -> _Plan:
        chunks = arranged(nodes, self._about)

        def holds(pair: tuple[Chunk, StoredNote]) -> bool:
            chunk, note = pair
            if (note.reader, note.repeated) != (self._fingerprint, chunk.repeated):
                return False
            try:
                return self._shape(self._node(note)) == self._shape(chunk.node)
            except (StorageError, InputError):  # The chunk mends it.
                return False

        return _Plan(chunks, [note for _, note in takewhile(holds, zip(chunks, stored, strict=False))], own)

    def _notes(self, plans: Sequence[_Plan]) -> list[Note]:
        keys = [digest(*(node_json(chunk.node) for chunk in plan.chunks), str(len(plan.kept))) for plan in plans]
        wanted: dict[tuple[str, int], TextNode] = {}
        known: dict[int, Passage] = {}
        for key, (chunks, kept, _) in zip(keys, plans, strict=True):
            adding = [place for place, chunk in enumerate(chunks) if not chunk.adds_nothing]
            if adding and adding[-1] >= len(kept) and (key, adding[-1]) not in self._read:
                wanted |= {(key, place): chunks[place].node for place in adding}
                # Of the kept chunks only the subjects are needed, but for the last, which a new one may overlap.
                for place in [place for place in adding if place < len(kept)][:-1]:
                    known[id(chunks[place].node)] = Passage(subjects=self._store.subjects(kept[place].id))
        self._read |= zip(wanted, self._reader.read(wanted.values(), known=known), strict=True)
        return [note for key, plan in zip(keys, plans, strict=True) for note in self._notes_of(key, plan)]

    def _notes_of(self, key: str, plan: _Plan) -> Iterator[Note]:
        before = None
        for place, chunk in enumerate(plan.chunks):
            read = self._read.get((key, place))
            note = as_note(chunk, self._reader.day(chunk.node), read, before, self._fingerprint)
            yield note._replace(identity=plan.identity, keeps=plan.kept[place].id if place < len(plan.kept) else None)
            before = read or before


def _by_document(notes: Iterable[StoredNote]) -> dict[str, list[StoredNote]]:
    documents: dict[str, list[StoredNote]] = {}
    for note in notes:
        documents.setdefault(note.doc_id, []).append(note)
    return documents


def _batches(nodes: Iterable[TextNode]) -> Iterator[dict[str, dict[str, TextNode]]]:
    """Nodes by the id of their document and their own. A document's neighbouring chunks stay together."""
    batch: dict[str, dict[str, TextNode]] = {}
    size = 0
    for doc_id, own in groupby(nodes, document_id):
        chunks = {encodable(node.node_id): node for node in own}
        batch.setdefault(doc_id, {}).update(chunks)
        if (size := size + len(chunks)) >= _BATCH:
            yield batch
            batch, size = {}, 0
    if batch:
        yield batch
