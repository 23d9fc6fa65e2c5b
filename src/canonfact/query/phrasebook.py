"""One language's words for questions and replies. data/language/questions/en.yaml explains each key."""

from functools import cache, cached_property, lru_cache
from typing import Final, Literal, NamedTuple

from canonfact._util.storage import shipped
from canonfact.pack.fields import Entry, Version
from canonfact.pack.files import read_data, validate
from canonfact.pack.language import shipped_language
from canonfact.text import fold
from canonfact.text.numbers.pieces import pieces
from canonfact.text.numbers.vocabulary import shipped_vocabulary
from canonfact.text.words import Words

Role = Literal[
    "who", "which", "what", "count", "how_often", "when", "whether", "times", "days", "notes", "subjects", "things",
    "most", "last", "first", "and", "or", "filler", "plain", "narrowing", "beyond", "negative", "catch_all", "exact",
    "due", "per", "day", "week", "month", "daily", "weekly", "monthly", "value", "top", "rank", "bare_most", "never",
    "at_least", "more_than", "or_more", "repeatedly", "now", "present", "event", "during", "wanting", "denial",
    "state", "work", "trouble", "starting", "failed", "working", "all", "distinct", "telling",
]  # fmt: skip
_SMALL: Final = (
    "determiner",
    "preposition",
    "particle",
    "auxiliary",
    "pronoun",
    "plural",
    "object",
    "function",
    "genitive",
)


class Phrase(NamedTuple):
    words: list[str]
    role: Role
    affirmative: str = ""


class Declined(Exception):
    """The facts can't answer a question. The arguments are a reply's key, and the words that are at fault."""


class Phrasebook(Entry):
    format: Version
    code: str
    someone: str
    negator: str
    plural_endings: tuple[str, ...]
    endings: tuple[str, ...]
    multiples: dict[str, int]
    words: dict[Role, list[str]]
    denials: dict[str, str]
    replies: dict[str, str]

    def __hash__(self) -> int:
        return hash(self.code)

    @cached_property
    def starting(self) -> dict[str, list[Phrase]]:
        listed = [Phrase(words_of(each), "denial", left) for each, left in self.denials.items()]
        listed += [Phrase(words_of(each), role) for role, phrases in self.words.items() for each in phrases]
        listed.sort(key=lambda each: -len(each.words))
        return {first: [each for each in listed if each.words[0] == first] for first in {e.words[0] for e in listed}}

    @cached_property
    def known(self) -> frozenset[str]:
        own = (word for phrases in self.starting.values() for phrase in phrases for word in phrase.words)
        return frozenset([*own, *self.multiples, *shipped_vocabulary(self.code).known])

    @cached_property
    def dictionary(self) -> Words:
        language = shipped_language(self.code)
        assert language is not None
        return Words(self.code, language)

    def match(self, words: list[str], at: int, *roles: Role) -> Phrase | None:
        """The longest phrase that starts here and has one of the roles."""
        listed = self.starting.get(words[at], ()) if 0 <= at < len(words) else ()
        return next((e for e in listed if e.role in roles and words[at : at + len(e.words)] == e.words), None)

    def is_content(self, word: str) -> bool:
        """Whether it is more than a small word of grammar."""
        small = not self.dictionary.word(word).classes.isdisjoint(_SMALL) or (len(word) == 1 and word.isalpha())
        return not small or bool(self.match([word], 0, "telling"))

    def say(self, reply: str, **parts: object) -> str:
        return self.replies[reply].format(**parts)


@lru_cache(20_000)
def stems(word: str, book: Phrasebook) -> set[str]:
    """Two words that share one are forms of each other: "blocked" and "blockage"."""
    forms = {word, fold(book.dictionary.word(word).lemma)}
    return forms | {stem for form in forms for end in book.endings if len(stem := form.removesuffix(end)) > 3}


@cache
def phrasebooks() -> list[Phrasebook]:
    files = sorted((shipped("data") / "language" / "questions").glob("*.yaml"))
    return [validate(Phrasebook, read_data(file), file) for file in files]


def phrasebook_for(text: str) -> Phrasebook:
    words = words_of(text)
    return max(phrasebooks(), key=lambda book: sum(word in book.known for word in words))


def words_of(text: str) -> list[str]:
    return [piece.word for piece in pieces(text)]
