"""The `canonfact` command. Results go to stdout; progress, warnings and errors to stderr."""

import io
import logging
import os
import sys
from typing import Annotated

import typer

from canonfact._util import printable_lines
from canonfact._util.install import VERSION
from canonfact.cli import corrections, evaluate, extract, packs, review, serve, server, train
from canonfact.errors import CanonfactError

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
app.command()(extract.extract)
app.command()(packs.init)
app.command()(train.train)
app.command()(packs.check)
app.command()(packs.index)
app.command("eval")(evaluate.evaluate_file)
app.command()(review.discover)
app.command()(review.review)
app.command()(corrections.learn)
app.command()(corrections.forget)
app.command()(corrections.corrections)
app.command()(corrections.suggest)
app.command()(server.serve)
app.command()(serve.mcp)


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"canonfact {VERSION}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[bool, typer.Option("--version", callback=_print_version, help="Show the version.")] = False,
) -> None:
    """Turn what people say into validated facts from a closed vocabulary."""


def _log_to_stderr() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(logging.Formatter("canonfact: warning: %(message)s"))
    logger = logging.getLogger("canonfact")
    logger.handlers, logger.propagate = [handler], False


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="backslashreplace")
    _log_to_stderr()
    try:
        app(prog_name="canonfact")
    except (CanonfactError, OSError) as error:
        print(f"canonfact: error: {printable_lines(str(error))}", file=sys.stderr)
        if isinstance(error, OSError):  # Such as a full disk under stdout, which would fail again at exit.
            os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        sys.exit(1)
