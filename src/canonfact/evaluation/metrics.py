"""The figures of an evaluation."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from canonfact.core import Frozen
from canonfact.evaluation.cases import Case

BINS = 10


def share(part: float, whole: float) -> float | None:
    return round(part / whole, 4) if whole else None


class Scores(Frozen):
    """Micro-averaged over accepted facts. A figure with nothing to count is None."""

    rows: int
    precision: float | None
    recall: float | None
    f1: float | None
    exact: float | None
    """The share of rows whose accepted facts are exactly the expected ones."""


def scores(cases: Sequence[Case]) -> Scores:
    right = sum(len(case.accepted & case.expected) for case in cases)
    accepted, expected = sum(len(case.accepted) for case in cases), sum(len(case.expected) for case in cases)
    return Scores(
        rows=len(cases),
        precision=share(right, accepted),
        recall=share(right, expected),
        f1=share(2 * right, accepted + expected),
        exact=share(sum(not case.is_miss for case in cases), len(cases)),
    )


def scores_by(field: str, cases: Sequence[Case]) -> dict[str, Scores]:
    groups: dict[str, list[Case]] = {}
    for case in cases:
        if name := case.row.fields.get(field):
            groups.setdefault(str(name).strip(), []).append(case)
    return {name: scores(groups[name]) for name in sorted(groups)}


class OutOfScope(Frozen):
    rows: int
    accepted: float | None
    """The share of rows with no fact that yield one."""
    auroc: float | None
    """How well the confidence of `best` tells them from the rows that have a fact."""


def out_of_scope(cases: Sequence[Case]) -> OutOfScope:
    empty = [case for case in cases if not case.expected]
    low = sorted(case.best_confidence for case in empty)
    high = [case.best_confidence for case in cases if case.expected]
    wins = sum(bisect_left(low, each) + bisect_right(low, each) for each in high) / 2
    accepted = share(sum(bool(case.accepted) for case in empty), len(empty))
    return OutOfScope(rows=len(empty), accepted=accepted, auroc=share(wins, len(low) * len(high)))


class Bin(Frozen):
    rows: int
    confidence: float
    accuracy: float


def reliability(cases: Sequence[Case]) -> list[Bin]:
    """The confidence of `best` against how often it is right, in bins of equal width."""

    def bin_of(case: Case) -> int:
        return min(int(case.best_confidence * BINS), BINS - 1)

    groups = [list(group) for _, group in groupby(sorted(cases, key=bin_of), bin_of)]
    return [
        Bin(
            rows=len(group),
            confidence=round(sum(case.best_confidence for case in group) / len(group), 4),
            accuracy=round(sum(case.best_is_right for case in group) / len(group), 4),
        )
        for group in groups
    ]


def calibration_error(bins: Sequence[Bin]) -> float | None:
    return share(
        sum(each.rows * abs(each.confidence - each.accuracy) for each in bins), sum(each.rows for each in bins)
    )


class OperatingPoint(Frozen):
    """What an `accept_threshold` would give. Coverage is the share of rows with a fact accepted."""

    threshold: float
    precision: float
    recall: float
    coverage: float


def operating_points(cases: Sequence[Case]) -> list[OperatingPoint]:
    """From the highest threshold down."""
    offers = [(sure, item in case.expected, at) for at, case in enumerate(cases) for item, sure in case.offered.items()]
    expected = sum(len(case.expected) for case in cases) or 1
    points, right, accepted, covered = [], 0, 0, set()
    for threshold, group in groupby(sorted(offers, reverse=True), lambda offer: offer[0]):
        for _, is_right, at in group:
            right, accepted = right + is_right, accepted + 1
            covered.add(at)
        ratios = {"precision": right / accepted, "recall": right / expected, "coverage": len(covered) / len(cases)}
        points.append(OperatingPoint(threshold=threshold, **{name: round(x, 4) for name, x in ratios.items()}))
    return points


class Confusion(Frozen):
    expected: str
    got: str
    rows: int


def confusions(cases: Sequence[Case]) -> list[Confusion]:
    """Among the rows with one expected fact, most frequent first."""
    pairs = Counter(
        (str(item.label), str(case.result.best.label))
        for case in cases
        if len(case.expected) == 1 and case.result.best
        for item in case.expected
        if item.label != case.result.best.label
    )
    return [Confusion(expected=expected, got=got, rows=rows) for (expected, got), rows in pairs.most_common()]
