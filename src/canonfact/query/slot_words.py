"""The slots' values that a question names, and which slot each one is of."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from datetime import date, datetime, time
from functools import cache, cached_property
from typing import NamedTuple

from canonfact.pack import Pack
from canonfact.pack.phrases import compile_pattern
from canonfact.pack.slots import SlotType
from canonfact.query.inquiry import name_words
from canonfact.query.phrasebook import Declined, Phrasebook, words_of
from canonfact.query.slots import SlotValue, comparable, listed_values
from canonfact.query.tokens import QuestionTokens
from canonfact.text import Parser
from canonfact.text.numbers import find_values, read_value
from canonfact.text.numbers.periods import Period
from canonfact.text.slot_types import ANY_DAY, slot_types

_LONGEST_VALUE = 5


class Mention(NamedTuple):
    span: range
    """With the slot's name, if that stands beside the value."""
    fits: list[SlotValue]
    named: bool = False


class SlotWords:
    """`stored` gives the slots in which the notes have a value."""

    def __init__(self, pack: Pack, stored: Callable[[str], list[SlotValue]]) -> None:
        self._pack, self._stored, self._leads = pack, stored, cache(self._leads_in)

    def having(self, written: str) -> list[SlotValue]:
        value = comparable(written)
        seen = (each for each in self._stored(value) if self._types.get(each.name) == "text")
        return self._listed.get(value) or list(dict.fromkeys([*seen, *self._marked.get(value, ())]))

    def mentions(self, tokens: QuestionTokens) -> list[Mention]:
        """In order, and the longest of those that overlap."""
        if not self._pack.slots:
            return []
        found: dict[range, list[SlotValue]] = defaultdict(list)
        for span, value in (*self._by_words(tokens), *self._by_form(tokens)):
            found[span] += [] if value in found[span] else [value]
        kept: list[Mention] = []
        for span in sorted(found, key=len, reverse=True):
            if all(tokens.words[at] and all(at not in each.span for each in kept) for at in span):
                kept.append(_with_its_name(span, found[span], tokens))
        return sorted(kept, key=lambda each: each.span.start)

    def chosen(self, mention: Mention, tokens: QuestionTokens, taken: Collection[str]) -> SlotValue:
        """Among the slots `taken` by what is asked. The word before it tells "from Leeds" from "to Leeds"."""
        book, first = tokens.book, mention.fits[0]
        lead = _lead(tokens.line.words[: mention.span.start], book)
        led = {name for name in taken if lead in self._leads(book)[name]}
        fits = [each for each in mention.fits if each.name in taken]
        if not mention.named:
            fits = [each for each in fits if each.name in led or self._stands_alone(each.name, lead, book)]
            if self._is_open(first.name) and self._leads(book)[first.name] and all(e.name not in led for e in fits):
                fits = [SlotValue(name, first.value) for name in led if self._is_open(name)] or fits
        fits = [each for each in fits if each.name in led] or fits
        if len(fits) != 1:
            raise Declined("narrowed", tokens.written(mention.span))
        return fits[0]

    def due(
        self, period: Period, span: range, tokens: QuestionTokens, taken: Collection[str], today: date
    ) -> SlotValue | None:
        """A day that something is asked for, or that lies ahead, is a date slot's and not the note's."""
        book, words = tokens.book, tokens.line.words
        start = tokens.line.skip(span.start, "within")
        lead, names = _lead(words[:start], book), [name for name in taken if self._types[name] in ("date", "datetime")]
        if not names or not (book.match([lead], 0, "due") or period.first > today):
            return None
        names = [name for name in names if lead in self._leads(book)[name]] or names
        written = tokens.written(range(start, span.stop))
        day = read_value("date", written, language=book.code, now=datetime.combine(today, time()))
        if day is None or names[1:] or period.first != period.last:
            raise Declined("unclear_day", tokens.written(span))
        return SlotValue(names[0], comparable(day.value))

    @cached_property
    def _types(self) -> dict[str, SlotType]:
        return slot_types(Parser(self._pack)) if self._pack.slots else {}

    @cached_property
    def _listed(self) -> dict[str, list[SlotValue]]:
        listed = defaultdict(list)
        for written, meant in listed_values(self._pack).items():
            listed[written.value].append(meant)
        return listed

    @cached_property
    def _marked(self) -> dict[str, set[SlotValue]]:
        marked = defaultdict(set)
        for row in self._pack.slot_rows:
            for name, start, end, _ in (each for each in row.slots if self._types[each.name] == "text"):
                value = comparable(row.text[start:end])
                marked[value].add(SlotValue(name, value))
        return marked

    def _leads_in(self, book: Phrasebook) -> dict[str, set[str]]:
        leads: dict[str, set[str]] = {name: set() for name in self._pack.slots}
        for row in self._pack.slot_rows:
            for each in row.slots:
                leads[each.name].update(filter(None, [_lead(words_of(row.text[: each.start]), book)]))
        return leads

    def _is_open(self, name: str) -> bool:
        return self._types[name] == "text" and not self._pack.slots[name].patterns

    def _stands_alone(self, name: str, lead: str, book: Phrasebook) -> bool:
        """A bare number may count anything, and "over $50" is not $50."""
        kind = self._types[name]
        return kind == "text" or (kind != "number" and (not lead or bool(book.match([lead], 0, "exact"))))

    def _by_words(self, tokens: QuestionTokens) -> Iterator[tuple[range, SlotValue]]:
        for at in tokens.left:
            for end in range(at + 1, min(at + _LONGEST_VALUE, len(tokens.words)) + 1):
                written, word = tokens.written(range(at, end)), tokens.words[at]
                ours = end == at + 1 and word.isalpha() and word in tokens.book.known
                # "Outside" is a value where nothing follows for it to govern.
                last = tokens.book.match([word], 0, "narrowing") and at == tokens.left[-1]
                yield from ((range(at, end), each) for each in self.having(written) if not ours or last)

    def _by_form(self, tokens: QuestionTokens) -> Iterator[tuple[range, SlotValue]]:
        for name, kind in self._types.items():
            spans: list[tuple[int, int, object]] = []
            if kind not in ("text", "date", "datetime", "period"):
                found = find_values(kind, tokens.text, language=tokens.book.code, now=ANY_DAY)
                spans += [(start, end, value.value) for start, end, value in found if value]
            for pattern in self._pack.slots[name].patterns if kind == "text" else ():
                for match in compile_pattern(pattern).finditer(tokens.text):
                    group = next((at for at, words in enumerate(match.groups(), 1) if words), 0)
                    spans.append((*match.span(), match.group(group)))
            for start, end, value in spans:
                own = [at for at, piece in enumerate(tokens.pieces) if start <= piece.start and piece.end <= end]
                yield from [(range(own[0], own[-1] + 1), SlotValue(name, comparable(value)))] if own else []


def _with_its_name(span: range, fits: list[SlotValue], tokens: QuestionTokens) -> Mention:
    for at in (span.start - 1, span.stop):
        if named := [each for each in fits if tokens.line.word(at) in name_words(each.name) and at in tokens.left]:
            return Mention(range(min(at, span.start), max(at + 1, span.stop)), named, named=True)
    return Mention(span, fits)


def _lead(before: Sequence[str], book: Phrasebook) -> str:
    """The preposition that these words end with, if any, but for an article."""
    for word in reversed(before[-2:]):
        classes = book.dictionary.word(word).classes
        if "preposition" in classes or book.match([word], 0, "narrowing", "exact"):
            return word
        if "determiner" not in classes:
            break
    return ""
