"""The confidence gate: from scored candidates to what a result holds."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from canonfact.facts import CanonicalFact, Compound, Rejection
from canonfact.pack import Pack
from canonfact.pack.compatibility import CompositionRule
from canonfact.reading import Candidate
from canonfact.rules.scoring import contests
from canonfact.trace import Decision, Firing, RuleHit

_FALLBACK_CONFIDENCE = 0.1
_SUGGESTED_FROM_PRIORITY = 80


@dataclass
class Outcome:
    facts: list[CanonicalFact] = field(default_factory=list)
    uncertain: list[CanonicalFact] = field(default_factory=list)
    rejected: list[Rejection] = field(default_factory=list)
    best: CanonicalFact | None = None
    verdicts: list[tuple[Candidate, CanonicalFact, Decision]] = field(default_factory=list)


@dataclass(frozen=True)
class Gate:
    accept: float = 0.7
    reject: float = 0.3

    @property
    def doubtful(self) -> float:
        """A confidence that is uncertain whatever the thresholds."""
        return round(max(min(0.6, self.accept - 0.01), min(self.reject, self.accept - 0.001), 0), 3)

    def settle(self, candidates: Sequence[Candidate]) -> list[Candidate]:
        """One winner for each contest, with its near rivals, and the caps that follow from others' outcomes."""
        kept: list[Candidate] = []
        for rivals in contests(candidates):
            winner, *others = _ranked(rivals)
            kept.append(winner)
            for other in others:
                ceiling = min(self.doubtful, winner.confidence)
                if other.confidence > ceiling:
                    other.limit(ceiling, "gate", f"{winner.label} reads the same words better")
                if other.confidence >= self.reject and not other.ruling:
                    kept.append(other)
        for candidate in kept:
            lender = candidate.leans_on
            if lender and lender.ruling and lender.ruling.rule not in ("denial", "self_correction"):
                candidate.rule_out(lender.ruling.rule, lender.ruling.effect)
            elif lender and not lender.ruling and lender.dimension != candidate.dimension and not candidate.contest:
                candidate.estimate = min(candidate.estimate, max(lender.estimate, candidate.estimate * lender.estimate))
        return [part for candidate in kept for part in self._by_roster(candidate)]

    def _by_roster(self, candidate: Candidate) -> Iterator[Candidate]:
        """A subject that the roster can't resolve leaves its own share of the fact uncertain."""
        doubted = tuple(subject for subject in candidate.who if subject.doubt)
        if doubted and len(doubted) < len(candidate.who):
            yield replace(
                candidate, who=tuple(s for s in candidate.who if not s.doubt), firings=list(candidate.firings)
            )
        if doubted:
            candidate.who = doubted
            candidate.limit(self.doubtful, "roster", "; ".join(subject.doubt for subject in doubted))
        yield candidate

    def decision(self, candidate: Candidate) -> Decision:
        if candidate.ruling or candidate.confidence < self.reject:
            return "rejected"
        return "accepted" if candidate.confidence >= self.accept else "uncertain"

    def decide(self, candidates: Sequence[Candidate], pack: Pack, length: int) -> Outcome:
        outcome = Outcome()
        # A guess that was never likely isn't worth reporting as ruled out, unless there is nothing else to report.
        telling = [c for c in candidates if not (c.ruling and c.evidence == "embedding" and c.estimate < self.reject)]
        distinct = _without_duplicates(telling or candidates)
        for candidate in sorted(distinct, key=lambda candidate: (candidate.span[0], candidate.clause.span[0])):
            fact, decision = candidate.fact(), self.decision(candidate)
            outcome.verdicts.append((candidate, fact, decision))
            if decision == "rejected":
                outcome.rejected.append(self._rejection(candidate, fact))
            else:
                (outcome.facts if decision == "accepted" else outcome.uncertain).append(fact)
        standing = [(candidate, fact) for candidate, fact, _ in outcome.verdicts if not candidate.ruling]
        if standing:
            outcome.best = max(standing, key=lambda pair: (pair[0].confidence, pair[0].score))[1]
        elif pack.fallback and length:
            outcome.best = CanonicalFact(
                dimension=pack.fallback.dimension,
                value=pack.fallback.value,
                confidence=_FALLBACK_CONFIDENCE,
                span=(0, length),
                attributes=pack.value(pack.fallback).attributes,
            )
        return outcome

    def _rejection(self, candidate: Candidate, fact: CanonicalFact) -> Rejection:
        cause = candidate.ruling
        if cause is None and candidate.cap < self.reject:
            cause = next(
                firing for firing in candidate.firings if firing.effect.startswith(f"at most {candidate.cap:g}")
            )
        cause = cause or Firing("gate", f"its confidence {fact.confidence:g} is below {self.reject:g}")
        return Rejection(reason=str(cause), rule=cause.rule, fact=fact)


def _ranked(rivals: Sequence[Candidate]) -> list[Candidate]:
    """By score. A cap counts only where it singles a rival out."""
    loosest = max(rival.cap for rival in rivals)
    return sorted(
        rivals, key=lambda rival: -(min(rival.score, 100 * rival.cap) if rival.cap < loosest else rival.score)
    )


def _without_duplicates(candidates: Sequence[Candidate]) -> list[Candidate]:
    """The same fact said twice is kept once, unless its attributes differ: two visits at two times are two facts."""
    kept: dict[object, list[Candidate]] = {}
    for candidate in sorted(candidates, key=lambda candidate: -candidate.confidence):
        names = frozenset(name.casefold() for name in candidate.subjects)
        twins = kept.setdefault((candidate.label, names, candidate.ruling), [])
        own = candidate.attributes
        twin = next((t for t in twins[-8:] if all(t.attributes.get(k, v) == v for k, v in own.items())), None)
        if twin is None:
            twins.append(candidate)
        elif candidate.evidence != "embedding":
            twin.attributes = twin.attributes | own
    return [candidate for twins in kept.values() for candidate in twins]


def compounds(
    facts: Sequence[CanonicalFact], candidates: Sequence[Candidate], rules: Sequence[RuleHit], pack: Pack
) -> list[Compound]:
    """Accepted facts that follow a composition; else, suggestions from rival readings of the same words."""
    found: list[Compound] = []
    suggestions: list[Compound] = []
    for rule in (pack.rules[hit.name] for hit in rules):
        if not isinstance(rule, CompositionRule):
            continue
        steps = [pack.select(value) for value in rule.values]
        remaining = iter(facts)
        matched = [fact for step in steps if (fact := next((f for f in remaining if f.label in step), None))]
        if len(matched) == len(steps):
            found.append(Compound(relation=rule.relation, facts=matched))
        elif rule.priority >= _SUGGESTED_FROM_PRIORITY:
            for rivals in contests(
                [candidate for candidate in candidates if candidate.suggested and not candidate.ruling]
            ):
                parts = [rival for step in steps if (rival := next((r for r in rivals if r.label in step), None))]
                if len(parts) == len(steps):
                    suggestions.append(Compound(relation=rule.relation, facts=[part.fact() for part in parts]))
    return sorted(found, key=lambda compound: compound.facts[0].span) or suggestions
