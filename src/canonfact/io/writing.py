"""Write rows as CSV, JSON Lines or a workbook. A file is written whole or not at all."""

import csv
import io
import json
import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from canonfact._util import encodable, printable, quoted
from canonfact._util.storage import replacing
from canonfact.errors import InputError, StorageError

Rows = Sequence[Mapping[str, Any]]
_MAX_SHEET_ROWS, _MAX_SHEET_COLUMNS, _MAX_CELL_CHARACTERS = 1_048_576, 16_384, 32_767
_MAX_EXACT_INTEGER = 10**15  # A spreadsheet rounds longer numbers.
_FORMULA = re.compile(r"(?![-+][\d.,]+$)'*\s*[-+=@]")


def check_target(file: Path) -> None:
    """Raises for a file that can't be written, so that no work is spent on it."""
    if file.suffix.lower() not in (".csv", ".tsv", ".xlsx", ".jsonl"):
        raise InputError(f"can't write {quoted(file, 200)}: its name must end in .csv, .tsv, .xlsx or .jsonl")
    if file.is_dir() or not file.parent.is_dir():
        reason = "it is a folder" if file.is_dir() else "its folder doesn't exist"
        raise StorageError(printable(f"can't write {file}: {reason}"))


def write_table(
    file: Path, columns: Sequence[str], rows: Rows, choices: Mapping[str, Sequence[str]] | None = None
) -> None:
    """The file's suffix gives the format. In a workbook, each column in `choices` gets a drop-down list."""
    check_target(file)
    suffix = file.suffix.lower()
    if suffix == ".xlsx":
        content = _workbook(columns, rows, choices or {})
    elif suffix == ".jsonl":
        lines = (json.dumps({name: row.get(name) for name in columns}, ensure_ascii=False) + "\n" for row in rows)
        content = encodable("".join(lines)).encode()
    else:
        content = _delimited(columns, rows, "\t" if suffix == ".tsv" else ",")
    with replacing(file) as draft:
        draft.write_bytes(content)


def without_guard(cell: str) -> str:
    """A cell of one of our CSV files, without the apostrophe that kept it from being a formula."""
    return cell.removeprefix("'") if _FORMULA.match(cell) else cell


def _cells(columns: Sequence[str], rows: Rows) -> Iterable[Sequence[str | float]]:
    yield list(map(_cell, columns))
    yield from ([_cell(row.get(name)) for name in columns] for row in rows)


def _cell(value: Any) -> str | float:
    if isinstance(value, int | float) and not isinstance(value, bool) and abs(value) < _MAX_EXACT_INTEGER:
        return value
    if isinstance(value, list | tuple) and all(isinstance(each, str) for each in value):
        value = "|".join(value)
    return (
        "" if value is None else encodable(value if isinstance(value, str) else json.dumps(value, ensure_ascii=False))
    )


def _delimited(columns: Sequence[str], rows: Rows, delimiter: str) -> bytes:
    stream = io.StringIO()
    csv.writer(stream, delimiter=delimiter).writerows(
        [f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell for cell in row]
        for row in _cells(columns, rows)
    )
    text = stream.getvalue()
    return text.encode("ascii" if text.isascii() else "utf-8-sig")  # Without the mark, Excel misreads UTF-8.


def _workbook(columns: Sequence[str], rows: Rows, choices: Mapping[str, Sequence[str]]) -> bytes:
    from xlsxwriter import Workbook

    if len(rows) >= _MAX_SHEET_ROWS or len(columns) > _MAX_SHEET_COLUMNS:
        raise InputError(f"a workbook can't hold {len(rows):,} rows of {len(columns):,} columns; write a .csv file")
    stream = io.BytesIO()
    with Workbook(stream, {"in_memory": True}) as book:
        sheet, wrapped = book.add_worksheet(), book.add_format({"text_wrap": True, "valign": "top"})
        widths = [12] * len(columns)
        for down, row in enumerate(_cells(columns, rows)):
            for right, cell in enumerate(row):
                if not isinstance(cell, str):
                    sheet.write_number(down, right, cell)
                elif len(cell) > _MAX_CELL_CHARACTERS:
                    raise InputError(f"{quoted(cell)} is too long for a workbook's cell; write a .csv file")
                elif cell:
                    sheet.write_string(down, right, cell)
                widths[right] = max(widths[right], min(len(str(cell)) + 2, 70))
        for name, options in choices.items():
            # A list that is written into the rule itself holds only 255 characters.
            source, right = book.add_worksheet(f"{name}_choices"), columns.index(name)
            source.hide()
            for down, option in enumerate(options):
                source.write_string(down, 0, option)
            rule = {"validate": "list", "source": f"={source.name}!$A$1:$A${len(options)}", "show_error": False}
            sheet.data_validation(1, right, max(len(rows), 1), right, rule)
            widths[right] = max(len(option) + 4 for option in options)
        for right, width in enumerate(widths):
            sheet.set_column(right, right, width, wrapped)
        sheet.set_row(0, None, book.add_format({"bold": True}))
        sheet.freeze_panes(1, 0)
    return stream.getvalue()
