"""The parts of a parsed utterance. Positions count the tokens of one sentence; spans count characters."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, NamedTuple

from canonfact.core import AttributeValue, Label, Span
from canonfact.pack.language import Cue, Scope, ScopeEffect, WordClass
from canonfact.text.words import Word, Words

AnyWordClass = WordClass | Literal["inflected", "future", "infinitive", "symbol", "punctuation"]
"""A class that a language lists, or one that follows from a word's form."""
PackRole = Literal[
    "keyword", "hint", "qualifier", "verb", "topic", "container", "announcer", "refutes", "subject", "other", "title",
    "unit", "part", "light_verb", "ignore", "attribute",
]  # fmt: skip
Role = PackRole | Cue | ScopeEffect | Literal["latent", "no_answer", "affirmation"]
"""What a phrase can be found as."""

STATING: frozenset[Role] = frozenset({"keyword", "hint", "qualifier", "verb", "topic", "container"})
"""The roles of the marks that facts are read from."""
_OPEN_CLASSES = frozenset(
    {
        "inflected",
        "past",
        "future",
        "infinitive",
        "symbol",
        "epithet",
        "finding",
        "tending",
        "staff",
        "kin",
        "component",
        "whole",
        "person",
        "quantity",
        "aiming",
    }
)
_IDLE = (
    "mended",
    "well",
    "mending",
    "presupposing",
    "latent",
    "tick",
    "severity",
    "failing",
    "about",
    "reference",
    "see_subject",
)
"""The roles of the cues that mean nothing by themselves."""
_FINITE = frozenset({"auxiliary", "verb", "inflected", "going", "reporting", "giving"})


@dataclass(slots=True, eq=False)
class Token:
    text: str
    start: int
    end: int
    glue: str
    word: Word
    mistyped: bool = False

    def has_word_class(self, *classes: AnyWordClass) -> bool:
        return not self.word.classes.isdisjoint(classes)

    @property
    def content(self) -> bool:
        return self.word.classes <= _OPEN_CLASSES


class Tag(NamedTuple):
    """What a phrase means: a role in the pack, or a language's cue. One with a scope has its effect as its role."""

    role: str
    key: str = ""
    value: str = ""
    cue: bool = False


@dataclass(slots=True, eq=False)
class PhraseMatch:
    """A phrase found in a sentence. `own` leaves out the words that its gaps skipped."""

    tag: Tag
    start: int
    end: int
    own: frozenset[int]

    @property
    def role(self) -> str:
        return self.tag.role

    @property
    def label(self) -> Label:
        return Label(self.tag.key, self.tag.value)


class Subject(NamedTuple):
    name: str
    doubt: str = ""
    """Why the roster couldn't resolve it."""


class Mention(NamedTuple):
    start: int
    end: int
    subject: Subject
    is_thing: bool = False


class Measure(NamedTuple):
    attribute: str
    value: AttributeValue
    start: int
    end: int


class CueScope(NamedTuple):
    """The tokens that a denial, question, plan or other cue covers."""

    kind: str
    start: int
    end: int
    cue: str
    at: int = -1
    """Where the cue stands, if it is in this clause."""
    scope: Scope | None = None
    sure: bool = True
    """False where the clause may or may not be one more item of the cue's list."""
    among: frozenset[str] = frozenset()
    """The dimensions of that list's first item, if they are known and no "or" shows a list."""


@dataclass(eq=False)
class Sentence:
    text: str
    """The whole cleaned utterance, which the tokens' offsets index."""
    tokens: list[Token]
    words: Words
    starting: list[list[PhraseMatch]] = field(init=False)
    covering: list[list[PhraseMatch]] = field(init=False)
    mentions: dict[int, Mention] = field(default_factory=dict)
    """Each mention, under every position that it covers."""
    measures: dict[int, Measure] = field(default_factory=dict)
    breaks: set[int] = field(default_factory=set)
    """Where a field of a form starts."""

    def __post_init__(self) -> None:
        self.starting = [[] for _ in range(len(self.tokens) + 1)]
        self.covering = [[] for _ in range(len(self.tokens) + 1)]

    def add(self, mark: PhraseMatch) -> None:
        self.starting[mark.start].append(mark)
        for at in mark.own:
            self.covering[at].append(mark)

    def remove(self, mark: PhraseMatch) -> None:
        self.starting[mark.start].remove(mark)
        for at in mark.own:
            self.covering[at].remove(mark)

    def has_word_class(self, at: int, *classes: AnyWordClass) -> bool:
        return 0 <= at < len(self.tokens) and not self.tokens[at].word.classes.isdisjoint(classes)

    def is_any_of(self, at: int, names: Iterable[str]) -> bool:
        """`has_word_class`, for a list from a language file, in which cues may stand among the classes."""
        return 0 <= at < len(self.tokens) and not self.tokens[at].word.classes.isdisjoint(names)

    def word(self, at: int) -> str:
        return self.tokens[at].word.text if 0 <= at < len(self.tokens) else ""

    def match_at(self, at: int, *roles: Role) -> PhraseMatch | None:
        """A mark over this token with one of the roles; by default, one that states something."""
        for mark in self.covering[at] if 0 <= at < len(self.tokens) else ():
            if mark.tag.role in (roles or STATING):
                return mark
        return None

    def joins(self, at: int) -> bool:
        """Whether this token joins the items of a list."""
        return self.word(at) in (",", "/") or bool(self.match_at(at, "and", "or"))

    def finite(self, at: int) -> bool:
        """Whether a finite verb stands here, as far as word lists and endings can tell."""
        if not 0 <= at < len(self.tokens) or at in self.mentions or self.tokens[at].word.classes.isdisjoint(_FINITE):
            return False
        owned = self.has_word_class(at - 1, "genitive") and self.match_at(at + 1, "other", "topic")
        noun = (
            owned or self.has_word_class(at - 1, "determiner", "preposition") or self.match_at(at, "topic", "container")
        )
        return self.has_word_class(at, "auxiliary") or not noun

    def skip(self, at: int, *classes: AnyWordClass) -> int:
        """The first position from `at` that is of none of the classes, looking a few words ahead."""
        return next((ahead for ahead in range(at, at + 6) if not self.has_word_class(ahead, *classes)), at + 6)

    @cached_property
    def foreign(self) -> bool:
        """Whether it is in none of the languages that have cues, to judge by how few of its words are known."""
        words = [token.word for at, token in enumerate(self.tokens) if token.text.isalpha() and at not in self.mentions]
        return 2 * sum(word.known for word in words) < len(words)

    @cached_property
    def keeps_capitals(self) -> bool:
        """Whether its capitals mark nouns, which an encoder knows far better with them."""
        return self.words.morphology.capitalized_nouns and not self.quote(0, len(self.tokens)).isupper()

    def span(self, start: int, end: int) -> Span:
        return self.tokens[start].start, self.tokens[end - 1].end

    def quote(self, start: int, end: int) -> str:
        return " ".join(self.text[slice(*self.span(start, end))].split())


