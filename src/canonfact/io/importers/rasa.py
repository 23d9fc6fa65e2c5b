"""A Rasa project, or one file of its NLU data."""

import re
from collections import defaultdict
from pathlib import PurePosixPath

from canonfact.errors import InputError
from canonfact.io.archives import Files
from canonfact.io.importers.patterns import for_re2
from canonfact.io.importers.rasa_domain import Domain
from canonfact.io.importers.rasa_nlu import Section, json_sections, markdown_sections, read_example, yaml_sections
from canonfact.io.importers.shapes import holds, parse_json, parse_yaml
from canonfact.io.project import MOMENT, Project, is_synonym
from canonfact.io.slots import Marked

_OUT_OF_SCOPE = ("out_of_scope", "nlu_fallback")
_DUCKLING = {"amount-of-money": "money", "number": "number", "duration": "duration", "time": MOMENT}
_SHAPES = {"email": "email", "phone-number": "phone", "url": "url"}
_NLU = rb"""^[ \t]*["']?nlu["']?\s*:"""
_BESIDE = rb"^(intents|entities|slots|forms|rules|stories|responses|pipeline|flows)\s*:"
_FOR_TESTS = re.compile(r"(^|/)(tests?/|test_[^/]*$)")
_MADE_BY_RASA = re.compile(r"(^|/)(train_test_split|results|models)/", re.IGNORECASE)
_README = re.compile(r"(^|/)readme[^/]*$", re.IGNORECASE)
_IN_DATA = re.compile(r"(?<![^/])data/.*")


def read_rasa(files: Files) -> Project | None:
    reader = _Reader(files)
    # Rasa trains on all that is under data/, so only the path above it can set a file apart.
    above = {name: _IN_DATA.sub("", name) for name in files.openers if files.single or not _README.search(name)}
    if "data" in files.source.absolute().parts[-2:] and not any(map(_IN_DATA.search, above)):
        above = {name: "tests/" if name.startswith("tests/") else "" for name in above}
    names = [name for name, path in above.items() if not _MADE_BY_RASA.search(path)]
    sections = {name: own for name in names if (own := reader.sections_in(name)) is not None}
    if not sections:
        return None
    tests = {name for name in sections if _FOR_TESTS.search(above[name])}
    reader.named = {section.name for own in sections.values() for section in own if section.kind == "intent"}
    for name, own in sections.items():
        for section in (each for each in own if each.kind == "intent"):
            reader.add_examples(section, test=name in tests and len(tests) < len(sections))
    reader.add_slots([section for own in sections.values() for section in own])
    reader.project.rasa_names = reader.names()
    return reader.project


