"""Results as a table: the input's own columns, then a row for each fact, or one row for a text with none."""

from pathlib import Path
from typing import Any

from canonfact.core import CanonicalFact, Result
from canonfact.core.result import slot_columns
from canonfact.errors import InputError
from canonfact.io.record import Record, field_name
from canonfact.io.writing import write_table

_COLUMNS = ("status", "subjects", "dimension", "value", "confidence", "evidence", "uncertain")


class FactTable:
    def __init__(self) -> None:
        self._rows: list[tuple[dict[str, Any], dict[str, Any]]] = []

    def add(self, record: Record, outcome: Result | InputError) -> None:
        own = record.cells or record.fields
        if isinstance(outcome, InputError):
            self._rows.append((own, {"status": "error", "error": str(outcome)}))
            return
        shared: dict[str, Any] = {"uncertain": list(dict.fromkeys(str(fact.label) for fact in outcome.uncertain))}
        if outcome.degraded:
            shared["degraded"] = [each.part for each in outcome.degraded]
        facts = [_fact_cells(fact, outcome.text) for fact in outcome.facts] or [{"status": "no fact"}]
        self._rows += [(own, cells | shared) for cells in facts]

    def write(self, file: Path) -> None:
        """A column of ours gives way to the input's of that name: `value` becomes `fact_value`."""
        theirs = list(dict.fromkeys(name for own, _ in self._rows for name in own)) or ["text"]
        ours = {name: name for name in (*_COLUMNS, *(name for _, cells in self._rows for name in cells))}
        taken = set(map(field_name, theirs))
        for name in ours:
            while field_name(ours[name]) in taken:
                ours[name] = f"fact_{ours[name]}"
        rows = [own | {ours[name]: cell for name, cell in cells.items()} for own, cells in self._rows]
        write_table(file, [*theirs, *ours.values()], rows)


def _fact_cells(fact: CanonicalFact, text: str) -> dict[str, Any]:
    plain = fact.model_dump(mode="json", exclude={"span", "attributes", "slots", "missing", "source"})
    attributes = {f"attributes.{name}": value for name, value in fact.attributes.items()}
    return {"status": "accepted", **plain, "evidence": text[slice(*fact.span)], **attributes, **slot_columns(fact)}
