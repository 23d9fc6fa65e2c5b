"""One labelled example beside what the normalizer made of it."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from canonfact._util.storage import digest
from canonfact.core import CanonicalFact, Label, Result
from canonfact.errors import InputError
from canonfact.io.labelled import Row
from canonfact.pack import Pack


class Item(NamedTuple):
    """What is counted: a label, and a subject unless the file gives none."""

    subject: str
    label: Label

    def __str__(self) -> str:
        return f"{self.subject}: {self.label}" if self.subject else str(self.label)


def expected_items(row: Row, pack: Pack) -> frozenset[Item]:
    try:
        labels = [pack.label(label) for label in row.labels]
    except InputError as error:
        raise InputError(f"{row.place}: {error}") from None
    subjects = row.subjects or [()] * len(labels)
    return frozenset(
        Item(name.casefold(), label) for label, names in zip(labels, subjects, strict=True) for name in names or [""]
    )


@dataclass(frozen=True)
class Case:
    row: Row
    expected: frozenset[Item]
    result: Result

    def items(self, facts: Iterable[CanonicalFact]) -> dict[Item, float]:
        """Each with its highest confidence."""
        found: dict[Item, float] = {}
        for fact in facts:
            for name in (fact.subjects if self.row.subjects is not None else []) or [""]:
                item = Item(name.casefold(), fact.label)
                found[item] = max(found.get(item, 0), fact.confidence)
        return found

    @cached_property
    def accepted(self) -> frozenset[Item]:
        return frozenset(self.items(self.result.facts))

    @cached_property
    def offered(self) -> dict[Item, float]:
        """What some threshold would accept."""
        gated = [each.fact for each in self.result.rejected if each.fact and each.rule == "gate"]
        return self.items([*self.result.facts, *self.result.uncertain, *gated])

    @property
    def key(self) -> str:
        """What tells a row in another report: its text and its expected facts, wherever it stands in the file."""
        return digest(self.row.text, *sorted(map(str, self.expected)))[:12]

    @property
    def is_miss(self) -> bool:
        return self.accepted != self.expected

    @property
    def best_confidence(self) -> float:
        return self.result.best.confidence if self.result.best else 0.0

    @property
    def best_is_right(self) -> bool:
        return self.result.best is not None and self.items([self.result.best]).keys() <= self.expected
