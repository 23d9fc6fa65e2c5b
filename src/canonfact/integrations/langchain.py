"""A Runnable, a retriever and a tool for LangChain."""

from collections.abc import Mapping
from typing import Any, Self

from pydantic import Field, model_validator

from canonfact._util import quoted
from canonfact.core import Result
from canonfact.errors import InputError
from canonfact.integrations.agents import TOOL_NAME, ToolInput, tool_answer, tool_description
from canonfact.integrations.context import Context, entries
from canonfact.integrations.extras import needs_extra
from canonfact.normalizer import SemanticNormalizer

with needs_extra("langchain"):
    from langchain_core.callbacks import CallbackManagerForRetrieverRun
    from langchain_core.documents import Document
    from langchain_core.messages import BaseMessage
    from langchain_core.retrievers import BaseRetriever
    from langchain_core.runnables import Runnable, RunnableConfig
    from langchain_core.tools import ArgsSchema, BaseTool, ToolException

__all__ = ["ContextRetriever", "FactRunnable", "FactTool"]

Utterance = str | BaseMessage | Mapping[str, Any]


class FactRunnable(Runnable[Utterance, Result]):
    """From a string, a message, or a mapping with `text` and optionally `subjects` and `history`, to a `Result`."""

    def __init__(self, normalizer: SemanticNormalizer) -> None:
        self.normalizer = normalizer

    def invoke(self, input: Utterance, config: RunnableConfig | None = None, **kwargs: Any) -> Result:
        return self._call_with_config(self._normalize, input, config)

    async def ainvoke(self, input: Utterance, config: RunnableConfig | None = None, **kwargs: Any) -> Result:
        return await self._acall_with_config(self._anormalize, input, config)

    def _normalize(self, utterance: Utterance) -> Result:
        return self.normalizer.normalize(**_arguments(utterance))

    async def _anormalize(self, utterance: Utterance) -> Result:
        return await self.normalizer.anormalize(**_arguments(utterance))


def _arguments(utterance: Utterance) -> dict[str, Any]:
    given = utterance if isinstance(utterance, Mapping) else {"text": utterance}
    if "text" not in given:
        raise InputError(f"the input needs the key 'text'; it has {quoted(', '.join(map(str, given)))}")
    text, history = given["text"], given.get("history")
    text = str(text.text) if isinstance(text, BaseMessage) else text
    return {"text": text, "history": history, **{name: given.get(name) for name in ("subjects", "now", "requested")}}


class ContextRetriever(BaseRetriever):
    """The exemplars nearest to a query, then the compatibility rules for their dimensions."""

    normalizer: SemanticNormalizer
    context: Context = "both"

    def _get_relevant_documents(self, query: str, *, run_manager: CallbackManagerForRetrieverRun) -> list[Document]:
        return [
            Document(id=entry.id, page_content=entry.text, metadata={**entry.metadata, "score": entry.score})
            for entry in entries(self.normalizer.read_query(query), self.context)
        ]


def _bad_arguments(error: Any) -> str:
    problems = (f"{'.'.join(map(str, each['loc']))}: {each['msg']}" for each in error.errors())
    return f"invalid arguments: {'; '.join(problems)}"


class FactTool(BaseTool):
    """Gives an agent the facts of a text as JSON. A mistake in the arguments comes back as the tool's answer."""

    normalizer: SemanticNormalizer = Field(exclude=True)
    name: str = TOOL_NAME
    description: str = ""
    args_schema: ArgsSchema | None = ToolInput

    @model_validator(mode="after")
    def _defaults(self) -> Self:
        self.description = self.description or tool_description(self.normalizer.pack)
        if "handle_tool_error" not in self.model_fields_set:
            self.handle_tool_error = True
        if "handle_validation_error" not in self.model_fields_set:
            self.handle_validation_error = _bad_arguments
        return self

    def _run(
        self, text: str, subjects: list[str] | None = None, now: str | None = None, requested: list[str] | None = None
    ) -> str:
        try:
            return tool_answer(self.normalizer.normalize(text, subjects=subjects, now=now, requested=requested))
        except InputError as error:
            raise ToolException(str(error)) from error
