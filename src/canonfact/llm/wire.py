"""The two APIs' request and reply shapes. Nothing that a server sends is trusted to have the right one."""

import json
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Any, NamedTuple

from canonfact._util import encodable
from canonfact.llm.failures import LLMFailure
from canonfact.llm.prose import LONGEST_TEXT, last_json_objects
from canonfact.llm.schema import TOOL

MOST_CALLS = 100
_LONGEST_ID = 20_000  # Some routers carry a signature in it.
LONGEST_BODY = 32 << 20
_REFUSED = "the model refused to answer"
_CUT_OFF = "the answer was cut off at its token limit"
_NOT_SENT_BACK = ("refusal", "annotations", "audio", "index", "tool_calls", "function_call")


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
    code: Any = None
    """The server's own code for that failure."""
    prompt_tokens: int = 0
    completion_tokens: int = 0
    said: Any = None
    """The message or the output as it came. Providers want their own fields in it sent back, such as signatures."""
    requests: int = 1

    @property
    def is_prose(self) -> bool:
        """Whether it is text in place of a call. Silence, or an empty list of facts, says that there are none."""
        if self.calls:
            return not self.calls[0].id
        return self.text.strip() not in ("", "[]") and not last_json_objects(self.text)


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
    return "".join(part for part in parts if isinstance(part, str))[-LONGEST_TEXT:]


def parse_reply(body: bytes, api: str) -> Reply:
    if len(body) > LONGEST_BODY:
        raise LLMFailure(f"the server's answer has over {LONGEST_BODY >> 20} MB")
    try:
        data = json.loads(body)
    except (ValueError, RecursionError):
        kind = "HTML" if body.lstrip()[:1] == b"<" else "broken JSON"
        raise LLMFailure(f"the server answered with {kind}, not a completion") from None
    return reply_in(data, api)


def reply_in(data: Any, api: str) -> Reply:
    reply = _chat_reply(data) if api == "chat" else _responses_reply(data)
    usage = _get(data, "usage")
    reply.prompt_tokens = _count(usage, "prompt_tokens", "input_tokens")
    reply.completion_tokens = _count(usage, "completion_tokens", "output_tokens")
    reply.calls = (reply.calls or _calls_in_prose(reply.text))[:MOST_CALLS]
    return reply


def _call(id_: Any, function: Any, at: int) -> Call:
    return Call(str(id_ or f"call_{at}")[:_LONGEST_ID], str(_get(function, "name"))[:100], _get(function, "arguments"))


def _server_error(error: Any) -> Reply:
    reason = _get(error, "message") or error or "no reason given"
    return Reply(failure=f"the server reported an error: {reason}", code=_get(error, "code"))


def _chat_reply(data: Any) -> Reply:
    choice = _get(data, "choices", 0)
    message = _get(choice, "message")
    if (error := _get(choice, "error") or _get(data, "error")) or _get(choice, "finish_reason") == "error":
        return _server_error(error)
    if not isinstance(message, dict):
        return Reply(failure="the server's answer has no choices")
    if message.get("refusal") or _get(choice, "finish_reason") == "content_filter":
        return Reply(failure=_REFUSED)
    if _get(choice, "finish_reason") == "length":
        return Reply(failure=_CUT_OFF)
    calls = _items(message.get("tool_calls"))[:MOST_CALLS]
    found = [_call(_get(call, "id"), _get(call, "function"), at) for at, call in enumerate(calls)]
    if not found and message.get("function_call"):
        found = [_call(None, message["function_call"], 0)]
    return Reply(found, _text(message.get("content")), said=message)


def _responses_reply(data: Any) -> Reply:
    output = _get(data, "output")
    if _get(data, "error") or _get(data, "status") in ("failed", "cancelled"):
        return _server_error(_get(data, "error"))
    if not isinstance(output, list):
        return Reply(failure="the server's answer has no output")
    if _get(data, "status") == "incomplete":
        return Reply(failure=_REFUSED if _get(data, "incomplete_details", "reason") == "content_filter" else _CUT_OFF)
    parts = [part for item in output if _get(item, "type") == "message" for part in _items(_get(item, "content"))]
    if any(_get(part, "type") == "refusal" for part in parts):
        return Reply(failure=_REFUSED)
    calls = islice((item for item in output if _get(item, "type") == "function_call"), MOST_CALLS)
    return Reply([_call(_get(call, "call_id"), call, at) for at, call in enumerate(calls)], _text(parts), said=output)


