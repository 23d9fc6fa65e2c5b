"""Numbers in digits or words, read as the attributes that a pack declares."""

import math
import re
from typing import NamedTuple

from canonfact.pack import Pack
from canonfact.pack.lexicon import Attribute, Unit
from canonfact.text.model import Mark, Measure, Sentence, Tag
from canonfact.text.tokens import fold

_DIGITS = re.compile(r"(\d{1,3}(?:,\d{3})+|\d{1,12})(?:[.,](\d{1,6}))?|(\d{1,3})/([1-9]\d{0,2})")
_CLOCK = re.compile(r"(\d{1,2})(?::(\d\d)(?::\d\d)?|\.(\d\d))?")
_EARLIEST_BARE_HOUR = 7  # With no cue, "2h" is a duration and "13h" a time of day.


class Numeral(NamedTuple):
    value: float
    start: int
    end: int


def find_measures(sentence: Sentence, pack: Pack) -> None:
    attributes = pack.lexicon.attributes
    clocks = [name for name, attribute in attributes.items() if attribute.type == "time"]
    numbers = {name: attribute for name, attribute in attributes.items() if attribute.type == "number"}
    at = 0
    while (clocks or numbers) and at < len(sentence.tokens):
        measure = None
        unit_ignored = sentence.marked(at + 1, "unit") and sentence.marked(at + 1, "ignore")
        if at not in sentence.mentions and not unit_ignored:
            if clock := _clock(sentence, at):
                measure = Measure(clocks[0] if clocks else "", clock[0], at, clock[1])
            elif numeral := _numeral(sentence, at):
                found = (_quantity(sentence, numeral, name, attribute) for name, attribute in numbers.items())
                measure = max(filter(None, found), key=lambda each: each.end, default=None)
                at = numeral.end - 1
        if measure and measure.attribute:
            sentence.measures[measure.start] = measure
            for inner in range(measure.start + 1, measure.end):
                if link := sentence.marked(inner, "and"):  # "A hundred and two"
                    sentence.remove(link)
            _mark_range(sentence, measure, pack)
        at = measure.end if measure else at + 1


def _spelled(sentence: Sentence, at: int) -> float | None:
    words, word = sentence.words.language.numbers.words, sentence.word(at)
    return words.get(word, words.get(fold(word))) if word else None


def _numeral(sentence: Sentence, start: int) -> Numeral | None:
    numbers = sentence.words.language.numbers
    if digits := _DIGITS.fullmatch(sentence.word(start)):
        whole, decimals, over, under = digits.groups()
        value = int(over) / int(under) if over else float(f"{whole.replace(',', '')}.{decimals or 0}")
        at = start + 1
    elif _spelled(sentence, start) is not None:
        value, at = _spelled_whole(sentence, start)
    elif sentence.word(start) in numbers.one:
        return Numeral(1, start, start + 1) if sentence.marked(start + 1, "unit") else None
    else:
        return None
    if sentence.word(at) in numbers.decimal_point and (digit := _digit(sentence, at + 1)) is not None:
        return Numeral(value + digit / 10, start, at + 2)
    fraction, end = _fraction(sentence, at)
    return Numeral(value + fraction, start, end)


def _spelled_whole(sentence: Sentence, start: int) -> tuple[float, int]:
    total, at = _spelled(sentence, start) or 0.0, start + 1
    products = sentence.words.language.numbers.products
    if total and _spelled(sentence, at) == 0 and (digit := _digit(sentence, at + 1)) is not None:
        return total * 100 + digit, at + 2  # "One oh two"
    while at - start < 8:
        ahead = at + (sentence.word(at) in sentence.words.language.numbers.joiners)
        number = _spelled(sentence, ahead)
        if number is None:
            break
        if ahead == at and 1 <= total < 10 and (number >= 100 or number < 1 or [total, number] in products):
            total *= number
        elif (
            total >= 20
            and 1 <= number < (100 if total % 100 == 0 else 20 if total % 20 == 0 else 10)
            and total % 10 == 0
        ):
            total += number
        else:
            break
        at = ahead + 1
    return total, at


def _digit(sentence: Sentence, at: int) -> float | None:
    word = sentence.word(at)
    number = float(word) if word.isascii() and word.isdigit() else _spelled(sentence, at)
    return number if number is not None and number < 10 and number == int(number) else None


def _fraction(sentence: Sentence, at: int) -> tuple[float, int]:
    """ "And a half"."""
    ahead = at
    while ahead - at < 2 and sentence.word(ahead) in sentence.words.language.numbers.joiners:
        ahead += 1
    number = _spelled(sentence, ahead)
    return (number, ahead + 1) if ahead > at and number and number < 1 else (0.0, at)


def _units(sentence: Sentence, at: int, name: str, attribute: Attribute) -> tuple[list[Unit], int]:
    marks = [mark for mark in sentence.starting[min(at, len(sentence.tokens))] if mark.tag[:2] == ("unit", name)]
    end = max((mark.end for mark in marks), default=at)
    return [attribute.units[int(mark.tag.value)] for mark in marks if mark.end == end], end


