"""Slots in the one form in which they are stored and compared."""

import re
from collections.abc import Mapping
from datetime import date, datetime, time
from decimal import Decimal
from typing import NamedTuple

from canonfact._util import encodable, quoted
from canonfact.core import Slot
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
        return format(Decimal(str(value)).normalize(), "f")
    return " ".join(fold(encodable(str(value))).split())


def slot_value(slot: Slot) -> SlotValue:
    return SlotValue(slot.name, comparable(slot.text if slot.value is None else slot.value))


def checked_slots(slots: Mapping[str, object] | None, pack: Pack, today: date | None = None) -> list[SlotValue]:
    """A typed slot's value may be in words: "8pm", "four", "tomorrow"."""
    if not isinstance(slots, Mapping | None):
        raise InputError(f"slots must map a slot's name to its value, got {type(slots).__name__}")
    if not slots:
        return []
    parser, now = Parser(pack), datetime.combine(today or date.today(), time())
    types, wanted = slot_types(parser), []
    for name, value in slots.items():
        if not isinstance(value, str | int | float | date | time):
            raise InputError(f"the slot {quoted(name)} needs a text, number, date or time, got {type(value).__name__}")
        kind, listed = types[name := pack.slot_named(str(name))], pack.slots[name].values
        meant = (each for each, synonyms in listed.items() if comparable(value) in map(comparable, [each, *synonyms]))
        words: object = next(meant, value)
        if isinstance(words, datetime) and kind != "datetime":
            words = words.time() if kind == "time" else words.date()
        elif isinstance(words, str) and kind not in ("text", "date", "time") and _NUMBER.fullmatch(words):
            words = float(words)
        elif isinstance(words, str) and kind != "text":
            typed = read_value(kind, words, language=parser.usual_language, now=now)
            if kind == "datetime" and not typed:
                typed = read_value("date", words, language=parser.usual_language, now=now)
            words = typed.value if typed else words
        wanted.append(SlotValue(name, comparable(words)))
    return wanted
