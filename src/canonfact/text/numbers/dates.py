"""Single days, with the relative ones counted from now. A week starts on Monday."""

from calendar import monthrange
from datetime import date, datetime, timedelta
from typing import NamedTuple

from canonfact.text.numbers.amounts import DAY, WEEK, Length, length
from canonfact.text.numbers.calendar_dates import calendar_date, candidates, shifted
from canonfact.text.numbers.line import Line
from canonfact.text.numbers.months import Month, month_at, nth
from canonfact.text.numbers.reference import Reference

Day = tuple[date | None, int]
"""None for a period or an ambiguous day; and where its words end."""


class Moment(NamedTuple):
    when: datetime | None
    end: int
    within_day: bool
    """Whether it is counted in less than days, and so tells a time."""


def day(line: Line, start: int, reference: Reference, *, cued: bool = False) -> Day | None:
    """The day whose words start here. If `cued`, a day is expected, so that "5/3" and "the 5th" are one."""
    cued = cued or line.exact or line.before(start, "on_day") is not None
    try:
        readings = (
            _offset_day(line, start, reference),
            _in_named_period(line, start, reference),
            _plain_day(line, start, reference, cued),
            _counted_day(line, start, reference),
        )
    except (OverflowError, ValueError):  # Beyond the calendar.
        return None
    return max(filter(None, readings), key=lambda found: found[1], default=None)


def moment(line: Line, start: int, now: datetime) -> Moment | None:
    """The moment of "in an hour" or "3 days ago"."""
    lead = line.term(start, "ahead", "behind")
    span = length(line, line.skip(lead.end, "small") if lead else start) or (lead and length(line, lead.end))
    if not span:
        return None
    if tail := line.term(span.end, "ago", "later"):
        sign = -1 if line.term(span.end, "ago") else 1
        return Moment(_moved(now, span, sign), tail.end, span.within_day)
    sign = -1 if line.term(start, "behind") else 1
    return Moment(_moved(now, span, sign), span.end, span.within_day) if lead else None


def _plain_day(line: Line, start: int, reference: Reference, cued: bool) -> Day | None:
    return (
        _place_in_month(line, start, reference)
        or _weekday(line, start, reference)
        or _named_day(line, start, reference)
        or _dated(line, start, reference, cued)
    )


def _counted_day(line: Line, start: int, reference: Reference) -> Day | None:
    if (relative := moment(line, start, reference.now)) and (line.exact or not relative.within_day):
        return relative.when.date() if relative.when else None, relative.end
    period = shifted(line, start, seconds=WEEK) or shifted(line, start, months=1) or shifted(line, start, months=12)
    return (None, period[1]) if period else None


def _offset_day(line: Line, start: int, reference: Reference) -> Day | None:
    """The day of "a week from Friday", "two days before 3 May" or "the day after Monday"."""
    if line.term(start, "named_day"):
        return None
    at = line.skip(start, "ahead")
    span, unit = length(line, at), line.term(at, "unit")
    if span is None and unit and unit.value == DAY and line.before(at, "the", "on_day"):
        span = Length(DAY, 0, unit.end)
    if span is None or span.within_day or (line.before(span.end, "night") and span.end > at + 1):
        return None
    weeks = line.before(span.end, "unit") and span.seconds and span.seconds % WEEK == 0 and at == start
    link = line.term(span.end, "before", "beyond", "after") or (line.term(span.end, "weeks_on") if weeks else None)
    today = line.term(span.end, "named_day") and line.term(start, "one")
    if link is None and weeks and (today or line.term(span.end, "which")):  # "A week today", "two weeks this Friday"
        link = line.before(span.end, "unit")
    if link is None or (line.before(start, "for") and not line.term(span.end, "before", "beyond")):
        return None  # "For 3 days from Friday" is a length and its start.
    base = _plain_day(line, line.skip(link.end, "the"), reference, cued=line.term(link.end, "the") is not None)
    if base is None:
        return None
    sign = -1 if line.term(span.end, "before") else 1
    moved = _moved(datetime.combine(base[0], reference.now.time()), span, sign) if base[0] else None
    return moved.date() if moved else None, base[1]


