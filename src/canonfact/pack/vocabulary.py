"""A project's examples, descriptions and slots as the content of a lexicon file."""

import re
from collections import defaultdict
from collections.abc import Iterable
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
from canonfact.pack.spelling import is_typo, label_key, usual_spellings

DEFAULT_DIMENSION = "INTENT"
_QUALIFIED = re.compile(r"([\w\u0300-\u036f]+)\s*[=\uff1d]\s*(.+)")


def vocabulary(project: Project, pack: Pack | None = None, *, escaped: bool = False) -> dict[str, Any]:
    """With a `pack` to add to, labels take its spelling. What can't be kept is noted in the project.

    With `escaped`, examples are written as a format with slots needs them, whether or not they have any.
    """
    rows = [row for row in project.rows if _fits(row, project)]
    labels = _labels([*(label for row in rows for label in row.labels), *project.descriptions], pack)
    examples: dict[Label, dict[str, None]] = {label: {} for label in labels.values()}
    joint, out_of_scope, apart = [], dict[str, None](), []
    markings = list(map(marking_of, rows))
    marked = {slot.name for marking in markings for slot in marking.slots}
    slots = slot_entries(project, markings, labels)
    names = {*marked, *slots, *(pack.slots if pack else ())}
    with_slots = bool(names or pack or escaped)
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
    descriptions: dict[Label, str] = {}
    for written, text in project.descriptions.items():
        descriptions[labels[written]] = descriptions.get(labels[written]) or text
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


def _labels(written: list[str], pack: Pack | None) -> dict[str, Label]:
    """The label that each written one stands for, with one spelling for each dimension and each value."""
    if not written and pack is None:
        raise InputError("no example has a label")
    distinct = dict.fromkeys(written)
    qualified = all(map(_QUALIFIED.fullmatch, distinct))
    labels = {each: _label_in(pack, each, qualified) if pack else _label(each, qualified) for each in distinct}
    new = [labels[each] for each in written if not (pack and labels[each] in pack.labels)]
    dimensions, values = usual_spellings(label.dimension for label in new), defaultdict(list)
    for label in new:
        values[dimensions[label.dimension]].append(label.value)
    spellings = {dimension: usual_spellings(own) for dimension, own in values.items()}
    usual = {label: Label(name := dimensions[label.dimension], spellings[name][label.value]) for label in new}
    if pack:
        _refuse_typos(dict.fromkeys(usual.values()), pack)
    return {each: usual.get(label, label) for each, label in labels.items()}


def _refuse_typos(new: Iterable[Label], pack: Pack) -> None:
    problems = []
    for dimension, value in new:
        known = dimension in pack.dimensions
        kind, name, others = (
            ("label", value, pack.values(dimension)) if known else ("dimension", dimension, pack.dimensions)
        )
        if near := next((other for other in others if is_typo(name, other)), None):
            problems.append(f"the new {kind} {quoted(name, 200)} looks like a typo of the pack's {quoted(near, 200)}")
    if problems:
        advice = "nothing was added; correct it or, if it is meant, first write it into the lexicon with one example"
        raise InputError("\n".join([*dict.fromkeys(problems), advice]))


def _label(written: str, qualified: bool) -> Label:
    found = _QUALIFIED.fullmatch(written) if qualified else None
    return Label(found[1], found[2]) if found else Label(DEFAULT_DIMENSION, written)


def _label_in(pack: Pack, written: str, qualified: bool) -> Label:
    found = _QUALIFIED.fullmatch(written)
    try:
        label = pack.label(f"{found[1]}={found[2]}" if found and not pack.select(written) else written)
    except InputError:
        known = [name for name in pack.dimensions if found and label_key(name) == label_key(found[1])]
        alike = [] if found else [each for each in pack.labels if label_key(each.value) == label_key(written)]
        if found and (known or qualified):
            label = Label([*known, found[1]][0], found[2])
        elif len(alike) == 1:
            label = alike[0]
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
