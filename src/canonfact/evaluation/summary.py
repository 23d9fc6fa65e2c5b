"""An evaluation's headline figures in words, for the terminal and the page alike."""

from canonfact.evaluation.figures import Figures
from canonfact.evaluation.metrics import Scores

SCORE_COLUMNS = ("", "rows", "precision", "recall", "F1", "exact")


def figure(number: float | None) -> str:
    return "-" if number is None else f"{number:.3f}"


def percent(number: float | None) -> str:
    return "-" if number is None else f"{number:.1%}"


def score_rows(report: Figures) -> list[tuple[str, ...]]:
    groups: dict[str, Scores] = {"all": report}
    groups |= {f"language {name}": scores for name, scores in report.by_language.items()}
    groups |= {f"category {name}": scores for name, scores in report.by_category.items()}
    return [
        (name, str(each.rows), *map(figure, (each.precision, each.recall, each.f1, each.exact)))
        for name, each in groups.items()
    ]


def findings(report: Figures) -> list[tuple[str, str]]:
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
