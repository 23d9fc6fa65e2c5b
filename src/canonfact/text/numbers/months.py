"""Months of the calendar: "May", "last March", "May 2027", and a day's place in one."""

from calendar import monthrange
from datetime import date
from typing import NamedTuple

from canonfact.text.numbers.calendar_dates import ordinal, year_after
from canonfact.text.numbers.line import Line
from canonfact.text.numbers.reference import Reference

_HALF_A_YEAR = 6


class Month(NamedTuple):
    year: int
    number: int

    @classmethod
    def of(cls, day: date, shift: int = 0) -> "Month":
        return cls(day.year, day.month).shifted(shift)

    @property
    def first(self) -> date:
        return date(*self, 1)

    @property
    def last(self) -> date:
        return date(*self, monthrange(*self)[1])

    def shifted(self, months: int) -> "Month":
        year, index = divmod(self.year * 12 + self.number - 1 + months, 12)
        return Month(year, index + 1)

    def day(self, number: int) -> date | None:
        return date(*self, number) if number <= self.last.day else None

    def place(self, place: int, weekday: int | None) -> date | None:
        """Its nth day, or its nth such weekday. A negative place counts from the end."""
        days = [date(*self, number + 1) for number in range(self.last.day)]
        days = [day for day in days if weekday in (None, day.weekday())]
        return days[place - (place > 0)] if abs(place) <= len(days) else None


class NamedMonth(NamedTuple):
    month: Month | None
    end: int
    is_open: bool
    """Whether the words leave its year open."""


def month_at(line: Line, at: int, reference: Reference) -> NamedMonth | None:
    """The month whose name, or the "next" before it, stands here."""
    which = line.term(at, "coming", "which")
    name = line.term(which.end if which else at, "month")
    if name is None:
        return None
    number, today = int(name.value), reference.today
    year, end = year_after(line, name.end, today)
    if year:
        return NamedMonth(Month(year, number), end, False)
    which = which or line.term(name.end, "which_after")
    if which is None:
        return NamedMonth(open_month(number, reference), end, True)
    step, ahead = int(which.value), number - today.month
    sign = 1 if step > 0 else -1
    shift = sign * (sign * ahead % 12 or 12) + 12 * (step - sign) if step else ahead
    return NamedMonth(Month.of(today, shift), max(end, which.end), False)


def open_month(number: int, reference: Reference, length: int = 1) -> Month | None:
    """The start of `length` months from this one, with no year. With no direction, None if they have just passed."""
    back = (reference.anchor.month - number) % 12
    if back < length or reference.toward == "past":
        return Month.of(reference.anchor, -back)
    return None if reference.toward is None and back < _HALF_A_YEAR else Month.of(reference.anchor, 12 - back)


def nth(line: Line, at: int) -> tuple[int, int] | None:
    """The place that "second", "2nd" or "last" gives, negative from the end, and where it ends."""
    listed = line.term(at, "nth")
    return (int(listed.value), listed.end) if listed else ordinal(line, at)
