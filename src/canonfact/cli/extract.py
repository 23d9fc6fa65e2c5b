"""`canonfact extract`"""

import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

import typer

from canonfact._util import printable_lines
from canonfact.batching import Call
from canonfact.cli import options
from canonfact.cli.output import say, say_json, say_table, warn
from canonfact.core import CanonicalFact, Result
from canonfact.errors import InputError
from canonfact.io.columns import Columns
from canonfact.io.fact_table import FactTable
from canonfact.io.record import Record
from canonfact.io.records import is_live, read_records
from canonfact.io.slots import requested_in
from canonfact.io.writing import check_target
from canonfact.normalizer import SemanticNormalizer
from canonfact.text.request import checked_moment

Outcomes = Iterator[tuple[Record, Result | InputError]]


def extract(
    text: Annotated[str | None, typer.Argument(help="The utterance.", show_default=False)] = None,
    source: Annotated[
        str | None, typer.Option("--input", metavar="FILE", help="Text lines, a table or JSON Lines; - for stdin.")
    ] = None,
    output: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the facts of --input as .csv, .xlsx or .jsonl.")
    ] = None,
    encoding: options.Encoding = None,
    text_column: options.TextColumn = None,
    pack: options.Pack = "nursery",
    model: options.Model = None,
    as_json: options.AsJson = False,
    explain: Annotated[bool, typer.Option("--explain", help="Show clauses, exemplars, rules and the gate.")] = False,
    show_context: Annotated[bool, typer.Option("--show-context", help="Show both retrieved contexts.")] = False,
    subjects: options.Subjects = None,
    history: options.History = None,
    now: options.Now = None,
    requested: Annotated[
        list[str] | None, typer.Option(metavar="SLOT", help="A slot that was just asked for; repeat it.")
    ] = None,
    threshold: options.Threshold = None,
    max_chars: options.MaxChars = 10_000,
    llm: options.LLMModel = None,
    llm_mode: options.LLMMode = "auto",
    llm_api: options.LLMApi = "chat",
    llm_timeout: options.LLMTimeout = 10,
    prompts: options.Prompts = None,
    keep_rejected_calls: Annotated[
        bool, typer.Option("--keep-rejected-calls", help="Store the LLM's unknown values for `suggest`.")
    ] = False,
) -> None:
    """Print the facts of one utterance, or of each record of a file."""
    if (text is None) == (source is None):
        raise typer.BadParameter("give either an utterance or --input FILE")
    if output:
        _check_output(output, source, prints=as_json or explain or show_context)
    normalizer = options.open_normalizer(
        pack,
        model,
        threshold,
        max_chars=max_chars,
        llm=options.chosen_llm(llm, llm_api, llm_timeout),
        llm_mode=llm_mode,
        prompts=prompts,
        keep_rejected_calls=keep_rejected_calls,
    )
    printer, roster = _Printer(normalizer, as_json, explain, show_context), options.roster(subjects)
    asked = requested_in({"requested": requested}, "--requested")
    given = Call(text or "", roster, history, checked_moment(now), asked)
    if text is not None:
        printer.show(normalizer.normalize(**given._asdict()))
    elif source is not None:
        outcomes = _results(normalizer, given, source, encoding, Columns(text_column))
        if failures := printer.write_all(outcomes, output) if output else printer.show_all(outcomes):
            warn(f"{failures} record(s) could not be read")
            raise typer.Exit(1)


def _check_output(output: Path, source: str | None, *, prints: bool) -> None:
    if source is None or prints:
        raise typer.BadParameter("--output goes with --input, and not with --json, --explain or --show-context")
    if options.is_same_file(output, source):
        raise typer.BadParameter("--output would overwrite the input")
    check_target(output)


