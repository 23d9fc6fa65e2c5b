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
from canonfact.text import Clause, Parser, Utterance
from canonfact.text.forms import is_past
from canonfact.text.numbers import Direction, Kind, Value, find_values, read_value, unit_after
from canonfact.text.slot_types import ANY_DAY, KINDS, marked_words, slot_types, usual_direction, usual_hours

_IDENTIFIER = re.compile(r"[A-Za-z]{1,5}-?\d[\dA-Za-z]*(?:-[\dA-Z]+)*|\d+(?:-\d+)*(?:-[A-Z]+\d*\b)+|\d{2,}-\d{4,}")
_PADDED = re.compile(r"0\d+")
_NUMERIC = re.compile(r"\d+")
_LONGEST_UNIT = 12
_LONGEST_SIMPLE = 3  # Words.
_CALENDAR: tuple[Kind, ...] = ("date", "time", "datetime", "period")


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

    @cached_property
    def hours(self) -> dict[str, tuple[float, float] | None]:
        """The earliest and the latest hour of each slot's examples."""
        said, language = marked_words(self.pack), self.parser.usual_language
        return {name: usual_hours(said[name], language) for name in said if self.types[name] in ("time", "datetime")}

    @cached_property
    def directions(self) -> dict[str, Direction | None]:
        """Where each slot's days lie: as it states, or back in observations, or as the periods of its examples do."""
        said, language = marked_words(self.pack), self.parser.usual_language
        return {
            name: entry.dates
            or (None if self.pack.reads_requests else "past")
            or (usual_direction(said[name], language) if self.types[name] == "period" else None)
            for name, entry in self.pack.slots.items()
        }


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

    def found(self, kind: Kind, name: str | None = None, at: Span | None = None) -> list[tuple[int, int, Value | None]]:
        """The utterance's values of one kind, resolved as the slot of this name would have them, if it stood `at`."""
        toward, hours = self._toward(name, at), self.kinds.hours.get(name or "")
        text = self.utterance.own
        return list(find_values(kind, text, language=self.language, now=self.now, toward=toward, usual_hours=hours))

    def read(
        self, kind: Kind, words: str, now: datetime | None = None, name: str | None = None, at: Span | None = None
    ) -> Value | None:
        toward, hours = self._toward(name, at), self.kinds.hours.get(name or "")
        return read_value(kind, words, language=self.language, now=now or self.now, toward=toward, usual_hours=hours)

    def _toward(self, name: str | None, at: Span | None = None) -> Direction | None:
        """A slot with no direction of its own follows the tense of its clause."""
        if name is None or self.kinds.types[name] not in _CALENDAR:
            return None
        if self.kinds.directions[name] or at is None:
            return self.kinds.directions[name]
        return "past" if any(_looks_back(clause, at) for clause in self.utterance.overlapping(at)[:1]) else None

    def is_in_other_value(self, slot: Slot) -> bool:
        """Whether a typed slot's words are only part of a value, as the listed "1" is of "1 May" and of "1.5"."""
        own, (start, end) = self.kinds.types[slot.name], slot.span
        spans = ((kind, first, last) for kind in KINDS for first, last, _ in self.found(kind) if own != "text")
        return any(
            first <= start and end <= last and (last - first > end - start or (own, kind) == ("number", "time"))
            for kind, first, last in spans
        )

    def whole(self, tagged: Sequence[Slot]) -> Iterator[Slot]:
        """Each widened where it cuts a value or a code in two, and dropped where it is a piece of another kind's."""
        ends: dict[str, int] = {}
        for slot in tagged:
            span = self._whole_value(slot, tagged) if self.kinds.types[slot.name] != "text" else slot.span
            if span and span[1] != ends.get(slot.name):  # Two pieces of one value give it once.
                ends[slot.name] = span[1]
                yield self.slot(slot.name, self._whole_code(span), slot.confidence)

    def _whole_value(self, slot: Slot, tagged: Sequence[Slot]) -> Span | None:
        (start, end), own = slot.span, self.kinds.types[slot.name]
        assert own != "text"
        for kind in KINDS if own in KINDS else [own]:
            for first, last, value in self.found(kind, slot.name):
                if not (first < end and start < last and (first < start or end < last)):
                    continue
                inside = [each.name for each in tagged if first < each.span[1] and each.span[0] < last]
                compound = _is_compound(kind, self.utterance.own[first:last])
                if compound and own in _CALENDAR:  # A number that is tagged in it will be dropped.
                    inside = [name for name in inside if self.kinds.types[name] != "number"]
                if kind == own or {kind, own} == {"number", "money"}:
                    alone = self.read(own, slot.text)
                    differs = (alone and alone.value) != (value and value.value)
                    changed = differs and (value is None or kind != "time")
                    if len(set(inside)) == 1 and (changed or inside[1:] or alone is None):
                        start, end = min(start, first), max(end, last)
                elif own == "number" and compound:
                    return None
                elif value and first <= start and end <= last and self.read(own, slot.text) is None:
                    return None  # The "14th" of "October, 14th" is no time.
        return start, end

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
        listed = slot.value
        if listed is None and slot.name in lists and (clauses := self.utterance.overlapping(slot.span)):
            listed = lists[slot.name].value_of(slot.text, clauses[0].sentence.words)
        code = kind == "number" and (_PADDED.fullmatch(slot.text) or _IDENTIFIER.fullmatch(slot.text))
        if code and self.kinds.pack.slots[slot.name].type:
            return slot
        if code or kind == "text":
            return slot.model_copy(update={"value": slot.text if listed is None else listed})
        value = self._typed(kind, slot)
        meant = None if listed is None else self.read(kind, str(listed), name=slot.name)
        if meant and (value is None or value.value != meant.value):
            value = meant
        return slot.model_copy(update={"value": value and value.value, "unit": value and value.unit})

    def _typed(self, kind: Kind, slot: Slot) -> Value | None:
        """The words around it count: the "8" of "tonight at 8" is 20:00."""
        start, end = slot.span
        found = self.found(kind, slot.name, slot.span)
        around = [(value, last - first) for first, last, value in found if first <= start < end <= last]
        ranged = around and around[0][0] is None and around[0][1] > end - start and kind in ("number", "money")
        value = around[0][0] if around and not ranged else self.read(kind, slot.text, name=slot.name, at=slot.span)
        inside = [each for first, last, each in found if start <= first < last <= end]
        if value and kind in ("time", "datetime") and len(inside) == 1:  # Marked as "at 7", in "dinner at 7".
            value = inside[0]
        if (
            value is None
            and kind == "date"
            and any(map(is_past, self.utterance.clauses))
            and around
            and around[0][1] <= end - start
        ):
            return read_value(kind, slot.text, language=self.language, now=self.now, toward="past")  # It just passed.
        if value and kind == "number":
            following = self.utterance.own[start : end + _LONGEST_UNIT]
            return value._replace(unit=unit_after(following, language=self.language))
        return value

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
                later = other and str(other.value) >= start.isoformat() and self._toward(last.name, last.span) != "past"
                revised[last] = last.model_copy(update={"value": other.value}) if other and later else last
        return list(revised.values())


def _looks_back(clause: Clause, span: Span) -> bool:
    """In "I booked it for May 3", the tense is not that of the day."""
    sentence = clause.sentence
    first = next(at for at in clause.positions if sentence.tokens[at].end > span[0])
    before = first - 1 - sentence.has_word_class(first - 1, "determiner")
    return is_past(clause) and not (
        sentence.has_word_class(first, "aiming") or sentence.has_word_class(before, "aiming")
    )


def _is_compound(kind: Kind, words: str) -> bool:
    """Whether a number in this value can count nothing by itself: "12/3 at 7:30", "two weeks on Friday"."""
    return len(_NUMERIC.findall(words)) > 1 or (kind in _CALENDAR and len(words.split()) > _LONGEST_SIMPLE)
