"""What a slot's examples say of it: its type, unless the lexicon states one, its hours and its direction in time."""

import re
from collections.abc import Mapping, Sequence
from datetime import datetime, time, timedelta

from canonfact.pack import Pack
from canonfact.pack.slots import SlotType
from canonfact.text.numbers import Direction, Kind, Value, find_values, read_value
from canonfact.text.parser import Parser
from canonfact.text.tokens import fold

KINDS: tuple[Kind, ...] = ("number", "money", "date", "time", "duration")
"""The kinds that share no words. A datetime or a period is made of dates and times."""
ANY_DAY = datetime(2000, 6, 14, 12)
"""For where only the kind of a value matters."""
_MOST_TRIED = 40
_ENOUGH, _WITH_A_CURRENCY, _WITH_DAY_AND_TIME = 0.9, 0.25, 0.5
_FEWEST_HOURS = 2
_DIRECTIONS: tuple[Direction, ...] = ("past", "future")
_NUMBER = re.compile(r"-?\d+(\.\d+)?")
_YEAR = re.compile(r"\d{4}")
_CODE = re.compile(r"0\d+|\+?\d[\d -]{8,}")  # A leading zero or a telephone number would not survive as a number.


def slot_types(parser: Parser) -> dict[str, SlotType]:
    said = marked_words(parser.pack)
    return {
        name: entry.type or _inferred(said[name], entry.values, parser.usual_language)
        for name, entry in parser.pack.slots.items()
    }


def marked_words(pack: Pack) -> dict[str, list[str]]:
    """The words that each slot's first examples mark."""
    said: dict[str, list[str]] = {name: [] for name in pack.slots}
    for row in pack.slot_rows if pack.slots else ():
        for name, start, end, _ in row.slots:
            said[name].append(row.text[start:end])
    return {name: texts[:_MOST_TRIED] for name, texts in said.items()}


def usual_hours(texts: list[str], language: str) -> tuple[float, float] | None:
    """The earliest and the latest hour among the texts that say which half of the day they mean."""
    hours = []
    for text in texts:
        early, late = (
            read_value("time", text, language=language, now=now, usual_hours=half)
            for now, half in ((ANY_DAY, (0, 12)), (ANY_DAY + timedelta(hours=1), (12, 24)))
        )
        if early and early == late:
            clock = time.fromisoformat(str(early.value))
            hours.append((clock.hour or 24) + clock.minute / 60)
    return (min(hours), max(hours)) if len(hours) >= _FEWEST_HOURS else None


def usual_direction(texts: list[str], language: str) -> Direction | None:
    """Where the periods of the texts lie, such as "last month", if those that tell all agree."""
    today, directions = ANY_DAY.date().isoformat(), set[Direction]()
    for text in texts:
        back, ahead = (read_value("period", text, language=language, now=ANY_DAY, toward=way) for way in _DIRECTIONS)
        if back and back == ahead and not _YEAR.search(text):
            first, last = str(back.value).split("/")
            if (first < today) != (last > today):
                directions.add("past" if first < today else "future")
    return directions.pop() if len(directions) == 1 else None


def _inferred(texts: list[str], values: Mapping[str, Sequence[str]], language: str) -> SlotType:
    """By the words themselves, or else by the numbers that the slot's list gives for such words as "a room"."""
    by_words = _type_of(texts, language)
    if by_words != "text":
        return by_words
    meant = {fold(words): value for value, synonyms in values.items() for words in synonyms}
    numeric = bool(values) and all(map(_NUMBER.fullmatch, values))
    listed = [meant.get(fold(text), text) for text in texts]
    return "number" if numeric and _type_of(listed, language) == "number" else "text"


def _type_of(texts: list[str], language: str) -> SlotType:
    """A bare "7" reads as a number, an amount, a day and an hour, so it counts less than words that only one has."""
    if not texts:
        return "text"

    def read(kind: Kind) -> list[Value | None]:
        return [read_value(kind, text, language=language, now=ANY_DAY, toward="future") for text in texts]

    def shows(kind: Kind, text: str) -> bool:
        return any(find_values(kind, text, language=language, now=ANY_DAY))

    def fit(kind: Kind) -> tuple[float, int]:
        shown = sum(shows(kind, text) for text in texts)
        return sum(value is not None for value in read(kind)) + shown / 2, shown

    if sum(bool(value and value.unit) for value in read("money")) >= _WITH_A_CURRENCY * len(texts):
        return "money"
    if sum(shows("date", text) and shows("time", text) for text in texts) > _WITH_DAY_AND_TIME * len(texts):
        return "datetime"
    fits = {kind: fit(kind) for kind in KINDS}
    best = max(fits, key=fits.__getitem__)
    periods = [str(value.value).split("/") for value in read("period") if value]
    longer = sum(first != last for first, last in periods)
    if len(periods) >= _ENOUGH * len(texts) and longer > len(texts) / 2 and (best != "number" or not fits[best][0]):
        return "period"
    codes = best in ("number", "money") and any(map(_CODE.fullmatch, texts))
    enough, shown = fits[best][0] >= _ENOUGH * len(texts), fits[best][1] > 0 or best == "number"
    if enough and shown and not codes:
        return best
    return "period" if longer and len(periods) >= _ENOUGH * len(texts) else "text"
