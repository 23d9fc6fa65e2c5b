"""Put the LLM's claims under the same scope as any other candidate, however much or little they quote.

A claim's *twin* is a local reading of the same value. Its scope is known, and holds for the claim. A claim with no twin
is a paraphrase, and its scope is that of its own words.
"""

from collections.abc import Sequence

from canonfact.analysis import Analysis
from canonfact.facts import AttributeValue, Label, Span
from canonfact.llm.calls import Claim, clauses_under
from canonfact.printable import quoted
from canonfact.reading import Candidate
from canonfact.reading.assertion import apply_scope, reaches_over, states_a_denial, subjects_of
from canonfact.reading.attributes import stated_in
from canonfact.text import Clause, Parser, Subject
from canonfact.text.model import STATING

_SUPPORTED = 0.3
"""The probability from which the embeddings are taken to read a value in a clause."""


class Placer:
    def __init__(self, analysis: Analysis, parser: Parser, doubtful: float) -> None:
        self._analysis, self._parser, self._pack, self._doubtful = analysis, parser, parser.pack, doubtful
        self._named = {mention.subject for clause in analysis.utterance.clauses for mention in clause.mentions}
        self._readings: dict[Clause, list[Candidate]] = {clause: [] for clause in analysis.utterance.clauses}
        self._twins: dict[Label, list[Candidate]] = {}
        for reading in analysis.proposed:
            for clause in analysis.clauses_of(reading) if self._pack.reads_requests else [reading.clause]:
                self._readings[clause].append(reading)
            if self._is_firm(reading):
                for label in {reading.label, reading.affirmed or reading.label}:
                    self._twins.setdefault(label, []).append(reading)

    def _is_firm(self, reading: Candidate) -> bool:
        refused = self._pack.reads_requests and reading.ruling is not None
        return reading.evidence != "embedding" or reading.probability >= _SUPPORTED or refused

    def candidates(self, claim: Claim) -> list[Candidate]:
        """One for each group of subjects that fares alike: the words may assert of one what they deny of another."""
        shares: dict[object, Candidate] = {}
        subjects: Sequence[Subject | None] = claim.who or [None]
        for subject in subjects:
            placed = [self._placed(claim, span, subject) for span in claim.spans]
            best = max(placed, key=lambda each: (subject in each.clause.subjects, each.cap))
            share = shares.setdefault((best.clause, best.cap, best.ruling, *best.attributes.items()), best)
            share.who = tuple(dict.fromkeys(share.who + best.who))
        return list(shares.values())

    def _placed(self, claim: Claim, span: Span, subject: Subject | None) -> Candidate:
        label, quoted_clauses = claim.label, clauses_under(span, self._analysis)
        clauses = [each for each in quoted_clauses if subject in each.subjects + each.companions] or quoted_clauses
        twins = self._twins.get(label, [])
        near = [twin for twin in twins if any(twin in self._readings[clause] for clause in clauses)]
        twin = min(near, key=lambda each: _rank(each, label, subject), default=None)
        clause = twin.clause if twin else max(clauses, key=lambda each: self._fit(each, label))

        candidate = Candidate(label, clause, span, "llm", priority=self._pack.value(label).priority)
        candidate.probability = candidate.estimate = claim.confidence
        candidate.score = 100 * claim.confidence
        candidate.hits = next((reading.hits for reading in self._readings[clause] if reading.hits), ())
        candidate.who = (subject,) if subject else twin.who if twin else clause.subjects
        candidate.attributes = self._attributes(claim, clause, twin)
        if twin:
            self._inherit(candidate, twin)
        else:
            self._scope_of_paraphrase(candidate, twins, quoted_clauses)
        if self._pack.reads_requests:
            self._refuse_unwanted(candidate, quoted_clauses)
        elif subject and not (twin and subject in twin.who):
            self._check_subject(candidate, subject, twin)
        if claim.others and not claim.who:
            candidate.who = ()
            candidate.rule_out("other_subject", f"it is said of {quoted(claim.others[0])}, who is no subject")
        return candidate

    def _fit(self, clause: Clause, label: Label) -> tuple[bool, float]:
        """A paraphrase belongs where there are words for it: of its own dimension, or that no phrase accounts for."""
        family = self._pack.family
        kin = any(family(mark.tag.key) == family(label.dimension) for mark in clause.find(*STATING))
        return kin or bool(clause.unexplained()), self._likelihood(clause, label)

    def _likelihood(self, clause: Clause, label: Label) -> float:
        if not (text := self._parser.masked([clause])):
            return 0.0
        return float(self._analysis.lookup.evidence(text).probabilities[self._pack.labels[label]])

    def _attributes(self, claim: Claim, clause: Clause, twin: Candidate | None) -> dict[str, AttributeValue]:
        """A number or time that was read from the words wins over the model's."""
        taken = self._pack.attributes_of(claim.label)
        source = twin or (next(iter(self._readings[clause]), None) if self._pack.reads_requests else None)
        stated = source.attributes.items() if source else reversed(list(stated_in(clause, self._pack)))
        read = {name: value for name, value in stated if name in taken}
        if claim.who:
            target = ", ".join(subject.name for subject in claim.who)
            read |= {name: target for name, attribute in taken.items() if attribute.type == "target"}
        measured = {name: value for name, value in read.items() if taken[name].type in ("number", "time")}
        return read | claim.attributes | measured | self._pack.value(claim.label).attributes

    def _inherit(self, candidate: Candidate, twin: Candidate) -> None:
        if twin.label != candidate.label:
            candidate.rule_out("denial", f"the words deny it, and state {twin.label}")
        elif _is_unasserted(twin):
            assert twin.ruling is not None
            candidate.rule_out(twin.ruling.rule, twin.ruling.effect)
        elif any(firing.rule == "hedge" for firing in twin.firings):
            candidate.limit(min(twin.cap, self._doubtful), "hedge", "the speaker is unsure")
        elif twin.evidence == "keyword" and not twin.ruling and not self._is_vague(twin):
            candidate.leans_on = twin  # What keywords state is not vague, whoever repeats it.

    def _is_vague(self, reading: Candidate) -> bool:
        rules = (self._pack.rules.get(firing.rule) for firing in reading.firings)
        return any(rule and rule.rule_type == "ambiguous_dimension" for rule in rules)

    def _scope_of_paraphrase(self, candidate: Candidate, twins: list[Candidate], quoted_clauses: list[Clause]) -> None:
        clause, label = candidate.clause, candidate.label
        if self._pack.reads_requests:
            refusal = next(filter(_is_unasserted, self._readings[clause]), None)
            if refusal and refusal.ruling:
                candidate.rule_out(refusal.ruling.rule, refusal.ruling.effect)
        else:
            self._scope_of_words(candidate)
            self._scope_of_kin(candidate)
        if not twins or self._likelihood(clause, label) >= _SUPPORTED:
            return
        # The value is read in another clause and not in this one, so the claim may rest on that clause after all.
        subject = next(iter(candidate.who), None)
        twin = min(twins, key=lambda each: _rank(each, label, subject))
        accounted_for = not clause.unexplained() and bool(clause.find(*STATING))
        if subject is None or subject in twin.who or twin.clause in quoted_clauses or accounted_for:
            self._inherit(candidate, twin)
        if accounted_for and subject and twin.who and subject not in twin.who:
            candidate.limit(self._doubtful, "subject", f"the words say it of {quoted(twin.who[0].name)}")

    def _scope_of_words(self, candidate: Candidate) -> None:
        clause, (start, end) = candidate.clause, candidate.span
        tokens, family = clause.sentence.tokens, self._pack.family(candidate.dimension)
        foreign = {at for mark in clause.find(*STATING) if self._pack.family(mark.tag.key) != family for at in mark.own}
        words = [at for at in clause.content() if at not in foreign] or list(clause.content())
        inside = [at for at in words if tokens[at].start < end and start < tokens[at].end]
        positions = inside or words or list(clause.positions)
        apply_scope(candidate, reaches_over(clause, positions), self._pack, convert=False)
        said_of_other = subjects_of(clause, self._pack, candidate.dimension, positions[-1]) is None
        if said_of_other and (self._pack.finds_names or clause.actor == "other"):
            someone = quoted(clause.actor_text) if clause.actor_text else "the speaker"
            candidate.rule_out("other_subject", f"it is said of {someone}, who is no subject")
        if any(mark.label == candidate.label for mark in clause.find("refutes")):
            candidate.rule_out("range", f"the reading is outside the range of {candidate.label}")

    def _scope_of_kin(self, candidate: Candidate) -> None:
        """Another value for words that were taken back, or that are a denial with no "not" in them, fares no better."""
        pack, family = self._pack, self._pack.family(candidate.dimension)
        stated = [each for each in self._readings[candidate.clause] if each.evidence == "keyword"]
        kin = [each for each in stated if pack.family(each.dimension) == family]
        kin = [each for each in kin if each.dimension == candidate.dimension] or kin
        if not kin:
            return
        if pack.value(candidate.label).when_denied and all(states_a_denial(pack, each.label) for each in kin):
            candidate.rule_out("denial", f"the words deny it, and state {kin[0].label}")
        elif (ruling := kin[0].ruling) and ruling.rule != "denial" and all(map(_is_unasserted, kin)):
            candidate.rule_out(ruling.rule, ruling.effect)

    def _refuse_unwanted(self, candidate: Candidate, clauses: list[Clause]) -> None:
        """The reader of requests takes up every keyword, but those that say what not to do."""
        marks = [(each, mark) for each in clauses for mark in each.find("keyword") if mark.label == candidate.label]
        wanted = {mark for twin in self._twins.get(candidate.label, []) if not twin.ruling for mark in twin.marks}
        if marks and not wanted and not candidate.ruling:
            clause, mark = marks[0]
            candidate.rule_out("denial", f"{quoted(clause.sentence.quote(mark.start, mark.end))} is not wanted")

    def _check_subject(self, candidate: Candidate, subject: Subject, twin: Candidate | None) -> None:
        """The model may say whom a pronoun or a fragment means. It may not overrule a name."""
        clause = candidate.clause
        named = [mention.subject for mention in clause.mentions]
        if twin and clause.actor == "unknown" and subject in named:
            candidate.limit(self._doubtful, "subject", f"the words say it of something of {quoted(subject.name)}")
        if not clause.subjects or subject in (*clause.subjects, *clause.companions, *named):
            return
        continues = clause.actor == "subject" and clause.link != "sentence" and not clause.has("pronoun", "plural")
        if clause.subjects[0] in named or (continues and clause.subjects[0] in self._named):
            candidate.limit(self._doubtful, "subject", f"the words say it of {quoted(clause.subjects[0].name)}")


def _is_unasserted(reading: Candidate) -> bool:
    """One that only lost to an incompatible reading is open to the model's choice."""
    return reading.ruling is not None and not reading.conflict


def _rank(twin: Candidate, label: Label, subject: Subject | None) -> tuple[bool, ...]:
    """The subject's own twin comes first, then one that keywords state, then one that is asserted."""
    return subject not in twin.who, twin.evidence == "embedding", _is_unasserted(twin) or twin.label != label
