"""The stored facts that bear on a question."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from canonfact.query.question import Question
from canonfact.query.store import FactStore, Row, Status
from canonfact.query.topics import Condition


class Findings(NamedTuple):
    rows: list[Row]
    """What the answer rests on."""
    contrary: list[Row]
    """The denials of what is asked; or, where denials are asked for, the statements."""
    uncertain: list[Row]
    undated: list[Row]


def find(question: Question, store: FactStore) -> Findings:
    parts = [_of_condition(each, question, store) for each in question.conditions or [None]]
    rows, contrary, uncertain, undated = (_merged(each) for each in zip(*parts, strict=True))
    if parts[1:] and not question.either:
        everywhere = set.intersection(*({row.who or row.note for row in part.rows} for part in parts))
        rows = [row for row in rows if (row.who or row.note) in everywhere]
    if question.never:
        once = {row.who for row in contrary}
        rows = [row for row in rows if row.who not in once]
    if question.pick:
        days = [row.day for row in rows if row.day]
        chosen = (max if question.pick == "last" else min)(days, default=None)
        rows, undated = (
            [row for row in rows if row.day and row.day == chosen],
            [*undated, *(r for r in rows if not r.day)],
        )
    return Findings(rows, contrary, uncertain, undated)


def _merged(lists: Iterable[list[Row]]) -> list[Row]:
    return sorted(dict.fromkeys(row for rows in lists for row in rows), key=lambda row: row.day or "")


def _of_condition(condition: Condition | None, question: Question, store: FactStore) -> Findings:
    topics, opposites = (condition.topics, condition.opposites) if condition else ((), ())
    labels = [*(label for topic in topics for label in topic.labels), *opposites] if condition else None
    rows = store.rows(labels, question.subjects, question.period, question.slots)
    names = [set(map(str, topic.labels)) for topic in topics]
    opposed = set(map(str, opposites))

    def having(*statuses: Status) -> list[Row]:
        return _in_one_note([row for row in rows if row.status in statuses], names)

    def stating_the_denial(status: Status) -> list[Row]:
        return _in_one_note([row for row in rows if row.status == status], [opposed, *names[1:]])

    stated = having("accepted")
    # "Did not eat everything" denies one value, and says nothing of having eaten at all.
    denials = [] if opposed and all(topic.whole for topic in topics) else having("denied")
    denials = list({(row.note, row.who): row for row in [*denials, *stating_the_denial("accepted")]}.values())
    if condition and condition.denied:
        found, contrary, uncertain = denials, stated, stating_the_denial("uncertain")
    else:
        found, contrary, uncertain = stated, denials, having("uncertain")
    if question.period is None:
        return Findings(found, contrary, uncertain, [])
    return Findings(_dated(found), _dated(contrary), _dated(uncertain), [row for row in found if not row.day])


def _dated(rows: list[Row]) -> list[Row]:
    return [row for row in rows if row.day]


def _in_one_note(rows: list[Row], topics: Sequence[set[str]]) -> list[Row]:
    """The rows of the first topic, where the same note has each other topic of the same subject."""
    if not topics:
        return rows
    others = [{(row.note, row.who) for row in rows if row.label in labels} for labels in topics[1:]]
    return [row for row in rows if row.label in topics[0] and all((row.note, row.who) in each for each in others)]
