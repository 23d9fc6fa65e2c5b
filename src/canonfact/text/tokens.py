"""Clean a text and cut it into chunks, keeping every offset into the caller's own string."""

import re
import unicodedata
from typing import NamedTuple, Protocol

_ANSI = r"\x1b\[[0-?]{0,40}[ -/]{0,4}[@-~]|\x9b[0-?]{0,40}[@-~]|\x1b\][^\x07\x1b\n]{0,500}(?:\x07|\x1b\\)"
_INVISIBLE = "\u00ad\u200b-\u200d\u2060\ufeff"
_NOISE = re.compile(_ANSI + "|[\x00-\x09\x0b-\x1f\x7f-\x9f\u200e\u200f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
# Scripts written without spaces, or with particles attached, are matched character by character.
_UNSPACED = "\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"
_LETTER = rf"(?:[^\W\d_{_UNSPACED}][\u0300-\u036f\u0900-\u0dff{_INVISIBLE}]*)"
_CHUNK = re.compile(
    rf"[aApP]\.[mM]\b|{_LETTER}+(?:['’ʼ`´]{_LETTER}+)*|\d+(?:[.,:/]\d+)*|\n|\.{{2,}}"
    rf"|[^\s{_INVISIBLE}\ufe0e\ufe0f\U0001f3fb-\U0001f3ff]"
)
_SMALLEST = re.compile(
    rf"{_LETTER}+|\d+(?:[.,:/]\d+)*|[^\s{_INVISIBLE}][\ufe0e\ufe0f\U0001f3fb-\U0001f3ff]*",
)
_SPELLING = str.maketrans(
    dict.fromkeys("’ʼ`´", "'")
    | dict.fromkeys("\u00ad\u200b\u200c\u200d\u2060\ufeff", "")
    | {"⁄": "/", "œ": "oe", "æ": "ae", "、": ",", "。": ".", "–": "-", "—": "-", "‑": "-", "‐": "-"}
)
_STOPS = {".", "!", "?", ";", "\n"}


class Chunk(NamedTuple):
    text: str
    start: int
    end: int
    glue: str
    """What joins it to the chunk before: a space, a hyphen, or nothing."""


def clean(text: str) -> str:
    """The text with spaces in place of escape sequences, control characters and lone surrogates."""
    return _NOISE.sub(lambda found: " " * len(found[0]), text)


def spelling(text: str) -> str:
    """Lower case, with one form for each apostrophe, dash and compatibility character."""
    lower = text.lower()
    if lower.isascii() and "`" not in lower:
        return lower
    spelled = unicodedata.normalize("NFKC", lower.replace("º", "°").translate(_SPELLING)).translate(_SPELLING)
    return spelled.strip() or lower


def fold(text: str) -> str:
    """A spelling without its accents."""
    lower = spelling(text)
    if lower.isascii():
        return lower
    return "".join(char for char in unicodedata.normalize("NFD", lower) if not "\u0300" <= char <= "\u036f")


def chunks(text: str) -> list[Chunk]:
    found: list[Chunk] = []
    last, glue = -1, ""
    for match in _CHUNK.finditer(text):
        start, end = match.span()
        touches = start == last
        last = end
        if match[0] in "-‑‐–" and touches and text[end : end + 1].isalnum():
            glue = "-"
            continue
        found.append(Chunk(match[0], start, end, glue if touches else " "))
        glue = ""
    return found


def smallest_spans(text: str) -> list[tuple[int, int]]:
    """Of its words, numbers and marks. A slot may end at an apostrophe, or between "7" and "pm"."""
    return [found.span() for found in _SMALLEST.finditer(text)]


def sentences(found: list[Chunk], abbreviations: frozenset[str]) -> list[list[Chunk]]:
    """Runs of chunks, each with the stops that end it."""
    runs: list[list[Chunk]] = [[]]
    ended = False
    for at, chunk in enumerate(found):
        if chunk.text == "\n" and at and found[at - 1].text == ":" and _is_one_word(found[at + 1 : at + 3]):
            continue  # A form's answer may stand under its heading.
        stop = spelling(chunk.text) in _STOPS and not (found[at + 1 : at + 2] and is_query_mark(chunk, found[at + 1]))
        if ended and not stop:
            runs.append([])
        runs[-1].append(chunk)
        ended = stop and (ended or not _inner_dot(found, at, abbreviations))
    return [run for run in runs if run]


class _Written(Protocol):
    @property
    def text(self) -> str: ...
    @property
    def glue(self) -> str: ...


def is_query_mark(mark: _Written, following: _Written) -> bool:
    """Whether it is the question mark that a note puts before what is only suspected: "?crack"."""
    return mark.text == "?" and mark.glue == " " and not following.glue and following.text[0].isalpha()


def _is_one_word(following: list[Chunk]) -> bool:
    return bool(following) and following[0].text not in _STOPS and all(each.text in _STOPS for each in following[1:])


def _inner_dot(found: list[Chunk], at: int, abbreviations: frozenset[str]) -> bool:
    if found[at].text != "." or not 0 < at < len(found) - 1:
        return False
    before, after = found[at - 1].text, found[at + 1]
    if after.glue == "" and after.text[0].isalnum():
        return len(before) == 1 or not (after.text.istitle() and before.islower())
    dotted = at > 2 and found[at - 2].text == "." and len(found[at - 3].text) == 1 and found[at - 3].text.isupper()
    initial = len(before) == 1 and (dotted if before.islower() else before.isupper() and after.text.islower())
    return initial or before.lower() in abbreviations or (before.lower() in ("a.m", "p.m") and after.text.islower())
