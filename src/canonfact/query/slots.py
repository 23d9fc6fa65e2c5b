"""Slots in the one form in which they are stored and compared."""

import re
from collections.abc import Mapping
from contextlib import suppress
from datetime import date, datetime, time
from decimal import Decimal
from functools import partial
from typing import NamedTuple

from canonfact._util import encodable, quoted
from canonfact.core import CanonicalFact
from canonfact.errors import InputError
from canonfact.pack import Pack
from canonfact.text import Parser, fold
from canonfact.text.numbers import read_value
from canonfact.text.slot_types import slot_types

_NUMBER = re.compile(r"-?\d{1,15}(\.\d{1,2})?")


class SlotValue(NamedTuple):
    name: str
    value: str


def comparable(value: object) -> str:
    """5 and 5.0 are one value, and so are two spellings that differ in case or accents."""
    if isinstance(value, date | time):
        return value.isoformat()[: 5 if isinstance(value, time) else 16].lower()
    if isinstance(value, float):
        with suppress(ArithmeticError):
            return format(Decimal(str(value)).normalize(), "f")
    return " ".join(fold(encodable(str(value))).split())


def slot_values(fact: CanonicalFact) -> list[SlotValue]:
    return [SlotValue(each.name, comparable(each.text if each.value is None else each.value)) for each in fact.slots]


def listed_values(pack: Pack) -> dict[SlotValue, SlotValue]:
    """Each value of a closed list under itself and under its synonyms."""
    return {
        SlotValue(name, comparable(written)): SlotValue(name, comparable(value))
        for name, entry in pack.slots.items()
        for value, synonyms in entry.values.items()
        for written in (*synonyms, value)
    }


def checked_slots(slots: Mapping[str, object] | None, pack: Pack, today: date | None = None) -> list[SlotValue]:
    """A typed slot's value may be in words: "8pm", "four", "tomorrow"."""
    if slots is None:
        return []
    if not isinstance(slots, Mapping):
        raise InputError(f"slots must map a slot's name to its value, got {type(slots).__name__}")
    for name, value in slots.items():
        if not isinstance(value, str | int | float | date | time):
            raise InputError(f"the slot {quoted(name)} needs a text, number, date or time, got {type(value).__name__}")
    given = [(pack.slot_named(str(name)), value) for name, value in slots.items()]
    if not given:
        return []
    listed, parser, now = listed_values(pack), Parser(pack), datetime.combine(today or date.today(), time())
    types, wanted = slot_types(parser), []
    for name, value in given:
        slot, kind = SlotValue(name, comparable(value)), types[name]
        words = listed[slot].value if slot in listed else value
        if isinstance(words, datetime) and kind != "datetime":
            words = words.time() if kind == "time" else words.date()
        elif isinstance(words, str) and kind not in ("text", "date", "time") and _NUMBER.fullmatch(words):
            words = float(words)
        elif isinstance(words, str) and kind != "text":
            read = partial(read_value, text=words, language=parser.usual_language, now=now)
            typed = read(kind) or (read("date") if kind == "datetime" else None)
            words = typed.value if typed else words
        wanted.append(SlotValue(name, comparable(words)))
    return wanted
