"""Find a model's converted form, converting it the first time."""

import json
import logging
import re
import shutil
import subprocess
import sys
import time
from pathlib import Path
from typing import Any

from canonfact._util import SILENT, Lock, Progress, Recent, printable, quoted
from canonfact._util.install import require
from canonfact._util.storage import cache_folder, digest, intact, locked, seal, staged
from canonfact.encoder.base import Encoder
from canonfact.encoder.onnx_model import CANT_WRITE, WONT_CONVERT, OnnxEncoder
from canonfact.encoder.torch_model import TorchEncoder
from canonfact.errors import EncoderError, StorageError

DEFAULT_MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"

_CONVERSION = "int8-5"  # Change it when a conversion would give other vectors.
_REFUSAL = "unconverted.json"
_REFUSAL_SECONDS = 24 * 3600
_log = logging.getLogger("canonfact")
_loaded: Recent[Encoder] = Recent(3)
_loading = Lock()


def model_fingerprint(model: str) -> str:
    folder = Path(model).expanduser()
    if not folder.is_dir():
        return digest(_CONVERSION, model.removeprefix("sentence-transformers/"))
    files = [file for file in sorted(folder.rglob("*")) if file.is_file()]
    stamps = (f"{file.relative_to(folder)} {file.stat().st_size} {file.stat().st_mtime_ns}" for file in files)
    return digest(_CONVERSION, str(folder.resolve()), *stamps)


def load_encoder(model: str = DEFAULT_MODEL, *, device: str | None = None, progress: Progress = SILENT) -> Encoder:
    """The encoder for a sentence-transformers model's name or folder, shared by the whole process."""
    fingerprint = model_fingerprint(model)
    if Path(model).expanduser().is_dir():
        model = str(Path(model).expanduser().resolve())
    name = re.sub(r"[^\w.-]", "_", Path(model).name)[:60]
    folder = cache_folder() / "models" / f"{name}-{fingerprint}"
    with _loading:
        encoder = _loaded.get((folder, device))
        if encoder is None:
            if device is None and _converted(model, folder, progress):
                encoder = OnnxEncoder(folder, fingerprint)
            else:
                require("sentence_transformers", f"running {quoted(model, 200)} on a torch device")
                encoder = TorchEncoder(model, fingerprint, device or "cpu")
            _loaded.put((folder, device), encoder)
    return encoder


def require_converter(model: str) -> None:
    otherwise = "bake the pack where that is installed (canonfact index --out DIR) and set CANONFACT_BAKED=DIR"
    require("sentence_transformers", f"the model {quoted(model, 200)} is not baked, and preparing it", otherwise)


def _converted(model: str, folder: Path, progress: Progress) -> bool:
    try:
        if not _settled(folder):
            require_converter(model)
            with locked(folder):
                if not _settled(folder):
                    with staged(folder) as staging:
                        _convert(model, staging, progress, _refusal(folder).get("reason"))
                        seal(staging)
    except StorageError:
        if not _refusal(folder):
            raise
    return not _refusal(folder)


def _refusal(folder: Path) -> dict[str, Any]:
    try:
        return dict(json.loads((folder / _REFUSAL).read_text(encoding="utf-8")))
    except (OSError, ValueError, TypeError):
        return {}


def _settled(folder: Path) -> bool:
    refusal = _refusal(folder)
    return intact(folder) and (not refusal or time.time() < refusal.get("until", 0))


def _convert(model: str, folder: Path, progress: Progress, failed_before: str | None) -> None:
    progress.say(f"preparing the model {model}, once")
    command = [sys.executable, "-P", "-m", "canonfact.encoder.convert", model, str(folder)]
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    last = "the conversion ended early"
    with subprocess.Popen(command, **pipes, errors="replace") as child:  # type: ignore[call-overload]
        for line in child.stdout:
            if line.startswith("step "):
                progress.say(line.strip())
            else:
                last = line.strip()
    if child.returncode == WONT_CONVERT:
        _log.warning(
            "%s won't convert (%s): it runs through sentence-transformers", quoted(model, 200), printable(last)
        )
        shutil.rmtree(folder)
        folder.mkdir()
        # A failure may pass, so only the same one twice running spares later starts the attempt, and not for ever.
        until = time.time() + _REFUSAL_SECONDS if last == failed_before else 0
        (folder / _REFUSAL).write_text(json.dumps({"model": model, "reason": last, "until": until}), encoding="utf-8")
    elif child.returncode == CANT_WRITE:
        raise StorageError(printable(f"can't write the converted model in {folder.parent}: {last}"))
    elif child.returncode:
        raise EncoderError(printable(last))
