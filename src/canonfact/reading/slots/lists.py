"""A slot's closed list of values, matched whatever the letter case, accents and plural, and despite a typo."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from canonfact.core import Span
from canonfact.text.model import Sentence
from canonfact.text.tokens import chunks, clean, fold

_TYPO_FROM, _TWO_TYPOS_FROM = 5, 9  # Letters.
Key = tuple[str, ...]


def _key(phrase: str) -> Key:
    return tuple(fold(chunk.text) for chunk in chunks(clean(phrase)))


class ValueList:
    def __init__(self, values: Mapping[str, Sequence[str]]) -> None:
        self._values = {_key(each): value for value, synonyms in values.items() for each in synonyms}
        self._values |= {_key(value): value for value in values}
        self._starts = {key[:length] for key in self._values for length in range(1, len(key) + 1)}
        self._words = dict.fromkeys(word for key in self._values for word in key)
        self._nearest = lru_cache(maxsize=5000)(self._nearest_word)

    def __bool__(self) -> bool:
        return bool(self._values)

    def value_of(self, words: str) -> str | None:
        """For words that are known to fill the slot."""
        key = _key(words)
        return self._values.get(key) or self._values.get(tuple(self._nearest(word) or word for word in key))

    def find(self, sentence: Sentence) -> Iterator[tuple[Span, str, bool]]:
        """The longest matches, each with whether it was spelled as listed."""
        tokens = list({token.start: token for token in reversed(sentence.tokens)}.values())[::-1]
        said = [fold(token.text) for token in tokens]
        meant = [
            word
            if word in self._words or not self._words
            else next((each for each in (fold(token.word.lemma),) if each in self._words and token.content), None)
            or (None if token.word.known else self._nearest(word))
            or word
            for word, token in zip(said, tokens, strict=True)
        ]
        at = 0
        while at < len(tokens):
            end, found = at + 1, 0
            while end <= len(tokens) and tuple(meant[at:end]) in self._starts:
                found, end = end if tuple(meant[at:end]) in self._values else found, end + 1
            if found:
                span = tokens[at].start, tokens[found - 1].end
                yield span, self._values[tuple(meant[at:found])], meant[at:found] == said[at:found]
            at = found or at + 1

    def _nearest_word(self, word: str) -> str | None:
        """None where two are as near."""
        if word in self._words or len(word) < _TYPO_FROM - 1 or not word.isalpha():
            return None
        slips = 1 + (len(word) >= _TWO_TYPOS_FROM)
        found = process.extract(word, list(self._words), scorer=OSA.distance, score_cutoff=slips, limit=2)
        clear = len(found) == 1 or (found and found[0][1] < found[1][1])
        return found[0][0] if clear and len(found[0][0]) >= _TYPO_FROM else None
