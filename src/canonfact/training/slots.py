"""Texts that teach the encoder where slots are: marked examples, with other values in their places."""

from dataclasses import replace
from itertools import groupby
from random import Random

from canonfact.classifier.slots.examples import swapped, values_of
from canonfact.text import Parser
from canonfact.training.data import Row
from canonfact.training.noise import Part, Text

_UNMARKED, _SWAPPED = 0.15, 0.7


class SlotTexts:
    def __init__(self, parser: Parser, random: Random) -> None:
        self._parser, self._random, self._values = parser, random, values_of(parser.pack)
        self.numbers = {name: number for number, name in enumerate(self._values, 1)}
        self._marked = [row for row in parser.pack.slot_rows if row.slots]
        self._by_text = {row.text: row for row in self._marked}
        groups = {row.labels for row in self._marked}
        self._values_by_label = {own: values_of(parser.pack, own) for own in groups}
        self._unmarked = [row for row in parser.pack.slot_rows if not row.slots and row.text.strip()]

    def varied(self, row: Row) -> Row:
        """So that a label is known by how it is asked for, and not by the names in its examples."""
        marked = self._by_text.get(row.source.text) if row.source else None
        if marked is None or self._random.random() >= _SWAPPED:
            return row
        return replace(
            row,
            text=self._parser.example_input(
                swapped(marked, self._values_by_label[marked.labels], self._random).text
            ).text,
        )

    def text(self) -> Text:
        random = self._random
        row = random.choice(self._unmarked if self._unmarked and random.random() < _UNMARKED else self._marked)
        row = swapped(row, self._values, random) if random.random() < _SWAPPED else row
        read, origins = self._parser.example_input(row.text)
        owners = [next((slot for slot in row.slots if slot.start <= at < slot.end), None) for at in origins]
        runs = groupby(zip(read, owners, strict=True), key=lambda pair: pair[1])
        parts = [Part("".join(c for c, _ in run), slot=self.numbers[slot.name] if slot else 0) for slot, run in runs]
        return parts or [Part(row.text)]
