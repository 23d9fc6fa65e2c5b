"""Change a pack's folder. The pack is checked as it would be before any file is written."""

import filecmp
import json
import logging
import re
import shutil
from contextlib import suppress
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Any

from canonfact._util import encodable, printable
from canonfact._util.storage import write_file, writing
from canonfact.core import Label
from canonfact.errors import PackError, StorageError
from canonfact.io.slots import read_inline, write_inline
from canonfact.pack.files import MAX_BYTES, problem, read_data
from canonfact.pack.loading import PackFiles, files_in, read_pack
from canonfact.pack.pack import Pack
from canonfact.pack.trained import FILE, read_model

MAIN, ADDED, DRAFTS = Path("lexicon.json"), Path("lexicon/added.json"), Path("lexicon/drafts.json")
ROSTER = Path("lexicon/roster.json")
_REPLACED = ".replaced"
_KEPT_KEYS = ("id", "description", "reads", "model")
_ID = re.compile(rb'"id"\s*:\s*"([^"\\\n]+)"')
MIN_SHARE_OF_TRAINED_LABELS = 0.25
"""With fewer labels in common, a trained model is set aside: on others than its own, it reads worse than its base."""
_log = logging.getLogger("canonfact")


def write_lexicon(file: Path, lexicon: dict[str, Any]) -> None:
    text = _written(lexicon)
    if len(text.encode()) > MAX_BYTES:
        raise PackError(problem(file, (), f"it would be larger than the limit of {MAX_BYTES >> 20} MB"))
    with writing(file.parent):
        file.parent.mkdir(parents=True, exist_ok=True)
    write_file(file, text)


def _written(lexicon: dict[str, Any]) -> str:
    return encodable(json.dumps(lexicon, ensure_ascii=False, indent=2)) + "\n"


def kept_settings(folder: Path) -> dict[str, Any]:
    """What outlives the examples. Corrections belong to the `id`."""
    earlier = _earlier(folder / MAIN)
    with suppress(OSError, ValueError):
        if not earlier and (found := _ID.search((folder / MAIN).read_bytes())):  # The file is damaged.
            earlier["id"] = found[1].decode()
    with suppress(PackError):
        earlier["reads"] = read_pack(files_in(folder)).lexicon.reads
    return {key: earlier[key] for key in _KEPT_KEYS if isinstance(earlier.get(key), str)}


def replace_lexicon(folder: Path, lexicon: dict[str, Any], roster: dict[str, Any] | None = None) -> None:
    """In place of what `init` wrote before, of which a copy is kept."""
    changes: dict[Path, dict[str, Any] | None] = {folder / MAIN: lexicon, folder / ADDED: None}
    changes |= {folder / ROSTER: roster} if roster else {}
    gone = (_labels(_earlier(folder / MAIN)) | _labels(_earlier(folder / ADDED))) - _labels(lexicon)
    if stale := gone & _labels(drafts := _earlier(folder / DRAFTS)):
        for dimension, value in stale:
            del drafts["dimensions"][dimension]["values"][value]
        drafts["dimensions"] = {name: each for name, each in drafts["dimensions"].items() if each.get("values")}
        changes[folder / DRAFTS] = drafts
    files, pack = _checked(folder, changes)
    for file, content in changes.items():
        with writing(file):
            if file.is_file() and (content is None or file.read_bytes() != _written(content).encode()):
                _keep_copy(file, folder / _REPLACED)
    if _is_outdated(folder / FILE, pack):
        with writing(folder / FILE):
            _keep_copy(folder / FILE, folder / _REPLACED)
            (folder / FILE).unlink()
        _log.warning(
            "the trained model was for other labels or another `reads`, and is now in %s; train again", _REPLACED
        )
    for file, content in changes.items():
        with writing(file):
            file.unlink(missing_ok=True) if content is None else write_lexicon(file, content)
    if others := [str(file.relative_to(folder)) for file in files.lexicon if file not in changes]:
        _log.warning("these files are kept, and are still part of the pack: %s", printable(", ".join(others)))


def replace_roster(folder: Path, roster: dict[str, Any]) -> None:
    """In place of the one that `init` wrote before, of which a copy is kept."""
    file = folder / ROSTER
    _checked(folder, {file: roster})
    with writing(file):
        if file.is_file() and file.read_bytes() != _written(roster).encode():
            _keep_copy(file, folder / _REPLACED)
    write_lexicon(file, roster)


def _keep_copy(file: Path, copies: Path) -> None:
    """The newest copy has the file's name. Those before it are numbered from the oldest, and none is ever replaced."""
    newest = copies / file.name
    copies.mkdir(exist_ok=True)
    if newest.exists() and not filecmp.cmp(newest, file, shallow=False):
        numbered = (newest.with_stem(f"{file.stem}.{number}") for number in count(1))
        newest.rename(next(each for each in numbered if not each.exists()))
    if not newest.exists():
        shutil.copyfile(file, newest)


