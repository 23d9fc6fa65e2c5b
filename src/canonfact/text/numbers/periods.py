"""Runs of days: "last month", "in March", "since Monday", "from 3 to 9 May". A single day is one too."""

from collections.abc import Iterator
from datetime import date, timedelta
from typing import NamedTuple

from canonfact.text.numbers.amounts import DAY, WEEK, Length, length
from canonfact.text.numbers.calendar_dates import YEARS, calendar_date, ordinal, shifted, year_after
from canonfact.text.numbers.dates import day, moment
from canonfact.text.numbers.line import Line
from canonfact.text.numbers.months import Month, month_at, nth, open_month
from canonfact.text.numbers.numerals import whole
from canonfact.text.numbers.reference import Reference

_ONE_DAY = timedelta(1)
_SATURDAY = 5


class Period(NamedTuple):
    """Both days are in it."""

    first: date = date.min
    last: date = date.max


Read = tuple[Period | None, int]
"""None where the words are ambiguous; and where they end."""


def periods(line: Line, reference: Reference) -> Iterator[tuple[Period, range]]:
    """Each period of the line that can be resolved, with the positions of its words and of the "in" before them."""
    at = 0
    while at < len(line):
        start = line.skip(at, "within")
        found = _led(line, at, reference) or period(line, start, reference)
        if found and found[0]:
            yield found[0], range(at, found[1])
        at = found[1] if found else at + 1


def period(line: Line, start: int, reference: Reference) -> Read | None:
    """The period whose words start here."""
    cued = line.exact or line.before(start, "within", "edge") is not None
    try:
        return (
            _led(line, start, reference)
            or _rolling(line, start, reference.today)
            or _range(line, start, reference, led=False)
            or _point(line, start, reference, cued=cued)
        )
    except (OverflowError, ValueError):  # Beyond the calendar.
        return None


def _led(line: Line, at: int, reference: Reference) -> Read | None:
    """A period that opens with "from", "between", "since" or the like."""
    lead = line.term(at, "from", "between")
    try:
        return (_range(line, lead.end, reference, led=True) if lead else None) or _bounded(line, at, reference)
    except (OverflowError, ValueError):
        return None


def _range(line: Line, start: int, reference: Reference, *, led: bool) -> Read | None:
    first = _point(line, start, reference, cued=led or line.term(start, "month") is not None)
    if first is None:
        return None
    link = line.term(first[1], "until") or (line.term(first[1], "and") if line.before(start, "between") else None)
    if link is None and line.glue(first[1]) != "-":
        return None
    after = link.end if link else first[1]

    def ending(begun: Period | None) -> Read | None:
        onward = reference.counted_from(begun.first, "future") if begun else reference
        return _bare_last_day(line, start, after, begun) or _point(line, after, onward, cued=True)

    def beginning(latest: date) -> Period | None:
        found = _point(line, start, reference.counted_from(latest, "past"), cued=True)
        return found and found[0]

    begun, last = first[0], ending(first[0])
    if last is None:
        return None
    if not line.term(start, "weekday") and (earlier := beginning(reference.today)) != begun:
        under_way = ending(earlier)
        if under_way and under_way[0] and under_way[0].last >= reference.today:
            begun, last = earlier, under_way
    ended, end = last
    if ended and (line.digits(end - 1, 4) or (begun and begun.first > ended.last)):  # Its end says when it starts.
        begun = beginning(ended.last)
    return (Period(begun.first, ended.last) if begun and ended and begun.first <= ended.last else None), end


def _bare_last_day(line: Line, start: int, at: int, begun: Period | None) -> Read | None:
    """The "9" of "May 3-9", with its year if it has one."""
    at = line.skip(at, "the")
    number = ordinal(line, at) or whole(line, at)
    if not line.term(start, "month") or number is None or not 1 <= number[0] <= 31 or line.counts(number[1]):
        return None
    if line.term(line.skip(number[1], "of"), "month", "meridiem", "hour"):
        return None
    if begun is None or begun.first != begun.last:
        return None, number[1]
    year, end = year_after(line, number[1], begun.first)
    last = Month(year or begun.first.year, begun.first.month).day(number[0])
    return (_day(last) if last and last.day > begun.first.day else None), end


