"""Tell first names from other words, with no roster: by capitals, a list of names, the dictionary and context."""

from collections.abc import Container
from typing import Final

from canonfact.pack.language import first_names
from canonfact.text.model import STATING, Sentence
from canonfact.text.tokens import fold

_NEVER: Final = ("pronoun", "plural", "speaker", "anyone", "determiner", "function", "epithet")
_CLOSED: Final = (
    *_NEVER, "preposition", "genitive", "auxiliary", "verb", "object", "reporting", "giving", "adverb", "going",
    "abbreviation", "calendar", "period",
)  # fmt: skip
_LONGEST = 4


def is_listed(text: str) -> bool:
    return fold(text) in first_names()


class Names:
    """In each method a possible name runs from `at` up to `end`."""

    def __init__(self, sentence: Sentence, *, cased: bool, vocabulary: Container[str]) -> None:
        """`cased` says that the writer gives names their capitals. `vocabulary` is the examples' lower-case words."""
        self.sentence, self._cased, self._vocabulary = sentence, cased, vocabulary
        words = [token.text for token in sentence.tokens if token.text.isalpha()]
        shouted = len(words) > 1 and all(word.isupper() for word in words)
        titled = len(words) > 3 and all(word[0].isupper() for word in words) and not any(map(is_listed, words[1:2]))
        self._capitals_tell = not (shouted or titled or sentence.words.morphology.capitalized_nouns)

    def end_of_name(self, at: int) -> int:
        """Where the name that starts here ends, or 0."""
        sentence = self.sentence
        token = sentence.tokens[at]
        if not token.text[0].isalpha() or len(token.text) < 2 or (token.glue == "-" and not self._capital(at)):
            return 0
        phrases = [mark for mark in sentence.covering[at] if len(mark.own) > 1]
        opens_cue = self._capital(at) and self._listed(at) and all(m.tag.cue and m.start == at for m in phrases)
        if (phrases and not opens_cue) or (sentence.match_at(at, "denial", "lack") and not self._telling(at)):
            return 0
        if any(
            mark.tag.cue and mark.tag.key and mark.role != "latent" for mark in sentence.covering[at]
        ) and not self._listed(at):
            return 0
        end = at + 1
        while end < min(at + _LONGEST, len(sentence.tokens)) and self._continues(at, end):
            end += 1
        return end if self._is_name(at, end) else 0

    def owns_unmarked(self, at: int) -> bool:
        """ "Found oscars ticket": speech loses the apostrophe."""
        sentence = self.sentence
        text = sentence.tokens[at].text
        owned = text.islower() and sentence.match_at(at + 1, "topic", "part", "hint") and not sentence.finite(at + 1)
        owned = owned and not sentence.has_word_class(at - 1, "determiner")
        marked_so = f"'{text[-1]}" in sentence.words.language.words.get("genitive", "").split()
        return bool(marked_so and owned) and not is_listed(text) and is_listed(text[:-1])

    def _continues(self, start: int, at: int) -> bool:
        """Whether a second word belongs to the name: after a hyphen, or as a surname."""
        sentence = self.sentence
        token = sentence.tokens[at]
        if not token.text[0].isalpha() or token.glue == "":
            return False
        free = (token.mistyped or not sentence.covering[at]) and not sentence.covering[start]
        if token.glue == "-":
            syllable = free and self._capital(start) and len(token.text) < 5
            return syllable or self._capital(at) or self._listed(at) or not token.word.known
        named_before = any(mention.subject.name == token.text for mention in sentence.mentions.values())
        if not free or token.has_word_class(*_CLOSED) or named_before:
            return False
        if self._listed(start):
            return (
                self._capital(at)
                if self._capital(start)
                else self._listed(at) and not token.word.known and len(token.text) > 2
            )
        return (
            self._capital(start) and self._capital(at) and not (sentence.tokens[start].word.known or self._listed(at))
        )

    def _is_name(self, at: int, end: int) -> bool:
        sentence = self.sentence
        token, listed = sentence.tokens[at], self._listed(at)
        if token.has_word_class(*_CLOSED):
            return listed and self._closed_word_is_name(at, end)
        if (sentence.match_at(at, "title") and self._capital(end)) or (
            at - 1 in sentence.mentions and len(token.text) < 3
        ):
            return False
        ordinary = all(each.word.known for each in sentence.tokens[at:end]) and not token.mistyped
        roles = {mark.role for mark in sentence.covering[at] if not mark.tag.cue}
        claimed = not token.mistyped and bool(roles if ordinary else roles - {"part"})
        ours = sentence.has_word_class(
            at - 1, "familiar"
        )  # "Our Léa": no brand follows a determiner of the speaker's own.
        if not claimed and ((self._telling(at) and ours and not ordinary) or self.owns_unmarked(at)):
            return True
        if listed and not claimed and (not ordinary or self._telling(at)):
            return True
        if sentence.has_word_class(at - 1 - sentence.has_word_class(at - 1, "epithet"), "determiner") or (
            self._writes_capitals() and not token.text[0].isupper()
        ):
            return False
        heading = ordinary and sentence.word(end) == ":" and sentence.match_at(end, "affirmation", "denial")
        if not listed and (heading or token.word.text in self._vocabulary) and not self._telling(at):
            return False
        if claimed:
            return (listed or (roles == {"hint"} and self._stands_as_name(at, end))) and self._pack_word_is_name(
                at, end
            )
        if listed:
            return self._listed_word_is_name(at, end)
        if sentence.has_word_class(at - 1, "locative") or sentence.match_at(at, "correction"):
            return False
        return self._ordinary_word_is_name(at, end) if ordinary else self._new_word_is_name(at, end)

    def _closed_word_is_name(self, at: int, end: int) -> bool:
        """Will, May, June: only with a verb of their own, or a capital where none is due."""
        sentence = self.sentence
        if sentence.has_word_class(at, "calendar"):
            dated = sentence.has_word_class(at - 1, "locative", "determiner")
            return not dated and (self._acts(end) or self._coordinated(at, end))
        if sentence.has_word_class(at, "auxiliary") and len(sentence.word(at)) > 2:
            tensed = sentence.finite(end) and sentence.tokens[end].word.lemma != sentence.word(end)
            return self._telling(at) or tensed or sentence.has_word_class(end, "genitive") or self._coordinated(at, end)
        leads = self._capital(at) and sentence.has_word_class(end, "auxiliary")
        return not sentence.has_word_class(at, *_NEVER) and (self._telling(at) or leads)

    def _pack_word_is_name(self, at: int, end: int) -> bool:
        """Olive, Prune: a word of the pack is a name only where nothing else would fit."""
        sentence = self.sentence
        if sentence.match_at(at, "other") and (not self._capital(at) or sentence.has_word_class(at - 1, "genitive")):
            return False
        leads = not sentence.has_word_class(at - 1, "preposition") and not sentence.finite(at - 1)
        return self._telling(at) or (leads and (self._acts(end) or self._coordinated(at, end)))

    def _stands_as_name(self, at: int, end: int) -> bool:
        """ "Banjo sang", "Axel and Pearl": a capital, and a verb of its own or a name beside it."""
        sentence = self.sentence
        acts = (
            sentence.finite(end)
            and not sentence.has_word_class(end, "copula")
            and sentence.tokens[at].word.lemma == sentence.word(at)
        )
        return self._capital(at) and (
            acts or (at - 2 in sentence.mentions and sentence.match_at(at - 1, "and") is not None)
        )

    def _listed_word_is_name(self, at: int, end: int) -> bool:
        """Rose, Hunter: a first name that is an ordinary word too."""
        sentence = self.sentence
        if self._placed(at, end):
            return True
        if any(
            self._telling(each) and sentence.has_word_class(each - 1, "preposition") for each in range(end, end + 5)
        ):
            return False  # "Grand welcome for Léa"
        if self._leads(at, end):
            return True
        if sentence.has_word_class(at, "inflected") or self._named_later(end):
            return False
        after_verb = sentence.match_at(at - 1, "verb", "light_verb", "hint") and not sentence.has_word_class(
            at - 1, "auxiliary"
        )
        return self._capital(at) or (not sentence.mentions and bool(after_verb or self._opens(at)))

    def _new_word_is_name(self, at: int, end: int) -> bool:
        """A word that no dictionary has: a rare name, or a typo, or slang."""
        token = self.sentence.tokens[at]
        unlikely = token.text.lower().endswith(tuple(self.sentence.words.morphology.non_name_endings))
        if self._capital(at):
            doubtful = not self._telling(at) and (token.mistyped or (self._opens(at) and self._named_later(end)))
            return self._placed(at, end) or not (unlikely or doubtful or token.text.isupper())
        if token.mistyped:
            return self._acts(end) and self._opens(at) and not token.has_word_class("inflected")
        return not (unlikely or self.sentence.foreign) and (self._placed(at, end) or self._leads(at, end))

    def _ordinary_word_is_name(self, at: int, end: int) -> bool:
        """Wren, Story: a common noun would have a determiner before it."""
        sentence, token = self.sentence, self.sentence.tokens[at]
        if self._telling(at):
            return self._placed(at, end)
        if fold(token.word.lemma) != fold(token.word.text) or token.has_word_class("infinitive"):
            return False
        near = range(end, end + 5)
        states = self._acts(end) and not sentence.has_word_class(end, "pronoun")
        states = states and any(sentence.match_at(ahead, *STATING, "light_verb") for ahead in near)
        if not self._capital(at):
            return states and self._opens(at) and sentence.finite(end)
        return states or self._coordinated(at, end) or (sentence.word(end) == ":" and not self._named_later(end))

    def _capital(self, at: int) -> bool:
        return self._capitals_tell and at < len(self.sentence.tokens) and self.sentence.tokens[at].text[0].isupper()

    def _telling(self, at: int) -> bool:
        """A capital where none is due."""
        sentence = self.sentence
        opening = at == 0 or (sentence.has_word_class(at - 1, "punctuation", "symbol") and not sentence.joins(at - 1))
        return self._capital(at) and not opening

    def _listed(self, at: int) -> bool:
        return at < len(self.sentence.tokens) and is_listed(self.sentence.tokens[at].text)

    def _writes_capitals(self) -> bool:
        first = next(iter(self.sentence.mentions), None)
        return self._cased or (first is not None and self._capital(first))

    def _named_later(self, end: int) -> bool:
        return any(self._telling(at) and self._listed(at) for at in range(end, end + 6))

    def _opens(self, at: int) -> bool:
        return at == self.sentence.skip(0, "adverb", "function", "epithet")

    def _placed(self, at: int, end: int) -> bool:
        addressed = self.sentence.has_word_class(at - 1, "addressing", "giving")
        return addressed or self._acts(end) or self._coordinated(at, end)

    def _acts(self, end: int) -> bool:
        sentence = self.sentence
        verb = sentence.finite(sentence.skip(end, "adverb"))
        return verb or sentence.has_word_class(end, "genitive", "pronoun") or sentence.word(end) == ":"

    def _leads(self, at: int, end: int) -> bool:
        """A name that opens a fragment: "oscar late again", "zoe 42"."""
        sentence = self.sentence
        counted = sentence.has_word_class(end, "number") or sentence.word(end) in sentence.words.language.numbers.words
        opens = self._opens(at) or sentence.match_at(at - 1, "and", "but", "then")
        return bool(opens and (counted or sentence.match_at(end, *STATING, "denial", "too")))

    def _coordinated(self, at: int, end: int) -> bool:
        sentence = self.sentence
        if at - 2 in sentence.mentions and sentence.joins(at - 1):
            return self._capital(at) or not sentence.finite(at)
        listing = sentence.joins(end) and (self._listed(at) or sentence.joins(end + 2))
        link = sentence.match_at(end, "and")
        other = link.end if link else end + 1
        named = self._listed(other) and sentence.tokens[other].content
        return bool(link or listing) and named and (self._telling(other) or not sentence.match_at(other))
