"""The lexicon's slots, and the examples that mark them. docs/slots.md says what each key means."""

import unicodedata
from typing import Annotated, Any, Literal, NamedTuple, Self

from pydantic import BeforeValidator, Field, model_validator

from canonfact.core import Label
from canonfact.io.slots import Marked, checked_offsets, read_inline
from canonfact.pack.fields import LONGEST_SENTENCE, Entry, Name, Pattern, Prose, Sentence

SlotType = Literal["text", "number", "money", "date", "time", "duration", "datetime", "period"]


def _with_synonyms(values: Any) -> Any:
    if isinstance(values, list) and all(isinstance(each, str) for each in values):
        return {value: [] for value in values}
    return {value: own or [] for value, own in values.items()} if isinstance(values, dict) else values


class SlotEntry(Entry):
    type: SlotType | None = None
    description: Prose = ""
    values: Annotated[
        dict[Name, list[Sentence]],
        BeforeValidator(_with_synonyms, json_schema_input_type=list[str] | dict[str, list[str] | None]),
    ] = {}
    patterns: list[Pattern] = []
    cues: list[Sentence] = []
    dates: Literal["past", "future"] | None = None
    of: list[str] = []
    required: bool | list[str] = False


class SlotSpan(Entry):
    name: Name
    start: int
    end: int


class SlotExample(Entry):
    text: Annotated[Prose, Field(max_length=LONGEST_SENTENCE)]
    slots: list[SlotSpan] | None = None
    requested: list[Name] = []

    @model_validator(mode="after")
    def _fits_its_text(self) -> Self:
        self.marked()
        return self

    def marked(self) -> tuple[Marked, ...]:
        return tuple(checked_offsets(self.text, (Marked(s.name, s.start, s.end) for s in self.slots or ())))


SlotExampleOrText = Annotated[
    SlotExample,
    BeforeValidator(
        lambda entry: {"text": entry} if isinstance(entry, str) else entry, json_schema_input_type=SlotExample | str
    ),
]


class SlotRow(NamedTuple):
    """An example as the slot tagger learns from it."""

    text: str
    slots: tuple[Marked, ...]
    labels: tuple[Label, ...]
    requested: tuple[str, ...] = ()

    @property
    def has_unmarked_figure(self) -> bool:
        marked = {at for slot in self.slots for at in range(slot.start, slot.end)}
        return any(character.isdecimal() and at not in marked for at, character in enumerate(self.text))


def has_currency(text: str) -> bool:
    return any(unicodedata.category(character) == "Sc" for character in text)


def move_marks(lexicon: dict[str, Any]) -> None:
    """Leave each of a file's examples as plain text, and put what it marks under `slot_examples`, as offsets."""
    listed = lexicon.setdefault("slot_examples", [])
    for entry in (each for each in listed if each.get("slots") is None):
        entry |= _as_offsets(entry["text"])

    def unmarked(written: str) -> str:
        entry = _as_offsets(written)
        listed.extend([entry] if entry["slots"] else [])
        return str(entry["text"])

    for dimension in lexicon.get("dimensions", {}).values():
        for value in (each for each in dimension.get("values", {}).values() if "examples" in each):
            value["examples"] = list(map(unmarked, value["examples"]))
    for joint in lexicon.get("joint_examples", []):
        joint["text"] = unmarked(joint["text"])


def _as_offsets(written: str) -> dict[str, Any]:
    text, slots, _ = read_inline(written)
    return {"text": text, "slots": [{"name": name, "start": start, "end": end} for name, start, end, _ in slots]}
