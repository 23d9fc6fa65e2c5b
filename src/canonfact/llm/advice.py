"""What the LLM said of an utterance, and what that leaves of the local reading."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from canonfact.core import Rejection, RuleHit, Usage
from canonfact.reading import Reading
from canonfact.rules import Analysis, Candidate, Gate
from canonfact.text import Clause


@dataclass(frozen=True)
class Advice:
    asked: Collection[Clause]
    rules: Sequence[RuleHit]
    """Those that it was shown."""
    readings: Sequence[Reading] | None
    """None where it gave no answer."""
    rejected: Sequence[Rejection]
    usage: Usage

    def within_bounds(self, candidate: Candidate, gate: Gate) -> Candidate:
        if candidate.clause in self.asked:
            return candidate
        return candidate.limit(gate.doubtful, "llm", "it was not asked about this clause")


def reconciled(analysis: Analysis, advice: Advice, theirs: Sequence[Candidate], gate: Gate) -> list[Candidate]:
    """The local candidates that it was asked about and didn't replace, each for the subjects that it left out."""
    left = []
    for local in (each for each in analysis.candidates if each.clause in advice.asked):
        clauses = analysis.clauses_of(local)
        same = [each for each in theirs if each.label == local.label and each.clause in clauses]
        if gate.decision(local) != "rejected":
            same = [each for each in same if gate.decision(each) != "rejected"]
        who = tuple(subject for subject in local.reading.who if not any(subject in each.reading.who for each in same))
        if local.confidence > gate.doubtful:
            local = local.limit(gate.doubtful, "llm", "the LLM left it out or read it otherwise")
        if who or not same:
            left.append(replace(local, reading=replace(local.reading, who=who)))
    return left
