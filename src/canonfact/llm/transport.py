"""Send one request through the OpenAI SDK, and name whatever goes wrong."""

import asyncio
import inspect
import os
import re
import weakref
from collections.abc import AsyncIterator
from typing import Any

from canonfact._util import Lock
from canonfact.errors import SettingsError
from canonfact.llm.options import LLM, endpoint
from canonfact.llm.wire import LLMFailure, Reply, parse_reply

_SDK_OPTIONS = ("extra_headers", "extra_query", "timeout")
_SET_UP = {401: "its API key was refused", 403: "access to it was refused", 404: "the model or the URL was not found"}
_UNKNOWN_MODEL = re.compile(r"invalid model|model.{0,80}not (exist|found)|server is pinned", re.IGNORECASE)
# From gpt-5.1 on, a model may take tools and a temperature only with its reasoning turned off.
_REASONS = re.compile(r"gpt-(5\.[1-9]|[6-9])")
_NO_REASONING: dict[str, dict[str, Any]] = {
    "chat": {"reasoning_effort": "none"},
    "responses": {"reasoning": {"effort": "none"}},
}
_NO_KEY = "not-needed"
_LONGEST_REASON = 400


class Transport:
    def __init__(self, llm: LLM) -> None:
        self._llm = llm
        self._refused: set[str] = set()
        """Which of the options that we add by ourselves the server has rejected."""
        self._making = Lock()
        self._by_process: dict[int, Any] = {}
        """A forked child must not share its parent's connections."""
        self._by_loop: dict[asyncio.AbstractEventLoop, tuple[Any, AsyncIterator[None]]] = {}
        create = llm.client and inspect.unwrap(endpoint(llm.client, llm.api).create)
        self._given_async = inspect.iscoroutinefunction(create)

    def send(self, body: dict[str, Any]) -> Reply:
        if self._given_async:
            raise SettingsError("the LLM's client is asynchronous: call anormalize, or pass an openai.OpenAI")
        client = self._llm.client or self._process_client()
        while True:
            request = self._request(client, body)
            try:
                response = endpoint(client, self._llm.api).with_raw_response.create(**request)
                return parse_reply(response.content, self._llm.api)
            except Exception as error:
                self._recover(error, client, request)

    async def asend(self, body: dict[str, Any]) -> Reply:
        if self._llm.client is not None and not self._given_async:
            return await asyncio.to_thread(self.send, body)
        client = self._llm.client or await self._loop_client()
        while True:
            request = self._request(client, body)
            try:
                response = await endpoint(client, self._llm.api).with_raw_response.create(**request)
                return parse_reply(response.content, self._llm.api)
            except Exception as error:
                self._recover(error, client, request)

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
        api_key = llm.api_key or os.environ.get("OPENAI_API_KEY") or (base_url and _NO_KEY)
        if not api_key:
            raise LLMFailure("no API key: set OPENAI_API_KEY", loud="OPENAI_API_KEY is not set")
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
            raise LLMFailure(_described(error, api_key), loud="its client can't be set up") from None
        endpoint(client, llm.api)  # It imports a good deal, which must not happen on the event loop.
        return client

    def _limit_wait(self, response: Any) -> None:
        """The SDK would sleep through a Retry-After of up to two minutes. Past the time-out, step down instead."""
        wait = response.headers.get("retry-after", "")
        if re.fullmatch(r"[0-9]+(\.[0-9]+)?", wait) and float(wait) > self._llm.timeout:
            response.headers["x-should-retry"] = "false"

    async def _alimit_wait(self, response: Any) -> None:
        self._limit_wait(response)

    def _request(self, client: Any, body: dict[str, Any]) -> dict[str, Any]:
        import openai

        options = dict(self._llm.options)
        request = {"model": self._llm.model, **body}
        request |= {name: options.pop(name) for name in _SDK_OPTIONS if name in options}
        temperature = options.pop("temperature", self._llm.temperature)
        extra = {**(options.pop("extra_body", None) or {}), **options}
        added: dict[str, Any] = {} if temperature is None else {"temperature": temperature}
        if _REASONS.match(self._llm.model) and extra.keys().isdisjoint(("reasoning", "reasoning_effort")):
            added |= _NO_REASONING[self._llm.api]
        request |= {name: value for name, value in added.items() if name not in self._refused}
        if getattr(client, "timeout", None) == openai.DEFAULT_TIMEOUT:
            request.setdefault("timeout", self._llm.timeout)
        return request | {"extra_body": extra}

    def _recover(self, error: Exception, client: Any, request: dict[str, Any]) -> None:
        """Return if the request is worth sending again; else raise the failure."""
        if isinstance(error, LLMFailure):
            raise error
        status = getattr(error, "status_code", 0)
        reason = _described(error, str(getattr(client, "api_key", "")))
        for name in ("temperature", "reasoning_effort", "reasoning"):
            if status in (400, 422) and name in request and name in reason.lower():
                self._refused.add(name)
                return
        unknown_model = status == 400 and _UNKNOWN_MODEL.search(reason)
        raise LLMFailure(reason, _SET_UP.get(404 if unknown_model else status, "")) from None


async def _closing(client: Any) -> AsyncIterator[None]:
    """A loop that shuts down closes its async generators, and so this client's connections while it still can."""
    try:
        yield
    finally:
        await client.close()


def _described(error: Exception, key: str) -> str:
    """One line, with no key in it. The SDK's own text leaves out an error body of any shape but OpenAI's."""
    status, body = getattr(error, "status_code", None), getattr(error, "body", None)
    if isinstance(body, dict):
        body = body.get("message") or body.get("detail") or body
    said = f"HTTP {status}: {body or 'no reason given'}" if status else f"{type(error).__name__}: {error}"
    said = said.replace(key, "***") if len(key) > 3 else said
    return " ".join(re.sub(r"\bsk-[\w*-]+", "***", said).split())[:_LONGEST_REASON]
