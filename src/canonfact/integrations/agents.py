"""The tool that an agent is given, in any framework: its name, arguments, description and answer."""

from pydantic import BaseModel, Field

from canonfact.core import Result
from canonfact.pack import Pack

TOOL_NAME = "normalize_text"
_LONGEST_DESCRIPTION = 1024  # OpenAI's limit, which LlamaIndex enforces.


class ToolInput(BaseModel):
    text: str = Field(description="What was said, word for word.")
    subjects: list[str] | None = Field(default=None, description="The known subjects, if there is a list of them.")


def tool_description(pack: Pack) -> str:
    description = (
        "Turn what someone said into validated facts from a closed vocabulary. Rely on `facts`; ask about "
        f"`uncertain` ones; `rejected` readings are not stated. {pack.lexicon.description}".strip()
        + f" Dimensions: {', '.join(pack.dimensions)}."
    )
    return description if len(description) <= _LONGEST_DESCRIPTION else description[: _LONGEST_DESCRIPTION - 1] + "…"


def tool_answer(result: Result) -> str:
    """Without `best`, which an agent would take for a fact however unlikely it is."""
    return result.model_dump_json(include={"facts", "uncertain", "rejected", "compounds", "degraded"})
