"""All that is known of one utterance once its candidates are judged."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass

from canonfact.core import Hit, Rejection, RuleHit, Slot, Usage
from canonfact.retrieval import Document, Lookup
from canonfact.rules.candidate import Candidate
from canonfact.text import STATING, Clause, Request, Utterance


@dataclass(frozen=True)
class Analysis:
    request: Request
    document: Document
    proposed: Sequence[Candidate] = ()
    """Every local candidate, the rivals that lost included."""
    candidates: Sequence[Candidate] = ()
    """Those that go to the gate."""
    rules: Sequence[RuleHit] = ()
    hard: Sequence[Clause] = ()
    """The clauses that are uncertain or nearly so, or in which the rules conflict."""
    slots: Sequence[Slot] = ()
    rejected: Sequence[Rejection] = ()
    usage: Usage = Usage()  # noqa: RUF009 (it is frozen)

    @property
    def utterance(self) -> Utterance:
        return self.document.utterance

    @property
    def lookup(self) -> Lookup:
        return self.document.lookup

    def clauses_of(self, candidate: Candidate) -> list[Clause]:
        """A request may span several."""
        clauses, (start, end) = self.utterance.clauses, candidate.span
        first = bisect_left(clauses, start, key=lambda clause: clause.span[0])
        inside = list(clauses[first : bisect_right(clauses, end, key=lambda clause: clause.span[1])])
        return inside if candidate.clause in inside else [candidate.clause, *inside]

    def rules_for(self, candidates: Sequence[Candidate]) -> list[RuleHit]:
        """Those that bear on the dimensions of these candidates, of their exemplars, and of the phrases found."""
        if not (candidates and self.lookup.sources.pack.rules):
            return []
        retrievals = {each.reading.retrieval for each in candidates}
        dimensions = {label.dimension for each in retrievals if each for hit in each.hits for label in hit.labels}
        dimensions |= {mark.tag.key for clause in self.utterance.clauses for mark in clause.find(*STATING)}
        dimensions |= {each.dimension for each in candidates}
        return self.lookup.rules(sorted(dimensions), self.document.query)

    def contexts(self) -> tuple[list[tuple[Hit, ...]], list[RuleHit]]:
        """Each clause's nearest exemplars, and the rules that they call for."""
        document = self.document.encode()
        extents: dict[Clause, dict[tuple[Clause, ...], None]] = {clause: {} for clause in self.utterance.clauses}
        for each in self.proposed:  # A run-on clause has several.
            extents[each.clause][each.reading.extent or (each.clause,)] = None
        hits = [tuple(hit for extent in own for hit in document.retrieve(extent).hits) for own in extents.values()]
        return hits, self.rules_for(self.proposed)
