"""Corrections in a collection of a Chroma server, which no rebuild touches."""

import json
import time
import uuid
from collections.abc import Hashable, Sequence
from typing import Any

from canonfact.corrections.record import Correction
from canonfact.index import chroma
from canonfact.storage import digest

POLL_SECONDS = 1.0
_REVISION = "revision"


class ServerStore:
    """Records hold text, and each worker embeds it with its own model. Chroma insists on a vector, so it gets a token one."""

    def __init__(self, server: chroma.Server, pack_id: str) -> None:
        self._server = server
        self._name = f"corrections-{digest(pack_id)}"
        self._polled: tuple[float, Hashable] = (-POLL_SECONDS, None)

    def revision(self) -> Hashable:
        if time.monotonic() - self._polled[0] >= POLL_SECONDS:
            started = time.monotonic()
            with self._server.session("read the corrections", patient=False) as client:
                self._polled = started, tuple(chroma.collection(client, self._name).get(ids=[_REVISION])["documents"])
        return self._polled[1]

    def records(self) -> list[str]:
        found: dict[str, str] = {}
        with self._server.session("read the corrections") as client:
            source, offset = chroma.collection(client, self._name), 0
            while (page := source.get(limit=chroma.BATCH, offset=offset, include=["documents"]))["ids"]:
                found.update(zip(page["ids"], page["documents"], strict=True))
                offset += len(page["ids"])
            found.pop(_REVISION, None)
            return sorted(found.values(), key=lambda record: json.loads(record)["learned_at"])

    def put(self, corrections: Sequence[Correction]) -> None:
        rows = list({digest(each.text): each.to_json() for each in corrections}.items())
        with self._server.session("keep the correction") as client:
            for start in range(0, len(rows), chroma.BATCH):
                self._upsert(client, dict(rows[start : start + chroma.BATCH]))

    def delete(self, text: str) -> bool:
        with self._server.session("forget the correction") as client:
            source = chroma.collection(client, self._name)
            existed = bool(source.get(ids=[digest(text)], include=[])["ids"])
            source.delete(ids=[digest(text)])
            self._upsert(client, {})
        return existed

    def _upsert(self, client: Any, rows: dict[str, str]) -> None:
        rows = rows | {_REVISION: uuid.uuid4().hex}
        tokens = [[1.0 + byte for byte in bytes.fromhex(digest(key))[:4]] for key in rows]
        chroma.collection(client, self._name).upsert(ids=list(rows), documents=list(rows.values()), embeddings=tokens)
        self._polled = (-POLL_SECONDS, None)
