"""Read users' input files as they save them: text lines, CSV or JSON Lines, streamed one record at a time."""

import csv
import io
import json
import re
import select
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from itertools import chain, islice
from pathlib import Path
from typing import IO, Any, NamedTuple

from canonfact._util import printable, quoted
from canonfact.errors import InputError
from canonfact.io.decoding import STRAY_BYTES, encoding_of

LONGEST_LINE = 2_000_000
_HEADER_WITHIN = 30
_FENCE = re.compile(r"```\w*\s*")  # Left around data that was pasted from a chat or a page.
_DELIMITERS = ",;\t|"
_TABLES, _JSON = (".csv", ".tsv"), (".jsonl", ".ndjson", ".json")
_OTHER_COLUMNS = frozenset({"label", "facts", "id", "lang", "category"})
_SYNONYMS = {"utterance": "text", "labels": "label", "intent": "label", "language": "lang"}
csv.field_size_limit(max(csv.field_size_limit(), LONGEST_LINE))


class Record(NamedTuple):
    """A record's fields under lower-case names; or, with no fields, why it can't be read."""

    place: str
    fields: dict[str, Any]
    error: str = ""

    @property
    def text(self) -> str:
        text = self.fields.get("text")
        if self.error or not isinstance(text, str):
            problem = "it has no text field" if text is None else f"its text must be a string, got {quoted(text)}"
            raise InputError(f"{self.place}: {self.error or problem}")
        return text


class _TooLong(str):
    """Stands for a line that was skipped unread."""


def read_records(source: str | Path) -> Iterator[Record]:
    """`-` is stdin. A bad record comes in its place; a file that can't be read at all raises `InputError`."""
    name = "stdin" if str(source) == "-" else printable(str(source))
    try:
        with _opened(source) as stream:
            yield from _records(_lines(stream), name, Path(source).suffix.lower())
    except InputError:
        raise
    except (OSError, ValueError) as error:
        raise InputError(f"can't read {name}: {getattr(error, 'strerror', None) or error}") from None


def is_live(source: str) -> bool:
    """Whether the source is a pipe with nothing more to read just now, whose writer may await our answer."""
    if source != "-":
        return False
    try:
        return not select.select([sys.stdin], [], [], 0)[0]
    except (OSError, ValueError):  # Windows can't tell.
        return True


def field_name(written: object) -> str:
    return str(written).strip().strip("\ufeff:*").strip().casefold()


def named_fields(pairs: Iterable[tuple[object, Any]]) -> dict[str, Any]:
    fields = {field_name(name): value for name, value in pairs}
    return {usual: fields[other] for other, usual in _SYNONYMS.items() if other in fields} | fields


def _opened(source: str | Path) -> AbstractContextManager[IO[bytes]]:
    return nullcontext(sys.stdin.buffer) if str(source) == "-" else Path(source).expanduser().open("rb")


def _lines(stream: Any) -> Iterator[str]:
    buffered = stream if hasattr(stream, "peek") else io.BufferedReader(stream)
    text = io.TextIOWrapper(buffered, encoding_of(buffered.peek(4096)[:4096]), STRAY_BYTES)
    while line := text.readline(LONGEST_LINE):
        if len(line) < LONGEST_LINE or line.endswith("\n"):
            line = line.removeprefix("\ufeff").replace("\x1a", "")
            yield "\n" if _FENCE.fullmatch(line) else line
            continue
        while line and not line.endswith("\n"):
            line = text.readline(LONGEST_LINE)
        yield _TooLong("\n")


def _records(lines: Iterator[str], name: str, suffix: str) -> Iterator[Record]:
    head: list[str] = []
    for line in lines:
        head.append(line)
        if line.strip() or isinstance(line, _TooLong):
            break
    first = head[-1].strip() if head else ""
    if re.match(r'\[\s*(\{|"|$)', first) and suffix in _JSON:
        return _json_array(chain(head, lines), name)
    if suffix in _JSON or (suffix not in _TABLES and re.match(r'\{\s*"', first)):
        return _by_line(chain(head, lines), name, as_json=True)
    # A pipe may be live, so its first line has to decide.
    head += islice(lines, 0 if name == "stdin" else _HEADER_WITHIN)
    for at, line in enumerate(head):
        header = _header(line)
        if header and (suffix in _TABLES or _heads_a_table(*header, head[:at], line, head[at + 1 :])):
            return _table(chain(head[at + 1 :], lines), name, at + 1, *header)
    if suffix in _TABLES and first:
        raise InputError(f"{name} has no column named 'text'; its first row is {quoted(first)}")
    return _by_line(chain(head, lines), name, as_json=False)


