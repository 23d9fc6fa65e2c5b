"""`canonfact eval`"""

from pathlib import Path
from typing import Annotated

import typer

from canonfact._util.storage import write_file
from canonfact.cli import options
from canonfact.cli.output import note, say, say_json, say_table
from canonfact.evaluation import Evaluation, cross_validate, evaluate, evaluate_reviews, figures
from canonfact.evaluation.figures import Miss
from canonfact.evaluation.gate import gate, read_baseline
from canonfact.pack.threshold import own_folder


def evaluate_file(
    file: Annotated[
        Path | None,
        typer.Argument(help="A table with text and label, or a project. Default: the random reviews."),
    ] = None,
    encoding: options.Encoding = None,
    text_column: options.TextColumn = None,
    label_column: options.LabelColumn = None,
    pack: options.Pack = "nursery",
    model: options.Model = None,
    as_json: options.AsJson = False,
    html: Annotated[Path | None, typer.Option(metavar="FILE", help="Also write one self-contained page.")] = None,
    precision: Annotated[
        float | None, typer.Option(help="Report the threshold that gives this precision. Default: 0.95.")
    ] = None,
    save: Annotated[bool, typer.Option("--save", help="Keep the threshold for --precision in the pack.")] = False,
    cross: Annotated[bool, typer.Option("--cross-validate", help="Score the pack on its own examples.")] = False,
    min_f1: Annotated[float | None, typer.Option("--min-f1", min=0, max=1, help="Exit with 1 below this F1.")] = None,
    baseline: Annotated[
        Path | None, typer.Option(metavar="REPORT.json", help="Exit with 1 if a row that was right there is wrong.")
    ] = None,
    misses: Annotated[int, typer.Option(min=0, help="How many misses to list. JSON and HTML hold them all.")] = 50,
    subjects: options.Subjects = None,
    now: options.Now = None,
    threshold: options.Threshold = None,
    max_chars: options.MaxChars = 10_000,
    llm: options.LLMModel = None,
    llm_mode: options.LLMMode = "auto",
    llm_api: options.LLMApi = "chat",
    llm_timeout: options.LLMTimeout = 10,
    prompts: options.Prompts = None,
) -> None:
    """Score a pack on labelled examples. It exits with 1 if a part was degraded."""
    if html and any(other and options.is_same_file(html, other) for other in (file, baseline)):
        raise typer.BadParameter("--html would overwrite the examples or the baseline")
    if file and cross:
        raise typer.BadParameter("give either a file or --cross-validate")
    if save and precision is None:
        raise typer.BadParameter("--save goes with --precision")
    earlier, wanted = read_baseline(baseline) if baseline else None, 0.95 if precision is None else precision
    chosen = options.chosen_llm(llm, llm_api, llm_timeout)
    normalizer = options.open_normalizer(
        pack, model, threshold, max_chars=max_chars, llm=chosen, llm_mode=llm_mode, prompts=prompts
    )
    if save:
        own_folder(normalizer.pack, "a threshold")
    if file:
        report = evaluate(
            normalizer,
            file,
            precision=wanted,
            subjects=options.roster(subjects),
            encoding=encoding,
            now=now,
            text_column=text_column,
            label_column=label_column,
        )
    elif cross or precision is not None or any(review.random for review in normalizer.pack.reviews):
        report = (cross_validate if cross else evaluate_reviews)(normalizer, precision=wanted)
    else:
        raise typer.BadParameter("the pack has no random reviews to score; give a file, or --cross-validate")
    failures, regressions = gate(report, min_f1, earlier)
    if as_json:
        broken = [miss.model_dump(mode="json") for miss in regressions]
        say_json(report.model_dump(mode="json") | {"failures": failures, "regressions": broken})
    else:
        _show(report)
        _show_misses("misses", report.misses, misses)
        if earlier:
            _show_misses("right in the baseline, and now wrong", regressions, len(regressions))
    if html:
        write_file(html, report.to_html())
    for failure in failures:
        note(f"failed: {failure}")
    if failures:
        if save:
            note("no threshold was saved")
        raise typer.Exit(1)
    if save:
        note(f"saved the threshold {report.safe_threshold.threshold} in {report.save_threshold(normalizer.pack)}")


def _show(report: Evaluation) -> None:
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


def _show_misses(title: str, misses: list[Miss], most: int) -> None:
    say()
    say(f"{title}: {len(misses)}" + (f" (the first {most}; see --misses)" if len(misses) > most else ""))
    for miss in misses[:most]:
        say(f"{miss.place}: {miss.text}")
        for kind, items in (("missing", miss.missing), ("unexpected", miss.unexpected)):
            for item in items:
                say(f"  {kind} {item}")
                say(f"    {miss.reasons[item]}")
        for slot in miss.slots:
            say(f"  {slot}")
