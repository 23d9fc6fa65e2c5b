"""A base model's tokenizer and word embeddings, which every model that is trained on it shares.

`python -m canonfact.encoder.word_table MODEL FOLDER` writes them, so that the caller never imports torch.
"""

import hashlib
import subprocess
import sys
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from canonfact._util import SILENT, Progress, Recent, cause, printable
from canonfact._util.storage import cache_folder, intact, locked, seal, staged
from canonfact.encoder.base import Vectors
from canonfact.encoder.loading import model_fingerprint, require_converter
from canonfact.encoder.tokenizer import Tokenizer, save_tokenizer
from canonfact.encoder.torch_model import load_model
from canonfact.errors import EncoderError

_ROWS, _SCALES = "words.npy", "scales.npy"
_BLOCK = 20_000


class WordTable:
    """Rows of int8, each with a scale. They are mapped, so a process holds only the words that it meets."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.tokenizer = Tokenizer(folder)
        self._rows: NDArray[np.int8] = np.load(folder / _ROWS, mmap_mode="r")
        self._scales: Vectors = np.load(folder / _SCALES)
        self.checksum = hashlib.sha256(self._scales.tobytes()).hexdigest()

    def __getitem__(self, ids: NDArray[np.int64]) -> Vectors:
        return np.asarray(self._rows[ids] * self._scales[ids][..., None], dtype=np.float32)


_loaded: Recent[WordTable] = Recent(3)


def load_word_table(name: str, progress: Progress = SILENT, model: Any = None) -> WordTable:
    """Shared by the whole process. From the cache, where it is first written from `model`, if that is loaded."""
    folder = cache_folder() / "models" / f"words-{model_fingerprint(name)}"
    if not intact(folder):
        require_converter(name)
        with locked(folder):
            if not intact(folder):
                with staged(folder) as staging:
                    _write_apart(name, staging, progress) if model is None else _write(model, staging)
                    seal(staging)
    table = _loaded.get(folder) or WordTable(folder)
    _loaded.put(folder, table)
    return table


def _write_apart(name: str, folder: Path, progress: Progress) -> None:
    progress.say(f"preparing the word embeddings of {name}, once")
    command = [sys.executable, "-P", "-m", "canonfact.encoder.word_table", name, str(folder)]
    child = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, errors="replace", check=False)
    if child.returncode:
        raise EncoderError(printable(child.stdout.strip().rpartition("\n")[2] or "the conversion ended early"))


def _write(model: Any, folder: Path) -> None:
    table = model[0].auto_model.get_input_embeddings().weight.detach().cpu().numpy()
    scales = np.maximum(np.maximum(table.max(axis=1), -table.min(axis=1)), 1e-12).astype(np.float32) / 127
    blocks = (slice(start, start + _BLOCK) for start in range(0, len(table), _BLOCK))
    np.save(folder / _ROWS, np.vstack([np.rint(table[at] / scales[at, None]).astype(np.int8) for at in blocks]))
    np.save(folder / _SCALES, scales)
    save_tokenizer(model.tokenizer.backend_tokenizer.to_str(), folder)


if __name__ == "__main__":
    try:
        _write(load_model(sys.argv[1], "cpu"), Path(sys.argv[2]))
    except Exception as error:
        print(cause(error))
        sys.exit(1)
