"""`canonfact init`, `check` and `index`"""

import shlex
from pathlib import Path
from typing import Annotated, Literal

import typer

from canonfact.cli import options
from canonfact.cli.audit import show_audit
from canonfact.cli.output import say, say_json, warn
from canonfact.evaluation import audit_pack
from canonfact.llm.drafting import TIMEOUT, draft_examples
from canonfact.pack import Pack
from canonfact.pack.authoring import check_pack, create_pack
from canonfact.text import Parser
from canonfact.text.slot_types import slot_types


def init(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="Where to write the pack.")],
    source: Annotated[
        Path | None,
        typer.Option(
            "--from", metavar="PATH", help="A table of examples or descriptions; a Rasa, Dialogflow or CLU project."
        ),
    ] = None,
    reads: Annotated[
        Literal["requests", "observations"] | None,
        typer.Option(help="By default, requests. In observations, a denial or question states nothing."),
    ] = None,
    roster: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="A table of subjects: name, and optionally aliases (joined by |) and type."),
    ] = None,
    encoding: options.Encoding = None,
    text_column: options.TextColumn = None,
    label_column: options.LabelColumn = None,
    add: Annotated[bool, typer.Option("--add", help="Add to the pack that is there.")] = False,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace the examples that init wrote there.")] = False,
    llm: Annotated[
        str | None, typer.Option("--llm", metavar="MODEL", help="Have this LLM draft examples for values with few.")
    ] = None,
    llm_api: options.LLMApi = "chat",
    llm_timeout: options.LLMTimeout = TIMEOUT,
) -> None:
    """Make a pack from labelled examples, from descriptions, or from another tool's project."""
    if add and overwrite:
        raise typer.BadParameter("give either --add or --overwrite")
    if source is None and not (add and roster):
        raise typer.BadParameter("give --from; only --add --roster needs no examples")
    chosen = options.chosen_llm(llm, llm_api, llm_timeout)
    created = create_pack(
        folder,
        source,
        reads=reads,
        encoding=encoding,
        text_column=text_column,
        label_column=label_column,
        roster=roster,
        add=add,
        overwrite=overwrite,
    )
    if chosen:
        drafts = draft_examples(created, chosen)
        say(f"model-written examples, for you to read: {drafts}" if drafts else "every value has examples enough")
    pack = _report(created)
    if not pack.reads_requests:
        say(f"subjects: {_subjects_in_words(pack)}")
    say(f'try it: canonfact extract --pack {shlex.quote(str(created))} "..."')
    if len(pack.described) == len(pack.labels):
        say("next, to make it read better: add examples with --add, or have them drafted with --add --llm MODEL")
    else:
        say(f"next, to make it read better (a few minutes): canonfact train --pack {shlex.quote(str(created))}")


def _subjects_in_words(pack: Pack) -> str:
    subjects = pack.lexicon.subjects
    if subjects.roster:
        others = "other first names are uncertain" if pack.finds_names else "people's names are not subjects"
        return f"the {len(subjects.roster)} on the roster; {others}"
    kinds = {
        "first names": pack.finds_names,
        "ids of letters and digits, such as AB-12": subjects.ids,
        "what the lexicon's patterns match": subjects.patterns,
    }
    taken = " and ".join(kind for kind, found in kinds.items() if found) or "none"
    return f"{taken}; list your own with --add --roster FILE"


def check(
    folder: Annotated[str | None, typer.Argument(metavar="[DIR]", help="The same as --pack.")] = None,
    pack: options.Pack = "nursery",
    audit: Annotated[
        bool, typer.Option("--audit", help="Also look for wrong labels, duplicates, and confused or weak labels.")
    ] = False,
    model: options.Model = None,
    as_json: options.AsJson = False,
) -> None:
    """Validate a pack."""
    if model and not audit:
        raise typer.BadParameter("--model goes with --audit")
    source = folder or pack
    if as_json:
        loaded, warnings = check_pack(source)
        found = audit_pack(loaded, model=model).model_dump(mode="json") if audit else {}
        say_json({"pack": loaded.id, "examples": len(loaded.exemplars), "warnings": warnings, **found})
        return
    _report(source)
    if audit:
        show_audit(audit_pack(source, model=model))


def _report(source: str | Path) -> Pack:
    pack, warnings = check_pack(source)
    for warning in warnings:
        warn(warning)
    sizes = len(pack.dimensions), len(pack.labels), len(pack.exemplars), len(pack.rules)
    nouns = "dimension", "value", "example", "rule"
    counts = ", ".join(f"{size} {noun}{'' if size == 1 else 's'}" for size, noun in zip(sizes, nouns, strict=True))
    say(f"the pack {pack.id} is valid: {counts}")
    if pack.slots:
        say(f"slots: {', '.join(f'{name} ({kind})' for name, kind in slot_types(Parser(pack)).items())}")
    return pack


def index(
    pack: options.Pack = "nursery",
    model: options.Model = None,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Bake the encoder and the index into this folder.")
    ] = None,
) -> None:
    """Build a pack's index ahead of time."""
    normalizer = options.open_normalizer(pack, model)
    summary = normalizer.build_index(out=out)
    say(f"indexed the pack {normalizer.pack.id}: {summary.exemplars} exemplars, {summary.rules} compatibility rules")
    say(f"texts embedded this time: {summary.embedded}")
    say(f"confidence: {'calibrated on the examples' if summary.calibrated else 'a cautious default; too few examples'}")
    say(f"index: {summary.folder}")
    if out and summary.baked_bytes:
        say(f"baked {summary.baked_bytes / 1e6:.0f} MB; use it with CANONFACT_BAKED={shlex.quote(str(out))}")
