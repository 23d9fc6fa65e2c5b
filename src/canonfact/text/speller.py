"""Mend a word that no dictionary has, where one of the pack's own words is a slip or two away."""

import re
from collections.abc import Iterable
from functools import lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

_WHOLE_WORD = re.compile(r"\b[^\W\d_]+\b(?!['’])")
SHORTEST, _TWO_SLIPS_FROM = 4, 7


class Speller:
    def __init__(self, texts: Iterable[str]) -> None:
        self.words = dict.fromkeys(word for text in texts for word in _WHOLE_WORD.findall(text.lower()))
        self._by_initial: dict[str, list[str]] = {}
        for word in self.words:
            self._by_initial.setdefault(word[0], []).append(word)
        self.nearest = lru_cache(maxsize=20_000)(self._nearest)

    def mends(self, unknown: Iterable[str], among: int) -> dict[str, str]:
        """For the unknown words of a text with `among` words. None in another language, where all look mistyped."""
        strange = [word for word in unknown if word not in self.words and len(word) >= SHORTEST]
        typos = {word: match for word in strange if (match := self.nearest(word))}
        return {} if sum(word not in typos for word in strange) > among / 3 else typos

    def _nearest(self, word: str) -> str | None:
        if len(word) < SHORTEST or word in self.words:
            return None
        slips = 1 + (len(word) >= _TWO_SLIPS_FROM)
        found = process.extractOne(word, self._by_initial.get(word[0], []), scorer=OSA.distance, score_cutoff=slips)
        return found[0] if found else None
