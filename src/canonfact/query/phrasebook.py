"""One language's words for questions and replies. data/language/questions/en.yaml explains each key."""

from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from typing import Literal, NamedTuple

from canonfact._util.storage import shipped
from canonfact.pack.fields import Entry, Version
from canonfact.pack.files import read_data, validate
from canonfact.pack.language import shipped_language
from canonfact.text import fold
from canonfact.text.numbers.pieces import pieces
from canonfact.text.numbers.vocabulary import shipped_vocabulary
from canonfact.text.words import Words

WordRole = Literal[
    "who", "which", "what", "count", "how_often", "when", "whether", "times", "days", "notes", "subjects", "groups",
    "most", "last", "first", "and", "or", "filler", "plain", "narrowing", "beyond", "negative", "catch_all", "exact",
    "due", "things", "per", "day", "week", "month", "daily", "weekly", "monthly", "value", "top", "rank", "bare_most",
    "at_least", "more_than", "or_more", "repeatedly", "now", "present", "event", "relative", "during", "wanting",
    "state", "work", "trouble", "starting", "failed", "working", "all", "distinct",
]  # fmt: skip
Role = WordRole | Literal["denial", "never"]
_SMALL = ("determiner", "preposition", "particle", "auxiliary", "pronoun", "plural", "object", "function", "genitive")


class QuestionsFile(Entry):
    format: Version
    someone: str
    negator: str
    plural_endings: list[str]
    endings: list[str]
    multiples: dict[str, int]
    words: dict[WordRole, list[str]]
    denials: dict[str, str]
    never: dict[str, str]
    replies: dict[str, str]


class Phrase(NamedTuple):
    words: list[str]
    role: Role
    affirmative: str = ""


class Declined(Exception):
    """The facts can't answer a question. `reply` names the reason among a phrasebook's replies."""

    def __init__(self, reply: str, words: str = "") -> None:
        super().__init__(reply, words)
        self.reply, self.words = reply, words


class Phrasebook:
    def __init__(self, code: str, file: QuestionsFile) -> None:
        self.code, self.someone, self.plural_endings = code, file.someone, tuple(file.plural_endings)
        self.values, self.negator, self._replies = shipped_vocabulary(code), file.negator, file.replies
        self.endings, self.multiples = file.endings, file.multiples
        self._starting: dict[str, list[Phrase]] = {}
        listed = sorted(_listed(file), key=lambda each: -len(each.words))
        for phrase in listed:
            self._starting.setdefault(phrase.words[0], []).append(phrase)
        self.known = (
            frozenset(word for phrase in listed for word in phrase.words) | {*file.multiples} | self.values.known
        )

    @cached_property
    def dictionary(self) -> Words:
        language = shipped_language(self.code)
        assert language is not None
        return Words(self.code, language)

    def match(self, words: Sequence[str], at: int, *roles: Role) -> Phrase | None:
        """The longest phrase that starts here and has one of the roles."""
        listed = self._starting.get(words[at], ()) if 0 <= at < len(words) else ()
        fits = (each for each in listed if each.role in roles and [*words[at : at + len(each.words)]] == each.words)
        return next(fits, None)

    def past(self, words: Sequence[str], at: int, *roles: Role) -> int:
        found = self.match(words, at, *roles)
        return at + len(found.words) if found else at

    def is_content(self, word: str) -> bool:
        """Whether it is more than a small word of grammar."""
        return self.dictionary.word(word).classes.isdisjoint(_SMALL) and not (len(word) == 1 and word.isalpha())

    def stems(self, word: str) -> set[str]:
        """Two words that share one are forms of each other: "blocked" and "blockage"."""
        forms = {word, fold(self.dictionary.word(word).lemma)}
        return forms | {stem for form in forms for end in self.endings if len(stem := form.removesuffix(end)) > 3}

    def say(self, reply: str, **parts: object) -> str:
        return self._replies[reply].format(**parts)


@cache
def phrasebooks() -> list[Phrasebook]:
    files = sorted((shipped("data") / "language" / "questions").glob("*.yaml"))
    return [Phrasebook(file.stem, validate(QuestionsFile, read_data(file), file)) for file in files]


def phrasebook_for(text: str) -> Phrasebook:
    words = words_of(text)
    return max(phrasebooks(), key=lambda book: sum(word in book.known for word in words))


def words_of(text: str) -> list[str]:
    return [piece.word for piece in pieces(text)]


def _listed(file: QuestionsFile) -> Iterator[Phrase]:
    yield from (Phrase(words_of(each), "denial", left) for each, left in file.denials.items())
    yield from (Phrase(words_of(each), "never", left) for each, left in file.never.items())
    yield from (Phrase(words_of(each), role) for role, phrases in file.words.items() for each in phrases)
