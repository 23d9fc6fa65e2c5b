"""Records from the sheets of a workbook."""

import io
import logging
import re
import zipfile
from collections.abc import Iterator
from typing import IO, Any

from canonfact._util import quoted
from canonfact.io.archives import MAX_BYTES, check_unpacked_size, reading
from canonfact.io.columns import Columns
from canonfact.io.record import Record, field_name, named_fields, usual_names
from canonfact.io.tables import HEADER_WITHIN, column_names

SUFFIXES = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")
SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_MOST_CELLS = 20_000_000
_FILLED_CELL = re.compile(rb'<(?:\w+:)?c\s[^<>]*?\br="([A-Z]{1,3})([0-9]{1,9})"[^<>]*+(?<!/)>')
_log = logging.getLogger("canonfact")


def workbook_records(stream: IO[bytes], name: str, columns: Columns) -> Iterator[Record]:
    """Every visible sheet that has a header is read."""
    with reading(name):
        sheets = _sheets(stream.read(MAX_BYTES + 1))
    headers = {sheet: at for sheet, rows in sheets.items() if (at := _header_in(rows, columns)) is not None}
    if sheets and not headers:
        first = next(row for rows in sheets.values() for row in rows if any(row))
        raise columns.no_header(name, ", ".join(filter(None, first)))
    if len(sheets) > 1:
        others = ", ".join(quoted(sheet) for sheet in sheets if sheet not in headers)
        left_out = f"; left out for want of a header: {others}" if others else ""
        _log.warning("%s has several sheets. Read: %s%s", name, ", ".join(map(quoted, headers)), left_out)
    for sheet, at in headers.items():
        place, rows = f"{name}, sheet {quoted(sheet)}", sheets[sheet]
        names = column_names(rows[at], place, columns)
        for number, row in enumerate(rows[at + 1 :], at + 2):
            if any(map(str.strip, row)) and list(map(field_name, row)) != names:
                fields = named_fields(zip(names, row, strict=True))
                yield Record(f"{place}, row {number}", fields, columns=usual_names(names))


def _header_in(rows: list[list[str]], columns: Columns) -> int | None:
    filled = [at for at, row in enumerate(rows) if any(row)][:HEADER_WITHIN]
    sure = (at for at in filled if columns.surely_heads(rows[at]))
    likely = (at for alone in (False, True) for at in filled if columns.may_head(rows[at], alone=alone))
    return next(sure, next(likely, None))


def _sheets(raw: bytes) -> dict[str, list[list[str]]]:
    import python_calamine as calamine

    if len(raw) > MAX_BYTES:
        raise ValueError(f"it is larger than the limit of {MAX_BYTES >> 20} MB; save it as CSV")
    if raw.startswith(SIGNATURES[0]):
        _check_size(raw)
    try:
        book = calamine.CalamineWorkbook.from_filelike(io.BytesIO(raw))
        shown = [each.name for each in book.sheets_metadata if each.visible == calamine.SheetVisibleEnum.Visible]
        sheets = {name: _rows(book.get_sheet_by_name(name)) for name in shown}
    except calamine.CalamineError as error:
        raise ValueError(f"it is no workbook, or is damaged or protected by a password ({error})") from None
    return {name: rows for name, rows in sheets.items() if any(map(any, rows))}


def _check_size(raw: bytes) -> None:
    """A sheet is loaded as a full grid, so one far cell could take all the memory."""
    with zipfile.ZipFile(io.BytesIO(raw)) as archive:
        check_unpacked_size(archive)
        for name in (name for name in archive.namelist() if re.search(r"worksheets/[^/]*\.xml$", name)):
            width, height = 0, 0
            for cell in _FILLED_CELL.finditer(archive.read(name)):
                column = sum((letter - 64) * 26**at for at, letter in enumerate(reversed(cell[1])))
                width, height = max(width, column), max(height, int(cell[2]))
            if width * height > _MOST_CELLS:
                raise ValueError(
                    f"a sheet spans {height:,} rows and {width:,} columns; clear its far cells, or save it as CSV"
                )


def _rows(sheet: Any) -> list[list[str]]:
    rows = [list(map(_shown, row)) for row in sheet.to_python(skip_empty_area=False)]
    # A label that is merged down over its examples belongs to each of them.
    for (top, column), (bottom, _) in sheet.merged_cell_ranges or ():
        for row in rows[top + 1 : bottom + 1]:
            if any(row) and column < len(row):
                row[column] = rows[top][column]
    return rows


def _shown(cell: object) -> str:
    if isinstance(cell, bool):
        return str(cell).upper()
    return f"{cell:.15g}" if isinstance(cell, float) else str(cell).replace("\r\n", "\n")