def _in_named_period(line: Line, start: int, reference: Reference) -> Day | None:
    """The day of "next month on the 5th", "next year on 5 May" or "in two weeks on Monday"."""
    for size in (1, 12):
        if shift := shifted(line, start, months=size):
            link = line.term(line.past(shift[1], ","), "on_day")
            parts = calendar_date(line, link.end, reference.today, cued=True) if link else None
            if parts and parts.day and not parts.year and (parts.month is None) == (size == 1):
                month = Month.of(reference.today, shift[0] * size)
                return Month(month.year, parts.month or month.number).day(parts.day), parts.end
    if weeks := _weeks_away(line, start, reference):
        name = line.term(line.skip(line.past(weeks[1], ","), "on_day"), "weekday")
        return (_in_week(reference.today, weeks[0], int(name.value)), name.end) if name else None
    return None


def _named_day(line: Line, start: int, reference: Reference) -> Day | None:
    named = line.term(start, "named_day")
    if named is None:
        return None
    found = reference.today + timedelta(named.value)
    if weeks := _weeks_later(line, named.end):
        return found + timedelta(weeks=weeks[0]), weeks[1]
    later = moment(line, named.end, reference.now)  # "Heute in einer Woche"
    if later and not later.within_day and line.term(named.end, "ahead", "behind"):
        return later.when.date() + timedelta(named.value) if later.when else None, later.end
    name = line.term(named.end, "weekday")  # "Today Thursday"
    agrees = name and name.value == found.weekday() and not calendar_date(line, name.end, found, cued=False)
    return found, name.end if name and agrees else named.end


def _dated(line: Line, start: int, reference: Reference, cued: bool) -> Day | None:
    parts = calendar_date(line, start, reference.today, cued=cued)
    if parts is None:
        return None
    name = line.term(line.skip(line.past(parts.end, ","), "on_day"), "weekday")
    return next(candidates(parts, reference, int(name.value) if name else None), None), name.end if name else parts.end


def _place_in_month(line: Line, start: int, reference: Reference) -> Day | None:
    """The day of "the second Monday in May", "the first day of next month" or "the end of the year"."""
    if end_of := line.term(start, "end_of"):
        at, place, weekday = end_of.end, -1, None
    elif (counted := nth(line, start)) and (name := line.term(counted[1], "weekday", "short_weekday", "unit")):
        link = line.term(name.end, "of", "in", "from")
        weekday = None if line.term(name.start, "unit") else int(name.value)
        if not (link or shifted(line, name.end, months=1)) or (weekday is None and name.value != DAY):
            return None
        at, place = link.end if link else name.end, counted[0]
    else:
        return None
    for months in _months_meant(line, line.skip(at, "the"), reference):
        first, last, end, is_open = months
        found = (first if place > 0 else last).place(place, weekday)
        if found is None or not is_open or (found - reference.anchor).days * reference.step >= 0:
            return found, end
        if reference.toward is None:
            return None, end
    return None


def _months_meant(line: Line, at: int, reference: Reference) -> list[tuple[Month, Month, int, bool]]:
    """The first and last month of what is named here, its end, and whether its year is open. The likeliest first."""
    unit = line.term(at, "months")
    if unit and line.term(after := line.skip(unit.end, "of"), "month") and after > unit.end:  # "The month of May"
        at, unit = after, None
    for size in (1, 12):
        if shift := shifted(line, at, months=size) or (unit and unit.value == size and (0, unit.end)):
            month = Month.of(reference.today, shift[0] * size)
            first, last = (month, month) if size == 1 else (Month(month.year, 1), Month(month.year, 12))
            return [(first, last, shift[1], False)]
    named = month_at(line, at, reference._replace(toward=reference.toward or "future"))
    if named is None or named.month is None:
        return []
    months = [named.month, named.month.shifted(12 * reference.step)]
    return [(month, month, named.end, named.is_open) for month in months]


def _moved(now: datetime, span: Length, sign: int) -> datetime | None:
    if span.seconds is None or span.months % 1:
        return None
    year, month = Month.of(now, sign * int(span.months))
    try:
        moved = now.replace(year, month, min(now.day, monthrange(year, month)[1]))
        return moved + timedelta(seconds=sign * span.seconds)
    except (OverflowError, ValueError):
        return None


