"""The local reading of one utterance, as the LLM and the gate receive it."""

from bisect import bisect_left, bisect_right
from dataclasses import dataclass, field

from canonfact.facts import Rejection, Usage
from canonfact.reading import Candidate
from canonfact.request import Request
from canonfact.retrieval import Lookup
from canonfact.text import Clause, Utterance
from canonfact.trace import RuleHit


@dataclass
class Analysis:
    request: Request
    utterance: Utterance
    lookup: Lookup
    proposed: list[Candidate]
    """Every candidate, the rivals that lost included."""
    candidates: list[Candidate] = field(default_factory=list)
    rules: list[RuleHit] = field(default_factory=list)
    hard: list[Clause] = field(default_factory=list)
    """The clauses that are uncertain, or in which the rules conflict."""
    rejected: list[Rejection] = field(default_factory=list)
    usage: Usage = field(default_factory=Usage)

    def clauses_of(self, candidate: Candidate) -> list[Clause]:
        """A request may span several."""
        clauses, (start, end) = self.utterance.clauses, candidate.span
        first = bisect_left(clauses, start, key=lambda clause: clause.span[0])
        inside = clauses[first : bisect_right(clauses, end, key=lambda clause: clause.span[1])]
        return inside if candidate.clause in inside else [candidate.clause, *inside]
