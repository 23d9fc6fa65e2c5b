"""A baked folder: an encoder and an index side by side, for a container image that starts with no network."""

import json
import shutil
from pathlib import Path

from canonfact._util import cause, printable
from canonfact._util.storage import copy_files, intact, writing
from canonfact.encoder import Encoder
from canonfact.encoder.onnx_model import OnnxEncoder
from canonfact.errors import EncoderError, SettingsError
from canonfact.index import Index

_MANIFEST = "baked.json"
_FORMAT = 1


def is_baked(folder: Path) -> bool:
    return (folder / _MANIFEST).is_file()


def bake(out: Path, encoder: Encoder, index: Index) -> int:
    """Returns the folder's size in bytes. Several packs can be baked into one folder, on one model."""
    if not isinstance(encoder, OnnxEncoder) or index.folder is None:
        raise SettingsError("only a model that converts to ONNX, with an index on disk, can be baked")
    if out.exists() and not is_baked(out) and (not out.is_dir() or any(out.iterdir())):
        raise SettingsError(printable(f"{out} is in use: give a new or empty folder"))
    manifest = {"format": _FORMAT, "model": encoder.model, "fingerprint": encoder.fingerprint}
    with writing(out):
        out.mkdir(parents=True, exist_ok=True)
        (out / _MANIFEST).write_text(json.dumps(manifest), encoding="utf-8")
        for source, target in ((encoder.folder, out / "encoder"), (index.folder, out / "indexes" / index.folder.name)):
            if source.resolve() != target.resolve():
                shutil.rmtree(target, ignore_errors=True)
                copy_files(source, target)
    return sum(file.stat().st_size for file in out.rglob("*") if file.is_file())


def baked_encoder(folder: Path, model: str | None) -> OnnxEncoder | None:
    """None if another model is asked for than the one that was baked."""
    try:
        manifest = json.loads((folder / _MANIFEST).read_text(encoding="utf-8"))
        if model is not None and Path(model).name != Path(manifest["model"]).name:
            return None
        if manifest["format"] > _FORMAT or not intact(folder / "encoder"):
            raise ValueError("it is damaged, or of a newer format; bake it again")
        return OnnxEncoder(folder / "encoder", manifest["fingerprint"])
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise EncoderError(f"can't use the baked folder {printable(str(folder))}: {cause(error)}") from error
