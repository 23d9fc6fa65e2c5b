"""Run an evaluation, and hold its outcome."""

from collections.abc import Iterable, Sequence

from pydantic import Field

from canonfact.errors import CanonfactError, InputError, SettingsError
from canonfact.evaluation import metrics
from canonfact.evaluation.cases import Case, expected_items
from canonfact.evaluation.metrics import Bin, Confusion, OperatingPoint, OutOfScope, Scores, share
from canonfact.facts import Text, Usage
from canonfact.frozen import Frozen
from canonfact.labelled import Labelled, labelled_rows
from canonfact.normalizer import SemanticNormalizer
from canonfact.progress import Progress
from canonfact.result import Result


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
        return _lowest_threshold(self.curve, precision)

    def to_html(self) -> str:
        """One self-contained page."""
        from canonfact.evaluation.page import render_page

        return render_page(self)


def _lowest_threshold(curve: Sequence[OperatingPoint], precision: float) -> OperatingPoint | None:
    return next((point for point in reversed(curve) if point.precision >= precision), None)


def evaluate(
    normalizer: SemanticNormalizer,
    examples: Labelled,
    *,
    precision: float = 0.95,
    subjects: Iterable[str] | None = None,
) -> Evaluation:
    """Score a normalizer on a labelled file, rows or dict. Subjects count where the examples give them."""
    if not 0 < precision <= 1:
        raise SettingsError(f"the wanted precision must be above 0 and at most 1, got {precision}")
    rows = labelled_rows(examples)
    expected = [expected_items(row, normalizer.pack) for row in rows]
    results = normalizer.normalize_many((row.text for row in rows), subjects=subjects, on_error="return")
    tracked = Progress(shown=normalizer.settings.progress).track(results, len(rows), "evaluating")
    cases = []
    for result, row, items in zip(tracked, rows, expected, strict=True):
        if isinstance(result, CanonfactError):
            raise InputError(f"{row.place}: {result}") from result
        cases.append(Case(row, items, result))
    in_scope, misses = [case for case in cases if case.expected], [case for case in cases if case.is_miss]
    bins, curve = metrics.reliability(in_scope), metrics.operating_points(cases)
    failed = [item.part for case in cases for item in case.result.degraded]
    return Evaluation(
        **dict(metrics.scores(cases)),
        pack=normalizer.pack.id,
        top1=share(sum(case.best_is_right for case in in_scope), len(in_scope)),
        calibration_error=metrics.calibration_error(bins),
        out_of_scope=metrics.out_of_scope(cases),
        by_category=metrics.scores_by("category", cases),
        by_language=metrics.scores_by("lang", cases),
        wanted_precision=precision,
        threshold=_lowest_threshold(curve, precision),
        auto=None if normalizer.settings.llm else Routing(sent=_sent(cases), errors_sent=_sent(misses)),
        usage=Usage(**{name: sum(getattr(case.result.usage, name) for case in cases) for name in Usage.model_fields}),
        degraded={part: failed.count(part) for part in sorted(set(failed))},
        confusions=metrics.confusions(cases),
        reliability=bins,
        curve=curve,
        misses=[_miss(case) for case in misses],
    )


def _sent(cases: Sequence[Case]) -> float | None:
    return share(sum(case.result.trace.hard for case in cases), len(cases))


def _miss(case: Case) -> Miss:
    return Miss(
        place=case.row.place,
        text=case.row.text,
        missing=sorted(map(str, case.expected - case.accepted)),
        unexpected=sorted(map(str, case.accepted - case.expected)),
        result=case.result,
    )
