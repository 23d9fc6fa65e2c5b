"""Make readings of the LLM's claims, under the same scope as any other, however much or little they quote.

A claim's *twin* is a local candidate of the same value. Its scope is known, and holds for the claim. A claim with no
twin is a paraphrase, and its scope is that of its own words.
"""

from abc import ABC, abstractmethod
from dataclasses import replace

from canonfact._util import quoted
from canonfact.core import AttributeValue, Label, Slot, Span
from canonfact.llm.calls import Claim, clauses_under
from canonfact.reading import Reading
from canonfact.reading.attributes import stated_in
from canonfact.reading.checks.scope import apply_scopes, scopes_over, states_a_denial
from canonfact.reading.checks.subject import assigned, said_of_other
from canonfact.retrieval import Document
from canonfact.rules import Analysis, Candidate
from canonfact.text import STATING, Clause, Parser, Subject

_SUPPORTED = 0.3
"""The probability from which the embeddings are taken to read a value in a clause."""
_PLAUSIBLE = 0.0005
"""The probability under which they are taken to see nothing of it. A far paraphrase gets about 0.001 to 0.03."""
_PLAUSIBLE_BESIDE_A_RIVAL = 0.01
"""The same where keywords state another value of its dimension, or leave no words for a paraphrase."""
_FEW_WORDS = 2


