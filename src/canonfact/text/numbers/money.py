"""Amounts of money, with their currency."""

import re
from typing import NamedTuple

from canonfact.text.numbers.line import Line, Term
from canonfact.text.numbers.numerals import Numeral, added_fraction, numeral, range_end, whole

_THREE_DECIMALS = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")


class Money(NamedTuple):
    amount: float | None
    currency: str | None
    end: int


def money(line: Line, start: int) -> Money | None:
    sign = line.term(start, "currency")
    at = start
    if sign:
        at = line.past_dot(sign.end) if line.glue(sign.end + 1) else line.past(sign.end, ".")  # "Fr. 80", "$.50"
        if sign.end > start + 1 and line.glue(start + 1):  # In "a $50 fee", the "a" is no part of the sign.
            return None
    number = numeral(line, at)
    if number is None or (sign and not line.word(at)[0].isdecimal()):
        return None
    if number.article and line.word(number.end + 1)[:1].isdecimal() and not line.word(number.end).isalpha():
        return None
    amount, end = checked(line, number), number.end
    if (other := range_end(line, number)) and (sign or _currency_after(line, line.skip(other.end, "money_scale"))):
        amount, end = None, other.end
    if (scale := line.term(end, "money_scale")) and (sign or _currency_after(line, scale.end)):
        slashed = not line.glue(scale.end) and line.word(scale.end) in ("/", "&")  # "$20 b/c"
        if not slashed and not (line.glue(scale.end) == "-" and line.word(scale.end).isalpha()):  # "$5 T-shirt"
            amount, end = amount and number.value and number.value * scale.value, scale.end
    if line.word(end) in (",", ".") and line.word(end + 1) == "-" and not line.glue(end + 1):
        end += 2  # "5,- €"
    named = _currency_after(line, end)
    if named and line.word(named.end)[:1].isdecimal():
        leans_forward = line.glue(named.start) == " " and not line.glue(named.end)
        if sign or leans_forward:
            named = None  # It opens the next amount: "2 $30 tickets".
    if named is None:
        if sign:
            cents, after = _cents(line, end)
            spelled_out = amount is not None and amount.is_integer() and line.before(after, "cent")
            return Money(amount + cents, sign.name, after) if amount and spelled_out else Money(amount, sign.name, end)
        small = line.term(end, "cent")
        if small is None or number.article:
            return None
        return Money(None if amount is None else amount / 100, small.name, small.end)
    if amount is None or not amount.is_integer():
        return Money(amount, named.name, named.end)
    cents, end = _cents(line, named.end)
    scaled = line.before(end, "fraction") and line.before(named.start, "money_scale")  # "1 M€ et demi"
    return Money(None if scaled else amount + cents, named.name, end)


def checked(line: Line, number: Numeral) -> float | None:
    """No price has three decimals, so "2.500" was written by another language's rules, or is a slip."""
    odd = number.end == number.start + 1 and _THREE_DECIMALS.fullmatch(line.word(number.start))
    return None if odd and number.value is not None and number.value < 1000 else number.value


def _currency_after(line: Line, end: int) -> Term | None:
    """The currency that follows a number, also in "half a dollar", "deux millions d'euros" and "2 Mio. Euro"."""
    if line.before(end, "scale", "money_scale", "fraction", "part"):
        end = line.skip(line.past_dot(end), "of", "one")
    return line.term(end, "currency", "money")


def _cents(line: Line, at: int) -> tuple[float, int]:
    if (part := added_fraction(line, at))[0]:
        return part
    first = line.past_dot(at, longest=2)  # "5 Fr. 50"
    start = max(line.skip(first, "and"), line.skip(first, "cents_after"))
    cents = whole(line, start)
    if cents is None or cents[0] >= 100:
        return 0, at
    if named := line.term(cents[1], "cent"):
        return cents[0] / 100, named.end
    bare = start == line.skip(first, "cents_after") and (cents[0] >= 10 or line.digits(start, 2) is not None)
    return (cents[0] / 100, cents[1]) if bare and line.is_closed(cents[1]) else (0, at)
