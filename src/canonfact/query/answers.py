"""Answer a question from a store of facts, in the question's language."""

import datetime as dt
import json
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from canonfact._util import printable, quoted
from canonfact.core import CanonicalFact
from canonfact.pack import Pack
from canonfact.query.catalog import Catalog
from canonfact.query.fact_query import FactQuery
from canonfact.query.findings import Findings, Search
from canonfact.query.glossary import Glossary
from canonfact.query.inquiry import Inquiry
from canonfact.query.phrasebook import Declined, Phrasebook
from canonfact.query.plan import Condition, Plan, planned
from canonfact.query.question import Known, read_question
from canonfact.query.slot_words import SlotWords
from canonfact.query.slots import SlotValue
from canonfact.query.store import FactStore, Row, Status
from canonfact.text.numbers.periods import Period

_LONGEST_LIST = 50


class StoredFact(CanonicalFact):
    """A fact of one subject, or of none, with where and when it was noted."""

    status: Status = "accepted"
    date: dt.date | None = None  # type: ignore[assignment]
    times: int = 1
    node_id: str
    doc_id: str


class FactRecord(dict[str, Any]):
    """A stored fact as the dict that `json.dumps` takes, with the fact's attributes and methods too."""

    def __init__(self, fact: StoredFact) -> None:
        super().__init__(fact.model_dump(mode="json"))
        self._fact = fact

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        return getattr(self._fact, name)


@dataclass(frozen=True)
class Answer:
    text: str
    kind: str | None = None
    """None where the question was declined."""
    count: int | None = None
    subjects: list[str] = field(default_factory=list)
    facts: list[StoredFact] = field(default_factory=list)
    dates: list[str] = field(default_factory=list)
    asked: list[str] = field(default_factory=list)
    period: list[str | None] | None = None
    silent: list[str] = field(default_factory=list)
    uncertain: int = 0
    groups: dict[str, int] = field(default_factory=dict)
    query: dict[str, Any] | None = None


class Answerer:
    """`keys` are the metadata keys of a note's subject and day."""

    def __init__(
        self, store: FactStore, pack: Pack, read: Callable[[str], Inquiry], keys: Sequence[str | None] = (None, None)
    ) -> None:
        self._store, self._pack, self._read, self._keys = store, pack, read, keys
        self._glossary, self._slots = Glossary(pack), SlotWords(pack, store.slots_with)
        self._catalog = Catalog(pack, store, *keys)

    @property
    def catalog(self) -> Catalog:
        if self._catalog.noted is not self._store.names():
            self._catalog = Catalog(self._pack, self._store, *self._keys)
        return self._catalog

    def answer(
        self, asked: str | FactQuery, book: Phrasebook, today: dt.date, slots: Sequence[SlotValue] = ()
    ) -> Answer:
        """`slots` are filters besides its own."""
        pack, catalog = self._pack, self.catalog
        try:
            known = Known(pack, self._glossary, catalog, self._slots, self._read)
            query = read_question(asked, book, known, today) if isinstance(asked, str) else asked
            plan = planned(query, pack, catalog, today)
            dated = plan.period or query.pick or query.count == "days" or query.group in ("day", "week", "month")
            if dated and not self._store.has_dates():
                raise Declined("no_dates")
            plan.slots.extend(slots)
            found = Search(plan, pack, catalog, self._store).findings()
            if found.repeats and isinstance(asked, str):
                raise Declined("restated")
        except Declined as declined:
            reason = book.say(declined.reply, words=quoted(declined.words), known=_some(pack.dimensions, book))
            return Answer(book.say("declined", reason=reason))
        return _Reply(plan, found, catalog.names, book).answer(self._store)


def stored_fact(row: Row, names: dict[str, str], store: FactStore) -> StoredFact:
    subjects = [names.get(row.who, row.who)] if row.who else []
    where = {"status": row.status, "date": row.day, "node_id": row.node_id, "doc_id": row.doc_id}
    with store.decoding(row.doc_id):
        return StoredFact.model_validate(json.loads(row.fact) | where | {"subjects": subjects})


