"""Whole numbers and ordinals in words: by text2num, or by the table in a pack's own language file."""

import re
from functools import lru_cache

from text_to_num import alpha2digit, text2num

from canonfact.text.numbers.line import Line, remembered
from canonfact.text.numbers.vocabulary import shipped_vocabulary

_MOST_WORDS = 24
_MOST_LETTERS = 400
_ORDINAL = re.compile(r"(\d{1,2})[^\d\s]+")


@remembered
def spelled(line: Line, start: int) -> tuple[float, int] | None:
    """The number that starts here, and where it ends."""
    listed, word = line.term(start, "number"), line.word(start)
    if not listed and (not word.isalpha() or line.term(start, "vague", "oh")):
        return None
    first = cardinal(line.vocabulary.code, word)
    if listed and (listed.value != first or listed.end > start + 1):
        return _from_table(line, listed.value, listed.end)
    if first is None and not (line.term(start, "one") and line.term(start + 1, "scale")):
        for ending in line.traits.and_a_half:
            if word.endswith(ending) and (whole := cardinal(line.vocabulary.code, word.removesuffix(ending))):
                return whole + 0.5, start + 1
        return None
    return (0, start + 1) if first == 0 else _longest(line, start)


def spelled_ordinal(line: Line, start: int) -> tuple[int, int] | None:
    if line.word(start).isalpha():
        for end in range(min(start + 3, len(line)) if spelled(line, start) else start + 1, start, -1):
            if number := _ordinal(line.vocabulary.code, " ".join(line.words[start:end])):
                return number, end
    return None


@lru_cache(maxsize=20_000)
def cardinal(code: str | None, phrase: str) -> int | None:
    if code is None or len(phrase) > _MOST_LETTERS:
        return None
    try:
        return int(text2num(_respelled(code, phrase), code))
    except ValueError:
        return None


@lru_cache(maxsize=20_000)
def _ordinal(code: str | None, phrase: str) -> int | None:
    if code is None or len(phrase) > _MOST_LETTERS:
        return None
    found = _ORDINAL.fullmatch(alpha2digit(_respelled(code, phrase), code, 0))
    return int(found[1]) if found else None


def _respelled(code: str, phrase: str) -> str:
    for written, wanted in shipped_vocabulary(code).traits.respell.items():
        phrase = phrase.replace(written, wanted)
    return phrase


def _longest(line: Line, start: int) -> tuple[float, int] | None:
    code, found = line.vocabulary.code, []
    for at in range(start, min(start + _MOST_WORDS, len(line))):
        word = line.words[at]
        if at > start and (line.term(at, "and") or (word == "," and line.before(at, "scale"))):
            continue
        if not word.isalpha():
            break
        value = cardinal(code, " ".join(each for each in line.words[start : at + 1] if each != ","))
        if value is not None:
            found.append((value, at + 1))
        elif at > start:
            # In "one hundred and two hundred", the first number is not 102.
            if line.term(at, "scale") and len(found) > 1 and line.before(found[-1][1] - 1, "and"):
                found.pop()
            break
    return found[-1] if found else None


def _from_table(line: Line, first: float, at: int) -> tuple[float, int]:
    thousands, total = 0.0, first
    for _ in range(_MOST_WORDS):
        following = line.term(line.skip(at, "and"), "number")
        if following is None or (following.start > at and line.term(following.end, "fraction", "part")):
            break
        number, touches = following.value, following.start == at
        room = 1000 if total % 1000 == 0 else 100 if total % 100 == 0 else 20 if total % 20 == 0 else 10
        if total >= 1000 and total % 1000 == 0 and 1 <= number < 1000:
            thousands, total = thousands + total, number
        elif touches and total >= 1 and _multiplies(line, total, number):
            total *= number
        elif total >= 20 and total % 10 == 0 and 1 <= number < room:
            total += number
        elif not touches and total in range(1, 10) and number in range(20, 100, 10) and not line.vocabulary.code:
            total += number  # Where the units come first, as in "five and twenty".
        else:
            break
        at = following.end
    return thousands + total, at


def _multiplies(line: Line, total: float, number: float) -> bool:
    return (number >= 100 and total < number) or [total % 100, number] in line.vocabulary.products
