"""One pass over a line, in which each word goes to at most one value."""

from collections.abc import Iterator
from datetime import date

from canonfact.text.numbers.amounts import DAY, MINUTE, length
from canonfact.text.numbers.clock import Clock, clock
from canonfact.text.numbers.dates import day, moment
from canonfact.text.numbers.datetimes import datetimes
from canonfact.text.numbers.day_halves import with_day_half
from canonfact.text.numbers.found import Found, Kind, Value
from canonfact.text.numbers.line import Line
from canonfact.text.numbers.money import checked, money
from canonfact.text.numbers.numerals import Numeral, numeral, range_end
from canonfact.text.numbers.periods import period
from canonfact.text.numbers.phrases import whole_phrases
from canonfact.text.numbers.reference import Reference
from canonfact.text.numbers.spelled import spelled, spelled_ordinal

_INERT = frozenset({
    "small", "the", "of", "and", "or", "at", "bare_at", "for", "from", "until", "on_day", "speaker", "in", "within",
    "before", "beyond", "up_to", "weeks_on", "operator",
})  # fmt: skip
_MINUS_SIGNS = ("-", "−")


def scan(line: Line, reference: Reference, wanted: Kind | None = None) -> list[Found]:
    """The values of a line, in order. Where words could be of two kinds, they are of the `wanted` one."""
    if wanted == "datetime":
        return datetimes(line, scan(line, reference, "date" if line.exact else None), reference)
    return list(whole_phrases(line, list(_longest_readings(line, reference, wanted))))


def _longest_readings(line: Line, reference: Reference, wanted: Kind | None) -> Iterator[Found]:
    at = 0
    while at < len(line):
        idiom = None if line.exact else line.term(at, "idiom")
        opens = _may_open(line, at) or (wanted == "period" and at in line.starting)
        found = [] if idiom or not opens else _read(line, at, reference, wanted)
        if found and (line.exact or _stands_alone(line, found[0].start, found[-1].end)):
            yield from found
        at = found[-1].end if found else idiom.end if idiom else at + 1


def is_signed(line: Line, start: int) -> bool:
    before = line.text_before(start, 2).rjust(2)
    return before[1] in _MINUS_SIGNS and not before[0].isalnum() and before[0] not in _MINUS_SIGNS


def tidy(number: float | None, unit: str | None = None) -> Value | None:
    if number is None:
        return None
    return Value(int(number) if number == int(number) else round(number, 9), unit)


def _may_open(line: Line, at: int) -> bool:
    roles = line.starting.get(at)
    if (roles and not _INERT.issuperset(roles)) or line.words[at][:1].isdecimal():
        return True
    return bool(spelled(line, at) or spelled_ordinal(line, at))


def _read(line: Line, at: int, reference: Reference, wanted: Kind | None) -> list[Found]:
    """The longest reading."""
    if wanted in ("number", "money"):
        return _money(line, at) or _number(line, at, wanted)
    if wanted == "duration":
        return _duration(line, at)
    readings = [_period(line, at, reference) if wanted == "period" else _date(line, at, reference)]
    readings.append(_time(line, at, reference))
    if wanted is None or (wanted == "period" and not line.exact):
        numbers = [each for each in _number(line, at, "number") if each.value or not readings[0]]  # "3 or 4 May"
        readings += [_money(line, at), _duration(line, at), numbers]
    elif wanted == "time" or line.before(at, "bare_at", "at"):
        readings.reverse()
    return max(readings, key=lambda found: found[-1].end if found else 0)


def _date(line: Line, at: int, reference: Reference) -> list[Found]:
    found = day(line, at, reference)
    return [Found("date", at, found[1], Value(found[0].isoformat()) if found[0] else None)] if found else []


def _period(line: Line, at: int, reference: Reference) -> list[Found]:
    found = period(line, at, reference)
    if found is None:
        return []
    days, end = found
    bounded = days and date.min < days.first and days.last < date.max
    return [Found("period", at, end, Value(f"{days.first}/{days.last}") if days and bounded else None)]


def _time(line: Line, at: int, reference: Reference) -> list[Found]:
    if line.exact and (named := line.term(at, "now")):
        return [Found("time", at, named.end, Value(f"{reference.now:%H:%M}"))]
    if offset := _offset_time(line, at, reference):
        return offset
    if (relative := moment(line, at, reference.now)) and relative.within_day:
        return [Found("time", at, relative.end, Value(f"{relative.when:%H:%M}") if relative.when else None)]
    return _clock_time(line, at, reference)


