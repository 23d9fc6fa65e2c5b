"""Stored facts as flat rows."""

from collections.abc import Iterable
from typing import Any, cast

from canonfact.core import CanonicalFact
from canonfact.core.result import slot_columns
from canonfact.query.store import FactRecord

_COLUMNS = ("date", "subject", "status", "dimension", "value", "confidence", "doc_id", "node_id")


def table_rows(facts: Iterable[FactRecord]) -> tuple[list[dict[str, Any]], list[str]]:
    """And their columns. Attributes and slots are named as in `Result.to_rows`."""
    rows = [
        {name: getattr(fact, name, None) for name in _COLUMNS}
        | {"subject": next(iter(fact.subjects), None)}
        | {f"attributes.{name}": value for name, value in fact.attributes.items()}
        | slot_columns(cast(CanonicalFact, fact))
        for fact in facts
    ]
    return rows, list(dict.fromkeys([*_COLUMNS, *(name for row in rows for name in row)]))
