"""Which of a table's columns hold the texts and the labels."""

from collections.abc import Container, Iterable
from typing import NamedTuple

from canonfact._util import quoted
from canonfact.errors import InputError
from canonfact.io.record import Record, field_name, named_fields

# Each is also an ordinary word, so it counts only where no column has the usual name.
_TEXTS = ("sentence", "query", "utterances", "sentences", "queries", "texts", "example", "phrase", "message")
_LABELS = ("intents", "intent_name", "intent name", "category", "categories", "class", "tag", "tags")
_DESCRIPTIONS = ("description", "descriptions", "definition", "meaning")
_DISPLACED = "text (not read)"


class Columns(NamedTuple):
    """The names that the user gave, if any."""

    text: str | None = None
    label: str | None = None
    described: bool = False
    """Whether labels with descriptions, and no texts, will do."""

    def text_in(self, names: Container[str]) -> str | None:
        return _first(names, [field_name(self.text)] if self.text else ["text", *_TEXTS])

    def label_in(self, names: Container[str]) -> str | None:
        return _first(names, [field_name(self.label)] if self.label else ["facts", "label", *_LABELS])

    def surely_heads(self, cells: Iterable[str]) -> bool:
        return (field_name(self.text) if self.text else "text") in names_of(cells)

    def may_head(self, cells: list[str], *, alone: bool) -> bool:
        """Whether a row of short cells names other usual columns. With `alone`, one column of texts is enough."""
        names = names_of(cells)
        text, label = self.text_in(names), self.label_in(names)
        if any(len(cell.split()) > 3 for cell in cells):
            return False
        only_labels = alone and sum(map(bool, map(str.strip, cells))) == 1
        if self.described and label and not self.text and (description_in(names) or only_labels):
            return True
        return bool(text and (alone or label))

    def with_text(self, record: Record) -> Record:
        name = self.text_in({*record.fields, *record.columns})
        if name is None and self.text and not record.error:
            only = quoted(", ".join(record.fields), 200)
            return Record(record.place, {}, f"it has no field {quoted(self.text)}, only {only}")
        if name is None or name == "text":
            return record
        if field_name(self.label) == "text":
            return record.renamed("text", _DISPLACED).renamed(name, "text")
        return record.renamed(name, "text")

    def with_labels(self, records: list[Record]) -> list[Record]:
        """One choice serves the whole table, so that a row that lacks its label is not given its category."""
        names = {name: None for record in records for name in (*record.columns, *record.fields)}
        name = self.label_in(names)
        name = _DISPLACED if name == "text" and _DISPLACED in names else name
        if name is None and self.label and names:
            raise InputError(f"there is no column named {quoted(self.label)}, only {quoted(', '.join(names), 200)}")
        if name is None or (name in ("label", "facts") and not self.label):
            return records
        if name == "facts":
            return records
        return [record.renamed("facts", "facts (not read)").renamed(name, "label") for record in records]

    def no_header(self, name: str, first: str) -> InputError:
        advice = "" if self.text else "; name the column of texts with --text-column"
        return InputError(
            f"{name} has no column named {quoted(self.text or 'text')}; its first row is {quoted(first)}{advice}"
        )


USUAL = Columns()


def names_of(cells: Iterable[str]) -> Container[str]:
    return named_fields((cell, None) for cell in cells)


def description_in(names: Container[str]) -> str | None:
    return _first(names, _DESCRIPTIONS)


def _first(names: Container[str], wanted: Iterable[str]) -> str | None:
    return next((name for name in wanted if name in names), None)