def _calls_in_prose(text: str) -> list[Call]:
    listed: list[Any] = []
    for found in last_json_objects(text):
        keys = (key for key in ("facts", "calls", "tool_calls") if isinstance(found.get(key), list))
        listed += next((found[key] for key in keys), [found])
    functions = [_get(item, "function") or item for item in listed[:MOST_CALLS]]
    return [Call("", TOOL, _get(each, "arguments") or _get(each, "parameters") or each) for each in functions]


def request_body(api: str, messages: list[dict[str, Any]], function: dict[str, Any]) -> dict[str, Any]:
    if api == "chat":
        return {"messages": list(messages), "tools": [{"type": "function", "function": function}]}
    return {"input": list(messages), "tools": [{"type": "function", **function}], "store": False}


def answered(api: str, reply: Reply, answers: list[str]) -> list[dict[str, Any]]:
    """The model's turn, followed by what we say of each of its calls."""
    if not reply.calls[0].id:
        written = "\n".join(_echo(call.arguments) for call in reply.calls)
        return [{"role": "assistant", "content": written}, {"role": "user", "content": "\n".join(answers)}]
    turn = (_chat_turn if api == "chat" else _responses_turn)(reply, answers)
    try:
        return list(json.loads(encodable(json.dumps(turn, ensure_ascii=False)), parse_constant=lambda _: None))
    except RecursionError:
        return answered(api, replace(reply, calls=[call._replace(id="") for call in reply.calls]), answers)


def _own_fields(item: Any) -> dict[str, Any]:
    fields = item.items() if isinstance(item, dict) else ()
    return {name: value for name, value in fields if value is not None and name not in _NOT_SENT_BACK}


def _function(call: Call) -> dict[str, str]:
    return {"name": TOOL, "arguments": _echo(call.arguments)}


def _chat_turn(reply: Reply, answers: list[str]) -> list[dict[str, Any]]:
    message = {"content": None} | _own_fields(reply.said) | {"role": "assistant"}
    if not (made := _items(reply.said.get("tool_calls"))):
        function = _own_fields(reply.said["function_call"]) | _function(reply.calls[0])
        return [message | {"function_call": function}, {"role": "function", "name": TOOL, "content": answers[0]}]
    tools = [
        _own_fields(item)
        | {"id": call.id, "type": "function", "function": _own_fields(_get(item, "function")) | _function(call)}
        for call, item in zip(reply.calls, made, strict=False)
    ]
    told = zip(reply.calls, answers, strict=True)
    return [message | {"tool_calls": tools}, *({"role": "tool", "tool_call_id": c.id, "content": a} for c, a in told)]


def _responses_turn(reply: Reply, answers: list[str]) -> list[dict[str, Any]]:
    """Nothing is stored on the server, so reasoning can only go back whole, and the ids that point to it with it."""
    thoughts = [item for item in reply.said if _get(item, "type") == "reasoning"]
    whole = all(item.get("encrypted_content") or item.get("content") for item in thoughts)
    calls, items = iter(reply.calls), []
    for item in map(_own_fields, reply.said):
        if not whole:
            item.pop("id", None)
        if item.get("type") == "function_call" and (call := next(calls, None)):
            items.append(item | _function(call) | {"call_id": call.id})
        elif whole and item.get("type") in ("reasoning", "message"):
            items.append(item)
    told = zip(reply.calls, answers, strict=True)
    return items + [{"type": "function_call_output", "call_id": call.id, "output": answer} for call, answer in told]


def _echo(arguments: Any) -> str:
    """Some servers parse what is sent back, so it is always valid JSON."""
    try:
        echoed = json.dumps(json.loads(arguments) if isinstance(arguments, str) else arguments)
    except (ValueError, RecursionError):
        return "{}"
    return echoed if len(echoed) <= 4000 else "{}"
