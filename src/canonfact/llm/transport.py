"""Send one request through the OpenAI SDK, within the time that is left."""

import asyncio
import inspect
import os
import re
import time
import weakref
from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any

from canonfact._util import Lock
from canonfact._util.concurrency import in_background, within
from canonfact._util.install import require
from canonfact.errors import SettingsError
from canonfact.llm.failures import LLMFailure, Pause, described, masked, mistake_in, wait_asked
from canonfact.llm.options import LLM, endpoint
from canonfact.llm.wire import LONGEST_BODY, Reply, answered, parse_reply

_SDK_OPTIONS = ("extra_headers", "extra_query", "timeout")
_OPTIONAL = ("temperature", "reasoning_effort", "reasoning", "parallel_tool_calls")
# From gpt-5.1 on, a model may take tools and a temperature only with its reasoning turned off.
_REASONS = re.compile(r"gpt-(5\.[1-9]|[6-9])")
_NO_REASONING: dict[str, dict[str, Any]] = {
    "chat": {"reasoning_effort": "none"},
    "responses": {"reasoning": {"effort": "none"}},
}
_ASKS_FOR_NO_REASONING = re.compile(r"reasoning.effort\b.{0,40}\bnone\b", re.IGNORECASE)
_NO_KEY = "not-needed"
_OPENAI_URL = re.compile(r"https://(\w+\.)?api\.openai\.com(:443)?(/|$)", re.IGNORECASE)


@dataclass
class Deadline:
    """The time for all the requests about one utterance. It runs from the first, once the SDK is imported."""

    seconds: float

    @cached_property
    def _end(self) -> float:
        return time.monotonic() + self.seconds

    @property
    def left(self) -> float:
        return self._end - time.monotonic()


