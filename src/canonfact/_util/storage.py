"""Where files live, and how a folder is published so that nobody sees it half built."""

import hashlib
import json
import os
import shutil
import tempfile
import uuid
import weakref
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import platformdirs
from filelock import FileLock

from canonfact._util.escaping import printable
from canonfact.errors import StorageError

_SEAL = "checksums.json"
_SCRATCH = "canonfact-copy-"


def default_home() -> Path:
    """The folder for indexes and corrections."""
    return Path(os.environ.get("CANONFACT_HOME") or platformdirs.user_data_dir("canonfact")).expanduser()


def cache_folder() -> Path:
    """The folder for converted models, shared by all homes."""
    return Path(os.environ.get("CANONFACT_CACHE") or platformdirs.user_cache_dir("canonfact")).expanduser()


def shipped(name: str) -> Path:
    """A folder that ships with the package: inside it in a wheel, beside `src` in a checkout."""
    package = Path(__file__).parents[1]
    return package / name if (package / name).is_dir() else package.parents[1] / name


def digest(*parts: str) -> str:
    joined = "".join(f"{len(part)}:{part}" for part in parts)
    return hashlib.sha256(joined.encode("utf-8", "surrogatepass")).hexdigest()[:24]


def seal(folder: Path) -> None:
    """Record a checksum of every file, so that `intact` can tell a damaged folder."""
    files = [file for file in sorted(folder.rglob("*")) if file.is_file()]
    sums = {file.relative_to(folder).as_posix(): _checksum(file) for file in files}
    (folder / _SEAL).write_text(json.dumps(sums), encoding="utf-8")


def intact(folder: Path) -> bool:
    try:
        sums = json.loads((folder / _SEAL).read_text(encoding="utf-8"))
        return bool(sums) and all(_checksum(folder / name) == crc for name, crc in sums.items())
    except (OSError, ValueError, AttributeError):
        return False


def _checksum(file: Path) -> int:
    crc = 0
    with file.open("rb") as stream:
        while block := stream.read(1 << 20):
            crc = zlib.crc32(block, crc)
    return crc


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Report a full disk or a read-only folder as our own error."""
    try:
        yield
    except OSError as error:
        raise StorageError(printable(f"can't write {path}: {error.strerror or error}")) from error


def write_file(file: Path, text: str) -> None:
    """Replace a file whole, so that a failure leaves what it held. A link to it and its permissions stay."""
    with replacing(file) as draft:
        draft.write_text(text, encoding="utf-8")


@contextmanager
def replacing(file: Path) -> Iterator[Path]:
    """Yield an empty file that is flushed to the disk and takes the place of `file` once the block succeeds."""
    with writing(file):
        if file.exists() and not file.is_file():  # A pipe or a device.
            yield file
            return
        target = Path(os.path.realpath(file))
        draft = target.with_name(f".canonfact-{uuid.uuid4().hex}.tmp")
        try:
            draft.touch(0o600 if target.exists() else 0o666)
            yield draft
            with draft.open("r+b") as written:
                os.fsync(written.fileno())
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Be the one process that builds `folder`. The system frees the lock if its holder is killed."""
    with writing(folder):
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(folder.with_name(f"{folder.name}.lock")):
            yield


@contextmanager
def staged(folder: Path) -> Iterator[Path]:
    """Yield an empty folder that becomes `folder` once the block succeeds. Hold `locked(folder)` around it."""
    prefix = f"{folder.name}.building-"
    with writing(folder):
        for abandoned in folder.parent.glob(f"{prefix}*"):
            shutil.rmtree(abandoned, ignore_errors=True)
        staging = Path(tempfile.mkdtemp(prefix=prefix, dir=folder.parent))
        try:
            staging.chmod(0o755)
            yield staging
            shutil.rmtree(folder, ignore_errors=True)
            folder.unlink(missing_ok=True)
            staging.rename(folder)
        finally:
            shutil.rmtree(staging, ignore_errors=True)


def copy_files(source: Path, target: Path) -> None:
    """Contents only, so that the copy of a read-only folder can be written to."""
    for file in filter(Path.is_file, source.rglob("*")):
        copy = target / file.relative_to(source)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, copy)


def scratch_copy(folder: Path, owner: object) -> Path:
    """A temporary copy that lasts as long as `owner`. Those that killed processes left behind are cleared away."""

    def remove(copy: Path, lock: Any, pid: int) -> None:
        if os.getpid() == pid:
            shutil.rmtree(copy, ignore_errors=True)
            lock.release()
            copy.with_suffix(".lock").unlink(missing_ok=True)

    def take(copy: Path) -> tuple[Path, Any, int]:
        lock = FileLock(copy.with_suffix(".lock"), thread_local=False)
        lock.acquire(blocking=False)
        return copy, lock, os.getpid()

    temporary = Path(tempfile.gettempdir())
    for other in filter(Path.is_dir, temporary.glob(f"{_SCRATCH}*")):
        with suppress(OSError):  # Its process is alive, or it is another user's.
            remove(*take(other))
    copy = temporary / f"{_SCRATCH}{uuid.uuid4().hex}"
    release = weakref.finalize(owner, remove, *take(copy))
    try:
        copy.mkdir(mode=0o700)
        copy_files(folder, copy)
    except OSError:
        release()
        raise
    return copy
