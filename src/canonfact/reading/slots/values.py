"""From the words that fill a slot to its value. The reader of numbers, not the tagger, knows where a value ends."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from functools import cached_property
from itertools import pairwise

from canonfact.core import Slot, Span
from canonfact.pack.slots import SlotType
from canonfact.reading.slots.lists import ValueList
from canonfact.text import Parser, Utterance
from canonfact.text.numbers import Kind, Value, find_values, read_value, unit_after
from canonfact.text.slot_types import ANY_DAY, KINDS, slot_types

_IDENTIFIER = re.compile(r"[A-Za-z]{1,5}-?\d[\dA-Za-z]*(?:-[\dA-Z]+)*|\d+(?:-\d+)*(?:-[A-Z]+\d*\b)+|\d{2,}-\d{4,}")
_PADDED = re.compile(r"0\d+")
_NUMERIC = re.compile(r"\d+")
_LONGEST_UNIT = 12
_A_WEEK_A_MONTH_A_YEAR = (7, 31, 366)


class SlotKinds:
    """What is known of a pack's slots before any utterance."""

    def __init__(self, parser: Parser) -> None:
        self.parser, self.pack = parser, parser.pack

    @cached_property
    def types(self) -> dict[str, SlotType]:
        return slot_types(self.parser)

    @cached_property
    def lists(self) -> dict[str, ValueList]:
        return {name: ValueList(entry.values) for name, entry in self.pack.slots.items() if entry.values}


