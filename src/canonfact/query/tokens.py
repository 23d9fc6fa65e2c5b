"""A question's words, from which each part is taken out as it is understood."""

import re
from collections.abc import Container, Iterable, Iterator, Sequence
from datetime import date, datetime, time
from itertools import groupby

from canonfact.core import CanonicalFact
from canonfact.pack.pack import in_words
from canonfact.query.phrasebook import Declined, Phrase, Phrasebook, Role, phrasebook_for, stems, words_of
from canonfact.text.numbers.line import Line
from canonfact.text.numbers.numerals import whole
from canonfact.text.numbers.periods import Period, periods
from canonfact.text.numbers.pieces import pieces
from canonfact.text.numbers.reference import Reference
from canonfact.text.numbers.vocabulary import shipped_vocabulary
from canonfact.text.tokens import clean, spelling

_LONGEST_TAIL, _MOST_TIMES = 60, 100


class QuestionTokens:
    """`words` is empty where one was taken. `denials` has what is left of each word of a denial in the affirmative."""

    def __init__(self, text: str, book: Phrasebook) -> None:
        self.text, self.book, self.pieces = clean(text), book, pieces(text)
        self.line = Line(self.text, self.pieces, shipped_vocabulary(book.code))
        self.words = list(self.line.words)
        self.entries = [book.dictionary.word(spelling(self.written([at]))) for at in range(len(self.words))]
        found = self.phrases("denial", "never", among=("count", "beyond"))
        self.denials = {at: "" if at > span[0] else phrase.affirmative for phrase, span in found for at in span}

    @property
    def left(self) -> list[int]:
        return [at for at, word in enumerate(self.words) if word[:1].isalnum()]

    def take(self, positions: Iterable[int]) -> None:
        for at in positions:
            self.words[at] = ""

    def declined(self, reply: str, *positions: int) -> Declined:
        return Declined(reply, self.written(positions))

    def phrases(self, *roles: Role, among: Sequence[Role] = ()) -> Iterator[tuple[Phrase, range]]:
        """In order. A longer phrase with one of the roles `among` hides one that starts with it or inside it."""
        at = 0
        while at < len(self.words):
            end = max(self.past(at, *roles, *among), at + 1)
            if (own := self.book.match(self.words, at, *roles)) and at + len(own.words) == end:
                yield own, range(at, end)
            at = end

    def past(self, at: int, *roles: Role) -> int:
        found = self.book.match(self.words, at, *roles)
        return at + len(found.words) if found else at

    def is_at(self, at: int, *roles: Role) -> bool:
        """Whether a phrase with one of the roles starts here, taken or not."""
        return self.book.match(self.line.words, at, *roles) is not None

    def has_class(self, at: int, *classes: str) -> bool:
        return 0 <= at < len(self.words) and not self.entries[at].classes.isdisjoint(classes)

    def is_plural(self, at: int) -> bool:
        return self.line.word(at).endswith(self.book.plural_endings)

    def is_form_of(self, at: int, words: Iterable[str]) -> bool:
        own = stems(self.line.word(at), self.book) | stems(self.entries[at].text, self.book)
        return any(not own.isdisjoint(stems(word, self.book)) for word in words)

    def tells(self, at: int) -> bool:
        return self.book.is_content(self.entries[at].text)

    def lead(self, at: int) -> int:
        """Where the word before this one stands, but for an article."""
        article = at > 1 and self.has_class(at - 1, "determiner") and at - 1 not in self.denials
        return at - 1 - (article and not self.is_at(at - 1, "which", "what"))

    def number(self, at: int) -> tuple[int, int, bool]:
        """The number that starts here or 0, where it ends, and whether it is of times: "twice", "3 or more times"."""
        if multiple := self.book.multiples.get(self.line.word(at)):
            return multiple, at + 1, True
        number, end = whole(self.line, at) or (0, at)
        end = self.past(end, "or_more")
        return number, self.past(end, "times"), self.is_at(end, "times")

    def periods(self, today: date, *, exact: bool = False, but: Container[int] = ()) -> list[tuple[Period, range]]:
        """If `exact`, the words are known to give one. Those at `but` are no part of any."""
        own = [piece._replace(word="_") if at in but else piece for at, piece in enumerate(self.pieces)]
        line = Line(self.text, own, self.line.vocabulary, exact=exact)
        return list(periods(line, Reference(datetime.combine(today, time()), "past")))

    def written(self, positions: Iterable[int]) -> str:
        """The question's own spelling of these words."""
        runs = ([at for _, at in run] for _, run in groupby(enumerate(positions), lambda pair: pair[1] - pair[0]))
        return " ".join(" ".join(self.text[self.pieces[r[0]].start : self.pieces[r[-1]].end] for r in runs).split())

    def affirmed(self, positions: Iterable[int]) -> str:
        runs = groupby(positions, self.denials.__contains__)
        parts = (" ".join(map(self.denials.__getitem__, run)) if denial else self.written(run) for denial, run in runs)
        return " ".join(" ".join(parts).split())

    def is_capitalized(self, at: int) -> bool:
        return self.written([at])[:1].isupper() and not self.text.isupper() and not self.text.istitle()


def affirmative(text: str) -> str | None:
    """The text without its denials. None if it has none that a phrasebook knows."""
    tokens = QuestionTokens(text, phrasebook_for(text))
    return tokens.affirmed(range(len(tokens.words))) if tokens.denials else None


def times_said(text: str, fact: CanonicalFact) -> int:
    """How often the words of a fact, up to the end of their clause, say that it happened: "twice", "jammed x3"."""
    start, end = fact.span
    said = text[start:end] + re.split(r"[.,;:!?|\n]", text[end : end + _LONGEST_TAIL])[0]
    tokens, own = QuestionTokens(said, phrasebook_for(said)), words_of(in_words(fact.value))
    for at in tokens.left:
        if tokens.pieces[at].start >= end - start and tokens.is_at(at, "and", "or"):
            break
        # After a noun, as in "fuse x2", it counts things.
        sign = tokens.words[at] == "x" and (tokens.has_class(at - 1, "past") or tokens.is_form_of(at - 1, own))
        number, after, of_times = tokens.number(at + sign)
        is_rate = tokens.is_at(after, "per", "daily", "weekly") or tokens.line.term(after + 1, "unit")
        if (sign or of_times) and 0 < number <= _MOST_TIMES and not is_rate:
            return number
    return 1