def _header(line: str) -> tuple[str, list[str]] | None:
    if len(line) > 10_000:
        return None
    rows = [
        (each, next(csv.reader([line.strip("\n")], delimiter=each, skipinitialspace=True), [])) for each in _DELIMITERS
    ]
    fitting = [(each, row) for each, row in rows if "text" in named_fields((cell, None) for cell in row)]
    return max(fitting, key=lambda found: len(found[1]), default=None)


def _heads_a_table(delimiter: str, cells: list[str], above: list[str], line: str, below: list[str]) -> bool:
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


def _too_long(place: str) -> Record:
    return Record(place, {}, f"the line is too long: over {LONGEST_LINE:,} characters")


def _by_line(lines: Iterable[str], name: str, *, as_json: bool) -> Iterator[Record]:
    for number, line in enumerate(lines, 1):
        place = f"{name}, line {number}"
        if isinstance(line, _TooLong):
            yield _too_long(place)
        elif line.strip() and not as_json:
            yield Record(place, {"text": line.removesuffix("\n")})
        elif line.strip():
            try:
                yield _json_record(json.loads(line), place)
            except (ValueError, RecursionError) as error:
                yield Record(place, {}, f"invalid JSON: {getattr(error, 'msg', 'too deep or too large')}")


def _json_record(item: Any, place: str) -> Record:
    if not isinstance(item, dict):
        return Record(place, {}, f"expected a JSON object with a text field, got {quoted(json.dumps(item))}")
    return Record(place, named_fields(item.items()))


def _json_array(lines: Iterable[str], name: str) -> Iterator[Record]:
    try:
        items = json.loads("".join(lines))
    except (ValueError, RecursionError) as error:
        raise InputError(f"{name} is neither JSON Lines nor one JSON array: {error}") from None
    for number, item in enumerate(items, 1):
        yield _json_record({"text": item} if isinstance(item, str) else item, f"{name}, item {number}")


def _table(lines: Iterable[str], name: str, above: int, delimiter: str, header: Sequence[str]) -> Iterator[Record]:
    columns = [field_name(cell) for cell in header]
    if twice := next((column for column in ("text", "label") if columns.count(column) > 1), None):
        raise InputError(f"{name} has two columns named '{twice}'")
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
        except csv.Error:
            # A stray quote must not swallow the rows below it, so they are read again.
            pending += reversed(taken[1:])
            del taken[1:]
            row = _loosely(taken[0], delimiter)
            if row is None:
                yield Record(place, {}, "a quotation mark is opened and not closed")
                row = []
        if row is None:
            return
        number += len(taken)
        if any(isinstance(line, _TooLong) for line in taken):
            yield _too_long(place)
        elif any(cell.strip() for cell in row) and [field_name(cell) for cell in row] != columns:
            yield _row_record(row, columns, delimiter, taken[0], place)


def _loosely(line: str, delimiter: str) -> list[str] | None:
    """A row whose quotes close but don't enclose a whole cell, as someone would type it."""
    return None if line.count('"') % 2 else line.removesuffix("\n").split(delimiter)


def _row_record(row: list[str], columns: list[str], delimiter: str, line: str, place: str) -> Record:
    if len(columns) == 1 and len(row) > 1:
        row = [line.removesuffix("\n")]
    if any(cell.strip() for cell in row[len(columns) :]):
        problem = f"it has {len(row)} cells under {len(columns)} columns; quote any text that holds {quoted(delimiter)}"
        return Record(place, {}, problem)
    return Record(place, named_fields(zip(columns, chain(row, [""] * len(columns)), strict=False)))
