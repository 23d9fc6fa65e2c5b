"""All that a source gives for a pack: examples, descriptions and slots, and what could not be kept."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, TypeGuard

from canonfact._util import quoted
from canonfact.io.labelled import Row
from canonfact.io.slots import Marked, checked_offsets

MOMENT = "moment"
"""Another tool's one type for dates and times of day."""
_MOST_NAMED = 8


def is_synonym(value: object, words: str) -> TypeGuard[str]:
    """Whether the value beside a mark is another name for its words. A date or a time is read, and is none."""
    return isinstance(value, str) and any(map(str.isalpha, value)) and value.lower() != words.lower()


@dataclass
class DeclaredSlot:
    types: set[str] = field(default_factory=set)
    values: dict[str, dict[str, None]] = field(default_factory=dict)
    has_list: bool = False
    """Whether its values are a list, and not only synonyms."""
    patterns: list[str] = field(default_factory=list)
    """As the other tool has them: the whole match is the value."""
    shape: str = ""
    """`email`, `phone` or `url`, for a built-in entity that a shipped pattern stands in for."""
    of: list[str] = field(default_factory=list)
    required: list[str] = field(default_factory=list)

    def add_value(self, value: str, synonyms: Iterable[str] = ()) -> None:
        if value := value.strip():
            own = self.values.setdefault(value, {})
            own.update(dict.fromkeys(each for each in map(str.strip, synonyms) if each and each != value))


@dataclass
class Project:
    rows: list[Row] = field(default_factory=list)
    imported: bool = False
    """Whether it comes from another tool, whose limits are not ours."""
    held_out: list[Row] = field(default_factory=list)
    """What the tool keeps for testing."""
    off_topic: set[str] = field(default_factory=set)
    """The texts that are out of scope, though they may mark slots."""
    descriptions: dict[str, str] = field(default_factory=dict)
    slots: dict[str, DeclaredSlot] = field(default_factory=dict)
    languages: list[str] = field(default_factory=list)
    rasa_names: dict[str, Any] | None = None
    """For a Rasa project: its intents as it writes them, their separator, and each role's slot."""
    notes: dict[str, dict[str, None]] = field(default_factory=dict)
    """What the user is told, each with the names that it concerns."""

    def add(self, place: str, text: str, labels: Iterable[str], marks: Iterable[Marked], *, test: bool = False) -> None:
        slots = []
        for mark in marks:
            try:
                slots += [each._asdict() for each in checked_offsets(text, [mark])]
            except ValueError:
                self.leave_out("marks that cover no word of their example", text)
        fields: dict[str, Any] = {"text": text, "slots": slots}
        if text.strip():
            (self.held_out if test else self.rows).append(Row(place, text.strip(), tuple(labels), None, fields))

    def slot(self, name: str) -> DeclaredSlot:
        return self.slots.setdefault(name, DeclaredSlot())

    def speaks(self, tag: str) -> None:
        if (code := tag.lower().replace("_", "-").partition("-")[0]) and code not in self.languages:
            self.languages.append(code)

    def leave_out(self, what: str, *names: str) -> None:
        self.note(f"left out {what}", *names)

    def note(self, what: str, *names: str) -> None:
        if names:
            self.notes.setdefault(what, {}).update(dict.fromkeys(names))

    def leave_out_unused(self, intents: Iterable[str]) -> None:
        used = {label for row in self.rows for label in row.labels}
        self.leave_out("intents with no example", *(name for name in intents if name not in used))

    def report(self) -> list[str]:
        lines = []
        for what, names in self.notes.items():
            more = f" and {len(names) - _MOST_NAMED:,} more" if len(names) > _MOST_NAMED else ""
            lines.append(f"{what}: {', '.join(map(quoted, list(names)[:_MOST_NAMED]))}{more}")
        return lines