def _within(unit: Unit, value: float) -> bool:
    return unit.bare is not None and unit.bare[0] <= value <= unit.bare[1]


def _quantity(sentence: Sentence, numeral: Numeral, name: str, attribute: Attribute) -> Measure | None:
    value = numeral.value
    after = sentence.skip(numeral.end, "indefinite", "linking") if value < 1 else numeral.end  # "Half an hour"
    units, end = _units(sentence, after, name, attribute)
    if not units:
        end = numeral.end
        near = range(max(0, numeral.start - 6), min(end + 3, len(sentence.tokens)))
        announced = any(mark.tag[:2] == ("announcer", name) for at in near for mark in sentence.starting[at])
        if _has_noun(sentence, numeral, announced):
            return None
        units = [unit for unit in attribute.units if _within(unit, value)]
        if announced and not any(unit.bare for unit in attribute.units):
            units = attribute.units[:1] or [Unit()]
    units = [unit for unit in units if _within(unit, value)] or (units if len(units) == 1 else [])
    if not units:
        return None
    unit = units[0]
    fraction, end = _fraction(sentence, end)
    value, rest = value + fraction, 0.0
    if not fraction and value == int(value) and (following := _numeral(sentence, end)):
        smaller, beyond = _units(sentence, following.end, name, attribute)
        if unit.bare and _digit(sentence, end) is not None and not _has_noun(sentence, following, True):
            value, end = value + following.value / 10, max(beyond, following.end)  # "38°5", "thirty eight five"
        elif (
            unit.factor > 1 and following.value < unit.factor and (smaller or not _has_noun(sentence, following, True))
        ):
            rest, end = following.value * (smaller[0].factor if smaller else 1), beyond  # "1h30"
    total = round(value * unit.factor + unit.offset + rest, 2)
    return Measure(name, total, numeral.start, end) if math.isfinite(total) else None


def _has_noun(sentence: Sentence, numeral: Numeral, announced: bool) -> bool:
    """Whether the number counts or names something else: "39 chunks", "room 39"."""

    def noun(at: int) -> bool:
        plain = 0 <= at < len(sentence.tokens) and sentence.tokens[at].content and at not in sentence.mentions
        return plain and not sentence.covering[at] and not sentence.finite(at) and not sentence.among(at, "symbol")

    unit = sentence.marked(numeral.end, "unit") and not sentence.marked(numeral.end, "announcer")
    named = (
        noun(numeral.start - 1) or sentence.word(numeral.start - 1) in sentence.words.language.numbers.named_hours
    ) and numeral.value == int(numeral.value)
    return bool(unit) or (not announced and (noun(numeral.end) or named))


def _clock(sentence: Sentence, start: int) -> tuple[str, int] | None:
    numbers = sentence.words.language.numbers
    written = _CLOCK.fullmatch(sentence.word(start))
    if written:
        hour, minute, at = float(written[1]), float(written[2] or written[3] or 0), start + 1
    elif _spelled(sentence, start) and not sentence.among(start, "determiner"):
        (hour, at), minute = _spelled_whole(sentence, start), 0.0
    else:
        return None
    cued = bool(sentence.marked(start - 1, "clock"))
    certain = bool(written and written[2])
    until = at < len(sentence.tokens) and sentence.tokens[at].glue == "-" and _CLOCK.fullmatch(sentence.word(at))
    if written and until and not sentence.marked(at + 1, "unit") and not sentence.marked(at + 1):
        return (f"{int(hour):02}:{int(minute):02}", at + 1) if hour < 24 and minute < 60 else None  # "1-2"
    if sentence.word(at) in numbers.hour:
        certain, at = cued or hour >= _EARLIEST_BARE_HOUR or not sentence.marked(at, "unit"), at + 1
        cued = False
    if not minute and (certain or cued) and (more := _numeral(sentence, at)) and 5 <= more.value < 60:
        minute, at = more.value, more.end
    elif (fraction := _fraction(sentence, at))[0] and certain:
        minute, at = fraction[0] * 60, fraction[1]
    if sentence.word(at) in numbers.morning + numbers.afternoon and hour <= 12:
        hour, certain, at = hour % 12 + 12 * (sentence.word(at) in numbers.afternoon), True, at + 1
    counted = at < len(sentence.tokens) and (sentence.tokens[at].content or sentence.marked(at, "unit"))
    if not (certain or (cued and not counted and not sentence.among(at, "linking"))) or not (hour < 24 and minute < 60):
        return None
    return (f"{int(hour):02}:{int(minute):02}", at) if hour == int(hour) else None


def _mark_range(sentence: Sentence, measure: Measure, pack: Pack) -> None:
    attribute = pack.lexicon.attributes[measure.attribute]
    if isinstance(measure.value, str):
        return
    inside = [entry for entry in attribute.ranges if entry.holds(measure.value)]
    role = "qualifier" if attribute.qualifies else "keyword"
    own = frozenset(range(measure.start, measure.end))
    for entry in inside or attribute.ranges:
        sentence.add(
            Mark(Tag(role if inside else "refutes", *pack.label(entry.value)), measure.start, measure.end, own)
        )
