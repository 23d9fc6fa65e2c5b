"""A reading, and what is made of it."""

from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Self

from canonfact.core import AttributeValue, CanonicalFact, Firing, Hit, Label, Span
from canonfact.pack import Pack
from canonfact.reading import Effect, Reading
from canonfact.reading.reading import Evidence, ruling_of
from canonfact.text import Clause

RULED_OUT = 0.1


@dataclass(frozen=True, eq=False, slots=True)
class Candidate:
    """What a scoring rule is given: one reading of one clause, with the exemplars retrieved for that clause."""

    reading: Reading
    priority: int = 50
    effects: tuple[Effect, ...] = ()
    score: float = 0.0
    estimate: float = 0.0
    suggested: bool = False
    """Whether the composition rule offers it as part of a compound."""
    conflict: bool = False
    """Whether a rule says that it can't hold together with another."""

    @property
    def label(self) -> Label:
        return self.reading.label

    @property
    def dimension(self) -> str:
        return self.reading.dimension

    @property
    def value(self) -> str:
        return self.reading.value

    @property
    def subjects(self) -> list[str]:
        return [subject.name for subject in self.reading.who]

    @property
    def attributes(self) -> Mapping[str, AttributeValue]:
        return self.reading.attributes

    @property
    def clause(self) -> Clause:
        return self.reading.clause

    @property
    def span(self) -> Span:
        return self.reading.span

    @property
    def evidence(self) -> Evidence:
        return self.reading.evidence

    @property
    def probability(self) -> float:
        return self.reading.probability

    @property
    def hits(self) -> tuple[Hit, ...]:
        return self.reading.hits

    @property
    def hit(self) -> Hit | None:
        return self.reading.hit

    @property
    def rank(self) -> float:
        """The rank of the nearest exemplar of this value: infinite if none was retrieved."""
        return hit.rank if (hit := self.hit) else float("inf")

    @property
    def similarity(self) -> float:
        return hit.similarity if (hit := self.hit) else 0.0

    @property
    def tier(self) -> str | None:
        return hit.tier if (hit := self.hit) else None

    @property
    def ruling(self) -> Effect | None:
        return ruling_of(self.effects)

    @property
    def firings(self) -> tuple[Firing, ...]:
        return tuple(effect.firing() for effect in self.effects)

    @property
    def cap(self) -> float:
        return min([RULED_OUT if self.ruling else 1.0, *(each.cap for each in self.effects if each.cap is not None)])

    @property
    def confidence(self) -> float:
        return round(min(self.estimate, self.cap), 3)

    def met(self, pack: Pack, *rule_types: str) -> bool:
        """Whether a compatibility rule of one of these types had an effect on it."""
        return any(each.rule in pack.rules and pack.rules[each.rule].rule_type in rule_types for each in self.effects)

    def given(self, effect: Effect) -> Self:
        """A remark or a ruling is noted once."""
        repeated = effect.cap is None and effect.points is None and effect in self.effects
        return self if repeated else replace(self, effects=(*self.effects, effect))

    def limit(self, cap: float, rule: str, reason: str) -> Self:
        return self.given(Effect(rule, reason, cap=cap))

    def rule_out(self, rule: str, reason: str) -> Self:
        return self.given(Effect(rule, reason, rules_out=True))

    def fact(self) -> CanonicalFact:
        return CanonicalFact(
            subjects=self.subjects,
            dimension=self.dimension,
            value=self.value,
            confidence=self.confidence,
            span=self.span,
            attributes=dict(self.attributes),
            source="llm" if self.evidence == "llm" else "local",
            slots=list(self.reading.slots),
            missing=list(self.reading.missing),
        )


def rival_groups(candidates: Iterable[Candidate]) -> list[list[Candidate]]:
    groups: dict[Hashable, list[Candidate]] = {}
    for candidate in candidates:
        groups.setdefault(candidate.reading.exclusive_group or candidate, []).append(candidate)
    return list(groups.values())


def by_key(candidates: Iterable[Candidate]) -> dict[object, Candidate]:
    """In order. A candidate takes the place of an earlier revision of itself."""
    return {candidate.reading.key: candidate for candidate in candidates}
