"""Times of day. With no word for the part of the day, the hour stays as it was said."""

import re
from dataclasses import dataclass, replace

from canonfact.text.numbers.amounts import MINUTE
from canonfact.text.numbers.line import Line, Term
from canonfact.text.numbers.numerals import added_fraction, fraction, numeral, range_end, whole

_WRITTEN = re.compile(r"(\d{1,2})(?:(:)(\d\d)(?::\d\d)?|\.(\d\d))")
MORNING, AFTERNOON, EVENING, NIGHT = 0, 12, 18, 24
_LAST_SMALL_HOUR = 5


@dataclass(frozen=True, slots=True)
class Clock:
    hour: int
    minutes: int
    """From the hour, so negative in "ten to two"."""
    end: int
    sure: bool = False
    """Whether its form shows it to be a time. One that isn't sure needs a cue, and may be a number or a duration."""
    marker: int | None = None
    """Where its `loose_hour` stands."""
    part: float | None = None
    ambiguous: bool = False
    until: "tuple[int, Clock] | None" = None
    """Where the end of its range starts, and that time."""

    @property
    def value(self) -> str | None:
        if self.ambiguous:
            return None
        hour, minute = divmod(self._full_hour * 60 + self.minutes, 60)
        return f"{hour % 24:02}:{minute:02}"

    @property
    def _full_hour(self) -> int:
        if self.part is None or self.hour > 12:
            return 13 if self.hour == 1 and self.minutes < 0 else self.hour  # "Ten to one" is 12:50.
        if self.part == MORNING and self.hour == 12 and self.minutes < 0:
            return 12
        hour = self.hour % 12
        late = {AFTERNOON: True, EVENING: hour > 0, NIGHT: hour > _LAST_SMALL_HOUR}.get(int(self.part), False)
        return hour + 12 * late


def clock(line: Line, start: int, *, cued: bool = False) -> Clock | None:
    cued = cued or line.exact or line.before(start, "bare_at") is not None
    first = _single(line, start, cued)
    if first is None:
        return None
    if not first.sure and not line.before(start, "bare_at") and _opens_amounts(line, start):
        return None
    first = _with_range(line, start, first)
    if first.part is None and (part := _part_nearby(line, start, first)):
        first = replace(first, part=part.value)
    return first


def _opens_amounts(line: Line, start: int) -> bool:
    """ "About 5 to 10 ml"."""
    number = numeral(line, start)
    other = range_end(line, number) if number else None
    return other is not None and line.counts(other.end) and not line.term(other.end, "loose_hour")


def _single(line: Line, start: int, cued: bool) -> Clock | None:
    found = _from_offset(line, start, cued) or _from_hour(line, start)
    if found is None:
        return None
    at = line.skip(found.end, "roughly")
    if meridiem := line.term(at, "meridiem"):
        clash = found.hour > 12 and meridiem.value == MORNING
        return replace(found, part=meridiem.value, end=meridiem.end, sure=cued or not clash, ambiguous=clash)
    part = line.term(at, "day_part")
    if part and not line.term(at, "named_day") and (found.marker is None or found.sure):
        return replace(found, part=part.value if found.part is None else found.part, end=part.end)
    return replace(found, end=at)


def _from_offset(line: Line, start: int, cued: bool) -> Clock | None:
    """ "Ten past two", "a quarter to six", "halb drei"."""
    part = fraction(line, start)
    count = (round(part[0] * 60), part[1]) if part else whole(line, start)
    if count is None or not 0 < count[0] < 60:
        return _from_half(line, start, cued)
    unit = line.term(count[1], "unit")
    named = unit is not None and unit.value == MINUTE
    at = unit.end if unit and named else count[1]
    led = line.before(start, "until") and count[0] % 5 == 0 and not whole(line, start - 2)  # "A diez para las tres"
    plain = (named or part or led) and not line.before(start, "for", "of", "from", "ahead")
    stated = line.term(at, "named_offset") if plain else None
    if plain and (link := line.term(at, "to_named_hour")) and line.term(link.end, "named_hour"):
        stated = link
    offset = stated or line.term(at, "offset")
    if offset is None or (part and count[0] == 30 and offset.value < 0):
        return _from_half(line, start, cued)
    sure = bool(part or stated or line.term(offset.start, "past") or line.before(start, "bare_at"))
    could_be_hour = not part and not named and count[0] < 24 and line.term(offset.start, "until")
    if could_be_hour and (count[0] % 5 or line.before(start, "from", "between")):
        return None
    hour = _from_half(line, offset.end, cued=True) or _hour_alone(line, offset.end)
    sure = sure or line.term(offset.end, "half_hour") is not None  # "Fünf vor halb acht"
    if named and not plain and not (line.exact or line.term(offset.start, "past")):
        return None  # "For 10 minutes before 5pm"
    cued = cued or (count[0] > 12 and not named)  # "Twenty to two" can be no range.
    if hour is None or not (sure or cued) or (hour.hour > 12 and not (line.exact or line.term(offset.start, "past"))):
        return None
    return replace(hour, minutes=hour.minutes + int(offset.value) * count[0], sure=sure or hour.sure)


def _from_half(line: Line, start: int, cued: bool) -> Clock | None:
    half = line.term(start, "half_hour")
    hour = _hour_alone(line, half.end) if half and (cued or half.value < 0) else None
    if half is None or hour is None or not 0 < hour.hour <= 12:
        return None
    return replace(hour, minutes=int(half.value), sure=half.value < 0)


