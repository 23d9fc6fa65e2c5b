"""Records from Python's own containers, and from those of pandas and NumPy."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Any

from canonfact._util import quoted
from canonfact.errors import InputError
from canonfact.io.columns import USUAL, Columns, description_in
from canonfact.io.record import Record, named_fields


def plain(value: Any) -> Any:
    """An array or a Series as a list, and a NumPy scalar as Python's."""
    return value.tolist() if hasattr(value, "tolist") else value


def records_of(source: Any, columns: Columns = USUAL) -> Iterator[Record]:
    if hasattr(source, "columns") and hasattr(source, "items"):
        source = source.to_dict("records")
    elif hasattr(source, "to_dict") and all(isinstance(key, str) for key in source.to_dict()):
        source = source.to_dict() if all(map(_is_column, source.to_dict().values())) else source
    if isinstance(source, Mapping):
        return mapping_records(source, "", columns)
    if isinstance(source, Iterable):
        return (_row(plain(row), f"row {number}") for number, row in enumerate(source, 1))
    raise InputError(f"expected a file, rows or a dict of examples, got {type(source).__name__}")


def mapping_records(source: Mapping[Any, Any], within: str = "", columns: Columns = USUAL) -> Iterator[Record]:
    """Columns under their names, or texts under their labels. `within` begins each record's place."""
    named = named_fields(source.items())
    labels = named.get("label", named.get("facts", ""))
    if columns.text or columns.label or (_is_column(named.get("text")) and _is_column(labels)):
        yield from _columns(source, within)
        return
    # A label may be named "text" or "label". Columns differ from examples in that they are level, and labels recur.
    if len(source) > 1 and all(map(_is_column, source.values())) and len(set(map(len, source.values()))) == 1:
        names, other = quoted(", ".join(named)), named.get(columns.label_in(named) or "")
        if other is not None and _are_labels(other) and (columns.text_in(named) or description_in(named)):
            yield from _columns(source, within)
            return
        if _recurs(labels):
            raise InputError(f"{within}there is a column of labels and none named 'text', only {names}")
        if "text" in named and any(_recurs(each) for each in source.values() if each is not named["text"]):
            raise InputError(f"{within}there is a column of texts and none named 'label', only {names}")
    for label, texts in source.items():
        place = f"{within}the label {quoted(label)}"
        if isinstance(texts, Mapping) and texts and texts.keys() <= {"description", "examples"}:
            if columns.described and texts.get("description"):
                yield Record(place, {"label": label, "description": texts["description"]})
            texts = texts.get("examples", [])
        if not isinstance(texts, Iterable) or isinstance(texts, Mapping):
            raise InputError(f"{place} needs a list of texts, got {type(texts).__name__}")
        for text in [texts] if isinstance(texts, str) else texts:
            yield Record(place, {"text": plain(text), "label": label})


def _is_column(value: Any) -> bool:
    return isinstance(value, Collection) and not isinstance(value, str | set | frozenset)


def _recurs(column: Any) -> bool:
    return _is_column(column) and len(set(map(str, _cells(column)))) < len(column)


def _are_labels(column: Any) -> bool:
    """Examples don't recur, and are seldom all single words."""
    return _recurs(column) or not any(" " in str(cell) for cell in _cells(column))


def _cells(column: Any) -> list[Any]:
    return list(column.values() if isinstance(column, Mapping) else plain(column))


def _columns(source: Mapping[Any, Any], within: str) -> Iterator[Record]:
    columns = {name: _cells(column) for name, column in source.items() if _is_column(column)}
    if len(set(map(len, columns.values()))) > 1:
        sizes = ", ".join(f"{quoted(name)} has {len(cells)}" for name, cells in columns.items())
        raise InputError(f"{within}the columns must be of one length: {sizes}")
    for number, row in enumerate(zip(*columns.values(), strict=True), 1):
        yield Record(f"{within}row {number}", named_fields(zip(columns, row, strict=True)))


def _row(row: Any, place: str) -> Record:
    if isinstance(row, Mapping):
        return Record(place, named_fields(row.items()))
    if isinstance(row, tuple | list) and len(row) == 2:
        return Record(place, {"text": row[0], "label": row[1]})
    return Record(place, {}, f"expected (text, label), got {quoted(row)}")
