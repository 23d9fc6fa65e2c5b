"""What one language knows of a word: its dictionary forms, its classes, and the word that a typo stands for."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from itertools import chain, combinations, islice, product
from string import ascii_lowercase
from typing import Any

from canonfact.pack.language import Language, WordClass, first_names
from canonfact.text.tokens import Chunk, fold, spelling

EXACT, UNLISTED = "=", "~"
_ORDINARY = {"finding", "tending", "staff", "kin", "component", "whole", "person", "quantity"}  # Inflected as usual.
_SHORTEST_STEM = 4
_MOST_SPELLINGS = 600
_TYPO_LENGTHS = range(4, 20)


@dataclass(frozen=True, slots=True)
class Word:
    text: str
    lemma: str
    forms: frozenset[str]
    """The keys under which a phrase's word matches this one."""
    classes: frozenset[str]
    known: bool


class Words:
    def __init__(self, code: str, language: Language, *, frugal: bool = False) -> None:
        """A `frugal` dictionary is slower to search, and takes a tenth of the memory."""
        self.code, self._frugal = code, frugal
        self.language = language
        self.morphology = language.morphology
        self._inflected = language.morphology.dictionary
        self.scopes = language.all_scopes()
        self._classes: dict[str, set[str]] = {}
        for name, members in language.words.items():
            for member in members.split():
                self._classes.setdefault(member, set()).add(name)
        self._unaccented = {fold(member): member for member in self._classes}
        self.word = lru_cache(maxsize=50_000)(self._analyse)
        self._common, self._known = (lru_cache(maxsize=20_000)(each) for each in (self._is_common, self._is_known))

    @cached_property
    def _dictionary(self) -> Mapping[str, str]:
        if not self._inflected:
            return {}
        try:
            dictionary: Mapping[str, str] = _dictionaries(self._frugal).get_dictionary(self.code)
        except ValueError:  # A language that simplemma lacks still has its `suffixes` and `irregular` words.
            return {}
        return dictionary

    @cached_property
    def of_cues(self) -> frozenset[str]:
        """The words that its cues are made of."""
        return frozenset(re.findall(r"[^\W\d_]+", " ".join(chain.from_iterable(self.language.cues.values()))))

    def is_common(self, chunk: Chunk) -> bool:
        """Whether it is one of the language's function words or contractions."""
        return self._common(chunk.text)

    def _is_common(self, written: str) -> bool:
        text = spelling(written)
        return text in self._classes or text in self._unaccented or len(self.expand(Chunk(written, 0, 0, ""))) > 1

    def has(self, chunk: Chunk) -> bool:
        return self._known(chunk.text)

    def _is_known(self, written: str) -> bool:
        return self.word(self.expand(Chunk(written, 0, 0, ""))[-1][0]).known

    def members(self, name: WordClass) -> set[str]:
        return set(self.language.words.get(name, "").split())

    def is_gerund(self, text: str) -> bool:
        return text.endswith(tuple(self.morphology.gerund_endings)) and text not in self._classes

    def is_noun(self, word: Word) -> bool:
        """Whether it has a plural, as far as the dictionary can tell."""
        endings = [*self.morphology.plural_endings, *(ending for ending, base in self.morphology.suffixes if not base)]
        plurals = (word.lemma + ending for ending in endings if ending.endswith(tuple(self.morphology.plural_endings)))
        return word.known and (self.morphology.capitalized_nouns or any(map(self.knows, plurals)))

    def undone_by(self, word: Word) -> list[str]:
        """The lemmas of the words that this one may undo by a prefix: "lock" for "unlocked"."""
        prefixes = (each for each in self.morphology.undoing_prefixes if word.text.startswith(each))
        stems = (word.text.removeprefix(prefix) for prefix in prefixes)
        return [self.word(stem).lemma for stem in stems if len(stem) >= _SHORTEST_STEM and self.knows(stem)]

    def knows(self, text: str) -> bool:
        return self._dictionary.get(text) is not None

    def expand(self, chunk: Chunk) -> list[tuple[str, int, int]]:
        """The words of a chunk, contractions spelled out, each with its offsets."""
        text = spelling(chunk.text)
        start, end = chunk.start, chunk.end
        if text in self.language.contractions:
            return [(word, start, end) for word in self.language.contractions[text].split()]
        if "'" not in text[1:]:
            return [(text.replace(".", "") if text[0].isalpha() else text, start, end)]
        head, _, rest = text.partition("'")
        if head in self.language.elisions and rest and fold(rest)[:1] in self.morphology.elided_before:
            cut = min(start + len(head) + 1, end - 1)
            return [(self.language.elisions[head], start, cut), (rest, cut, end)]
        for ending, word in self.language.endings.items():
            if text.endswith(ending) and text != ending:
                cut = max(end - len(ending), start + 1)
                return [(text.removesuffix(ending), start, cut), (word, cut, end)]
        return [(text, start, end)]

    def key(self, text: str) -> str:
        """The key of a word as a phrase writes it. One that no dictionary has is matched whatever its accents."""
        return text if self.knows(text) or text in self._classes else UNLISTED + fold(text)

    def corrected(self, text: str, vocabulary: frozenset[str]) -> Word | None:
        """The word of the vocabulary that is one slip of the finger away."""
        if len(text) not in _TYPO_LENGTHS or not text.isalpha():
            return None
        elided = (fold(text).removeprefix(short) for short in self.language.elisions if len(text) > 5)
        for edit in chain(_edits(fold(text)), elided):
            lemma = self._dictionary.get(edit)
            if UNLISTED + edit in vocabulary or (lemma and UNLISTED + fold(lemma) in vocabulary):
                return self.word(edit)
        return None

    def _analyse(self, text: str) -> Word:
        spellings = [text] if self.knows(text) else []
        if self._inflected and (text.isascii() or not spellings):
            spellings += [other for other in self._accented(fold(text)) if other != text and self.knows(other)]
        lemmas = [lemma for written in spellings or [text] for lemma in self._lemmas(written)]
        forms = {text, *spellings, *lemmas}
        exact = {EXACT + written for written in (text, *spellings)}
        classes = set(self._classes.get(text) or self._classes.get(self._unaccented.get(text, "")) or ())
        known = bool(classes) or any(self._dictionary[written][0].islower() for written in spellings)
        if self.morphology.capitalized_nouns and fold(text) not in first_names():
            known = known or self.knows(text.capitalize())
        if classes <= _ORDINARY or "verb" in classes:
            classes |= self._verb_classes(text, spellings)
        if not text[0].isalnum() and not classes:
            classes.add("symbol" if ord(text[0]) > 0x2600 else "punctuation")
        elif text[0].isdigit():
            classes.add("number")
        forms |= exact | {UNLISTED + fold(form) for form in forms}
        return Word(text, lemmas[0] if lemmas else text, frozenset(forms), frozenset(classes), known)

    def _lemmas(self, text: str) -> list[str]:
        listed = self._dictionary.get(text)
        found = [
            lemma.lower() for lemma in (self.morphology.irregular.get(text), listed) if lemma and lemma.lower() != text
        ]
        for stem in (text, *found[-1:]):
            for suffix, base in self.morphology.suffixes:
                guess = stem.removesuffix(suffix) + base
                plain_plural = listed is None and suffix in self.morphology.plural_endings
                regular = stem.endswith(suffix) and len(guess) > 3 and (plain_plural or self.knows(guess))
                sure = base.endswith(tuple(self.morphology.sure_base_endings))
                if regular and (not found or not suffix.isascii() or sure or suffix.startswith(base)):
                    found.append(guess)
        return found

    def _verb_classes(self, text: str, spellings: list[str]) -> set[str]:
        shape = self.morphology
        lemmas = [lemma for written in spellings for lemma in self._lemmas(written)]
        if text.endswith(tuple(shape.infinitive_endings)) and self._dictionary.get(text) == text:
            return {"infinitive"}
        inflected = any(lemma.endswith(tuple(shape.verb_lemma_endings)) for lemma in lemmas)
        if not inflected or text.endswith(tuple(shape.non_verb_endings)):
            return set()
        tenses = (("past", shape.past_endings), ("future", shape.future_endings))
        return {"inflected", *(tense for tense, endings in tenses if text.endswith(tuple(endings)))}

    def _accented(self, plain: str) -> Iterator[str]:
        accents = self.morphology.accents
        places = [at for at, char in enumerate(plain) if char in accents] if len(plain) < 20 else []
        variants = (
            dict(zip(chosen, letters, strict=True))
            for count in range(4)
            for chosen in combinations(places, count)
            for letters in product(*(accents[plain[at]] for at in chosen))
        )
        for variant in islice(variants, _MOST_SPELLINGS):
            yield "".join(variant.get(at, char) for at, char in enumerate(plain))


@cache
def _dictionaries(frugal: bool) -> Any:
    from simplemma.strategies.dictionaries import DEFAULT_DICTIONARY_FACTORY, StreamDictionaryFactory

    return StreamDictionaryFactory() if frugal else DEFAULT_DICTIONARY_FACTORY


def _edits(word: str) -> Iterator[str]:
    """The likeliest slips first. A short word is too close to others to allow a wrong or missing letter."""
    cuts = [(word[:at], word[at:]) for at in range(1, len(word) + 1)]
    yield from (left + left[-1] + right for left, right in cuts)
    yield from (left + right[1:] for left, right in cuts if right[:1] == left[-1])
    yield from (left + right[1] + right[0] + right[2:] for left, right in cuts if len(right) > 1)
    if len(word) >= 5:
        yield from (left + letter + right for left, right in cuts for letter in ascii_lowercase)
    if len(word) >= 6:
        yield from (left + right[1:] for left, right in cuts if right)
        yield from (left + letter + right[1:] for left, right in cuts if right for letter in ascii_lowercase)
