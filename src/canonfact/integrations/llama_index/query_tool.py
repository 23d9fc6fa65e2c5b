"""The query engine as a tool for LlamaIndex agents and routers."""

import asyncio
import copy
from collections.abc import Callable
from typing import Any

from llama_index.core.base.base_query_engine import BaseQueryEngine
from llama_index.core.base.response.schema import Response
from llama_index.core.tools import QueryEngineTool, ToolMetadata, ToolOutput
from pydantic import BaseModel

from canonfact.errors import InputError
from canonfact.integrations.query_calls import called_query
from canonfact.query.fact_query import FactQuery

_INPUT = {"type": "string", "description": "The question in words. It is read only if no other field is given."}


class FactQueryTool(QueryEngineTool):
    """Takes the fields of a `FactQuery`, or a question as `input`. An agent is told what is wrong with its call."""

    def __init__(
        self,
        engine: BaseQueryEngine,
        run: Callable[[FactQuery], Response],
        name: str,
        description: str,
        schema: dict[str, Any],
    ) -> None:
        class Arguments(BaseModel):
            @classmethod
            def model_json_schema(cls, *_: Any, **__: Any) -> dict[str, Any]:
                return copy.deepcopy(schema | {"properties": schema["properties"] | {"input": _INPUT}})

        super().__init__(engine, ToolMetadata(description, name, Arguments))
        self._run = run

    def call(self, *args: Any, **kwargs: Any) -> ToolOutput:
        given = ({"input": args[0]} if args else {}) | kwargs
        name, question = self.metadata.get_name(), given.get("input")
        try:
            query = called_query({field: value for field, value in given.items() if field != "input"})
            in_words = question and query == FactQuery()
            response = self.query_engine.query(str(question)) if in_words else self._run(query)
        except InputError as error:
            return ToolOutput(content=str(error), tool_name=name, raw_input=given, raw_output=None, is_error=True)
        return ToolOutput(content=str(response), tool_name=name, raw_input=given, raw_output=response)

    async def acall(self, *args: Any, **kwargs: Any) -> ToolOutput:
        return await asyncio.to_thread(self.call, *args, **kwargs)
