"""Cut a text as the parser does, but with no language: an apostrophe always parts two words."""

import re
from typing import NamedTuple

from canonfact.text.tokens import chunks, clean, fold

_APOSTROPHES = "'’ʼ`´"
_BETWEEN_APOSTROPHES = re.compile(f"[^{_APOSTROPHES}]+")
_ISO_SEPARATOR = re.compile(r"(?<=-\d\d)T(?=\d\d:)")
_VULGAR_FRACTION = re.compile("[¼-¾⅐-⅞]|[^¼-¾⅐-⅞]+")


class Piece(NamedTuple):
    word: str
    start: int
    end: int
    glue: str


def plain(text: str) -> str:
    word = fold(text).replace("ß", "ss")
    return word.replace(".", "") if word[:1].isalpha() else word


def pieces(text: str) -> list[Piece]:
    found: list[Piece] = []
    for chunk in chunks(_ISO_SEPARATOR.sub(" ", clean(text))):
        if chunk.text.isascii() and chunk.text.isalnum():
            found.append(Piece(chunk.text.lower(), chunk.start, chunk.end, chunk.glue))
            continue
        for nth, part in enumerate(_BETWEEN_APOSTROPHES.finditer(chunk.text)):
            for each in _VULGAR_FRACTION.finditer(chunk.text, *part.span()):
                glue = " " if nth else "" if each.start() else chunk.glue
                found.append(Piece(plain(each[0]), chunk.start + each.start(), chunk.start + each.end(), glue))
    return found
