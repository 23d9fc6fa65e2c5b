"""Resolve a mention against the caller's list of subjects."""

import re
from collections.abc import Sequence

from rapidfuzz import process
from rapidfuzz.distance import OSA

from canonfact._util import quoted
from canonfact.pack.language import first_names
from canonfact.text.model import Subject
from canonfact.text.tokens import clean, fold

_SHORTEST_NAME_WITH_TYPO = 5
_SHORTEST_FILE_WITH_TYPO = 8


def _key(name: str) -> str:
    return " ".join(fold(clean(name)).replace("-", " ").split())


class Roster:
    def __init__(self, entries: Sequence[str]) -> None:
        self._whole: dict[str, list[str]] = {}
        self._short: dict[str, list[str]] = {}
        self._stems: dict[str, list[str]] = {}
        for entry in dict.fromkeys(entries):
            key = _key(entry)
            self._whole.setdefault(key, []).append(entry)
            steps = re.split(r"[/\\]", key)
            shorter = {"/".join(steps[at:]) for at in range(1, len(steps))}
            if len(names := entry.split()) > 1 and not any(char.isdigit() for char in entry):
                shorter.add(_key(names[0]))
            for short in shorter:
                self._short.setdefault(short, []).append(entry)
            if "." in steps[-1]:
                self._stems.setdefault(steps[-1].partition(".")[0], []).append(entry)
        self.longest = min(12, max((len(re.findall(r"[^\W\d_]+|\d+|\S", key)) for key in self._whole), default=0))
        """How many tokens an entry can have."""

    def __bool__(self) -> bool:
        return bool(self._whole)

    def __contains__(self, mention: str) -> bool:
        return _key(mention) in self._whole or _key(mention) in self._short

    def resolve(self, mention: str) -> Subject:
        if not self:
            return Subject(mention)
        key = _key(mention)
        fits = self._whole.get(key) or self._short.get(key) or self._mistyped(key)
        return _only(mention, [mention] if mention in fits else fits)

    def by_stem(self, word: str) -> Subject | None:
        """The file that a bare word names: `auth` for `src/auth.py`."""
        fits = self._stems.get(_key(word))
        return _only(word, fits) if fits else None

    def _mistyped(self, key: str) -> list[str]:
        stem, _, extension = key.partition(".")
        if key in first_names() or len(stem) < (_SHORTEST_FILE_WITH_TYPO if extension else _SHORTEST_NAME_WITH_TYPO):
            return []
        return [
            entry
            for known in (self._whole, self._short)
            for near, _, _ in process.extract(key, list(known), scorer=OSA.distance, score_cutoff=1, limit=3)
            if near.partition(".")[2] == extension and _identifiers(near) == _identifiers(key)
            for entry in known[near]
        ]


def _identifiers(key: str) -> list[str]:
    """Numbers and short words tell "pump 3" from "pump 4": a difference there is no typo."""
    return re.findall(r"\d+|\b[^\W\d]{1,3}\b", key)


def _only(mention: str, fits: list[str]) -> Subject:
    if len(fits) == 1:
        return Subject(fits[0])
    problem = f"fits both {quoted(fits[0])} and {quoted(fits[1])}" if fits else "is not on the roster"
    return Subject(mention, f"{quoted(mention)} {problem}")
