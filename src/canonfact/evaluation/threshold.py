"""The lowest threshold at which a precision holds on new texts, with 90% confidence."""

import math
from collections.abc import Sequence
from itertools import groupby

from canonfact.core import Frozen
from canonfact.evaluation.cases import Case
from canonfact.evaluation.metrics import share

# The lowest of many thresholds that pass is taken, so each is tested more strictly than at the 10% of the whole.
# More facts give more chances to pass by luck, so the risk falls as they allow more errors.
_RISK_PER_TEST, _ERRORS_AT_FULL_RISK = 0.02, 4
_LOWEST_THRESHOLD = 0.3
_MAX_FACTS = 20_000


class SafeThreshold(Frozen):
    rows: int
    """How many rows it was measured on. The pack was fitted on none of them."""
    threshold: float | None = None
    precision: float | None = None
    recall: float | None = None
    more_rows: int | None = None
    """With no threshold, about how many more rows would give one. None where the errors are too many for that."""

    def __str__(self) -> str:
        if self.threshold is not None:
            return f"{self.threshold:g} (on {self.rows} rows: precision {self.precision:.3f}, recall {self.recall:.3f})"
        if self.more_rows is None:
            return f"none; on {self.rows} rows, even the surest facts are wrong too often"
        return f"{self.rows} unseen rows are too few; it needs about {self.more_rows} more reviews of random texts"


def safe_threshold(cases: Sequence[Case], precision: float) -> SafeThreshold:
    offers = [(sure, item in case.expected) for case in cases for item, sure in case.offered.items()]
    return threshold_of(offers, precision, len(cases), sum(len(case.expected) for case in cases))


def threshold_of(offers: Sequence[tuple[float, bool]], precision: float, rows: int, expected: int) -> SafeThreshold:
    """`offers` are the confidence of each fact that was read, and whether it is right."""
    points, facts, errors = [], 0, 0
    ranked = sorted((offer for offer in offers if offer[0] >= _LOWEST_THRESHOLD), reverse=True)
    for threshold, group in groupby(ranked, lambda offer: offer[0]):
        outcomes = [right for _, right in group]
        facts, errors = facts + len(outcomes), errors + outcomes.count(False)
        if 1 - errors / facts > precision:
            points.append((threshold, facts, errors))
    for threshold, facts, errors in reversed(points):
        if _holds(facts, errors, precision):
            found = {"precision": share(facts - errors, facts), "recall": share(facts - errors, expected)}
            return SafeThreshold(rows=rows, threshold=threshold, **found)
    if not rows:
        needed = _facts_needed(1, 0, precision)
        return SafeThreshold(rows=0, more_rows=needed)
    if not points:
        return SafeThreshold(rows=rows)
    # The point whose errors are the most standard deviations below those allowed.
    _, facts, errors = max(points, key=lambda point: ((1 - precision) * point[1] - point[2]) / math.sqrt(point[1]))
    needed = _facts_needed(facts, errors, precision)
    return SafeThreshold(rows=rows, more_rows=needed and math.ceil(rows * (needed / facts - 1)))


def _holds(facts: int, errors: int, precision: float) -> bool:
    """An exact binomial test: whether so few errors would be unlikely if the precision were any lower."""
    if precision >= 1:
        return False
    term = math.exp(
        math.lgamma(facts + 1)
        - math.lgamma(errors + 1)
        - math.lgamma(facts - errors + 1)
        + errors * math.log(1 - precision)
        + (facts - errors) * math.log(precision)
    )
    chance = term
    for count in range(errors, 0, -1):
        term *= count / (facts - count + 1) * precision / (1 - precision)
        chance += term
    return chance <= _RISK_PER_TEST * min(1, math.pow(_ERRORS_AT_FULL_RISK / (facts * (1 - precision)), 0.75))


def _facts_needed(facts: int, errors: int, precision: float) -> int | None:
    """How many facts would pass the test, at this rate of errors."""
    needed = facts
    while (needed := needed + 1 + needed // 100) <= _MAX_FACTS:
        if _holds(needed, round(needed * errors / facts), precision):
            return needed
    return None
