"""A project's examples, descriptions and slots as the content of a lexicon file."""

import re
from collections import defaultdict
from typing import Any

from canonfact._util import quoted
from canonfact.core import Label
from canonfact.errors import InputError
from canonfact.io.labelled import Row
from canonfact.io.project import Project
from canonfact.io.slots import Marking, marking_of, write_inline
from canonfact.pack.fields import LONGEST_SENTENCE, WITH_SLOTS
from canonfact.pack.imported_slots import slot_entries
from canonfact.pack.language import shipped_codes
from canonfact.pack.pack import Pack, in_words

DEFAULT_DIMENSION = "INTENT"
_QUALIFIED = re.compile(r"(\w+)=(.+)")


def vocabulary(project: Project, pack: Pack | None = None) -> dict[str, Any]:
    """With a `pack` to add to, labels take its spelling. What can't be kept is noted in the project."""
    rows = [row for row in project.rows if _fits(row, project)]
    written = list(dict.fromkeys([*(label for row in rows for label in row.labels), *project.descriptions]))
    if not written and pack is None:
        raise InputError("no example has a label")
    qualified = all(map(_QUALIFIED.fullmatch, written))
    labels = {each: _label_in(pack, each, qualified) if pack else _label(each, qualified) for each in written}
    examples: dict[Label, dict[str, None]] = {label: {} for label in labels.values()}
    joint, out_of_scope, apart = [], dict[str, None](), []
    markings = list(map(marking_of, rows))
    marked = {slot.name for marking in markings for slot in marking.slots}
    slots = slot_entries(project, markings, labels)
    names = {*marked, *slots, *(pack.slots if pack else ())}
    with_slots = bool(names or pack)
    for row, marking in zip(rows, markings, strict=True):
        facts = list(dict.fromkeys(labels[each] for each in row.labels))
        text, entry = _as_written(marking, names, labelled=bool(facts)) if with_slots else (marking.text, None)
        apart += [entry] if entry else []
        if len(facts) > 1:
            joint.append({"text": text, "facts": list(map(str, facts))})
        elif facts:
            examples[facts[0]][text] = None
        elif not marking.slots or marking.text in project.off_topic:
            out_of_scope[marking.text] = None
    descriptions = {labels[each]: text for each, text in project.descriptions.items()}
    dimensions: dict[str, Any] = defaultdict(lambda: {"values": {}})
    for label, texts in examples.items():
        description = descriptions.get(label)
        if description == "" and not texts and not (pack and label in pack.labels):
            description = in_words(label.value) or label.value
        value = {"description": description} if description else {}
        dimensions[label.dimension]["values"][label.value] = value | {"examples": list(texts)}
    extras = {
        "format": with_slots and WITH_SLOTS,
        "languages": [code for code in project.languages if code in shipped_codes()],
        "dimensions": dict(dimensions),
        "joint_examples": joint,
        "out_of_scope": list(out_of_scope),
        "slots": slots,
        "slot_examples": apart,
    }
    return {key: entries for key, entries in extras.items() if entries}


def _fits(row: Row, project: Project) -> bool:
    if len(row.text) > LONGEST_SENTENCE and not project.imported:
        raise InputError(f"{row.place}: an example has at most {LONGEST_SENTENCE:,} characters")
    if len(row.text) > LONGEST_SENTENCE:
        project.leave_out(f"examples of over {LONGEST_SENTENCE:,} characters", row.text)
    return len(row.text) <= LONGEST_SENTENCE


def _label(written: str, qualified: bool) -> Label:
    return Label(*written.split("=", 1)) if qualified else Label(DEFAULT_DIMENSION, written)


def _label_in(pack: Pack, written: str, qualified: bool) -> Label:
    try:
        label = pack.label(written)
    except InputError:
        found = _QUALIFIED.fullmatch(written)
        known = [name for name in pack.dimensions if found and name.casefold() == found[1].casefold()]
        if found and (known or qualified):
            label = Label([*known, found[1]][0], found[2])
        elif len(pack.dimensions) == 1:
            label = Label(next(iter(pack.dimensions)), written)
        else:
            problem = f"the pack has several dimensions, so write the label {quoted(written)} as DIMENSION=VALUE"
            raise InputError(problem) from None
    return label._replace(dimension=pack.family(label.dimension)) if label.dimension in pack.dimensions else label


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
