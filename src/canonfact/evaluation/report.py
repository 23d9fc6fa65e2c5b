"""Run an evaluation."""

from collections.abc import Iterable, Sequence

from canonfact._util import Progress
from canonfact.core import Usage
from canonfact.errors import CanonfactError, InputError, SettingsError
from canonfact.evaluation import metrics
from canonfact.evaluation.cases import Case, expected_items
from canonfact.evaluation.figures import Evaluation, Miss, Routing, lowest_threshold
from canonfact.evaluation.metrics import share
from canonfact.io.labelled import Labelled, labelled_rows
from canonfact.normalizer import SemanticNormalizer


def evaluate(
    normalizer: SemanticNormalizer,
    examples: Labelled,
    *,
    precision: float = 0.95,
    subjects: Iterable[str] | None = None,
    encoding: str | None = None,
) -> Evaluation:
    """Score a normalizer on a labelled file, rows or dict. Subjects count where the examples give them."""
    if not 0 < precision <= 1:
        raise SettingsError(f"the wanted precision must be above 0 and at most 1, got {precision}")
    rows = labelled_rows(examples, encoding)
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
        threshold=lowest_threshold(curve, precision),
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
