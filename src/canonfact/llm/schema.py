"""The tool's strict schema, made from the pack."""

from collections.abc import Iterable, Sequence
from typing import Any

from canonfact.core import Label
from canonfact.pack import Pack

TOOL = "process_canonical_fact"
_MOST_ENUM_VALUES = 1000
_LONG_ENUM, _LONG_ENUM_CHARS = 250, 15_000
_TIME_FORMAT = "A time of day as HH:MM."


def _enums(labels: Sequence[Label]) -> tuple[list[str], list[str]]:
    return list(dict.fromkeys(each.dimension for each in labels)), list(dict.fromkeys(each.value for each in labels))


def within_limits(labels: Sequence[Label], slots: Iterable[str] = ()) -> bool:
    enums = (*_enums(labels), list(slots))
    short = all(len(enum) <= _LONG_ENUM or sum(map(len, enum)) <= _LONG_ENUM_CHARS for enum in enums)
    return short and sum(map(len, enums)) <= _MOST_ENUM_VALUES


def _object(properties: dict[str, Any]) -> dict[str, Any]:
    return {"type": "object", "properties": properties, "required": list(properties), "additionalProperties": False}


def tool_function(pack: Pack, retrieved: Sequence[Label]) -> dict[str, Any]:
    """With the whole vocabulary if the API allows that many values; else with the retrieved candidates only."""
    offered = pack.label_list
    if not within_limits(offered, pack.slots):
        offered = list(dict.fromkeys(retrieved or offered))[:_LONG_ENUM]
    dimensions, values = _enums(offered)
    attributes = {
        name: {
            "type": ["number" if attribute.type == "number" else "string", "null"],
            "description": f"{attribute.description} {_TIME_FORMAT if attribute.type == 'time' else ''}".strip(),
        }
        for name, attribute in pack.lexicon.attributes.items()
    }
    parameters = {
        "subjects": {"type": "array", "items": {"type": "string"}, "description": "Who or what the fact is about."},
        "dimension": {"type": "string", "enum": dimensions},
        "value": {"type": "string", "enum": values},
        "confidence": {"type": "number", "description": "From 0 to 1."},
        "evidence": {"type": "string", "description": "Words copied exactly from the utterance."},
    }
    if attributes:  # Some servers refuse an object with no properties.
        parameters["attributes"] = _object(attributes)
    if pack.slots:
        words = {"type": "string", "description": "Its words, copied exactly from the utterance."}
        slot = _object({"name": {"type": "string", "enum": list(pack.slots)}, "text": words})
        parameters["slots"] = {"type": "array", "items": slot, "description": "The slots that this fact is given."}
    description = "Record one fact that the utterance states."
    return {"name": TOOL, "description": description, "strict": True, "parameters": _object(parameters)}
