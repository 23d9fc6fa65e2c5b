"""Listen on a port, in one process or several."""

import logging
import os
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from tempfile import TemporaryDirectory
from typing import Any

import uvicorn
from fastapi import FastAPI
from uvicorn.config import STARTUP_FAILURE
from uvicorn.supervisors import Multiprocess

from canonfact._util import cause, printable, quoted
from canonfact.errors import CanonfactError, SettingsError
from canonfact.server.app import create_app
from canonfact.server.guard import is_loopback
from canonfact.server.metrics import SHARED_FOLDER
from canonfact.server.reloading import Opener
from canonfact.server.settings import ServerSettings

_KEEP_ALIVE = 75  # Seconds. Longer than clients and proxies keep a connection, so that none sends on a closed one.
_WORKER_PATIENCE = 60  # Seconds. A worker that is loading a model may be slow to answer its parent.


def serve(
    open_normalizer: Opener,
    settings: ServerSettings,
    *,
    host: str = "127.0.0.1",
    port: int = 8000,
    workers: int = 1,
    announce: Callable[[str], None] = print,
) -> None:
    """Serve until SIGTERM or Ctrl-C, then finish the requests under way. `announce` is given the server's URL.

    With several workers, `open_normalizer` must pickle.
    """
    if settings.token is None and not is_loopback(host):
        raise SettingsError(f"listening on {quoted(host)} needs a token: set CANONFACT_TOKEN, or give --token")
    open_normalizer()  # A broken pack is reported before any worker starts.
    with _listener(host, port) as listener:
        url = f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}"
        if workers == 1:
            server = uvicorn.Server(_config(create_app(open_normalizer, settings)))
            # Once it has shut down, uvicorn hands the signal on to this handler, in place of one that kills.
            signal.signal(signal.SIGTERM, server.handle_exit)
            announce(url)
            with suppress(KeyboardInterrupt):
                server.run([listener])
            return
        with TemporaryDirectory(prefix="canonfact-metrics-") as os.environ[SHARED_FOLDER]:
            config = _config(partial(_worker_app, open_normalizer, settings), factory=True, workers=workers)
            supervisor = Multiprocess(config, sockets=[listener])
            announce(url)
            supervisor.run()
        if any(worker.exitcode == STARTUP_FAILURE for worker in supervisor.processes):
            raise CanonfactError("a worker couldn't start")


def _listener(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        raise SettingsError(printable(f"can't listen on {host}, port {port}: {error.strerror}")) from error
    # Connections inherit it. Without it, a reply's body waits some 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _config(app: Callable[..., Any], *, factory: bool = False, workers: int = 1) -> uvicorn.Config:
    """With no access log, since a URL may hold the token."""
    return uvicorn.Config(
        app,
        factory=factory,
        workers=workers,
        ws="none",
        access_log=False,
        log_level="warning",
        server_header=False,
        timeout_keep_alive=_KEEP_ALIVE,
        timeout_worker_healthcheck=_WORKER_PATIENCE,
    )


def _worker_app(open_normalizer: Opener, settings: ServerSettings) -> FastAPI:
    try:
        return create_app(open_normalizer, settings)
    except CanonfactError as error:
        logging.getLogger("canonfact").error("canonfact: error: %s", cause(error))
        sys.exit(STARTUP_FAILURE)
