"""Azure Conversational Language Understanding: a project's export, or a file of its utterances."""

import json
from typing import Any

from pydantic import AliasChoices, Field

from canonfact._util import quoted
from canonfact.errors import InputError
from canonfact.io.archives import Files
from canonfact.io.importers.patterns import for_re2
from canonfact.io.importers.shapes import Shape, holds, parse_json, shaped
from canonfact.io.project import MOMENT, Project
from canonfact.io.slots import Marked

_NONE = "None"
_TYPES = {"Quantity.Number": "number", "Quantity.Currency": "money", "DateTime": MOMENT}
_SHAPES = {"Email": "email", "PhoneNumber": "phone", "Phone Number": "phone", "URL": "url"}
_EXPORT = rb'"(projectFileVersion|stringIndexType|api-version|luis_schema_version)"\s*:|"assets"\s*:\s*\{'


class _Named(Shape):
    name: str = Field(validation_alias=AliasChoices("category", "name", "entityName"))


class _Mark(_Named):
    offset: int
    length: int


class _Utterance(Shape):
    text: str
    intent: str = ""
    language: str = ""
    dataset: str = ""
    entities: list[_Mark] = []


class _Synonyms(Shape):
    values: list[str] = []


class _Sublist(Shape):
    list_key: str
    synonyms: list[_Synonyms] = []


class _Expression(Shape):
    regex_pattern: str


class _Component(Shape):
    sublists: list[_Sublist] = []
    expressions: list[_Expression] = []


class _Entity(_Named):
    listed: _Component = Field(default=_Component(), validation_alias="list")
    regex: _Component = _Component()
    prebuilts: list[_Named] = []
    required_components: list[str] = []


class _Assets(Shape):
    project_kind: str = "Conversation"
    intents: list[_Named] = []
    entities: list[_Entity] = []
    utterances: list[_Utterance] = Field(default=[], validation_alias=AliasChoices("utterances", "examples"))


def read_clu(files: Files) -> Project | None:
    found = {
        name: assets for name in files.openers if name.lower().endswith(".json") and (assets := _assets(files, name))
    }
    if len(found) > 1:
        raise InputError(f"{files.place('')} holds several CLU files; give one of {', '.join(map(quoted, found))}")
    return next((_project(assets, files.place(name)) for name, assets in found.items()), None)


def _assets(files: Files, name: str) -> _Assets | None:
    raw, place = files.read(name), files.place(name)
    if holds(raw, _EXPORT) and holds(raw, rb'"(intents|projectKind)"\s*:'):
        data = parse_json(files.text(name, raw), place)
        if isinstance(data, dict) and "luis_schema_version" in data:
            raise InputError(f"{place} is a LUIS application; import it into CLU, and give that project's export")
        assets = shaped(_Assets, data.get("assets", data) if isinstance(data, dict) else data, place)
        if assets.project_kind.lower() not in ("conversation", "orchestration"):
            raise InputError(f"{place} is a project of the kind {quoted(assets.project_kind)}, which has no intents")
        return assets
    if (
        holds(raw, rb"\A\s*(```\w*\s*)?\[")
        and holds(raw, rb'"entities"\s*:')
        and holds(raw, rb'"(offset|dataset)"\s*:')
    ):
        try:
            data = json.loads(files.text(name, raw))
        except (ValueError, RecursionError):
            return None  # The reader of tables says what is wrong.
        if all(map(_is_utterance, data)):
            return shaped(_Assets, {"utterances": data}, place)
    return None


def _is_utterance(item: Any) -> bool:
    marks = item.get("entities") or [] if isinstance(item, dict) and {"text", "intent"} <= item.keys() else None
    return isinstance(marks, list) and all(isinstance(each, dict) and "offset" in each for each in marks)


def _project(assets: _Assets, place: str) -> Project:
    project = Project(imported=True)
    for number, each in enumerate(assets.utterances, 1):
        labels = [each.intent.strip()] if each.intent.strip() not in ("", _NONE) else []
        marks = [
            Marked(m.name, _index(each.text, m.offset), _index(each.text, m.offset + m.length)) for m in each.entities
        ]
        project.add(f"{place}, utterance {number}", each.text, labels, marks, test=each.dataset.lower() == "test")
        project.off_topic.update([each.text.strip()] if each.intent == _NONE else [])
        project.speaks(each.language)
    project.leave_out_unused(each.name for each in assets.intents if each.name != _NONE)
    for entity in assets.entities:
        slot = project.slot(entity.name)
        slot.has_list = bool(entity.listed.sublists)
        for sublist in entity.listed.sublists:
            slot.add_value(sublist.list_key, (value for each in sublist.synonyms for value in each.values))
        slot.patterns += [for_re2(each.regex_pattern) for each in entity.regex.expressions]
        slot.types.update(_TYPES.get(each.name, "text") for each in entity.prebuilts)
        slot.shape = next((_SHAPES[each.name] for each in entity.prebuilts if each.name in _SHAPES), "")
        untyped = (each.name for each in entity.prebuilts if each.name not in _TYPES | _SHAPES)
        project.leave_out("prebuilt components that have no type here", *untyped)
        if entity.required_components:
            project.leave_out("which components are required of", entity.name)
    return project


def _index(text: str, units: int) -> int:
    """CLU counts in UTF-16 units, of which an emoji has two."""
    encoded = text.encode("utf-16-le", "surrogatepass")
    if not 0 <= 2 * units <= len(encoded):
        return -1
    return len(encoded[: 2 * units].decode("utf-16-le", "surrogatepass"))
