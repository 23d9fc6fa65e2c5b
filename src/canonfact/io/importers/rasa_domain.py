"""What a Rasa project says beside its NLU data: its entities, and the forms that intents start."""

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

    def add(self, document: dict[str, Any]) -> None:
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

    def required(self) -> Iterator[tuple[str, str, list[tuple[str, str]]]]:
        """An intent, a slot of the form that it starts, and the entities that fill it, each with its role."""
        for intent, form in self.starts:
            entry = _mapping(self.forms.get(form))
            wanted = entry.get("required_slots", {key: own for key, own in entry.items() if key != "ignored_intents"})
            for name in _names(wanted):
                mappings = _mappings(_mapping(wanted).get(name) or _mapping(self.slots.get(name)).get("mappings"))
                fillers = [(str(each["entity"]), str(each.get("role") or "")) for each in mappings if "entity" in each]
                yield intent, name, fillers or [(name, "")]


def _mapping(data: Any) -> dict[str, Any]:
    return data if isinstance(data, dict) else {}


def _mappings(data: Any) -> list[dict[str, Any]]:
    return [each for each in data if isinstance(each, dict)] if isinstance(data, list) else []


def _names(data: Any) -> list[str]:
    """Each stands by itself, or as the first key of its settings."""
    items = data if isinstance(data, list | dict) else []
    names = (next(iter(item), None) if isinstance(item, dict) else item for item in items)
    return [name for name in names if isinstance(name, str)]
