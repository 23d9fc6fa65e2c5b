"""Dates that name their day of the month: "2026-03-05", "5/3", "the 5th of March", "on the 5th"."""

import re
from collections.abc import Iterator
from datetime import date
from itertools import islice
from typing import NamedTuple

from canonfact.text.numbers.line import Line
from canonfact.text.numbers.numerals import whole
from canonfact.text.numbers.reference import Reference
from canonfact.text.numbers.spelled import spelled_ordinal

_NUMERIC = re.compile(r"(\d{4}|\d\d?)([./-])(\d\d?)(?:\2(\d{4}|\d\d?))?")
YEARS = range(1900, 2200)
_CENTURY_AHEAD = 30
_MOST_MONTHS = 12 * 8 + 1  # As far as a 29 February can be.
_NEAR_IN_YEAR, _NEAR_IN_MONTH = 183, 62  # Days within which a weekday may pick another year, or month.


class Parts(NamedTuple):
    day: int | None
    """None for a whole month, or where the day can't be told from the month."""
    month: int | None
    year: int | None
    end: int


def calendar_date(line: Line, start: int, today: date, *, cued: bool) -> Parts | None:
    return _numeric(line, start, today, cued) or _worded(line, start, today, cued)


def candidates(parts: Parts, reference: Reference, weekday: int | None = None) -> Iterator[date]:
    """The days that the parts may mean and that fall on the weekday, the likeliest first."""
    day, month, year, _ = parts
    if day is None:
        return
    if year and month:
        days = list(filter(None, [_date(year, month, day)]))
    else:
        onward = list(islice(_occurrences(day, month, reference.anchor, reference.step), 2))
        other_way = list(islice(_occurrences(day, month, reference.anchor, -reference.step), 1))
        near = _NEAR_IN_YEAR if month else _NEAR_IN_MONTH
        others = [each for each in (*onward[1:], *other_way) if abs((each - reference.anchor).days) <= near]
        just_passed = reference.toward is None and month == reference.anchor.month and day < reference.anchor.day
        days = [*onward[:1], *others] if weekday is not None else [] if just_passed else onward[:1]
    yield from (each for each in days if weekday in (None, each.weekday()))


def _occurrences(day: int, month: int | None, anchor: date, step: int) -> Iterator[date]:
    for count in range(_MOST_MONTHS):
        year, index = divmod(anchor.year * 12 + anchor.month - 1 + step * count, 12)
        found = _date(year, index + 1, day) if month in (None, index + 1) else None
        if found and (found - anchor).days * step >= 0:
            yield found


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
        return Parts(int(third), second, first, end) if third and first in YEARS else None
    if not (0 < min(first, second) <= 12 and max(first, second) <= 31) or (third and len(third) == 1):
        return None
    if third is None:
        dotted = found[2] == "." and line.traits.ordinal_dot and line.word(end) == "."
        if line.counts(end) or line.term(end, "hour") or not (cued or (dotted and not line.before(start, "at"))):
            return None
        end += dotted
    year = int(third) if third else None
    if third and year is not None and len(third) == 2:
        year = _full_year(year, today)
    order = line.traits.date_order
    if first > 12 or first == second or (second <= 12 and order == "day_first"):
        return Parts(first, second, year, end)
    return Parts(second if second > 12 or order else None, first, year, end)


def _worded(line: Line, start: int, today: date, cued: bool) -> Parts | None:
    if month := line.term(start, "month"):
        after = line.past_dot(month.end)
        day = _day(line, line.skip(line.past(after, ","), "the"))
        if day and not line.counts(day[1]) and not line.term(day[1], "meridiem", "hour", "loose_hour"):
            return Parts(day[0], int(month.value), *year_after(line, day[1], today))
        year, end = year_after(line, month.end, today)
        if year or not whole(line, start):
            return Parts(None, int(month.value), year, end) if year or line.exact else None
    day = _day(line, start)
    if day is None:
        return None
    number, end, is_ordinal = day
    at = line.skip(end, "of")
    if is_ordinal and line.word(end) == "," and (month := line.term(end + 1, "month")):  # "14th, October"
        at += line.is_closed(month.end) and not _day(line, month.end)
    if month := line.term(at, "month"):
        return Parts(number, int(month.value), *year_after(line, month.end, today))
    if numbered := _numbered_month(line, end, ordinal_day=is_ordinal) if cued else None:
        return Parts(number, numbered[0], *year_after(line, numbered[1], today))
    if shift := shifted(line, line.skip(at, "the"), months=1):
        year, index = divmod(today.year * 12 + today.month - 1 + shift[0], 12)
        return Parts(number, index + 1, year, shift[1])
    if shared := _shared_month(line, number, end, today):
        return shared
    unit = line.term(line.skip(at, "the"), "months")
    if is_ordinal and at > end and unit and unit.value == 1:  # "The 5th of the month"
        return Parts(number, None, None, unit.end)
    following = line.word(end)
    closed = not following.isalnum() or line.term(end, "small", "at", "bare_at", "for", "until", "and", "or")
    if line.exact or (cued and closed and not line.counts(end) and (is_ordinal or not line.traits.ordinal_days)):
        return None if line.term(start, "one") else Parts(number, None, None, end)
    return None


