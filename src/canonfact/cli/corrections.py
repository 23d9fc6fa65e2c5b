"""`canonfact learn`, `forget`, `corrections` and `suggest`"""

from pathlib import Path
from typing import Annotated

import typer

from canonfact._util import quoted
from canonfact.cli import options
from canonfact.cli.output import described, say, say_json, warn
from canonfact.core import Slot
from canonfact.pack.authoring import add_examples

Utterance = Annotated[str, typer.Argument(help="The utterance.")]


def learn(
    text: Utterance,
    fact: Annotated[list[str] | None, typer.Option(metavar="DIMENSION=VALUE", help="A right fact; repeat it.")] = None,
    no_fact: Annotated[bool, typer.Option("--no-fact", help="Teach that it states nothing.")] = False,
    slot: Annotated[list[str] | None, typer.Option(metavar="NAME=WORDS", help="A slot of the text; repeat it.")] = None,
    pack: options.Pack = "nursery",
    model: options.Model = None,
    subjects: options.Subjects = None,
    history: options.History = None,
) -> None:
    """Keep a correction."""
    if bool(fact) == no_fact:
        raise typer.BadParameter("give either --fact DIMENSION=VALUE or --no-fact")
    if not all("=" in each for each in slot or ()):
        raise typer.BadParameter("give each slot as NAME=WORDS, with its words as the text has them")
    slots = [Slot(name=name, text=words) for name, words in (each.split("=", 1) for each in slot)] if slot else None
    normalizer = options.open_normalizer(pack, model)
    correction = normalizer.learn(text, fact or [], subjects=options.roster(subjects), history=history, slots=slots)
    say(
        " ".join(
            [f"learned {quoted(correction.text)}: {described(correction.facts)}", *map(str, correction.slots or ())]
        )
    )


def forget(text: Utterance, pack: options.Pack = "nursery", model: options.Model = None) -> None:
    """Drop a correction."""
    if options.open_normalizer(pack, model).forget(text):
        say(f"forgot {quoted(text)}")
    else:
        warn(f"there was no correction for {quoted(text)}; `canonfact corrections` lists them")


def corrections(
    pack: options.Pack = "nursery",
    as_json: options.AsJson = False,
    export: Annotated[Path | None, typer.Option(metavar="FILE", help="Write them as JSON Lines.")] = None,
    source: Annotated[Path | None, typer.Option("--import", metavar="FILE", help="Add those of an export.")] = None,
) -> None:
    """List, export or import a pack's corrections."""
    book = options.open_normalizer(pack).corrections
    if source:
        say(f"imported {book.import_from(source)} correction(s)")
    if export:
        say(f"exported {book.export(export)} correction(s)")
    if not (source or export):
        for correction in book:
            print(correction.to_json()) if as_json else say(f"{correction.text} -> {described(correction.facts)}")
        if not as_json:
            say(f"{len(book)} correction(s)")
    for stale in book.stale():
        warn(f"{quoted(stale.text)} is kept but not applied: a value has left the pack ({described(stale.facts)})")


def suggest(
    pack: options.Pack = "nursery",
    at_least: Annotated[int, typer.Option(min=1, help="How often something must have come up.")] = 2,
    as_json: options.AsJson = False,
    accept: Annotated[
        list[int] | None, typer.Option(metavar="N", help="Add suggestion N to the pack; repeat it.")
    ] = None,
) -> None:
    """Suggest pack entries from recurring corrections and rejected LLM calls."""
    normalizer = options.open_normalizer(pack)
    found = dict(enumerate(normalizer.corrections.suggestions(at_least), 1))
    if accept:
        if unknown := set(accept) - set(found):
            raise typer.BadParameter(f"there is no suggestion {min(unknown)}")
        file = add_examples(pack, [(found[number].label, found[number].examples) for number in accept])
        say(f"added to {file}")
        return
    for number, each in found.items():
        if as_json:
            say_json({"number": number, **each._asdict(), "label": each.label and str(each.label)})
            continue
        new = " (not in the pack yet)" if each.label and each.label not in normalizer.pack.labels else ""
        say(f"{number}. {each.label or 'out of scope'}{new}: {each.occurrences} times in {each.source}")
        for example in each.examples:
            say(f"     {example}")
    if not found and not as_json:
        say("no suggestions")
