"""`train`: check what was asked, be the only one to train the pack, and keep the result."""

import math
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from numbers import Real
from pathlib import Path
from random import Random

from filelock import FileLock, Timeout

from canonfact._util import Progress, printable, quoted
from canonfact._util.install import require
from canonfact._util.storage import cache_folder, digest, writing
from canonfact.corrections.memory import has_left
from canonfact.encoder import DEFAULT_MODEL
from canonfact.errors import SettingsError, StorageError
from canonfact.normalizer import SemanticNormalizer
from canonfact.pack import Pack
from canonfact.pack.trained import model_file
from canonfact.reading import Reader
from canonfact.settings import PathLike
from canonfact.text import Parser
from canonfact.training.data import chosen_examples
from canonfact.training.report import TrainingReport


def train(
    pack: PathLike | Pack,
    *,
    model: PathLike | None = None,
    minutes: float | None = None,
    device: str | None = None,
    seed: int = 0,
    home: PathLike | None = None,
    progress: bool = True,
    chroma_url: str | None = None,
    force: bool = False,
) -> TrainingReport:
    """Tune the encoder on a pack's examples and corrections. Normalizers that are made from then on use the result.

    Args:
        pack: A pack, its folder, or the name of a built-in one.
        model: The base model. By default the lexicon's `model`, else multilingual MiniLM.
        minutes: The most that it may take. By default 5, or 10 above 200 examples.
        device: A torch device to train on, such as "cuda".
        seed: On one machine's CPU, the same seed gives the same model.
        home: Where the corrections are, and where a built-in pack's model goes.
        progress: Whether to show progress on stderr.
        chroma_url: The Chroma server that holds the corrections, if one does.
        force: Put the model in force even if it took only a few steps, or is clearly worse.

    Returns:
        The held-out scores before and after, and whether the model is in force.
    """
    if minutes is not None and (
        isinstance(minutes, bool) or not isinstance(minutes, Real) or not 0 < minutes < math.inf
    ):
        raise SettingsError(f"minutes must be a number above 0, got {quoted(minutes)}")
    if not isinstance(seed, int):
        raise SettingsError(f"seed must be a whole number, got {quoted(seed)}")
    require("torch", "training")
    normalizer = SemanticNormalizer(pack, model=model, home=home, chroma_url=chroma_url)
    loaded, settings = normalizer.pack, normalizer.settings
    reader = Reader(Parser(loaded))
    corrections = [each for each in normalizer.corrections if not has_left(each, loaded)]
    taught = [exemplar for each in corrections for exemplar in reader.exemplars_of(each.text, each.facts)]
    random = Random(seed)
    examples = chosen_examples(loaded, taught, random)
    file = model_file(loaded, settings.home)
    with _alone(file), _scratch() as scratch:
        from canonfact.training.run import Run

        name = settings.model or loaded.model or DEFAULT_MODEL
        name = str(folder.resolve()) if os.path.isdir(folder := Path(name).expanduser()) else name  # noqa: PTH112
        run = Run(reader, name, device, minutes, random, Progress(shown=progress), scratch, force)
        return run.carry_out(examples, len(corrections), settings.home)


def remove_training(pack: PathLike | Pack, *, home: PathLike | None = None) -> bool:
    """Go back to the base model.

    Args:
        pack: A pack, its folder, or the name of a built-in one.
        home: Where a built-in pack's model is.

    Returns:
        False if the pack had no trained model.
    """
    normalizer = SemanticNormalizer(pack, home=home)
    file = model_file(normalizer.pack, normalizer.settings.home)
    with writing(file):
        existed = file.exists()
        file.unlink(missing_ok=True)
    return existed


@contextmanager
def _alone(file: Path) -> Iterator[None]:
    """It also fails now, and not after minutes of work, where the model couldn't be written."""
    lock = FileLock(cache_folder() / "training" / f"{digest(str(file.resolve()))}.lock")
    with writing(file):
        file.parent.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=file.parent).close()
    with writing(Path(lock.lock_file)):
        try:
            lock.acquire(blocking=False)
        except Timeout:
            raise StorageError(printable(f"{file.parent} is being trained already; let that finish first")) from None
    try:
        yield
    finally:
        lock.release()


@contextmanager
def _scratch() -> Iterator[Path]:
    with writing(Path(tempfile.gettempdir())):
        folder = tempfile.TemporaryDirectory(prefix="canonfact-training-", ignore_cleanup_errors=True)
    with folder:
        yield Path(folder.name)
