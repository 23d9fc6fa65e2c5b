"""Give candidates their slots, and let a turn that only gives slots go on with the request before it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from canonfact.core import Label, Slot, Span
from canonfact.reading import Reading
from canonfact.reading.slots import Claim, SlotFinder, shared_out
from canonfact.reading.slots.denials import standing
from canonfact.reading.slots.owners import without_story
from canonfact.rules.analysis import Analysis
from canonfact.rules.candidate import Candidate, by_key
from canonfact.rules.gate import Gate
from canonfact.text.forms import is_question

_ITS_OWN_REQUEST = 0.9


@dataclass(frozen=True)
class Filler:
    finder: SlotFinder
    gate: Gate

    def found(self, analysis: Analysis, earlier: Sequence[Reading]) -> Analysis:
        """With the slots of its words, less those of whatever is refused or taken back."""
        whole = (0, len(analysis.request.text))
        claims = [self._claim(each) for each in analysis.candidates if not each.ruling]
        if earlier and (self._may_continue(analysis) or not any(claim.likely for claim in claims)):
            claims += [Claim(each.label, whole, likely=any(claim.likely for claim in claims)) for each in earlier]
        refused = [self._claim(each) for each in analysis.candidates if _is_refused(each)]
        slots = self.finder.find(analysis.request, analysis.document, claims)
        wanted = [claim for claim in claims if claim.likely]
        slots = [slot for slot in slots if _is_wanted(slot.span, wanted, refused)]
        bare = [each for each in analysis.candidates if self._is_only_a_slot(each, slots, analysis)]
        if any(self._claim(each).likely for each in analysis.candidates if each not in bare):
            ruled = {
                each: each.rule_out("slot", "its words only give a slot") for each in bare if not each.reading.marks
            }
            analysis = replace(analysis, candidates=[ruled.get(each, each) for each in analysis.candidates])
        return replace(analysis, slots=slots)

    def continued(self, analysis: Analysis, earlier: Sequence[Reading]) -> list[Reading]:
        """The earlier requests that take this turn's slots, if it does little more than give those."""
        names = {slot.name for slot in analysis.slots}
        takers = [each for each in earlier if not names.isdisjoint(self.finder.pack.slots_of(each.label))][-1:]
        accepted = [each for each in analysis.candidates if self.gate.decision(each) == "accepted"]
        amends, others = _amends(analysis), _other_words(analysis, analysis.slots, (0, len(analysis.request.text)))
        own = [each for each in accepted if takers and each.label != takers[0].label]
        if amends and any(each.confidence >= _ITS_OWN_REQUEST and self._takes(each.label, names) for each in own):
            return []
        goes_on = not others or (self._may_continue(analysis) and (not own or others < 2))
        return [each.repeated(analysis.utterance.clauses) for each in takers] if goes_on else []

    def filled(self, analysis: Analysis) -> Analysis:
        """A slot that an LLM quotes takes the place of a local one on the same words, or of that name in its fact."""
        pack, utterance = self.finder.pack, analysis.utterance
        open_to_slots = [each for each in analysis.candidates if not each.ruling]
        quoted = sorted({slot for each in open_to_slots for slot in each.reading.slots}, key=lambda slot: slot.span)
        values = self.finder.values(utterance, analysis.request.now)
        theirs = {slot: values.resolved(slot) for slot in standing(quoted, utterance, values.kinds.types)}
        local = [slot for slot in analysis.slots if not any(_overlap(slot.span, each.span) for each in theirs)]
        revised, replaced = [], set[Slot]()
        shares = shared_out(local, [*map(self._claim, open_to_slots)], pack)
        if pack.reads_requests:
            shares = [
                without_story(own, each.reading.words, utterance)
                for own, each in zip(shares, open_to_slots, strict=True)
            ]
        for each, share in zip(open_to_slots, self._pooled(open_to_slots, shares), strict=True):
            own = [theirs[slot] for slot in each.reading.slots if slot in theirs]
            replaced.update(slot for slot in share if any(slot.name == other.name for other in own))
            slots = sorted([*own, *(slot for slot in share if slot not in replaced)], key=lambda slot: slot.span)
            given = each.reading.given | {slot.name for slot in slots if slot.value is not None}
            missing = tuple(name for name in pack.required_of(each.label) if name not in given)
            revised.append(replace(each, reading=replace(each.reading, slots=tuple(slots), missing=missing)))
        every = {(slot.span, slot.name): slot for slot in (*local, *theirs.values()) if slot not in replaced}
        now = dict(zip(open_to_slots, revised, strict=True))
        candidates = [now.get(each, each) for each in analysis.candidates]
        proposed = [
            by_key(revised).get(each.reading.key, each) if each.suggested else each for each in analysis.proposed
        ]
        return replace(analysis, candidates=candidates, proposed=proposed, slots=[every[key] for key in sorted(every)])

    def _pooled(self, candidates: Sequence[Candidate], shares: list[list[Slot]]) -> list[list[Slot]]:
        """A request that is made twice is two, unless the second only adds slots that the first lacks."""
        last: dict[Label, list[Slot]] = {}
        for at, each in enumerate(candidates if self.finder.pack.reads_requests else ()):
            if self.gate.decision(each) == "accepted":
                earlier = last.get(each.label)
                if earlier is not None and {slot.name for slot in earlier}.isdisjoint(s.name for s in shares[at]):
                    earlier += shares[at]
                    shares[at] = earlier
                last[each.label] = shares[at]
        return shares

    def _claim(self, candidate: Candidate) -> Claim:
        """A statement's evidence may be one keyword, and its slots are anywhere in its clause."""
        reading = candidate.reading
        start, end = reading.words.span
        whole = min(start, reading.span[0]), max(end, reading.span[1])
        span = reading.span if self.finder.pack.reads_requests and reading.evidence != "llm" else whole
        return Claim(candidate.label, span, self.gate.decision(candidate) != "rejected", bool(reading.doubts))

    def _is_only_a_slot(self, candidate: Candidate, slots: Sequence[Slot], analysis: Analysis) -> bool:
        """ "On Friday", and not "what's my balance?" or "send $20 to Ann"."""
        words, own = candidate.reading.words, [slot for slot in slots if _overlap(slot.span, candidate.span)]
        if not (self.finder.pack.reads_requests and own) or is_question(words):
            return False
        sentence = words.sentence
        outside = (at for at in words.positions if not any(_overlap(sentence.span(at, at + 1), s.span) for s in own))
        acts = any(
            sentence.has_word_class(at, "verb", "giving") or sentence.match_at(at, "request_opener") for at in outside
        )
        return (not acts or bool(words.find("amendment"))) and not _other_words(analysis, slots, candidate.span)

    def _takes(self, label: Label, names: set[str]) -> bool:
        return not names.isdisjoint(self.finder.pack.slots_of(label))

    @staticmethod
    def _may_continue(analysis: Analysis) -> bool:
        return bool(analysis.request.requested) or _amends(analysis)


