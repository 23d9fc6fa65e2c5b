"""The accept threshold that is saved in a pack's folder."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from pydantic import Field

from canonfact._util.storage import digest, write_file
from canonfact.errors import PackError, StorageError
from canonfact.pack.fields import Entry, Version
from canonfact.pack.files import read_data, validate
from canonfact.pack.pack import Pack
from canonfact.pack.trained import FILE as MODEL_FILE
from canonfact.pack.trained import read_model

FILE, FORMAT = "threshold.json", 1


class SavedThreshold(Entry):
    format: Version
    threshold: float = Field(ge=0, le=1)
    precision: float | None = None
    measured_on: str | None = None
    """A checksum of the pack and its trained model."""


def read_threshold(folder: Path | None) -> SavedThreshold | None:
    if folder is None or not (file := folder / FILE).exists():
        return None
    return validate(SavedThreshold, read_data(file), file)


def own_folder(pack: Pack, purpose: str) -> Path:
    if pack.folder is None:
        raise PackError(f"the built-in pack {pack.id} has no folder to keep {purpose} in; give a pack of your own")
    return pack.folder


def write_threshold(pack: Pack, threshold: float, precision: float) -> Path:
    file = own_folder(pack, "a threshold") / FILE
    saved = SavedThreshold(format=FORMAT, threshold=threshold, precision=precision, measured_on=_checksum(pack))
    write_file(file, saved.model_dump_json(indent=2) + "\n")
    return file


def threshold_warnings(pack: Pack) -> Iterator[str]:
    saved = read_threshold(pack.folder)
    if saved and saved.measured_on not in (None, _checksum(pack)):
        advice = f"canonfact eval --precision {saved.precision} --save"
        yield f"the pack has changed since its threshold was saved; measure it again with `{advice}`"


def _checksum(pack: Pack) -> str:
    with suppress(StorageError):  # It has no trained model that it can use.
        if pack.folder:
            return digest(pack.fingerprint, read_model(pack.folder / MODEL_FILE, pack).fingerprint)
    return pack.fingerprint
