"""Answer a question from a store of facts, in the question's language."""

import datetime as dt
import json
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from canonfact._util import printable, quoted
from canonfact.core import CanonicalFact
from canonfact.pack import Pack
from canonfact.query.findings import Findings, find
from canonfact.query.glossary import Glossary
from canonfact.query.inquiry import Inquiry
from canonfact.query.phrasebook import Declined, Phrasebook, phrasebook_for, words_of
from canonfact.query.question import Known, Question, read_question
from canonfact.query.slot_words import SlotWords
from canonfact.query.slots import SlotValue
from canonfact.query.store import FactStore, Row, Status
from canonfact.query.topics import Condition
from canonfact.text.numbers.periods import Period
from canonfact.text.subjects.roster import Roster

_LONGEST_LIST = 50


class StoredFact(CanonicalFact):
    """A fact of one subject, or of none, with where and when it was noted."""

    status: Status = "accepted"
    date: dt.date | None = None  # type: ignore[assignment]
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


class Answerer:
    def __init__(self, store: FactStore, pack: Pack, read: Callable[[str], Inquiry], subject_key: str = "") -> None:
        self._store, self._pack, self._read, self._glossary = store, pack, read, Glossary(pack)
        self._slots, self._noun = (
            SlotWords(pack, store.slots_with),
            "".join(words_of(subject_key.replace("_", " "))[:1]),
        )
        self._known: tuple[dict[str, str], Known] | None = None

    def answer(self, text: str, today: dt.date, slots: Sequence[SlotValue] = (), stale: int = 0) -> Answer:
        book, (names, known) = phrasebook_for(text), self._current()
        try:
            question = read_question(text, book, known, today)
            if (question.period or question.pick or question.counted == "days") and not self._store.has_dates():
                raise Declined("no_dates")
        except Declined as declined:
            topics = _some(self._pack.dimensions, book)
            return Answer(
                book.say("declined", reason=book.say(declined.reply, words=quoted(declined.words), known=topics))
            )
        question = replace(question, slots=(*question.slots, *slots))
        return _Reply(question, find(question, self._store), names, book).answer(stale, self._store)

    def _current(self) -> tuple[dict[str, str], Known]:
        names, current = self._store.names(), self._known
        if current is None or current[0] is not names:
            surnames: dict[str, list[str]] = {}
            for who, name in names.items():
                if " " in who and (last := who.split()[-1]).isalpha():
                    surnames.setdefault(last, []).append(name)
            roster = Roster(list(names.values()))
            known = Known(self._pack, self._glossary, roster, surnames, self._slots, self._read, self._noun)
            self._known = current = names, known
        return current


def stored_fact(row: Row, names: dict[str, str], store: FactStore) -> StoredFact:
    subjects = [names.get(row.who, row.who)] if row.who else []
    where = {"status": row.status, "date": row.day, "node_id": row.node_id, "doc_id": row.doc_id}
    with store.decoding(row.doc_id):
        return StoredFact.model_validate(json.loads(row.fact) | where | {"subjects": subjects})


