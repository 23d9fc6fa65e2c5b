"""Labelled examples, from a file, from rows or from a dict: what a pack is made of and scored on."""

import math
import os
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from canonfact._util import quoted
from canonfact.errors import InputError
from canonfact.io.records import Record, named_fields, read_records

Labelled = str | os.PathLike[str] | Mapping[Any, Iterable[str]] | Iterable[Any]


class Row(NamedTuple):
    place: str
    text: str
    labels: tuple[str, ...]
    """Each is `VALUE` or `DIMENSION=VALUE`. None at all means out of scope."""
    subjects: tuple[tuple[str, ...], ...] | None
    """For each label, where the file gives them."""
    fields: dict[str, Any]


def labelled_rows(source: Labelled) -> list[Row]:
    """A path; `{label: [text, ...]}`; or rows, each `(text, label)` or a mapping with those keys; or a DataFrame."""
    rows = [_row(record) for record in _records(source)]
    if not rows:
        raise InputError(f"there are no examples in {quoted(source, 200)}")
    return rows


def _records(source: Any) -> Iterator[Record]:
    if isinstance(source, str | os.PathLike):
        yield from read_records(Path(source))
    elif isinstance(source, Mapping):
        for label, texts in source.items():
            if not isinstance(texts, Iterable):
                raise InputError(f"the label {quoted(label)} needs a list of texts, got {type(texts).__name__}")
            for text in [texts] if isinstance(texts, str) else texts:
                yield Record(f"the label {quoted(label)}", {"text": text, "label": label})
    elif isinstance(source, Iterable):
        for number, row in enumerate(source.to_dict("records") if hasattr(source, "to_dict") else source, 1):
            if isinstance(row, Mapping):
                yield Record(f"row {number}", named_fields(row.items()))
            elif isinstance(row, tuple | list) and len(row) == 2:
                yield Record(f"row {number}", {"text": row[0], "label": row[1]})
            else:
                yield Record(f"row {number}", {}, f"expected (text, label), got {quoted(row)}")
    else:
        raise InputError(f"expected a file, rows or a dict of examples, got {type(source).__name__}")


def _row(record: Record) -> Row:
    text, fields = record.text.strip(), record.fields
    if not text:
        raise InputError(f"{record.place}: its text is empty")
    if "facts" in fields:
        facts = [_fact(fact, record.place) for fact in _listed(fields["facts"])]
        subjects = tuple(each for _, each in facts if each is not None)
        complete = len(subjects) == len(facts)
        return Row(record.place, text, tuple(label for label, _ in facts), subjects if complete else None, fields)
    if "label" not in fields:
        raise InputError(f"{record.place}: it has no 'label' or 'facts' field, only {quoted(', '.join(fields))}")
    if not all(isinstance(label, str | int | float) for label in _listed(fields["label"])):
        raise InputError(f"{record.place}: a label must be a string, got {quoted(fields['label'])}")
    labels = (part.strip() for label in _listed(fields["label"]) for part in str(label).split("|"))
    return Row(record.place, text, tuple(dict.fromkeys(filter(None, labels))), None, fields)


def _listed(value: Any) -> list[Any]:
    if value is None or value == "" or (isinstance(value, float) and math.isnan(value)):
        return []
    return list(value) if isinstance(value, list | tuple) else [value]


def _fact(fact: Any, place: str) -> tuple[str, tuple[str, ...] | None]:
    if isinstance(fact, str):
        return fact, None
    fields = named_fields(fact.items()) if isinstance(fact, Mapping) else {}
    if not all(isinstance(fields.get(key), str) for key in ("dimension", "value")):
        raise InputError(f"{place}: a fact needs a dimension and a value, got {quoted(fact)}")
    subjects = tuple(map(str, _listed(fields["subjects"]))) if "subjects" in fields else None
    return f"{fields['dimension'].strip()}={fields['value'].strip()}", subjects
