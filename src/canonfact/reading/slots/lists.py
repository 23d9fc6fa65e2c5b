"""A slot's closed list of values, matched whatever the letter case, accents and plural, and despite a typo."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from canonfact._util.storage import shipped
from canonfact.core import Span
from canonfact.pack.fields import Entry, Version
from canonfact.pack.files import read_data, validate
from canonfact.pack.language import first_names
from canonfact.text.model import Sentence
from canonfact.text.tokens import chunks, clean, fold
from canonfact.text.words import Words

_TYPO_FROM, _TWO_TYPOS_FROM = 5, 9  # Letters.
_CONTEXT = 2  # Characters before a match that tell whether it starts a word.
_JOINED_LETTER = re.compile(r"(?<=\w-)[A-Za-z]|[A-Za-z](-\w\w|\+\+)")  # "Objective-C", "T-shirt", "C++"
Key = tuple[str, ...]


class WritingFile(Entry):
    """data/language/shared/writing.yaml explains each key."""

    format: Version
    keyboard: list[str]
    name_ending: str
    joined_before: list[str]
    joined_after: list[str]
    character_pairs: str


class _Writing:
    def __init__(self, file: WritingFile) -> None:
        self._before, self._after = (re.compile("|".join(each)) for each in (file.joined_before, file.joined_after))
        self._ending = re.compile(file.name_ending)
        self._pairs = {group[0] + second for group in file.character_pairs.split() for second in group[1:]}
        self._keys = {key: (row, at) for row, keys in enumerate(file.keyboard) for at, key in enumerate(keys)}

    def is_inside_word(self, text: str, span: Span) -> bool:
        """Whether the span cuts a word in two, where no spaces show that it does."""
        start, end = span
        head, tail = text[max(start - 1, 0) : start + 1], text[end - 1 : end + 1]
        paired = head in self._pairs and text[max(start - _CONTEXT, 0) : start] not in self._pairs
        letter = _JOINED_LETTER.match(text, start) and end == start + 1
        return bool(paired or letter or self._before.fullmatch(head) or self._after.fullmatch(tail))

    def may_inflect(self, word: str, name: str) -> bool:
        """Whether the word is the name with another ending, in a script whose names take one."""
        return word[: len(name) - 1] == name[:-1] and bool(self._ending.fullmatch(word[len(name) - 1 :]))

    def are_neighbours(self, first: str, second: str) -> bool:
        if first not in self._keys or second not in self._keys:
            return False
        (row, at), (lower_row, lower_at) = sorted([self._keys[first], self._keys[second]])
        return (lower_row - row, lower_at - at) in ((0, 1), (1, 0), (1, -1))


@cache
def _writing() -> _Writing:
    file = shipped("data") / "language" / "shared" / "writing.yaml"
    return _Writing(validate(WritingFile, read_data(file), file))


def _key(phrase: str) -> Key:
    return tuple(fold(chunk.text) for chunk in chunks(clean(phrase)))


class ValueList:
    def __init__(self, values: Mapping[str, Sequence[str]]) -> None:
        self._values = {_key(each): value for value, synonyms in values.items() for each in synonyms}
        self._values |= {_key(value): value for value in values}
        self._starts = {key[:length] for key in self._values for length in range(1, len(key) + 1)}
        self._words = dict.fromkeys(word for key in self._values for word in key)
        written = (word for value, synonyms in values.items() for each in (value, *synonyms) for word in each.split())
        self._names = {fold(word) for word in written if word[0].isupper()}
        self._nearest = lru_cache(maxsize=5000)(self._nearest_word)

    def __bool__(self) -> bool:
        return bool(self._values)

    def value_of(self, said: str, words: Words) -> str | None:
        """The listed value of words that are known to fill the slot."""
        key = _key(said)
        return self._values.get(key) or self._values.get(tuple(self._mended(word, words) or word for word in key))

    def find(self, sentence: Sentence) -> Iterator[tuple[Span, str, bool]]:
        """The longest matches, each with whether it was spelled as listed."""
        tokens = list({token.start: token for token in reversed(sentence.tokens)}.values())[::-1]
        said = [fold(token.text) for token in tokens]
        meant = [
            word
            if word in self._words or not self._words
            else next((each for each in (fold(token.word.lemma),) if each in self._words and token.content), None)
            or (None if token.word.known else self._mended(word, sentence.words))
            or word
            for word, token in zip(said, tokens, strict=True)
        ]
        at = 0
        while at < len(tokens):
            end, found = at + 1, 0
            while end <= len(tokens) and tuple(meant[at:end]) in self._starts:
                found, end = end if tuple(meant[at:end]) in self._values else found, end + 1
            span = tokens[at].start, tokens[found - 1].end
            if found and not _writing().is_inside_word(sentence.text, span):
                yield span, self._values[tuple(meant[at:found])], meant[at:found] == said[at:found]
                at = found
            else:
                at += 1

    def _mended(self, word: str, words: Words) -> str | None:
        """The listed word that this is a typo or an inflection of. A real word or name is no typo: "Ireland"."""
        nearest = self._nearest(word)
        if nearest is None or nearest not in self._names:
            return nearest
        real = words.knows(word) or words.knows(word.capitalize()) or word in first_names()
        inflected = fold(words.word(word).lemma) == nearest or _writing().may_inflect(word, nearest)
        return nearest if inflected or (not real and _is_slip(word, nearest)) else None

    def _nearest_word(self, word: str) -> str | None:
        """None where two are as near."""
        if word in self._words or len(word) < _TYPO_FROM - 1 or not word.isalpha():
            return None
        slips = 1 + (len(word) >= _TWO_TYPOS_FROM)
        found = process.extract(word, list(self._words), scorer=OSA.distance, score_cutoff=slips, limit=2)
        clear = len(found) == 1 or (found and found[0][1] < found[1][1])
        return found[0][0] if clear and len(found[0][0]) >= _TYPO_FROM else None


def _is_slip(word: str, name: str) -> bool:
    """Whether a finger would turn the name into this. Names that differ in one letter are often both real."""
    wrong = [(a, b) for a, b in zip(word, name, strict=False) if a != b]
    if len(word) != len(name) or sorted(word) == sorted(name):
        return word[0] == name[0] or sorted(word) == sorted(name)
    return word[0] == name[0] and (len(name) >= _TWO_TYPOS_FROM or _writing().are_neighbours(*wrong[0]))
