"""The slots that an example marks: inline, as in `book for [two](people)`, or by their offsets."""

import ast
import re
from collections.abc import Container, Iterable, Mapping
from typing import Any, NamedTuple

from canonfact._util import quoted
from canonfact.errors import InputError
from canonfact.io.labelled import Row, entries
from canonfact.io.objects import plain
from canonfact.io.record import readable

# A link's target is no name, an image has a "!" before it, and an index in code has its array.
_MARK = re.compile(r"(?<![!\\\]])(?<![A-Za-z0-9_])\[([^\[\]\n]*[^\[\]\s][^\[\]\n]*)\]\(([^\W\d][\w-]{0,99})\)")
_ESCAPED = re.compile(r"\\(\[[^\[\]\n]+\]\([\w-]+\))")


class Marked(NamedTuple):
    name: str
    start: int
    end: int
    value: Any = None
    """Where the file gives one."""


class Marking(NamedTuple):
    text: str
    slots: tuple[Marked, ...] = ()
    requested: tuple[str, ...] = ()


def read_inline(written: str, names: Container[str] | None = None) -> Marking:
    """With `names`, any other mark is text. So is one with a backslash before it."""
    text, slots, at = "", [], 0
    for found in (each for each in _MARK.finditer(written) if names is None or each[2] in names):
        text += _ESCAPED.sub(r"\1", written[at : found.start()])
        start = len(text) + len(found[1]) - len(found[1].lstrip())
        slots.append(Marked(found[2], start, start + len(found[1].strip())))
        text, at = text + found[1], found.end()
    return Marking(text + _ESCAPED.sub(r"\1", written[at:]), tuple(slots))


def write_inline(text: str, slots: Iterable[Marked]) -> str | None:
    """None where it would not read back the same, as for a slot that holds a bracket."""
    written, at, wanted = "", 0, tuple(Marked(*slot[:3]) for slot in slots)
    for name, start, end, _ in wanted:
        written, at = f"{written}{_escaped(text[at:start])}[{text[start:end]}]({name})", end
    written += _escaped(text[at:])
    return written if read_inline(written) == Marking(text, wanted) else None


def _escaped(text: str) -> str:
    return _MARK.sub(r"\\\g<0>", text)


def marking_of(row: Row, names: Container[str] | None = None) -> Marking:
    """A row that has offsets is taken as it is written, with no inline marks."""
    requested = requested_in(row.fields, row.place)
    listed = _listed(row.fields.get("slots"), row.place)
    if listed is None or (not listed and isinstance(row.fields["slots"], str)):
        return read_inline(row.text, names)._replace(requested=requested)
    written = row.fields["text"]
    shift = len(written) - len(written.lstrip())
    try:
        slots = checked_offsets(written, map(_marked, listed))
    except ValueError as error:
        raise InputError(f"{row.place}: {error}") from None
    shifted = (each._replace(start=each.start - shift, end=each.end - shift) for each in slots)
    return Marking(row.text, tuple(shifted), requested)


def requested_in(fields: Mapping[str, Any], place: str) -> tuple[str, ...]:
    names = (name.strip() for each in entries(fields.get("requested"), place) for name in re.split("[|,]", str(each)))
    return tuple(filter(None, names))


def checked_offsets(text: str, slots: Iterable[Marked]) -> list[Marked]:
    """In text order, with no space at either end. Raises ValueError for one that lies outside the text."""
    checked: list[Marked] = []
    for slot in sorted(slots, key=lambda each: (each.start, each.end)):
        words = text[slot.start : slot.end]
        if not (0 <= slot.start < slot.end <= len(text) and words.strip()):
            where = f"{slot.start} to {slot.end}"
            raise ValueError(f"the slot {quoted(slot.name)} at {where} covers no word of its {len(text)} characters")
        start = slot.start + len(words) - len(words.lstrip())
        checked.append(slot._replace(start=start, end=start + len(words.strip())))
    return checked


def _listed(cell: Any, place: str) -> list[Any] | None:
    """A table's cell holds the list in writing."""
    if isinstance(cell := plain(readable(cell, place)), str):
        try:
            cell = ast.literal_eval(re.sub(r"(?<=: )null\b", "None", cell.strip()) or "[]")
        except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
            return None  # A column of the user's own that has this name.
    return list(cell) if isinstance(cell, list | tuple) else None


def _marked(entry: Any) -> Marked:
    fields = entry if isinstance(entry, Mapping) else {}
    name, start, end = (plain(fields.get(key)) for key in ("name", "start", "end"))
    if not (isinstance(name, str) and name.strip() and type(start) is type(end) is int):
        raise ValueError(f"a slot needs a name, and whole numbers as its start and end; got {quoted(entry)}")
    return Marked(name.strip(), start, end, fields.get("value"))
