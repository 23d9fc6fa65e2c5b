"""The lexicon's `slots`, from what a project declares and what its examples mark."""

import re
from typing import Any

from canonfact._util import printable
from canonfact._util.storage import shipped
from canonfact.core import Label
from canonfact.io.project import MOMENT, DeclaredSlot, Project, is_synonym
from canonfact.io.slots import Marking
from canonfact.pack.fields import LONGEST_NAME, LONGEST_PATTERN, LONGEST_SENTENCE
from canonfact.pack.files import read_data
from canonfact.pack.phrases import compile_pattern

_GROUP = re.compile(r"\\.|\[\^?\]?(?:\\.|[^\]\\])*+\]|(\((?:\?P?<\w+>|(?!\?)))")
_NUMBER = re.compile(r"-?(0|[1-9]\d*)(\.\d+)?")


def slot_entries(project: Project, markings: list[Marking], labels: dict[str, Label]) -> dict[str, Any]:
    marked = {slot.name for marking in markings for slot in marking.slots}
    for name, slot in project.slots.items():
        slot.patterns = slot.patterns or (_shipped_patterns(name, slot.shape, markings) if slot.shape else [])
    # Inferred from its examples, a postcode would be a number, and a listed "morning" a time with no value.
    for slot in (slot for slot in project.slots.values() if not slot.types):
        slot.types.update(["text"] if slot.patterns or slot.has_list else [])
    for text, marks, _ in markings:
        for name, start, end, value in marks:
            if is_synonym(value, text[start:end]):
                project.slot(name).add_value(value, [text[start:end]])
            elif _NUMBER.fullmatch(str(value)) and not any(map(str.isdigit, text[start:end])):  # "A room" is 1.
                project.slot(name).add_value(str(value), [text[start:end]])
    entries = {}
    for name, slot in project.slots.items():
        entry: dict[str, Any] = {
            "type": _type(name, slot, project, marked=name in marked),
            "values": _values(slot, project),
            "patterns": [own for each in dict.fromkeys(slot.patterns) if (own := _pattern(each, project))],
            "of": [str(labels[each]) for each in dict.fromkeys(slot.of) if each in labels],
            "required": [str(labels[each]) for each in dict.fromkeys(slot.required) if each in labels],
        }
        findable = name in marked or entry["values"] or entry["patterns"] or entry["type"] not in (None, "text")
        if not findable and entry["required"]:
            project.note("required slots with no marked example, which only a reply fills", name)
            entry["of"] = entry["of"] or entry["required"]
        if not (findable or entry["required"]):
            project.leave_out("entities with no marked example, list, pattern or type", name)
        elif slot.of and not entry["of"] and name not in marked:
            project.leave_out("parameters of intents with no example", name)
        elif any(entry.values()):
            entries[name] = {key: each for key, each in entry.items() if each}
    return entries


def _shipped_patterns(name: str, shape: str, markings: list[Marking]) -> list[str]:
    """None at all where the examples show that the slot holds something else."""
    patterns: list[str] = read_data(shipped("data") / "language" / "shared" / "shapes.yaml")[shape]
    said = [text[mark.start : mark.end] for text, marks, _ in markings for mark in marks if mark.name == name]
    either = compile_pattern("|".join(patterns))
    return patterns if 2 * sum(bool(either.fullmatch(words)) for words in said) >= len(said) else []


def _type(name: str, slot: DeclaredSlot, project: Project, *, marked: bool) -> str | None:
    """None leaves it to the examples."""
    if len(slot.types) > 1:
        project.leave_out("the types of entities that mix several", name)
        return None
    if MOMENT in slot.types and not marked:
        project.leave_out("the times of day of date-time entities, which became dates", name)
        return "date"
    # Examples may mark only days with such an entity, which a datetime would not read.
    return next(iter(slot.types - ({MOMENT, "datetime"} if marked else set())), None)


def _values(slot: DeclaredSlot, project: Project) -> dict[str, list[str]]:
    unfit = {
        value: None
        for value, synonyms in slot.values.items()
        if len(value) > LONGEST_NAME or printable(value) != value or any(len(s) > LONGEST_SENTENCE for s in synonyms)
    }
    project.leave_out("listed values that are too long, or hold a control character", *unfit)
    return {value: list(synonyms) for value, synonyms in slot.values.items() if value not in unfit}


def _pattern(written: str, project: Project) -> str | None:
    """Here a capture group would be the value, in place of the whole match."""
    pattern = _GROUP.sub(lambda found: "(?:" if found[1] else found[0], written[: LONGEST_PATTERN + 1])
    pattern = re.sub(r"\\u([0-9a-fA-F]{4})|\\.", lambda found: rf"\x{{{found[1]}}}" if found[1] else found[0], pattern)
    try:
        compile_pattern(pattern)
    except ValueError:
        pattern = ""
    if pattern and max(len(pattern), len(written)) <= LONGEST_PATTERN:
        return pattern
    project.leave_out("patterns that RE2 can't run, such as with look-around, or that match the empty text", written)
    return None
