"""The traffic log: JSON Lines, with one text a line."""

import json
import logging
import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any, BinaryIO

from canonfact._util import printable, printable_json
from canonfact._util.storage import writing
from canonfact.core import Degradation
from canonfact.errors import StorageError

FORMAT = 1
_LONGEST_LINE = 10_000_000
_log = logging.getLogger("canonfact")


class TrafficLog:
    """Each write opens the file and appends once, so that workers can share it and it can be rotated."""

    def __init__(self, file: Path) -> None:
        self.file = file.expanduser().absolute()
        self.failure: Degradation | None = None
        with writing(self.file), self._opened() as stream:
            stream.seek(0)
            first = stream.readline(_LONGEST_LINE)
        if first and not _is_record(first):
            raise StorageError(printable(f"{self.file} is no traffic log of format {FORMAT}; give another file"))

    def write(self, records: Iterable[dict[str, Any]]) -> None:
        """A failure is kept in `failure`, and fails no request."""
        lines = (printable_json(json.dumps({"format": FORMAT, **record}, ensure_ascii=False)) for record in records)
        data = "".join(f"{line}\n" for line in lines).encode()
        try:
            with writing(self.file), self._opened() as stream:
                stream.seek(max(0, stream.seek(0, os.SEEK_END) - 1))
                cut_off = stream.read(1) not in (b"", b"\n")  # As a full disk leaves it.
                stream.write(b"\n" * cut_off + data)
            self.failure = None
        except StorageError as error:
            if self.failure is None:
                _log.warning("%s", error)
            self.failure = Degradation(part="log", reason=str(error))

    def _opened(self) -> BinaryIO:
        return open(self.file, "a+b", opener=lambda path, flags: os.open(path, flags, 0o600))


def _is_record(line: bytes) -> bool:
    with suppress(ValueError, TypeError, KeyError, RecursionError):
        record = json.loads(line)
        return bool(record["format"] == FORMAT and "predicted" in record)
    return False
