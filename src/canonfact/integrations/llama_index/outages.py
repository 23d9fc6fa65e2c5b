"""Keep an ingestion pipeline from reusing the nodes that were read while a part was down.

A pipeline caches whatever a transformation returns, under a key that it computed beforehand. So each outage draws a new
token for the keys to come. It is kept in the home, because workers and persisted caches outlast the process.
"""

import uuid
from contextlib import suppress
from pathlib import Path

from canonfact._util.storage import digest, write_file
from canonfact.errors import StorageError
from canonfact.normalizer import SemanticNormalizer

_unwritten: dict[Path, str] = {}
"""The tokens that a full or read-only home did not take."""


def outage_token(normalizer: SemanticNormalizer) -> str:
    """Empty until the first outage, and different after each."""
    file, written = _file(normalizer), ""
    with suppress(OSError):
        written = file.read_text(encoding="ascii", errors="replace")
    return written + _unwritten.get(file, "")


def record_outage(normalizer: SemanticNormalizer) -> None:
    file, token = _file(normalizer), uuid.uuid4().hex
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        write_file(file, token)
    except (OSError, StorageError):
        _unwritten[file] = token


def _file(normalizer: SemanticNormalizer) -> Path:
    return normalizer.settings.home / "outages" / digest(normalizer.pack.id)
