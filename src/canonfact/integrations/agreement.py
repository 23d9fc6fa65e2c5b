"""How well what a passage says answers what a query asks. docs/integrations.md has the table."""

from collections.abc import Iterable, Sequence

from canonfact.core import CanonicalFact
from canonfact.integrations.passages import Passage
from canonfact.query.inquiry import Ask
from canonfact.text import fold

STATED = 1.0
UNCERTAIN = 0.75
RELATED = 0.5
SAME_SUBJECT = 0.25
CONTRADICTED = -1.0


def agreement(asks: Sequence[Ask], subjects: Sequence[str], passage: Passage) -> float:
    """From -1 to 1: the mean over the asks. With none, whether the passage is about the subjects."""
    if not asks:
        return STATED if _overlap(subjects, passage.subjects) else 0.0
    return round(sum(_answer(ask, passage) for ask in asks) / len(asks), 3)


def agrees(asks: Sequence[Ask], subjects: Sequence[str], passage: Passage) -> bool:
    """Whether it answers any part of the query."""
    return any(_answer(ask, passage) >= RELATED for ask in asks) if asks else _overlap(subjects, passage.subjects)


def _answer(ask: Ask, passage: Passage) -> float:
    def touches(facts: Iterable[CanonicalFact], *, exactly: bool = True) -> bool:
        return any(
            fact.dimension == ask.dimension
            and (not exactly or ask.value in (None, fact.value))
            and (not ask.subjects or _overlap(ask.subjects, fact.subjects))
            for fact in facts
        )

    wanted, opposite = (passage.denied, passage.facts) if ask.denied else (passage.facts, passage.denied)
    if touches(wanted):
        return STATED
    if not ask.denied and touches(passage.uncertain):
        return UNCERTAIN
    # Of a named subject, "no" and "something else" are answers too.
    if ask.subjects and touches([*passage.facts, *passage.denied], exactly=False):
        return RELATED
    if touches(opposite):
        return CONTRADICTED
    return SAME_SUBJECT if _overlap(ask.subjects, passage.subjects) else 0.0


def _overlap(names: Iterable[str], others: Iterable[str]) -> bool:
    return not set(map(fold, names)).isdisjoint(map(fold, others))