@dataclass(frozen=True)
class Values:
    kinds: SlotKinds
    utterance: Utterance
    now: datetime = ANY_DAY

    def slot(self, name: str, span: Span, confidence: float, value: str | None = None) -> Slot:
        text = self.utterance.text[slice(*span)]
        return Slot(name=name, value=value, text=text, span=span, confidence=round(confidence, 3))

    @cached_property
    def language(self) -> str:
        """The pack's first language is also what a text is read in that shows none. Then its examples' counts."""
        for sentence in (clause.sentence for clause in self.utterance.clauses):
            chosen = sentence.words.code != next(iter(self.kinds.pack.languages))
            if chosen or any(len(t.text) > 2 and t.text.isalpha() and not t.content for t in sentence.tokens):
                return sentence.words.code
        return self.kinds.parser.usual_language

    def found(self, kind: Kind) -> list[tuple[int, int, Value | None]]:
        return list(find_values(kind, self.utterance.own, language=self.language, now=self.now))

    def read(self, kind: Kind, words: str, now: datetime | None = None) -> Value | None:
        return read_value(kind, words, language=self.language, now=now or self.now)

    def whole(self, tagged: Sequence[Slot]) -> Iterator[Slot]:
        """Each widened where it cuts a value or a code in two, and dropped where it is a piece of another kind's."""
        for slot in tagged:
            span = self._whole_value(slot, tagged) if self.kinds.types[slot.name] != "text" else slot.span
            if span:
                yield self.slot(slot.name, self._whole_code(span), slot.confidence)

    def _whole_value(self, slot: Slot, tagged: Sequence[Slot]) -> Span | None:
        (start, end), own = slot.span, self.kinds.types[slot.name]
        assert own != "text"
        for kind in KINDS:
            for first, last, value in self.found(kind):
                if not (first < end and start < last and (first < start or end < last)):
                    continue
                inside = [each.name for each in tagged if first < each.span[1] and each.span[0] < last]
                if kind == own or {kind, own} == {"number", "money"}:
                    alone = self.read(own, slot.text)
                    changed = (alone and alone.value) != (value and value.value) and kind not in ("date", "time")
                    if len(set(inside)) == 1 and (changed or inside[1:] or alone is None):
                        start, end = min(start, first), max(end, last)
                elif own == "number" and len(_NUMERIC.findall(self.utterance.own[first:last])) > 1:
                    return None
        return self._with_offset((start, end)) if own == "date" else (start, end)

    def _with_offset(self, span: Span) -> Span:
        """ "The day before Friday" and "the Friday after next" are not Friday."""
        for clause in self.utterance.overlapping(span)[:1]:
            sentence = clause.sentence
            own = [at for at in clause.positions if span[0] <= sentence.tokens[at].start < span[1]]
            if own and sentence.marked(own[0] - 1, "when") and sentence.among(own[0] - 2, "period"):
                return sentence.tokens[own[0] - 2].start, span[1]
            if (
                own
                and (cue := sentence.marked(own[-1] + 1, "when"))
                and len(cue.own) == 1
                and sentence.among(cue.end, "preposition")
            ):
                return span[0], sentence.tokens[own[-1] + 2].end
        return span

    def _whole_code(self, span: Span) -> Span:
        """Of "AB-7781", not the digits alone."""
        around = max(0, span[0] - _LONGEST_UNIT), span[1] + _LONGEST_UNIT
        for code in _IDENTIFIER.finditer(self.utterance.own, *around):
            cut = (
                code.start() < span[1]
                and span[0] < code.end()
                and not self.utterance.own[: code.start()][-1:].isalpha()
            )
            if cut and not any(a < code.end() and code.start() < b for kind in KINDS for a, b, _ in self.found(kind)):
                return min(span[0], code.start()), max(span[1], code.end())
        return span

    def resolved(self, slot: Slot) -> Slot:
        kind, lists = self.kinds.types[slot.name], self.kinds.lists
        listed = (
            slot.value if slot.value is not None or slot.name not in lists else lists[slot.name].value_of(slot.text)
        )
        code = kind == "number" and (_PADDED.fullmatch(slot.text) or _IDENTIFIER.fullmatch(slot.text))
        if code and self.kinds.pack.slots[slot.name].type:
            return slot
        if code or kind == "text":
            return slot.model_copy(update={"value": slot.text if listed is None else listed})
        value = self._typed(kind, slot) if listed is None else self.read(kind, str(listed))
        return slot.model_copy(update={"value": value and value.value, "unit": value and value.unit})

    def _typed(self, kind: Kind, slot: Slot) -> Value | None:
        """The words around it count: the "8" of "tonight at 8" is 20:00."""
        start, end = slot.span
        around = [(value, last - first) for first, last, value in self.found(kind) if first <= start < end <= last]
        ranged = around and around[0][0] is None and around[0][1] > end - start and kind in ("number", "money")
        value = around[0][0] if around and not ranged else self.read(kind, slot.text)
        if value and kind == "number":
            following = self.utterance.own[start : end + _LONGEST_UNIT]
            return value._replace(unit=unit_after(following, language=self.language))
        return self._looking_back(slot, value) if value and kind == "date" and self._looks_back(slot.name) else value

    def _looks_back(self, name: str) -> bool:
        stated = self.kinds.pack.slots[name].dates
        return stated == "past" or (stated is None and not self.kinds.pack.reads_requests)

    def _looking_back(self, slot: Slot, value: Value) -> Value:
        """The last such day, where the words leave the week, the month or the year open."""
        today = self.now.date().isoformat()
        if str(value.value) <= today or self._counts_from_today(slot.text):
            return value
        earlier = (self.read("date", slot.text, self.now - timedelta(days=days)) for days in _A_WEEK_A_MONTH_A_YEAR)
        return next((each for each in earlier if each and str(each.value) <= today), value)

    def _counts_from_today(self, words: str) -> bool:
        return len({self.read("date", words, ANY_DAY + timedelta(days=days)) for days in range(3)}) == 3

    def in_order(self, slots: list[Slot]) -> list[Slot]:
        """In "from Monday to Friday" and "from 3 to 9 May", each end is read by the other."""
        revised = {slot: slot for slot in slots}
        for first, last in pairwise(slot for slot in slots if self.kinds.types[slot.name] == "date" and slot.value):
            if first.name == last.name or len(self.utterance.own[first.span[1] : last.span[0]].split()) > 2:
                continue
            start, end = (date.fromisoformat(str(each.value)) for each in (first, last))
            if (
                first.text[0].isdecimal()
                and len(first.text) < 5
                and not last.text[-4:].isdecimal()
                and " " in last.text
            ):
                other = self.read("date", first.text, datetime.combine(end.replace(day=1) - timedelta(days=1), time()))
                revised[first] = first.model_copy(update={"value": other and other.value})
            elif end < start and not self._counts_from_today(last.text):
                other = self.read("date", last.text, datetime.combine(start, time()))
                later = other and str(other.value) >= start.isoformat() and not self._looks_back(last.name)
                revised[last] = last.model_copy(update={"value": other.value}) if other and later else last
        return list(revised.values())
