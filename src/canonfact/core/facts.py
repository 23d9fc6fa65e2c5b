"""Facts, and the other things that a result is made of."""

from typing import Annotated, Literal, NamedTuple

from pydantic import BeforeValidator, Field, field_validator

from canonfact._util import encodable
from canonfact.core.frozen import Entries, Frozen, FrozenDict, FrozenList, Items

Text = Annotated[str, BeforeValidator(lambda text: encodable(text) if isinstance(text, str) else text)]
AttributeValue = bool | int | float | Text
Source = Literal["local", "learned", "llm"]
Span = tuple[int, int]


class Label(NamedTuple):
    dimension: str
    value: str

    def __str__(self) -> str:
        return f"{self.dimension}={self.value}"


class Slot(Frozen):
    """One argument of a fact. `text` is the caller's own string at `span`; `value` is None if it can't be resolved."""

    name: str
    value: int | float | Text | None = None
    text: Text
    span: Span = (0, 0)
    confidence: float = Field(default=1.0, ge=0, le=1)
    unit: str | None = None

    def __str__(self) -> str:
        shown = f'"{self.text}"' if self.value is None else self.value
        return f"{self.name}={shown}{f' {self.unit}' if self.unit else ''}"


class CanonicalFact(Frozen):
    """One statement in a pack's vocabulary. `span` is the start and end of its evidence in the caller's own string."""

    subjects: Items[Text] = Field(default_factory=FrozenList)
    dimension: str
    value: str
    confidence: float = Field(default=1.0, ge=0, le=1)
    span: Span = (0, 0)
    attributes: Entries[AttributeValue] = Field(default_factory=FrozenDict)
    source: Source = "local"
    slots: Items[Slot] = Field(default_factory=FrozenList)
    missing: Items[str] = Field(default_factory=FrozenList)
    """The names of the required slots that were not given."""
    date: str | None = Field(default=None, pattern=r"^\d{4}-\d\d-\d\d$")
    """The day on which the words put an observation, as `YYYY-MM-DD`, counted from the call's `now`."""

    @field_validator("span")
    @classmethod
    def _ordered(cls, span: Span) -> Span:
        if not 0 <= span[0] <= span[1]:
            raise ValueError("a span is a start and an end, with 0 <= start <= end")
        return span

    @property
    def label(self) -> Label:
        return Label(self.dimension, self.value)

    def to_datalog(self) -> str:
        """One `canonical_fact(subject, dimension, value, confidence).` line a subject, every string escaped."""
        tail = f"{_datalog_string(self.dimension)}, {_datalog_string(self.value)}, {self.confidence:.3f}"
        return "\n".join(f"canonical_fact({_datalog_string(subject)}, {tail})." for subject in self.subjects or [""])


_ESCAPES = {"\\": "\\\\", '"': '\\"', "\n": "\\n", "\t": "\\t"}


def _datalog_string(text: str) -> str:
    # Engines agree on these four escapes alone, so any other unprintable character becomes U+FFFD.
    return '"' + "".join(_ESCAPES.get(char, char if char.isprintable() else "\ufffd") for char in text) + '"'


class Rejection(Frozen):
    """A reading that was ruled out or too unlikely, or an invalid LLM call."""

    reason: Text
    rule: str
    fact: CanonicalFact | None = None


class Compound(Frozen):
    """Facts that the pack knows as a sequence: one step, then the next."""

    relation: str
    facts: Items[CanonicalFact]


class Degradation(Frozen):
    """A part that failed on this call, and why."""

    part: str
    reason: Text


class Usage(Frozen):
    calls: int = 0
    prompt_tokens: int = 0
    completion_tokens: int = 0
    total_tokens: int = 0
