"""Read one JSON or YAML file of a pack as plain data, within the limits, and validate it against a model."""

import json
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ValidationError

from canonfact._util import printable, quoted
from canonfact.errors import PackError
from canonfact.io import archives
from canonfact.io.decoding import decode

SUFFIXES = (".json", ".yaml", ".yml")
MAX_BYTES = archives.MAX_BYTES
MAX_DEPTH = 16

Model = TypeVar("Model", bound=BaseModel)
Place = tuple[str | int, ...]
_TOO_DEEP = f"it is nested deeper than the limit of {MAX_DEPTH} levels"


class _Pairs(list[tuple[str, Any]]):
    """A mapping as written, before its keys are checked for duplicates."""


def problem(file: Path | str, place: Place, message: str) -> str:
    entry = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in place).removeprefix(".")
    return printable(": ".join(part for part in (str(file), entry, message) if part))


def fail(problems: Iterable[str]) -> None:
    found = list(dict.fromkeys(problems))
    if found:
        more = [f"... and {len(found) - 30} more"] if len(found) > 30 else []
        raise PackError("\n".join(found[:30] + more))


def read_data(file: Path) -> Any:
    try:
        if file.stat().st_size > MAX_BYTES:
            raise ValueError(f"it is larger than the limit of {MAX_BYTES >> 20} MB")
        text = decode(file.read_bytes(), str(file))
        if not text.strip():
            raise ValueError("the file is empty")
        raw = json.loads(text, object_pairs_hook=_Pairs) if file.suffix.lower() == ".json" else _parse_yaml(text)
    except RecursionError:
        raise PackError(problem(file, (), _TOO_DEEP)) from None
    except (json.JSONDecodeError, yaml.YAMLError) as error:
        raise PackError(problem(file, (), "invalid syntax: " + " ".join(str(error).split()))) from None
    except (OSError, ValueError) as error:
        raise PackError(problem(file, (), str(getattr(error, "strerror", None) or error))) from None
    return _plain(raw, file, ())


def validate(model: type[Model], data: Any, file: Path | str, *, hide: tuple[int, ...] = ()) -> Model:
    """`hide` lists the steps of an error's place that the user's own file doesn't have."""
    try:
        return model.model_validate(data)
    except ValidationError as error:
        problems = []
        for item in error.errors(include_input=False):
            place = tuple(step for at, step in enumerate(item["loc"]) if at not in hide and step not in ("*", "[key]"))
            message = "unknown key" if item["type"] == "extra_forbidden" else item["msg"].removeprefix("Value error, ")
            problems.append(problem(file, place, re.sub(r" or instance of \w+", "", message)))
        fail(problems)
        raise


def _parse_yaml(text: str) -> Any:
    events = yaml.parse(text, Loader=getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    documents = [_node(next(events), events, 0) for event in events if isinstance(event, yaml.DocumentStartEvent)]
    if len(documents) != 1:
        raise ValueError(f"expected one YAML document, found {len(documents)}")
    return documents[0]


def _node(event: Any, events: Iterator[Any], depth: int) -> Any:
    line = event.start_mark.line + 1
    if isinstance(event, yaml.AliasEvent) or event.tag:
        raise ValueError(f"line {line}: YAML aliases and tags are not allowed")
    if isinstance(event, yaml.ScalarEvent):
        return None if not event.style and event.value in ("", "~", "null") else event.value
    if depth > MAX_DEPTH:
        raise ValueError(_TOO_DEEP)
    children = []
    while not isinstance(child := next(events), yaml.CollectionEndEvent):
        children.append(_node(child, events, depth + 1))
    if isinstance(event, yaml.SequenceStartEvent):
        return children
    if not all(isinstance(key, str) for key in children[::2]):
        raise ValueError(f"line {line}: every key must be text")
    return _Pairs(zip(children[::2], children[1::2], strict=True))


def _plain(raw: Any, file: Path, place: Place) -> Any:
    if not isinstance(raw, list):
        return raw
    if len(place) >= MAX_DEPTH:
        raise PackError(problem(file, (), _TOO_DEEP))
    if not isinstance(raw, _Pairs):
        return [_plain(item, file, (*place, at)) for at, item in enumerate(raw)]
    mapping = {}
    for key, item in raw:
        if key in mapping:
            raise PackError(problem(file, place, f"duplicate key {quoted(key)}"))
        mapping[key] = _plain(item, file, (*place, key))
    return mapping