def _results(
    normalizer: SemanticNormalizer,
    given: Call,
    source: str,
    encoding: str | None,
    columns: Columns,
) -> Outcomes:
    def call_for(record: Record) -> Call:
        call, asked = given._replace(text=record.text), requested_in(record.fields, "its requested slots")
        if not normalizer.pack.slots:
            return call
        return call._replace(now=record.fields.get("now") or call.now, requested=asked or call.requested)

    def one(record: Record) -> tuple[Record, Result | InputError]:
        try:
            _ = record.text
        except InputError as error:
            return record, error
        try:
            return record, normalizer.normalize(**call_for(record)._asdict())
        except InputError as error:
            return record, InputError(f"{record.place}: {error}")

    records = read_records(source, encoding, columns)
    return normalizer.batching.map(one, records, lambda record: [call_for(record)], lambda: is_live(source))


@dataclass
class _Printer:
    normalizer: SemanticNormalizer
    as_json: bool
    explain: bool
    show_context: bool
    warned: bool = False

    def write_all(self, outcomes: Outcomes, file: Path) -> int:
        """Returns how many records could not be read."""
        table, texts, facts, failures = FactTable(), 0, 0, 0
        for record, outcome in outcomes:
            table.add(record, outcome)
            if isinstance(outcome, InputError):
                failures += 1
            else:
                texts, facts = texts + 1, facts + len(outcome.facts)
                self._warn_of_llm(outcome)
        table.write(file)
        say(f"wrote {facts} fact(s) of {texts} text(s) to {file}")
        return failures

    def show_all(self, outcomes: Outcomes) -> int:
        """Returns how many records could not be read."""
        failures = 0
        for _, outcome in outcomes:
            if isinstance(outcome, InputError):
                failures += 1
                say_json({"error": str(outcome)}) if self.as_json else say(f"error: {outcome}")
                continue
            if not self.as_json:
                say(f"> {outcome.text}")
            self.show(outcome)
        return failures

    def show(self, result: Result) -> None:
        say_json(result.model_dump(mode="json")) if self.as_json else _show_table(result)
        details = [self.normalizer.context(result)] if self.show_context else []
        for detail in details + ([result.explain()] if self.explain else []):
            # Beside JSON they go to stderr, so that stdout still parses.
            print(f"\n{printable_lines(detail)}", file=sys.stderr if self.as_json else sys.stdout, flush=True)
        self._warn_of_llm(result)

    def _warn_of_llm(self, result: Result) -> None:
        for item in result.degraded:
            if item.part == "llm" and not self.warned:  # The other parts warn as they fail.
                self.warned = True
                warn(f"the result is local, since the LLM failed: {item.reason}")


def _details(fact: CanonicalFact) -> list[str]:
    missing = [f"(missing: {', '.join(fact.missing)})"] if fact.missing else []
    return [*(f"{name}={value}" for name, value in fact.attributes.items()), *map(str, fact.slots), *missing]


def _show_table(result: Result) -> None:
    rows = [
        (
            status,
            ", ".join(fact.subjects) or "-",
            fact.dimension,
            fact.value,
            f"{fact.confidence:.3f}"[:-1],  # Rounding up would show certainty, or a threshold, that wasn't reached.
            " ".join([f'"{result.text[slice(*fact.span)]}"', *_details(fact)]),
        )
        for status, facts in (("accepted", result.facts), ("uncertain", result.uncertain))
        for fact in facts
    ]
    if rows:
        say_table([("status", "subjects", "dimension", "value", "confidence", "evidence"), *rows])
    else:
        say("no facts")
    if loose := [slot for slot in result.slots if all(slot not in f.slots for f in (*result.facts, *result.uncertain))]:
        say(f"slots of no fact: {' '.join(map(str, loose))}")
    for compound in result.compounds:
        say(f"compound: {f' {compound.relation} '.join(fact.value for fact in compound.facts)}")
    for rejection in (each for each in result.rejected if each.rule != "gate" or not rows):
        label = f" {rejection.fact.label}" if rejection.fact else ""
        say(f"rejected{label}: {rejection.reason}")
