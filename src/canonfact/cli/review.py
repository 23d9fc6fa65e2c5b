"""`canonfact discover` and `review`"""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from canonfact._util import encodable, quoted
from canonfact._util.install import extra_advice, installed, require
from canonfact.cli import options
from canonfact.cli.output import note, say, say_json, warn
from canonfact.errors import InputError, MissingExtra
from canonfact.io.columns import Columns
from canonfact.io.records import read_records
from canonfact.normalizer import SemanticNormalizer
from canonfact.pack.threshold import own_folder
from canonfact.review import discovery, export_reviews, import_reviews
from canonfact.text.request import checked_request

_INPUT = typer.Option("--input", metavar="FILE", help="The traffic: text lines, a table or JSON Lines; - for stdin.")
_SAMPLES = 3


def discover(
    source: Annotated[str, _INPUT],
    encoding: options.Encoding = None,
    text_column: options.TextColumn = None,
    pack: options.Pack = "nursery",
    model: options.Model = None,
    threshold: options.Threshold = None,
    max_chars: options.MaxChars = 10_000,
    top: Annotated[int, typer.Option(min=1, help="How many groups to show. JSON holds them all.")] = 20,
    as_json: options.AsJson = False,
) -> None:
    """Group the texts that give no fact, to find the labels that a pack lacks."""
    normalizer = options.open_normalizer(pack, model, threshold, max_chars=max_chars)
    found = discovery.discover(normalizer, _texts(source, encoding, text_column, max_chars))
    if as_json:
        say_json(found.model_dump(mode="json"))
        return
    grouped = sum(group.size for group in found.groups)
    say(f"{found.without_fact} of {found.rows} texts gave no fact; {len(found.groups)} group(s) hold {grouped} of them")
    for number, group in enumerate(found.groups[:top], 1):
        say()
        say(f"{number}. {group.name}: {group.size} texts; nearest label: {group.nearest_label or 'none'}")
        for text in list(dict.fromkeys(group.texts))[:_SAMPLES]:
            say(f"     {text if len(text) <= 200 else text[:200] + '…'}")


def review(
    pack: options.Pack,
    source: Annotated[str | None, _INPUT] = None,
    export: Annotated[Path | None, typer.Option(metavar="SHEET", help="Write a workbook to label instead.")] = None,
    limit: Annotated[int, typer.Option(min=1, help="How many texts to export.")] = 300,
    sheet: Annotated[Path | None, typer.Option("--import", metavar="SHEET", help="Save a sheet's labels.")] = None,
    random: Annotated[bool, typer.Option("--random", help="The imported rows are a random sample.")] = False,
    port: Annotated[int, typer.Option(min=0, max=65535, help="The page's port. By default, a free one.")] = 0,
    browser: Annotated[bool, typer.Option(help="Open the page in a browser.")] = True,
    encoding: options.Encoding = None,
    text_column: options.TextColumn = None,
    label_column: options.LabelColumn = None,
    model: options.Model = None,
    threshold: options.Threshold = None,
    max_chars: options.MaxChars = 10_000,
    llm: options.LLMModel = None,
    llm_api: options.LLMApi = "chat",
    llm_timeout: options.LLMTimeout = 10,
    prompts: options.Prompts = None,
) -> None:
    """Label traffic on a local page, or in a workbook. Each review becomes an example of the pack."""
    if sheet and not (export or source):
        normalizer = options.open_normalizer(pack, model, threshold)
        done = import_reviews(
            normalizer, sheet, random=random, encoding=encoding, text_column=text_column, label_column=label_column
        )
        say(f"{done.added} new, {done.changed} changed, {done.unchanged} as before; {done.empty} row(s) have no label")
        if done.random:
            say(f"{done.random} were drawn at random; next: canonfact eval --pack {shlex.quote(pack)}")
        elif done.added:
            say("if these rows are a random sample of your traffic, import them with --random to calibrate on them")
        return
    if source is None or sheet or random:
        raise typer.BadParameter(
            "give --input FILE, perhaps with --export SHEET; or --import SHEET, perhaps with --random"
        )
    if export and options.is_same_file(export, source):
        raise typer.BadParameter("--export would overwrite the input")
    if not export:
        require("scipy", "the review page")
    if not (export or (installed("fastapi") and installed("uvicorn"))):
        raise MissingExtra(f"the page needs the review extra: {extra_advice('review')} (or use --export SHEET)")
    chosen = options.chosen_llm(llm, llm_api, llm_timeout)
    normalizer = options.open_normalizer(
        pack, model, threshold, max_chars=max_chars, llm=chosen, llm_mode="always", prompts=prompts
    )
    own_folder(normalizer.pack, "reviews")
    texts = _texts(source, encoding, text_column, max_chars)
    if export:
        say(f"wrote {export_reviews(normalizer, texts, export, limit=limit)} text(s) to {export}")
        command = shlex.join(["canonfact", "review", "--pack", pack, "--import", str(export)])
        say(f"fill in its label column, then: {command}")
    else:
        _open_page(normalizer, texts, port, browser=browser)


def _open_page(normalizer: SemanticNormalizer, texts: list[str], port: int, *, browser: bool) -> None:
    from canonfact.review.app import listen, serve
    from canonfact.review.session import Session

    with listen(port) as listener:
        note("fitting the classifier")
        session = Session(normalizer, texts)
        serve(session, listener, lambda address: say(f"review at {address} (Ctrl+C stops it)"), browser=browser)


def _texts(source: str, encoding: str | None, text_column: str | None, max_chars: int) -> list[str]:
    texts, problems = [], []
    for record in read_records(source, encoding, Columns(text_column)):
        try:
            texts.append(encodable(checked_request(record.text, None, None, max_chars).text).strip())
        except InputError as error:
            problems.append(f"{record.place}: {str(error).removeprefix(f'{record.place}: ')}")
    if problems:
        warn(f"{len(problems)} record(s) could not be read, and are left out; the first is {problems[0]}")
    if not any(texts):
        raise InputError(f"there are no texts in {quoted(source, 200)}")
    return list(filter(None, texts))
