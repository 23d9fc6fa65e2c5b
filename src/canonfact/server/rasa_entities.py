"""Slots as Rasa's entities: the words or their synonym, or for a typed value what Duckling would give."""

from contextlib import suppress
from datetime import datetime, time, timedelta
from typing import Any

from canonfact.core import Result, Slot
from canonfact.pack import Pack
from canonfact.pack.rasa_names import RasaNames

_TYPES = {"amount-of-money": "money", "number": "number", "duration": "duration", "time": "date"}


def entities(result: Result, pack: Pack, names: RasaNames | None, now: datetime) -> list[dict[str, Any]]:
    found = []
    for slot in result.slots:
        role = names.roles.get(slot.name) if names else None
        named, entry = role.model_dump() if role else {"entity": slot.name}, pack.slots[slot.name]
        entity = named | {"start": slot.span[0], "end": slot.span[1], "extractor": "canonfact"}
        kind = entry.type or _TYPES.get(named["entity"], "text")
        if kind == "text":
            value: Any = slot.value if str(slot.value) in entry.values else slot.text
            found.append(entity | {"value": value, "confidence_entity": slot.confidence})
        elif info := _duckling(slot, kind, now):
            value = info["value"] if "value" in info else {end: info[end]["value"] for end in ("from", "to")}
            found.append(entity | {"value": value, "text": slot.text, "confidence": 1.0, "additional_info": info})
    return found


def _duckling(slot: Slot, kind: str, now: datetime) -> dict[str, Any] | None:
    """None for words that have no value: an action would take them for a number or a timestamp."""
    if isinstance(slot.value, str):
        with suppress(ValueError):
            return _moment(slot.value, now)
    if not isinstance(slot.value, int | float):
        return None
    info: dict[str, Any] = {"type": "value", "value": slot.value}
    if kind == "duration":
        return info | {
            "unit": "minute",
            "minute": slot.value,
            "normalized": {"value": slot.value * 60, "unit": "second"},
        }
    return info | ({"unit": slot.unit} if slot.unit else {})


def _moment(value: str, now: datetime) -> dict[str, Any]:
    first, slash, last = value.partition("/")
    if slash:  # Duckling's interval ends after its last day.
        start, end = datetime.fromisoformat(first), datetime.fromisoformat(last) + timedelta(days=1)
        return {"type": "interval", "from": _stamp(start, "day"), "to": _stamp(end, "day")}
    if "-" in value:
        return {"type": "value", **_stamp(datetime.fromisoformat(value), "minute" if "T" in value else "day")}
    today = datetime.combine(now, time.fromisoformat(value))
    return {"type": "value", **_stamp(today + timedelta(days=today < now.replace(second=0, microsecond=0)), "minute")}


def _stamp(moment: datetime, grain: str) -> dict[str, str]:
    return {"value": moment.astimezone().isoformat(timespec="milliseconds"), "grain": grain}
