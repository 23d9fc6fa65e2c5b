"""Corrections in a collection of a Chroma server, which no rebuild touches."""

import json
import time
import uuid
from collections.abc import Hashable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

from canonfact._util import Lock
from canonfact._util.storage import digest
from canonfact.corrections.ownership import StorageKey
from canonfact.corrections.record import FORMAT, Correction, NewerFormat
from canonfact.index import chroma
from canonfact.pack import Pack

POLL_SECONDS = 1.0
_REVISION = "revision"
_REGISTRY = "corrections-registry"
_TOKEN_SIZE = 4


class _Poll(NamedTuple):
    started: float
    after: object
    """The last write of ours when it started. A poll that a write overtook says nothing of that write."""
    revision: Hashable


class ServerStore:
    """Records hold text, which each worker embeds with its own model. Chroma insists on a vector, and gets a token."""

    def __init__(self, server: chroma.Server, pack: Pack | str) -> None:
        self._server = server
        self._key = StorageKey(pack)
        self._last_write = object()
        self._poll = _Poll(0.0, None, None)
        self._tracking = Lock()
        self._collection_id: object = None
        self._held: dict[str, str] = {}
        """By id, the records that the collection is known to hold."""
        self._lost: dict[str, str] = {}

    def revision(self) -> Hashable:
        poll, now, last_write = self._poll, time.monotonic(), self._last_write
        if poll.after is not last_write or now - poll.started >= POLL_SECONDS:
            with self._server.session("read the corrections", patient=False) as client:
                self._poll = poll = _Poll(now, last_write, _revision(self._collection(client)))
        return poll.revision

    def records(self) -> list[str]:
        with self._server.session("read the corrections") as client:
            source, found = self._collection(client), dict[str, str]()
            _revision(source)
            # By id, since pages by offset skip a record when another worker forgets one meanwhile.
            ids = [id_ for id_ in source.get(include=[])["ids"] if id_ != _REVISION]
            for start in range(0, len(ids), chroma.BATCH):
                got = source.get(ids=ids[start : start + chroma.BATCH], include=["documents"])
                found |= zip(got["ids"], got["documents"], strict=True)
        with self._tracking:
            self._held = {}
            self._note(found)
        return sorted(found.values(), key=_age)

    def lost(self) -> list[str]:
        with self._tracking:
            return sorted(self._lost.values(), key=_age)

    def put(self, corrections: Sequence[Correction]) -> None:
        rows = list({digest(each.text): each.to_json() for each in corrections}.items())
        with self._writing("keep the correction") as target:
            for part in chroma.batches(rows, _TOKEN_SIZE):
                _upsert(target, dict(rows[part]))
            self._note(dict(rows))

    def delete(self, text: str) -> bool:
        key = digest(text)
        with self._writing("forget the correction") as target:
            existed = bool(target.get(ids=[key], include=[])["ids"]) or key in self._lost
            target.delete(ids=[key])
            with self._tracking:
                self._held.pop(key, None)
                self._lost.pop(key, None)
            _upsert(target, {})
        return existed

    def entries(self) -> dict[str, str]:
        with self._server.session("read the corrections") as client:
            return dict(map(json.loads, chroma.collection(client, _REGISTRY).get(include=["documents"])["documents"]))

    def enter(self, name: str, entry: str, *, replace: bool) -> None:
        with self._server.session("keep the correction") as client:
            registry = chroma.collection(client, _REGISTRY)
            write = registry.upsert if replace else registry.add  # Adding an id that exists does nothing.
            write(ids=[digest(name)], documents=[json.dumps([name, entry])], embeddings=[_token(name)])

    def vacate(self, name: str) -> None:
        """The entry stays, since another worker's machine may have the folder."""

    def under(self, key: str) -> "ServerStore":
        return ServerStore(self._server, key)

    @contextmanager
    def _writing(self, what: str) -> Iterator[Any]:
        with self._server.session(what) as client:
            self._key.to_write(self)
            target = self._collection(client)
            _revision(target)
            yield target
        self._last_write = object()

    def _collection(self, client: Any) -> Any:
        """A server that has lost the collection makes a new one, under another id."""
        found = chroma.collection(client, f"corrections-{digest(self._key.to_read(self) or '')}")
        with self._tracking:
            if found.id != self._collection_id:
                self._collection_id, self._lost, self._held = found.id, self._lost | self._held, {}
        return found

    def _note(self, stored: dict[str, str]) -> None:
        with self._tracking:
            self._held |= stored
            self._lost = {key: record for key, record in self._lost.items() if key not in stored}


def _revision(source: Any) -> str | None:
    """The record that every write replaces. It also holds the collection's format."""
    for document in source.get(ids=[_REVISION], include=["documents"])["documents"]:
        if (found := json.loads(document)["format"]) > FORMAT:
            raise NewerFormat(found)
        return str(document)
    return None


def _upsert(target: Any, rows: dict[str, str]) -> None:
    rows = rows | {_REVISION: json.dumps({"format": FORMAT, "token": uuid.uuid4().hex})}
    target.upsert(ids=list(rows), documents=list(rows.values()), embeddings=list(map(_token, rows)))


def _token(key: str) -> list[float]:
    return [1.0 + byte for byte in bytes.fromhex(digest(key))[:_TOKEN_SIZE]]


def _age(record: str) -> tuple[float, str]:
    """A record that can't be read sorts first. Whoever parses it reports it."""
    try:
        return float(json.loads(record)["learned_at"]), record
    except (ValueError, KeyError, TypeError):
        return 0.0, str(record)
