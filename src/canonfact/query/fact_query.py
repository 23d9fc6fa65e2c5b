"""The one form of a question over facts."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, ValidationError

from canonfact._util import printable
from canonfact.core import Frozen, Text
from canonfact.errors import InputError

Kind = Literal["who", "count", "when", "whether", "what"]
Counted = Literal["facts", "subjects", "days", "notes"]
Names = Annotated[tuple[Text, ...], BeforeValidator(lambda given: [given] if isinstance(given, str) else given)]
Positive = Annotated[int, Field(ge=1, lt=2**63)]
NOT = "not "
GROUPS = ("subject", "type", "value", "day", "week", "month")


class FactQuery(Frozen):
    """A question over stored facts. Every filter that is given must hold. A wrong field raises `InputError`."""

    facts: Names = Field((), description="Each is DIMENSION=VALUE, or a whole DIMENSION. Empty for every fact.")
    match: Literal["any", "all", "together"] = Field(
        "any", description="Whether one of the facts is enough, a subject needs them all, or one note does."
    )
    status: Literal["accepted", "uncertain", "denied", "never", "unstated"] = Field(
        "accepted",
        description="denied: a note denies it. never: and no note states it. unstated: the subjects of which no "
        "note states it.",
    )
    opposites: Names = Field((), description="Values that count as denials, besides those that the pack declares.")
    subjects: Names = Field((), description="Only facts about one of these.")
    subject_types: Names = Field((), description="Only subjects of one of these types.")
    period: Text | None = Field(
        None, description="YYYY-MM-DD/YYYY-MM-DD with both days included and either optional, or words: 'last week'."
    )
    metadata: dict[Text, Any] = Field({}, description="Only notes whose metadata has these values.")
    slots: dict[Text, Any] = Field({}, description="Only facts whose slots have these values.")
    latest: bool = Field(False, description="Only each subject's latest fact of a dimension: its present state.")
    pick: Literal["first", "last"] | None = Field(None, description="Only the first or the last day that fits.")
    group_by: Text | None = Field(None, description=f"Count for each {', '.join(GROUPS)}, or value of a metadata key.")
    top: Positive | None = Field(None, description="Only this many of the largest groups, and those tied with them.")
    at_least: Positive | None = Field(None, description="Only the groups with at least this count.")
    count: Counted = Field("facts", description="What is counted.")
    answer: Kind = Field("count", description="What the answer's text leads with.")

    def __init__(self, /, **fields: Any) -> None:
        try:
            super().__init__(**fields)
        except ValidationError as error:
            problems = (f"{'.'.join(map(str, each['loc']))}: {each['msg']}" for each in error.errors()[:3])
            raise InputError(printable(f"not a valid FactQuery: {'; '.join(problems)}")) from None

    @property
    def group(self) -> str | None:
        """What it is grouped by. `top` and `at_least` alone group by subject."""
        return self.group_by or ("subject" if self.top or self.at_least else None)
