"""`canonfact init`, `check` and `index`"""

import shlex
from pathlib import Path
from typing import Annotated, Literal

import typer

from canonfact.cli import options
from canonfact.cli.audit import show_audit
from canonfact.cli.output import say, say_json, warn
from canonfact.evaluation import audit_pack
from canonfact.pack.authoring import check_pack, create_pack
from canonfact.text import Parser
from canonfact.text.slot_types import slot_types


def init(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="Where to write the pack.")],
    source: Annotated[Path, typer.Option("--from", metavar="FILE", help="CSV or JSON Lines with text and label.")],
    reads: Annotated[
        Literal["requests", "observations"], typer.Option(help="In observations, a denial or question states nothing.")
    ] = "requests",
    encoding: options.Encoding = None,
) -> None:
    """Make a pack from labelled examples."""
    created = create_pack(folder, source, reads=reads, encoding=encoding)
    _report(created)
    say(f'try it: canonfact extract --pack {shlex.quote(str(created))} "..."')
    say(f"next, to make it read better (a few minutes): canonfact train --pack {shlex.quote(str(created))}")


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


def _report(source: str | Path) -> None:
    pack, warnings = check_pack(source)
    for warning in warnings:
        warn(warning)
    counts = f"{len(pack.dimensions)} dimensions, {len(pack.labels)} values, {len(pack.exemplars)} examples"
    say(f"the pack {pack.id} is valid: {counts}, {len(pack.rules)} rules")
    if pack.slots:
        say(f"slots: {', '.join(f'{name} ({kind})' for name, kind in slot_types(Parser(pack)).items())}")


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
