"""One number, however it is written: digits or words, with its decimals, fraction and scale."""

from typing import NamedTuple

from canonfact.text.numbers.digits import in_digits
from canonfact.text.numbers.line import Line, remembered
from canonfact.text.numbers.spelled import cardinal, spelled

_MOST_DECIMALS = 6


class Numeral(NamedTuple):
    value: float | None
    """None where it is ambiguous."""
    start: int
    end: int
    article: bool = False
    """Whether it is only "a", which is a number before a unit and nowhere else."""


@remembered
def numeral(line: Line, start: int) -> Numeral | None:
    head = _head(line, start)
    if head is None:
        return None
    value, end = head
    if value is None:
        return Numeral(None, start, end)
    if value.is_integer():
        value, end = _with_parts(line, value, start, end)
    while value is not None and (scale := _scale(line, value, end)):
        more, end = added_fraction(line, scale[1])
        value = (value + more) * scale[0]
        rest, after = _smaller_groups(line, end, scale[0])
        if after > end:
            value, end = value + rest, after
            break
    return Numeral(value, start, end, end == start + 1 and line.term(start, "one") is not None)


def _smaller_groups(line: Line, at: int, size: float) -> tuple[float, int]:
    """What follows a scale: the "500 thousand" of "2 million 500 thousand"."""
    total = 0.0
    while size >= 1000 and (group := whole(line, line.skip(at, "and"))) and group[0] < size:
        smaller, end = _scale(line, group[0], group[1]) or (1, group[1])
        if not (100 if line.term(at, "and") else 0) <= group[0] * smaller < size:
            break
        total, size, at = total + group[0] * smaller, smaller, end
    return total, at


def whole(line: Line, start: int) -> tuple[int, int] | None:
    """A plain whole number, as in a time or a date, and where it ends."""
    if (digits := line.digits(start, 1, 2, 3, 4)) is not None:
        return digits, start + 1
    words = spelled(line, start)
    return (int(words[0]), words[1]) if words and words[0] == int(words[0]) else None


def fraction(line: Line, start: int) -> tuple[float, int] | None:
    """ "Half", "a third", "three quarters"."""
    article = line.term(start, "one")
    if article and "/" in line.word(article.end) and (written := in_digits(line, article.end)) and written[0]:
        return written[0], written[1]  # "A 1/2"
    count, at = (1, article.end) if article else whole(line, start) or (1, start)
    part = line.term(at, "fraction") or (line.term(at, "part") if at > start else None)
    if part is None or at in line.own_units or not 0 < count < 10:
        return None
    return count / part.value, part.end


def added_fraction(line: Line, at: int, *, last: bool = True) -> tuple[float, int]:
    """ "And a half", or 0. If it comes `last`, after the unit, it must not be the half of something else."""
    if (named := line.term(at, "added_part")) and not (last and line.counts(named.end)):
        return named.value, named.end
    joiner = line.term(at, "and")
    found = fraction(line, line.skip(joiner.end, "and")) if joiner else None
    if joiner and "/" in line.word(joiner.end) and (written := in_digits(line, joiner.end)) and written[0]:
        found = written[0], written[1]
    if found is None or found[0] >= 1:
        return 0.0, at
    timed = line.before(at, "unit", "hour", "loose_hour", "named_hour")
    of_a_thing = not timed and line.term(line.skip(found[1], "of"), "the", "one")  # "5 ml and half her lunch"
    return (0.0, at) if last and (of_a_thing or line.counts(found[1])) else found


def range_end(line: Line, first: Numeral) -> Numeral | None:
    """The other number of "5-10", "5 to 10", "5 or 10" or "between 5 and 10"."""
    between = line.term(first.end, "and") if line.before(first.start, "between") else None
    link = between or line.term(first.end, "until", "or")
    if first.article or not (link or line.glue(first.end) == "-"):
        return None
    second = numeral(line, link.end if link else first.end)
    if second is None or (second.article and not line.counts(second.end)):
        return None
    rising = first.value is None or second.value is None or first.value < second.value
    return second if rising or line.term(first.end, "or") else None


def _head(line: Line, start: int) -> tuple[float | None, int] | None:
    if line.word(start)[:1].isdecimal():
        return in_digits(line, start)
    if words := spelled(line, start):
        value, end = words
        if 0 < value < 10 and (line.term(end, "oh") or spelled(line, end) == (0, end + 1)):
            digit = whole(line, end + 1)
            if digit and digit[0] < 10:
                return float(value * 100 + digit[0]), digit[1]  # "One oh two"
        return float(value), end
    if article := line.term(start, "one"):
        words = spelled(line, article.end)  # "A hundred and four", "a couple of"
        counted = words and (words[0] >= 100 or words[0] % 1 or line.term(article.end + 1, "of"))
        if words and counted and (words[0] < 100 or line.term(article.end, "scale")):
            return float(words[0]), words[1]
        return 1.0, article.end
    if (point := line.term(line.skip(start, "oh"), "bare_point")) and (decimals := _decimals(line, point.end)):
        noun = line.before(start, "the", "which")  # "At that point five ml"
        return (None if noun else decimals[0]), decimals[1]
    return fraction(line, start)


def _with_parts(line: Line, value: float, start: int, end: int) -> tuple[float | None, int]:
    if (point := line.term(end, "point")) and (decimals := _decimals(line, point.end)):
        return value + decimals[0], decimals[1]
    if (part := fraction(line, start)) and part[1] > end:
        return part
    if line.term(start, "one") and end == start + 1 and not spelled(line, start):
        return value, end
    scale = line.before(end, "scale")  # "A million and a half"
    more, end = added_fraction(line, end, last=False)
    return value + more * (scale.value if scale and scale.value > 100 else 1), end


def _decimals(line: Line, at: int) -> tuple[float, int] | None:
    """ "Two five", "twenty-five", "oh five"."""
    digits = ""
    while len(digits) < _MOST_DECIMALS:
        if digits and (line.term(at, "scale") or not line.word(at).isalpha()):
            break
        if line.digits(at, *range(1, _MOST_DECIMALS + 1)) is not None:
            return float(f"0.{line.word(at)}"), at + 1
        number = (0, at + 1) if line.term(at, "oh") else whole(line, at)
        if number is None:
            break
        alone = cardinal(line.vocabulary.code, line.word(at))
        if alone and number[0] >= 1000 and line.term(at + 1, "scale"):
            number = alone, at + 1  # "One point five million"
        digits, at = digits + str(number[0]), number[1]
    return (float(f"0.{digits}"), at) if digits else None


def _scale(line: Line, value: float, at: int) -> tuple[float, int] | None:
    at = line.skip(at, "of", "one") if value < 1 else at  # "Half a million"
    scale = line.term(at, "scale") or (line.term(at, "short_scale") if not line.glue(at) else None)
    return (scale.value, scale.end) if scale and value < scale.value and at not in line.own_units else None
