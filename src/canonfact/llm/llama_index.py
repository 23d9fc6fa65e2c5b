"""Send one request through a LlamaIndex function-calling LLM. The framework is imported only once one is given."""

import asyncio
import copy
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import copy_context
from functools import partial
from typing import Any

from canonfact._util.concurrency import within
from canonfact.llm.failures import LLMFailure, Pause, described, mistake_in
from canonfact.llm.options import LLM, is_llama_index
from canonfact.llm.transport import Deadline, Transport, reported
from canonfact.llm.wire import Reply, answered, reply_in

_ANTHROPIC_ENDINGS = {"max_tokens": "length", "refusal": "content_filter"}


class LlamaIndexTransport:
    """The model keeps its own temperature, retries and time-out. Only the deadline is ours."""

    def __init__(self, llm: LLM) -> None:
        self._llm, self._model, self._pause = llm, llm.client, Pause()

    def deadline(self) -> Deadline:
        llm, own = self._llm, (getattr(self._model, name, None) for name in ("timeout", "request_timeout"))
        longest = max([llm.timeout, *(each for each in own if isinstance(each, int | float))])
        return Deadline(llm.deadline or longest * (1 + llm.retries + llm.repairs))

    def send(self, body: dict[str, Any], deadline: Deadline) -> Reply:
        ask = partial(self._model.chat_with_tools, **self._arguments(body))
        with self._guarded(deadline):
            # The context holds the span that the model's own spans belong under.
            return self._reply(within(deadline.left, partial(copy_context().run, ask)))

    async def asend(self, body: dict[str, Any], deadline: Deadline) -> Reply:
        with self._guarded(deadline):
            async with asyncio.timeout(deadline.left):
                return self._reply(await self._model.achat_with_tools(**self._arguments(body)))

    def answered(self, reply: Reply, answers: list[str]) -> list[Any]:
        """The model's own message goes back as it came, with whatever its provider needs in it."""
        if not reply.calls[0].id:
            return answered("chat", reply, answers)
        told = zip(reply.calls, answers, strict=True)
        results = [{"role": "tool", "content": a, "additional_kwargs": {"tool_call_id": c.id}} for c, a in told]
        return [reply.said, *results]

    @contextmanager
    def _guarded(self, deadline: Deadline) -> Iterator[None]:
        with self._pause.observed(), reported(deadline):
            try:
                yield
            except TimeoutError:
                raise
            except Exception as error:
                reason = described(error, str(getattr(self._model, "api_key", "")))
                status = getattr(error, "status_code", 0)
                raise LLMFailure(reason, mistake_in(status, getattr(error, "code", None), reason)) from None

    def _arguments(self, body: dict[str, Any]) -> dict[str, Any]:
        from llama_index.core.llms import ChatMessage

        history = [ChatMessage(**each) if isinstance(each, dict) else each for each in body["messages"]]
        tools = [_tool(each["function"]) for each in body["tools"]]
        return {"tools": tools, "chat_history": history, "allow_parallel_tool_calls": True, **self._llm.options}

    def _reply(self, response: Any) -> Reply:
        """By way of the Chat Completions form, so that one reader checks every answer."""
        made = self._model.get_tool_calls_from_response(response, error_on_no_tool_call=False)
        calls = [{"id": c.tool_id, "function": {"name": c.tool_name, "arguments": c.tool_kwargs}} for c in made]
        choice = _fields(next(iter(_fields(response.raw).get("choices") or ()), None))
        refusal = _fields(choice.get("message")).get("refusal")
        ending = choice.get("finish_reason") or _ANTHROPIC_ENDINGS.get(str(_fields(response.raw).get("stop_reason")))
        message = {"content": response.message.content, "tool_calls": calls, "refusal": refusal}
        usage = _fields(_fields(response.raw).get("usage")) or response.additional_kwargs
        reply = reply_in({"choices": [{"message": message, "finish_reason": ending}], "usage": usage}, "chat")
        reply.said = response.message
        return reply


def transport_for(llm: LLM) -> Transport | LlamaIndexTransport:
    return LlamaIndexTransport(llm) if is_llama_index(llm.client) else Transport(llm)


def _fields(raw: Any) -> dict[str, Any]:
    return raw if isinstance(raw, dict) else getattr(raw, "__dict__", {})


def _tool(function: dict[str, Any]) -> Any:
    from llama_index.core.tools import FunctionTool, ToolMetadata
    from pydantic import BaseModel

    class Arguments(BaseModel):
        @classmethod
        def model_json_schema(cls, *_: Any, **__: Any) -> dict[str, Any]:
            return copy.deepcopy(dict(function["parameters"]))

    return FunctionTool(
        fn=lambda **_: None, metadata=ToolMetadata(function["description"], function["name"], Arguments)
    )
