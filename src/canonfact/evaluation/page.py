"""An evaluation as one HTML page, with no script and nothing to fetch."""

from canonfact.evaluation import summary
from canonfact.evaluation.report import Evaluation, Miss
from canonfact.facts import CanonicalFact
from canonfact.markup import highlighted, render


def _readings(miss: Miss) -> list[tuple[str, CanonicalFact, str]]:
    result = miss.result
    return [
        *(("accepted", fact, "") for fact in result.facts),
        *(("uncertain", fact, "") for fact in result.uncertain),
        *(("rejected", each.fact, each.reason) for each in result.rejected if each.fact),
    ]


def render_page(report: Evaluation) -> str:
    misses = [
        {"miss": miss, "readings": found, "parts": highlighted(miss.text, [fact.span for _, fact, _ in found])}
        for miss in report.misses
        for found in [_readings(miss)]
    ]
    floor = min((point.precision for point in report.curve), default=0.0)
    return render(
        "evaluation.html.j2",
        report=report,
        columns=summary.SCORE_COLUMNS,
        scores=summary.score_rows(report),
        findings=summary.findings(report),
        misses=misses,
        floor=min(int(floor * 4) / 4, 0.75),
    )