class Transport:
    def __init__(self, llm: LLM) -> None:
        require("openai", "an LLM")
        self._llm = llm
        self._refused: set[str] = set()
        """Which of the options that we add by ourselves the server has rejected."""
        self._reasons = bool(_REASONS.match(llm.model))
        """Whether to turn reasoning off. Under a deployment's name, only the server's refusal shows it."""
        self._pause = Pause()
        self._making = Lock()
        self._by_process: dict[int, Any] = {}
        """A forked child must not share its parent's connections."""
        self._by_loop: dict[asyncio.AbstractEventLoop, tuple[Any, AsyncIterator[None]]] = {}
        create = llm.client and inspect.unwrap(endpoint(llm.client, llm.api).create)
        self._given_async = inspect.iscoroutinefunction(create)

    def deadline(self) -> Deadline:
        """By default, a whole time-out for each attempt and repair, be it ours or that of the caller's client."""
        llm, timeouts, retries = self._llm, [self._llm.timeout, self._llm.options.get("timeout")], self._llm.retries
        if llm.client is not None:
            retries = getattr(llm.client, "max_retries", retries)
            timeouts += [] if _has_no_timeout(llm.client) else [getattr(llm.client, "timeout", None)]
        longest = max(each for given in timeouts if isinstance(each := getattr(given, "read", given), int | float))
        return Deadline(llm.deadline or longest * (1 + retries + llm.repairs))

    def send(self, body: dict[str, Any], deadline: Deadline) -> Reply:
        if self._given_async:
            raise SettingsError("the LLM's client is asynchronous: call anormalize, or pass an openai.OpenAI")
        with self._pause.observed(), reported(deadline):
            client = self._llm.client or self._process_client()
            return within(deadline.left, partial(self._ask, client, body, deadline))

    async def asend(self, body: dict[str, Any], deadline: Deadline) -> Reply:
        with self._pause.observed(), reported(deadline):
            client = self._llm.client or await self._loop_client()
            async with asyncio.timeout(deadline.left):
                if self._llm.client is None or self._given_async:
                    return await self._aask(client, body)
                return await asyncio.wrap_future(in_background(partial(self._ask, client, body, deadline)))

    def answered(self, reply: Reply, answers: list[str]) -> list[Any]:
        return answered(self._llm.api, reply, answers)

    def _ask(self, client: Any, body: dict[str, Any], deadline: Deadline) -> Reply:
        """A thread can't be cancelled, so it reads the reply in parts, and hangs up by itself."""
        while deadline.left > 0:
            request, content = self._request(client, body), bytearray()
            try:
                with endpoint(client, self._llm.api).with_streaming_response.create(**request) as response:
                    for part in response.iter_bytes():
                        content += part
                        if deadline.left <= 0 or len(content) > LONGEST_BODY:
                            break
            except Exception as error:
                self._recover(error, client, request)
            else:
                if deadline.left > 0:
                    return self._parsed(bytes(content), client)
        raise TimeoutError

    async def _aask(self, client: Any, body: dict[str, Any]) -> Reply:
        while True:
            request = self._request(client, body)
            try:
                response = await endpoint(client, self._llm.api).with_raw_response.create(**request)
            except Exception as error:
                self._recover(error, client, request)
            else:
                return self._parsed(response.content, client)

    def _parsed(self, content: bytes, client: Any) -> Reply:
        reply = parse_reply(content, self._llm.api)
        reply.failure = masked(reply.failure, _key(client))
        # A router that has already sent a 200 gives the real status as the error's code.
        status = reply.code if isinstance(reply.code, int) else 0
        if mistake := mistake_in(status, reply.code, reply.failure):
            raise LLMFailure(reply.failure, mistake)
        return reply

    def _process_client(self) -> Any:
        with self._making:
            if os.getpid() not in self._by_process:
                self._by_process[os.getpid()] = client = self._new_client(asynchronous=False)
                weakref.finalize(self, client.close)
            return self._by_process[os.getpid()]

    async def _loop_client(self) -> Any:
        loop = asyncio.get_running_loop()
        if loop not in self._by_loop:
            client = await asyncio.to_thread(self._new_client, asynchronous=True)
            if loop not in self._by_loop:  # Another task may have been quicker.
                self._by_loop[loop] = client, (closer := _closing(client))
                await anext(closer)
            for closed in [each for each in list(self._by_loop) if each.is_closed()]:
                self._by_loop.pop(closed, None)
        return self._by_loop[loop][0]

    def _new_client(self, *, asynchronous: bool) -> Any:
        import openai

        llm = self._llm
        base_url = llm.base_url or os.environ.get("OPENAI_BASE_URL") or None
        trusted = takes_openai_key(base_url)
        api_key = llm.api_key or (trusted and os.environ.get("OPENAI_API_KEY")) or (base_url and _NO_KEY)
        if not api_key:
            raise LLMFailure("no API key: set OPENAI_API_KEY", loud="OPENAI_API_KEY is not set")
        if not (api_key.strip().isascii() and api_key.strip().isprintable()):
            raise LLMFailure("the API key holds a line break or a non-ASCII character", loud="its API key is malformed")
        if base_url and not base_url.lower().startswith(("http://", "https://")):
            raise LLMFailure("the base URL must start with http:// or https://", loud="its base URL is invalid")
        settings: dict[str, Any] = {"api_key": api_key.strip(), "timeout": llm.timeout, "max_retries": llm.retries}
        try:
            client: Any
            if asynchronous:
                pool = openai.DefaultAsyncHttpxClient(event_hooks={"response": [self._alimit_wait]})
                client = openai.AsyncOpenAI(base_url=base_url, http_client=pool, **settings)
            else:
                sync_pool = openai.DefaultHttpxClient(event_hooks={"response": [self._limit_wait]})
                client = openai.OpenAI(base_url=base_url, http_client=sync_pool, **settings)
        except Exception as error:
            raise LLMFailure(described(error, api_key), loud="its client can't be set up") from None
        if not trusted:
            # The SDK takes these from the environment too, and has no public way to drop `OPENAI_CUSTOM_HEADERS`.
            client.organization = client.project = None
            client._custom_headers = {}
        endpoint(client, llm.api)  # It imports a good deal, which must not happen on the event loop.
        return client

    def _limit_wait(self, response: Any) -> None:
        """The SDK would sleep through a Retry-After of up to two minutes. Past the time-out, step down instead."""
        if wait_asked(response.headers) > self._llm.timeout:
            response.headers["x-should-retry"] = "false"

    async def _alimit_wait(self, response: Any) -> None:
        self._limit_wait(response)

    def _request(self, client: Any, body: dict[str, Any]) -> dict[str, Any]:
        options = dict(self._llm.options)
        request = {"model": self._llm.model, **body}
        request |= {name: options.pop(name) for name in _SDK_OPTIONS if name in options}
        temperature = options.pop("temperature", self._llm.temperature)
        extra = {**(options.pop("extra_body", None) or {}), **options}
        added: dict[str, Any] = {} if temperature is None else {"temperature": temperature}
        if "parallel_tool_calls" not in extra:
            added["parallel_tool_calls"] = True
        if self._reasons and extra.keys().isdisjoint(("reasoning", "reasoning_effort")):
            added |= _NO_REASONING[self._llm.api]
        request |= {name: value for name, value in added.items() if name not in self._refused}
        if _has_no_timeout(client):
            request.setdefault("timeout", self._llm.timeout)
        return request | {"extra_body": extra}

    def _recover(self, error: Exception, client: Any, request: dict[str, Any]) -> None:
        """Return if the request is worth sending again; else raise the failure."""
        status, reason = getattr(error, "status_code", 0), described(error, _key(client))
        for name in _OPTIONAL:
            if status in (400, 422) and name in request and name in reason.lower().replace(" ", "_"):
                self._refused.add(name)
                return
        unset = {*request, *request["extra_body"], *self._refused}.isdisjoint(("reasoning", "reasoning_effort"))
        if status in (400, 422) and unset and _ASKS_FOR_NO_REASONING.search(reason):
            self._reasons = True
            return
        mistake = mistake_in(status, getattr(error, "code", None), reason)
        if status == 401 and _key(client) == _NO_KEY:
            mistake = "it needs a key: give api_key=, since OPENAI_API_KEY goes only to OpenAI or OPENAI_BASE_URL"
        raise LLMFailure(reason, mistake) from None


def takes_openai_key(base_url: str | None) -> bool:
    """Whether `OPENAI_API_KEY` is meant for this server."""
    named = os.environ.get("OPENAI_BASE_URL", "")
    return not base_url or bool(_OPENAI_URL.match(base_url)) or base_url.rstrip("/") == named.rstrip("/")


def _key(client: Any) -> str:
    return str(getattr(client, "api_key", ""))


def _has_no_timeout(client: Any) -> bool:
    import openai

    return bool(getattr(client, "timeout", None) == openai.DEFAULT_TIMEOUT)


@contextmanager
def reported(deadline: Deadline) -> Iterator[None]:
    try:
        yield
    except TimeoutError:
        raise LLMFailure(f"no whole answer came within the deadline of {deadline.seconds:g} seconds") from None


async def _closing(client: Any) -> AsyncIterator[None]:
    """A loop that shuts down closes its async generators, and so this client's connections while it still can."""
    try:
        yield
    finally:
        await client.close()
