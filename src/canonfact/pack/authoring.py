"""Make a pack from labelled examples, and check one."""

import logging
import os
import secrets
from collections.abc import Iterable, Sequence
from copy import deepcopy
from pathlib import Path
from typing import Any, Literal, NamedTuple

from canonfact._util import printable, quoted
from canonfact._util.storage import default_home, locked, writing
from canonfact.core import Label
from canonfact.errors import PackError, SettingsError
from canonfact.io.columns import Columns
from canonfact.io.labelled import Labelled
from canonfact.io.project import Project
from canonfact.io.sources import read_project
from canonfact.pack import Pack
from canonfact.pack.checks import lexicon_errors, lexicon_warnings
from canonfact.pack.compatibility import Compatibility
from canonfact.pack.editing import (
    ADDED,
    MAIN,
    ROSTER,
    extend_lexicon,
    kept_settings,
    new_to,
    replace_lexicon,
    replace_roster,
    write_lexicon,
)
from canonfact.pack.fields import FORMAT, WITH_ROSTER, WITH_SLOTS
from canonfact.pack.files import fail, problem, read_data, validate
from canonfact.pack.lexicon import Lexicon
from canonfact.pack.loading import files_in, find_pack, read_pack, with_saved_work
from canonfact.pack.rasa_names import write_rasa_names
from canonfact.pack.reviewed import review_warnings
from canonfact.pack.roster import roster_lexicon
from canonfact.pack.sizes import can_calibrate
from canonfact.pack.slots import move_marks
from canonfact.pack.spelling import label_key
from canonfact.pack.threshold import threshold_warnings
from canonfact.pack.trained import model_warnings
from canonfact.pack.vocabulary import vocabulary

_NAME_IN_ID = 100
_log = logging.getLogger("canonfact")


class PackReport(NamedTuple):
    pack: Pack
    warnings: list[str]


def create_pack(
    folder: str | os.PathLike[str],
    examples: Labelled | None = None,
    *,
    reads: Literal["requests", "observations"] | None = None,
    encoding: str | None = None,
    text_column: str | None = None,
    label_column: str | None = None,
    roster: str | os.PathLike[str] | None = None,
    add: bool = False,
    overwrite: bool = False,
) -> Path:
    """Write a pack from labelled examples.

    A label is a value of the dimension `INTENT`, unless every label is written `DIMENSION=VALUE`. A new pack gets an
    `id` of its own. What is left out of another tool's project is logged as warnings.

    Args:
        folder: Where to write it. If that holds a pack already, give `add` or `overwrite`.
        examples: A file, another tool's project, (text, label) rows, or a dict of each label's texts.
        reads: What the texts are. By default, requests.
        encoding: Of a text file, where it is not detected rightly.
        text_column: The name of the column of texts, where it is not a usual one.
        label_column: The same for the labels.
        roster: A table with `name`, and optionally `aliases` and `type`. It replaces any earlier one.
        add: Add to the pack that is there. A roster then needs no examples.
        overwrite: Replace that pack, and keep its files in `.replaced/`.

    Returns:
        The pack's folder.
    """
    if add and overwrite:
        raise SettingsError("give either add or overwrite, not both")
    target = Path(folder).expanduser()
    with writing(target):
        existing = files_in(target).lexicon
    if existing and not (add or overwrite):
        advice = "give a new folder, or --add or --overwrite (in Python, add=True or overwrite=True)"
        raise PackError(printable(f"{existing[0]} exists already; {advice}"))
    listed = None if roster is None else roster_lexicon(roster, encoding)
    if examples is None:
        if not (existing and add and listed):
            raise SettingsError("give examples (--from); only a roster that is added to a pack needs none")
        with locked(target / ".init"):
            replace_roster(target, listed)
        return target
    project = read_project(examples, encoding, Columns(text_column, label_column))
    project.leave_out("test examples, which `eval` scores", *(row.text for row in project.held_out))
    if existing and add:
        with locked(target / ".init"):
            _add(target, project, reads)
            if listed:
                replace_roster(target, listed)
    elif existing:
        with locked(target / ".init"):
            settings = kept_settings(target) | ({"reads": reads} if reads else {})
            replace_lexicon(target, _lexicon(project, settings), listed)
    else:
        write_lexicon(target / MAIN, _lexicon(project, {"id": _new_id(target), "reads": reads or "requests"}))
        if listed:
            write_lexicon(target / ROSTER, listed)
    if project.rasa_names:
        write_rasa_names(target, project.rasa_names, add=add)
    for line in project.report():
        _log.warning("%s", line)
    return target


def _new_id(folder: Path) -> str:
    """The folder's name, and digits that no other pack has."""
    return f"{printable(folder.resolve().name)[:_NAME_IN_ID]}-{secrets.token_hex(4)}"


def _lexicon(project: Project, settings: dict[str, Any]) -> dict[str, Any]:
    reads = settings.get("reads", "requests")
    ids = {"format": WITH_ROSTER, "subjects": {"ids": True}} if reads == "observations" else {}
    lexicon = {"format": FORMAT, **settings, "reads": reads, **vocabulary(project, escaped=bool(ids)), **ids}
    unmarked = deepcopy(lexicon)
    if lexicon["format"] >= WITH_SLOTS:
        move_marks(unmarked)
    draft = Pack("draft", validate(Lexicon, unmarked, "the examples"), Compatibility(), {})
    fail(problem("the examples", *found) for found in lexicon_errors(draft))
    return lexicon


def _add(folder: Path, project: Project, reads: str | None) -> None:
    pack = read_pack(files_in(folder))
    if reads not in (None, pack.lexicon.reads):
        raise SettingsError(f"the pack reads {pack.lexicon.reads}, which adding to it can't change; overwrite it")
    part = vocabulary(project, pack)
    for name, dimension in part.get("dimensions", {}).items():
        for value, entry in dimension["values"].items():
            own = pack.value(Label(name, value)).description if (name, value) in pack.labels else ""
            if own and entry.get("description", own) != own:
                project.leave_out("the descriptions of values that have one already", value)
    if (new := new_to(pack, part)).keys() != {"format"}:
        extend_lexicon(folder, ADDED, new)


def check_pack(source: str | os.PathLike[str]) -> PackReport:
    """Raises `PackError` with every error's file, entry and cause. What is merely doubtful comes back as warnings.

    Args:
        source: A pack's folder, or the name of a built-in one.
    """
    files = find_pack(source)
    pack = with_saved_work(read_pack(files))
    warnings = [files.describe(*found) for found in lexicon_warnings(pack)]
    for name, dimension in pack.dimensions.items():
        spellings: dict[str, str] = {}
        for value in dimension.values:
            if (first := spellings.setdefault(label_key(value), value)) != value:
                message = f"the values {quoted(first)} and {quoted(value)} differ only in letter case or spacing"
                warnings.append(files.describe(("dimensions", name), message))
    if not can_calibrate([exemplar.labels for exemplar in pack.exemplars]):
        warnings.append(
            "the pack is too small to calibrate its confidence, so it gets a cautious default; add examples"
        )
    return PackReport(
        pack, [*warnings, *review_warnings(pack), *threshold_warnings(pack), *model_warnings(pack, default_home())]
    )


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
    write_lexicon(target, added)
    return target
