"""One pass over a line, in which each word goes to at most one value."""

from collections.abc import Iterator
from datetime import datetime
from typing import Literal, NamedTuple

from canonfact.text.numbers.amounts import MINUTE, length
from canonfact.text.numbers.clock import Clock, clock
from canonfact.text.numbers.dates import day, moment
from canonfact.text.numbers.line import Line
from canonfact.text.numbers.money import checked, money
from canonfact.text.numbers.numerals import Numeral, numeral, range_end
from canonfact.text.numbers.spelled import spelled, spelled_ordinal

Kind = Literal["number", "money", "date", "time", "duration"]
_INERT = frozenset({"small", "the", "of", "and", "or", "at", "bare_at", "for", "from", "until", "on_day", "speaker"})
_MINUS_SIGNS = ("-", "−")


class Value(NamedTuple):
    value: int | float | str
    unit: str | None = None


class Found(NamedTuple):
    kind: Kind
    start: int
    end: int
    value: Value | None


def scan(line: Line, now: datetime, wanted: Kind | None = None) -> Iterator[Found]:
    """Where words could be of two kinds, they are of the `wanted` one."""
    at = 0
    while at < len(line):
        idiom = None if line.exact else line.term(at, "idiom")
        found = [] if idiom or not _may_open(line, at) else _read(line, at, now, wanted)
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


def _read(line: Line, at: int, now: datetime, wanted: Kind | None) -> list[Found]:
    """The longest reading."""
    if wanted in ("number", "money"):
        return _money(line, at) or _number(line, at, wanted)
    if wanted == "duration":
        return _duration(line, at)
    readings = [_date(line, at, now), _time(line, at, now)]
    if wanted is None:
        readings += [_money(line, at), _duration(line, at), _number(line, at, "number")]
    elif wanted == "time" or line.before(at, "bare_at", "at"):
        readings.reverse()
    return max(readings, key=lambda found: found[-1].end if found else 0)


def _date(line: Line, at: int, now: datetime) -> list[Found]:
    found = day(line, at, now)
    return [Found("date", at, found[1], Value(found[0].isoformat()) if found[0] else None)] if found else []


def _time(line: Line, at: int, now: datetime) -> list[Found]:
    def found(start: int, time: Clock) -> Found:
        return Found("time", start, time.end, Value(time.value) if time.value else None)

    if line.exact and (named := line.term(at, "now")):
        return [Found("time", at, named.end, Value(f"{now:%H:%M}"))]
    if (relative := moment(line, at, now)) and relative.within_day:
        return [Found("time", at, relative.end, Value(f"{relative.when:%H:%M}") if relative.when else None)]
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
