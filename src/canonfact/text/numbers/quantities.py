"""A number read as one of a pack's attributes, in that attribute's units."""

import math

from canonfact.pack.lexicon import Attribute, Unit
from canonfact.text.model import Measure, Sentence
from canonfact.text.numbers.amounts import remainder, unit_position
from canonfact.text.numbers.line import Line
from canonfact.text.numbers.numerals import Numeral, whole

_DECIMALS = 2
_SMALL_DECIMALS = 6


def quantity(sentence: Sentence, line: Line, number: Numeral, name: str, attribute: Attribute) -> Measure | None:
    value = number.value
    if value is None:
        return None
    after = max(unit_position(line, number), sentence.skip(number.end, "indefinite", "linking") if 0 < value < 1 else 0)
    units, end = _units(sentence, after, name, attribute)
    if not units:
        units, end = _implied_units(sentence, number, value, name, attribute), number.end
    units = [unit for unit in units if within(unit, value)] or (units if len(units) == 1 else [])
    if not units:
        return None
    unit = units[0]

    def unit_at(at: int) -> tuple[float, int] | None:
        smaller, beyond = _units(sentence, at, name, attribute)
        return (smaller[0].factor, beyond) if smaller and smaller[0].offset == unit.offset == 0 else None

    def bare(rest: Numeral) -> float | None:
        return 1 if unit.factor > 1 and not _has_noun(sentence, rest, True) else None  # "1h30"

    rest, digit = 0.0, whole(line, end)
    if value.is_integer() and unit.bare and digit and digit[0] < 10 and _is_tenth(sentence, line, end):
        value, end = value + digit[0] / 10, _units(sentence, digit[1], name, attribute)[1]
    elif value.is_integer():
        rest, end = remainder(line, end, unit.factor, unit_at, bare)
    total = value * unit.factor + unit.offset + rest
    if not math.isfinite(total):
        return None
    # A conversion is only roughly right, but a dose of 0.125 must keep its digits.
    exact = (unit.factor, unit.offset) == (1, 0) or abs(total) < 1
    return Measure(name, round(total, _SMALL_DECIMALS if exact else _DECIMALS), number.start, end)


def _is_tenth(sentence: Sentence, line: Line, at: int) -> bool:
    """ "38°5", "thirty eight five"."""
    return not line.term(at, "one") and not _has_noun(sentence, Numeral(0, at, at + 1), True)


def _implied_units(sentence: Sentence, number: Numeral, value: float, name: str, attribute: Attribute) -> list[Unit]:
    near = range(max(0, number.start - 6), min(number.end + 3, len(sentence.tokens)))
    announced = any(mark.tag[:2] == ("announcer", name) for at in near for mark in sentence.starting[at])
    if number.article or _has_noun(sentence, number, announced):
        return []
    if announced and not any(unit.bare for unit in attribute.units):
        return attribute.units[:1] or [Unit()]
    return [unit for unit in attribute.units if within(unit, value)]


def _units(sentence: Sentence, at: int, name: str, attribute: Attribute) -> tuple[list[Unit], int]:
    marks = [mark for mark in sentence.starting[min(at, len(sentence.tokens))] if mark.tag[:2] == ("unit", name)]
    end = max((mark.end for mark in marks), default=at)
    return [attribute.units[int(mark.tag.value)] for mark in marks if mark.end == end], end


def within(unit: Unit, value: float) -> bool:
    return unit.bare is not None and unit.bare[0] <= value <= unit.bare[1]


def _has_noun(sentence: Sentence, number: Numeral, announced: bool) -> bool:
    """Whether the number counts or names something else: "39 chunks", "room 39"."""

    def noun(at: int) -> bool:
        plain = 0 <= at < len(sentence.tokens) and sentence.tokens[at].content and at not in sentence.mentions
        return (
            plain
            and not sentence.covering[at]
            and not sentence.finite(at)
            and not sentence.has_word_class(at, "symbol")
        )

    unit = sentence.match_at(number.end, "unit") and not sentence.match_at(number.end, "announcer")
    named_hour = sentence.word(number.start - 1) in sentence.words.language.numbers.named_hours
    named = (noun(number.start - 1) or named_hour) and not (number.value or 0) % 1
    return bool(unit) or (not announced and (noun(number.end) or named))
