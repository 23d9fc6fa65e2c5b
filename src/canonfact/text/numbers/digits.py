"""Numbers in digits, with their decimal and thousands marks."""

import re

from canonfact.text.numbers.line import Line

_MOST_DIGITS = 15
_FRACTION = re.compile(r"(\d{1,2})/(\d{1,2})")
_SIMPLE = re.compile(r"(\d+)(?:([.,])(\d+))?")
_GROUPED = re.compile(r"([1-9]\d{0,2}([.,' ])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?")
_IN_LAKHS = re.compile(r"[1-9]\d?(?:,\d\d)+,\d{3}(?:\.\d+)?")
_GROUP = re.compile(r"\d{3}(?:[.,]\d+)?")
_DENOMINATORS = (2, 3, 4, 5, 6, 8, 10, 16)


def in_digits(line: Line, start: int) -> tuple[float | None, int] | None:
    """The number that starts here, None where it is ambiguous or no number at all, and where it ends."""
    word, end = line.word(start), start + 1
    if not word[:1].isdecimal():
        return None
    if "/" in word:
        return _fraction(word), end
    if mark := _mark_before(line, start):
        return (float(f"0.{word}") if mark == "decimal" and word.isdecimal() else None), end
    if line.digits(start, 1, 2, 3):
        while end - start < 6 and line.word(end - 1).isdecimal() and _GROUP.fullmatch(line.word(end)):
            if (gap := line.text[line.pieces[end - 1].end : line.pieces[end].start]) not in tuple(
                " \xa0\u202f\u2009'’"
            ):
                break
            if gap == " " and gap not in line.traits.thousands_marks:
                return None, end + 1  # "2 500 mg tablets"
            word, end = f"{word} {line.word(end)}", end + 1
    value = _value(line, word)
    if value is not None and word.isdecimal() and _FRACTION.fullmatch(line.word(end)):
        part = _fraction(line.word(end))
        return (value + part if part else None), end + 1
    return value, end


def leads_with_mark(line: Line, start: int) -> bool:
    return line.word(start)[:1].isdecimal() and _mark_before(line, start) == "decimal"


def _mark_before(line: Line, start: int) -> str | None:
    """Read from the text, since the parser takes the dot of ".5" for punctuation, or even for a sentence's end."""
    text = line.text_before(start, 2).rjust(2)
    before, mark = text[0], text[1]
    if mark in "'’·٫" and before.isdigit():
        return "doubtful"
    if mark not in ".," or before in ".," or (mark == "," and line.traits.decimal_mark == "."):
        return None
    if before.isalpha():
        return "doubtful" if mark == "." and not line.before(start - 1, "currency") else None  # "Rs.500"
    return None if before.isdigit() or before in ")]" else "decimal"


def _fraction(word: str) -> float | None:
    found = _FRACTION.fullmatch(word)
    over, under = (int(found[1]), int(found[2])) if found else (0, 0)
    return over / under if 0 < over < under and under in _DENOMINATORS else None


def _value(line: Line, word: str) -> float | None:
    if sum(map(str.isdecimal, word)) > _MOST_DIGITS:
        return None
    if _IN_LAKHS.fullmatch(word):
        return float(word.replace(",", ""))
    simple, grouped = _SIMPLE.fullmatch(word), _GROUPED.fullmatch(word)
    if simple and grouped:  # "2,500": only the language can tell.
        if not line.sure_of_language:
            return None
        if simple[2] == line.traits.decimal_mark:
            grouped = None
        elif simple[2] not in line.traits.thousands_marks:
            return None
    if grouped:
        return float(f"{grouped[1].replace(grouped[2], '')}.{grouped[3] or 0}")
    return float(f"{simple[1]}.{simple[3] or 0}") if simple else None
