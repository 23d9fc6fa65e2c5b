"""Send one request through the OpenAI SDK, and name whatever goes wrong."""

import asyncio
import inspect
import os
import re
import weakref
from typing import Any

from canonfact.concurrency import Lock
from canonfact.errors import SettingsError
from canonfact.llm.options import LLM
from canonfact.llm.wire import LLMFailure, Reply, parse_reply
from canonfact.printable import cause

_SDK_OPTIONS = ("extra_headers", "extra_query", "timeout")
_SET_UP = {401: "its API key was refused", 403: "access to it was refused", 404: "the model or the URL was not found"}


class Transport:
    def __init__(self, llm: LLM) -> None:
        self._llm = llm
        self._temperature = llm.temperature
        self._making = Lock()
        self._sync: dict[int, Any] = {}
        """By process: a forked child must not share its parent's connections."""
        self._async: weakref.WeakKeyDictionary[Any, Any] = weakref.WeakKeyDictionary()
        own = llm.client is not None and inspect.unwrap(self._endpoint(llm.client).create)
        self._given_async = inspect.iscoroutinefunction(own)

    def send(self, body: dict[str, Any]) -> Reply:
        if self._given_async:
            raise SettingsError("the LLM's client is asynchronous: call anormalize, or pass an openai.OpenAI")
        client = self._llm.client or self._own(self._sync, os.getpid(), "OpenAI")
        while True:
            request = self._request(client, body)
            try:
                return parse_reply(self._endpoint(client).with_raw_response.create(**request).content, self._llm.api)
            except Exception as error:
                self._recover(error, client, request)

    async def asend(self, body: dict[str, Any]) -> Reply:
        if self._llm.client is not None and not self._given_async:
            return await asyncio.to_thread(self.send, body)
        loop = asyncio.get_running_loop()
        client = self._llm.client or await asyncio.to_thread(self._own, self._async, loop, "AsyncOpenAI")
        while True:
            request = self._request(client, body)
            try:
                response = await self._endpoint(client).with_raw_response.create(**request)
                return parse_reply(response.content, self._llm.api)
            except Exception as error:
                self._recover(error, client, request)

    def _endpoint(self, client: Any) -> Any:
        return client.chat.completions if self._llm.api == "chat" else client.responses

    def _own(self, clients: Any, key: object, kind: str) -> Any:
        import openai

        llm = self._llm
        with self._making:
            if key not in clients:
                base_url = llm.base_url or os.environ.get("OPENAI_BASE_URL") or None
                api_key = llm.api_key or os.environ.get("OPENAI_API_KEY") or (base_url and "unused")
                if not api_key:
                    raise LLMFailure("no API key: set OPENAI_API_KEY", loud="OPENAI_API_KEY is not set")
                try:
                    client = getattr(openai, kind)(
                        api_key=api_key, base_url=base_url, timeout=llm.timeout, max_retries=llm.retries
                    )
                except Exception as error:
                    raise LLMFailure(cause(error), loud="its base URL is invalid") from None
                self._endpoint(client)  # It imports a good deal, which must not happen on the event loop.
                clients[key] = client
            return clients[key]

    def _request(self, client: Any, body: dict[str, Any]) -> dict[str, Any]:
        import openai

        options = dict(self._llm.options)
        request = {"model": self._llm.model, **body} | {
            name: options.pop(name) for name in _SDK_OPTIONS if name in options
        }
        temperature = options.pop("temperature", self._temperature)
        if temperature is not None and self._temperature is not None:
            request["temperature"] = temperature
        if client.timeout == openai.DEFAULT_TIMEOUT:
            request.setdefault("timeout", self._llm.timeout)
        return request | {"extra_body": {**options.pop("extra_body", {}), **options}}

    def _recover(self, error: Exception, client: Any, request: dict[str, Any]) -> None:
        """Return if the request is worth sending again; else raise the failure, with no key in its text."""
        if isinstance(error, LLMFailure):
            raise error
        status = getattr(error, "status_code", None)
        if status in (400, 422) and "temperature" in request and "temperature" in str(error).lower():
            self._temperature = None
            return
        said = str(error).replace(key, "***") if len(key := str(client.api_key)) > 3 else str(error)
        detail = cause(Exception(re.sub(r"\bsk-[\w*-]+", "***", said))).removeprefix("Exception: ")
        unknown_model = status == 400 and re.search(
            r"model_not_found|invalid model|model.{0,80}not (exist|found)", said, re.I
        )
        loud = _SET_UP[404] if unknown_model else _SET_UP.get(status or 0, "")
        raise LLMFailure(f"HTTP {status}: {detail}" if status else f"{type(error).__name__}: {detail}", loud) from None
