"""Find an utterance's slots, and read their values."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime

import numpy as np

from canonfact.classifier.slots import SlotTagger
from canonfact.classifier.slots.words import word_vectors
from canonfact.core import Slot
from canonfact.pack.phrases import compile_pattern
from canonfact.pack.slots import SlotEntry, SlotType
from canonfact.reading.slots.denials import standing
from canonfact.reading.slots.owners import Claim, around
from canonfact.reading.slots.replies import as_requested, free_reply
from canonfact.reading.slots.values import SlotKinds, Values
from canonfact.retrieval import Document
from canonfact.text import Parser, Request, Utterance, fold
from canonfact.text.numbers import Value
from canonfact.text.slot_types import ANY_DAY
from canonfact.text.tokens import smallest_spans

_DECLARED, _BY_TYPE, _MISTYPED = 0.99, 0.9, 0.8  # Confidences that no example calibrates.
_LONGEST_CUE = 40


class SlotFinder:
    def __init__(self, parser: Parser, tagger: SlotTagger | None) -> None:
        self.parser, self.pack, self._tagger, self._kinds = parser, parser.pack, tagger, SlotKinds(parser)

    def values(self, utterance: Utterance, now: datetime | None) -> Values:
        return Values(self._kinds, utterance, now or ANY_DAY)

    def find(self, request: Request, document: Document, claims: Sequence[Claim]) -> list[Slot]:
        """In text order. Of those that overlap, the first in the order below stands."""
        if not (utterance := document.utterance).clauses:
            return []
        values = self.values(utterance, request.now)
        tagged = self._tagged(request, values, document, claims)
        learned = self._tagger.names if self._tagger and tagged is not None else []
        tagged = as_requested(_apart(values.whole(tagged or [])), request.requested, values)
        listed = list(self._listed(values))
        slots = _apart(
            self._preferred(self._matched(values), request, claims),
            [each for each in listed if any(_extends(each, other) for other in tagged)],
            tagged,
            self._preferred(listed, request, claims),
            self._by_type(request, values, claims, learned),
        )
        if request.requested and not slots and not any(claim.likely for claim in claims):
            slots = list(free_reply(request.requested, values))
        slots = values.in_order(list(map(values.resolved, standing(slots, utterance, self._kinds.types))))
        return [each for each in slots if each.value is not None or request.requested or around(each.span, claims)]

    def _tagged(
        self, request: Request, values: Values, document: Document, claims: Sequence[Claim]
    ) -> list[Slot] | None:
        """None with no tagger, or while its encoder is down."""
        utterance = values.utterance
        tagger, spans, vectors = self._tagger, smallest_spans(utterance.own), None
        if tagger is None or not spans:
            return None
        if tagger.needs_vectors:
            if (encoding := document.encode().encoding) is None:
                return None
            vectors = word_vectors(spans, encoding, document.input.origins)
        taken, inside = np.zeros((len(spans), len(tagger.names)), np.bool_), np.zeros(len(spans), np.bool_)
        starts = [start for start, _ in spans]
        for claim in (claim for claim in claims if claim.likely) if any(c.likely for c in claims) else claims:
            words, names = slice(*np.searchsorted(starts, claim.span)), self.pack.slots_of(claim.label)
            taken[words] |= [name in names or name in request.requested for name in tagger.names]
            inside[words] = True
        taken[~inside] = True
        found = tagger.tag(utterance.own, spans, vectors, taken, request.requested)
        on_its_line = ((name, start, utterance.own[start:end].partition("\n")[0], p) for name, (start, end), p in found)
        return [values.slot(name, (start, start + len(words.rstrip())), p) for name, start, words, p in on_its_line]

    def _matched(self, values: Values) -> Iterator[Slot]:
        """A pattern's slot is its first group that takes part, or else the whole match."""
        for name, entry in self.pack.slots.items():
            for match in (
                match for each in entry.patterns for match in compile_pattern(each).finditer(values.utterance.own)
            ):
                group = next((at for at, words in enumerate(match.groups(), 1) if words), 0)
                if match.group(group).strip():
                    yield values.slot(name, match.span(group), _DECLARED)

    def _listed(self, values: Values) -> Iterator[Slot]:
        for name, listed in self._kinds.lists.items():
            for sentence in dict.fromkeys(clause.sentence for clause in values.utterance.clauses):
                for span, value, exact in listed.find(sentence):
                    slot = values.slot(name, span, _DECLARED if exact else _MISTYPED, value)
                    if not values.is_in_other_value(slot):
                        yield slot

    def _preferred(self, slots: Iterable[Slot], request: Request, claims: Sequence[Claim]) -> list[Slot]:
        """Where the same words fit several slots: one that has its cue before them, was asked for, or is taken."""

        def rank(slot: Slot) -> tuple[int, bool, bool, bool]:
            taken = any(slot.name in self.pack.slots_of(claim.label) for claim in around(slot.span, claims))
            return -len(slot.text), not self._is_cued(slot, request), slot.name not in request.requested, not taken

        return sorted(slots, key=rank)

    def _is_cued(self, slot: Slot, request: Request) -> bool:
        """The parts of its name serve as cues too: "to" for `date_to`."""
        before = " ".join(["", *fold(request.text[max(0, slot.span[0] - _LONGEST_CUE) : slot.span[0]]).split()])
        return any(
            before.endswith(f" {fold(cue)}") for cue in (*self.pack.slots[slot.name].cues, *slot.name.split("_"))
        )

    def _by_type(
        self, request: Request, values: Values, claims: Sequence[Claim], learned: Sequence[str]
    ) -> Iterator[Slot]:
        """Slots that have only a type. Where a request takes several of one type, cues or else their order decide."""
        entries, filled = self.pack.slots, set[tuple[object, ...]]()
        kinds = {
            name: kind
            for name, kind in self._kinds.types.items()
            if name in request.requested
            or _is_typed_list(entries[name])
            or not (name in learned or entries[name].patterns or entries[name].values)
        }
        # The tagger learned to pass over the amounts that a value's examples leave unmarked.
        passed_over = {name: labels for name, labels in self.pack.unmarked_amounts.items() if name not in kinds}
        for name, labels in passed_over.items():
            for start, end, value in values.found("money"):
                if value and value.unit and any(claim.label in labels for claim in around((start, end), claims)):
                    yield values.slot(name, (start, end), _BY_TYPE)
        made_of_others_first = sorted(
            dict.fromkeys(kinds.values()), key=lambda kind: kind not in ("datetime", "period")
        )
        for kind in (kind for kind in made_of_others_first if kind != "text"):
            for start, end, value in values.found(kind):
                here = around((start, end), claims)[:1]
                taken = {own for name, own in kinds.items() if not here or name in self.pack.slots_of(here[0].label)}
                if _is_left_to_others(kind, value, taken):
                    continue
                fitting = (values.slot(name, (start, end), _BY_TYPE) for name, own in kinds.items() if own == kind)
                rivals = self._preferred(fitting, request, claims)
                rivals = [s for s in rivals if here and s.name in self.pack.slots_of(here[0].label)] or rivals[:1]
                free = (each for each in rivals if (each.name, *here) not in filled or self._is_cued(each, request))
                slot = next(free, rivals[-1])
                filled.add((slot.name, *here))
                yield from values.whole([slot])


def _is_left_to_others(kind: str, value: Value | None, taken: set[SlotType]) -> bool:
    """Whether the words of a period or a datetime go to another type of slot that is taken here."""
    if kind in ("datetime", "period") and kind not in taken:
        return bool(taken & {"date", "time", "datetime", "period"})
    if kind == "period":
        return "date" in taken and value is not None and len(set(str(value.value).split("/"))) == 1
    return kind == "datetime" and value is None and bool(taken & {"date", "period"})


def _is_typed_list(entry: SlotEntry) -> bool:
    """Its examples and its list may hold only the words that are no plain value of its type, such as "the rest"."""
    return entry.type is not None and bool(entry.values)


def _extends(listed: Slot, tagged: Slot) -> bool:
    return listed.name == tagged.name and listed.span[0] <= tagged.span[0] and tagged.span[1] <= listed.span[1]


def _apart(*groups: Iterable[Slot]) -> list[Slot]:
    kept, covered = [], set[int]()
    for slot in (slot for group in groups for slot in group):
        if covered.isdisjoint(characters := range(*slot.span)):
            kept.append(slot)
            covered.update(characters)
    return sorted(kept, key=lambda slot: slot.span)
