"""A number with its unit, and the smaller units that follow: "1 hour and 40 minutes", "1h30"."""

from collections.abc import Callable
from typing import NamedTuple

from canonfact.text.numbers.line import Line, remembered
from canonfact.text.numbers.numerals import Numeral, added_fraction, numeral

UnitAt = Callable[[int], tuple[float, int] | None]
"""The size of the unit at a position, and where it ends."""
MINUTE, HOUR, DAY, WEEK = 60, 3600, 86_400, 604_800
_FEWEST_BARE_SECONDS = 10


class Length(NamedTuple):
    seconds: float | None
    """None where its number is ambiguous."""
    months: float
    end: int

    @property
    def within_day(self) -> bool:
        """Whether it is counted in less than days."""
        return not self.months and self.seconds is not None and self.seconds % DAY != 0


def unit_position(line: Line, number: Numeral) -> int:
    """Past the small words of "three quarters of an hour"."""
    if line.counts(number.end) or number.value is None or number.value >= 1:
        return number.end
    return line.skip(number.end, "of", "one")


def remainder(
    line: Line, at: int, size: float, unit_at: UnitAt, bare: Callable[[Numeral], float | None]
) -> tuple[float, int]:
    """What follows a whole number of one unit. `bare` gives the size meant by a number that has no unit of its own."""
    total = 0.0
    while True:
        part, end = added_fraction(line, at)
        if part:
            total, size, at = total + part * size, part * size, end
        following = line.past(line.past_dot(at, longest=3), ",")
        number = numeral(line, max(line.skip(following, "and"), line.skip(following, "cents_after")))
        if number is None or number.value is None:
            return total, at
        unit = unit_at(unit_position(line, number))
        if unit is None:
            joined = line.term(at, "and") and number.value % 5 == 0 and line.is_closed(number.end)  # "An hour and ten"
            adds = (number.start == at or joined) and not part and not number.article and number.value % 1 == 0
            meant = bare(number) if adds else None
            unit = (meant, number.end) if meant else None
        if unit is None or number.value * unit[0] >= size:
            return total, at
        total, size, at = total + number.value * unit[0], unit[0] * min(number.value, 1), unit[1]


@remembered
def length(line: Line, start: int) -> Length | None:
    number = numeral(line, start)
    if number is None:  # "Hora y media", "Viertelstunde"
        unit = line.term(start, "unit")
        if not unit or not (added_fraction(line, unit.end)[0] or MINUTE < unit.value < HOUR):
            return None
        number = Numeral(1.0, start, start)
    at = unit_position(line, number)
    if months := line.term(at, "months"):
        return _in_months(line, number.value, months.value, months.end)
    unit = line.term(at, "unit") or (line.term(at, "short_unit") if line.exact or _is_compact(line, at) else None)
    if unit is None:
        return None
    if number.value is None:
        return Length(None, 0, unit.end)

    def unit_at(at: int) -> tuple[float, int] | None:
        found = line.term(at, "unit", "short_unit")
        return (found.value, found.end) if found else None

    def bare(rest: Numeral) -> float | None:
        """The "30" of "1 hour 30" and of "2 minutes 30"."""
        seconds = unit.value == MINUTE and (rest.value or 0) >= _FEWEST_BARE_SECONDS and line.is_closed(rest.end)
        return unit.value / 60 if (unit.value == HOUR or seconds) and not line.counts(rest.end) else None

    rest, end = remainder(line, unit.end, unit.value, unit_at, bare)
    return Length(number.value * unit.value + rest, 0, end)


def _is_compact(line: Line, at: int) -> bool:
    """Whether a short unit has a second number and unit after it, as in "2m30s" or "1d 4h"."""
    return not line.glue(at) and line.word(at + 1).isdecimal() and bool(line.term(at + 2, "unit", "short_unit"))


def _in_months(line: Line, count: float | None, size: float, at: int) -> Length:
    """With the smaller units that follow: "a year and 2 months", "a month and 3 days"."""
    part, end = added_fraction(line, at)
    if count is None:
        return Length(None, 0, end)
    following = line.skip(line.past(end, ","), "and")
    number = None if part else numeral(line, following)
    unit = line.term(number.end, "months", "unit") if number else None
    smaller = number and unit and (unit.value < size or unit.value >= DAY)
    rest = length(line, following) if smaller else None
    return Length(rest.seconds, count * size + rest.months, rest.end) if rest else Length(0, (count + part) * size, end)
