"""Put what was found into words, in the question's language."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from datetime import date
from typing import Any

from canonfact._util import printable
from canonfact.query.findings import Findings
from canonfact.query.phrasebook import Phrasebook
from canonfact.query.plan import Condition
from canonfact.query.store import FactRecord, Row
from canonfact.text.numbers.periods import Period


@dataclass(frozen=True)
class Answer:
    """`kind` is None where the question was declined. docs/questions.md explains the rest."""

    text: str
    kind: str | None = None
    count: int | None = None
    subjects: list[str] = field(default_factory=list)
    facts: list[FactRecord] = field(default_factory=list)
    dates: list[str] = field(default_factory=list)
    asked: list[str] = field(default_factory=list)
    period: list[str | None] | None = None
    silent: list[str] = field(default_factory=list)
    uncertain: int = 0
    groups: dict[str, int] = field(default_factory=dict)
    query: dict[str, Any] | None = None


class Reply:
    def __init__(self, found: Findings, book: Phrasebook) -> None:
        self._found, self._plan, self._query, self._book, self._say = (
            found,
            found.plan,
            found.plan.query,
            book,
            book.say,
        )
        self._names, self._denied = found.plan.catalog.names, any(each.denied for each in found.plan.conditions)
        unstated = self._query.status == "unstated"
        self._rows = [] if unstated else found.rows
        self._subjects = self._unmentioned(found.rows) if unstated else self._named(row.who for row in found.rows)
        self._days = sorted({row.day for row in self._rows if row.day})
        counts = {"subjects": len(self._subjects), "days": len(self._days), "facts": sum(r.times for r in self._rows)}
        count = counts.get("subjects" if unstated else self._query.count, len({row.doc_id for row in self._rows}))
        self._count = max(found.groups.values(), default=0) if self._query.top == 1 else count

    def answer(self) -> Answer:
        plan, query, found = self._plan, self._query, self._found
        cited = self._rows or (found.contrary if query.answer == "whether" else [])
        silent = self._unmentioned([*found.rows, *found.contrary, *found.uncertain]) if self._denied else []
        text = " ".join([self._head(), self._reading(), *self._remarks(silent)])
        kind = "most" if query.top == 1 and query.answer == "who" else query.answer
        facts, asked = [plan.catalog.store.record(row, self._names) for row in cited], map(self._topic, plan.conditions)
        period = plan.period and [None if day in Period() else day.isoformat() for day in plan.period]
        fields = query.model_dump(mode="json", exclude_defaults=True, fallback=str)
        result = self._count, self._subjects, facts, self._days
        return Answer(text, kind, *result, list(asked), period, silent, len(found.uncertain), found.groups, fields)

    def _named(self, subjects: Iterable[str | None]) -> list[str]:
        return [self._names.get(who, who) for who in sorted(set(filter(None, subjects)))]

    def _unmentioned(self, rows: list[Row]) -> list[str]:
        return self._named({*(self._names if self._plan.among is None else self._plan.among)} - {r.who for r in rows})

    def _topic(self, condition: Condition) -> str:
        return self._say("not", topic=condition.name) if condition.denied else condition.name

    def _head(self) -> str:
        query, say, named, contrary = self._query, self._say, self._plan.subjects, self._found.contrary
        tally, subjects = self._found.groups, some(self._subjects, self._book) or say("unnamed")
        if query.status == "unstated":
            return say("count_of" if self._subjects else "count", count=self._count, subjects=subjects)
        if not self._rows and query.answer != "count":
            settled = query.answer == "whether" and len(self._plan.conditions) == 1 and not query.group
            if not (settled and named and len({row.who for row in contrary}) == len(named)):
                return say("nothing")
            if query.latest and contrary[-1].status == "accepted":
                return say("superseded", values=self._grouped(contrary, lambda row: row.label))
            return say("contrary" if self._denied else "no")
        if query.top == 1 and self._rows:
            return say("most", subjects=some(tally, self._book), count=self._count)
        if not query.group and (query.answer, query.count) == ("count", "facts") and len(named) != 1 and self._subjects:
            each = (self._names.get(row.who or "", say("unnamed")) for row in self._rows for _ in range(row.times))
            tally = dict(Counter(each).most_common())
        subjects = some((f"{name} ({count})" for name, count in tally.items()), self._book) or subjects
        if query.answer == "count":
            listed = tally or (self._subjects and len(named) != 1)
            return say("count_of" if listed else "count", count=self._count, subjects=subjects)
        if query.answer == "when" or (query.answer == "what" and query.group_by in (None, "subject") and not query.top):
            return f"{self._grouped(self._rows, lambda row: row.day if query.answer == 'when' else row.label)}."
        if query.answer == "whether" and len(self._subjects) >= len(named):  # Else it holds of some of them only.
            details = self._grouped(self._rows, lambda row: row.day) if self._days else subjects
            return say("denied" if self._denied else "yes", details=details)
        return f"{subjects}."

    def _grouped(self, rows: list[Row], key: Callable[[Row], str | None]) -> str:
        groups: dict[str, set[str | None]] = {}
        for row in rows:
            groups.setdefault(key(row) or self._say("undated"), set()).add(row.who)
        shown = {name: some(self._named(own), self._book, 5) for name, own in groups.items()}
        several = len(self._plan.subjects) != 1
        return some((f"{name} ({own})" if own and several else name for name, own in shown.items()), self._book)

    def _reading(self) -> str:
        plan, query, say = self._plan, self._query, self._say
        either = ([self._topic(each), *map(str, each.opposites if each.denied else ())] for each in plan.conditions)
        facts = {"any": say("or"), "all": say("and"), "together": " + "}[query.match].join(map(say("or").join, either))
        parts = [say(f"{query.status}_facts", topic=facts) if query.status in ("unstated", "uncertain") else facts]
        parts += [*plan.subjects, *query.subject_types, *map("=".join, [*plan.metadata.items(), *plan.slots])]
        if period := plan.period:
            form = (
                "until" if period.first == date.min or query.latest else "since" if period.last == date.max else "span"
            )
            parts.append(str(period.first) if period.first == period.last else say(form, **period._asdict()))
        group = self._book.replies.get(f"group_{query.group_by}", query.group_by)
        shape = {"latest": query.latest, "per": group, "top": query.top, "at_least": query.at_least}
        parts += [say(name, value=value) for name, value in [*shape.items(), (str(query.pick), query.pick)] if value]
        return say("read_as", reading=printable(", ".join(filter(None, parts))) or say("everything"))

    def _remarks(self, silent: list[str]) -> Iterator[str]:
        found, query = self._found, self._query
        unanswered = query.answer == "whether" and not self._rows and not found.contrary
        both = {row.who for row in found.contrary if self._denied} & {row.who for row in self._rows}
        remarks = {
            "silence": (self._denied or unanswered) and not query.latest and not query.at_least,
            "silent": some(silent, self._book, 10),
            "also_stated": some(self._named(both), self._book, 10),
            "uncertain": len(found.uncertain),
            "without_subject": query.count == "subjects" and sum(not row.who for row in found.rows),
            "without_group": found.ungrouped,
            "repeats": found.repeats,
            "without_date": found.undated,
        }
        return (self._say(reply, value=value) for reply, value in remarks.items() if value)


def some(items: Iterable[str], book: Phrasebook, most: int = 50) -> str:
    listed = list(items)
    more = f" {book.say('more', count=len(listed) - most)}" if len(listed) > most else ""
    return printable(", ".join(listed[:most])) + more
