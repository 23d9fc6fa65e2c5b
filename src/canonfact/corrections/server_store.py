"""Corrections in a collection of a Chroma server, which no rebuild touches."""

import json
import time
import uuid
from collections.abc import Hashable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

from canonfact._util.storage import digest
from canonfact.corrections.record import FORMAT, Correction, NewerFormat
from canonfact.index import chroma

POLL_SECONDS = 1.0
_REVISION = "revision"


class _Poll(NamedTuple):
    started: float
    after: object
    """The last write of ours when it started. A poll that a write overtook says nothing of that write."""
    revision: Hashable


class ServerStore:
    """Records hold text, which each worker embeds with its own model. Chroma insists on a vector, and gets a token."""

    def __init__(self, server: chroma.Server, pack_id: str) -> None:
        self._server = server
        self._name = f"corrections-{digest(pack_id)}"
        self._last_write = object()
        self._poll = _Poll(0.0, None, None)

    def revision(self) -> Hashable:
        poll, now, last_write = self._poll, time.monotonic(), self._last_write
        if poll.after is not last_write or now - poll.started >= POLL_SECONDS:
            with self._server.session("read the corrections", patient=False) as client:
                self._poll = poll = _Poll(now, last_write, _revision(chroma.collection(client, self._name)))
        return poll.revision

    def records(self) -> list[str]:
        with self._server.session("read the corrections") as client:
            source, found = chroma.collection(client, self._name), []
            _revision(source)
            # By id, since pages by offset skip a record when another worker forgets one meanwhile.
            ids = [id_ for id_ in source.get(include=[])["ids"] if id_ != _REVISION]
            for start in range(0, len(ids), chroma.BATCH):
                found += source.get(ids=ids[start : start + chroma.BATCH], include=["documents"])["documents"]
        return sorted(found, key=_age)

    def put(self, corrections: Sequence[Correction]) -> None:
        rows = list({digest(each.text): each.to_json() for each in corrections}.items())
        with self._writing("keep the correction") as target:
            for start in range(0, len(rows), chroma.BATCH):
                _upsert(target, dict(rows[start : start + chroma.BATCH]))

    def delete(self, text: str) -> bool:
        with self._writing("forget the correction") as target:
            existed = bool(target.get(ids=[digest(text)], include=[])["ids"])
            target.delete(ids=[digest(text)])
            _upsert(target, {})
        return existed

    @contextmanager
    def _writing(self, what: str) -> Iterator[Any]:
        with self._server.session(what) as client:
            target = chroma.collection(client, self._name)
            _revision(target)
            yield target
        self._last_write = object()


def _revision(source: Any) -> str | None:
    """The record that every write replaces. It also holds the collection's format."""
    for document in source.get(ids=[_REVISION], include=["documents"])["documents"]:
        if (found := json.loads(document)["format"]) > FORMAT:
            raise NewerFormat(found)
        return str(document)
    return None


def _upsert(target: Any, rows: dict[str, str]) -> None:
    rows = rows | {_REVISION: json.dumps({"format": FORMAT, "token": uuid.uuid4().hex})}
    tokens = [[1.0 + byte for byte in bytes.fromhex(digest(key))[:4]] for key in rows]
    target.upsert(ids=list(rows), documents=list(rows.values()), embeddings=tokens)


def _age(record: str) -> tuple[float, str]:
    """A record that can't be read sorts first. Whoever parses it reports it."""
    try:
        return float(json.loads(record)["learned_at"]), record
    except (ValueError, KeyError, TypeError):
        return 0.0, str(record)
