"""A time with its day: "tomorrow at 7pm", "at noon on 3 May", "in two hours"."""

from bisect import bisect
from collections.abc import Iterator, Sequence
from datetime import date, datetime, time, timedelta

from canonfact.text.numbers.amounts import DAY
from canonfact.text.numbers.clock import EVENING
from canonfact.text.numbers.dates import moment
from canonfact.text.numbers.found import Found, Value
from canonfact.text.numbers.line import Line
from canonfact.text.numbers.reference import Reference
from canonfact.text.numbers.vocabulary import Role

_BETWEEN: tuple[Role, ...] = ("day_part", "bare_at", "at", "on_day", "from", "between", "small", "the", "of", "for")
_LONGEST_GAP, _LONGEST_CLAUSE = 6, 20
_FIRST_MORNING_HOUR = 5


def datetimes(line: Line, found: Sequence[Found], reference: Reference) -> list[Found]:
    """Each time with its day. A day with no time is among them too, with None."""
    days, joined = [each for each in found if each.kind == "date"], []
    read = {at for each in found for at in range(each.start, each.end)}
    has_other_days = bool(days) or any(_names_days(line, at) for at in line.starting if at not in read)
    unused, starts = set(days), [each.start for each in days]
    for clock in (each for each in found if each.kind == "time"):
        place = bisect(starts, clock.start)
        near = days[max(place - 1, 0) : place + 1]
        beside = next((each for each in near if each in unused and _touch(line, each, clock)), None)
        in_clause = [each for each in near if _in_one_clause(line, each, clock)]
        day = beside or (in_clause[0] if len(in_clause) == 1 else None)
        when = _when(line, clock, day, reference, has_other_days=has_other_days)
        start, end = (min(beside.start, clock.start), max(beside.end, clock.end)) if beside else clock[1:3]
        joined.append(Found("datetime", start, end, Value(when.isoformat(timespec="minutes")) if when else None))
        unused.discard(day or clock)
    alone = (Found("datetime", each.start, each.end, None) for each in unused)
    return sorted([*joined, *alone], key=lambda each: each.start)


def _names_days(line: Line, at: int) -> bool:
    """Whether words that are no date say when: "in May", "my birthday at", "the next day", "the following morning"."""
    which, unit = line.before(at, "which"), line.term(at, "unit")
    if line.term(at, "day_part") and not line.term(at, "named_day"):
        return bool(which and which.value)
    if unit and unit.value == DAY:
        return bool(which or line.before(at, "the", "recurring", "local") or line.term(unit.end, "which_after"))
    name = line.term(at, "calendar", "occasion", "weekend", "month")
    if name is None:
        return False
    start = article.start if (article := line.before(at, "the")) else at
    led = line.before(start, "in", "at", "within", "which", "coming", "before", "beyond")
    if line.term(at, "occasion"):  # Not "for a birthday party"
        return line.is_closed(name.end) and not line.before(start, "for", "one")
    return bool(led or line.term(name.end, "at", "bare_at"))


def _gap(first: Found, second: Found) -> range:
    return range(min(first.end, second.end), max(first.start, second.start))


def _touch(line: Line, day: Found, clock: Found) -> bool:
    gap = _gap(day, clock)
    return len(gap) <= _LONGEST_GAP and gap.stop in _past_small_words(line, gap.start, gap.stop)


def _past_small_words(line: Line, at: int, stop: int) -> Iterator[int]:
    yield at
    ends = {term.end for role in _BETWEEN if (term := line.term(at, role))} | {line.past(at, ",")}
    for end in (end for end in ends if at < end <= stop):
        yield from _past_small_words(line, end, stop)


def _in_one_clause(line: Line, day: Found, clock: Found) -> bool:
    gap = _gap(day, clock)
    if len(gap) > _LONGEST_CLAUSE:
        return False
    between = line.before(gap.stop, "and") and any(line.term(at, "between") for at in gap)
    return all(line.word(at) not in ".,;!?\n" and (between or not line.term(at, "and")) for at in gap)


def _when(
    line: Line, clock: Found, day: Found | None, reference: Reference, *, has_other_days: bool
) -> datetime | None:
    if clock.value is None:
        return None
    now, hour = reference.now, time.fromisoformat(str(clock.value.value))
    if (relative := moment(line, clock.start, now)) and relative.end == clock.end:
        agrees = relative.when and (day is None or day.value == Value(relative.when.date().isoformat()))
        return relative.when if agrees else None
    if day is None:
        today = datetime.combine(now, hour)
        passed = (today - now.replace(second=0, microsecond=0)) * reference.step < timedelta()
        return None if has_other_days else _days_on(today, reference.step * passed)
    if day.value is None:
        return None
    when = datetime.combine(date.fromisoformat(str(day.value.value)), hour)
    words = range(min(day.start, clock.start), max(day.end, clock.end))
    part = next(filter(None, (line.term(at, "day_part") for at in words if not clock.start <= at < clock.end)), None)
    if part and part.value >= EVENING and hour.hour < _FIRST_MORNING_HOUR:  # "Tonight at 1" is tomorrow.
        return _days_on(when, 1)
    at_midnight = (named := line.before(clock.end, "named_hour")) and named.value == 0
    return None if at_midnight else when  # "Friday at midnight" may be at either end of it.


def _days_on(when: datetime, days: int) -> datetime | None:
    try:
        return when + timedelta(days)
    except OverflowError:
        return None
