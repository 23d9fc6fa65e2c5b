"""The files of a folder or a ZIP archive, read in memory and within the limits."""

import io
import os
import re
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import IO

from canonfact._util import printable
from canonfact.errors import InputError
from canonfact.io.decoding import FENCE, decode

MAX_BYTES = 64 * 1024 * 1024
MOST_FILES = 10_000
TOO_LARGE = f"it unpacks to more than the limit of {MAX_BYTES >> 20} MB"
_NOT_DATA = frozenset({"__MACOSX", "__pycache__", "node_modules", "site-packages"})
_SUFFIXES = (".json", ".yml", ".yaml", ".md", ".txt")
_UNPACKED = (*_SUFFIXES, ".xml", ".rels", ".bin")
_NAMED_BY_USER = re.compile(r"(^|/)(intents|entities)/\.(?!_)[^/]*\.json$")  # An intent may be named ".net help".


@dataclass
class Files:
    source: Path
    openers: dict[str, Callable[[], IO[bytes]]]
    """By each file's path within the source, with slashes."""
    encoding: str | None = None
    single: bool = False
    left: int = MAX_BYTES
    others: dict[str, Callable[[], IO[bytes]]] = field(default_factory=dict)
    """Files of other kinds, which are read only where a data file names them."""

    def place(self, name: str) -> str:
        return printable(str(self.source if self.single else f"{self.source}/{name}"))

    def read(self, name: str) -> bytes:
        with reading(self.place(name)), (self.openers.get(name) or self.others[name])() as stream:
            raw = stream.read(self.left + 1)
        self.left -= len(raw)
        if self.left < 0:
            raise InputError(
                printable(f"can't read {self.source}: it holds more than the limit of {MAX_BYTES >> 20} MB")
            )
        return raw

    def text(self, name: str, raw: bytes | None = None) -> str:
        with reading(self.place(name)):
            text = decode(self.read(name) if raw is None else raw, self.place(name), self.encoding)
        lines = io.StringIO(text.removeprefix("\ufeff").replace("\x1a", ""), newline=None)
        return "".join("\n" if FENCE.fullmatch(line) else line for line in lines)


@contextmanager
def reading(name: str) -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except (OSError, ValueError, EOFError, RuntimeError, zipfile.BadZipFile, zlib.error) as error:
        reason = "it is nested too deeply" if isinstance(error, RecursionError) else getattr(error, "strerror", None)
        raise InputError(printable(f"can't read {name}: {reason or error}")) from None


@contextmanager
def opened(source: Path, encoding: str | None) -> Iterator[Files]:
    """A folder, an archive, or one file by itself."""
    with reading(str(source)):
        archive = zipfile.ZipFile(source) if source.suffix.lower() == ".zip" and source.is_file() else None
        files = Files(source, {}, encoding, single=archive is None and not source.is_dir())
        for name, opener in _members(archive) if archive else _walked(source):
            (files.openers if files.single or name.lower().endswith(_SUFFIXES) else files.others)[name] = opener
            if len(files.openers) > MOST_FILES:
                raise ValueError(f"it holds more than the limit of {MOST_FILES:,} files")
    try:
        yield files
    finally:
        if archive:
            archive.close()


def check_unpacked_size(archive: zipfile.ZipFile) -> None:
    # Other methods than these two unpack a whole block at once, whatever size is asked for.
    if any(each.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for each in archive.infolist()):
        raise ValueError("it is compressed by an unusual method; unpack it, and give the folder")
    if (
        sum(
            each.file_size
            for each in archive.infolist()
            if each.filename.lower().endswith(_UNPACKED) and _is_own(each.filename)
        )
        > MAX_BYTES
    ):
        raise ValueError(TOO_LARGE)


def _is_own(path: str) -> bool:
    """Whether a file is the project's own: it is not hidden, and no tool's."""
    return not any(map(_is_passed_over, _NAMED_BY_USER.sub("", path.replace("\\", "/")).split("/")))


def _is_passed_over(name: str) -> bool:
    return (name.startswith(".") and name != ".") or name in _NOT_DATA


def _members(archive: zipfile.ZipFile) -> Iterator[tuple[str, Callable[[], IO[bytes]]]]:
    check_unpacked_size(archive)
    for member in sorted(archive.infolist(), key=lambda each: each.filename):
        if not member.is_dir() and _is_own(member.filename):
            if member.flag_bits & 1:
                raise ValueError("it is protected by a password; unpack it, and give the folder")
            yield member.filename.replace("\\", "/"), partial(archive.open, member)


def _open(file: Path) -> IO[bytes]:
    return file.open("rb")


def _walked(source: Path) -> Iterator[tuple[str, Callable[[], IO[bytes]]]]:
    if not source.is_dir():
        yield source.name, partial(_open, source)
    for folder, below, names in os.walk(source):
        below[:] = sorted(name for name in below if not _is_passed_over(name))
        for file in (Path(folder, name) for name in sorted(names)):
            if _is_own(path := file.relative_to(source).as_posix()) and os.path.isfile(file):  # noqa: PTH113 (is_file raises)
                yield path, partial(_open, file)
