"""Find a pack's files, merge them, and check the whole."""

import os
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from canonfact._util import quoted
from canonfact._util.storage import shipped
from canonfact.errors import PackError
from canonfact.pack.checks import compatibility_errors, lexicon_errors
from canonfact.pack.compatibility import Compatibility
from canonfact.pack.fields import FORMAT, WITH_SLOTS
from canonfact.pack.files import MAX_BYTES, SUFFIXES, Place, fail, problem, read_data, validate
from canonfact.pack.language import Language, read_language, shipped_codes, shipped_language
from canonfact.pack.lexicon import Lexicon
from canonfact.pack.pack import Pack
from canonfact.pack.reviewed import with_reviews
from canonfact.pack.slots import move_marks
from canonfact.pack.threshold import read_threshold

MAX_FILES = 1000


@dataclass
class PackFiles:
    name: str
    folder: Path | None
    lexicon: list[Path]
    compatibility: list[Path]
    origins: dict[Place, Path] = field(default_factory=dict)
    unwritten: dict[Path, Any] = field(default_factory=dict)
    """What lexicon files are about to hold."""

    def describe(self, place: Place, message: str) -> str:
        """A problem of the merged lexicon, told of the file that its entry came from."""
        known = (self.origins.get(place[:length]) for length in range(len(place), 0, -1))
        return problem(next(filter(None, known), self.lexicon[0]), place, message)


def built_in_packs() -> list[str]:
    return sorted(folder.name for folder in (shipped("data") / "lexicon").iterdir() if folder.is_dir())


def find_pack(source: str | os.PathLike[str]) -> PackFiles:
    if not isinstance(source, str | os.PathLike):
        raise PackError(f"a pack is a built-in name or a folder, got {type(source).__name__}")
    if isinstance(source, str) and source in built_in_packs():
        data = shipped("data")
        return PackFiles(source, None, _files(data / "lexicon", source), _files(data / "compatibility", source))
    folder = Path(source).expanduser()
    if not str(source) or not os.path.isdir(folder):  # noqa: PTH112 (Path.is_dir raises on an over-long name)
        hint = "; give the folder that holds it" if os.path.isfile(folder) else ""  # noqa: PTH113
        known = ", ".join(built_in_packs())
        raise PackError(f"no pack {quoted(source, 200)}: it is neither a built-in pack ({known}) nor a folder{hint}")
    files = files_in(folder)
    if not files.lexicon:
        raise PackError(problem(folder, (), "no lexicon.json, lexicon.yaml or lexicon folder here"))
    return files


def files_in(folder: Path) -> PackFiles:
    return PackFiles(folder.resolve().name, folder, _files(folder, "lexicon"), _files(folder, "compatibility"))


def load_pack(source: str | os.PathLike[str]) -> Pack:
    """Read and validate a pack.

    Args:
        source: A pack's folder, or the name of a built-in one.
    """
    return with_saved_work(read_pack(find_pack(source)))


def with_saved_work(pack: Pack) -> Pack:
    """With the reviews and the threshold in its folder."""
    saved = read_threshold(pack.folder)
    return with_reviews(replace(pack, threshold=saved.threshold) if saved else pack)


def read_pack(files: PackFiles) -> Pack:
    every = files.lexicon + files.compatibility
    if len(every) > MAX_FILES or sum(file.stat().st_size for file in every if file.exists()) > MAX_BYTES:
        limits = f"{MAX_FILES} files and {MAX_BYTES >> 20} MB"
        raise PackError(problem(files.folder or files.name, (), f"the pack is larger than the limit of {limits}"))
    merged: dict[str, Any] = {}
    for file in files.lexicon:
        data = files.unwritten.get(file) or read_data(file)
        part = _lexicon(data, file).model_dump(exclude_unset=True, by_alias=True)
        if part["format"] >= WITH_SLOTS:
            move_marks(part)
        merged["format"] = part["format"] = max(part["format"], merged.get("format", FORMAT))
        _merge(merged, part, file, (), files.origins)
    lexicon = validate(Lexicon, merged, files.lexicon[0])
    parts = {file: validate(Compatibility, read_data(file), file) for file in files.compatibility}
    rules: dict[str, list[Any]] = {}
    for key, _, rule in (entry for part in parts.values() for entry in part.entries()):
        rules.setdefault(key, []).append(rule)
    languages = {code: _language(code, files) for code in lexicon.languages}
    folder = files.folder and files.folder.absolute()
    pack = Pack(lexicon.id or files.name, lexicon, Compatibility.model_validate(rules), languages, folder)
    fail(files.describe(*found) for found in lexicon_errors(pack))
    fail(problem(file, *found) for file, part in parts.items() for found in compatibility_errors(pack, part))
    return pack


def _files(folder: Path, stem: str) -> list[Path]:
    found = [folder / f"{stem}{suffix}" for suffix in SUFFIXES] + sorted((folder / stem).glob("[!.]*"))
    return [file for file in found if file.suffix.lower() in SUFFIXES and file.is_file()]


def _lexicon(data: Any, file: Path) -> Lexicon:
    if not isinstance(data, dict):
        raise PackError(problem(file, (), 'expected a mapping, such as {"DIMENSION": {"VALUE": ["phrase"]}}'))
    if not isinstance(data.get("format", {}), dict):
        return validate(Lexicon, data, file)
    dimensions = data.get("dimensions")
    if isinstance(dimensions, dict) and any(isinstance(entry, dict) for entry in dimensions.values()):
        raise PackError(problem(file, (), f"the full form needs its version: add format: {FORMAT}"))
    full = {"format": FORMAT, "dimensions": {name: {"values": values} for name, values in data.items()}}
    return validate(Lexicon, full, file, hide=(0, 2, 4))


def _merge(merged: dict[str, Any], part: dict[str, Any], file: Path, place: Place, origins: dict[Place, Path]) -> None:
    for key, entry in part.items():
        here = (*place, key)
        first = origins.setdefault(here, file)
        if isinstance(entry, dict):
            _merge(merged.setdefault(key, {}), entry, file, here, origins)
        elif isinstance(entry, list):
            earlier = merged.get(key, [])
            merged[key] = earlier + entry if isinstance(earlier, list) else earlier or entry
        elif merged.setdefault(key, entry) != entry and key != "$schema":
            raise PackError(problem(file, here, f"duplicate key: {first.name} gives it another value"))


def _language(code: str, files: PackFiles) -> Language:
    own = _files(files.folder, "languages") if files.folder else []
    language = next((read_language(file) for file in own if file.stem == code), None) or shipped_language(code)
    if language is None:
        built_in = ", ".join(shipped_codes())
        advice = f"no cues for {quoted(code)}: {built_in} are built in; put others in languages/CODE.yaml"
        raise PackError(files.describe(("languages",), advice))
    return language
