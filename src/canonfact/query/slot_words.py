"""Which of the slots that the pack finds in a question surely filter its answer."""

from collections.abc import Iterable, Iterator
from datetime import date, datetime, time

from canonfact.core import Slot
from canonfact.pack import Pack
from canonfact.query.inquiry import name_words
from canonfact.query.phrasebook import Phrasebook, words_of
from canonfact.query.slots import SlotValue, comparable, slot_value
from canonfact.query.tokens import QuestionTokens
from canonfact.text import Parser
from canonfact.text.numbers import read_value
from canonfact.text.numbers.periods import Period
from canonfact.text.slot_types import slot_types

_REACH = 24


class SlotWords:
    def __init__(self, pack: Pack) -> None:
        self._pack, self._types = pack, slot_types(Parser(pack)) if pack.slots else {}

    def mentions(self, slots: Iterable[Slot], tokens: QuestionTokens) -> Iterator[tuple[range, SlotValue | None]]:
        """None where it is no filter: a bare number may count anything, and "over $50" is not $50."""
        for slot in (slot for slot in slots if not self._types[slot.name].startswith(("date", "period"))):
            own = [at for at, each in enumerate(tokens.pieces) if each.start < slot.span[1] and each.end > slot.span[0]]
            named = [at for at in (own[0] - 1, own[-1] + 1) if tokens.line.word(at) in name_words(slot.name)]
            book, kind, entry = tokens.book, self._types[slot.name], self._pack.slots[slot.name]
            lead, closed = _lead(tokens.line.words[: own[0]], book), entry.values or entry.patterns
            # The word before it tells "from Leeds" from "to Leeds".
            alike = [slot.name] if closed or kind != "text" else [e for e in self._types if self._types[e] == kind]
            led = [name for name in alike if lead in self._leads(name, book)]
            exact = kind != "number" and (not lead or book.match([lead], 0, "exact"))
            free = closed or not self._leads(slot.name, book) if kind == "text" else exact
            names = [slot.name] if named or slot.name in led else led or [slot.name] * bool(free)
            sure = len(names) == 1 and (kind == "text" or slot.value is not None)
            value = slot_value(slot)._replace(name=names[0]) if sure else None
            yield range(min(own + named), max(own + named) + 1), value

    def due(self, period: Period, span: range, tokens: QuestionTokens, taken: set[str], today: date) -> list[SlotValue]:
        """A day that something is asked for, or that lies ahead, is a date slot's and not the note's."""
        book, start = tokens.book, tokens.line.skip(span.start, "within")
        lead, names = _lead(tokens.line.words[:start], book), [e for e in taken if self._types[e].startswith("date")]
        if not names or not (book.match([lead], 0, "due") or period.first > today):
            return []
        names = [name for name in names if lead in self._leads(name, book)] or names
        written = tokens.written(range(start, span.stop))
        day = read_value("date", written, language=book.code, now=datetime.combine(today, time()))
        if day is None or names[1:] or period.first != period.last:
            raise tokens.declined("unclear_day", *span)
        return [SlotValue(names[0], comparable(day.value))]

    def _leads(self, name: str, book: Phrasebook) -> set[str]:
        """The prepositions that stand before this slot in the examples."""
        before = {row.text[: e.start][-_REACH:] for row in self._pack.slot_rows for e in row.slots if e.name == name}
        return {_lead(words_of(text), book) for text in before} - {""}


def _lead(before: list[str], book: Phrasebook) -> str:
    """The preposition that these words end with, if any, but for an article."""
    for word in reversed(before[-2:]):
        classes = book.dictionary.word(word).classes
        if "preposition" in classes or book.match([word], 0, "narrowing", "exact"):
            return word
        if "determiner" not in classes:
            break
    return ""
