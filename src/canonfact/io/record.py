"""One record of a user's file, whatever the file's kind."""

from collections.abc import Iterable, Sequence
from itertools import chain, repeat
from typing import Any, NamedTuple

from canonfact._util import quoted
from canonfact.errors import InputError

LONGEST_LINE = 2_000_000
_SYNONYMS = {"utterance": "text", "labels": "label", "intent": "label", "language": "lang"}


class Record(NamedTuple):
    """A record's fields under lower-case names; or, with no fields, why it can't be read."""

    place: str
    fields: dict[str, Any]
    error: str = ""
    delimiter: str = ""
    """For a row of a table."""
    columns: tuple[str, ...] = ()
    """Its table's columns, under their usual names. The row may end before the last."""
    cells: dict[str, Any] | None = None
    """Every cell, under its column's name as the file has it."""

    @property
    def text(self) -> str:
        text = readable(self.fields.get("text"), self.place)
        self.require("text")
        if self.error or not isinstance(text, str):
            problem = "it has no text field" if text is None else f"its text must be a string, got {quoted(text)}"
            raise InputError(f"{self.place}: {self.error or problem}")
        return text

    def renamed(self, column: str, usual: str) -> "Record":
        """With `column` under the name `usual`, in place of any that had it."""
        fields = {name: value for name, value in self.fields.items() if name not in (column, usual)}
        fields |= {usual: self.fields[column]} if column in self.fields else {}
        if column not in self.columns and column in self.fields:  # It is listed under its usual name.
            column = _SYNONYMS.get(column, column)
        columns = tuple(usual if name == column else "" if name == usual else name for name in self.columns)
        return self._replace(fields=fields, columns=columns)

    def require(self, column: str) -> None:
        if column in self.columns and column not in self.fields:
            advice = f"separate the cells with {quoted(self.delimiter)} as in the header, also before an empty one"
            raise InputError(f"{self.place}: it has too few cells, and none for '{column}'; {advice}")


class Unread(str):
    """Stands for a line or a cell that can't be read."""

    why: str

    @staticmethod
    def because(why: str) -> "Unread":
        line = Unread("\n")
        line.why = why
        return line


def readable(cell: Any, place: str) -> Any:
    """The cell itself. Raises `InputError` for one that can't be read."""
    if isinstance(cell, Unread):
        raise InputError(f"{place}: {cell.why}")
    return cell


def as_written(header: Iterable[str], row: Iterable[Any]) -> dict[str, Any]:
    """A row under its header's own names. A column whose name is empty or taken gets its number."""
    cells: dict[str, Any] = {}
    for number, (written, cell) in enumerate(zip(header, chain(row, repeat("")), strict=False), 1):
        name = written.strip()
        if name or cell:
            cells[name if name and name not in cells else f"{name or 'column'} {number}"] = cell
    return cells


def field_name(written: object) -> str:
    return str(written).strip().strip("\ufeff:*").strip().casefold()


def usual_names(columns: Sequence[str]) -> tuple[str, ...]:
    """In their order. Of several that mean the same, the one that `named_fields` reads gets the name."""
    read = {column: name for name, column in named_fields(zip(columns, columns, strict=True)).items() if name != column}
    return tuple(read.get(column, column) for column in columns)


def named_fields(pairs: Iterable[tuple[object, Any]]) -> dict[str, Any]:
    fields = {field_name(name): value for name, value in pairs}
    return {usual: fields[other] for other, usual in _SYNONYMS.items() if other in fields} | fields
