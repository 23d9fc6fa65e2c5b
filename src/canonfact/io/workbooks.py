"""Records from the sheets of a workbook."""

import io
import logging
import zipfile
from collections.abc import Iterator
from typing import IO, Any

from canonfact._util import quoted
from canonfact.io.archives import MAX_BYTES, reading
from canonfact.io.columns import Columns
from canonfact.io.record import Record, Unread, as_written, field_name, named_fields, usual_names
from canonfact.io.sheet_survey import Survey, survey_sheets
from canonfact.io.tables import HEADER_WITHIN, column_names

SUFFIXES = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")
SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_UNCOMPUTED = "a formula has no result; mend it, or open the workbook in a spreadsheet program and save it"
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
            fields = named_fields(zip(names, row, strict=True))
            filled = any(map(str.strip, row)) or isinstance(fields.get(columns.text_in(fields) or ""), Unread)
            if filled and list(map(field_name, row)) != names:
                yield Record(
                    f"{place}, row {number}", fields, columns=usual_names(names), cells=as_written(rows[at], row)
                )


def _header_in(rows: list[list[str]], columns: Columns) -> int | None:
    filled = [at for at, row in enumerate(rows) if any(row)][:HEADER_WITHIN]
    sure = (at for at in filled if columns.surely_heads(rows[at]))
    likely = (at for alone in (False, True) for at in filled if columns.may_head(rows[at], alone=alone))
    return next(sure, next(likely, None))


def _sheets(raw: bytes) -> dict[str, list[list[str]]]:
    import python_calamine as calamine

    if len(raw) > MAX_BYTES:
        raise ValueError(f"it is larger than the limit of {MAX_BYTES >> 20} MB; save it as CSV")
    surveys, is_open_document = {}, False
    if raw.startswith(SIGNATURES[0]):
        with zipfile.ZipFile(io.BytesIO(raw)) as archive:
            surveys, is_open_document = survey_sheets(archive), "content.xml" in archive.namelist()
    try:
        book, sheets = calamine.CalamineWorkbook.from_filelike(io.BytesIO(raw)), {}
        for name in (each.name for each in book.sheets_metadata if each.visible == calamine.SheetVisibleEnum.Visible):
            sheet = book.get_sheet_by_name(name, load_merged_cells=not is_open_document)
            survey = surveys.get(name, Survey())
            survey.merged += [] if is_open_document else sheet.merged_cell_ranges
            cells = sheet.to_python(skip_empty_area=False, preserve_errors=True)
            sheets[name] = _rows(cells, survey, calamine.CellError)
    except calamine.CalamineError as error:
        raise ValueError(f"it is no workbook, or is damaged or protected by a password ({error})") from None
    return {name: rows for name, rows in sheets.items() if any(map(any, rows))}


def _rows(cells: list[list[Any]], survey: Survey, error: Any) -> list[list[str]]:
    rows = [
        [
            Unread.because(f"a cell holds the error {cell.value}") if isinstance(cell, error) else _shown(cell)
            for cell in row
        ]
        for row in cells
    ]
    if survey.uncomputed:  # calamine leaves them out of the grid.
        width = max(survey.width, *map(len, rows), 0)
        rows = [row + [""] * (width - len(row)) for row in rows + [[]] * (survey.height - len(rows))]
    for down, right in survey.uncomputed:
        rows[down][right] = Unread.because(_UNCOMPUTED)
    # A label that is merged down over its examples belongs to each of them.
    for (top, column), (bottom, _) in survey.merged:
        for row in rows[top + 1 : bottom + 1]:
            if any(row) and column < len(row):
                row[column] = rows[top][column]
    return rows


def _shown(cell: object) -> str:
    if isinstance(cell, bool):
        return str(cell).upper()
    return f"{cell:.15g}" if isinstance(cell, float) else str(cell).replace("\r\n", "\n")