def _amends(analysis: Analysis) -> bool:
    return any(clause.find("amendment") or clause.link == "correction" for clause in analysis.utterance.clauses)


def _other_words(analysis: Analysis, slots: Sequence[Slot], span: Span) -> int:
    """How many words carry meaning and are in no slot and no cue."""
    covered = {at for slot in slots if _overlap(slot.span, span) for at in range(*slot.span)}
    words = [(clause.sentence, at) for clause in analysis.utterance.overlapping(span) for at in clause.content()]
    return sum(s.tokens[at].start not in covered and not any(m.tag.cue for m in s.covering[at]) for s, at in words)


def _is_refused(candidate: Candidate) -> bool:
    reading = candidate.reading
    taken_back = candidate.ruling is not None and candidate.ruling.rule == "self_correction"
    likely = reading.evidence != "embedding" or reading.probability >= 0.5
    return (
        taken_back
        or (likely and bool(candidate.ruling) and reading.polarity == "denied")
        or (reading.modality == "prohibited")
    )


def _is_wanted(span: Span, wanted: list[Claim], refused: list[Claim]) -> bool:
    inside = [claim for claim in refused if not claim.distance(span)]
    return not inside or any(claim.span == other.span for claim in wanted for other in inside)


def _overlap(one: Span, other: Span) -> bool:
    return one[0] < other[1] and other[0] < one[1]
