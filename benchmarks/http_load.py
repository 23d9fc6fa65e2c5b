"""Start `canonfact serve`, and ask it from several clients at once."""

import json
import subprocess
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from http.client import HTTPConnection


@contextmanager
def served(command: Sequence[object], clients: int) -> Iterator[Callable[[Sequence[str]], None]]:
    """Yields a function that sends each text as a request of its own, over one connection a client."""

    def ask(texts: Sequence[str]) -> None:
        with closing(HTTPConnection(address)) as connection:
            for text in texts:
                connection.request("POST", "/v1/normalize", json.dumps({"text": text}).encode())
                reply = json.load(connection.getresponse())
                if "error" in reply or reply["degraded"]:
                    raise SystemExit(f"the server failed, so the figures would mislead: {reply}")

    def ask_all(texts: Sequence[str]) -> None:
        with ThreadPoolExecutor(clients) as pool:
            list(pool.map(ask, [texts[at::clients] for at in range(clients)]))

    with subprocess.Popen(list(map(str, command)), stderr=subprocess.PIPE, text=True) as server:
        try:
            said = server.stderr.readline()
            if "listening on" not in said:
                raise SystemExit(said)
            address = said.partition("//")[2].strip()
            yield ask_all
        finally:
            server.terminate()
