"""What a Rasa project says beside its NLU data: its pipeline, its entities, and the forms that intents start."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any


@dataclass
class Domain:
    intents: list[str] = field(default_factory=list)
    entities: list[str] = field(default_factory=list)
    slots: dict[str, Any] = field(default_factory=dict)
    forms: dict[str, Any] = field(default_factory=dict)
    starts: list[tuple[str, str]] = field(default_factory=list)
    """Each intent, with the action that follows it."""
    pipeline: list[dict[str, Any]] | None = None
    """None where the project's configuration is not among the files."""

    def add(self, document: dict[str, Any]) -> None:
        if "pipeline" in document:
            self.pipeline = (self.pipeline or []) + _mappings(document["pipeline"])
        self.intents += _names(document.get("intents"))
        self.entities += _names(document.get("entities"))
        self.slots |= _mapping(document.get("slots"))
        self.forms |= _mapping(document.get("forms"))
        for story in _mappings(document.get("rules")) + _mappings(document.get("stories")):
            steps = [step for step in _mappings(story.get("steps")) if "slot_was_set" not in step]
            # Later in a story, an intent such as "yes" starts a form only because of what came before.
            for first, second in pairwise(steps[:2] if "condition" not in story else []):
                for said in _mappings(first.get("or")) or [first]:
                    self.starts.append((str(said.get("intent")), str(second.get("action"))))

    def extracts(self, kind: str) -> bool:
        """Whether a `regex` or a `lookup` finds entities by itself, and is no mere hint to a classifier."""
        option = "use_regexes" if kind == "regex" else "use_lookup_tables"
        extractors = (each for each in self.pipeline or () if str(each.get("name")).endswith("RegexEntityExtractor"))
        return self.pipeline is None or any(_is_on(each.get(option, "true")) for each in extractors)

    def intent_separator(self) -> str | None:
        """What joins several intents in one name, where the pipeline has that. An underscore only joins words."""
        tokenizers = (each for each in self.pipeline or () if _is_on(each.get("intent_tokenization_flag")))
        symbol = next((str(each.get("intent_split_symbol") or "+") for each in tokenizers), None)
        return None if symbol == "_" else symbol

    def required(self) -> Iterator[tuple[str, str, list[tuple[str, str]], bool]]:
        """An intent, a slot of its form, the entities that fill it with their roles, and whether any reply does."""
        for intent, form in self.starts:
            entry = _mapping(self.forms.get(form))
            wanted = entry.get("required_slots", {key: own for key, own in entry.items() if key != "ignored_intents"})
            for name in _names(wanted):
                mappings = _mappings(_mapping(wanted).get(name) or _mapping(self.slots.get(name)).get("mappings"))
                fillers = [(str(each["entity"]), str(each.get("role") or "")) for each in mappings if "entity" in each]
                yield intent, name, fillers or [(name, "")], any(each.get("type") == "from_text" for each in mappings)


def _is_on(setting: Any) -> bool:
    return str(setting).lower() in ("true", "yes", "on")


def _mapping(data: Any) -> dict[str, Any]:
    return data if isinstance(data, dict) else {}


def _mappings(data: Any) -> list[dict[str, Any]]:
    return [each for each in data if isinstance(each, dict)] if isinstance(data, list) else []


def _names(data: Any) -> list[str]:
    """Each stands by itself, or as the first key of its settings."""
    items = data if isinstance(data, list | dict) else []
    names = (next(iter(item), None) if isinstance(item, dict) else item for item in items)
    return [name for name in names if isinstance(name, str)]
