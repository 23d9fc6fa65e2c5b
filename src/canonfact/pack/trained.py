"""A pack's trained model as it is stored: one ZIP file, replaced whole. docs/training.md gives the format."""

import hashlib
import json
import os
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple

from pydantic import BaseModel, ValidationError

from canonfact._util import cause, printable
from canonfact._util.storage import digest, writing
from canonfact.core import Label
from canonfact.errors import StorageError
from canonfact.pack.pack import Exemplar, Pack

FILE, FORMAT = "trained.zip", 2
UNUSED_FILE = "trained-not-in-force.zip"
_MANIFEST, _GRAPH = "manifest.json", "encoder.onnx"


class Manifest(BaseModel):
    format: int = FORMAT
    model: str
    """The base model, whose tokenizer and word embeddings it shares."""
    word_table: str
    """A checksum of those."""
    reads: Literal["observations", "requests"]
    labels: list[Label]
    examples: list[str]
    """The `example_key` of each exemplar that the pack had."""
    kernel: tuple[float, float] = (3.0, 0.25)
    """The kernel head's sharpness, and the share that it gives to wording."""
    weights: dict[str, float] = {}
    """The combiner's, by signal. Format 1 has none, and takes the shipped ones."""
    keyword_curves: dict[str, tuple[float, float]] = {}
    """A slope and an offset for the log-odds of keywords and hints, as they were fitted before the training."""
    checksums: dict[str, str] = {}
    """Of each other member. Format 1 has one more, the heads that its release read with."""


class StoredModel(NamedTuple):
    manifest: Manifest
    graph: bytes

    @property
    def fingerprint(self) -> str:
        return digest(self.manifest.word_table, *self.manifest.checksums.values())

    @classmethod
    def of(cls, manifest: Manifest, graph: bytes) -> "StoredModel":
        return cls(manifest.model_copy(update={"checksums": {_GRAPH: hashlib.sha256(graph).hexdigest()}}), graph)


def example_key(text: str, labels: Iterable[Label]) -> str:
    return digest(text, *sorted(map(str, labels)))[:12]


def model_file(pack: Pack, home: Path) -> Path:
    """In the pack's folder. A built-in pack's is in the home."""
    return (pack.folder or home / "trained" / pack.id) / FILE


def read_model(file: Path, pack: Pack) -> StoredModel:
    try:
        with zipfile.ZipFile(file) as archive:
            if any(member.compress_type != zipfile.ZIP_STORED for member in archive.infolist()):
                raise ValueError("it is compressed, and a trained model never is")
            written, graph = map(archive.read, (_MANIFEST, _GRAPH))
        if (found := json.loads(written)["format"]) > FORMAT:
            raise _unusable(file, f"it has format {found}, newer than this canonfact reads; upgrade canonfact")
        manifest = Manifest.model_validate_json(written)
        if manifest.checksums[_GRAPH] != hashlib.sha256(graph).hexdigest():
            raise ValueError("a checksum doesn't match")
    except OSError as error:
        raise _unusable(file, error.strerror or cause(error)) from error
    except (zipfile.BadZipFile, ValueError, KeyError, TypeError, EOFError, RuntimeError) as error:
        reason = "its manifest is invalid" if isinstance(error, ValidationError) else cause(error)
        raise _unusable(file, f"it is damaged ({reason}); train again") from error
    if manifest.reads != pack.lexicon.reads:
        raise _unusable(file, f"it was trained to read {manifest.reads}; train again")
    return StoredModel(manifest, graph)


def _unusable(file: Path, reason: str) -> StorageError:
    return StorageError(printable(f"can't use the trained model {file}: {reason}"))


def write_model(file: Path, model: StoredModel) -> None:
    """Whatever fails, the file holds the earlier model or this one."""
    draft = file.with_name(f".{FILE}.{os.getpid()}.tmp")
    members = {_MANIFEST: model.manifest.model_dump_json().encode(), _GRAPH: model.graph}
    with writing(file):
        file.parent.mkdir(parents=True, exist_ok=True)
        for abandoned in file.parent.glob(f".{FILE}.*.tmp"):
            abandoned.unlink(missing_ok=True)
        try:
            with draft.open("wb") as stream:
                with zipfile.ZipFile(stream, "w") as archive:
                    for name, data in members.items():
                        member = zipfile.ZipInfo(name)  # With no date, so that the same model is the same bytes.
                        member.external_attr = 0o644 << 16
                        archive.writestr(member, data)
                stream.flush()
                os.fsync(stream.fileno())
            draft.replace(file)
        finally:
            with suppress(OSError):
                draft.unlink()


def untaught(pack: Pack, manifest: Manifest) -> list[Exemplar]:
    """The examples that were added or relabelled since the training."""
    known = set(manifest.examples)
    return [each for each in pack.exemplars if example_key(each.text, each.labels) not in known]


def model_warnings(pack: Pack, home: Path) -> Iterator[str]:
    if not (file := model_file(pack, home)).exists():
        return
    try:
        manifest = read_model(file, pack).manifest
    except StorageError as error:
        yield str(error)
        return
    added = len(untaught(pack, manifest))
    changes = {
        "new example(s)": added,
        "removed example(s)": len(manifest.examples) - (len(pack.exemplars) - added),
        "removed value(s)": sum(label not in pack.labels for label in manifest.labels),
    }
    if changed := ", ".join(f"{count} {what}" for what, count in changes.items() if count > 0):
        yield f"the pack has changed since it was trained ({changed}); training again would help"
    if pack.model and Path(pack.model).name != Path(manifest.model).name:
        yield f"the pack was trained on {manifest.model}, which it uses in place of {pack.model}; train again to change"
