"""Resolve a mention against a list of subjects: the pack's, the caller's, or both."""

import re
from collections.abc import Sequence
from functools import cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from canonfact._util import quoted
from canonfact.pack.language import first_names, shared_traits
from canonfact.pack.lexicon import RosterEntry
from canonfact.text.model import Subject
from canonfact.text.tokens import clean, fold

_SHORTEST_NAME_WITH_TYPO = 5
_SHORTEST_FILE_WITH_TYPO = 8
_TOKENS = re.compile(r"[^\W\d_]+| (?=[^\d]*\d)|\d+|\S")  # A "#" or "_" may stand in place of an id's space.
_BEFORE_A_NUMBER = re.compile(r"(?<=[^\W\d_]) ?#? ?0*(?=\d)|(?<=\d)(?=[^\W\d_])")
_ID_WITH_MARKS = re.compile(r"[a-z]+(?:_[a-z]+)*[/_]\d+[a-z]?")


@cache
def _signed() -> re.Pattern[str]:
    sign = f"(?P<sign>{'|'.join(shared_traits()['number_signs'])})"
    return re.compile(rf"(?i)\b(?:(?P<before>[^\W\d_]+) )?{sign} ?(?P<number>\d+)\b(?P<after> [^\W\d_]+)?")


def without_number_signs(text: str, roster: "Roster") -> str:
    """With "Boiler 2" for "Boiler no. 2" and, given a roster, for "No. 2 boiler". The text keeps its length."""
    nouns = {prefix.split()[-1] for prefix in roster.prefixes}

    def plain(found: re.Match[str]) -> str:
        before, number, after = found["before"] or "", found["number"], found["after"] or ""
        sure = not roster and before.istitle() and found["sign"].lower() != shared_traits()["number_signs"][-1]
        if sure or fold(before) in nouns:
            return before + (number + after).rjust(len(found[0]) - len(before))
        listed = fold(after.strip()) in nouns and f"{after} {number}" in roster
        return before + f"{after.strip()} {number}".rjust(len(found[0]) - len(before)) if listed else found[0]

    return _signed().sub(plain, text)


def _unsigned(found: re.Match[str]) -> str:
    before, number, after = found["before"], found["number"], found["after"] or ""
    return f"{before} {number}{after}" if before else f"{after} {number}" if after else found[0]


def _key(name: str) -> str:
    """Letter case, accents and hyphens are forgiven, and so is what stands between letters and a number."""
    name = name if name.isalpha() else _signed().sub(_unsigned, name)
    key = " ".join(fold(clean(name)).replace("-", " ").split())
    return _BEFORE_A_NUMBER.sub(" ", re.sub("[/_]", " ", key) if _ID_WITH_MARKS.fullmatch(key) else key)


def stem(name: str) -> str:
    """The letters before an id's number, or nothing if it has none."""
    found = re.match(r"([a-z ]+) \d", _key(name))
    return found[1] if found else ""


class Roster:
    def __init__(self, entries: Sequence[str], listed: Sequence[RosterEntry] = (), *, people: bool = True) -> None:
        """`listed` are a pack's own entries. One of the `entries` that names such an entry adds nothing.

        If they are `people`, the first word of a name stands for it.
        """
        self._whole: dict[str, list[str]] = {}
        self._short: dict[str, list[str]] = {}
        self._stems: dict[str, list[str]] = {}
        self.entries, self.types = entries, {each.name: each.type for each in listed if each.type}
        names = {_key(each.name) for each in listed}
        for each in listed:
            for key in {_key(alias) for alias in each.aliases} - names:
                self._whole.setdefault(key, []).append(each.name)
        added = [entry for entry in entries if _key(entry) not in names and _key(entry) not in self._whole]
        for entry in dict.fromkeys([*(each.name for each in listed), *added]):
            key = _key(entry)
            self._whole.setdefault(key, []).append(entry)
            steps = re.split(r"[/\\]", key)
            shorter = {"/".join(steps[at:]) for at in range(1, len(steps))}
            personal = (people or key not in names) and not any(char.isdigit() for char in entry)
            if personal and len(words := entry.split()) > 1:
                shorter.add(_key(words[0]))
            for short in shorter:
                self._short.setdefault(short, []).append(entry)
            if "." in steps[-1]:
                self._stems.setdefault(steps[-1].partition(".")[0], []).append(entry)
        self.kinds = {word for kind in self.types.values() for word in kind.lower().split()[-1:]}
        """The nouns of the entries' types."""
        self.prefixes = set(map(stem, self._whole)) - {""}
        """The letters of the entries that are ids."""
        self.longest = min(12, max((len(_TOKENS.findall(key)) for key in self._whole), default=0))
        """How many tokens an entry can have."""
        for key in [key for key in self._whole if " " in stem(key)]:  # "dbprod1"
            self._short.setdefault(key.replace(" ", "", stem(key).count(" ")), []).extend(self._whole[key])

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