class _Reply:
    def __init__(self, question: Question, found: Findings, names: dict[str, str], book: Phrasebook) -> None:
        self._question, self._found, self._names, self._book, self._say = question, found, names, book, book.say
        self._denied = any(each.denied for each in question.conditions)
        self._rows = found.rows
        tally = Counter(row.who for row in found.rows if row.who)
        self._most = max(tally.values(), default=0)
        if question.kind == "most":
            self._rows = [row for row in found.rows if row.who and tally[row.who] == self._most]
        self._subjects = self._named(row.who for row in self._rows)
        self._days = sorted({row.day for row in self._rows if row.day})

    def answer(self, stale: int, store: FactStore) -> Answer:
        question, found = self._question, self._found
        cited = self._rows or (found.contrary if question.kind == "whether" else [])
        spoken = {row.who for row in [*found.rows, *found.contrary, *found.uncertain]}
        silent = self._named(who for who in self._names if who not in spoken) if self._denied else []
        silent = [name for name in silent if not question.subjects or name in question.subjects]
        asked = [self._topic(each.denied, topic.name) for each in question.conditions for topic in each.topics]
        period = question.period and [None if day in Period() else day.isoformat() for day in question.period]
        remarks = [self._say("stale", count=stale)] if stale else []
        return Answer(
            " ".join([self._head(), self._reading(), *self._remarks(silent), *remarks]),
            question.kind,
            self._count(),
            self._subjects,
            [stored_fact(row, self._names, store) for row in cited],
            self._days,
            asked,
            period,
            silent,
            len(found.uncertain),
        )

    def _named(self, subjects: Iterable[str | None]) -> list[str]:
        return [self._names.get(who, who) for who in sorted(set(filter(None, subjects)))]

    def _topic(self, denied: bool, name: str) -> str:
        return self._say("not", topic=name) if denied else name

    def _count(self) -> int:
        counts = {
            "subjects": len(self._subjects),
            "times": len(self._rows),
            "days": len(self._days),
            "notes": len({row.doc_id for row in self._rows}),
        }
        return self._most if self._question.kind == "most" else counts[self._question.counted]

    def _head(self) -> str:
        question, say, book = self._question, self._say, self._book
        subjects = _some(self._subjects, book) or say("unnamed")
        if question.kind == "count":
            listed = self._subjects and len(question.subjects) != 1
            if question.counted == "times":
                tally = Counter(self._names.get(row.who, row.who) for row in self._rows if row.who)
                subjects = _some((f"{name} ({count})" for name, count in tally.most_common()), book)
            return say("count_of" if listed else "count", count=self._count(), subjects=subjects)
        if not self._rows:
            denial = "contrary" if self._denied else "no"
            settled = question.kind == "whether" and question.subjects and len(question.conditions) == 1
            alone = settled and len({row.who for row in self._found.contrary}) == len(question.subjects)
            return say(denial if alone else "nothing")
        if question.kind == "when":
            return say("when", days=self._grouped(lambda row: row.day or say("undated")))
        if question.kind == "what":
            return say("what", values=self._grouped(lambda row: row.label))
        if question.kind == "whether":
            details = self._grouped(lambda row: row.day) if self._days else subjects
            if len(self._subjects) < len(question.subjects):
                return say("who", subjects=subjects)  # It holds of some of them only.
            return say("denied" if self._denied else "yes", details=details)
        return say(question.kind, subjects=subjects, count=self._most)

    def _grouped(self, key: Callable[[Row], str | None]) -> str:
        groups: dict[str, list[str | None]] = {}
        for row in self._rows:
            groups.setdefault(key(row) or self._say("undated"), []).append(row.who)
        shown = {name: self._named(own) if len(self._question.subjects) != 1 else [] for name, own in groups.items()}
        return _some(
            (f"{name} ({_some(own, self._book, 5)})" if own else name for name, own in shown.items()), self._book
        )

    def _condition(self, condition: Condition) -> str:
        own = self._topic(condition.denied, " + ".join(topic.name for topic in condition.topics))
        return self._say("or").join([own, *map(str, condition.opposites if condition.denied else ())])

    def _reading(self) -> str:
        question, say = self._question, self._say
        conditions = map(self._condition, question.conditions)
        parts = [say("or" if question.either else "and").join(conditions), *map(printable, question.subjects)]
        parts += [printable("=".join(slot)) for slot in question.slots]
        if period := question.period:
            form = "until" if period.first == dt.date.min else "since" if period.last == dt.date.max else "span"
            parts.append(str(period.first) if period.first == period.last else say(form, **period._asdict()))
        return say("read_as", reading=", ".join(filter(None, parts)))

    def _remarks(self, silent: list[str]) -> Iterator[str]:
        found, say = self._found, self._say
        if self._question.everyone:
            yield say("everyone", words=quoted(self._question.everyone))
        if self._denied or (self._question.kind == "whether" and not self._rows and not found.contrary):
            yield say("silence")
        if silent:
            yield say("silent", subjects=_some(silent, self._book, 10))
        if self._denied and (
            both := self._named({row.who for row in found.contrary} & {row.who for row in self._rows})
        ):
            yield say("also_stated", subjects=_some(both, self._book, 10))
        unnamed = [row for row in self._rows if not row.who and self._question.counted == "subjects"]
        for reply, rows in (
            ("uncertain", found.uncertain),
            ("without_subject", unnamed),
            ("without_date", found.undated),
        ):
            if rows:
                yield say(reply, count=len(rows))


def _some(items: Iterable[str], book: Phrasebook, most: int = _LONGEST_LIST) -> str:
    listed = list(items)
    more = f" {book.say('more', count=len(listed) - most)}" if len(listed) > most else ""
    return printable(", ".join(listed[:most])) + more
