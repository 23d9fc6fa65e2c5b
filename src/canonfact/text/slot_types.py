"""Each slot's type: the one that the lexicon states, or else the one that its examples' words have."""

import re
from datetime import datetime

from canonfact.pack.slots import SlotType
from canonfact.text.numbers import Kind, find_values, read_value
from canonfact.text.parser import Parser

KINDS: tuple[Kind, ...] = ("number", "money", "date", "time", "duration")
ANY_DAY = datetime(2000, 6, 14, 12)
"""For where only the kind of a value matters."""
_MOST_TRIED = 40
_ENOUGH, _WITH_A_CURRENCY = 0.9, 0.25
_CODE = re.compile(r"0\d+|\+?\d[\d -]{8,}")  # A leading zero or a telephone number would not survive as a number.


def slot_types(parser: Parser) -> dict[str, SlotType]:
    pack = parser.pack
    said: dict[str, list[str]] = {name: [] for name in pack.slots}
    for row in pack.slot_rows if pack.slots else ():
        for name, start, end, _ in row.slots:
            said[name].append(row.text[start:end])
    return {
        name: entry.type or _inferred(said[name][:_MOST_TRIED], parser.usual_language)
        for name, entry in pack.slots.items()
    }


def _inferred(texts: list[str], language: str) -> SlotType:
    """A bare "7" reads as a number, an amount, a day and an hour, so it counts less than words that only one has."""
    if not texts:
        return "text"
    values = {kind: [read_value(kind, text, language=language, now=ANY_DAY) for text in texts] for kind in KINDS}
    if sum(bool(value and value.unit) for value in values["money"]) >= _WITH_A_CURRENCY * len(texts):
        return "money"

    def fit(kind: Kind) -> tuple[float, int]:
        shown = sum(any(find_values(kind, text, language=language, now=ANY_DAY)) for text in texts)
        return sum(value is not None for value in values[kind]) + shown / 2, shown

    best = max(KINDS, key=fit)
    codes = best in ("number", "money") and any(map(_CODE.fullmatch, texts))
    enough, shown = fit(best)[0] >= _ENOUGH * len(texts), fit(best)[1] > 0 or best == "number"
    return best if enough and shown and not codes else "text"
