"""An utterance as a trained encoder reads it: in lower case but for its names, and with its typos mended."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from canonfact.core import Span
from canonfact.text.parser import Utterance
from canonfact.text.tokens import clean

_PARTS = re.compile(r"(?P<word>[^\W\d_]+)|(?P<space>\s+)|[^\ufe0e\ufe0f\U0001f3fb-\U0001f3ff]")
_WORD = re.compile(r"[^\W\d_]+")
_WHOLE_WORD = re.compile(r"\b[^\W\d_]+\b(?!['’])")
_SHORTEST, _TWO_SLIPS_FROM = 4, 7
LINE_BREAK = " ; "
"""Tokenizers take a line break for a space, and it tells more than that."""


class Plain(NamedTuple):
    text: str
    origins: list[int]
    """For each character, where it stood in the utterance."""


class Speller:
    """Mends a word that no dictionary has, where one of the pack's own words is a slip or two away."""

    def __init__(self, texts: Iterable[str], language: str | None) -> None:
        self._language = language
        self._words = dict.fromkeys(word for text in texts for word in _WHOLE_WORD.findall(text.lower()) if language)
        self._by_initial: dict[str, list[str]] = {}
        for word in self._words:
            self._by_initial.setdefault(word[0], []).append(word)

    def mends(self, words: list[str], spared: set[str]) -> dict[str, str]:
        """None for a text in another language, whose words would all look mistyped."""
        near = {word: match for word in dict.fromkeys(words) if word not in spared and (match := self._nearest(word))}
        typos = {word: match for word, match in near.items() if not self._knows(word)}
        foreign = typos and sum(not self._knows(word) and word not in typos for word in words) > len(words) / 3
        return {} if foreign else typos

    def _nearest(self, word: str) -> str | None:
        if len(word) < _SHORTEST or word in self._words:
            return None
        slips = 1 + (len(word) >= _TWO_SLIPS_FROM)
        found = process.extractOne(word, self._by_initial.get(word[0], []), scorer=OSA.distance, score_cutoff=slips)
        return found[0] if found else None

    def _knows(self, word: str) -> bool:
        from simplemma import is_known

        return word in self._words or len(word) < _SHORTEST or is_known(word, self._language or "")


def plain(utterance: Utterance, speller: Speller | None = None) -> Plain:
    text = clean(utterance.text)
    names: list[Span] = [c.sentence.span(m.start, m.end) for c in utterance.clauses for m in c.mentions]
    named = {at for start, end in names for at in range(start, end)}
    parts = list(_PARTS.finditer(text, len(text) - len(text.lstrip()), len(text.rstrip())))
    words = [part[0].lower() for part in parts if part["word"] and part.start() not in named]
    # "Wasnt" is in no dictionary and near to "want", but the parser knows it.
    tokens = (token for sentence in {clause.sentence for clause in utterance.clauses} for token in sentence.tokens)
    grammar = {
        word for token in tokens if not token.content for word in _WORD.findall(text[token.start : token.end].lower())
    }
    mends = speller.mends(words, grammar) if speller else {}
    written, origins = [], []
    for part in parts:
        if part["space"]:
            spelled = LINE_BREAK if "\n" in part[0] and text[part.start() - 1].isalnum() else " "
        elif part.start() in named:
            spelled = part[0].capitalize()
        else:
            cut_short = text.startswith(("'", "’"), part.end())
            spelled = part[0].lower() if cut_short else mends.get(part[0].lower(), part[0].lower()).replace("’", "'")
        written.append(spelled)
        origins += [min(part.start() + at, part.end() - 1) for at in range(len(spelled))]
    return Plain("".join(written), origins)