def _bounded(line: Line, at: int, reference: Reference) -> Read | None:
    lead = line.term(at, "since", "onward", "before", "beyond", "up_to")
    if lead is None or line.term(at, "named_day"):  # "Avant-hier"
        return None
    since, today = line.term(at, "since", "onward") is not None, reference.today
    ahead = _point(line, lead.end, reference, cued=True) if line.term(at, "onward") else None
    if ahead and ahead[0] and ahead[0].first > today:
        return Period(ahead[0].first), ahead[1]
    found = _point(line, lead.end, reference._replace(toward="past") if since else reference, cued=True)
    if found is None and since and (span := length(line, lead.end)):
        return _from_today(today, span, -1)
    if found is None or found[0] is None:
        return found
    (first, last), end = found[0], found[1]
    if since:
        return (Period(first, today) if first <= today else None), end
    if line.term(at, "before"):
        return Period(last=first - _ONE_DAY), end
    return (Period(last + _ONE_DAY) if line.term(at, "beyond") else Period(last=last)), end


def _rolling(line: Line, at: int, today: date) -> Read | None:
    """The days up to or from today: "the past week", "les 3 derniers jours". A bare "last week" is the calendar's."""
    if to_date := line.term(at, "to_date"):
        return Period(_months(today, int(to_date.value), 0).first, today), to_date.end
    start = line.skip(at, "the")
    if lead := line.term(at, "rolling") or line.term(start, "rolling"):
        needs_count = (which := line.term(lead.start, "which", "coming")) and which.end == lead.end
        span = length(line, lead.end) or (None if needs_count else _units(line, lead.end, 1))
        return _from_today(today, span, int(lead.value)) if span else None
    count = whole(line, start)
    middle = line.term(count[1], "rolling") if count else None
    span = _units(line, middle.end, count[0]) if count and middle and line.traits.count_before_rolling else None
    return _from_today(today, span, int(middle.value)) if span and middle else None


def _units(line: Line, at: int, count: int) -> Length | None:
    if months := line.term(at, "months"):
        return Length(0, count * months.value, months.end)
    unit = line.term(at, "unit")
    counted = unit and (count > 1 or unit.value > DAY)  # "Last night" is a day with a name.
    return Length(count * unit.value, 0, unit.end) if unit and counted and not line.term(at, "weekend") else None


def _from_today(today: date, span: Length, sign: int) -> Read:
    if span.seconds is None or span.within_day or span.months % 1 or not (span.seconds or span.months):
        return None, span.end
    month = Month.of(today, sign * int(span.months))
    other = (month.day(today.day) or month.last) + sign * (timedelta(seconds=span.seconds) - _ONE_DAY)
    return Period(min(today, other), max(today, other)), span.end


def _point(line: Line, at: int, reference: Reference, *, cued: bool) -> Read | None:
    """One day, weekend, week, month, quarter or year. If `cued`, a bare "May" or "2025" is one."""
    start = at if line.term(at, "named_day") else line.skip(at, "the")
    readings = (
        _weekend(line, start, reference),
        _part_of_year(line, start, reference),
        _month_or_year(line, start, reference, cued),
        _whole_unit(line, start, reference),
        _single_day(line, start, reference, cued),
    )
    return max(filter(None, readings), key=lambda found: found[1], default=None)


def _single_day(line: Line, at: int, reference: Reference, cued: bool) -> Read | None:
    if line.term(at, "ahead") or (line.term(at, "month") and not _has_day(line, at, reference)):
        return None
    bare = whole(line, at) and not ordinal(line, at) and line.glue(at + 1) != "-"
    found = day(line, at, reference, cued=cued and not bare)
    return (_day(found[0]) if found[0] else None, found[1]) if found else None


