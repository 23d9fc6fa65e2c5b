"""`canonfact eval`"""

from pathlib import Path
from typing import Annotated

import typer

from canonfact._util.storage import write_file
from canonfact.cli import options
from canonfact.cli.output import say, say_json, say_table
from canonfact.evaluation import Evaluation, evaluate, figures


def evaluate_file(
    file: Annotated[Path, typer.Argument(help="A table with text, and label or facts; or a project.")],
    encoding: options.Encoding = None,
    text_column: options.TextColumn = None,
    label_column: options.LabelColumn = None,
    pack: options.Pack = "nursery",
    model: options.Model = None,
    as_json: options.AsJson = False,
    html: Annotated[Path | None, typer.Option(metavar="FILE", help="Also write one self-contained page.")] = None,
    precision: Annotated[float, typer.Option(help="Report the threshold that gives this precision.")] = 0.95,
    misses: Annotated[int, typer.Option(min=0, help="How many misses to list. JSON and HTML hold them all.")] = 50,
    subjects: options.Subjects = None,
    now: options.Now = None,
    threshold: options.Threshold = 0.7,
    max_chars: options.MaxChars = 10_000,
    llm: options.LLMModel = None,
    llm_mode: options.LLMMode = "auto",
    llm_api: options.LLMApi = "chat",
    llm_timeout: options.LLMTimeout = 10,
    prompts: options.Prompts = None,
) -> None:
    """Score a pack on labelled examples."""
    if html and html.resolve() == file.resolve():
        raise typer.BadParameter("--html would overwrite the examples")
    chosen = options.chosen_llm(llm, llm_api, llm_timeout)
    normalizer = options.open_normalizer(
        pack, model, threshold, max_chars=max_chars, llm=chosen, llm_mode=llm_mode, prompts=prompts
    )
    report = evaluate(
        normalizer,
        file,
        precision=precision,
        subjects=options.roster(subjects),
        encoding=encoding,
        now=now,
        text_column=text_column,
        label_column=label_column,
    )
    say_json(report.model_dump(mode="json")) if as_json else _show(report, misses)
    if html:
        write_file(html, report.to_html())


def _show(report: Evaluation, most: int) -> None:
    say_table([figures.SCORE_COLUMNS, *figures.score_rows(report)])
    say()
    if report.slots:
        say_table([figures.SLOT_COLUMNS, *figures.slot_rows(report)])
        say()
    say_table(figures.findings(report))
    if report.confusions:
        say()
        confusions = [(each.expected, each.got, str(each.rows)) for each in report.confusions[:10]]
        say_table([("confusions: expected", "best reading", "rows"), *confusions])
    say()
    say(f"misses: {len(report.misses)}" + (f" (the first {most}; see --misses)" if len(report.misses) > most else ""))
    for miss in report.misses[:most]:
        say(f"{miss.place}: {miss.text}")
        for kind, items in (("missing", miss.missing), ("unexpected", miss.unexpected)):
            for item in items:
                say(f"  {kind} {item}")
                say(f"    {miss.reasons[item]}")
        for slot in miss.slots:
            say(f"  {slot}")
