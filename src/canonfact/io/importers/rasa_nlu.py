"""Rasa's NLU data in its three forms, YAML, Markdown and JSON, and the entities marked in an example."""

import json
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from canonfact._util import quoted
from canonfact.errors import InputError
from canonfact.io.importers.shapes import Shape, shaped
from canonfact.io.project import Project

KINDS = ("intent", "synonym", "regex", "lookup")
_ENTITY = re.compile(r"\[([^\[\]]+)\](?:\(([^:()]+)(?::(?!//)([^()]+))?\)|(\{[^{}]+\})|(\[\s*\{[^\[\]]+\}\s*\]))")
_HEADING = re.compile(r"##\s*(\w+)\s*:(.+)")


class Entity(Shape):
    entity: str
    start: int = 0
    end: int = 0
    value: Any = None
    role: str = ""
    group: str = ""


class Example(Shape):
    text: str
    intent: str = ""
    entities: list[Entity] = []


class Section(NamedTuple):
    kind: str
    name: str
    place: str
    lines: list[str]
    examples: tuple[Example, ...] = ()
    """Where they come with offsets."""
    paths: tuple[str, ...] = ()
    """The files that a lookup table names."""


def yaml_sections(entries: Any, place: str, project: Project) -> Iterator[Section]:
    for entry in shaped(list[dict[str, Any] | None], entries or [], f"{place}: nlu"):
        kind = next((kind for kind in KINDS if isinstance((entry or {}).get(kind), str)), None)
        if not entry or kind is None:
            project.leave_out("entries that are no intent, synonym, regex or lookup", *([str(entry)] if entry else []))
            continue
        name, given, lines = entry[kind].strip(), entry.get("examples") or [], []
        where = f"{place}, {kind} {quoted(name)}"
        if isinstance(given, str):
            for line in filter(None, map(str.strip, given.split("\n"))):
                if line.startswith("-"):
                    lines.append(line[1:].strip())
                elif not line.startswith("#"):
                    project.leave_out("lines with no dash before them", line)
        for item in [] if isinstance(given, str) else shaped(list[Any], given, f"{where}: examples"):
            text = item.get("text") if isinstance(item, dict) else item or ""
            if not isinstance(text, str):
                raise InputError(f"{where}: {quoted(item)} is no text; write 'examples: |' above the list")
            lines.append(text.strip())
            if isinstance(item, dict) and "metadata" in item:
                project.leave_out("the metadata of", name)
        if "metadata" in entry:
            project.leave_out("the metadata of", name)
        paths = tuple(line for line in lines if kind == "lookup" and line.endswith(".txt"))
        yield Section(kind, name, where, [line for line in lines if line not in paths], paths=paths)


def markdown_sections(text: str, place: str) -> list[Section]:
    sections: list[Section] = []
    lines: list[str] = []
    for line in map(str.strip, re.sub(r"<!--.*?(-->|\Z)", "", text, flags=re.DOTALL).split("\n")):
        if line.startswith("##"):
            lines = []
            if (found := _HEADING.fullmatch(line)) and found[1] in KINDS:
                name = found[2].strip()
                sections.append(Section(found[1], name, f"{place}, {found[1]} {quoted(name)}", lines))
        elif line.startswith(("-", "*", "+")):
            lines.append(line[1:].strip())
        elif (
            line
            and not line.startswith("#")
            and sections
            and sections[-1].kind == "lookup"
            and sections[-1].lines is lines
        ):
            sections[-1] = sections[-1]._replace(paths=(*sections[-1].paths, line))
    return sections


class _Listed(Shape):
    name: str = ""
    value: str = ""
    pattern: str = ""
    synonyms: list[str] = []
    elements: list[str] | str = []


class _Data(Shape):
    common_examples: list[Example] = []
    intent_examples: list[Example] = []
    entity_examples: list[Example] = []
    entity_synonyms: list[_Listed] = []
    regex_features: list[_Listed] = []
    lookup_tables: list[_Listed] = []


def json_sections(document: Any, place: str) -> Iterator[Section]:
    data = shaped(_Data, document, place)
    for number, example in enumerate(data.common_examples + data.intent_examples + data.entity_examples, 1):
        yield Section("intent", example.intent.strip(), f"{place}, example {number}", [], (example,))
    yield from (Section("synonym", each.value, place, each.synonyms) for each in data.entity_synonyms)
    yield from (Section("regex", each.name, place, [each.pattern]) for each in data.regex_features)
    for each in data.lookup_tables:
        if isinstance(each.elements, str):
            yield Section("lookup", each.name, place, [], paths=(each.elements,))
        else:
            yield Section("lookup", each.name, place, each.elements)


def read_example(written: str, place: str) -> Example:
    """From `[words](entity)`, `[words](entity:value)`, `[words]{...}` and `[words][{...}, {...}]`."""
    text, entities, at = "", [], 0
    for found in _ENTITY.finditer(written):
        words, name, value, one, several = found.groups()
        try:
            marks = [{"entity": name, "value": value}] if name else json.loads(several or f"[{one}]")
        except (ValueError, RecursionError):
            raise InputError(f"{place}: the entity in {quoted(found[0], 120)} is no valid JSON") from None
        text += written[at : found.start()]
        span = {"start": len(text), "end": len(text) + len(words)}
        entities += [
            each.model_copy(update=span) for each in shaped(list[Entity], marks, f"{place}, {quoted(found[0])}")
        ]
        text, at = text + words, found.end()
    return Example(text=text + written[at:], entities=entities)
