"""A text's outline: its headings, lists and tables, as spans of the text itself."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import accumulate, pairwise
from typing import TYPE_CHECKING, NamedTuple

from canonfact.core import Span

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_HAS_LAYOUT = re.compile(r"^ *(?:[-*+•–|#]|\d+[.)] )|: *$|\|", re.MULTILINE)
_BULLET = re.compile(r"^( *)[•–](?= )", re.MULTILINE)
_MARKER = re.compile(r" *([-*+•–]|\d+[.)])")
_EMPHASIS = re.compile(r"^ *#+|\*\*")
_PIPE = re.compile(r"(?<!\\)\|")
_LABEL_RANK, _ITEM_RANK = 7, 8  # Markdown's own headings have the ranks 1 to 6.

Table = list[list[Span]]
"""Its rows of cells, the header first."""


class Line(NamedTuple):
    span: Span
    heading: "Line | None"
    is_item: bool
    rank: int
    """A line stands under the nearest line before it of a lower rank."""


class Outline(NamedTuple):
    text: str
    """With a dash for each list marker, a line break between cells, and spaces in place of other markup."""
    lines: tuple[Line, ...] = ()
    tables: tuple[Table, ...] = ()


@cache
def _markdown() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("zero").enable(["heading", "list", "table"]).disable("inline")


def outline(text: str) -> Outline:
    if "\n" not in text.strip() or not _HAS_LAYOUT.search(text):
        return Outline(text)
    lines = text.split("\n")
    starts = [0, *accumulate(len(line) + 1 for line in lines)]
    ranks: dict[int, int] = {}
    tables: list[Table] = []
    in_tables: set[int] = set()
    for token in _markdown().parse(_BULLET.sub(r"\1-", text)):
        at, end = token.map or (0, 0)
        if token.type == "heading_open":
            ranks[at] = len(token.markup)
        elif token.type == "list_item_open" and (marker := _MARKER.match(lines[at])):
            ranks.setdefault(at, _ITEM_RANK + token.level)
            lines[at] = " " * marker.start(1) + "-".ljust(len(marker[1])) + lines[at][marker.end() :]
        elif token.type == "table_open":
            rows = [row for row in range(at, end) if row != at + 1 and "|" in lines[row]]
            tables.append([_cells(lines[row], starts[row]) for row in rows])
            in_tables.update(rows)
            lines[at + 1] = " " * len(lines[at + 1])
    ranks = _with_labels(ranks, lines)
    found = tuple(_nested(lines, starts, ranks))
    plain = (_EMPHASIS.sub(lambda mark: " " * len(mark[0]), line) for line in lines)
    parted = (_PIPE.sub("\n", line) if at in in_tables else line for at, line in enumerate(plain))
    return Outline("\n".join(parted), found, tuple(tables))


def _cells(line: str, offset: int) -> list[Span]:
    edges = [-1, *(pipe.start() for pipe in _PIPE.finditer(line)), len(line)]
    cells = [(offset + start + 1, offset + end) for start, end in pairwise(edges)]
    return cells[line.lstrip().startswith("|") : len(cells) - line.rstrip().endswith("|")]


def _with_labels(ranks: dict[int, int], lines: list[str]) -> dict[int, int]:
    """A label is a line that people use as a heading: it ends in a colon, is in bold, or leads into a list."""
    labels = {}
    for at, below in pairwise(at for at, line in enumerate(lines) if line.strip()):
        line = lines[at].rstrip()
        leads_in = ranks.get(below, 0) > _ITEM_RANK and line[0] != " " and line[-1] not in ".!?"
        if line.endswith(":") or (line.lstrip().startswith("**") and line.endswith("**")) or leads_in:
            labels[at] = _LABEL_RANK
    return labels | ranks


def _nested(lines: list[str], starts: list[int], ranks: dict[int, int]) -> Iterator[Line]:
    """A label's list ends at the first plain line, and plain lines under it end at an empty one."""
    above: list[Line] = []
    for at, written in enumerate(lines):
        if not written.strip():
            continue
        rank = ranks.get(at, _ITEM_RANK)
        if rank == _ITEM_RANK and above and above[-1].is_item and written[0] == " ":
            rank = above[-1].rank
        ends_label = rank == _ITEM_RANK and above and (above[-1].is_item or not lines[at - 1].strip())
        ends_label = ends_label and above[-1].rank != _LABEL_RANK
        while above and above[-1].rank >= (_LABEL_RANK if ends_label else rank):
            above.pop()
        above.append(Line((starts[at], starts[at + 1] - 1), above[-1] if above else None, rank > _ITEM_RANK, rank))
        yield above[-1]
