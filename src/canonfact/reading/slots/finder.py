"""Find an utterance's slots, and read their values."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from functools import cached_property

import numpy as np

from canonfact.classifier.slots import SlotTagger
from canonfact.classifier.slots.words import word_vectors
from canonfact.core import Slot, Span
from canonfact.pack.phrases import compile_pattern
from canonfact.pack.slots import SlotType
from canonfact.reading.slots.denials import standing
from canonfact.reading.slots.lists import ValueList
from canonfact.reading.slots.owners import Claim, around
from canonfact.retrieval import Lookup
from canonfact.text import Parser, Request, Utterance
from canonfact.text.forms import is_courtesy, is_question
from canonfact.text.numbers import Value, find_values, read_value
from canonfact.text.plain import plain
from canonfact.text.slot_types import ANY_DAY, slot_types
from canonfact.text.tokens import smallest_spans

_DECLARED, _BY_TYPE, _MISTYPED = 0.99, 0.9, 0.8  # Confidences that no example calibrates.
_LONGEST_REPLY = 4


class SlotFinder:
    def __init__(self, parser: Parser, tagger: SlotTagger | None) -> None:
        self.parser, self.pack, self._tagger = parser, parser.pack, tagger

    @cached_property
    def types(self) -> dict[str, SlotType]:
        return slot_types(self.parser)

    @cached_property
    def _lists(self) -> dict[str, ValueList]:
        return {name: ValueList(entry.values) for name, entry in self.pack.slots.items() if entry.values}

    def find(self, request: Request, utterance: Utterance, lookup: Lookup, claims: Sequence[Claim]) -> list[Slot]:
        """In text order. Of those that overlap, the first in the order below stands."""
        if not utterance.clauses:
            return []
        tagged = self._tagged(request, utterance, lookup, claims)
        listed = list(self._listed(utterance))
        longer = [each for each in listed if any(_extends(each, other) for other in tagged or ())]
        learned = self._tagger.names if self._tagger and tagged is not None else []
        slots = _apart(
            self._preferred(self._matched(utterance), request, claims),
            self._reply(request, utterance),
            longer,
            self._as_requested(tagged or [], request),
            self._preferred(listed, request, claims),
            self._by_type(request, utterance, claims, learned),
        )
        if request.requested and not slots and not any(claim.likely for claim in claims):
            slots = list(self._free_reply(request, utterance))
        slots = [self.resolved(slot, utterance, request.now) for slot in standing(slots, utterance)]
        return [each for each in slots if each.value is not None or request.requested or around(each.span, claims)]

    def resolved(self, slot: Slot, utterance: Utterance, now: datetime | None) -> Slot:
        """With its value. The words around it count: the "8" of "tonight at 8" is 20:00."""
        kind, now = self.types[slot.name], now or ANY_DAY
        listed = slot.value if slot.value is not None else self._in_list(slot)
        if kind == "text":
            return slot.model_copy(update={"value": slot.text if listed is None else listed})
        language, (start, end) = self._language(utterance, slot.span), slot.span
        whole = [v for a, b, v in find_values(kind, utterance.own, language=language, now=now) if a <= start < end <= b]
        words = slot.text if listed is None else str(listed)
        value: Value | None = (
            whole[0] if whole and listed is None else read_value(kind, words, language=language, now=now)
        )
        return slot.model_copy(update={"value": value and value.value, "unit": value and value.unit})

    def _in_list(self, slot: Slot) -> str | None:
        return self._lists[slot.name].value_of(slot.text) if slot.name in self._lists else None

    def _language(self, utterance: Utterance, span: Span) -> str:
        """A short reply hardly shows its language, so that of the pack's examples counts then."""
        sentence = next(iter(utterance.overlapping(span) or utterance.clauses)).sentence
        worded = sum(token.text.isalpha() for token in sentence.tokens) > 1
        return sentence.words.code if worded else self.parser.usual_language

    def _tagged(
        self, request: Request, utterance: Utterance, lookup: Lookup, claims: Sequence[Claim]
    ) -> list[Slot] | None:
        """None with no tagger, or while its encoder is down."""
        tagger, spans, vectors = self._tagger, smallest_spans(utterance.own), None
        if tagger is None or not spans:
            return None
        if tagger.needs_vectors:
            read, origins = plain(utterance, self.parser.speller)
            if not origins or (passage := lookup.passage(read)) is None:
                return None
            vectors = word_vectors(spans, passage, origins)
        taken, inside = np.zeros((len(spans), len(tagger.names)), np.bool_), np.zeros(len(spans), np.bool_)
        starts = [start for start, _ in spans]
        for claim in (claim for claim in claims if claim.likely) if any(c.likely for c in claims) else claims:
            words, names = slice(*np.searchsorted(starts, claim.span)), self.pack.slots_of(claim.label)
            taken[words] |= [name in names or name in request.requested for name in tagger.names]
            inside[words] = True
        taken[~inside] = True
        found = tagger.tag(utterance.own, spans, vectors, taken, request.requested)
        return [_slot(name, span, utterance, confidence) for name, span, confidence in found]

    def _matched(self, utterance: Utterance) -> Iterator[Slot]:
        """A pattern's slot is its first group that takes part, or else the whole match."""
        for name, entry in self.pack.slots.items():
            for match in (match for each in entry.patterns for match in compile_pattern(each).finditer(utterance.own)):
                group = next((at for at, words in enumerate(match.groups(), 1) if words), 0)
                if match.group(group).strip():
                    yield _slot(name, match.span(group), utterance, _DECLARED)

    def _listed(self, utterance: Utterance) -> Iterator[Slot]:
        for sentence in dict.fromkeys(clause.sentence for clause in utterance.clauses) if self._lists else ():
            for name, values in self._lists.items():
                for span, value, exact in values.find(sentence):
                    yield _slot(name, span, utterance, _DECLARED if exact else _MISTYPED, value)

    def _preferred(self, slots: Iterable[Slot], request: Request, claims: Sequence[Claim]) -> list[Slot]:
        """Where the same words fit several slots: one that was asked for, then one that the request there takes."""

        def rank(slot: Slot) -> tuple[int, bool, bool]:
            taken = any(slot.name in self.pack.slots_of(claim.label) for claim in around(slot.span, claims))
            return -len(slot.text), slot.name not in request.requested, not taken

        return sorted(slots, key=rank)

    def _by_type(
        self, request: Request, utterance: Utterance, claims: Sequence[Claim], learned: Sequence[str]
    ) -> Iterator[Slot]:
        """Slots that have only a type. Where a request takes several of one type, they are filled in their order."""
        plain_types = {
            name: kind
            for name, kind in self.types.items()
            if name in request.requested
            or not (name in learned or self.pack.slots[name].patterns or self.pack.slots[name].values)
        }
        language, filled = self._language(utterance, (0, len(utterance.text))), set[tuple[str, object]]()
        for kind in (kind for kind in dict.fromkeys(plain_types.values()) if kind != "text"):
            for start, end, _ in find_values(kind, utterance.own, language=language, now=request.now or ANY_DAY):
                names = (name for name, own in plain_types.items() if own == kind)
                rivals = self._preferred((_slot(n, (start, end), utterance, _BY_TYPE) for n in names), request, claims)
                here = around((start, end), claims)[:1]
                rivals = [s for s in rivals if here and s.name in self.pack.slots_of(here[0].label)] or rivals[:1]
                slot = next((each for each in rivals if (each.name, *here) not in filled), rivals[-1])
                filled.add((slot.name, *here))  # type: ignore[arg-type]
                yield slot

    def _reply(self, request: Request, utterance: Utterance) -> Iterator[Slot]:
        """A bare "13" is whatever was asked for."""
        words = utterance.own.strip(" \n.!")
        start, language = utterance.own.find(words), self.parser.usual_language
        for name in request.requested if len(words.split()) == 1 else ():
            kind = self.types[name]
            if kind != "text" and read_value(kind, words, language=language, now=request.now or ANY_DAY):
                yield _slot(name, (start, start + len(words)), utterance, _DECLARED)

    def _as_requested(self, tagged: list[Slot], request: Request) -> list[Slot]:
        """In "around 8", a lone number that the tagger is unsure of is what was asked for."""
        if len(tagged) != 1 or tagged[0].name in request.requested or tagged[0].confidence >= _BY_TYPE:
            return tagged
        kinds = {name: kind for name in request.requested if (kind := self.types[name]) != "text"}
        language, slot = self.parser.usual_language, tagged[0]
        fits = (name for name, kind in kinds.items() if read_value(kind, slot.text, language=language, now=ANY_DAY))
        return [slot.model_copy(update={"name": next(fits, slot.name)})]

    def _free_reply(self, request: Request, utterance: Utterance) -> Iterator[Slot]:
        """A few words that ask for nothing, and are no refusal or question, fill the slot that takes any words."""
        said = [each for each in utterance.clauses if each.has_content or each.has("number")]
        said = [each for each in said if not (is_courtesy(each) or each.find("yes_answer", "no_answer"))]
        open_ended = [name for name in request.requested if not self.pack.slots[name].values]
        if (
            len(said) == 1
            and open_ended
            and not (said[0].reaches or is_question(said[0]) or said[0].find("withdrawal"))
        ):
            clause, sentence, name = said[0], said[0].sentence, open_ended[0]
            copula = max((at for at in clause.positions[:-1] if sentence.among(at, "copula")), default=clause.start - 1)
            start = min(sentence.skip(copula + 1, "preposition"), clause.end - 1)
            end = max((at + 1 for at in range(start, clause.end) if not sentence.among(at, "function")), default=start)
            span, kind = sentence.span(start, max(end, start + 1)), self.types[name]
            slot = _slot(name, span, utterance, _MISTYPED)
            fits = not self.pack.slots[name].patterns or any(map(str.isdigit, slot.text))
            if fits and len(slot.text.split()) <= _LONGEST_REPLY:
                readable = kind == "text" or self.resolved(slot, utterance, request.now).value is not None
                yield from [slot] if readable else []


def _slot(name: str, span: Span, utterance: Utterance, confidence: float, value: str | None = None) -> Slot:
    return Slot(name=name, value=value, text=utterance.text[slice(*span)], span=span, confidence=round(confidence, 3))


def _extends(listed: Slot, tagged: Slot) -> bool:
    return listed.name == tagged.name and listed.span[0] <= tagged.span[0] and tagged.span[1] <= listed.span[1]


def _apart(*groups: Iterable[Slot]) -> list[Slot]:
    kept, covered = [], set[int]()
    for slot in (slot for group in groups for slot in group):
        if covered.isdisjoint(characters := range(*slot.span)):
            kept.append(slot)
            covered.update(characters)
    return sorted(kept, key=lambda slot: slot.span)
