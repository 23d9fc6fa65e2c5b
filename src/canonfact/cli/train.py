"""`canonfact train`"""

import os
from typing import Annotated

import typer

from canonfact import training
from canonfact.cli import options
from canonfact.cli.output import say, say_json


def train(
    pack: options.Pack,
    model: options.Model = None,
    minutes: Annotated[
        float | None, typer.Option(help="The most that it may take. Default: 5, or 10 above 200 examples.")
    ] = None,
    device: Annotated[str | None, typer.Option(metavar="NAME", help="A torch device, such as cuda or mps.")] = None,
    seed: Annotated[int, typer.Option(help="The same seed gives the same model.")] = 0,
    force: Annotated[bool, typer.Option("--force", help="Use the model even if it is hurried or worse.")] = False,
    remove: Annotated[bool, typer.Option("--remove", help="Delete the trained model instead.")] = False,
    as_json: options.AsJson = False,
) -> None:
    """Tune the encoder on a pack's examples. The pack uses the result from then on."""
    if remove:
        removed = training.remove_training(pack)
        words = "removed the trained model" if removed else "the pack has no trained model"
        say_json({"removed": removed}) if as_json else say(words)
        return
    server = os.environ.get("CANONFACT_CHROMA_URL") or None
    report = training.train(
        pack, model=model, minutes=minutes, device=device, seed=seed, chroma_url=server, force=force
    )
    if as_json:
        say_json(report.model_dump(mode="json"))
    else:
        for line in str(report).split("\n"):
            say(line)
