"""Whatever a user gives as examples: a table, rows, or another tool's project."""

import logging
import os
from pathlib import Path

from canonfact._util import quoted
from canonfact.errors import InputError
from canonfact.io.columns import Columns, description_in
from canonfact.io.importers import import_project
from canonfact.io.labelled import Labelled, Row, labelled_records, rows_of
from canonfact.io.project import Project
from canonfact.io.record import Record

_log = logging.getLogger("canonfact")


def read_project(source: Labelled, encoding: str | None, columns: Columns) -> Project:
    if project := _imported(source, encoding, columns):
        return project
    records = labelled_records(source, encoding, columns._replace(described=True))
    describing = [record for record in records if _describes(record)]
    examples = [record for record in records if not _describes(record)]
    project = Project(rows_of(examples, source) if examples or not describing else [])
    for row in rows_of([_as_example(record) for record in describing], source) if describing else ():
        if len(row.labels) != 1:
            raise InputError(f"{row.place}: a description needs one label, and this has {len(row.labels)}")
        description = _description(row.fields)
        if not description and project.descriptions.get(row.labels[0]) == "":
            raise InputError(f"{row.place}: the label {quoted(row.labels[0])} recurs, and there is no column of texts")
        if project.descriptions.setdefault(row.labels[0], description) != description:
            advice = "if the descriptions are examples, name their column with --text-column"
            raise InputError(f"{row.place}: the label {quoted(row.labels[0])} is described twice; {advice}")
    return project


def rows_to_score(source: Labelled, encoding: str | None, columns: Columns) -> list[Row]:
    """Of a project that keeps examples for testing, those alone."""
    project = _imported(source, encoding, columns)
    if project is None:
        return rows_of(labelled_records(source, encoding, columns), source)
    if project.held_out and project.rows:
        _log.warning("only the project's %d test example(s) are scored", len(project.held_out))
    return project.held_out or project.rows


def _imported(source: Labelled, encoding: str | None, columns: Columns) -> Project | None:
    if not isinstance(source, str | os.PathLike) or columns.text or columns.label:
        return None
    project = import_project(Path(source).expanduser(), encoding)
    if project and not (project.rows or project.held_out):
        raise InputError("\n".join([f"there are no examples in {quoted(source, 200)}", *project.report()]))
    return project


def _description(fields: dict[str, object]) -> str:
    written = fields.get(description_in(fields) or "")
    return " ".join(written.split()) if isinstance(written, str) else ""


def _describes(record: Record) -> bool:
    """Whether it has a label and no text: with a description, or in a table that has no column of texts."""
    if isinstance(text := record.fields.get("text"), str) and text.strip():
        return False
    return bool(_description(record.fields) or (record.columns and "text" not in record.columns))


def _as_example(record: Record) -> Record:
    record.require("label")
    return Record(record.place, record.fields | {"text": _description(record.fields) or "-"})
