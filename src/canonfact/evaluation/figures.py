"""What an evaluation finds: as data, and in words for the terminal and the page alike."""

from collections.abc import Sequence

from pydantic import Field

from canonfact.core import Frozen, Result, Text, Usage, outcomes
from canonfact.evaluation.metrics import Bin, Confusion, OperatingPoint, OutOfScope, Scores

SCORE_COLUMNS = ("", "rows", "precision", "recall", "F1", "exact")


class Miss(Frozen):
    place: str
    text: Text
    missing: list[Text]
    unexpected: list[Text]
    result: Result = Field(exclude=True, repr=False)


class Routing(Frozen):
    """What `llm_mode="auto"` would do."""

    sent: float | None
    errors_sent: float | None
    """The share of the rows in error that lie among those sent."""


class Evaluation(Scores):
    """Top-1 accuracy and calibration are those of `best`, on the rows that have a fact."""

    pack: str
    top1: float | None
    calibration_error: float | None
    out_of_scope: OutOfScope
    by_category: dict[Text, Scores]
    by_language: dict[Text, Scores]
    wanted_precision: float
    threshold: OperatingPoint | None
    """The lowest threshold that gives `wanted_precision`, if any does."""
    auto: Routing | None
    usage: Usage
    degraded: dict[str, int]
    """For each part that failed, on how many rows."""
    confusions: list[Confusion] = Field(repr=False)
    reliability: list[Bin] = Field(repr=False)
    curve: list[OperatingPoint] = Field(repr=False)
    misses: list[Miss] = Field(repr=False)

    def threshold_for(self, precision: float) -> OperatingPoint | None:
        return lowest_threshold(self.curve, precision)

    def to_html(self) -> str:
        """One self-contained page, with no script and nothing to fetch."""
        from canonfact._util.markup import highlighted, render

        misses = [
            {"miss": miss, "readings": found, "parts": highlighted(miss.text, [(f.span, mark) for mark, f, _ in found])}
            for miss in self.misses
            for found in [outcomes(miss.result)]
        ]
        floor = min(int(4 * min((point.precision for point in self.curve), default=0.0)) / 4, 0.75)
        shown = {"columns": SCORE_COLUMNS, "scores": score_rows(self), "findings": findings(self)}
        return render("evaluation.html.j2", report=self, misses=misses, floor=floor, **shown)


def lowest_threshold(curve: Sequence[OperatingPoint], precision: float) -> OperatingPoint | None:
    return next((point for point in reversed(curve) if point.precision >= precision), None)


def figure(number: float | None) -> str:
    return "-" if number is None else f"{number:.3f}"


def percent(number: float | None) -> str:
    return "-" if number is None else f"{number:.1%}"


def score_rows(report: Evaluation) -> list[tuple[str, ...]]:
    groups: dict[str, Scores] = {"all": report}
    groups |= {f"language {name}": scores for name, scores in report.by_language.items()}
    groups |= {f"category {name}": scores for name, scores in report.by_category.items()}
    return [
        (name, str(each.rows), *map(figure, (each.precision, each.recall, each.f1, each.exact)))
        for name, each in groups.items()
    ]


def findings(report: Evaluation) -> list[tuple[str, str]]:
    found = [("top-1 accuracy", figure(report.top1)), ("calibration error", figure(report.calibration_error))]
    if (empty := report.out_of_scope).rows:
        found.append(
            ("out of scope", f"{percent(empty.accepted)} of {empty.rows} rows accepted; AUROC {figure(empty.auroc)}")
        )
    point = report.threshold
    reached = point and f"{point.threshold:g} (recall {figure(point.recall)}, coverage {figure(point.coverage)})"
    found.append((f"threshold for precision {report.wanted_precision:g}", reached or "none reaches it"))
    if report.auto:
        holding = f", which hold {percent(report.auto.errors_sent)} of the local errors" if report.misses else ""
        found.append(("LLM mode auto would send", f"{percent(report.auto.sent)} of the utterances{holding}"))
    else:
        found.append(("LLM usage", f"{report.usage.calls} calls, {report.usage.total_tokens} tokens"))
    return found + [(f"degraded: {part}", f"on {rows} rows") for part, rows in report.degraded.items()]
