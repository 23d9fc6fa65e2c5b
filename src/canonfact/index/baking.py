"""A baked folder: an encoder and an index side by side, for a container image that starts with no network."""

import json
import shutil
from pathlib import Path

from canonfact._util import cause, printable
from canonfact._util.storage import copy_files, digest, intact, writing
from canonfact.encoder import Encoder
from canonfact.encoder.onnx_model import OnnxEncoder
from canonfact.encoder.tuned import TunedEncoder
from canonfact.encoder.word_table import WordTable
from canonfact.errors import EncoderError, SettingsError
from canonfact.index import Index
from canonfact.pack import Pack
from canonfact.pack.trained import model_file

_MANIFEST = "baked.json"
_FORMAT = 2  # From 2, a folder of trained packs may have no base model.


def is_baked(folder: Path) -> bool:
    return (folder / _MANIFEST).is_file()


def bake(out: Path, encoder: Encoder, index: Index, pack: Pack, trained: Path) -> int:
    """Returns the folder's size in bytes. Several packs can be baked into one folder, the untrained on one model."""
    if not isinstance(encoder, OnnxEncoder | TunedEncoder) or index.folder is None:
        raise SettingsError("only a model that converts to ONNX, with an index on disk, can be baked")
    if out.exists() and not is_baked(out) and (not out.is_dir() or any(out.iterdir())):
        raise SettingsError(printable(f"{out} is in use: give a new or empty folder"))
    copies = {index.folder: out / "indexes" / index.folder.name}
    with writing(out):
        out.mkdir(parents=True, exist_ok=True)
        if isinstance(encoder, OnnxEncoder):
            copies[encoder.folder] = out / "encoder"
            manifest = {"format": 1, "model": encoder.model, "fingerprint": encoder.fingerprint}
            (out / _MANIFEST).write_text(json.dumps(manifest), encoding="utf-8")
        else:
            copies[encoder.words.folder] = _words_in(out, encoder.words.checksum)
            copies[trained.parent] = model_file(pack, out).parent  # A pack in a folder keeps its model there.
            if not is_baked(out):
                (out / _MANIFEST).write_text(json.dumps({"format": _FORMAT}), encoding="utf-8")
        for source, target in copies.items():
            if source.resolve() != target.resolve():
                shutil.rmtree(target, ignore_errors=True)
                copy_files(source, target)
    return sum(file.stat().st_size for file in out.rglob("*") if file.is_file())


def _words_in(folder: Path, checksum: str) -> Path:
    return folder / "words" / digest(checksum)


def baked_words(folder: Path, checksum: str) -> WordTable | None:
    return WordTable(_words_in(folder, checksum)) if intact(_words_in(folder, checksum)) else None


def baked_encoder(folder: Path, model: str | None) -> OnnxEncoder | None:
    """None if no base model was baked, or another than the one that is asked for."""
    try:
        manifest = json.loads((folder / _MANIFEST).read_text(encoding="utf-8"))
        if manifest == {"format": _FORMAT} or (model is not None and Path(model).name != Path(manifest["model"]).name):
            return None
        if manifest["format"] > _FORMAT or not intact(folder / "encoder"):
            raise ValueError("it is damaged, or of a newer format; bake it again")
        return OnnxEncoder(folder / "encoder", manifest["fingerprint"])
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise EncoderError(f"can't use the baked folder {printable(str(folder))}: {cause(error)}") from error
