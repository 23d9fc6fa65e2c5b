"""The normalizer as a tool for LlamaIndex agents."""

from llama_index.core.tools import FunctionTool, ToolMetadata

from canonfact.integrations.agents import TOOL_NAME, ToolInput, tool_answer, tool_description
from canonfact.normalizer import SemanticNormalizer


class FactTool(FunctionTool):
    """Gives an agent the facts of a text as JSON."""

    def __init__(self, normalizer: SemanticNormalizer, *, name: str = TOOL_NAME, description: str = "") -> None:
        def normalize(
            text: str, subjects: list[str] | None = None, now: str | None = None, requested: list[str] | None = None
        ) -> str:
            return tool_answer(normalizer.normalize(text, subjects=subjects, now=now, requested=requested))

        async def anormalize(
            text: str, subjects: list[str] | None = None, now: str | None = None, requested: list[str] | None = None
        ) -> str:
            return tool_answer(await normalizer.anormalize(text, subjects=subjects, now=now, requested=requested))

        metadata = ToolMetadata(description or tool_description(normalizer.pack), name, ToolInput)
        super().__init__(fn=normalize, async_fn=anormalize, metadata=metadata)