class _Reader:
    def __init__(self, files: Files) -> None:
        self.files, self.project, self.domain = files, Project(imported=True), Domain()
        self.slots: dict[str, dict[str, None]] = defaultdict(dict)
        """For each entity, its slots: one for each role."""
        self.seen: dict[str, set[str]] = defaultdict(set)
        """For each entity, the words and values that it is known to have."""
        self.synonyms: list[tuple[str, str, str]] = []
        """An entity, a value, and words that an example marks as that value. They hold in all of its roles."""
        self.named: set[str] = set()
        """The intents, as the NLU data names them."""

    def sections_in(self, name: str) -> list[Section] | None:
        """None for a file with no NLU data."""
        files, place, suffix = self.files, self.files.place(name), PurePosixPath(name).suffix.lower()
        raw = b"" if suffix == ".txt" else files.read(name)
        if suffix == ".md" and holds(raw, rb"^ *## *(intent|synonym|regex|lookup) *:"):
            return markdown_sections(files.text(name, raw), place)
        if suffix == ".json" and holds(raw, rb'"rasa_nlu_data"\s*:'):
            data = parse_json(files.text(name, raw), place)
            return list(json_sections(data.get("rasa_nlu_data") if isinstance(data, dict) else data, place))
        if suffix not in (".yml", ".yaml") or not (files.single or holds(raw, _NLU) or holds(raw, _BESIDE)):
            return None
        try:
            documents = [each for each in parse_yaml(files.text(name, raw), place) if isinstance(each, dict)]
        except InputError:
            if files.single or holds(raw, rb"^[ \t]*examples\s*:"):
                raise
            self.project.leave_out("files that are no valid YAML", name)
            return None
        for document in documents:
            if not _FOR_TESTS.search(name):
                self.domain.add(document)
            self.project.speaks(str(document.get("language") or "") if "pipeline" in document else "")
            for key in (key for key in ("responses", "stories", "rules", "flows") if document.get(key)):
                self.project.leave_out(f"the {key} in", name)
        # In endpoints.yml, nlu names a server.
        listed = [each["nlu"] for each in documents if "nlu" in each and "url" not in (each["nlu"] or ())]
        return [each for own in listed for each in yaml_sections(own, place, self.project)] if listed else None

    def add_examples(self, section: Section, *, test: bool) -> None:
        off_topic = section.name.partition("/")[0] in _OUT_OF_SCOPE
        labels = [] if off_topic or not section.name else self._intents(section.name)
        self.domain.intents += [] if test else labels
        for example in (*section.examples, *(read_example(line, section.place) for line in section.lines)):
            marks = []
            for each in example.entities:
                name = _slot_name(entity := each.entity.strip(), each.role)
                marks.append(Marked(name, each.start, each.end, each.value))
                if not test:
                    self.slots[entity][name] = None
                    self.seen[entity] |= {
                        example.text[each.start : each.end].casefold(),
                        str(each.value or "").casefold(),
                    }
                    if is_synonym(each.value, words := example.text[each.start : each.end]):
                        self.synonyms.append((entity, each.value, words))
                if each.group:
                    self.project.leave_out("the groups of", entity)
            self.project.add(section.place, example.text, labels, marks, test=test)
            self.project.off_topic.update([example.text.strip()] if off_topic else [])

    def add_slots(self, sections: list[Section]) -> None:
        project = self.project
        for entity in self.domain.entities:
            self.slots[entity] = self.slots[entity] or {entity: None}
        for section in (each for each in sections if each.kind in ("lookup", "regex")):
            self._add_list(section)
        for section in (each for each in sections if each.kind == "synonym"):
            entities = self._having([section.name, *section.lines])
            for name in (name for entity in entities for name in self.slots[entity]):
                project.slot(name).add_value(section.name, section.lines)
            if not entities:
                project.leave_out("synonyms of no marked entity", section.name)
        for entity, value, words in self.synonyms:
            for name in self.slots[entity]:
                project.slot(name).add_value(value, [words])
        for entity, names in self.slots.items():
            for name in names:
                project.slot(name).types.update([_DUCKLING[entity]] if entity in _DUCKLING else [])
                project.slot(name).shape = _SHAPES.get(entity, "")
        for intent, wanted, fillers, takes_any_reply in self.domain.required():
            if names_ := [name for filler in fillers if (name := _slot_name(*filler)) in project.slots]:
                project.slot(wanted if wanted in names_ else names_[0]).required.append(intent)
            elif takes_any_reply:
                project.slot(wanted).required.append(intent)
            else:
                project.leave_out("slots of forms that no entity fills", wanted)
        retrieved = {label.partition("/")[0] for row in project.rows for label in row.labels}
        own = (name for name in self.domain.intents if name not in (*_OUT_OF_SCOPE, *retrieved))
        project.leave_out_unused(label for name in own for label in self._intents(name))

    def names(self) -> dict[str, object]:
        roles = {
            name: {"entity": entity, "role": name.removeprefix(f"{entity}_")}
            for entity, names in self.slots.items()
            for name in names
            if name != entity
        }
        intents = sorted({*self.domain.intents, *self.named} - {""})
        return {"intents": intents, "separator": self.domain.intent_separator() or "+", "roles": roles}

    def _intents(self, name: str) -> list[str]:
        """With no configuration to say, `a+b` is two intents only if both also stand alone."""
        separator = self.domain.intent_separator()
        parts = [part.strip() for part in name.split(separator or "+")]
        joined = all(parts) if separator else self.domain.pipeline is None and self.named.issuperset(parts)
        return parts if joined else [name]

    def _add_list(self, section: Section) -> None:
        """Rasa takes a list or a pattern as a mere hint, unless it has an entity's name and an extractor."""
        is_lookup = section.kind == "lookup"
        lines = [*section.lines, *(item for path in section.paths for item in self._items(path))]
        entities = [section.name] if section.name in self.slots else self._having(lines)[:1] if is_lookup else []
        if not entities and (self.domain.entities or section.name in self.domain.intents or not section.name):
            self.project.leave_out("lookup tables and regexes of no entity", section.name)
            return
        entity = entities[0] if entities else section.name
        self.slots[entity] = self.slots[entity] or {entity: None}
        self.seen[entity].update(map(str.casefold, lines if is_lookup else ()))
        if not self.domain.extracts(section.kind):
            self.project.leave_out("lookup tables and regexes that are hints, with no RegexEntityExtractor", entity)
            return
        for slot in map(self.project.slot, self.slots[entity]):
            slot.has_list |= is_lookup
            for line in lines:
                slot.add_value(line) if is_lookup else slot.patterns.append(for_re2(line))

    def _items(self, line: str) -> list[str]:
        # The path starts from the project's root, which may lie above the folder that was given.
        path = f"/{line.removeprefix('./')}"
        names = (*self.files.openers, *self.files.others)
        name = next((name for name in names if path.endswith(f"/{name}") or name.endswith(path)), None)
        if name is None:
            self.project.leave_out("lookup files that are not among those given", line)
        return self.files.text(name).split("\n") if name else []

    def _having(self, words: list[str]) -> list[str]:
        """The entities that have any of these words, the one with the most first."""
        wanted = set(map(str.casefold, words)) - {""}
        counts = {entity: len(wanted & seen) for entity, seen in self.seen.items()}
        return sorted(filter(counts.__getitem__, counts), key=counts.__getitem__, reverse=True)


def _slot_name(entity: str, role: str) -> str:
    return f"{entity}_{role}" if role else entity
