"""Dates that name their day of the month: "2026-03-05", "5/3", "the 5th of March", "on the 5th"."""

import re
from datetime import date
from typing import NamedTuple

from canonfact.text.numbers.line import Line
from canonfact.text.numbers.numerals import whole
from canonfact.text.numbers.spelled import spelled_ordinal

_NUMERIC = re.compile(r"(\d{4}|\d\d?)([./-])(\d\d?)(?:\2(\d{4}|\d\d?))?")
_YEARS = range(1900, 2200)
_CENTURY_AHEAD = 30


class Parts(NamedTuple):
    day: int | None
    """None for a whole month, or where the day can't be told from the month."""
    month: int | None
    year: int | None
    end: int


def calendar_date(line: Line, start: int, today: date, *, cued: bool) -> Parts | None:
    return _numeric(line, start, today, cued) or _worded(line, start, today, cued)


def candidates(parts: Parts, today: date) -> list[date]:
    """The likeliest first. What is left out is taken to lie ahead, though a day of this month stays in this year."""
    day, month, year, _ = parts
    if day is None:
        return []
    if month is None:
        first = today.year * 12 + today.month - 1 + (day < today.day)
        months = [(each // 12, each % 12 + 1) for each in (first, first + 1, first - 1)]
    else:
        likeliest = today.year + (month < today.month)
        months = [(each, month) for each in ([year] if year else [likeliest, likeliest - 1, likeliest + 1])]
    return [found for each in months if (found := _date(*each, day))]


def _date(year: int, month: int, day: int) -> date | None:
    try:
        return date(year, month, day)
    except ValueError:
        return None


def _numeric(line: Line, start: int, today: date, cued: bool) -> Parts | None:
    written, end = line.word(start), start + 1
    if written.isdecimal() and line.glue(end) == line.glue(end + 1) == "-":
        written, end = "-".join(line.words[start : end + 2]), end + 2
    found = _NUMERIC.fullmatch(written)
    if found is None:
        return None
    first, second, third = int(found[1]), int(found[3]), found[4]
    if len(found[1]) == 4:
        return Parts(int(third), second, first, end) if third and first in _YEARS else None
    if not (0 < min(first, second) <= 12 and max(first, second) <= 31) or (third and len(third) == 1):
        return None
    if third is None:
        dotted = found[2] == "." and line.traits.ordinal_dot and line.word(end) == "."
        if line.counts(end) or line.term(end, "hour") or not (cued or (dotted and not line.before(start, "at"))):
            return None
        end += dotted
    year = int(third) if third else None
    if third and year is not None and len(third) == 2:
        year += 2000 if 2000 + year <= today.year + _CENTURY_AHEAD else 1900
    order = line.traits.date_order
    if first > 12 or first == second or (second <= 12 and order == "day_first"):
        return Parts(first, second, year, end)
    return Parts(second if second > 12 or order else None, first, year, end)


def _worded(line: Line, start: int, today: date, cued: bool) -> Parts | None:
    if month := line.term(start, "month"):
        after = _past_dot(line, month.end)
        day = _day(line, line.skip(after, "the"))
        if day and not line.counts(day[1]) and not line.term(day[1], "meridiem", "hour", "loose_hour"):
            return Parts(day[0], int(month.value), *_year(line, day[1], today))
        year, end = _year(line, month.end, today)
        if year or not whole(line, start):
            return Parts(None, int(month.value), year, end) if year or line.exact else None
    day = _day(line, start)
    if day is None:
        return None
    number, end, ordinal = day
    at = line.skip(end, "of")
    if month := line.term(at, "month"):
        return Parts(number, int(month.value), *_year(line, month.end, today))
    if shift := shifted(line, line.skip(at, "the"), months=1):
        year, index = divmod(today.year * 12 + today.month - 1 + shift[0], 12)
        return Parts(number, index + 1, year, shift[1])
    if shared := _shared_month(line, number, end, today):
        return shared
    following = line.word(end)
    closed = not following.isalnum() or line.term(end, "small", "at", "bare_at", "for", "until", "and", "or")
    if line.exact or (cued and closed and not line.counts(end) and (ordinal or not line.traits.ordinal_days)):
        return None if line.term(start, "one") else Parts(number, None, None, end)
    return None


def _shared_month(line: Line, day: int, end: int, today: date) -> Parts | None:
    """The first day of "3rd to 5th June"."""
    link = line.term(end, "until", "and")
    last = _day(line, line.skip(link.end, "the")) if link else None
    month = line.term(line.skip(last[1], "of"), "month") if last else None
    if last is None or month is None or last[0] <= day or line.before(end - 1, "bare_at"):
        return None
    return Parts(day, int(month.value), _year(line, month.end, today)[0], end)


def shifted(line: Line, at: int, *, months: int = 0, seconds: int = 0) -> tuple[int, int] | None:
    """How far "next month" or "la semaine dernière" is from this one, and where it ends."""
    before = line.term(at, "which", "coming")
    unit = line.term(before.end if before else at, "months" if months else "unit")
    if unit is None or unit.value != (months or seconds):
        return None
    which = before or line.term(unit.end, "which_after")
    return (int(which.value), max(unit.end, which.end)) if which else None


def _past_dot(line: Line, at: int) -> int:
    """Past the dot of an abbreviation."""
    return at + (line.word(at) == "." and len(line.word(at - 1)) <= 4 and not line.glue(at))


def _day(line: Line, at: int) -> tuple[int, int, bool] | None:
    """The day, where it ends, and whether it is an ordinal."""
    ordinal = spelled_ordinal(line, at)
    found = ordinal or whole(line, at)
    if found is None or not 1 <= found[0] <= 31:
        return None
    day, end = found
    dot = line.traits.ordinal_dot and line.word(end) == "."
    marked = line.word(at).isdecimal() and not line.glue(end) and bool(dot or line.term(end, "ordinal"))
    return day, end + marked, marked or ordinal is not None


def _year(line: Line, end: int, today: date) -> tuple[int | None, int]:
    at = line.skip(line.past(_past_dot(line, end), ","), "of")
    if shift := shifted(line, line.skip(at, "the"), months=12):
        return today.year + shift[0], shift[1]
    year = whole(line, at)
    if year and year[0] in (19, 20) and line.word(at).isalpha() and (rest := whole(line, year[1])) and rest[0] >= 10:
        year = year[0] * 100 + rest[0], rest[1]  # "Twenty twenty-six"
    if year and year[0] in _YEARS and not line.counts(year[1]):
        return year
    if line.glue(end) == line.glue(end - 1) == "-" and (short := line.digits(end, 2)) is not None:
        return 2000 + short, end + 1  # "5-Mar-26"
    return None, end
