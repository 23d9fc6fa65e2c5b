"""A fact in the making."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import Literal

from canonfact.facts import AttributeValue, CanonicalFact, Label, Span
from canonfact.text import Clause, Mark, Subject
from canonfact.trace import Firing, Hit

RULED_OUT = 0.1


@dataclass(eq=False)
class Candidate:
    """What a scoring rule is given: one reading of one clause, with the exemplars retrieved for that clause."""

    label: Label
    clause: Clause
    span: Span
    evidence: Literal["keyword", "hint", "embedding", "llm"]
    marks: tuple[Mark, ...] = ()
    probability: float = 0.0
    hits: tuple[Hit, ...] = ()
    priority: int = 50
    who: tuple[Subject, ...] = ()
    attributes: dict[str, AttributeValue] = field(default_factory=dict)
    contest: Hashable = None
    """Candidates with the same contest are rival readings of the same words: one of them at most is accepted."""
    leans_on: "Candidate | None" = None
    """The candidate whose verb or fact this one borrows, and which it can't outlive."""
    affirmed: Label | None = None
    """The label before a denial turned it into another."""
    settled: bool = False
    """Whether keywords account for every word of its clause, which leaves the embeddings little to doubt."""
    stray: bool = False
    """Whether its verb's object is an ordinary word that is none of the dimension's topics."""
    contradicted: bool = False
    """Whether a correction of nearly the same words left this keyword reading out."""
    suggested: bool = False
    """Whether the composition rule offers it as part of a compound."""
    conflict: bool = False
    score: float = 0.0
    estimate: float = 0.0
    cap: float = 1.0
    firings: list[Firing] = field(default_factory=list)
    ruling: Firing | None = None

    @property
    def dimension(self) -> str:
        return self.label.dimension

    @property
    def value(self) -> str:
        return self.label.value

    @property
    def subjects(self) -> list[str]:
        return [subject.name for subject in self.who]

    @property
    def hit(self) -> Hit | None:
        """The nearest exemplar of this value."""
        return next((hit for hit in self.hits if self.label in hit.labels), None)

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
    def confidence(self) -> float:
        return round(min(self.estimate, self.cap), 3)

    def limit(self, cap: float, rule: str, reason: str) -> None:
        self.cap = min(self.cap, cap)
        self.firings.append(Firing(rule, f"at most {cap:g}: {reason}" if reason else f"at most {cap:g}"))

    def rule_out(self, rule: str, reason: str) -> None:
        firing = Firing(rule, reason)
        self.cap = min(self.cap, RULED_OUT)
        self.ruling = self.ruling or firing
        if firing not in self.firings:
            self.firings.append(firing)

    def fact(self) -> CanonicalFact:
        return CanonicalFact(
            subjects=self.subjects,
            dimension=self.dimension,
            value=self.value,
            confidence=self.confidence,
            span=self.span,
            attributes=self.attributes,
            source="llm" if self.evidence == "llm" else "local",
        )
