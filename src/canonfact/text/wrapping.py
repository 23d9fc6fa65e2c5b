"""Where a line break ends nothing, as in hard-wrapped text, and where a numbered list needs one."""

import re
from itertools import pairwise

from canonfact.text.words import Words

_NUMBER = re.compile(r"(?:^|(?<=\s))\(?(\d{1,2})[.)](?= +\S)")
_OPENS_A_BLOCK = re.compile(r" *([-*+•–|#>\[]|\(?\d{1,2}[.)] |[^\s:]+( [^\s:]+)? ?:( |$))")
_MIN_WORDS, _FULL_LINE = 4, 55


def numbered_apart(text: str) -> str:
    """With a line break in place of each number of a list that counts from 1, also within a line."""
    numbers: list[re.Match[str]] = []
    for number in _NUMBER.finditer(text):
        if int(number[1]) == len(numbers) + 1 and (numbers or _opens_a_list(text, number)):
            numbers.append(number)
    for number in numbers if len(numbers) > 1 else ():
        text = text[: number.start()] + "\n".ljust(len(number[0])) + text[number.end() :]
    return text


def _opens_a_list(text: str, number: re.Match[str]) -> bool:
    """ "Table for 1. Room for 2." is none."""
    return number[0].endswith(")") or text[: number.start()].rstrip(" ")[-1:] in ("", "\n", ":", ".", ",")


def unwrapped(text: str, words: Words, *, strict: bool) -> str:
    """With a space for each line break inside a sentence. If `strict`, as in notes, only after a full line."""
    if "\n" not in text.strip():
        return text
    lines = text.split("\n")
    parts, opening = [lines[0]], lines[0]
    for line, below in pairwise(lines):
        joined = _runs_on(line.strip(), below, opening.lstrip(" -*•"), words, strict=strict)
        parts += [" " if joined else "\n", below]
        opening = opening if joined else below
    return "".join(parts)


def _runs_on(line: str, below: str, opening: str, words: Words, *, strict: bool) -> bool:
    """`opening` is the first line of the sentence. Where that has no capital, a small letter below tells nothing."""
    if not (line and below.strip()) or line[-1] in ".!?:;|" or line[0] in "#|" or _OPENS_A_BLOCK.match(below):
        return False
    is_full = len(line) >= _FULL_LINE
    classes = words.word(line.split()[-1].lower()).classes
    unfinished = not classes.isdisjoint({"determiner", "preposition", "auxiliary"})
    may_end = not classes.isdisjoint({"particle", "locative", "object", "auxiliary", "standalone"})
    goes_on = not below.lstrip()[0].isupper()
    if strict:
        return is_full and ((unfinished and not may_end) or (goes_on and below.rstrip()[-1] in ".!?"))
    cased = opening[:1].isupper() or below.rstrip()[-1] in ".!?"
    long_enough = len(line.split()) >= _MIN_WORDS
    return (unfinished and (is_full or not may_end)) or (goes_on and long_enough and (is_full or cased or unfinished))
