"""Start `canonfact serve`, and ask it from several clients at once."""

import json
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from http.client import HTTPConnection


@contextmanager
def served(command: Sequence[object], clients: int) -> Iterator[Callable[[Sequence[str]], list[dict]]]:
    """Yields a function that sends each text as a request of its own, and gives the replies in order.

    A client keeps its connection, and sends the next text that is left as soon as it has a reply.
    """
    own = threading.local()

    def ask(text: str) -> dict:
        if not hasattr(own, "connection"):
            own.connection = connections.enter_context(closing(HTTPConnection(address)))
        own.connection.request("POST", "/v1/normalize", json.dumps({"text": text}).encode())
        reply = json.load(own.connection.getresponse())
        if "error" in reply or reply["degraded"]:
            raise SystemExit(f"the server failed, so the figures would mislead: {reply}")
        return reply

    with subprocess.Popen(list(map(str, command)), stderr=subprocess.PIPE, text=True) as server:
        try:
            while "listening on" not in (said := server.stderr.readline()):
                print(said, end="", file=sys.stderr)
                if not said:
                    raise SystemExit("the server didn't start")
            address = said.partition("//")[2].strip()
            with ExitStack() as connections, ThreadPoolExecutor(clients) as pool:
                yield lambda texts: list(pool.map(ask, texts))
        finally:
            server.terminate()
