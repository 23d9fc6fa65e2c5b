"""The half of the day of an hour that names none: from the words around it, or else from the hours to expect."""

from dataclasses import replace

from canonfact.text.numbers.clock import AFTERNOON, MORNING, Clock
from canonfact.text.numbers.line import Line

_REACH = 12  # Words to each side.
_NEAR_ENOUGH, _CLEARLY_NEARER = 3, 2  # Hours.
_STOPS = frozenset(".!?;\n")


def with_day_half(line: Line, start: int, time: Clock, usual_hours: tuple[float, float] | None) -> Clock:
    """The time with its half of the day, where something tells it. Words that disagree make it ambiguous."""
    if not is_open(line, start, time):
        return time
    for across_clauses in (False, True):
        readings = {each.value: each for each in _hinted(line, start, time, across_clauses)}
        if readings:
            return replace(time, ambiguous=True) if len(readings) > 1 else readings.popitem()[1]
    if usual_hours is None or time.hour == 12:
        return time
    early, late = (max(usual_hours[0] - hour, hour - usual_hours[1], 0) for hour in _hours(time))
    return replace(time, part=AFTERNOON) if late <= _NEAR_ENOUGH and late + _CLEARLY_NEARER <= early else time


def is_open(line: Line, start: int, time: Clock) -> bool:
    """Whether it could be in either half of the day."""
    return time.part is None and not time.ambiguous and 0 < time.hour <= 12 and line.word(start)[0] != "0"


def _hours(time: Clock) -> tuple[float, float]:
    early = time.hour % 12 + time.minutes / 60
    return early, early + 12


def _hinted(line: Line, start: int, time: Clock, across_clauses: bool) -> list[Clock]:
    """The time as each hint nearby would have it. Another clause counts only if it has no hour of its own."""
    first, stop = _reach(line, start - 1, -1, across_clauses) + 1, _reach(line, time.end, 1, across_clauses)
    readings, at = [], first
    while at < stop:
        term = line.term(at, "idiom") if not line.term(at, "day_part") else None
        if term is None and (term := line.term(at, "usual_hour")):
            early, late = (abs(hour - term.value) for hour in _hours(time))
            readings.append(replace(time, part=AFTERNOON if late < early else MORNING))
        elif term is None and (term := line.term(at, "day_part")):
            counted = (
                line.term(at, "unit") and line.word(at - 1).isalnum() and not line.before(at, "weekday", "named_day")
            )
            readings += [] if counted else [replace(time, part=term.value)]  # "For one night"
        at = term.end if term else at + 1
    return readings


def _reach(line: Line, at: int, step: int, across_clauses: bool) -> int:
    """The first position, going this way, that is out of reach."""
    limit, border = at + step * _REACH, None
    while at != limit and 0 <= at < len(line) and line.word(at) not in _STOPS:
        if border is None and (line.word(at) == "," or line.term(at, "and")):
            border = at
        if border is not None and (not across_clauses or line.term(at, "bare_at", "at", "meridiem", "hour")):
            return border
        at += step
    return at