def _hour_alone(line: Line, at: int) -> Clock | None:
    if named := line.term(at, "named_hour"):
        return Clock(int(named.value), 0, named.end, sure=True, part=named.value)
    hour = whole(line, at)
    if hour is None or hour[0] > 24:
        return None
    end = line.skip(hour[1], "hour", "loose_hour")
    return None if line.counts(end) else Clock(hour[0], 0, end)


def _from_hour(line: Line, start: int) -> Clock | None:
    found = _face(line, start)
    if found is None or found.hour > 24 or found.minutes >= 60:
        return None
    if marker := line.term(found.end, "hour"):
        found = replace(found, end=marker.end, sure=True)
    elif marker := line.term(found.end, "loose_hour"):
        found = replace(found, end=marker.end, marker=marker.start)
    if line.word(start).isdecimal() or line.word(start).isalpha():
        found = _with_minutes(line, start, found)
    if found.hour == 24 and found.minutes > 0:
        return None
    return replace(found, sure=True) if found.marker and _marks_a_time(line, start, found) else found


def _face(line: Line, start: int) -> Clock | None:
    if named := line.term(start, "named_hour"):
        compound = line.before(named.end, "day_part") or (line.glue(start) == "-" and line.word(start - 1).isalpha())
        return None if compound else Clock(int(named.value), 0, named.end, sure=True, part=named.value)
    if written := _WRITTEN.fullmatch(line.word(start)):
        return Clock(int(written[1]), int(written[3] or written[4]), start + 1, sure=bool(written[2]))
    if (digits := line.digits(start, 3, 4)) is not None:  # "0730pm"
        return Clock(*divmod(digits, 100), start + 1) if line.exact or line.term(start + 1, "meridiem") else None
    hour = whole(line, start)
    return Clock(hour[0], 0, hour[1]) if hour else None


def _with_minutes(line: Line, start: int, found: Clock) -> Clock:
    if found.minutes:
        return found
    part, end = added_fraction(line, found.end)
    if part:
        return replace(found, minutes=round(part * 60), end=end)
    link = None if line.before(start, "between") else line.term(found.end, "more_minutes")
    at, sign = (link.end, int(link.value)) if link else (found.end, 1)
    if (link or found.marker) and (share := fraction(line, line.skip(at, "the"))) and (sign < 0 or not link):
        return found if share[0] >= 1 else replace(found, minutes=sign * round(share[0] * 60), end=share[1])
    oh = line.term(at, "oh") or (line.word(at).isalpha() and whole(line, at) == (0, at + 1))
    count = whole(line, at + bool(oh))
    if count is None or count[0] >= (10 if oh else 60) or (line.glue(at) == "-" and line.word(at).isdecimal()):
        return found
    unit = line.term(count[1], "unit")
    end = unit.end if unit and unit.value == MINUTE and (link or found.marker) else count[1]
    enough = oh or line.digits(at, 2) is not None or count[0] >= (5 if link or found.marker or found.sure else 10)
    other = end == count[1] and (line.counts(end) or line.term(end, "month", "ordinal"))
    return replace(found, minutes=sign * count[0], end=end) if enough and not other else found


def _marks_a_time(line: Line, start: int, found: Clock) -> bool:
    """Whether "8h" is a time, and no duration."""
    if line.before(start, "for", "ahead", "behind") or line.term(found.end, "ago", "later"):
        return False
    if found.hour <= 12 and line.term(found.end, "of") and not line.term(found.end, "until"):
        return False
    late = found.hour >= line.traits.earliest_loose_hour or (found.hour > 12 and found.end - start > 2)
    return late or line.word(start)[0] == "0" or line.before(start, "at", "bare_at") is not None


def _with_range(line: Line, start: int, first: Clock) -> Clock:
    between = line.term(first.end, "and") if line.before(start, "between") else None
    link = between or line.term(first.end, "until", "or")
    if not link and line.glue(first.end) != "-":
        return first
    at = line.skip(link.end, "the") if link else first.end
    last = _single(line, at, cued=False)
    if last is None or (not last.sure and last.marker is None and line.counts(last.end)):
        return first
    opened = line.before(start, "from", "between") is not None
    sure = first.sure or last.sure or (opened and last.marker is not None and (not between or bool(first.marker)))
    if first.part is None and last.part is not None and first.hour <= 12 and last.value:
        afternoon = (last.value >= "12") == (first.hour % 12 <= last.hour % 12)
        first = replace(first, part=AFTERNOON if afternoon else MORNING)  # "11-1pm"
    # "Ten to two" with no cue may be either one time or two.
    either = link and not opened and not first.sure and line.term(link.start, "offset") and first.hour % 5 == 0
    ambiguous = first.ambiguous or bool(either and not first.minutes) or line.term(first.end, "or") is not None
    return replace(first, sure=sure, ambiguous=ambiguous, until=(at, last))


def _part_nearby(line: Line, start: int, found: Clock) -> Term | None:
    """ "Tonight at 8", "at 8 tomorrow evening"."""
    if line.word(start)[0] == "0":
        return None
    day = line.term(found.end, "named_day", "weekday")
    cue = line.before(start, "bare_at", "at", "from", "between")
    after = line.term(found.end, "day_part") or (line.term(day.end, "day_part") if day else None)
    return after or line.before(cue.start if cue else start, "day_part")
