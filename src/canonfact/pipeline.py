"""The way of an utterance through the local stages."""

from collections.abc import Sequence

from canonfact.analysis import Analysis
from canonfact.corrections import Correction
from canonfact.facts import Degradation
from canonfact.reading import Candidate, read_observations, read_requests
from canonfact.request import Request
from canonfact.result import Result
from canonfact.retrieval import Lookup, Query
from canonfact.rules.compatibility import Enforcer
from canonfact.rules.gate import Gate, Outcome, compounds
from canonfact.rules.scoring import Scorer
from canonfact.runtime import State
from canonfact.text import Clause, Parser, Utterance
from canonfact.text.model import STATING
from canonfact.trace import ClauseTrace, Firing, Hit, Trace, Verdict


class Pipeline:
    def __init__(self, parser: Parser, gate: Gate) -> None:
        self.parser, self.pack, self.gate = parser, parser.pack, gate
        self._enforcer = Enforcer(parser)

    def analyse(self, request: Request, state: State, *, quick: bool = False) -> Analysis:
        """With `quick`, a clause that keywords settle isn't embedded, unless a correction might bear on it."""
        lookup = Lookup(state.sources)
        utterance = self.parser.parse(request.text, request.roster, [turn.content for turn in request.history])
        if self.pack.reads_requests:
            candidates = self._requests(request, utterance, lookup, state.scorer)
        else:
            glance = lookup.by_words if quick and not state.learned.exact else None
            candidates = read_observations(utterance, self.parser, lookup.evidence, glance)
        state.scorer.score(candidates)
        analysis = Analysis(request, utterance, lookup, candidates)
        analysis.candidates = self.judge(candidates, analysis)
        doubtful = [c for c in analysis.candidates if c.conflict or self.gate.decision(c) == "uncertain"]
        analysis.hard = list(dict.fromkeys(clause for each in doubtful for clause in analysis.clauses_of(each)))
        return analysis

    def judge(
        self, candidates: list[Candidate], analysis: Analysis, beside: Sequence[Candidate] = ()
    ) -> list[Candidate]:
        """Retrieve the rules for the dimensions in play, and enforce them. `beside` have been judged already."""
        if candidates:
            hits = {label.dimension for each in candidates for hit in each.hits for label in hit.labels}
            marked = {mark.tag.key for clause in analysis.utterance.clauses for mark in clause.find(*STATING)}
            dimensions = sorted(hits | marked | {each.dimension for each in [*candidates, *beside]})
            query = analysis.lookup.first_query or Query(analysis.request.text, None)
            retrieved = {rule.name: rule for rule in [*analysis.rules, *analysis.lookup.rules(dimensions, query)]}
            analysis.rules = list(retrieved.values())
            self._enforcer.enforce(candidates, analysis.rules, analysis.lookup, beside)
        return self.gate.settle(candidates)

    def conclude(self, analysis: Analysis) -> Result:
        text = analysis.request.text
        outcome = self.gate.decide(analysis.candidates, self.pack, len(text) if analysis.utterance.clauses else 0)
        trace = Trace(
            _clause_traces(analysis, outcome),
            tuple(analysis.rules),
            self.gate.accept,
            self.gate.reject,
            bool(analysis.hard),
        )
        return Result.traced(
            trace,
            text=text,
            facts=outcome.facts,
            uncertain=outcome.uncertain,
            rejected=outcome.rejected + analysis.rejected,
            best=outcome.best,
            compounds=compounds(outcome.facts, analysis.proposed, analysis.rules, self.pack),
            degraded=list(analysis.lookup.degraded.values()),
            usage=analysis.usage,
        )

    def recall(self, correction: Correction, state: State) -> Result:
        """A corrected text gives exactly its facts, over every rule."""
        facts = sorted(correction.facts, key=lambda fact: fact.span[0])
        labels = tuple(fact.label for fact in facts)
        firing = Firing("correction", "this very text was corrected")
        verdicts = tuple(Verdict(fact, "a correction", (firing,), "accepted") for fact in facts)
        subjects = tuple(dict.fromkeys(name for fact in facts for name in fact.subjects))
        hit = Hit(correction.text, labels, 1.0, tier="correction")
        lookup = Lookup(state.sources)
        rules = lookup.rules([label.dimension for label in labels], Query(correction.text, None))
        degraded: list[Degradation] = list(lookup.degraded.values())
        return Result.traced(
            Trace(
                (ClauseTrace(correction.text, subjects, (), (hit,), verdicts),), (), self.gate.accept, self.gate.reject
            ),
            text=correction.text,
            facts=facts,
            best=facts[0] if facts else None,
            compounds=compounds(facts, [], rules, self.pack),
            degraded=degraded,
        )

    def _requests(self, request: Request, utterance: Utterance, lookup: Lookup, scorer: Scorer) -> list[Candidate]:
        multi_label = bool(lookup.sources.head and lookup.sources.head.multi_label)

        def read(turn: Utterance, earlier: list[Candidate]) -> list[Candidate]:
            return read_requests(turn, self.parser, lookup.evidence, request.roster, earlier, multi_label=multi_label)

        earlier: list[Candidate] = []
        for turn in (turn for turn in request.history if turn.role == "user"):
            found = read(self.parser.parse(turn.content, request.roster), earlier)
            scorer.score(found)
            earlier = [each for each in self.gate.settle(found) if self.gate.decision(each) == "accepted"] or earlier
        return read(utterance, earlier)


def _clause_traces(analysis: Analysis, outcome: Outcome) -> tuple[ClauseTrace, ...]:
    verdicts: dict[Clause, list[Verdict]] = {}
    for candidate, fact, decision in outcome.verdicts:
        verdict = Verdict(fact, candidate.evidence, tuple(candidate.firings), decision)
        verdicts.setdefault(candidate.clause, []).append(verdict)
    hits = {candidate.clause: candidate.hits for candidate in analysis.proposed if candidate.hits}
    return tuple(
        ClauseTrace(
            clause.text,
            tuple(subject.name for subject in clause.subjects),
            tuple(f'{reach.kind} "{reach.cue}"' for reach in clause.reaches),
            hits.get(clause, ()),
            tuple(verdicts.get(clause, ())),
        )
        for clause in analysis.utterance.clauses
    )