class Grounder(ABC):
    def __init__(self, analysis: Analysis, parser: Parser, doubtful: float) -> None:
        self._analysis, self._parser, self._pack, self._doubtful = analysis, parser, parser.pack, doubtful
        self._local: dict[Clause, list[Candidate]] = {clause: [] for clause in analysis.utterance.clauses}
        self._twins: dict[Label, list[Candidate]] = {}
        for local in analysis.proposed:
            for clause in self._clauses_of(local):
                self._local[clause].append(local)
            if self._is_firm(local):
                for label in {local.label, local.reading.affirmed or local.label}:
                    self._twins.setdefault(label, []).append(local)

    def readings(self, claim: Claim) -> list[Reading]:
        """One for each group of subjects that fares alike: the words may assert of one what they deny of another."""
        shares: dict[object, Reading] = {}
        for subject in claim.who or (None,):
            placed = {each: _cap(each) for each in (self._placed(claim, span, subject) for span in claim.spans)}
            best = max(placed, key=lambda each: (subject in each.clause.subjects, placed[each]))
            share = shares.get(key := (best.clause, placed[best], best.ruling, *best.attributes.items()), best)
            shares[key] = replace(share, who=tuple(dict.fromkeys(share.who + best.who)))
        return list(shares.values())

    def _clauses_of(self, local: Candidate) -> list[Clause]:
        return [local.clause]

    def _is_firm(self, local: Candidate) -> bool:
        return local.evidence != "embedding" or local.probability >= _SUPPORTED

    def _stated(self, clause: Clause) -> list[tuple[str, AttributeValue]]:
        return list(stated_in(clause, self._pack))[::-1]

    @abstractmethod
    def _scoped(self, reading: Reading) -> Reading:
        """A paraphrase, under the scope of its own words."""

    @abstractmethod
    def _checked(self, reading: Reading, subject: Subject | None, twin: Candidate | None) -> Reading: ...

    def _placed(self, claim: Claim, span: Span, subject: Subject | None) -> Reading:
        label, under = claim.label, clauses_under(span, self._analysis)
        clauses = [each for each in under if subject in each.subjects + each.companions] or under
        near = [twin for twin in self._twins.get(label, []) if any(twin in self._local[each] for each in clauses)]
        twin = min(near, key=lambda each: _rank(each, label, subject), default=None)
        clause = twin.clause if twin else max(clauses, key=lambda each: self._fit(each, label))
        who = (subject,) if subject else twin.reading.who if twin else clause.subjects
        retrieval = next(filter(None, (local.reading.retrieval for local in self._local[clause])), None)
        reading = Reading(label, clause, span, "llm", who=who, probability=claim.confidence, retrieval=retrieval)
        reading = replace(reading, attributes=self._attributes(claim, clause, twin), slots=self._slots(claim, span))
        reading = self._inherited(reading, twin) if twin else self._with_distant_twin(self._scoped(reading), under)
        if not twin and not reading.ruling and not self._is_plausible(reading, under):
            reading = reading.limit(self._doubtful, "evidence", "nothing in the quoted words suggests this value")
        reading = self._checked(reading, subject, twin)
        return (
            said_of_other(replace(reading, who=()), quoted(claim.others[0]))
            if claim.others and not claim.who
            else reading
        )

    def _slots(self, claim: Claim, evidence: Span) -> tuple[Slot, ...]:
        """Each where it was found locally as well, or else nearest to the evidence."""
        text, local = self._analysis.request.text, {(slot.name, slot.span) for slot in self._analysis.slots}
        slots: dict[Span, Slot] = {}
        for name, spans in claim.slots:
            far = {span: max(0, evidence[0] - span[1], span[0] - evidence[1]) for span in spans}
            span = min(spans, key=lambda each: (each in slots, far[each] > 0, (name, each) not in local, far[each]))
            slots[span] = Slot(name=name, text=text[slice(*span)], span=span, confidence=claim.confidence)
        return tuple(slots.values())

    def _is_plausible(self, reading: Reading, under: list[Clause]) -> bool:
        """A short clause, such as "yes" or "Hugo too", may take its value from the rest of the conversation."""
        label, document, pack = reading.label, self._analysis.document.encode(), self._pack
        if document.encoding is None:
            return True
        places = [(document, clause) for clause in under]
        if any(not each.find(*STATING) and len(each.unexplained()) <= _FEW_WORDS for each in under):
            turns = (self._parser.parse(turn.content) for turn in self._analysis.request.history)
            documents = [document, *(Document(turn, self._parser, document.lookup) for turn in turns)]
            places = [(each, clause) for each in documents for clause in each.utterance.clauses]
        denied = [each for each in pack.select(label.dimension) if pack.value(each).when_denied == label.value]
        return any(self._suggests(*place, meant) for place in places for meant in (label, *denied))

    def _suggests(self, document: Document, clause: Clause, label: Label) -> bool:
        keywords = [mark.label for mark in clause.find("keyword")]
        taken = any(each.dimension == label.dimension or not clause.unexplained() for each in keywords)
        least = _PLAUSIBLE_BESIDE_A_RIVAL if taken else _PLAUSIBLE
        if any(clause not in self._clauses_of(twin) for twin in self._twins.get(label, ())):
            least = _SUPPORTED  # Another clause states it, and colours the vectors of this one.
        return label in keywords or document.encode().probabilities([clause])[self._pack.labels[label]] >= least

    def _fit(self, clause: Clause, label: Label) -> tuple[bool, float]:
        """A paraphrase belongs where there are words for it: of its own dimension, or that no phrase accounts for."""
        family = self._pack.family
        kin = any(family(mark.tag.key) == family(label.dimension) for mark in clause.find(*STATING))
        return kin or bool(clause.unexplained()), self._likelihood(clause, label)

    def _likelihood(self, clause: Clause, label: Label) -> float:
        return float(self._analysis.document.encode().probabilities([clause])[self._pack.labels[label]])

    def _attributes(self, claim: Claim, clause: Clause, twin: Candidate | None) -> dict[str, AttributeValue]:
        """A number or time that was read from the words wins over the model's."""
        taken = self._pack.attributes_of(claim.label)
        read = {
            name: value for name, value in (twin.attributes.items() if twin else self._stated(clause)) if name in taken
        }
        if claim.who:
            target = ", ".join(subject.name for subject in claim.who)
            read |= {name: target for name, attribute in taken.items() if attribute.type == "target"}
        measured = {name: value for name, value in read.items() if taken[name].type in ("number", "time")}
        return read | claim.attributes | measured | self._pack.value(claim.label).attributes

    def _inherited(self, reading: Reading, twin: Candidate) -> Reading:
        if twin.label != reading.label:
            return _denied_for(reading, twin.label)
        if _is_unasserted(twin):
            return _ruled_out_like(reading, twin)
        if twin.reading.modality == "hedged":
            hedged = replace(reading, modality="hedged")
            return hedged.limit(min(twin.cap, self._doubtful), "hedge", "the speaker is unsure")
        if twin.evidence == "keyword" and not twin.ruling and not twin.met(self._pack, "ambiguous_dimension"):
            return replace(reading, depends_on=twin.reading)  # What keywords state is not vague, whoever repeats it.
        return reading

    def _with_distant_twin(self, reading: Reading, under: list[Clause]) -> Reading:
        """Where the value is read in another clause and not in this one, the claim may rest on that one."""
        clause, label, subject = reading.clause, reading.label, next(iter(reading.who), None)
        if label not in self._twins or self._likelihood(clause, label) >= _SUPPORTED:
            return reading
        twin = min(self._twins[label], key=lambda each: _rank(each, label, subject))
        who, accounted_for = twin.reading.who, not clause.unexplained() and bool(clause.find(*STATING))
        if subject is None or subject in who or twin.clause in under or accounted_for:
            reading = self._inherited(reading, twin)
        if accounted_for and subject and who and subject not in who:
            return reading.limit(self._doubtful, "subject", f"the words say it of {quoted(who[0].name)}")
        return reading


