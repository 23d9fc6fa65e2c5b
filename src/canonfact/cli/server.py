"""`canonfact serve`"""

import sys
from functools import partial
from pathlib import Path
from typing import Annotated

from typer import Option

from canonfact.cli import options


def serve(
    pack: options.Pack = "nursery",
    host: Annotated[str, Option(metavar="ADDRESS", help="Any but a loopback address needs a token.")] = "127.0.0.1",
    port: Annotated[int, Option(min=0, max=65535, help="0 takes a free one.")] = 8000,
    token: Annotated[str | None, Option(envvar="CANONFACT_TOKEN", help="What every request must carry.")] = None,
    workers: Annotated[int, Option(min=1, help="How many processes answer.")] = 1,
    learn: Annotated[bool, Option("--learn", help="Let requests store and drop corrections.")] = False,
    log: Annotated[Path | None, Option(metavar="FILE", help="Add every text to this JSON Lines file.")] = None,
    max_body_bytes: Annotated[int, Option(min=1, help="Refuse a larger request.")] = 1_000_000,
    max_pending: Annotated[int, Option(min=1, help="Refuse requests while a worker has this many.")] = 64,
    model: options.Model = None,
    threshold: options.Threshold = None,
    max_chars: options.MaxChars = 10_000,
    llm: options.LLMModel = None,
    llm_mode: options.LLMMode = "auto",
    llm_api: options.LLMApi = "chat",
    llm_timeout: options.LLMTimeout = 10,
) -> None:
    """Serve the pack over HTTP, also in the place of Rasa's NLU server."""
    from canonfact import server

    settings = server.ServerSettings(
        token=token, learn=learn, log=log, max_body_bytes=max_body_bytes, max_pending=max_pending
    )
    asked = options.chosen_llm(llm, llm_api, llm_timeout)
    opener = partial(options.open_normalizer, pack, model, threshold, max_chars=max_chars, llm=asked, llm_mode=llm_mode)
    server.serve(opener, settings, host=host, port=port, workers=workers, announce=_announce)


def _announce(url: str) -> None:
    print(f"canonfact: listening on {url}", file=sys.stderr, flush=True)
