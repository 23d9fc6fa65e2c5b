"""A Dialogflow ES agent's export, zipped or unpacked."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Annotated, Any

from pydantic import AfterValidator

from canonfact._util import quoted
from canonfact.errors import InputError
from canonfact.io.archives import Files
from canonfact.io.importers.shapes import Shape, holds, parse_json, shaped
from canonfact.io.project import DeclaredSlot, Project
from canonfact.io.slots import Marked

_TYPES = {
    **dict.fromkeys(("sys.number", "sys.number-integer", "sys.cardinal"), "number"),
    "sys.unit-currency": "money",
    "sys.date": "date",
    "sys.time": "time",
    "sys.date-time": "datetime",
    "sys.date-period": "period",
    "sys.duration": "duration",
}
_SHAPES = {"sys.email": "email", "sys.phone-number": "phone", "sys.url": "url"}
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
    name: Annotated[str, AfterValidator(str.strip)]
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
    intents, entities, languages = dict[str, _Intent](), dict[str, _Entity](), []
    parsed = [(each, parse_json(files.text(each[0]), files.place(each[0]))) for each in found if each[1] in roots]
    # The files of a language are lists, and come last, since they add to the others. A name alone doesn't tell them.
    for match, data in sorted(parsed, key=lambda each: isinstance(each[1], list)):
        (_, kind, stem, language), place = match.groups(), files.place(match[0])
        if isinstance(data, dict) and "name" in data:
            stem, language = match[0].rpartition("/")[2].removesuffix(".json"), None
        if not language and kind == "intents":
            intents[stem] = shaped(_Intent, data, place)
        elif not language:
            entities[stem] = shaped(_Entity, data, place)
        elif kind == "intents":
            intents.setdefault(stem, _Intent(name=stem)).user_says += shaped(list[_Phrase], data, place)
            languages.append(language)
        else:
            entities.setdefault(stem, _Entity(name=stem)).entries += shaped(list[_Entry], data, place)
    project = _project(files, list(intents.values()), entities.values())
    for language in languages:
        project.speaks(language)
    return project


def read_dialogflow_intents(files: Files) -> Project | None:
    """Intents that were downloaded one by one, and the entities beside them."""
    intents, entities = [], []
    for name in (name for name in files.openers if name.lower().endswith(".json")):
        raw, place = files.read(name), files.place(name)
        if holds(raw, rb'"userSays"\s*:\s*\[\s*[{\]]') and holds(raw, rb'"name"\s*:\s*"'):
            intents.append(shaped(_Intent, parse_json(files.text(name, raw), place), place))
        elif not files.single and holds(raw, rb'"entries"\s*:\s*\[') and holds(raw, rb'"(synonyms|isEnum)"\s*:'):
            entities.append(shaped(_Entity, parse_json(files.text(name, raw), place), place))
    return _project(files, intents, entities) if intents else None


def _project(files: Files, intents: list[_Intent], entities: Iterable[_Entity]) -> Project:
    agent = _Agent(project := Project(imported=True), {each.name: each for each in entities})
    agent.find_clashes(each for each in intents if not each.fallback_intent and each.priority >= 0)
    for intent in intents:
        agent.add(intent, f"{files.place('').removesuffix('/')}, intent {quoted(intent.name)}")
    project.leave_out_unused(each.name for each in intents if not each.fallback_intent and each.priority >= 0)
    used = {entity for _, entity in agent.filled}
    project.leave_out("entities that no intent uses", *(name for name in agent.entities if name not in used))
    return project


def _entities_of(intent: _Intent) -> dict[str, str]:
    """Each parameter's entity: the one that is declared, or else one that is marked."""
    marked = {part.alias: part.meta for phrase in intent.user_says for part in phrase.data if part.alias and part.meta}
    declared = {each.name: each.data_type for one in intent.responses for each in one.parameters if each.data_type}
    return {name: entity.removeprefix("@") for name, entity in (marked | declared).items() if entity != _IGNORED}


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
        self.clashes: set[str] = set()
        """The parameter names that can't be one slot: their entities differ in type, or in what a word stands for."""

    def find_clashes(self, intents: Iterable[_Intent]) -> None:
        uses: dict[str, set[str]] = defaultdict(set)
        for name, entity in (use for intent in intents for use in _entities_of(intent).items()):
            uses[name].add(entity)
        for name, entities in ((name, entities) for name, entities in uses.items() if len(entities) > 1):
            trial, meanings = _Agent(Project(), self.entities), defaultdict(set)
            slots = [trial._slot(entity, entity) for entity in entities]
            for slot in slots:
                own = {
                    words.casefold(): value for value, synonyms in slot.values.items() for words in (*synonyms, value)
                }
                for words, value in own.items():
                    meanings[words].add(value)
            types = {frozenset(slot.types or {"text"}) for slot in slots}
            if len(types) > 1 or any(len(values) > 1 for values in meanings.values()):
                self.clashes.add(name)

    def add(self, intent: _Intent, place: str) -> None:
        project, labels = self.project, [] if intent.fallback_intent else [intent.name]
        if intent.priority < 0:
            project.leave_out("intents that are switched off", intent.name)
            return
        if intent.fallback_intent and intent.contexts:
            # Its phrases are wrong only as answers to one question, and may well be another intent's.
            project.leave_out("fallback intents of one context", intent.name)
            return
        own = _entities_of(intent).items() if labels else ()
        renamed = {name: f"{name}_{entity.removeprefix('sys.')}" for name, entity in own if name in self.clashes}
        project.note("parameters that share a name and not their meaning, and became the slots", *renamed.values())
        for phrase in intent.user_says:
            text = "".join(part.text for part in phrase.data)
            if phrase.is_template and _REFERENCE.search(text):
                project.leave_out("phrases in template mode", text)
            else:
                project.add(place, text, labels, self._marks(phrase, renamed) if labels else ())
        for parameter in (each for response in intent.responses for each in response.parameters if labels):
            if (
                parameter.name
                and parameter.data_type
                and (parameter.required or parameter.value in ("", f"${parameter.name}"))
            ):
                slot = self._slot(renamed.get(parameter.name, parameter.name), parameter.data_type)
                slot.of += labels
                slot.required += labels if parameter.required else []
            elif parameter.name:
                project.leave_out("parameters that are not read from the words", parameter.name)
        has_messages = any(response.messages for response in intent.responses)
        for what, has in (("responses", has_messages), ("input contexts", intent.contexts), ("events", intent.events)):
            if has:
                project.leave_out(f"the {what} of", intent.name)

    def _marks(self, phrase: _Phrase, renamed: dict[str, str]) -> Iterator[Marked]:
        at = 0
        for part in phrase.data:
            if (part.alias or part.meta) and part.meta != _IGNORED and part.text.strip():
                name = renamed.get(part.alias) or part.alias or part.meta.removeprefix("@").removeprefix("sys.")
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
            slot.shape = _SHAPES.get(kind, slot.shape)
            if kind not in _TYPES | _SHAPES and kind != "sys.any":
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
