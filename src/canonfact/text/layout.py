"""The lines of a message that are not its writer's words: pasted code, quoted replies and signatures."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import pairwise
from typing import Any

from canonfact.pack.language import shared_traits
from canonfact.pack.phrases import compile_pattern
from canonfact.text.tokens import clean

_FENCED = re.compile(r"```.*?(?:```|\Z)", re.DOTALL)
_POSTSCRIPT = re.compile(r"\s*p\.?s\b", re.IGNORECASE)
_NUMBER = re.compile(r"\d{3} ?\d{3}")
_LONGEST_NAME, _LONGEST_SIGNATURE = 4, 6


def own_words(text: str, quoting: Iterable[str], signs_off: Callable[[str], bool]) -> str:
    """The text with spaces in place of the rest, so that offsets hold."""
    text = _FENCED.sub(lambda found: re.sub(r"[^\n]", " ", found[0]), text)
    if "\n" not in text.strip():
        request, colon, rest = text.partition(": ")
        return request + colon + " " * len(rest) if _pasted_line().search(rest.strip()) else text
    lines = text.split("\n")
    headers = list(map(compile_pattern, quoting))
    for found in (_quoted(lines, headers), _pasted(lines), _signature(lines, signs_off)):
        for at in list(found):  # Each is lazy, and so sees what those before it have left.
            lines[at] = " " * len(lines[at])
    return "\n".join(lines)


def is_pasted(text: str) -> bool:
    return "```" in text or any(map(_pasted_line().search, clean(text).split("\n")))


@cache
def _pasted_line() -> Any:
    return compile_pattern("|".join(f"(?:{each})" for each in shared_traits()["pasted"]), ignore_case=False)


def _quoted(lines: list[str], headers: list[Any]) -> Iterator[int]:
    """An earlier message that is not marked line by line runs to the end. Headers at the very top are this one's."""
    marked = [at for at, line in enumerate(lines) if line.lstrip().startswith(">")]
    yield from marked
    first = next(at for at, line in enumerate(lines) if line.strip())
    for at, line in enumerate(lines):
        if any(header.search(line.strip()) for header in headers):
            answered_below = at == first or (marked and marked[-1] > at)
            yield from [at] if answered_below else range(at, len(lines))
            if not answered_below:
                return


def _pasted(lines: list[str]) -> Iterator[int]:
    pasting = False
    for at, line in enumerate(lines):
        if line.strip():
            pasting = bool(_pasted_line().search(line)) or (pasting and line[0] == " ")
            if pasting:
                yield at


def _signature(lines: list[str], signs_off: Callable[[str], bool]) -> Iterator[int]:
    """From a rule of dashes, or from a name that follows a sign-off or stands apart, up to a postscript."""
    filled = [at for at, line in enumerate(lines) if line.strip()]
    said = False
    for before, at in pairwise(filled):
        said = (
            said
            or len(lines[before].split()) > 2
            or (signs_off(lines[before]) and _only_details(lines[at:], signs_off))
        )
        apart = at - before > 1 and lines[before].rstrip()[-1] in ".?!" and not signs_off(lines[at])
        named = _is_name(lines[at]) and (signs_off(lines[before]) or (apart and _only_details(lines[at:], signs_off)))
        if said and (named or lines[at].strip() in ("--", "__")):
            end = next((each for each in filled if each > at and _POSTSCRIPT.match(lines[each])), len(lines))
            yield from range(at, end)
            return


def _only_details(lines: list[str], signs_off: Callable[[str], bool]) -> bool:
    """A heading has sentences under it, and a signature a few names, numbers and addresses."""
    filled = [line for line in lines[: 2 * _LONGEST_SIGNATURE] if line.strip()]
    details = (_is_name(line) or len(line.split()) == 1 or _NUMBER.search(line) or signs_off(line) for line in filled)
    return len(filled) <= _LONGEST_SIGNATURE and all(details) and not any(line.rstrip()[-1] in ".?!" for line in filled)


def _is_name(line: str) -> bool:
    words = re.split(r"[,|]", line)[0].split()
    capitals = 0 < len(words) <= _LONGEST_NAME and words[0][0].isupper() and words[-1].istitle()
    return capitals and line.rstrip()[-1] not in "?!:" and sum(not word[0].isupper() for word in words) < 2