def _has_day(line: Line, at: int, reference: Reference) -> bool:
    parts = calendar_date(line, at, reference.today, cued=False)
    return bool(parts and parts.day)


def _whole_unit(line: Line, at: int, reference: Reference) -> Read | None:
    """The calendar's week, month, quarter or year: "last month", "two weeks ago"."""
    today = reference.today
    if week := shifted(line, at, seconds=WEEK):
        return _week(today + timedelta(weeks=week[0])), week[1]
    for size in (1, 3, 6, 12):
        if shift := shifted(line, at, months=size):
            return _months(today, size, shift[0]), shift[1]
    ago = moment(line, at, reference.now)
    if not ago or not ago.when or ago.within_day or ago.when.date() >= today:
        return None
    then, end = ago.when.date(), ago.end - bool(line.before(ago.end, "ago"))
    if months := line.before(end, "months"):
        return _months(then, int(months.value), 0), ago.end
    unit = line.before(end, "unit")
    return (_week(then), ago.end) if unit and unit.value == WEEK else None


def _weekend(line: Line, at: int, reference: Reference) -> Read | None:
    which = line.term(at, "coming", "which")
    name = line.term(which.end if which else at, "weekend")
    if name is None:
        return None
    which = which or line.term(name.end, "which_after")
    step = int(which.value) if which and not line.term(at, "coming") else 0
    today = reference.today if which else reference.anchor
    back = step == 0 and reference.toward == "past" and today.weekday() < _SATURDAY and not line.term(at, "coming")
    soonest = step == 1 and not line.traits.next_is_next_week and today.weekday() < _SATURDAY
    saturday = today + timedelta(_SATURDAY - today.weekday() + 7 * (step - back - soonest))
    return Period(saturday, saturday + _ONE_DAY), max(name.end, which.end if which else 0)


def _part_of_year(line: Line, at: int, reference: Reference) -> Read | None:
    """A quarter or a half: "Q1", "the second quarter of 2025", "the last quarter of the year"."""
    short = line.term(at, "short_part")
    if short and (place := line.digits(short.end, 1)) and not line.glue(short.end):
        size, end = int(short.value), short.end + 1
    elif (counted := nth(line, at)) and (unit := line.term(counted[1], "year_part")):
        place, size, end = counted[0], int(unit.value), unit.end
    else:
        return None
    year, after = year_after(line, end, reference.today)
    unit = line.term(line.skip(end, "of", "the"), "months")
    if year is None and unit and unit.value == 12:
        year, after = reference.today.year, unit.end
    if abs(place) * size > 12 or (year is None and (place < 0 or line.term(end, "of"))):
        return None
    number = (place - (place > 0)) * size % 12 + 1
    first = Month(year, number) if year else open_month(number, reference, size)
    return (Period(first.first, first.shifted(size - 1).last) if first else None), after


def _month_or_year(line: Line, at: int, reference: Reference, cued: bool) -> Read | None:
    if (named := month_at(line, at, reference)) and (cued or not named.is_open):
        return (Period(named.month.first, named.month.last) if named.month else None), named.end
    year = line.digits(at, 4)
    if cued and year and year in YEARS and not line.counts(at + 1):
        return _months(date(year, 1, 1), 12, 0), at + 1
    return None


def _day(only: date) -> Period:
    return Period(only, only)


def _week(inside: date) -> Period:
    monday = inside - timedelta(inside.weekday())
    return Period(monday, monday + timedelta(6))


def _months(inside: date, size: int, shift: int) -> Period:
    """The calendar's month, quarter or year around a day, moved by `shift` of them."""
    first = Month.of(inside, shift * size - (inside.month - 1) % size)
    return Period(first.first, first.shifted(size - 1).last)
