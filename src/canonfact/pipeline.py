"""The way of an utterance. Each stage takes a frozen value and returns one, and none calls an earlier stage."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from canonfact.core import ClauseTrace, Firing, Hit, Result, Slot, Trace, Verdict
from canonfact.corrections import Correction
from canonfact.corrections.slots import with_slots
from canonfact.corrections.teaching import in_context
from canonfact.encoder import Embedder
from canonfact.encoder.base import Encoding
from canonfact.llm.advice import Advice, reconciled
from canonfact.reading import Reader, Reading
from canonfact.retrieval import Document, Lookup, Query, Sources
from canonfact.rules import Analysis, Enforcer, Gate, Scorer, compounds, conclude
from canonfact.rules.candidate import Candidate, by_key
from canonfact.rules.slots import Filler
from canonfact.text import Request, Utterance
from canonfact.text.days import Days
from canonfact.text.encoder_input import EncoderInput


class Prepared(NamedTuple):
    """The first two stages, parsing and encoding, done for many requests at once."""

    embedder: Embedder
    parsed: dict[Request, tuple[Utterance, EncoderInput]]
    """By text, subjects and history."""
    encodings: dict[str, Encoding]

    def encode(self) -> None:
        if texts := list(dict.fromkeys(words.text for _, words in self.parsed.values() if words.text)):
            self.encodings.update(zip(texts, self.embedder.encodings(texts), strict=True))


@dataclass(frozen=True)
class Pipeline:
    """The stages as they stand for one call: a correction or a reload makes another."""

    sources: Sources
    reader: Reader
    scorer: Scorer
    enforcer: Enforcer
    gate: Gate
    filler: Filler | None = None
    """For a pack that has slots."""

    @property
    def encodes_every_text(self) -> bool:
        """Where keywords can settle a text alone, encoding it beforehand would be wasted."""
        pack, embedder = self.sources.pack, self.sources.embedder
        by_keywords = not pack.reads_requests and all(map(pack.has_phrases, pack.dimensions))
        return embedder is not None and embedder.has_tokens and (self.sources.needs_vectors or not by_keywords)

    def prepare(self, requests: Iterable[Request]) -> Prepared:
        """Parsed, and yet to be encoded."""
        embedder, parsed = self.sources.embedder, {}
        assert embedder is not None
        for request in dict.fromkeys(Request(*each[:3]) for each in requests):
            utterance = self._parse(request)
            parsed[request] = utterance, self.reader.parser.encoder_input(utterance)
        return Prepared(embedder, parsed, {})

    def analyse(self, request: Request, prepared: Prepared | None = None) -> Analysis:
        lookup = Lookup(self.sources, prepared.encodings if prepared else None)
        parsed = prepared.parsed.pop(Request(*request[:3]), None) if prepared else None
        utterance, words = parsed or (self._parse(request), None)
        document = Document(utterance, self.reader.parser, lookup, words)
        return self._analysed(Analysis(request, document), self._asked_before(request, lookup))

    def _parse(self, request: Request) -> Utterance:
        return self.reader.parser.parse(request.text, request.roster, [turn.content for turn in request.history])

    def _analysed(self, analysis: Analysis, earlier: Sequence[Reading]) -> Analysis:
        analysis = self._judged(analysis, self.reader.read(analysis.document, earlier))
        if self.filler:
            analysis = self.filler.found(analysis, earlier)
            if again := self.filler.continued(analysis, earlier):
                return self._judged(analysis, again)
        return analysis

    def _judged(self, analysis: Analysis, readings: Sequence[Reading]) -> Analysis:
        scored = self.scorer.score(readings)
        rules = analysis.rules_for(scored)
        constrained = self.enforcer.enforce(scored, rules, analysis.document)
        proposed, standing = self.gate.settle(constrained)
        doubtful = [each for each in standing if each.conflict or self.gate.is_close(each)]
        hard = list(dict.fromkeys(clause for each in doubtful for clause in analysis.clauses_of(each)))
        return replace(analysis, proposed=proposed, candidates=standing, rules=rules, hard=hard)

    def advised(self, analysis: Analysis, advice: Advice) -> Analysis:
        """The LLM's readings take the same way, and replace the local ones in the clauses that it was asked about."""
        analysis = replace(analysis, rules=advice.rules, rejected=advice.rejected, usage=advice.usage)
        if advice.readings is None:
            return analysis
        scored = [advice.within_bounds(each, self.gate) for each in self.scorer.adopt(advice.readings)]
        settled = [each for each in analysis.candidates if each.clause not in advice.asked]
        rules = {
            rule.name: rule for rule in [*advice.rules, *analysis.rules_for([*scored, *settled] if scored else [])]
        }
        constrained = self.enforcer.enforce(scored, list(rules.values()), analysis.document, settled)
        settled = constrained[len(scored) :]
        _, theirs = self.gate.settle(constrained[: len(scored)], [*analysis.proposed, *settled])
        left_out = reconciled(analysis, advice, theirs, self.gate)
        proposed = _revised(analysis.proposed, [*settled, *left_out])
        return replace(analysis, proposed=proposed, candidates=[*settled, *theirs, *left_out], rules=[*rules.values()])

    def conclude(self, analysis: Analysis) -> Result:
        return conclude(self.filler.filled(analysis) if self.filler else analysis, self.gate, self.sources.pack)

    def recall(self, correction: Correction, request: Request) -> Result:
        """A corrected text gives exactly its facts, over every rule."""
        text, facts, lookup = correction.text, sorted(correction.facts, key=lambda f: f.span[0]), Lookup(self.sources)
        if request.subjects or request.history:
            facts = in_context(facts, self.analyse(request), self.analyse(Request(text)), self.reader.parser)
        slots: list[Slot] = []
        if self.filler:
            facts, slots = with_slots(facts, correction, request, lookup, self.filler.finder)
        if not self.sources.pack.reads_requests:
            facts = list(map(Days(self.reader.parser.parse(text, request.roster), request.now).dated, facts))
        firing = Firing("correction", "this very text was corrected")
        verdicts = tuple(Verdict(fact, "a correction", (firing,), "accepted") for fact in facts)
        subjects = tuple(dict.fromkeys(name for fact in facts for name in fact.subjects))
        hit = Hit(text, tuple(fact.label for fact in facts), 1.0, tier="correction")
        rules = lookup.rules([fact.dimension for fact in facts], Query(text, None))
        return Result.traced(
            Trace((ClauseTrace(text, subjects, (), (hit,), verdicts),), (), self.gate.accept, self.gate.reject),
            text=text,
            facts=facts,
            best=facts[0] if facts else None,
            compounds=compounds(facts, [], rules, self.sources.pack),
            degraded=list(lookup.degraded.values()),
            slots=slots,
        )

    def _asked_before(self, request: Request, lookup: Lookup) -> list[Reading]:
        """What was accepted in the last of the user's turns that asked for anything."""
        earlier: list[Reading] = []
        for turn in (turn for turn in request.history if turn.role == "user" and self.sources.pack.reads_requests):
            missing = tuple(name for each in earlier[-1:] for name in each.missing)
            said = request._replace(text=turn.content, history=(), requested=missing)
            document = Document(self.reader.parser.parse(said.text, said.roster), self.reader.parser, lookup)
            analysis = self._analysed(Analysis(said, document), earlier)
            standing = (self.filler.filled(analysis) if self.filler else analysis).candidates
            earlier = [each.reading for each in standing if self.gate.decision(each) == "accepted"] or earlier
        return earlier


def _revised(candidates: Sequence[Candidate], revisions: Sequence[Candidate]) -> list[Candidate]:
    newer = by_key(revisions)
    return [newer.get(candidate.reading.key, candidate) for candidate in candidates]
