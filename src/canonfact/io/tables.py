"""Find a table's header, and read its rows."""

import csv
from collections.abc import Callable, Iterable, Iterator, Sequence

from canonfact._util import quoted
from canonfact.errors import InputError
from canonfact.io.columns import Columns
from canonfact.io.record import LONGEST_LINE, Record, Unread, as_written, field_name, named_fields, usual_names

HEADER_WITHIN = 30
_DELIMITERS = ",;\t|"
_OTHER_COLUMNS = frozenset({"label", "facts", "id", "lang", "category"})
csv.field_size_limit(max(csv.field_size_limit(), LONGEST_LINE))


def header_of(line: str, heads: Callable[[list[str]], bool]) -> tuple[str, list[str]] | None:
    if len(line) > 10_000:
        return None
    rows = [
        (each, next(csv.reader([line.strip("\n")], delimiter=each, skipinitialspace=True), [])) for each in _DELIMITERS
    ]
    fitting = [(each, row) for each, row in rows if heads(row)]
    return max(fitting, key=lambda found: len(found[1]), default=None)


def heads_a_table(delimiter: str, cells: list[str], above: list[str], line: str, below: list[str]) -> bool:
    """Whether it is a header, in a file that may as well hold sentences such as "by email, text, or phone".

    The lines above a header are skipped as titles, so in doubt it is a sentence: then nothing is lost.
    """
    titled = any(map(str.strip, above))
    if len(cells) == 1:
        return not titled
    longest = max(len(cell.split()) for cell in cells)
    if longest <= 3 and not _OTHER_COLUMNS.isdisjoint(named_fields((cell, None) for cell in cells)):
        return True
    rows = csv.reader(filter(str.strip, below), delimiter=delimiter, skipinitialspace=True)
    fitting = [len(row) == len(cells) for row in rows]
    if delimiter in "\t|" or f"{delimiter} " not in line:  # A sentence has a space after its comma.
        return not titled or 2 * sum(fitting) > len(fitting)
    return not titled and longest <= 2 and 2 * sum(fitting) > len(fitting)


def column_names(header: Sequence[str], name: str, chosen: Columns) -> list[str]:
    columns = [field_name(cell) for cell in header]
    read = (chosen.text_in(columns), "label", chosen.label_in(columns))
    if twice := next((column for column in read if column and columns.count(column) > 1), None):
        raise InputError(f"{name} has two columns named {quoted(twice)}")
    return columns


def table_records(
    lines: Iterable[str], name: str, above: int, delimiter: str, header: list[str], chosen: Columns
) -> Iterator[Record]:
    columns = column_names(header, name, chosen)
    taken: list[str] = []
    pending: list[str] = []

    def feed() -> Iterator[str]:
        for line in iter(lambda: pending.pop() if pending else next(source, None), None):
            taken.append(line)
            yield line

    source, number = iter(lines), above + 1
    while True:
        taken.clear()
        place = f"{name}, line {number}"
        try:
            row = next(csv.reader(feed(), delimiter=delimiter, skipinitialspace=True, strict=True), None)
            stray = _swallows_rows(taken, delimiter, len(columns))
        except csv.Error:
            stray = True
        if stray:
            # A stray quote must not swallow the rows below it, so they are read again.
            pending += reversed(taken[1:])
            del taken[1:]
            row = _loosely(taken[0], delimiter, len(columns))
            if row is None:
                yield Record(place, {}, "a quotation mark is opened and not closed")
                row = []
        if row is None:
            return
        number += len(taken)
        if unread := next((line for line in taken if isinstance(line, Unread)), None):
            yield Record(place, {}, unread.why)
        elif any(cell.strip() for cell in row) and [field_name(cell) for cell in row] != columns:
            yield _row_record(row, header, columns, delimiter, taken[0], place)


def _swallows_rows(lines: list[str], delimiter: str, width: int) -> bool:
    """Whether a quoted cell runs from one whole row into another. Unlike a comma, a tab is no part of a sentence."""
    return delimiter == "\t" and len(lines) > 1 and min(lines[0].count("\t"), lines[-1].count("\t")) >= width - 1 > 0


def _loosely(line: str, delimiter: str, width: int) -> list[str] | None:
    """A row whose quotes don't enclose a whole cell, as someone would type it."""
    cells = line.removesuffix("\n").split(delimiter)
    return cells if line.count('"') % 2 == 0 or (delimiter == "\t" and len(cells) == width) else None


def _row_record(row: list[str], header: list[str], columns: list[str], delimiter: str, line: str, place: str) -> Record:
    if len(columns) == 1 and len(row) > 1:
        row = [line.removesuffix("\n")]
    if any(cell.strip() for cell in row[len(columns) :]):
        problem = f"it has {len(row)} cells under {len(columns)} columns; quote any text that holds {quoted(delimiter)}"
        return Record(place, {}, problem, cells=as_written(header, row))
    fields = named_fields(zip(columns, row, strict=False))
    return Record(place, fields, "", delimiter, usual_names(columns), as_written(header, row))
