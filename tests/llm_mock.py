"""A stand-in for an OpenAI-compatible service, behind respx, so that the real SDK makes every request."""

import json
from contextlib import contextmanager

import httpx
import pytest_httpx2  # noqa: F401 (it registers the mocker, without which respx silently patches nothing)
import respx

BASE_URL = "http://127.0.0.1:9/v1"
TOOL = "process_canonical_fact"


def call(subjects, label, evidence, confidence=0.99, **more):
    """A tool call's arguments. `subjects` is a list, or names with commas between them."""
    dimension, value = label.split("=")
    names = [name for name in subjects.split(",") if name] if isinstance(subjects, str) else subjects
    return dict(subjects=names, dimension=dimension, value=value, confidence=confidence, evidence=evidence, **more)


def chat(calls=(), *, content=None, finish_reason="stop", refusal=None):
    tools = [
        {"id": f"c{at}", "type": "function", "function": {"name": TOOL, "arguments": _written(arguments)}}
        for at, arguments in enumerate(calls)
    ]
    message = {"role": "assistant", "content": content, "refusal": refusal, "tool_calls": tools or None}
    return {
        "choices": [{"index": 0, "finish_reason": finish_reason, "message": message}],
        "usage": {"prompt_tokens": 100, "completion_tokens": 10, "total_tokens": 110},
    }


def responses(calls=(), *, parts=(), status="completed"):
    output = [
        {"type": "function_call", "call_id": f"c{at}", "name": TOOL, "arguments": _written(arguments)}
        for at, arguments in enumerate(calls)
    ]
    output += [{"type": "message", "role": "assistant", "content": list(parts)}] if parts else []
    return {"status": status, "output": output, "usage": {"input_tokens": 100, "output_tokens": 10}}


def error(status, message="no", headers=None):
    return httpx.Response(status, json={"error": {"message": message}}, headers=headers or {"retry-after-ms": "1"})


def _written(arguments):
    return arguments if isinstance(arguments, str) else json.dumps(arguments)


class Service:
    """Gives its replies in turn, and the last one from then on.

    A reply is a list of calls, a whole JSON body, an `httpx.Response`, or an exception to raise.
    """

    def __init__(self, router):
        self.replies, self.requests = [[]], []
        self.route = router.route().mock(side_effect=self.answer)

    def says(self, *replies):
        self.replies, self.requests = list(replies), []

    def answer(self, request):
        reply = self.replies[min(len(self.requests), len(self.replies) - 1)]
        self.requests.append(request)
        if isinstance(reply, Exception):
            raise reply
        if isinstance(reply, list):
            reply = responses(reply) if request.url.path.endswith("/responses") else chat(reply)
        return reply if isinstance(reply, httpx.Response) else httpx.Response(200, content=json.dumps(reply))

    @property
    def bodies(self):
        return [json.loads(request.content) for request in self.requests]

    @property
    def prompt(self):
        """The user's message in the last request."""
        return self.bodies[-1]["messages"][1]["content"]


@contextmanager
def serving():
    """The SDK runs on httpx2, for which pytest-httpx2 gives respx a mocker. It catches every URL."""
    with respx.mock(using="httpcore2", assert_all_called=False) as router:
        yield Service(router)


def told(facts):
    return [f"{','.join(fact.subjects)} {fact.label}".strip() for fact in facts]
