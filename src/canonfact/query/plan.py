"""A `FactQuery` checked against a pack and a store, with its names resolved."""

import re
from collections.abc import Collection, Sequence
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from canonfact._util import quoted
from canonfact.core import Label
from canonfact.errors import InputError
from canonfact.pack import Pack
from canonfact.query.catalog import Catalog
from canonfact.query.fact_query import GROUPS, NOT, FactQuery
from canonfact.query.glossary import has_word, stating
from canonfact.query.phrasebook import Declined, phrasebook_for
from canonfact.query.slots import SlotValue, checked_slots, comparable
from canonfact.query.tokens import QuestionTokens
from canonfact.text.numbers.periods import Period


class Condition(NamedTuple):
    """`labels` count as stating it, and `opposites` as denying it."""

    name: str
    labels: Sequence[Label]
    denied: bool = False
    opposites: Sequence[Label] = ()


class Plan:
    """A name that the pack lacks raises `InputError`. One that no note has is `Declined`."""

    def __init__(self, query: FactQuery, catalog: Catalog, today: date, slots: Sequence[SlotValue]) -> None:
        subjects, pack = [catalog.roster.resolve(name) for name in query.subjects], catalog.pack
        for subject in (each for each in subjects if each.doubt or not catalog.roster):
            raise Declined("unclear_subject" if subject.name in catalog.roster else "unknown_subject", subject.name)
        self.subjects = list(dict.fromkeys(subject.name for subject in subjects))
        self.among = [*map(comparable, self.subjects)] or None  # The subjects that names and types leave; None for all
        if types := {_one_of(each, catalog.types.values(), "subject type") for each in query.subject_types}:
            self.among = [who for who in self.among or catalog.types if catalog.types.get(who) in types]
        if query.group_by and query.group_by not in GROUPS:
            query = query.model_copy(
                update={"group_by": _one_of(query.group_by, [*GROUPS, *catalog.metadata], "group")}
            )
        if query.status == "unstated" and (query.group or query.pick or query.latest):
            raise InputError("the status 'unstated' lists subjects, and can't be grouped, picked or latest")
        if query.status in ("denied", "never") and not query.facts:
            query = query.model_copy(update={"facts": tuple(pack.dimensions), "match": "any"})
        self.query, self.catalog, self.slots = query, catalog, [*checked_slots(query.slots, pack, today), *slots]
        self.metadata = {_one_of(k, catalog.metadata, "metadata key"): comparable(v) for k, v in query.metadata.items()}
        for key in (key for key, value in self.metadata.items() if value not in catalog.metadata[key]):
            raise Declined("unknown_subject", f"{key}={self.metadata[key]}")
        self.conditions = [_condition(reference, query, pack) for reference in dict.fromkeys(query.facts)]
        self.period = _period(query.period, today) if query.period else None
        dated = self.period or query.pick or query.count == "days" or query.group in ("day", "week", "month")
        if dated and not catalog.store.select("SELECT 1 FROM notes WHERE day IS NOT NULL LIMIT 1"):
            raise Declined("no_dates", "")
        if query.group == "type" and not catalog.types:
            raise Declined("no_types", "")


def _one_of(written: str, known: Collection[str], what: str) -> str:
    fits = [name for name in known if comparable(name) == comparable(written)]
    if not fits:
        raise InputError(f"unknown {what} {quoted(written)}; there are: {quoted(', '.join(sorted(set(known))), 300)}")
    return written if written in fits else fits[0]


def _condition(reference: str, query: FactQuery, pack: Pack) -> Condition:
    written = reference.removeprefix(NOT)
    denied = written != reference or query.status in ("denied", "never")
    dimension = next((name for name in pack.dimensions if name.casefold() == written.casefold()), None)
    if dimension and (query.answer == "what" or query.group_by == "value"):
        name, labels = dimension, [Label(dimension, value) for value in pack.values(dimension)]
    elif dimension:
        labels = stating(pack, dimension)
        name = str(labels[0]) if len(labels) == 1 else dimension
    else:
        label = pack.label(written)
        name, dimension = str(label), label.dimension
        joint = (other for other, entry in pack.values(dimension).items() if label.value in entry.combines)
        labels = [Label(dimension, each) for each in (label.value, *joint)]
    whole, others = name == dimension, [each for each in pack.select(dimension) if each not in labels]
    declared = [] if whole else [Label(dimension, value) for each in labels if (value := pack.value(each).when_denied)]
    declared = declared or [e for e in others if (whole or not others[1:]) and has_word(e.value, "negative")]
    default = pack.dimensions[pack.family(dimension)].default  # It is also what a note states when it says no more.
    opposites = dict.fromkeys([*map(pack.label, query.opposites), *declared])
    return Condition(name, labels, denied, [each for each in opposites if each in others and each.value != default])


def _period(written: str, today: date) -> Period:
    if days := re.fullmatch(r"(\d{4}-\d\d-\d\d)?/(\d{4}-\d\d-\d\d)?", written.strip()):
        with suppress(ValueError):
            period = Period(date.fromisoformat(days[1] or str(date.min)), date.fromisoformat(days[2] or str(date.max)))
            if period.first <= period.last:
                return period
    tokens = QuestionTokens(written[:200], phrasebook_for(written[:200]))
    for period, span in [] if days else tokens.periods(today, exact=True):
        if set(tokens.left) <= set(span):
            return period
    raise InputError(f"period must be like 2026-03-01/2026-03-31 or 'last week', got {quoted(written)}")
