"""The syntax of phrases (`(nod|drift) off`, `[his] plate`, `push ... away`, `<list>`) and of patterns."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import re2

from canonfact._util import quoted

_PIECE = re.compile(r"\\.|\.\.\.|<[^<>]*>|[()\[\]|]|[^\\()\[\]|<.]+|.", re.DOTALL)
_CLOSER = {"(": ")", "[": "]"}
_MAX_NESTING = 8


@dataclass(frozen=True)
class Gap:
    pass


@dataclass(frozen=True)
class ListName:
    name: str


@dataclass(frozen=True)
class Choice:
    options: tuple[tuple["Part", ...], ...]


Part = str | Gap | ListName | Choice


@lru_cache(maxsize=1 << 14)
def parse_phrase(phrase: str) -> Choice:
    choice = _choice(iter(_PIECE.findall(phrase)), "", phrase, 0)
    if _can_be_empty(choice):
        raise ValueError(f"the phrase {quoted(phrase)} can match no word at all")
    return choice


def _choice(pieces: Iterator[str], closer: str, phrase: str, depth: int) -> Choice:
    if depth > _MAX_NESTING:
        raise ValueError(f"the phrase {quoted(phrase)} nests more than {_MAX_NESTING} brackets")
    options: list[list[Part]] = [[]]
    for piece in pieces:
        parts = options[-1]
        if piece == closer:
            break
        if piece in _CLOSER:
            parts.append(_choice(pieces, _CLOSER[piece], phrase, depth + 1))
        elif piece in (")", "]"):
            raise ValueError(f"the phrase {quoted(phrase)} has a stray '{piece}'")
        elif piece == "|":
            options.append([])
        elif piece == "...":
            parts.append(Gap())
        elif piece[0] == "<" and len(piece) > 1:
            parts.append(ListName(piece[1:-1]))
        elif parts and isinstance(parts[-1], str):
            parts[-1] += piece.removeprefix("\\")
        elif piece.strip():
            parts.append(piece.removeprefix("\\"))
    else:
        if closer:
            raise ValueError(f"the phrase {quoted(phrase)} lacks a '{closer}'")
    return Choice(tuple(map(tuple, options)) + (((),) if closer == "]" else ()))


def _can_be_empty(part: Part) -> bool:
    if isinstance(part, Choice):
        return any(all(map(_can_be_empty, option)) for option in part.options)
    return isinstance(part, Gap)


def lists_used(part: Part) -> Iterator[str]:
    if isinstance(part, ListName):
        yield part.name
    elif isinstance(part, Choice):
        yield from (name for option in part.options for inner in option for name in lists_used(inner))


@lru_cache(maxsize=1 << 12)
def compile_pattern(pattern: str, *, ignore_case: bool = True) -> Any:
    options = re2.Options()
    options.log_errors = False
    options.case_sensitive = not ignore_case
    try:
        compiled = re2.compile(pattern, options)
    except re2.error as error:
        reason = error.args[0].decode(errors="replace") if isinstance(error.args[0], bytes) else error.args[0]
        raise ValueError(
            f"bad pattern {quoted(pattern)}: {reason} (RE2 has no look-around or back-reference)"
        ) from None
    if compiled.search("") is not None:
        raise ValueError(f"bad pattern {quoted(pattern)}: it matches the empty text")
    return compiled
