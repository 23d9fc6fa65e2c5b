"""Labelled examples, from a file, from rows or from a dict: what a pack is made of and scored on."""

import ast
import os
import re
from collections.abc import Iterable, Mapping
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

from canonfact._util import quoted
from canonfact.errors import InputError
from canonfact.io.columns import USUAL, Columns
from canonfact.io.objects import plain, records_of
from canonfact.io.record import Record, named_fields, readable
from canonfact.io.records import read_records

Labelled = str | os.PathLike[str] | Mapping[Any, Iterable[Any]] | Iterable[Any]

# A list, tuple, set or array as pandas writes it into a cell. An array has no commas.
_QUOTED = r"""'(?:[^'\\\n]|\\.)*+'|"(?:[^"\\\n]|\\.)*+\""""
_ITEM = re.compile(rf"(?:np\.\w+\()?({_QUOTED}|-?[0-9][0-9.]*+)\)?")
_WRITTEN_LIST = re.compile(rf"(?:\[|[({{](?=['\")]|.*,))\s*+(?:{_ITEM.pattern}[\s,]*+)*[\])}}]|set\(\)")
_BROKEN_LIST = re.compile(r"""\[\s*['"].*|\[[^\]]*,[^\]]*\]""", re.DOTALL)
_SPREADSHEET_ERRORS = ("#N/A", "#REF!", "#VALUE!", "#NAME?", "#DIV/0!", "#NUM!", "#NULL!", "#SPILL!", "#ERROR!")
_NOT_A_VALUE = ("nan", "<NA>", "NaT", "None")


class Row(NamedTuple):
    place: str
    text: str
    labels: tuple[str, ...]
    """Each is `VALUE` or `DIMENSION=VALUE`. None at all means out of scope."""
    subjects: tuple[tuple[str, ...], ...] | None
    """For each label, where the file gives them."""
    fields: dict[str, Any]


def labelled_rows(source: Labelled, encoding: str | None = None) -> list[Row]:
    """A path; `{label: [text, ...]}`; columns, in a dict or a DataFrame; or rows, each `(text, label)` or a mapping."""
    return rows_of(labelled_records(source, encoding, USUAL), source)


def labelled_records(source: Labelled, encoding: str | None, columns: Columns) -> list[Record]:
    if isinstance(source, str | os.PathLike):
        tables = groupby(read_records(Path(source), encoding, columns), lambda record: record.columns)
        return [record for _, table in tables for record in columns.with_labels(list(table))]
    return columns.with_labels(list(map(columns.with_text, records_of(source, columns))))


def rows_of(records: list[Record], source: Labelled) -> list[Row]:
    rows = list(map(_row, records))
    if not rows:
        raise InputError(f"there are no examples in {quoted(source, 200)}")
    labels = {label for row in rows for label in row.labels}
    for record, row in zip(records, rows, strict=True):
        if record.delimiter:
            _refuse_swallowed_rows(record, labels)
            _refuse_other_separators(row, record.delimiter, labels)
    return rows


def _refuse_swallowed_rows(record: Record, labels: set[str]) -> None:
    """Two stray quotes make a well-formed cell of all the rows between them."""
    columns, lines = record.columns, record.text.split("\n")
    if "text" not in columns or not {"facts", "label"} & set(columns):
        return
    at = columns.index("facts" if "facts" in record.fields else "label")
    # The text may hold the delimiter, so the label is counted from the row's other end.
    lines, at = (lines[1:], at) if at < columns.index("text") else (lines[:-1], at - len(columns))
    for line in lines:
        cells = line.split(record.delimiter)
        if len(cells) > max(1, at, -at) and cells[at] in labels:
            problem = f"a quotation mark is opened, and runs over what looks like a row, {quoted(line)}"
            raise InputError(f"{record.place}: {problem}; close it, or double it inside a quoted cell")


def _refuse_other_separators(row: Row, delimiter: str, labels: set[str]) -> None:
    """In `hi, where is it;delivery` the text's own comma makes the right number of cells."""
    for label in row.labels:
        for other in {"\t", ";"} - {delimiter}:
            if other in label and label.rpartition(other)[2].strip() in labels:
                advice = f"separate the cells with {quoted(delimiter)} as in the header, and several labels with '|'"
                raise InputError(f"{row.place}: its label {quoted(label)} holds {quoted(other)}; {advice}")


def _row(record: Record) -> Row:
    text, fields = record.text.strip(), record.fields
    if not text:
        raise InputError(f"{record.place}: its text is empty")
    if "facts" in fields:
        facts = [_fact(fact, record.place) for fact in entries(fields["facts"], record.place)]
        subjects = tuple(each for _, each in facts if each is not None)
        complete = len(subjects) == len(facts)
        return Row(record.place, text, tuple(label for label, _ in facts), subjects if complete else None, fields)
    if "label" not in fields and "label" not in record.columns and "slots" in fields:
        return Row(record.place, text, (), None, fields)
    if "label" not in fields:
        record.require("label")
        record.require("facts")
        problem = f"it has no 'label' or 'facts' field, only {quoted(', '.join(fields))}"
        raise InputError(f"{record.place}: {problem}; name the column of labels with --label-column")
    given = entries(fields["label"], record.place)
    if not all(isinstance(label, str | int | float) for label in given):
        raise InputError(f"{record.place}: a label must be a string, got {quoted(fields['label'])}")
    labels = (part.strip() for label in given for part in str(label).split("|"))
    return Row(record.place, text, tuple(dict.fromkeys(filter(None, labels))), None, fields)


def entries(cell: Any, place: str) -> list[Any]:
    """The labels or facts of a cell, which may hold a list of them in writing."""
    written = readable(cell, place).strip() if isinstance(cell, str) else ""
    if written in _SPREADSHEET_ERRORS:
        raise InputError(f"{place}: a cell holds the error {written}")
    try:
        if _WRITTEN_LIST.fullmatch(written):
            return [ast.literal_eval(item) for item in _ITEM.findall(written)]
        if written.startswith("[{"):
            return _listed(ast.literal_eval(written))
        if not _BROKEN_LIST.fullmatch(written):
            return _listed(cell)
    except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
        pass
    raise InputError(f"{place}: {quoted(written)} is no valid list; write several labels as a|b or ['a', 'b']")


def _listed(value: Any) -> list[Any]:
    value = sorted(value, key=str) if isinstance(value, set | frozenset) else plain(value)
    items = map(plain, value if isinstance(value, list | tuple) else [value])
    return [item for item in items if (item != "" if isinstance(item, str) else str(item) not in _NOT_A_VALUE)]


def _fact(fact: Any, place: str) -> tuple[str, tuple[str, ...] | None]:
    if isinstance(fact, str):
        return fact, None
    fields = named_fields(fact.items()) if isinstance(fact, Mapping) else {}
    if not all(isinstance(fields.get(key), str) for key in ("dimension", "value")):
        raise InputError(f"{place}: a fact needs a dimension and a value, got {quoted(fact)}")
    subjects = tuple(map(str, _listed(fields["subjects"]))) if "subjects" in fields else None
    return f"{fields['dimension'].strip()}={fields['value'].strip()}", subjects
