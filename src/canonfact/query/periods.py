"""The days that a question is about. Notes lie in the past, so "March" and "Friday" are the latest ones."""

from calendar import monthrange
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from typing import NamedTuple

from canonfact.query.phrasebook import Phrasebook
from canonfact.text.numbers.amounts import DAY, WEEK, length
from canonfact.text.numbers.calendar_dates import calendar_date, shifted
from canonfact.text.numbers.dates import moment
from canonfact.text.numbers.line import Line
from canonfact.text.numbers.numerals import whole

_YEARS = range(1900, 2200)
_ONE_DAY = timedelta(1)
_MONTHS_BACK = 12 * 8  # As far as a 29 February can be.


class Period(NamedTuple):
    """Both days are in it."""

    first: date = date.min
    last: date = date.max


Found = tuple[Period, int]


class PeriodReader:
    def __init__(self, line: Line, book: Phrasebook, today: date) -> None:
        self._line, self._book, self._today, self._words = line, book, today, line.words

    def periods(self) -> Iterator[tuple[Period, range]]:
        """Each with the positions of its words."""
        at = 0
        while at < len(self._line):
            found = None
            with suppress(OverflowError, ValueError):  # Beyond the calendar: its words are left, and so declined.
                found = self._range(at) or self._bounded(at) or self._within(at)
            if found:
                yield found[0], range(at, found[1])
            at = found[1] if found else at + 1

    def _range(self, at: int) -> Found | None:
        start = self._book.past(self._words, at, "range")
        if start == at:
            return None
        for link in range(start + 1, min(start + 8, len(self._line))):
            after = self._book.past(self._words, link, "range_end")
            if after > link and (last := self._point(after, self._today)):
                first = self._point(start, self._today)
                if first and first[0].first > last[0].last:  # Its end lies ahead, or its start a year further back.
                    onward = self._point(after, min(first[0].first + _cycle(self._line, after), date.max))
                    back = self._point(start, last[0].last)
                    near = onward and onward[0].last >= first[0].first and not self._line.term(after, "named_day")
                    first, last = (first, onward) if onward and near else (back, last)
                if first and first[1] >= link and first[0].first <= last[0].last:
                    return Period(first[0].first, last[0].last), last[1]
        return None

    def _bounded(self, at: int) -> Found | None:
        lead = self._book.match(self._words, at, "since", "before", "after", "until")
        if lead is None or self._line.term(at, "named_day"):  # "Avant-hier"
            return None
        start = at + len(lead.words)
        found = self._point(start, self._today) or (self._back(start) if lead.role == "since" else None)
        if found is None:
            return None
        (first, last), end = found
        bounds = {
            "since": Period(first, self._today),
            "before": Period(last=first - _ONE_DAY),
            "after": Period(last + _ONE_DAY),
            "until": Period(last=last),
        }
        return bounds[lead.role], end

    def _within(self, at: int) -> Found | None:
        start = self._book.past(self._words, at, "within")
        return self._rolling(start) or self._point(start, self._today, cued=start > at)

    def _rolling(self, at: int) -> Found | None:
        """ "The past week", "les 3 derniers jours". A bare "last week" is the calendar's."""
        line, start = self._line, self._book.past(self._words, at, "rolling")
        if start > at and not shifted(line, at, seconds=WEEK) and not line.term(line.skip(at, "which"), "months"):
            return self._back(start) or self._units_back(1, start)
        number = whole(line, self._book.past(self._words, at, "the"))
        unit = self._book.past(self._words, number[1], "rolling_after") if number else 0
        return self._units_back(number[0], unit) if number and unit > number[1] else None

    def _back(self, at: int) -> Found | None:
        span = length(self._line, at)
        return self._ending_today(span.seconds, span.months, span.end) if span else None

    def _units_back(self, count: int, at: int) -> Found | None:
        if months := self._line.term(at, "months"):
            return self._ending_today(0, count * months.value, months.end)
        unit = self._line.term(at, "unit")
        counted = unit and (count > 1 or unit.value > DAY)  # "Last night" is a day with a name.
        return self._ending_today(count * unit.value, 0, unit.end) if unit and counted else None

    def _ending_today(self, seconds: float | None, months: float, end: int) -> Found | None:
        if seconds is None or seconds % DAY or months % 1 or not (seconds or months):
            return None
        month = _month(self._today, -int(months))
        before = month.first.replace(day=min(self._today.day, month.last.day)) - timedelta(seconds=seconds)
        return Period(before + _ONE_DAY, self._today), end

    def _point(self, at: int, latest: date, *, cued: bool = True) -> Found | None:
        """What has no year or week of its own is the last such up to `latest`."""
        start = self._book.past(self._words, at, "the")
        for each in dict.fromkeys((at, start)):
            if found := self._weekday(each, latest) or self._relative(each) or self._weekend(each):
                return found
        return self._calendar(start, latest, cued=cued or (start > at and not self._line.traits.ordinal_days))

    def _relative(self, at: int) -> Found | None:
        line, today = self._line, self._today
        if named := line.term(at, "named_day"):
            return _day(today + timedelta(named.value)), named.end
        if week := shifted(line, at, seconds=WEEK):
            return _week(today + timedelta(weeks=week[0])), week[1]
        if month := shifted(line, at, months=1):
            return _month(today, month[0]), month[1]
        if year := shifted(line, at, months=12):
            return _year(today.year + year[0]), year[1]
        ago = moment(line, at, datetime.combine(today, time()))
        if not ago or not ago.when or ago.within_day or ago.when.date() >= today:
            return None
        day, unit = ago.when.date(), line.before(ago.end - bool(line.before(ago.end, "ago")), "unit", "months")
        sizes = {WEEK: _week(day), 1.0: _month(day), 12.0: _year(day.year)}
        return sizes.get(unit.value if unit else DAY, _day(day)), ago.end

    def _weekday(self, at: int, latest: date) -> Found | None:
        line, today = self._line, self._today
        week = shifted(line, at, seconds=WEEK)
        which = None if week else line.term(at, "which")
        name = line.term(line.skip(week[1], "on_day") if week else which.end if which else at, "weekday")
        if name is None:
            return None
        if dated := self._calendar(self._book.past(self._words, line.past(name.end, ","), "the"), latest, cued=True):
            return dated if dated[0].first == dated[0].last and dated[0].first.weekday() == name.value else None
        end = name.end
        if not week and (week := shifted(line, line.skip(end, "of", "the"), seconds=WEEK)):
            end = week[1]
        elif not which and (which := line.term(end, "which_after")):
            end = which.end
        if week or (which and which.value >= 0):
            weeks = week[0] if week else which.value if which else 0
            return _day(today + timedelta(7 * weeks + name.value - today.weekday())), end
        latest = today - _ONE_DAY if which else latest
        return _day(latest - timedelta((latest.weekday() - name.value) % 7)), end

    def _weekend(self, at: int) -> Found | None:
        which = self._line.term(at, "which")
        start = which.end if which else at
        end = self._book.past(self._words, start, "weekend")
        which = which or self._line.term(end, "which_after")
        if end == start or (which and which.value > 0):
            return None
        latest = self._today - 2 * _ONE_DAY if which and which.value < 0 else self._today
        saturday = latest - timedelta((latest.weekday() - 5) % 7)
        return Period(saturday, saturday + _ONE_DAY), max(end, which.end if which else 0)

    def _calendar(self, at: int, latest: date, *, cued: bool) -> Found | None:
        line = self._line
        parts = calendar_date(line, at, self._today, cued=cued)
        if parts and parts.day:
            months = (_month(latest, -back) for back in range(_MONTHS_BACK))
            fits = (each for each in months if parts.month in (None, each.first.month) and parts.day <= each.last.day)
            days = (each.first.replace(day=parts.day) for each in fits)
            if parts.year and parts.month:
                return _day(date(parts.year, parts.month, parts.day)), parts.end
            return next(((_day(day), parts.end) for day in days if day <= latest), None)
        if parts and parts.month and parts.year and line.term(at, "month"):
            return _month(date(parts.year, parts.month, 1)), parts.end
        which = line.term(at, "which")
        if (name := line.term(which.end if which else at, "month")) and (cued or which):
            which = which or line.term(name.end, "which_after")
            back = (latest.month - int(name.value)) % 12
            if which and which.value >= 0:
                back = self._today.month - int(name.value) - 12 * int(which.value)
            elif which:
                back = back or 12
            return _month(self._today if which else latest, -back), max(name.end, which.end if which else 0)
        year = line.digits(at, 4)
        return (_year(year), at + 1) if cued and year and year in _YEARS and not line.counts(at + 1) else None


def _cycle(line: Line, at: int) -> timedelta:
    """How soon the day or month that is named here comes again."""
    named = any(line.term(each, "month") for each in range(at, at + 5))
    return timedelta(6 if line.term(at, "weekday") else 364 if named else 27)


def _day(day: date) -> Period:
    return Period(day, day)


def _week(day: date) -> Period:
    monday = day - timedelta(day.weekday())
    return Period(monday, monday + timedelta(6))


def _month(day: date, shift: int = 0) -> Period:
    year, index = divmod(day.year * 12 + day.month - 1 + shift, 12)
    return Period(date(year, index + 1, 1), date(year, index + 1, monthrange(year, index + 1)[1]))


def _year(year: int) -> Period:
    return Period(date(year, 1, 1), date(year, 12, 31))