def _offset_time(line: Line, at: int, reference: Reference) -> list[Found]:
    """The time of "two hours before 5pm". One that passes midnight has None, since its day would be wrong."""
    span = length(line, at)
    link = line.term(span.end, "before", "beyond", "past") if span and span.within_day else None
    if span is None or span.seconds is None or link is None or line.before(at, "for"):
        return []
    base = _clock_time(line, line.skip(link.end, "the"), reference)
    if len(base) != 1 or base[0].value is None:
        return []
    hour, minute = map(int, str(base[0].value.value).split(":"))
    sign = -1 if line.term(span.end, "before") else 1
    seconds = ((hour * 60 + minute) * MINUTE or DAY * (sign < 0)) + sign * span.seconds
    hour, minute = divmod(int(seconds // MINUTE), 60)
    return [Found("time", at, base[0].end, Value(f"{hour:02}:{minute:02}") if 0 <= seconds < DAY else None)]


def _clock_time(line: Line, at: int, reference: Reference) -> list[Found]:
    def found(start: int, time: Clock) -> Found:
        value = with_day_half(line, start, time, reference.usual_hours).value
        return Found("time", start, time.end, Value(value) if value else None)

    time = clock(line, at)
    if time is None:
        return []
    cued = line.before(at, "bare_at") or (line.before(time.end, "timely") and not line.term(at, "one"))
    last = time.until[1] if time.until else time
    if not (time.sure or line.exact or (cued and not line.counts(last.end) and not line.term(at + 1, "ordinal"))):
        return []
    return [found(at, time), found(*time.until)] if time.until else [found(at, time)]


def _money(line: Line, at: int) -> list[Found]:
    found = money(line, at)
    if found is None:
        return []
    amount = found.amount and _sign(line, at) * found.amount
    return [Found("money", at, found.end, tidy(amount, found.currency))]


def _duration(line: Line, at: int) -> list[Found]:
    number = numeral(line, at)
    other = number and range_end(line, number)
    found = length(line, other.start if other else at)
    if found is None:
        return []
    seconds = None if other or found.months else found.seconds
    return [Found("duration", at, found.end, tidy(seconds and seconds / MINUTE))]


def _number(line: Line, at: int, kind: Kind) -> list[Found]:
    number = numeral(line, at)
    if number is None or (number.article and not _article_counts(line, number)):
        return []
    ordinal = spelled_ordinal(line, at)  # "Twenty-first"
    if (ordinal and ordinal[1] > number.end) or (not line.exact and _is_no_amount(line, number)):
        return []
    if other := range_end(line, number):
        return [Found(kind, at, other.end, None)]
    value = checked(line, number) if kind == "money" else number.value
    return [Found(kind, at, number.end, tidy(value and _sign(line, at) * value))]


def _article_counts(line: Line, number: Numeral) -> bool:
    alone = line.exact and number.end == len(line) and spelled(line, number.start)
    return bool(alone or line.term(number.end, "counted"))


def _is_no_amount(line: Line, number: Numeral) -> bool:
    """A code, a version or a telephone number."""
    word = line.word(number.start)
    padded = len(word) > 1 and word[0] == "0" and word.isdecimal()
    chained = line.glue(number.end) == line.glue(number.end + 1) == "-" and word.isdecimal()
    unreadable = number.value is None and (len(word) > 7 or "/" in word or ":" in word or word.count(".") > 1)
    return padded or (chained and line.word(number.end + 1).isdecimal()) or unreadable


def _sign(line: Line, at: int) -> int:
    """In running text, a word such as "minus" may as well subtract."""
    said = line.exact and line.before(at, "negative") and not line.before(at, "small")
    return -1 if said or is_signed(line, at) else 1


def _stands_alone(line: Line, start: int, end: int) -> bool:
    """Whether it is no part of an identifier, such as "AB-1234", "#55" or "12b"."""
    before = line.word(start - 1)
    if line.glue(start) != " " and (before[-1:].isalnum() or before in ("#", "_", "/", "=", "+")):
        return False
    after = line.word(end := line.skip(end, "measure"))
    if line.glue(end) == "-":
        return after.isalpha() and len(after) > 2 and line.text[line.pieces[end].start].islower()  # "5-star"
    return line.glue(end) == " " or not (after[:1].isalnum() or after in ("_", "@"))
