"""A row of words with one language's phrases looked up: what every reader in this package works on."""

from collections.abc import Callable, Iterable
from functools import wraps
from typing import NamedTuple, TypeVar, cast

from canonfact.text.numbers.pieces import Piece
from canonfact.text.numbers.vocabulary import Role, Vocabulary

Answer = TypeVar("Answer")
_UNITS: tuple[Role, ...] = ("unit", "months", "currency", "money", "cent", "counted", "measure", "times")


class Term(NamedTuple):
    start: int
    end: int
    value: float
    name: str | None


class Line:
    def __init__(
        self,
        text: str,
        pieces: list[Piece],
        vocabulary: Vocabulary,
        *,
        exact: bool = False,
        sure_of_language: bool = True,
        own_units: Iterable[int] = (),
    ) -> None:
        """If `exact`, the words are known to be a value, so that none of its forms needs a cue."""
        self.text, self.pieces, self.vocabulary, self.traits = text, pieces, vocabulary, vocabulary.traits
        self.exact, self.sure_of_language = exact, sure_of_language
        self.own_units = frozenset(own_units)
        """Where a pack's units stand."""
        self.words = [piece.word for piece in pieces]
        self.answers: dict[tuple[object, int], object] = {}
        self.starting: dict[int, dict[Role, Term]] = {}
        self._ending: dict[int, dict[Role, Term]] = {}
        for at, word in enumerate(self.words):
            for words, role, value, name in vocabulary.starting.get(word, ()):
                end = at + len(words)
                if end == at + 1 or self.words[at:end] == words:
                    term = Term(at, end, value, name)
                    self.starting.setdefault(at, {}).setdefault(role, term)
                    self._ending.setdefault(end, {}).setdefault(role, term)

    def __len__(self) -> int:
        return len(self.words)

    def word(self, at: int) -> str:
        return self.words[at] if 0 <= at < len(self.words) else ""

    def glue(self, at: int) -> str:
        return self.pieces[at].glue if 0 < at < len(self.words) else " "

    def term(self, at: int, *roles: Role) -> Term | None:
        """The phrase that starts here, of the first of the roles that has one."""
        return _first(self.starting[at], roles) if at in self.starting else None

    def before(self, at: int, *roles: Role) -> Term | None:
        return _first(self._ending[at], roles) if at in self._ending else None

    def skip(self, at: int, *roles: Role) -> int:
        """Past a phrase of each role in turn, where there is one."""
        for role in roles:
            if term := self.term(at, role):
                at = term.end
        return at

    def past(self, at: int, *marks: str) -> int:
        for mark in marks:
            at += self.word(at) == mark
        return at

    def past_dot(self, at: int, longest: int = 4) -> int:
        """Past the dot of an abbreviation of up to `longest` letters."""
        short = self.word(at - 1).isalpha() and len(self.word(at - 1)) <= longest
        return at + (short and self.word(at) == "." and not self.glue(at))

    def counts(self, at: int) -> bool:
        """Whether a number that ends here is an amount of something."""
        return at in self.own_units or (self.term(at, *_UNITS) is not None and not self.term(at, "day_part"))

    def is_closed(self, at: int) -> bool:
        """Whether a number that ends here has no noun after it."""
        small = self.term(at, "small", "for", "at", "bare_at", "on_day", "named_day")
        return not self.counts(at) and (not self.word(at).isalpha() or small is not None)

    def digits(self, at: int, *lengths: int) -> int | None:
        word = self.word(at)
        return int(word) if len(word) in lengths and word.isdecimal() else None

    def text_before(self, at: int, length: int) -> str:
        start = self.pieces[at].start
        return self.text[max(0, start - length) : start]


def _first(terms: dict[Role, Term], roles: tuple[Role, ...]) -> Term | None:
    for role in roles:
        if role in terms:
            return terms[role]
    return None


def remembered(read: Callable[[Line, int], Answer]) -> Callable[[Line, int], Answer]:
    """For a reader that many others ask about the same place of a line."""

    @wraps(read)
    def once(line: Line, start: int) -> Answer:
        if (key := (read, start)) not in line.answers:
            line.answers[key] = read(line, start)
        return cast(Answer, line.answers[key])

    return once
