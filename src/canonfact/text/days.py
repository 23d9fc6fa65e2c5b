"""The day on which a text's words put each of its clauses."""

from collections.abc import Sequence
from datetime import datetime
from functools import cached_property

from canonfact.core import CanonicalFact, Span
from canonfact.text.model import Clause
from canonfact.text.numbers.values import find_values
from canonfact.text.parser import Utterance

Dated = tuple[range, str | None]
"""The positions of a date's words, and its day. None where it can't be resolved."""


class Days:
    def __init__(self, utterance: Utterance, now: datetime | None) -> None:
        """With no `now`, no fact has a day."""
        self._utterance, self._now = utterance, now

    def of(self, span: Span) -> str | None:
        """The day of the clauses at this span, as `YYYY-MM-DD`, if those that have one agree."""
        if self._now is None:
            return None
        days = {self._days[clause] for clause in self._utterance.overlapping(span) if clause in self._days}
        return days.pop() if len(days) == 1 else None

    def dated(self, fact: CanonicalFact) -> CanonicalFact:
        day = self.of(fact.span)
        return fact if day == fact.date else fact.model_copy(update={"date": day})

    @cached_property
    def _days(self) -> dict[Clause, str | None]:
        """A date that opens a sentence holds to its end, and one that stands alone for its line.

        If it opens that line, it holds until the next such date.
        """
        clauses, own = self._utterance.clauses, self._dates()
        days: dict[Clause, str | None] = {}
        heading = fronted = alone = None
        text, row = self._utterance.text, list[Clause]()
        for at, clause in enumerate(clauses if own else ()):
            line = text.rfind("\n", 0, clause.span[0])
            row = [*row, clause] if row and row[0].span[0] > line else [clause]
            if clause.link == "sentence" and not (row[1:] and alone in row):
                fronted = heading
            if clause in own:
                found = {day for _, day in own[clause]}
                days[clause] = day = found.pop() if len(found) == 1 else None
                words = {position for positions, _ in own[clause] for position in positions}
                said = [position for position in clause.content() if position not in words]
                if not (said or clause.mentions) and clause.link == "sentence":
                    heading, fronted, alone = heading if row[1:] else day, day, clause
                    days |= {each: day for each in row if each not in own}
                elif not (said or clause.mentions) and at:
                    days.setdefault(clauses[at - 1], day)
                else:
                    leads = min(words) < min([*said, *(mention.start for mention in clause.mentions)], default=0)
                    fronted = day if leads else None
            elif _tells_another_time(clause):
                fronted = None
            elif fronted:
                days[clause] = fronted
            elif clause.link == "and" and days.get(clauses[at - 1]) and _shares_subject(clause):
                days[clause] = days[clauses[at - 1]]
        return days

    def _dates(self) -> dict[Clause, list[Dated]]:
        utterance, found = self._utterance, dict[Clause, list[Dated]]()
        if not (utterance.clauses and self._now):
            return found
        language = utterance.clauses[0].sentence.words.code
        for start, end, value in find_values("date", utterance.own, language=language, now=self._now, toward="past"):
            for clause in utterance.overlapping((start, end)):
                tokens = clause.sentence.tokens
                inside = [at for at in clause.positions if tokens[at].start < end and start < tokens[at].end]
                if inside and _dates_the_clause(clause, inside):
                    day = str(value.value) if value and str(value.value) <= self._now.date().isoformat() else None
                    found.setdefault(clause, []).append((range(inside[0], inside[-1] + 1), day))
        return found


def _dates_the_clause(clause: Clause, positions: Sequence[int]) -> bool:
    """It is no name, no measure and no part of a plan, and doesn't follow a word such as "since"."""
    sentence, first = clause.sentence, positions[0]
    taken = any(at in sentence.mentions or at in sentence.measures for at in positions)
    planned = any(reach.kind in ("plan", "request") and reach.start <= first < reach.end for reach in clause.scopes)
    bounds = any(
        sentence.match_at(at, "when") for at in (first, first - 1 - sentence.has_word_class(first - 1, "determiner"))
    )
    return not (taken or planned or bounds or sentence.has_word_class(positions[-1] + 1, "genitive"))


def _tells_another_time(clause: Clause) -> bool:
    return clause.cued("given") or any(reach.kind in ("plan", "past") for reach in clause.scopes)


def _shares_subject(clause: Clause) -> bool:
    return not clause.mentions and clause.verb == clause.start and not clause.has("copula")
