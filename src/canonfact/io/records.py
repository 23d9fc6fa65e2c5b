"""Read users' input files as they save them: text lines, CSV, JSON Lines or a workbook, one record at a time."""

import io
import json
import re
import select
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, nullcontext, suppress
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import Any

from canonfact._util import printable, quoted
from canonfact.errors import InputError
from canonfact.io import workbooks
from canonfact.io.columns import USUAL, Columns
from canonfact.io.decoding import FENCE, UNDECODED, decoded
from canonfact.io.objects import mapping_records
from canonfact.io.record import LONGEST_LINE, Record, Unread, field_name, named_fields
from canonfact.io.tables import HEADER_WITHIN, header_of, heads_a_table, table_records

_TABLES, _JSON = (".csv", ".tsv"), (".jsonl", ".ndjson", ".json")


def read_records(source: str | Path, encoding: str | None = None, columns: Columns = USUAL) -> Iterator[Record]:
    """`-` is stdin. A bad record comes in its place; a file that can't be read at all raises `InputError`."""
    name = "stdin" if str(source) == "-" else printable(str(source))
    try:
        with _opened(source) as stream:
            suffix = Path(source).suffix.lower()
            if suffix in workbooks.SUFFIXES and stream.peek(4).startswith(workbooks.SIGNATURES):
                records = workbooks.workbook_records(stream, name, columns)
            else:
                records = _records(_lines(decoded(stream, name, encoding)), name, suffix, columns)
            yield from map(columns.with_text, records)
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


def _opened(source: str | Path) -> AbstractContextManager[Any]:
    return nullcontext(sys.stdin.buffer) if str(source) == "-" else Path(source).expanduser().open("rb")


def _lines(blocks: Iterable[str]) -> Iterator[str]:
    newlines, rest = io.IncrementalNewlineDecoder(None, translate=True), ""
    for block in blocks:
        *ended, rest = (rest[:LONGEST_LINE] + newlines.decode(block)).split("\n")
        yield from map(_line, ended)
    if rest:
        yield _line(rest)


def _line(line: str) -> str:
    if len(line) >= LONGEST_LINE:
        return Unread.because(f"the line is too long: over {LONGEST_LINE:,} characters")
    if UNDECODED in line:
        return Unread.because("its bytes don't fit the file's encoding; save the file as UTF-8 or give its encoding")
    line = line.removeprefix("\ufeff").replace("\x1a", "")
    return "\n" if FENCE.fullmatch(line) else f"{line}\n"


def _records(lines: Iterator[str], name: str, suffix: str, columns: Columns) -> Iterator[Record]:
    head: list[str] = []
    for line in lines:
        head.append(line)
        if line.strip() or isinstance(line, Unread):
            break
    first = head[-1].strip() if head else ""
    if (suffix in _JSON and re.match(r'\[\s*(\{|"|$)', first)) or (suffix == ".json" and _opens_a_mapping(first)):
        return _json_document(chain(head, lines), name, columns)
    if suffix in _JSON or (suffix not in _TABLES and re.match(r'\{\s*"', first)):
        return _by_line(chain(head, lines), name, as_json=True)
    # A pipe may be live, so its first line has to decide.
    head += islice(lines, 0 if name == "stdin" else HEADER_WITHIN)
    if found := _header(head, columns, is_table=suffix in _TABLES):
        at, delimiter, cells = found
        return table_records(chain(head[at + 1 :], lines), name, at + 1, delimiter, cells, columns)
    if suffix in _TABLES and head and isinstance(head[0], Unread):
        raise InputError(f"{name}, line 1: {head[0].why}")
    if (suffix in _TABLES or columns.text) and first:
        raise columns.no_header(name, first)
    return _by_line(chain(head, lines), name, as_json=False)


def _header(head: list[str], columns: Columns, *, is_table: bool) -> tuple[int, str, list[str]] | None:
    """Its line, its delimiter and its cells."""
    tests: list[Callable[[list[str]], bool]] = [columns.surely_heads, partial(columns.may_head, alone=False)]
    if is_table:
        tests.append(partial(columns.may_head, alone=True))
    for heads in tests:
        for at, line in enumerate(head):
            header = header_of(line, heads)
            if header and (is_table or columns.text or heads_a_table(*header, head[:at], line, head[at + 1 :])):
                return at, *header
    return None


def _opens_a_mapping(line: str) -> bool:
    """Whether it begins a whole file of columns, or of texts under their labels, and is no record by itself."""
    with suppress(ValueError, RecursionError):
        found = json.loads(line)
        return isinstance(found, dict) and bool(found) and all(isinstance(each, list | dict) for each in found.values())
    return line.startswith("{") and line.endswith(("{", "[", ","))


def _by_line(lines: Iterable[str], name: str, *, as_json: bool) -> Iterator[Record]:
    for number, line in enumerate(lines, 1):
        place = f"{name}, line {number}"
        if isinstance(line, Unread):
            yield Record(place, {}, line.why)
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
    return Record(place, named_fields(item.items()), cells=item)


def _json_document(lines: Iterable[str], name: str, columns: Columns) -> Iterator[Record]:
    whole = list(lines)
    for number, line in enumerate(whole, 1):
        if isinstance(line, Unread):
            raise InputError(f"{name}, line {number}: {line.why}")
    try:
        items = json.loads("".join(whole))
    except (ValueError, RecursionError) as error:
        raise InputError(f"{name} is neither JSON Lines nor one JSON array or object: {error}") from None
    text = field_name(columns.text or "text")
    if isinstance(items, dict) and not isinstance(named_fields(items.items()).get(text), str):
        yield from mapping_records(items, f"{name}, ", columns)
        return
    for number, item in enumerate(items if isinstance(items, list) else [items], 1):
        yield _json_record({text: item} if isinstance(item, str) else item, f"{name}, item {number}")
