"""What a slot tagger learns from: the pack's examples, and the same with other values in their slots."""

from collections.abc import Iterator
from random import Random
from typing import TypeVar

from canonfact.core import Label
from canonfact.io.slots import Marked
from canonfact.pack import Pack
from canonfact.pack.slots import SlotRow

_MOST_MARKED, _MOST_UNMARKED = 2500, 1200
_ENOUGH_ROWS, _MOST_VARIANTS = 1000, 8
_REPLIES, _IN_LOWER_CASE = 6, 0.2
Item = TypeVar("Item")


def lessons(pack: Pack, random: Random) -> list[SlotRow]:
    """None where no example marks a slot."""
    marked = [row for row in pack.slot_rows if row.slots]
    if not marked:
        return []
    marked = _sample(marked, _MOST_MARKED, random)
    unmarked = [row for row in pack.slot_rows if not row.slots]
    unmarked = _sample(unmarked, min(_MOST_UNMARKED, 100 + 3 * len(marked)), random)
    values = values_of(pack)
    variants = min(_MOST_VARIANTS, _ENOUGH_ROWS // len(marked))
    varied = [swapped(row, values, random) for row in marked for _ in range(variants)]
    return list(dict.fromkeys([*marked, *unmarked, *varied, *_replies(pack, values, random)]))


def values_of(pack: Pack, labels: tuple[Label, ...] | None = None) -> dict[str, list[str]]:
    """The words that each marked slot has had, in the examples of these `labels` if given, or is declared to have."""
    values: dict[str, list[str]] = {}
    for row in (row for row in pack.slot_rows if labels in (None, row.labels)):
        for name, start, end, _ in row.slots:
            values.setdefault(name, []).append(row.text[start:end])
    for name, own in values.items():
        own += [each for value, synonyms in pack.slots[name].values.items() for each in (value, *synonyms)]
    return values


def swapped(row: SlotRow, values: dict[str, list[str]], random: Random) -> SlotRow:
    """So that a slot is known by the words around it, and a value in any place."""
    text, slots, at = "", [], 0
    for name, start, end, _ in row.slots:
        if start >= at:
            text += row.text[at:start]
            words = random.choice(values[name])
            if random.random() < _IN_LOWER_CASE:
                words = words.lower()
            slots.append(Marked(name, len(text), len(text) + len(words)))
            text, at = text + words, end
    return row._replace(text=text + row.text[at:], slots=tuple(slots))


def _replies(pack: Pack, values: dict[str, list[str]], random: Random) -> Iterator[SlotRow]:
    """A value alone, as the answer to a question for its slot."""
    for name, own in values.items():
        for words in _sample(list(dict.fromkeys(own)), _REPLIES, random):
            yield SlotRow(words, (Marked(name, 0, len(words)),), (), (name,))


def _sample(items: list[Item], most: int, random: Random) -> list[Item]:
    return items if len(items) <= most else random.sample(items, most)
