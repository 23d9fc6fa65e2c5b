"""A question's words, from which each part is taken out as it is understood."""

import re
from collections.abc import Container, Iterable, Iterator, Sequence
from datetime import date, datetime, time
from itertools import groupby

from rapidfuzz import process
from rapidfuzz.distance import OSA

from canonfact.core import CanonicalFact
from canonfact.pack.language import first_names
from canonfact.pack.pack import in_words
from canonfact.query.phrasebook import Phrase, Phrasebook, Role, phrasebook_for, words_of
from canonfact.text.numbers.line import Line
from canonfact.text.numbers.numerals import whole
from canonfact.text.numbers.periods import Period, periods
from canonfact.text.numbers.pieces import pieces
from canonfact.text.numbers.reference import Reference
from canonfact.text.tokens import clean, spelling
from canonfact.text.words import Word

_SHORTEST_WITH_TYPO, _TWO_SLIPS_FROM = 4, 8
_LONGEST_TAIL, _MOST_TIMES = 60, 100


class QuestionTokens:
    def __init__(self, text: str, book: Phrasebook) -> None:
        self.text, self.book, self.pieces = clean(text), book, pieces(text)
        self.line = Line(self.text, self.pieces, book.values)
        self.words = list(self.line.words)
        """Empty where one was taken."""
        found = list(self.phrases("denial", "never", among=("count", "beyond")))
        self.denials = {at: "" if at > span[0] else phrase.affirmative for phrase, span in found for at in span}
        """Where the words of denials stand, and what is left of each in the affirmative."""

    @property
    def left(self) -> list[int]:
        return [at for at, word in enumerate(self.words) if word[:1].isalnum()]

    def take(self, positions: Iterable[int]) -> None:
        for at in positions:
            self.words[at] = ""

    def phrases(self, *roles: Role, among: Sequence[Role] = ()) -> Iterator[tuple[Phrase, range]]:
        """In order. A longer phrase with one of the roles `among` hides one that starts with it or inside it."""
        at = 0
        while at < len(self.words):
            found = self.book.match(self.words, at, *roles, *among)
            end = at + (len(found.words) if found else 1)
            if found and (own := self.book.match(self.words, at, *roles)) and own.words == found.words:
                yield own, range(at, end)
            at = end

    def is_at(self, at: int, *roles: Role) -> bool:
        """Whether a phrase with one of the roles starts here, taken or not."""
        return self.book.match(self.line.words, at, *roles) is not None

    def times_at(self, at: int) -> tuple[int, int]:
        """The number of "twice" or "3 times", and where it ends. 0 if none starts here."""
        if multiple := self.book.multiples.get(self.line.word(at)):
            return multiple, at + 1
        number, end = whole(self.line, at) or (0, at)
        after = self.book.past(self.line.words, end, "times")
        return number * (after > end), after

    def tells(self, at: int) -> bool:
        return self.book.is_content(spelling(self.written([at])))

    def lead(self, at: int) -> int:
        """Where the word before this one stands, but for an article."""
        article = at > 1 and "determiner" in self.word(at - 1).classes and at - 1 not in self.denials
        return at - 1 - (article and not self.is_at(at - 1, "which", "what"))

    def periods(self, today: date, *, exact: bool = False, but: Container[int] = ()) -> list[tuple[Period, range]]:
        """If `exact`, the words are known to give one. Those at `but` are no part of any."""
        own = [piece._replace(word="_") if at in but else piece for at, piece in enumerate(self.pieces)]
        line = Line(self.text, own, self.book.values, exact=exact)
        return list(periods(line, Reference(datetime.combine(today, time()), "past")))

    def written(self, positions: Iterable[int]) -> str:
        """The question's own spelling of these words."""
        text, last = "", -2
        for at in positions:
            piece = self.pieces[at]
            between = self.text[self.pieces[last].end : piece.start] if at == last + 1 else " "
            text, last = text + between + self.text[piece.start : piece.end], at
        return " ".join(text.split())

    def affirmed(self, positions: Iterable[int]) -> str:
        runs = groupby(positions, self.denials.__contains__)
        parts = (" ".join(map(self.denials.__getitem__, run)) if denial else self.written(run) for denial, run in runs)
        return " ".join(" ".join(parts).split())

    def denied(self, positions: Sequence[int]) -> str:
        """With each contraction spelled out, as a pack's examples are likeliest to have it."""
        classes = (self.book.dictionary.word(self.denials[at]).classes for at in positions if self.denials.get(at))
        if not any("auxiliary" in each for each in classes):
            return self.written(positions)
        last = max(at for at in positions if at in self.denials)
        before, after = ([at for at in positions if (at > last) == later] for later in (False, True))
        return f"{self.affirmed(before)} {self.book.negator} {self.written(after)}"

    def word(self, at: int) -> Word:
        return self.book.dictionary.word(spelling(self.written([at])))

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
    tokens = QuestionTokens(said, book := phrasebook_for(said))
    line, own = tokens.line, set[str]().union(*map(book.stems, words_of(in_words(fact.value))))
    for at in tokens.left:
        if tokens.pieces[at].start >= end - start and tokens.is_at(at, "and", "or"):
            break
        number, after = tokens.times_at(at)
        # After a noun, as in "fuse x2", it counts things.
        verb = at and ("past" in tokens.word(at - 1).classes or not own.isdisjoint(book.stems(line.word(at - 1))))
        if verb and line.word(at) in ("x", "×") and (found := whole(line, at + 1)):
            number, after = found
        is_rate = tokens.is_at(after, "per", "daily", "weekly") or line.term(after + 1, "unit")
        if number and number <= _MOST_TIMES and not is_rate:
            return number
    return 1


def mended(tokens: QuestionTokens, own: frozenset[str], names: Container[str]) -> QuestionTokens:
    """With each word that no dictionary has replaced by the one word, of ours or the pack's, that is a slip away."""
    text, known = tokens.text, tokens.book.known
    for at in reversed(tokens.left):
        word, piece = tokens.words[at], tokens.pieces[at]
        plain = word.isalpha() and word not in known and word not in own and word not in names
        if plain and not tokens.word(at).known and word not in first_names():
            meant = _nearest(word, _calendar(tokens.book) if at and tokens.is_capitalized(at) else [*known, *own])
            text = text[: piece.start] + meant + text[piece.end :] if meant else text
    return QuestionTokens(text, tokens.book)


def _calendar(book: Phrasebook) -> list[str]:
    listed = (phrase for phrases in book.values.starting.values() for phrase in phrases)
    return [phrase.words[0] for phrase in listed if phrase.role in ("month", "weekday") and len(phrase.words[0]) > 5]


def _nearest(word: str, known: list[str]) -> str | None:
    slips = 1 + (len(word) >= _TWO_SLIPS_FROM)
    near = process.extract(word, sorted(set(known)), scorer=OSA.distance, score_cutoff=slips, limit=20)

    def cost(match: tuple[str, float, int]) -> tuple[float, bool, bool, bool]:
        """Swapped, doubled and dropped letters are likelier slips than wrong ones."""
        other = match[0]
        return match[1], sorted(other) != sorted(word), set(other) != set(word), len(other) <= len(word)

    near = sorted((each for each in near if len(word) >= _SHORTEST_WITH_TYPO or not cost(each)[1]), key=cost)
    rival = near[1:] and cost(near[0]) == cost(near[1]) and near[0][0][:4] != near[1][0][:4]
    return near[0][0] if near and not rival else None
