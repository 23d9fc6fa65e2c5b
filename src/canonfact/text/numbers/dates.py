"""Dates, with the relative ones counted from now. A week starts on Monday."""

from calendar import monthrange
from datetime import date, datetime, timedelta
from typing import NamedTuple

from canonfact.text.numbers.amounts import DAY, WEEK, Length, length
from canonfact.text.numbers.calendar_dates import calendar_date, candidates, shifted
from canonfact.text.numbers.line import Line

Day = tuple[date | None, int]
"""None for a period or an ambiguous day; and where its words end."""


class Moment(NamedTuple):
    when: datetime | None
    end: int
    within_day: bool
    """Whether it is counted in less than days, and so tells a time."""


def day(line: Line, start: int, now: datetime) -> Day | None:
    today = now.date()
    if found := _weekday(line, start, now):
        return found
    if named := line.term(start, "named_day"):
        found = today + timedelta(named.value), named.end
        later = moment(line, named.end, now)  # "Heute in einer Woche"
        if later and not later.within_day and line.term(named.end, "ahead"):
            return later.when.date() + timedelta(named.value) if later.when else None, later.end
        return found
    if (relative := moment(line, start, now)) and (line.exact or not relative.within_day):
        return relative.when.date() if relative.when else None, relative.end
    if end_of := line.term(start, "end_of"):
        return _last_day(line, line.skip(end_of.end, "the"), today)
    if parts := calendar_date(line, start, today, cued=line.exact or line.before(start, "on_day") is not None):
        weekday = line.term(line.skip(line.past(parts.end, ","), "on_day"), "weekday")
        days = [each for each in candidates(parts, today) if not weekday or each.weekday() == weekday.value]
        return next(iter(days), None), weekday.end if weekday else parts.end
    period = shifted(line, start, seconds=WEEK) or shifted(line, start, months=1) or shifted(line, start, months=12)
    return (None, period[1]) if period else None


def moment(line: Line, start: int, now: datetime) -> Moment | None:
    """ "In an hour", "3 days ago", "a week from Friday"."""
    lead = line.term(start, "ahead", "behind")
    span = length(line, line.skip(lead.end, "small") if lead else start) or (lead and length(line, lead.end))
    if not span:
        return None
    within_day = not span.months and span.seconds is not None and span.seconds % DAY != 0
    if tail := line.term(span.end, "ago", "later"):
        sign = -1 if line.term(span.end, "ago") else 1
        return Moment(_moved(now, span, sign), tail.end, within_day)
    after = line.term(span.end, "after")
    if after and not within_day and not length(line, after.end) and (base := _base(line, after.end, now)):
        when = _moved(datetime.combine(base[0], now.time()), span, 1) if base[0] else None
        return Moment(when, base[1], within_day)
    return Moment(_moved(now, span, -1 if line.term(start, "behind") else 1), span.end, within_day) if lead else None


def _base(line: Line, at: int, now: datetime) -> Day | None:
    named = line.term(at, "named_day")
    return (now.date() + timedelta(named.value), named.end) if named else _weekday(line, at, now, plain=True)


def _moved(now: datetime, span: Length, sign: int) -> datetime | None:
    if span.seconds is None or span.months % 1:
        return None
    year, index = divmod(now.year * 12 + now.month - 1 + sign * int(span.months), 12)
    try:
        moved = now.replace(year, index + 1, min(now.day, monthrange(year, index + 1)[1]))
        return moved + timedelta(seconds=sign * span.seconds)
    except (OverflowError, ValueError):
        return None


def _last_day(line: Line, at: int, today: date) -> Day | None:
    for months in (1, 12):
        unit = line.term(at, "months")
        if shift := shifted(line, at, months=months) or (unit and unit.value == months and (0, unit.end)):
            last = today.month - 1 if months == 1 else 11
            year, index = divmod(today.year * 12 + last + shift[0] * months, 12)
            return date(year, index + 1, monthrange(year, index + 1)[1]), shift[1]
    return None


def _weekday(line: Line, start: int, now: datetime, *, plain: bool = False) -> Day | None:
    """If `plain`, no count of weeks may follow."""
    today = now.date()
    week = shifted(line, start, seconds=WEEK)
    which = None if week else line.term(start, "coming", "which")
    at = line.skip(line.past(week[1], ","), "on_day") if week else which.end if which else start
    name = line.term(at, "weekday", "short_weekday")
    if name is None:
        return None
    weekday, end = int(name.value), name.end
    short = not line.term(at, "weekday")
    following = line.past(end, ".", ",") if short else line.past(end, ",")
    following = line.skip(following, "the")
    parts = calendar_date(line, following, today, cued=True)
    if parts and (parts.month or not line.word(parts.end - 1).isdecimal() or not _may_be_hour(line, parts.end)):
        return next((each for each in candidates(parts, today) if each.weekday() == weekday), None), parts.end
    if short and not (line.exact or which or week or line.before(at, "on_day")):
        return None
    if not week and (week := shifted(line, line.skip(end, "of", "the"), seconds=WEEK)):
        end = week[1]
    later = None if plain or not line.term(end, "ahead") else moment(line, end, now)
    if later and later.when and not later.within_day and (later.when - now).days % 7 == 0:
        week, end = ((later.when - now).days // 7, later.end), later.end
    if week:
        return today + timedelta(7 * week[0] + weekday - today.weekday()), end
    if not which and (which := line.term(end, "which_after")):
        end = which.end
    step = None if which is None or line.term(start, "coming") else int(which.value)
    return today + timedelta(_days_to(line, weekday - today.weekday(), step)), end


def _may_be_hour(line: Line, end: int) -> bool:
    """In "Friday 7 pm", the number is no day of the month."""
    return line.traits.ordinal_days or line.term(end, "meridiem", "hour", "loose_hour") is not None


def _days_to(line: Line, within_week: int, step: int | None) -> int:
    if step == 0:
        return within_week % 7
    if step is not None and step < 0:
        return -(-within_week % 7 or 7)
    if step is not None and (step > 1 or line.traits.next_is_next_week):
        return within_week + 7 * step
    return within_week % 7 or 7
