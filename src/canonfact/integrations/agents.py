"""The tool that an agent is given, in any framework: its name, arguments, description and answer."""

from pydantic import BaseModel, Field

from canonfact.core import Result
from canonfact.pack import Pack

TOOL_NAME = "normalize_text"
NOW = "When it was said, as YYYY-MM-DDTHH:MM, if that is not now."
REQUESTED = "The slots that the speaker was just asked for."
_LONGEST_DESCRIPTION = 1024  # OpenAI's limit, which LlamaIndex enforces.


class ToolInput(BaseModel):
    text: str = Field(description="What was said, word for word.")
    subjects: list[str] | None = Field(default=None, description="The known subjects, if there is a list of them.")
    now: str | None = Field(default=None, description=NOW)
    requested: list[str] | None = Field(default=None, description=REQUESTED)


def tool_description(pack: Pack) -> str:
    description = (
        "Turn what someone said into validated facts from a closed vocabulary. Rely on `facts`; ask about "
        f"`uncertain` ones; `rejected` readings are not stated. {pack.lexicon.description}".strip()
        + f" Dimensions: {', '.join(pack.dimensions)}."
        + (f" Ask for what a fact has under `missing`. Slots: {', '.join(pack.slots)}." if pack.slots else "")
    )
    return description if len(description) <= _LONGEST_DESCRIPTION else description[: _LONGEST_DESCRIPTION - 1] + "…"


def tool_answer(result: Result) -> str:
    """Without `best`, which an agent would take for a fact however unlikely it is."""
    return result.model_dump_json(include={"facts", "uncertain", "rejected", "compounds", "degraded", "slots"})
