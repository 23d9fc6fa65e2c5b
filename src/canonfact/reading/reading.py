"""What the words claim, before anything is made of it."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple, Self

from canonfact.core import AttributeValue, Firing, Hit, Label, Slot, Span
from canonfact.reading.thresholds import DOUBTED, LIKELY, POSSIBLE
from canonfact.retrieval import Retrieval
from canonfact.text import Clause, PhraseMatch, Subject

Evidence = Literal["keyword", "hint", "embedding", "llm"]
Polarity = Literal["affirmed", "denied"]
Modality = Literal[
    "stated", "hedged", "planned", "asked", "requested", "attempted", "conditional", "prohibited", "habitual"
]
Time = Literal["now", "past", "future"]


class Effect(NamedTuple):
    """What a cue or a rule does to a reading: it adds points, sets a cap, rules it out, or only remarks on it."""

    rule: str
    reason: str = ""
    points: float | None = None
    cap: float | None = None
    rules_out: bool = False
    withholds: bool = False
    """Whether its cap is there to keep the fact from being accepted, and so follows a lower threshold down."""

    def firing(self) -> Firing:
        """In words, which are only ever shown."""
        amount = "" if self.points is None else f"{self.points:+g}"
        limit = "" if self.cap is None else f"at most {self.cap:g}"
        return Firing(self.rule, ": ".join(filter(None, (amount, limit, self.reason))))

    @property
    def spreads(self) -> bool:
        """Whether it also rules out what leans on the reading: "didn't use the nails, only the glue" uses glue."""
        return self.rule not in ("denial", "self_correction")


def ruling_of(effects: Iterable[Effect]) -> Effect | None:
    return next((effect for effect in effects if effect.rules_out), None)


@dataclass(frozen=True, eq=False, slots=True)
class Reading:
    label: Label
    clause: Clause
    span: Span
    evidence: Evidence
    marks: tuple[PhraseMatch, ...] = ()
    who: tuple[Subject, ...] = ()
    attributes: Mapping[str, AttributeValue] = field(default_factory=dict)
    polarity: Polarity = "affirmed"
    modality: Modality = "stated"
    time: Time = "now"
    doubts: tuple[Effect, ...] = ()
    """What the words themselves hold against it."""
    affirmed: Label | None = None
    """The label before a denial turned it into another."""
    probability: float = 0.0
    retrieval: Retrieval | None = None
    exclusive_group: Hashable = None
    """Readings of one exclusive group are rivals for the same words: one of them at most is accepted."""
    depends_on: "Reading | None" = None
    """The reading whose verb or fact this one borrows, and which it can't outlive."""
    settled: bool = False
    """Whether keywords account for every word of its clause, so that it needs no encoder."""
    contradicted: bool = False
    """Whether a correction of nearly the same words left this keyword reading out."""
    part: Clause | None = None
    """The words of its clause that the classifier's evidence lies in."""
    extent: tuple[Clause, ...] = ()
    """All the words that were read with those."""
    slots: tuple[Slot, ...] = ()
    given: frozenset[str] = frozenset()
    """The slots that earlier turns gave, where it continues their request."""
    missing: tuple[str, ...] = ()
    key: object = field(default_factory=object)
    """The same for every revision of one reading."""

    @property
    def dimension(self) -> str:
        return self.label.dimension

    @property
    def value(self) -> str:
        return self.label.value

    @property
    def words(self) -> Clause:
        return self.part or self.clause

    @property
    def is_explained(self) -> bool:
        """Whether keywords state it, and account for every word of its clause."""
        return self.evidence == "keyword" and not self.clause.unexplained()

    @property
    def is_likely(self) -> bool:
        return self.evidence != "embedding" or self.probability >= LIKELY

    @property
    def is_possible(self) -> bool:
        """Whether it could come near the gate, with the points that an exemplar or a correction may give it."""
        return (
            self.evidence != "embedding"
            or self.probability >= POSSIBLE
            or any(self.label in hit.labels for hit in self.hits[:1])
        )

    @property
    def hits(self) -> tuple[Hit, ...]:
        return self.retrieval.hits if self.retrieval else ()

    @property
    def hit(self) -> Hit | None:
        """The nearest exemplar of this value."""
        return next((hit for hit in self.hits if self.label in hit.labels), None)

    @property
    def ruling(self) -> Effect | None:
        return ruling_of(self.doubts)

    def covering(self, span: Span) -> Self:
        return replace(self, span=(min(self.span[0], span[0]), max(self.span[1], span[1])))

    def repeated(self, clauses: Sequence[Clause]) -> Self:
        """The same request, as these clauses of a later turn go on with it."""
        return replace(
            self,
            clause=clauses[0],
            span=(clauses[0].span[0], clauses[-1].span[1]),
            part=None,
            extent=tuple(clauses),
            exclusive_group=None,
            marks=(),
            doubts=(),
            slots=(),
            given=self.given | {slot.name for slot in self.slots},
            key=object(),
        )

    def limit(self, cap: float, rule: str, reason: str) -> Self:
        return replace(self, doubts=(*self.doubts, Effect(rule, reason, cap=cap)))

    def doubt(self, rule: str, reason: str, cap: float = DOUBTED) -> Self:
        """It is uncertain at best, whatever the gate's thresholds."""
        return replace(self, doubts=(*self.doubts, Effect(rule, reason, cap=cap, withholds=True)))

    def rule_out(self, rule: str, reason: str) -> Self:
        effect = Effect(rule, reason, rules_out=True)
        return self if effect in self.doubts else replace(self, doubts=(*self.doubts, effect))