def _numbered_month(line: Line, end: int, *, ordinal_day: bool) -> tuple[int, int] | None:
    """The month of "am neunten sechsten" or "el 20 del 7", and where it ends."""
    link = line.term(end, "of")
    at = line.skip(link.end, "the") if link else end
    month = (ordinal(line, at) if ordinal_day else None) or (whole(line, at) if link else None)
    if line.traits.date_order != "day_first" or month is None or not 1 <= month[0] <= 12:
        return None
    opens_range = link and line.term(month[1], "until") and not line.term(month[1], "bare_at")
    an_hour = line.term(month[1], "meridiem", "hour", "loose_hour") or opens_range
    return None if an_hour or line.counts(month[1]) or line.term(month[1], "month") else month


def _shared_month(line: Line, day: int, end: int, today: date) -> Parts | None:
    """The first day of "3rd to 5th June"."""
    link = line.term(end, "until", "and", "or")
    last = _day(line, line.skip(link.end if link else end, "the")) if link or line.glue(end) == "-" else None
    month = line.term(line.skip(last[1], "of"), "month") if last else None
    if last is None or month is None or last[0] <= day or line.before(end - 1, "bare_at"):
        return None
    return Parts(day, int(month.value), year_after(line, month.end, today)[0], end)


def shifted(line: Line, at: int, *, months: int = 0, seconds: int = 0) -> tuple[int, int] | None:
    """How far "next month" or "la semaine dernière" is from this one, and where it ends."""
    before = line.term(at, "which", "coming")
    unit = line.term(before.end if before else at, "months" if months else "unit")
    if months and (part := line.term(before.end if before else at, "year_part")) and not line.term(part.end, "of"):
        unit = unit or (None if line.counts(line.skip(part.end, "one")) else part)
    if unit is None or unit.value != (months or seconds) or line.term(unit.start, "weekend"):
        return None
    which = before or line.term(unit.end, "which_after")
    return (int(which.value), max(unit.end, which.end)) if which else None


def ordinal(line: Line, at: int) -> tuple[int, int] | None:
    """The number of "third", "3rd" or "3.", and where it ends."""
    number = line.digits(at, 1, 2)
    if number is None:
        return spelled_ordinal(line, at)
    dot = line.traits.ordinal_dot and line.word(at + 1) == "."
    return (number, at + 2) if number and not line.glue(at + 1) and (dot or line.term(at + 1, "ordinal")) else None


def _day(line: Line, at: int) -> tuple[int, int, bool] | None:
    """The day, where it ends, and whether it is an ordinal."""
    place = ordinal(line, at)
    found = place or whole(line, at)
    return (*found, place is not None) if found and 1 <= found[0] <= 31 else None


def year_after(line: Line, end: int, today: date) -> tuple[int | None, int]:
    """The year that follows a day or a month, if any, and where the words then end."""
    at = line.skip(line.past(line.past_dot(end), ","), "of")
    if shift := shifted(line, line.skip(at, "the"), months=12):
        return today.year + shift[0], shift[1]
    year = whole(line, at)
    if year and year[0] in (19, 20) and line.word(at).isalpha() and (rest := whole(line, year[1])) and rest[0] >= 10:
        year = year[0] * 100 + rest[0], rest[1]  # "Twenty twenty-six"
    if year and year[0] in YEARS and not line.counts(year[1]):
        return year
    if line.glue(end) == line.glue(end - 1) == "-" and (short := line.digits(end, 2)) is not None:
        return _full_year(short, today), end + 1  # "5-Mar-26"
    after = line.text_before(end, 1) if end < len(line) else ""
    if after in ("'", "’") and (short := line.digits(end, 2)) is not None:
        return _full_year(short, today), end + 1
    return None, end


def _full_year(short: int, today: date) -> int:
    return short + (2000 if 2000 + short <= today.year + _CENTURY_AHEAD else 1900)
