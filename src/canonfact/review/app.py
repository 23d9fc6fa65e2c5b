"""The review page's web server. It listens on loopback, and answers only its own page."""

import socket
import webbrowser
from collections.abc import Awaitable, Callable
from contextlib import closing, suppress
from pathlib import Path
from threading import Thread
from typing import Any

import uvicorn
from fastapi import FastAPI, Request, Response
from fastapi.responses import JSONResponse
from fastapi.staticfiles import StaticFiles
from pydantic import BaseModel, Field

from canonfact.errors import CanonfactError, InputError, SettingsError
from canonfact.review.session import Session

_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src data:; frame-ancestors 'none'; base-uri 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


class _Wanted(BaseModel):
    text: str | None = None


class _Decision(BaseModel):
    texts: list[str] = Field(min_length=1)
    labels: list[str]
    new_labels: list[str] = []
    group: bool = False


class _Undo(BaseModel):
    token: str


def create_app(session: Session, port: int) -> FastAPI:
    app = FastAPI(openapi_url=None)
    hosts = {f"{name}:{port}".removesuffix(":80") for name in ("127.0.0.1", "localhost")}

    @app.middleware("http")
    async def own_page_only(request: Request, answer: Callable[[Request], Awaitable[Response]]) -> Response:
        host = request.headers.get("host")
        if host not in hosts or request.headers.get("origin", f"http://{host}") != f"http://{host}":
            return JSONResponse({"error": f"this page is served only at http://127.0.0.1:{port}/"}, 403)
        response = await answer(request)
        response.headers.update(_HEADERS)
        return response

    @app.exception_handler(CanonfactError)
    def failed(_: Request, error: CanonfactError) -> Response:
        return JSONResponse({"error": str(error)}, 400 if isinstance(error, InputError) else 500)

    # All are POSTs, since a browser names the origin of those.
    @app.post("/api/state")
    def state(wanted: _Wanted) -> dict[str, Any]:
        return session.state(wanted.text)

    @app.post("/api/groups")
    def groups() -> list[dict[str, Any]]:
        return session.groups()

    @app.post("/api/decide")
    def decide(decision: _Decision) -> dict[str, str]:
        return {"token": session.decide(decision.texts, decision.labels, decision.new_labels, group=decision.group)}

    @app.post("/api/undo")
    def undo(step: _Undo) -> None:
        session.undo(step.token)

    app.mount("/", StaticFiles(directory=Path(__file__).parent / "page", html=True))
    return app


def listen(port: int) -> socket.socket:
    """On loopback. Port 0 is any that is free."""
    try:
        return socket.create_server(("127.0.0.1", port))
    except OSError as error:
        raise SettingsError(f"can't listen on port {port}: {error.strerror}; give another --port") from None


def serve(session: Session, listener: socket.socket, announce: Callable[[str], None], *, browser: bool) -> None:
    """Until the process is interrupted."""
    port = listener.getsockname()[1]
    server = uvicorn.Server(uvicorn.Config(create_app(session, port), log_level="warning"))
    announce(address := f"http://127.0.0.1:{port}/")
    if browser:  # A browser in the terminal would wait for a server that has not started.
        Thread(target=webbrowser.open, args=[address], daemon=True).start()
    with closing(session), suppress(KeyboardInterrupt):
        server.run([listener])
