"""Everything that the commands print passes through here, so that users' text reaches the terminal as text."""

import json
import sys
from collections.abc import Iterable, Sequence
from typing import Any

from canonfact._util import printable, printable_json
from canonfact.core import CanonicalFact


def say(line: str = "") -> None:
    print(printable(line), flush=True)


def note(message: str) -> None:
    print(f"canonfact: {printable(message)}", file=sys.stderr, flush=True)


def warn(message: str) -> None:
    note(f"warning: {message}")


def say_json(data: Any) -> None:
    print(printable_json(json.dumps(data, ensure_ascii=False)), flush=True)


def say_table(rows: Iterable[Sequence[str]]) -> None:
    """Aligned columns that are never cut or wrapped, whatever the terminal's width."""
    from rich.cells import cell_len

    cells = [[printable(cell) for cell in row] for row in rows]
    widths = [max(map(cell_len, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        say("  ".join(cell + " " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=True)).rstrip())


def described(facts: Iterable[CanonicalFact]) -> str:
    said = [f"{fact.label} ({', '.join(fact.subjects)})" if fact.subjects else str(fact.label) for fact in facts]
    return "; ".join(said) or "no fact"
