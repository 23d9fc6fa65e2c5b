"""A Dialogflow ES agent's export, zipped or unpacked."""

import re
from collections.abc import Iterator
from typing import Any

from canonfact._util import quoted
from canonfact.errors import InputError
from canonfact.io.archives import Files
from canonfact.io.importers.shapes import Shape, parse_json, shaped
from canonfact.io.project import MOMENT, DeclaredSlot, Project
from canonfact.io.slots import Marked

_TYPES = {
    **dict.fromkeys(("sys.number", "sys.number-integer", "sys.cardinal"), "number"),
    "sys.unit-currency": "money",
    "sys.date": "date",
    "sys.time": "time",
    "sys.date-time": MOMENT,
    "sys.duration": "duration",
}
_FILE = re.compile(r"(.*/|)(intents|entities)/([^/]+?)(?:_(?:usersays|entries)_([a-zA-Z]{2,3}(?:-\w+)?))?\.json")
_REFERENCE = re.compile(r"(?<!\w)@([\w.-]+)(?::[\w-]+)?")
_ANCHOR = re.compile(r"\\.|\[\^?\]?(?:\\.|[^\]\\])*+\]|([$^])")
_IGNORED = "@sys.ignore"


class _Part(Shape):
    text: str = ""
    alias: str = ""
    meta: str = ""


class _Phrase(Shape):
    data: list[_Part] = []
    is_template: bool = False


class _Parameter(Shape):
    name: str = ""
    data_type: str = ""
    value: str = ""
    required: bool = False


class _Response(Shape):
    parameters: list[_Parameter] = []
    messages: list[Any] = []


class _Intent(Shape):
    name: str
    contexts: list[Any] = []
    responses: list[_Response] = []
    events: list[Any] = []
    priority: int = 0
    fallback_intent: bool = False
    user_says: list[_Phrase] = []


class _Entry(Shape):
    value: str = ""
    synonyms: list[str | None] = []


class _Entity(Shape):
    name: str
    is_regexp: bool = False
    entries: list[_Entry] = []


def read_dialogflow(files: Files) -> Project | None:
    if any("/trainingPhrases/" in name for name in files.openers):
        raise InputError(f"{files.place('')} is an agent of Dialogflow CX; only those of Dialogflow ES are read")
    found = [match for name in files.openers if (match := _FILE.fullmatch(name))]
    roots = {each[1] for each in found if each[2] == "intents" and (each[4] or f"{each[1]}agent.json" in files.openers)}
    if len(roots) > 1:
        raise InputError(f"{files.place('')} holds several agents; give one of {', '.join(map(quoted, sorted(roots)))}")
    if not roots:
        return None
    project, intents, entities = Project(imported=True), dict[str, _Intent](), dict[str, _Entity]()
    # The files of a language come last, since they add to the others.
    for match in sorted((each for each in found if each[1] in roots), key=lambda each: bool(each[4])):
        _, kind, stem, language = match.groups()
        data = parse_json(files.text(match[0]), place := files.place(match[0]))
        if not language and kind == "intents":
            intents[stem] = shaped(_Intent, data, place)
        elif not language:
            entities[stem] = shaped(_Entity, data, place)
        elif kind == "intents":
            intents.setdefault(stem, _Intent(name=stem)).user_says += shaped(list[_Phrase], data, place)
            project.speaks(language)
        else:
            entities.setdefault(stem, _Entity(name=stem)).entries += shaped(list[_Entry], data, place)
    agent = _Agent(project, {each.name: each for each in entities.values()})
    for intent in intents.values():
        agent.add(intent, f"{files.place('').removesuffix('/')}, intent {quoted(intent.name)}")
    project.leave_out_unused(each.name for each in intents.values() if not each.fallback_intent and each.priority >= 0)
    used = {entity for _, entity in agent.filled}
    project.leave_out("entities that no intent uses", *(name for name in agent.entities if name not in used))
    return project


def _as_boundary(found: re.Match[str]) -> str:
    """An entity's `^` and `$` are the ends of its own words. `\\b` would not stand between a space and a `+`."""
    if not found[1]:
        return found[0]
    beside = found.string[found.end() :].lstrip("(?:[")[:2] if found[1] == "^" else found.string[: found.start()][-2:]
    edge = beside.removeprefix("\\")[:1] if found[1] == "^" else beside[-1:]
    wordy = edge.isascii() and (edge.isalnum() or (found[1] == "$" and edge in "]})+*?" and beside[:1] != "\\"))
    return r"\b" if wordy else ""


class _Agent:
    def __init__(self, project: Project, entities: dict[str, _Entity]) -> None:
        self.project, self.entities = project, entities
        self.filled: set[tuple[str, str]] = set()
        """Each slot, with each entity that it has been given."""

    def add(self, intent: _Intent, place: str) -> None:
        project, labels = self.project, [] if intent.fallback_intent else [intent.name]
        if intent.priority < 0:
            project.leave_out("intents that are switched off", intent.name)
            return
        if intent.fallback_intent and intent.contexts:
            # Its phrases are wrong only as answers to one question, and may well be another intent's.
            project.leave_out("fallback intents of one context", intent.name)
            return
        for phrase in intent.user_says:
            text = "".join(part.text for part in phrase.data)
            if phrase.is_template and _REFERENCE.search(text):
                project.leave_out("phrases in template mode", text)
            else:
                project.add(place, text, labels, self._marks(phrase) if labels else ())
        for parameter in (each for response in intent.responses for each in response.parameters if labels):
            if (
                parameter.name
                and parameter.data_type
                and (parameter.required or parameter.value in ("", f"${parameter.name}"))
            ):
                slot = self._slot(parameter.name, parameter.data_type)
                slot.of += labels
                slot.required += labels if parameter.required else []
            elif parameter.name:
                project.leave_out("parameters that are not read from the words", parameter.name)
        has_messages = any(response.messages for response in intent.responses)
        for what, has in (("responses", has_messages), ("input contexts", intent.contexts), ("events", intent.events)):
            if has:
                project.leave_out(f"the {what} of", intent.name)

    def _marks(self, phrase: _Phrase) -> Iterator[Marked]:
        at = 0
        for part in phrase.data:
            if (part.alias or part.meta) and part.meta != _IGNORED and part.text.strip():
                name = part.alias or part.meta.removeprefix("@").removeprefix("sys.")
                self._slot(name, part.meta)
                yield Marked(name, at, at + len(part.text))
            at += len(part.text)

    def _slot(self, name: str, entity: str) -> DeclaredSlot:
        slot, pending = self.project.slot(name), [entity.removeprefix("@")]
        while pending:
            if (kind := pending.pop()) and (name, kind) not in self.filled:
                self.filled.add((name, kind))
                pending += self._fill(slot, kind)
        return slot

    def _fill(self, slot: DeclaredSlot, kind: str) -> Iterator[str]:
        """Yields the entities that this one stands for."""
        if kind not in self.entities:
            slot.types.add(_TYPES.get(kind, "text"))
            if kind not in _TYPES and kind != "sys.any":
                self.project.leave_out("built-in entities, whose marked examples are learned as text", f"@{kind}")
            return
        for entry in self.entities[kind].entries:
            if self.entities[kind].is_regexp:
                slot.patterns.append(_ANCHOR.sub(_as_boundary, entry.value))
            elif whole := _REFERENCE.fullmatch(entry.value.strip()):
                yield whole[1]
            elif _REFERENCE.search(entry.value):
                slot.types.add("text")
                self.project.leave_out("the parts of composite entities, which are learned whole", kind)
            else:
                slot.has_list = True
                slot.add_value(entry.value, filter(None, entry.synonyms))