def _is_outdated(model: Path, pack: Pack) -> bool:
    """Whether there is a trained model that doesn't suit the pack. One that is damaged is reported where it is used."""
    for reads in ("requests", "observations") if model.exists() else ():
        with suppress(StorageError):
            trained_as = replace(pack, lexicon=pack.lexicon.model_copy(update={"reads": reads}))
            labels = read_model(model, trained_as).manifest.labels
            shared = sum(label in pack.labels for label in labels) / max(1, min(len(labels), len(pack.labels)))
            return reads != pack.lexicon.reads or shared < MIN_SHARE_OF_TRAINED_LABELS
    return False


def extend_lexicon(folder: Path, file: Path, part: dict[str, Any]) -> None:
    """Add to one of the files that canonfact writes."""
    earlier = read_data(folder / file) if (folder / file).exists() else {}
    lexicon = _merged(earlier, part)
    _checked(folder, {folder / file: lexicon})
    write_lexicon(folder / file, lexicon)


def new_to(pack: Pack, part: dict[str, Any]) -> dict[str, Any]:
    """What the pack lacks of a lexicon in format 2. Where the two disagree on a setting, the pack's stands."""
    exemplars = {(each.text, frozenset(map(str, each.labels))) for each in pack.exemplars}
    marked = {(row.text, tuple(slot[:3] for slot in row.slots), row.requested) for row in pack.slot_rows}

    def lacks(written: str, labels: list[str]) -> bool:
        text, slots, _ = read_inline(written)
        known = (text, frozenset(labels)) in exemplars
        return not known or bool(slots and (text, tuple(slot[:3] for slot in slots), ()) not in marked)

    def lacks_marks(entry: dict[str, Any]) -> bool:
        text, inline, _ = read_inline(entry["text"])
        spans = tuple(tuple(each.values()) for each in entry.get("slots", ())) or tuple(each[:3] for each in inline)
        return (entry["text"] if "slots" in entry else text, spans, tuple(entry.get("requested", ()))) not in marked

    described = {each.labels[0]: each.text for each in pack.described}
    for name, dimension in part.get("dimensions", {}).items():
        for value, entry in dimension["values"].items():
            entry["examples"] = [text for text in entry.get("examples", []) if lacks(text, [f"{name}={value}"])]
            # It has served as the value's one example, which the new ones would otherwise displace.
            if entry["examples"] and (text := described.get(Label(name, value))):
                entry["examples"].insert(0, write_inline(text, ()) or text)
    part["joint_examples"] = [each for each in part.get("joint_examples", []) if lacks(each["text"], each["facts"])]
    part["slot_examples"] = list(filter(lacks_marks, part.get("slot_examples", [])))
    known = pack.lexicon.model_dump(exclude_unset=True, exclude={"format", "joint_examples", "slot_examples"})
    for dimension in known.get("dimensions", {}).values():
        for entry in dimension.get("values", {}).values():
            entry.pop("examples", None)
    return _without({key: each for key, each in part.items() if key != "languages"}, known)


def _without(part: dict[str, Any], known: dict[str, Any]) -> dict[str, Any]:
    rest: dict[str, Any] = {}
    for key, entry in part.items():
        had = known.get(key)
        if had is None:
            rest |= {key: entry} if entry or not key.endswith("examples") else {}
        elif isinstance(entry, dict) and isinstance(had, dict) and (inner := _without(entry, had)):
            rest[key] = inner
        elif isinstance(entry, list) and isinstance(had, list) and (new := _lacking(entry, had)):
            rest[key] = new
    return rest


def _lacking(items: list[Any], had: list[Any]) -> list[Any]:
    known = set(map(str, had))
    return [each for each in items if str(each) not in known]


def _merged(earlier: Any, later: Any) -> Any:
    if isinstance(earlier, dict) and isinstance(later, dict):
        return earlier | {key: _merged(earlier.get(key), each) for key, each in later.items()}
    if isinstance(earlier, list) and isinstance(later, dict):  # A value's or a slot's short form.
        return _merged({"examples": earlier} if "examples" in later else {each: [] for each in earlier}, later)
    return earlier + _lacking(later, earlier) if isinstance(earlier, list) and isinstance(later, list) else later


def _checked(folder: Path, changes: dict[Path, dict[str, Any] | None]) -> tuple[PackFiles, Pack]:
    files = files_in(folder)
    lexicon = [file for file in dict.fromkeys([*files.lexicon, *changes]) if changes.get(file, True) is not None]
    files = replace(files, lexicon=lexicon, unwritten={file: each for file, each in changes.items() if each})
    try:
        return files, read_pack(files)
    except PackError as error:
        raise PackError(f"nothing was written, since the pack would not be valid:\n{error}") from None


def _earlier(file: Path) -> dict[str, Any]:
    """A damaged file may be replaced too."""
    with suppress(PackError):
        if isinstance(data := read_data(file), dict):
            return data
    return {}


def _labels(lexicon: dict[str, Any]) -> set[tuple[str, str]]:
    with suppress(AttributeError, KeyError, TypeError):
        return {(name, value) for name, each in lexicon["dimensions"].items() for value in each.get("values", {})}
    return set()