class RequestGrounder(Grounder):
    def _clauses_of(self, local: Candidate) -> list[Clause]:
        return self._analysis.clauses_of(local)

    def _is_firm(self, local: Candidate) -> bool:
        return super()._is_firm(local) or local.ruling is not None

    def _stated(self, clause: Clause) -> list[tuple[str, AttributeValue]]:
        return list(self._local[clause][0].attributes.items()) if self._local[clause] else super()._stated(clause)

    def _scoped(self, reading: Reading) -> Reading:
        refusal = next(filter(_is_unasserted, self._local[reading.clause]), None)
        return _ruled_out_like(reading, refusal) if refusal else reading

    def _checked(self, reading: Reading, subject: Subject | None, twin: Candidate | None) -> Reading:
        """The reader of requests takes up every keyword, but those that say what not to do."""
        if reading.ruling or any(each.reading.marks for each in self._twins.get(reading.label, []) if not each.ruling):
            return reading
        for clause in clauses_under(reading.span, self._analysis):
            for mark in (mark for mark in clause.find("keyword") if mark.label == reading.label):
                words = quoted(clause.sentence.quote(mark.start, mark.end))
                return replace(reading, modality="prohibited").rule_out("denial", f"{words} is not wanted")
        return reading


class ObservationGrounder(Grounder):
    def _scoped(self, reading: Reading) -> Reading:
        pack, clause, (start, end) = self._pack, reading.clause, reading.span
        tokens, family = clause.sentence.tokens, pack.family(reading.dimension)
        foreign = {at for mark in clause.find(*STATING) if pack.family(mark.tag.key) != family for at in mark.own}
        words = [at for at in clause.content() if at not in foreign] or list(clause.content())
        positions = (
            [at for at in words if tokens[at].start < end and start < tokens[at].end] or words or clause.positions
        )
        reading = apply_scopes(reading, scopes_over(clause, positions), pack, convert=False)
        reading = replace(assigned(reading, pack, positions[-1]), who=reading.who)
        if any(mark.label == reading.label for mark in clause.find("refutes")):
            reading = reading.rule_out("range", f"the reading is outside the range of {reading.label}")
        # Another value for words that were taken back, or that are a denial with no "not" in them, fares no better.
        kin = [
            each for each in self._local[clause] if each.evidence == "keyword" and pack.family(each.dimension) == family
        ]
        kin = [each for each in kin if each.dimension == reading.dimension] or kin
        if kin and pack.value(reading.label).when_denied and all(states_a_denial(pack, each.label) for each in kin):
            return _denied_for(reading, kin[0].label)
        if kin and (ruling := kin[0].ruling) and ruling.rule != "denial" and all(map(_is_unasserted, kin)):
            return _ruled_out_like(reading, kin[0])
        return reading

    def _checked(self, reading: Reading, subject: Subject | None, twin: Candidate | None) -> Reading:
        """The model may say whom a pronoun or a fragment means. It may not overrule a name."""
        if subject is None or (twin and subject in twin.reading.who):
            return reading
        clause, named = reading.clause, [mention.subject for mention in reading.clause.mentions]
        if twin and clause.actor == "unknown" and subject in named:
            return reading.limit(self._doubtful, "subject", f"the words say it of something of {quoted(subject.name)}")
        if not clause.subjects or subject in (*clause.subjects, *clause.companions, *named):
            return reading
        if clause.actor == "subject" and clause.link != "sentence" and not clause.has("pronoun", "plural"):
            named = [mention.subject for each in self._analysis.utterance.clauses for mention in each.mentions]
        if clause.subjects[0] in named:
            return reading.limit(self._doubtful, "subject", f"the words say it of {quoted(clause.subjects[0].name)}")
        return reading


def _cap(reading: Reading) -> float:
    return Candidate(reading, effects=reading.doubts).cap


def _denied_for(reading: Reading, stated: Label) -> Reading:
    return replace(reading, polarity="denied").rule_out("denial", f"the words deny it, and state {stated}")


def _ruled_out_like(reading: Reading, twin: Candidate) -> Reading:
    assert twin.ruling is not None
    reading = replace(reading, polarity=twin.reading.polarity, modality=twin.reading.modality, time=twin.reading.time)
    return reading.rule_out(twin.ruling.rule, twin.ruling.reason)


def _is_unasserted(local: Candidate) -> bool:
    """One that only lost to an incompatible reading is open to the model's choice."""
    return local.ruling is not None and not local.conflict


def _rank(twin: Candidate, label: Label, subject: Subject | None) -> tuple[bool, ...]:
    """The subject's own twin comes first, then one that keywords state, then one that is asserted."""
    return subject not in twin.reading.who, twin.evidence == "embedding", _is_unasserted(twin) or twin.label != label
