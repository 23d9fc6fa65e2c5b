"""What an evaluation finds: as data, and in words for the terminal and the page alike."""

from collections.abc import Sequence
from pathlib import Path

from pydantic import Field

from canonfact.core import Frozen, Result, Text, Usage, outcomes
from canonfact.errors import InputError
from canonfact.evaluation.metrics import Bin, Confusion, OperatingPoint, OutOfScope, Scores
from canonfact.evaluation.slots import SlotOutcome, SlotScores
from canonfact.evaluation.threshold import SafeThreshold
from canonfact.pack import Pack
from canonfact.pack.threshold import write_threshold

REPORT_FORMAT = 1
SCORE_COLUMNS = ("", "rows", "precision", "recall", "F1", "exact")
SLOT_COLUMNS = ("", "spans", "precision", "recall", "span F1", "values", "values right")
THRESHOLD_COLUMNS = ("threshold", "precision", "recall", "coverage")
_MISSES_IN_A_NOTEBOOK = 20


class Miss(Frozen):
    place: str
    text: Text
    missing: list[Text]
    unexpected: list[Text]
    reasons: dict[Text, Text] = Field(default_factory=dict)
    """Why, for each entry of `missing` and of `unexpected`."""
    slots: list[SlotOutcome] = Field(default_factory=list)
    """Those that are wrong."""
    key: str = Field(default="", exclude=True, repr=False)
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
    slots: SlotScores | None = None
    """None unless the pack has slots and the file gives them."""
    by_slot: dict[Text, SlotScores] = Field(default_factory=dict, repr=False)
    safe_threshold: SafeThreshold = SafeThreshold(rows=0)
    """The lowest threshold at which `wanted_precision` holds on new texts, with 90% confidence."""
    right_rows: list[str] = Field(default_factory=list, repr=False)
    """A checksum of each row that is no miss, for a later evaluation to compare with."""
    format: int = Field(default=REPORT_FORMAT, repr=False)

    def threshold_for(self, precision: float) -> OperatingPoint | None:
        """The lowest threshold at which these rows reach this precision, if there is one."""
        return lowest_threshold(self.curve, precision)

    def save_threshold(self, pack: Pack) -> Path:
        """Keep the `safe_threshold` in the pack's folder, as its default `accept_threshold`. Returns the file."""
        if self.safe_threshold.threshold is None:
            raise InputError(f"no threshold was saved for precision {self.wanted_precision:g}: {self.safe_threshold}")
        if self.degraded:
            raise InputError(f"no threshold was saved, since a part was degraded: {', '.join(self.degraded)}")
        if pack.id != self.pack:
            raise InputError(f"the evaluation is of the pack {self.pack}, not of {pack.id}")
        return write_threshold(pack, self.safe_threshold.threshold, self.wanted_precision)

    def to_html(self) -> str:
        """One self-contained page, with no script and nothing to fetch."""
        return self._rendered("evaluation_page.html.j2", self.misses)

    def _repr_html_(self) -> str:
        return self._rendered("evaluation.html.j2", self.misses[:_MISSES_IN_A_NOTEBOOK])

    def _rendered(self, template: str, shown: Sequence[Miss]) -> str:
        from canonfact._util.markup import highlighted, render

        misses = [
            {"miss": miss, "readings": found, "parts": highlighted(miss.text, [(f.span, mark) for mark, f, _ in found])}
            for miss in shown
            for found in [outcomes(miss.result)]
        ]
        floor = min(int(4 * min((point.precision for point in self.curve), default=0.0)) / 4, 0.75)
        tables = {
            "scores": [SCORE_COLUMNS, *score_rows(self)],
            "slots": [SLOT_COLUMNS, *slot_rows(self)],
            "thresholds": [THRESHOLD_COLUMNS, *threshold_rows(self)],
        }
        return render(template, report=self, misses=misses, floor=floor, findings=findings(self), **tables)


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


def slot_rows(report: Evaluation) -> list[tuple[str, ...]]:
    groups = {"all slots": report.slots} if report.slots else {}
    groups |= {f"slot {name}": scores for name, scores in report.by_slot.items()}
    return [
        (name, str(s.spans), *map(figure, (s.precision, s.recall, s.f1)), str(s.values), figure(s.values_right))
        for name, s in groups.items()
    ]


def threshold_rows(report: Evaluation) -> list[tuple[str, ...]]:
    """The curve at round thresholds."""
    return [
        (f"{level:g}", *map(figure, (point.precision, point.recall, point.coverage)))
        for level in (0.95, 0.9, 0.8, 0.7, 0.6, 0.5, 0.4, 0.3)
        for point in [each for each in report.curve if each.threshold >= level][-1:]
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
    found.append(("the same, with 90% confidence", str(report.safe_threshold)))
    if report.auto:
        errors = report.auto.errors_sent
        holding = "" if errors is None else f", which hold {percent(errors)} of the local errors"
        found.append(("LLM mode auto would send", f"{percent(report.auto.sent)} of the utterances{holding}"))
    else:
        found.append(("LLM usage", f"{report.usage.calls} calls, {report.usage.total_tokens} tokens"))
    return found + [(f"degraded: {part}", f"on {rows} rows") for part, rows in report.degraded.items()]
