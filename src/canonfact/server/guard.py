"""What every request passes before a route sees it: who may ask, how much, and how many at once."""

import asyncio
import json
import logging
import time
import traceback
from collections.abc import Collection
from contextlib import suppress
from hmac import compare_digest
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from canonfact.server.metrics import Metrics
from canonfact.server.refusals import RASA_PARSE, refusal
from canonfact.server.settings import ServerSettings

OPEN_ROUTES = ("/", "/health", "/version")
_CLOSE = {"Connection": "close"}
_log = logging.getLogger("canonfact")


def is_loopback(host: str | None) -> bool:
    try:
        return host == "localhost" or ip_address(host or "").is_loopback
    except ValueError:
        return False


def has_token(request: Request, token: str | None, body: bytes = b"") -> bool:
    """Whether the token, if one is set, comes as a bearer, in the query, or in the `body`, as Rasa sends it."""
    if token is None:
        return True
    scheme, _, bearer = request.headers.get("authorization", "").partition(" ")
    given = [bearer.strip() if scheme.lower() == "bearer" else None, request.query_params.get("token")]
    with suppress(ValueError, TypeError, KeyError, RecursionError):
        given.append(json.loads(body)["token"])
    texts = (str(each) for each in given if isinstance(each, str | int))  # YAML reads `token: 1234` as a number.
    return any(text.isascii() and compare_digest(text, token) for text in texts)


class Guard:
    def __init__(self, app: ASGIApp, settings: ServerSettings, metrics: Metrics, routes: Collection[str]) -> None:
        self._app, self._settings, self._metrics, self._routes = app, settings, metrics, routes
        self._pending = 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        path, started = scope["path"], time.perf_counter()

        async def counted(message: Message) -> None:
            if message["type"] == "http.response.start":
                route = path if path in self._routes else "other"
                self._metrics.count_request(route, message["status"], time.perf_counter() - started)
            await send(message)

        try:
            await self._admit(Request(scope, receive), counted)
        except HTTPException as error:
            await refusal(path, error.status_code, error.detail, error.headers)(scope, receive, counted)
        except ClientDisconnect:
            pass
        except Exception as error:  # Its message may quote the caller's text, so only its place is logged.
            _log.error("%s at\n%s", type(error).__name__, "".join(traceback.format_tb(error.__traceback__)))
            await refusal(path, 500, f"canonfact failed with {type(error).__name__}")(scope, receive, counted)

    async def _admit(self, request: Request, send: Send) -> None:
        path, posted = request.scope["path"], request.method == "POST"
        if self._settings.token is None:
            _require_local(request)
        if path not in OPEN_ROUTES and not (posted and path == RASA_PARSE):
            self._require_token(request)
        if not posted:
            return await self._app(request.scope, request.receive, send)
        if self._pending >= self._settings.max_pending:
            raise HTTPException(503, f"busy with {self._pending} requests (--max-pending)", {"Retry-After": "1"})
        self._pending += 1
        try:
            body = await self._body(request)
            if path == RASA_PARSE:
                self._require_token(request, body)

            async def replay() -> Message:
                return {"type": "http.request", "body": body}

            MutableHeaders(scope=request.scope)["content-type"] = "application/json"  # `curl -d` names another.
            await self._app(request.scope, replay, send)
        finally:
            self._pending -= 1

    def _require_token(self, request: Request, body: bytes = b"") -> None:
        if not has_token(request, self._settings.token, body):
            advice = "the token is missing or wrong; send the header 'Authorization: Bearer TOKEN'"
            raise HTTPException(401, advice, {"WWW-Authenticate": "Bearer"})

    async def _body(self, request: Request) -> bytes:
        limit, seconds, body = self._settings.max_body_bytes, self._settings.body_seconds, bytearray()
        too_large = HTTPException(413, f"the body is over the limit of {limit:,} bytes (--max-body-bytes)")
        if int(request.headers.get("content-length", 0)) > limit:
            raise too_large
        try:
            async with asyncio.timeout(seconds):
                async for chunk in request.stream():
                    body += chunk
                    if len(body) > limit:
                        raise too_large
        except TimeoutError:
            raise HTTPException(408, f"the body didn't arrive within {seconds:g} seconds", _CLOSE) from None
        return bytes(body)


def _require_local(request: Request) -> None:
    """A web page can reach loopback through its visitor's browser, but names its own site in one of two headers."""
    host, origin = request.headers.get("host"), request.headers.get("origin")
    for header, url in (("Host", host and f"//{host}"), ("Origin", origin)):
        with suppress(ValueError):
            if not url or is_loopback(urlsplit(url).hostname):
                continue
        raise HTTPException(403, f"the {header} header names another machine, which needs a server with a token")