class _Reply:
    def __init__(self, plan: Plan, found: Findings, names: dict[str, str], book: Phrasebook) -> None:
        self._plan, self._query, self._found, self._names = plan, plan.query, found, names
        self._book, self._say, self._rows = book, book.say, found.rows
        self._denied = any(each.denied for each in plan.conditions)
        self._subjects = self._named(row.who for row in found.rows)
        if self._query.status == "unstated":
            self._rows, self._subjects = [], self._unmentioned(found.rows)
        self._days = sorted({row.day for row in self._rows if row.day})

    def answer(self, store: FactStore) -> Answer:
        plan, query, found = self._plan, self._query, self._found
        cited = self._rows or (found.contrary if query.answer == "whether" else [])
        silent = self._unmentioned([*found.rows, *found.contrary, *found.uncertain]) if self._denied else []
        return Answer(
            " ".join([self._head(), self._reading(), *self._remarks(silent)]),
            "most" if query.top == 1 and query.answer == "who" else query.answer,
            self._count(),
            self._subjects,
            [stored_fact(row, self._names, store) for row in cited],
            self._days,
            [self._topic(each) for each in plan.conditions],
            plan.period and [None if day in Period() else day.isoformat() for day in plan.period],
            silent,
            len(found.uncertain),
            found.groups,
            query.model_dump(mode="json", exclude_defaults=True, fallback=str),
        )

    def _named(self, subjects: Iterable[str | None]) -> list[str]:
        return [self._names.get(who, who) for who in sorted(set(filter(None, subjects)))]

    def _unmentioned(self, rows: list[Row]) -> list[str]:
        among = self._names if self._plan.among is None else self._plan.among
        return self._named(set(among) - {row.who for row in rows})

    def _topic(self, condition: Condition) -> str:
        return self._say("not", topic=condition.name) if condition.denied else condition.name

    def _count(self) -> int:
        if self._query.top == 1:
            return max(self._found.groups.values(), default=0)
        rows, unit = self._rows, "subjects" if self._query.status == "unstated" else self._query.count
        listed = {"subjects": self._subjects, "days": self._days, "notes": list({row.doc_id for row in rows})}
        return sum(row.times for row in rows) if unit == "facts" else len(listed[unit])

    def _head(self) -> str:
        query, say, book, named = self._query, self._say, self._book, self._plan.subjects
        subjects = _some(self._subjects, book) or say("unnamed")
        if query.status == "unstated":
            return say("count_of" if self._subjects else "count", count=self._count(), subjects=subjects)
        if not self._rows and query.answer != "count":
            contrary = self._found.contrary
            settled = query.answer == "whether" and len(self._plan.conditions) == 1 and not query.group
            if not (settled and named and len({row.who for row in contrary}) == len(named)):
                return say("nothing")
            if query.latest and contrary[-1].status == "accepted":
                return say("superseded", values=self._grouped(contrary, lambda row: row.label))
            return say("contrary" if self._denied else "no")
        if query.top == 1 and self._rows:
            return say("most", subjects=_some(self._found.groups, book), count=self._count())
        tally = self._found.groups
        if not query.group and query.answer == "count" and query.count == "facts" and len(named) != 1:
            each = (self._names.get(row.who, row.who) for row in self._rows if row.who for _ in range(row.times))
            tally = dict(Counter(each).most_common())
        subjects = _some((f"{name} ({count})" for name, count in tally.items()), book) or subjects
        if query.answer == "count":
            listed = tally or (self._subjects and len(named) != 1)
            return say("count_of" if listed else "count", count=self._count(), subjects=subjects)
        if query.answer == "when":
            return say("when", days=self._grouped(self._rows, lambda row: row.day))
        if query.answer == "what" and (query.group_by in (None, "subject") and not query.top):
            return say("what", values=self._grouped(self._rows, lambda row: row.label))
        if query.answer == "whether" and len(self._subjects) >= len(named):  # Else it holds of some of them only.
            details = self._grouped(self._rows, lambda row: row.day) if self._days else subjects
            return say("denied" if self._denied else "yes", details=details)
        return say("who", subjects=subjects)

    def _grouped(self, rows: list[Row], key: Callable[[Row], str | None]) -> str:
        groups: dict[str, list[str | None]] = {}
        for row in rows:
            groups.setdefault(key(row) or self._say("undated"), []).append(row.who)
        shown = {name: self._named(own) if len(self._plan.subjects) != 1 else [] for name, own in groups.items()}
        return _some(
            (f"{name} ({_some(own, self._book, 5)})" if own else name for name, own in shown.items()), self._book
        )

    def _reading(self) -> str:
        plan, query, say = self._plan, self._query, self._say
        link = {"any": say("or"), "all": say("and"), "together": " + "}[query.match]
        facts = link.join(
            say("or").join([self._topic(each), *map(str, each.opposites if each.denied else ())])
            for each in plan.conditions
        )
        parts = [say(f"{query.status}_facts", topic=facts) if query.status in ("unstated", "uncertain") else facts]
        parts += [*plan.subjects, *query.subject_types, *map("=".join, [*plan.metadata.items(), *plan.slots])]
        if period := plan.period:
            open_start = period.first == dt.date.min or query.latest
            form = "until" if open_start else "since" if period.last == dt.date.max else "span"
            parts.append(str(period.first) if period.first == period.last else say(form, **period._asdict()))
        shape = {"latest": query.latest, "per": query.group_by, "top": query.top, "at_least": query.at_least}
        parts += [say(name, value=value) for name, value in shape.items() if value]
        parts += [say(query.pick)] if query.pick else []
        return say("read_as", reading=printable(", ".join(filter(None, parts))) or say("everything"))

    def _remarks(self, silent: list[str]) -> Iterator[str]:
        found, say = self._found, self._say
        unanswered = self._query.answer == "whether" and not self._rows and not found.contrary
        if (self._denied or unanswered) and not self._query.latest and not self._query.at_least:
            yield say("silence")
        if silent:
            yield say("silent", subjects=_some(silent, self._book, 10))
        if self._denied and (
            both := self._named({row.who for row in found.contrary} & {row.who for row in self._rows})
        ):
            yield say("also_stated", subjects=_some(both, self._book, 10))
        unnamed = sum(not row.who for row in found.rows) if self._query.count == "subjects" else 0
        for reply, count in (
            ("uncertain", len(found.uncertain)),
            ("without_subject", unnamed),
            ("without_group", found.ungrouped),
            ("repeats", found.repeats),
            ("without_date", found.undated),
        ):
            if count:
                yield say(reply, count=count)


def _some(items: Iterable[str], book: Phrasebook, most: int = _LONGEST_LIST) -> str:
    listed = list(items)
    more = f" {book.say('more', count=len(listed) - most)}" if len(listed) > most else ""
    return printable(", ".join(listed[:most])) + more
