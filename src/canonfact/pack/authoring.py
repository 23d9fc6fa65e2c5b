"""Make a pack from labelled examples, and check one."""

import json
import os
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from copy import deepcopy
from pathlib import Path
from typing import Any, Literal, NamedTuple

from canonfact._util import encodable, printable, quoted
from canonfact._util.storage import default_home, write_file, writing
from canonfact.core import Label
from canonfact.errors import InputError, PackError
from canonfact.io.labelled import Labelled, Row, labelled_rows
from canonfact.io.slots import Marking, marking_of, write_inline
from canonfact.pack import Pack
from canonfact.pack.checks import lexicon_errors, lexicon_warnings
from canonfact.pack.compatibility import Compatibility
from canonfact.pack.fields import FORMAT, LONGEST_SENTENCE, WITH_SLOTS
from canonfact.pack.files import fail, problem, read_data, validate
from canonfact.pack.lexicon import Lexicon
from canonfact.pack.loading import find_pack, read_pack
from canonfact.pack.sizes import can_calibrate
from canonfact.pack.slots import move_marks
from canonfact.pack.trained import model_warnings

DEFAULT_DIMENSION = "INTENT"
_QUALIFIED = re.compile(r"(\w+)=(.+)")


class PackReport(NamedTuple):
    pack: Pack
    warnings: list[str]


def create_pack(
    folder: str | os.PathLike[str],
    examples: Labelled,
    *,
    reads: Literal["requests", "observations"] = "requests",
    encoding: str | None = None,
) -> Path:
    """Write a pack into `folder`, which must hold none yet, and return its path.

    A label is a value of the dimension `INTENT`, unless every label is written `DIMENSION=VALUE`.
    """
    target = Path(folder).expanduser()
    with writing(target):
        if existing := next(target.glob("lexicon*"), None):
            raise PackError(printable(f"{existing} exists already; give a new folder, or delete it first"))
    lexicon = {"format": FORMAT, "reads": reads, **_vocabulary(labelled_rows(examples, encoding))}
    unmarked = deepcopy(lexicon)
    if lexicon["format"] >= WITH_SLOTS:
        move_marks(unmarked)
    draft = Pack("draft", validate(Lexicon, unmarked, "the examples"), Compatibility(), {})
    fail(problem("the examples", *found) for found in lexicon_errors(draft))
    _write_lexicon(target / "lexicon.json", lexicon)
    return target


def _vocabulary(rows: list[Row]) -> dict[str, Any]:
    written = list(dict.fromkeys(label for row in rows for label in row.labels))
    if not written:
        raise InputError("no example has a label")
    qualified = all(map(_QUALIFIED.fullmatch, written))
    labels = {each: Label(*each.split("=", 1)) if qualified else Label(DEFAULT_DIMENSION, each) for each in written}
    examples: dict[Label, dict[str, None]] = {label: {} for label in labels.values()}
    joint, out_of_scope, apart = [], dict[str, None](), []
    markings = list(map(marking_of, rows))
    names = {slot.name for marking in markings for slot in marking.slots}
    for row, marking in zip(rows, markings, strict=True):
        if len(row.text) > LONGEST_SENTENCE:
            raise InputError(f"{row.place}: an example has at most {LONGEST_SENTENCE:,} characters")
        facts = list(dict.fromkeys(labels[each] for each in row.labels))
        text, entry = _as_written(marking, names, labelled=bool(facts)) if names else (row.text, None)
        apart += [entry] if entry else []
        if len(facts) > 1:
            joint.append({"text": text, "facts": list(map(str, facts))})
        elif facts:
            examples[facts[0]][text] = None
        elif not marking.slots:
            out_of_scope[marking.text] = None
    dimensions: dict[str, Any] = defaultdict(lambda: {"values": {}})
    for label, texts in examples.items():
        dimensions[label.dimension]["values"][label.value] = {"examples": list(texts)}
    extras = {"joint_examples": joint, "out_of_scope": list(out_of_scope)}
    slots = {"format": WITH_SLOTS, "slots": _synonyms(markings), "slot_examples": apart} if names else {}
    return {"dimensions": dict(dimensions), **{key: entries for key, entries in (extras | slots).items() if entries}}


def _as_written(marking: Marking, names: set[str], *, labelled: bool) -> tuple[str, dict[str, Any] | None]:
    """An example with its slots inline. Where that can't say it all, plain and with an entry for `slot_examples`."""
    text, slots, _ = marking
    requested = [name for name in marking.requested if name in names]
    inline = write_inline(text, slots)
    inline = inline if inline and len(inline) <= LONGEST_SENTENCE else None
    if inline and not requested and (labelled or not slots):
        return inline, None
    offsets = [{"name": name, "start": start, "end": end} for name, start, end, _ in slots]
    entry: dict[str, Any] = {"text": inline} if inline else {"text": text, "slots": offsets}
    return write_inline(text, ()) or text, entry | ({"requested": requested} if requested else {})


def _synonyms(markings: list[Marking]) -> dict[str, Any]:
    """Where a slot's value is given in other words than the text's. A date or a time is read, and is no synonym."""
    slots: dict[str, Any] = {}
    for text, marked, _ in markings:
        for name, start, end, value in marked:
            if isinstance(value, str) and any(map(str.isalpha, value)) and value.lower() != text[start:end].lower():
                listed = slots.setdefault(name, {"values": {}})["values"].setdefault(value, [])
                listed += [] if text[start:end] in listed else [text[start:end]]
    return slots


def check_pack(source: str | os.PathLike[str]) -> PackReport:
    """Raises `PackError` with every error's file, entry and cause. What is merely doubtful comes back as warnings."""
    files = find_pack(source)
    pack = read_pack(files)
    warnings = [files.describe(*found) for found in lexicon_warnings(pack)]
    for name, dimension in pack.dimensions.items():
        spellings: dict[str, str] = {}
        for value in dimension.values:
            if (first := spellings.setdefault(value.casefold(), value)) != value:
                message = f"the values {quoted(first)} and {quoted(value)} differ only in letter case"
                warnings.append(files.describe(("dimensions", name), message))
    if not can_calibrate([exemplar.labels for exemplar in pack.exemplars]):
        warnings.append(
            "the pack is too small to calibrate its confidence, so it gets a cautious default; add examples"
        )
    return PackReport(pack, [*warnings, *model_warnings(pack, default_home())])


def add_examples(folder: str | os.PathLike[str], additions: Iterable[tuple[Label | None, Sequence[str]]]) -> Path:
    """Add examples to a pack in a file of their own, so that the user's stay as written. No label: out of scope."""
    files = find_pack(folder)
    if files.folder is None:
        raise PackError(f"the built-in pack {files.name} can't be edited; its corrections apply as they are")
    pack, target = read_pack(files), files.folder / "lexicon" / "accepted.json"
    added: dict[str, Any] = read_data(target) if target.exists() else {"format": FORMAT}
    for label, texts in additions:
        if label is None:
            added.setdefault("out_of_scope", []).extend(texts)
        else:
            name = pack.family(label.dimension) if label.dimension in pack.dimensions else label.dimension
            values = added.setdefault("dimensions", {}).setdefault(name, {"values": {}})["values"]
            values.setdefault(label.value, {"examples": []})["examples"].extend(texts)
    validate(Lexicon, added, target)
    _write_lexicon(target, added)
    return target


def _write_lexicon(file: Path, lexicon: dict[str, Any]) -> None:
    with writing(file.parent):
        file.parent.mkdir(parents=True, exist_ok=True)
    write_file(file, encodable(json.dumps(lexicon, ensure_ascii=False, indent=2)) + "\n")