def _weekday(line: Line, start: int, reference: Reference) -> Day | None:
    today = reference.today
    week = shifted(line, start, seconds=WEEK)
    which = None if week else line.term(start, "coming", "which")
    at = line.skip(line.past(week[1], ","), "on_day") if week else which.end if which else start
    name = line.term(at, "weekday", "short_weekday")
    if name is None:
        return None
    weekday, end = int(name.value), name.end
    short = not line.term(at, "weekday")
    following = line.skip(line.past(end, ".", ",") if short else line.past(end, ","), "the")
    parts = calendar_date(line, line.skip(following, "on_day"), today, cued=True)
    if parts and (parts.month or not line.word(parts.end - 1).isdecimal() or not _may_be_hour(line, parts.end)):
        return next(candidates(parts, reference, weekday), None), parts.end
    if short and not (line.exact or which or week or line.before(at, "on_day")):
        return None
    of_week = shifted(line, line.skip(line.past(end, ","), "of", "in", "the"), seconds=WEEK)
    if not week and (week := of_week or _weeks_away(line, end, reference)):
        end = week[1]
        if not of_week and week[0] == 1 and weekday < today.weekday():  # "Monday in a week" may be the one after.
            return None, end
    if week:
        return _in_week(today, week[0], weekday), end
    if not which and (which := line.term(end, "which_after")):
        end = which.end
    if line.term(start, "coming"):
        found: date | None = today + timedelta((weekday - today.weekday()) % 7 or 7)
    else:
        found = _nearest_weekday(line, weekday, int(which.value) if which else None, reference)
    weeks = _weeks_later(line, end)
    return (found + timedelta(weeks=weeks[0]), weeks[1]) if found and weeks else (found, end)


def _nearest_weekday(line: Line, weekday: int, step: int | None, reference: Reference) -> date | None:
    """`step` is 0 for "this Friday", 1 for "next", -1 for "last", and None for the bare name."""
    today, back = reference.today, reference.toward == "past"
    if step is None:
        ahead = weekday - reference.anchor.weekday()
        return reference.anchor + timedelta(-(-ahead % 7) if back else ahead % 7 or 7)
    ahead, by_calendar = weekday - today.weekday(), _in_week(today, step, weekday)
    if step == 0:
        return by_calendar if back else today + timedelta(ahead % 7)
    sign = 1 if step > 0 else -1
    by_count = today + timedelta(sign * (sign * ahead % 7 or 7) + 7 * (step - sign))
    if abs(step) > 1:  # "The Friday after next" is counted in two ways.
        return by_count if by_count == by_calendar else None
    return by_calendar if step > 0 and line.traits.next_is_next_week else by_count


def _in_week(today: date, weeks: int, weekday: int) -> date:
    return today + timedelta(7 * weeks + weekday - today.weekday())


def _weeks_away(line: Line, at: int, reference: Reference) -> tuple[int, int] | None:
    """The signed count of "in two weeks" or "two weeks ago", and where it ends."""
    found = moment(line, at, reference.now)
    if found is None or found.when is None:
        return None
    in_weeks = any((unit := line.term(each, "unit")) and unit.value % WEEK == 0 for each in range(at, found.end))
    weeks, rest = divmod(found.when - reference.now, timedelta(weeks=1))
    return (weeks, found.end) if in_weeks and not rest else None


def _weeks_later(line: Line, at: int) -> tuple[int, int] | None:
    """The count of "Friday week" or "mardi en huit", and where it ends."""
    term = line.term(at, "weeks_later")
    longer = term and (line.term(term.end, "which_after") or line.word(term.end).isdecimal() or line.counts(term.end))
    return (int(term.value), term.end) if term and not longer and not line.term(at, "weekend") else None


def _may_be_hour(line: Line, end: int) -> bool:
    """In "Friday 7 pm", the number is no day of the month."""
    return line.traits.ordinal_days or line.term(end, "meridiem", "hour", "loose_hour") is not None
