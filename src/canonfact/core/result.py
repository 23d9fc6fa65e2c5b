"""What `normalize` returns."""

from typing import Any, Self

from pydantic import Field, PrivateAttr

from canonfact._util import printable_lines
from canonfact.core.facts import CanonicalFact, Compound, Degradation, Rejection, Slot, Text, Usage
from canonfact.core.frozen import Frozen, FrozenList, Items
from canonfact.core.trace import ClauseTrace, Decision, Trace

_TIERS = {
    "keywords": "keywords, with no pass of the encoder; exemplars are scored by shared words",
    "encoder": "encoder",
}


class Result(Frozen):
    """The facts of one utterance. `text` is the caller's string, with U+FFFD for any lone surrogate."""

    text: Text
    facts: Items[CanonicalFact] = Field(default_factory=FrozenList)
    uncertain: Items[CanonicalFact] = Field(default_factory=FrozenList)
    rejected: Items[Rejection] = Field(default_factory=FrozenList)
    best: CanonicalFact | None = None
    compounds: Items[Compound] = Field(default_factory=FrozenList)
    degraded: Items[Degradation] = Field(default_factory=FrozenList)
    usage: Usage = Usage()
    slots: Items[Slot] = Field(default_factory=FrozenList)
    """All of the utterance's, also those that belong to no fact."""
    _trace: Trace = PrivateAttr(default_factory=Trace)

    @classmethod
    def traced(cls, trace: Trace, **fields: Any) -> Self:
        result = cls(**fields)
        result._trace = trace
        return result

    @property
    def trace(self) -> Trace:
        """What `explain` tells, as data. It is no part of the JSON form."""
        return self._trace

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Result) and self.__dict__ == other.__dict__

    def __hash__(self) -> int:
        return hash(tuple(self.__dict__.values()))

    def explain(self) -> str:
        """Clauses, exemplars with their scores, the rules that fired, and the gate's decision."""
        trace = self.trace
        lines = [f"utterance: {_one_line(self.text)}"]
        lines += [f"tier: {_TIERS[trace.tier]}"] if trace.tier else []
        for number, clause in enumerate(trace.clauses, 1):
            lines += _explain_clause(number, clause)
        lines += [_one_line(f'slot {slot}, from "{slot.text}" at {slot.confidence:.2f}') for slot in self.slots]
        if trace.rules:
            lines.append(f"compatibility rules retrieved: {', '.join(rule.name for rule in trace.rules)}")
        lines += [f"rejected: {_one_line(item.reason)}" for item in self.rejected if item.fact is None]
        lines += [f"degraded: {item.part}: {_one_line(item.reason)}" for item in self.degraded]
        lines.append(
            f"gate: {len(self.facts)} accepted (from {trace.accept:g}), "
            f"{len(self.uncertain)} uncertain (from {trace.reject:g}), {len(self.rejected)} rejected"
        )
        return printable_lines("\n".join(lines))

    def _repr_html_(self) -> str:
        """A fragment with no script and nothing to fetch, in the colours of the page around it."""
        from canonfact._util.markup import highlighted, render

        fired = {verdict.fact: verdict.firings for clause in self.trace.clauses for verdict in clause.verdicts}
        rows = [
            {"decision": decision, "fact": fact, "evidence": self.text[slice(*fact.span)], "rules": list(rules)}
            for decision, fact, reason in outcomes(self)
            for rules in [dict.fromkeys(filter(None, [reason, *map(str, fired.get(fact, ()))]))]
        ]
        marks = [(fact.span, decision) for decision, fact, _ in outcomes(self)]
        return render("result.html.j2", result=self, rows=rows, parts=highlighted(self.text, marks))

    def to_rows(self) -> list[dict[str, Any]]:
        """One flat row for each subject of each reading, ready for `pandas.DataFrame`."""
        return [
            {
                "text": self.text,
                "status": status,
                "subject": subject,
                **fact.model_dump(include={"dimension", "value", "confidence", "source"}),
                "evidence": self.text[slice(*fact.span)],
                "reason": reason,
                **{f"attributes.{name}": value for name, value in fact.attributes.items()},
                **slot_columns(fact),
            }
            for status, fact, reason in outcomes(self)
            for subject in list[str | None](fact.subjects) or [None]
        ]


def outcomes(result: Result) -> list[tuple[Decision, CanonicalFact, str | None]]:
    """Each fact with the gate's decision, and the reason for a rejection."""
    return [
        *(("accepted", fact, None) for fact in result.facts),
        *(("uncertain", fact, None) for fact in result.uncertain),
        *(("rejected", item.fact, item.reason) for item in result.rejected if item.fact),
    ]


def slot_columns(fact: CanonicalFact) -> dict[str, Any]:
    """A slot that repeats holds a list, and one with no value its words."""
    cells: dict[str, list[Any]] = {}
    for slot in fact.slots:
        cells.setdefault(f"slots.{slot.name}", []).append(slot.text if slot.value is None else slot.value)
        if slot.unit:
            cells.setdefault(f"slots.{slot.name}.unit", []).append(slot.unit)
    missing = {"missing": ", ".join(fact.missing)} if fact.missing else {}
    return {name: own if own[1:] else own[0] for name, own in cells.items()} | missing


def _one_line(text: str) -> str:
    return text.replace("\n", "\\n")


def _explain_clause(number: int, clause: ClauseTrace) -> list[str]:
    lines = [f"clause {number}: {clause.text}", f"  subjects: {', '.join(clause.subjects) or 'none'}"]
    lines += [f"  cue: {cue}" for cue in clause.cues]
    for hit in clause.hits:
        labels = ", ".join(map(str, hit.labels)) or "out of scope"
        tier = " (correction)" if hit.tier == "correction" else ""
        lines.append(f'  exemplar {hit.similarity:.2f} "{hit.text}" -> {labels}{tier}')
    for verdict in clause.verdicts:
        fact = verdict.fact
        lines.append(f"  {verdict.decision} {fact.label} at {fact.confidence:.2f}, from {verdict.evidence}")
        lines += [f"    rule {firing}" for firing in verdict.firings]
        lines += [*(f"    slot {slot}" for slot in fact.slots), *(f"    missing {name}" for name in fact.missing)]
    return [_one_line(line) for line in lines]
