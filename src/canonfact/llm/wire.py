"""The two APIs' request and reply shapes. Nothing that a server sends is trusted to have the right one."""

import json
import re
from dataclasses import dataclass, field
from itertools import islice
from typing import Any, NamedTuple

from canonfact.llm.schema import TOOL

MOST_CALLS = 100
_LONGEST_TEXT = 100_000
_LONGEST_BODY = 32 << 20
_MOST_ATTEMPTS = 300
_REFUSED = "the model refused to answer"
_CUT_OFF = "the answer was cut off at its token limit"
_OBJECT_START = re.compile(r'\{\s{0,100}"')


class LLMFailure(Exception):
    """The service gave no usable answer, so the local result stands. `loud` marks a mistake in the set-up."""

    def __init__(self, reason: str, loud: str = "") -> None:
        super().__init__(reason)
        self.loud = loud


class Call(NamedTuple):
    id: str
    """Empty for a call that was found in prose."""
    name: str
    arguments: Any


@dataclass
class Reply:
    calls: list[Call] = field(default_factory=list)
    text: str = ""
    failure: str = ""
    prompt_tokens: int = 0
    completion_tokens: int = 0


def _get(data: Any, *path: str | int) -> Any:
    for step in path:
        try:
            data = data[step]
        except (LookupError, TypeError):
            return None
    return data


def _items(data: Any) -> list[Any]:
    return data if isinstance(data, list) else []


def _count(usage: Any, *names: str) -> int:
    return next((count for name in names if type(count := _get(usage, name)) is int and 0 <= count < 1 << 40), 0)


def _text(content: Any) -> str:
    parts = [content] if isinstance(content, str) else [_get(part, "text") for part in _items(content)]
    return "".join(part for part in parts if isinstance(part, str))[-_LONGEST_TEXT:]


def parse_reply(body: bytes, api: str) -> Reply:
    if len(body) > _LONGEST_BODY:
        raise LLMFailure(f"the server's answer has over {_LONGEST_BODY >> 20} MB")
    try:
        data = json.loads(body)
    except (ValueError, RecursionError):
        kind = "HTML" if body.lstrip()[:1] == b"<" else "broken JSON"
        raise LLMFailure(f"the server answered with {kind}, not a completion") from None
    reply = _chat_reply(data) if api == "chat" else _responses_reply(data)
    usage = _get(data, "usage")
    reply.prompt_tokens = _count(usage, "prompt_tokens", "input_tokens")
    reply.completion_tokens = _count(usage, "completion_tokens", "output_tokens")
    reply.calls = (reply.calls or _calls_in_prose(reply.text))[:MOST_CALLS]
    return reply


def _call(id_: Any, function: Any, at: int) -> Call:
    return Call(str(id_ or f"call_{at}")[:100], str(_get(function, "name"))[:100], _get(function, "arguments"))


def _chat_reply(data: Any) -> Reply:
    choice = _get(data, "choices", 0)
    message = _get(choice, "message")
    if not isinstance(message, dict):
        return Reply(failure="the server's answer has no choices")
    if message.get("refusal") or _get(choice, "finish_reason") == "content_filter":
        return Reply(failure=_REFUSED)
    if _get(choice, "finish_reason") == "length":
        return Reply(failure=_CUT_OFF)
    calls = _items(message.get("tool_calls"))[:MOST_CALLS]
    found = [_call(_get(call, "id"), _get(call, "function"), at) for at, call in enumerate(calls)]
    return Reply(found, _text(message.get("content")))


def _responses_reply(data: Any) -> Reply:
    output = _get(data, "output")
    if not isinstance(output, list) or _get(data, "status") == "failed":
        return Reply(failure="the server's answer has no output")
    if _get(data, "status") == "incomplete":
        return Reply(failure=_REFUSED if _get(data, "incomplete_details", "reason") == "content_filter" else _CUT_OFF)
    parts = [part for item in output if _get(item, "type") == "message" for part in _items(_get(item, "content"))]
    if any(_get(part, "type") == "refusal" for part in parts):
        return Reply(failure=_REFUSED)
    calls = islice((item for item in output if _get(item, "type") == "function_call"), MOST_CALLS)
    return Reply([_call(_get(call, "call_id"), call, at) for at, call in enumerate(calls)], _text(parts))


def last_json_object(text: str) -> dict[str, Any] | None:
    """It looks at the end of the text only, and makes a bounded number of attempts."""
    text = text[-_LONGEST_TEXT:]
    decoder, last, end = json.JSONDecoder(), None, 0
    for start in [found.start() for found in _OBJECT_START.finditer(text)][-_MOST_ATTEMPTS:]:
        if start >= end:
            try:
                last, end = decoder.raw_decode(text, start)
            except (ValueError, RecursionError):
                continue
    return last


def _calls_in_prose(text: str) -> list[Call]:
    found = last_json_object(text)
    if found is None:
        return []
    listed = next((found[key] for key in ("facts", "calls", "tool_calls") if isinstance(found.get(key), list)), [found])
    functions = [_get(item, "function") or item for item in listed[:MOST_CALLS]]
    return [Call("", TOOL, _get(each, "arguments") or _get(each, "parameters") or each) for each in functions]


def request_body(api: str, messages: list[dict[str, Any]], function: dict[str, Any]) -> dict[str, Any]:
    if api == "chat":
        return {"messages": list(messages), "tools": [{"type": "function", "function": function}]}
    return {"input": list(messages), "tools": [{"type": "function", **function}], "store": False}


def repair_messages(api: str, answers: list[tuple[Call, str]]) -> list[dict[str, Any]]:
    """The model's calls, each followed by what we say of it."""
    calls = [(call, _echo(call.arguments), answer) for call, answer in answers]
    if not calls[0][0].id:
        return [
            {"role": "assistant", "content": "\n".join(arguments for _, arguments, _ in calls)},
            {"role": "user", "content": "\n".join(answer for _, _, answer in calls)},
        ]
    if api == "responses":
        made = [{"type": "function_call", "call_id": c.id, "name": TOOL, "arguments": text} for c, text, _ in calls]
        return made + [{"type": "function_call_output", "call_id": c.id, "output": answer} for c, _, answer in calls]
    tools = [{"id": c.id, "type": "function", "function": {"name": TOOL, "arguments": text}} for c, text, _ in calls]
    told = [{"role": "tool", "tool_call_id": call.id, "content": answer} for call, _, answer in calls]
    return [{"role": "assistant", "content": None, "tool_calls": tools}, *told]


def _echo(arguments: Any) -> str:
    """Some servers parse what is sent back, so it is always valid JSON."""
    try:
        echoed = json.dumps(json.loads(arguments) if isinstance(arguments, str) else arguments)
    except (ValueError, RecursionError):
        return "{}"
    return echoed if len(echoed) <= 4000 else "{}"
