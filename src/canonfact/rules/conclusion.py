"""From judged candidates to the `Result`."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from canonfact.core import (
    CanonicalFact,
    ClauseTrace,
    Compound,
    Firing,
    Rejection,
    Result,
    RuleHit,
    Span,
    Trace,
    Verdict,
)
from canonfact.pack import Pack
from canonfact.pack.compatibility import CompositionRule
from canonfact.rules.analysis import Analysis
from canonfact.rules.candidate import Candidate, rival_groups
from canonfact.rules.gate import Gate
from canonfact.text.days import Days

_FALLBACK_CONFIDENCE = 0.1
_SUGGESTED_FROM_PRIORITY = 80


def conclude(analysis: Analysis, gate: Gate, pack: Pack) -> Result:
    # A guess that was never likely isn't worth reporting as ruled out, unless there is nothing else to report.
    telling = [
        c for c in analysis.candidates if not (c.ruling and c.evidence == "embedding" and c.estimate < gate.reject)
    ]
    days = Days(analysis.utterance, None if pack.reads_requests else analysis.request.now)
    distinct = _without_duplicates(telling or analysis.candidates, days)
    distinct.sort(key=lambda c: (c.span[0], c.clause.span[0]))
    verdicts = {c: Verdict(days.dated(c.fact()), c.evidence, c.firings, gate.decision(c)) for c in distinct}
    facts = [verdict.fact for verdict in verdicts.values() if verdict.decision == "accepted"]
    rejected = [_rejection(each, v.fact, gate) for each, v in verdicts.items() if v.decision == "rejected"]
    best = max((each for each in distinct if not each.ruling), key=lambda c: (c.confidence, c.score), default=None)
    clauses = _clause_traces(analysis, verdicts)
    return Result.traced(
        Trace(clauses, tuple(analysis.rules), gate.accept, gate.reject, bool(analysis.hard), _tier(analysis)),
        text=analysis.request.text,
        facts=facts,
        uncertain=[verdict.fact for verdict in verdicts.values() if verdict.decision == "uncertain"],
        rejected=[*rejected, *analysis.rejected],
        best=verdicts[best].fact if best else _fallback(analysis, pack),
        compounds=compounds(facts, analysis.proposed, analysis.rules, pack),
        degraded=list(analysis.lookup.degraded.values()),
        usage=analysis.usage,
        slots=list(analysis.slots),
    )


def _tier(analysis: Analysis) -> Literal["", "keywords", "encoder"]:
    if analysis.document.encoding is not None:
        return "encoder"
    return "keywords" if analysis.proposed and all(each.reading.settled for each in analysis.proposed) else ""


def _fallback(analysis: Analysis, pack: Pack) -> CanonicalFact | None:
    if not (pack.fallback and analysis.utterance.clauses):
        return None
    span, attributes = (0, len(analysis.request.text)), pack.value(pack.fallback).attributes
    return CanonicalFact(**pack.fallback._asdict(), confidence=_FALLBACK_CONFIDENCE, span=span, attributes=attributes)


def _rejection(candidate: Candidate, fact: CanonicalFact, gate: Gate) -> Rejection:
    effect = candidate.ruling or next((e for e in candidate.effects if e.cap == candidate.cap < gate.reject), None)
    cause = (
        effect.firing() if effect else Firing("gate", f"its confidence {fact.confidence:g} is below {gate.reject:g}")
    )
    return Rejection(reason=str(cause), rule=cause.rule, fact=fact)


def _without_duplicates(candidates: Sequence[Candidate], days: Days) -> list[Candidate]:
    """The same fact said twice is kept once, unless its day, attributes or slots differ."""
    kept: dict[object, list[Candidate]] = {}
    for candidate in sorted(candidates, key=lambda each: (-len(each.reading.slots), -each.confidence)):
        names, own = frozenset(name.casefold() for name in candidate.subjects), candidate.attributes
        twins = kept.setdefault((candidate.label, names, candidate.ruling, days.of(candidate.span)), [])
        slots = set(map(str, candidate.reading.slots))
        alike = (each for each in twins[-8:] if slots <= set(map(str, each.reading.slots)))
        twin = next((t for t in alike if all(t.attributes.get(k, v) == v for k, v in own.items())), None)
        if twin is None:
            twins.append(candidate)
        elif candidate.evidence != "embedding":
            reading = replace(twin.reading, attributes={**twin.attributes, **own})
            twins[twins.index(twin)] = replace(twin, reading=reading)
    return [candidate for twins in kept.values() for candidate in twins]


def _clause_traces(analysis: Analysis, verdicts: dict[Candidate, Verdict]) -> tuple[ClauseTrace, ...]:
    """One for each segment that has readings, and one for each clause outside of those."""
    utterance, found = analysis.utterance, dict[Span, list[Verdict]]()
    for candidate, verdict in verdicts.items():
        found.setdefault(_shown_span(candidate), []).append(verdict)
    hits = {_shown_span(each): each.hits for each in analysis.proposed}
    covered = {clause for span in hits for clause in utterance.overlapping(span)}
    hits |= {clause.span: () for clause in utterance.clauses if clause not in covered}
    return tuple(
        ClauseTrace(
            " ".join(utterance.own[slice(*span)].split()),
            tuple(dict.fromkeys(subject.name for clause in utterance.overlapping(span) for subject in clause.subjects)),
            tuple(f'{reach.kind} "{reach.cue}"' for clause in utterance.overlapping(span) for reach in clause.scopes),
            hits.get(span, ()),
            tuple(found.get(span, ())),
        )
        for span in sorted({*hits, *found})
    )


def _shown_span(candidate: Candidate) -> Span:
    return candidate.span if candidate.reading.extent else candidate.clause.span


def compounds(
    facts: Sequence[CanonicalFact], candidates: Sequence[Candidate], rules: Sequence[RuleHit], pack: Pack
) -> list[Compound]:
    """Accepted facts that follow a composition; else, suggestions from rival readings of the same words."""
    found: list[Compound] = []
    suggestions: list[Compound] = []
    for rule in (pack.rules[hit.name] for hit in rules):
        if not isinstance(rule, CompositionRule):
            continue
        steps, remaining = [pack.select(value) for value in rule.values], iter(facts)
        matched = [fact for step in steps if (fact := next((f for f in remaining if f.label in step), None))]
        if len(matched) == len(steps):
            found.append(Compound(relation=rule.relation, facts=matched))
        elif rule.priority >= _SUGGESTED_FROM_PRIORITY:
            for rivals in rival_groups(each for each in candidates if each.suggested and not each.ruling):
                parts = [rival for step in steps if (rival := next((r for r in rivals if r.label in step), None))]
                if len(parts) == len(steps):
                    suggestions.append(Compound(relation=rule.relation, facts=[part.fact() for part in parts]))
    return sorted(found, key=lambda compound: compound.facts[0].span) or suggestions