@dataclass(frozen=True, eq=False)
class Clause:
    sentence: Sentence
    start: int
    end: int
    link: str
    """What joins it to the clause before: `sentence`, `comma`, `colon`, `pause`, or a cue such as `and`."""
    marks: tuple[PhraseMatch, ...]
    subjects: tuple[Subject, ...] = ()
    companions: tuple[Subject, ...] = ()
    actor: Literal["subject", "speaker", "other", "unknown"] = "subject"
    """Who the clause's verb is said of, where that isn't its subjects."""
    actor_text: str = ""
    scopes: tuple[CueScope, ...] = ()

    def __str__(self) -> str:
        return self.text

    @property
    def positions(self) -> range:
        return range(self.start, self.end)

    @cached_property
    def span(self) -> Span:
        return self.sentence.span(self.start, self.end)

    @property
    def text(self) -> str:
        return self.sentence.quote(self.start, self.end)

    @property
    def mentions(self) -> list[Mention]:
        return [found for at in self.positions if (found := self.sentence.mentions.get(at)) and found.start == at]

    @property
    def measures(self) -> list[Measure]:
        return [self.sentence.measures[at] for at in self.positions if at in self.sentence.measures]

    @cached_property
    def verb(self) -> int | None:
        """Where its first finite verb stands."""
        return next(filter(self.sentence.finite, self.positions), None)

    def find(self, *roles: Role) -> list[PhraseMatch]:
        return [mark for mark in self.marks if mark.tag.role in roles]

    def cued(self, name: str) -> bool:
        """Whether it has a cue of this list, whatever scope its language gives that."""
        return any(mark.tag.cue and name in (mark.tag.role, mark.tag.key) for mark in self.marks)

    def under(self, kind: str, cue: str, at: int = -1, scope: Scope | None = None) -> CueScope:
        """A reach over the whole of it."""
        return CueScope(kind, self.start, self.end, cue, at, scope)

    def opens_with(self, mark: PhraseMatch) -> bool:
        """Whether only small words and a "please" stand before the mark."""
        sentence = self.sentence
        small = (
            sentence.has_word_class(at, "adverb", "function") or sentence.match_at(at, "asking")
            for at in self.before(mark)
        )
        return all(small) and not any(sentence.has_word_class(at, "speaker") for at in self.before(mark))

    def before(self, mark: PhraseMatch) -> range:
        return range(self.start, mark.start)

    def part(self, start: int, end: int) -> "Clause":
        marks = tuple(mark for mark in self.marks if start <= mark.start < end)
        reaches = tuple(reach for reach in self.scopes if reach.start < end and start < reach.end)
        return replace(self, start=start, end=end, marks=marks, scopes=reaches)

    def has(self, *classes: AnyWordClass) -> bool:
        return any(self.sentence.tokens[at].has_word_class(*classes) for at in self.positions)

    def content(self) -> Iterator[int]:
        """The positions of the words that carry meaning, names apart."""
        sentence = self.sentence
        return (at for at in self.positions if sentence.tokens[at].content and at not in sentence.mentions)

    @property
    def has_content(self) -> bool:
        return next(self.content(), None) is not None

    def unexplained(self) -> list[int]:
        """The content words that no phrase accounts for."""
        sentence = self.sentence
        words = (at for at in self.content() if not sentence.has_word_class(at, "symbol"))
        cued = {reach.at for reach in self.scopes}
        idle = (at for at in words if all(mark.role in _IDLE for mark in sentence.covering[at]))
        return [at for at in idle if not any(m.role == "latent" and m.start in cued for m in sentence.covering[at])]

    def object_opening(self, verb: PhraseMatch) -> range:
        """The determiners and amounts after a verb, if they open its object: "half of the"."""
        sentence, at = self.sentence, verb.end
        while at < self.end and (
            sentence.has_word_class(at, "determiner", "owning") or sentence.match_at(at, "qualifier")
        ):
            at += 1
        opening = range(verb.end, at)
        return opening if any(sentence.has_word_class(each, "determiner", "owning") for each in opening) else range(0)
