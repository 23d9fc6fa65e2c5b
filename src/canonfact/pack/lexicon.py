"""The lexicon's full form. docs/lexicons.md says what each key means."""

from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from canonfact.pack.fields import (
    WITH_ROSTER,
    WITH_SLOTS,
    Entry,
    LexiconVersion,
    Name,
    Pattern,
    Phrases,
    Prose,
    Sentence,
)
from canonfact.pack.slots import SlotEntry, SlotExampleOrText


class Value(Entry):
    description: Prose = ""
    examples: list[Sentence] = []
    keywords: Phrases = {}
    hints: Phrases = {}
    qualifiers: Phrases = {}
    patterns: list[Pattern] = []
    priority: int = Field(default=50, ge=0, le=100)
    when_denied: Name | None = None
    combines: list[Name] = []
    attributes: dict[Name, bool | int | float | Prose] = {}


def _examples_alone(value: Any) -> Any:
    if value is None:
        raise ValueError("the value is empty: give it examples")
    return {"examples": value} if isinstance(value, list) else value


ValueOrExamples = Annotated[Value, BeforeValidator(_examples_alone, json_schema_input_type=Value | list[str])]


class Dimension(Entry):
    description: Prose = ""
    values: dict[Name, ValueOrExamples] = {}
    default: Name | None = None
    verbs: Phrases = {}
    light_verbs: Phrases = {}
    topics: Phrases = {}
    containers: Phrases = {}
    like: Name | None = None
    accompanies: list[Name] = []
    shared: bool = False


class RosterEntry(Entry):
    name: Name
    aliases: list[Name] = []
    type: Name | None = None


class Subjects(Entry):
    names: bool | None = None
    ids: bool = False
    roster: list[RosterEntry] = []
    patterns: list[Pattern] = []
    others: Phrases = {}
    titles: Phrases = {}
    parts: Phrases = {}


class Unit(Entry):
    words: Phrases = {}
    factor: float = 1.0
    offset: float = 0.0
    bare: tuple[float, float] | None = None


class Range(Entry):
    min: float | None = None
    max: float | None = None
    value: str

    def holds(self, number: float) -> bool:
        return (self.min is None or number >= self.min) and (self.max is None or number < self.max)


class Attribute(Entry):
    type: Literal["number", "time", "text", "target"]
    description: Prose = ""
    of: list[str] = []
    cues: Phrases = {}
    patterns: list[Pattern] = []
    units: list[Unit] = []
    ranges: list[Range] = []
    qualifies: bool = False


class RuleSetting(Entry):
    """A scoring rule's threshold and points. A threshold that is left out is fitted when the index is built."""

    similarity: float | None = Field(default=None, ge=0)
    points: float | None = Field(default=None, ge=0, le=1000)


ScoringRule = Literal[
    "override", "medium_boost", "low_boost", "learned_priority", "composition", "keyword", "hint", "out_of_scope"
]


class JointExample(Entry):
    text: Sentence
    facts: list[str] = Field(min_length=1)


class Lexicon(Entry):
    """A canonfact lexicon, or one of the files that are merged into it."""

    json_schema: str | None = Field(default=None, alias="$schema")
    comment: Prose = Field(default="", alias="$comment", exclude=True)
    format: LexiconVersion
    id: Name | None = None
    description: Prose = ""
    reads: Literal["observations", "requests"] = "observations"
    model: Annotated[str, Field(pattern=r"\S", max_length=500)] | None = None
    languages: list[Name] = Field(default=["en", "fr"], min_length=1)
    fallback: str | None = None
    dimensions: dict[Name, Dimension] = {}
    joint_examples: list[JointExample] = []
    out_of_scope: list[Sentence] = []
    ignore: Phrases = {}
    lists: dict[Name, Phrases] = {}
    subjects: Subjects = Subjects()
    attributes: dict[Name, Attribute] = {}
    scoring: dict[ScoringRule, RuleSetting] = {}
    slots: dict[Name, SlotEntry] = {}
    slot_examples: list[SlotExampleOrText] = []

    @model_validator(mode="after")
    def _has_the_format_for_its_keys(self) -> Self:
        if (self.slots or self.slot_examples) and self.format < WITH_SLOTS:
            raise ValueError(f"slots need format: {WITH_SLOTS}")
        if (self.subjects.roster or self.subjects.ids) and self.format < WITH_ROSTER:
            raise ValueError(f"subjects.roster and subjects.ids need format: {WITH_ROSTER}")
        return self
