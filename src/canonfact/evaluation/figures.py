"""What an evaluation finds."""

from collections.abc import Sequence

from pydantic import Field

from canonfact.core import Frozen, Result, Text, Usage
from canonfact.evaluation.metrics import Bin, Confusion, OperatingPoint, OutOfScope, Scores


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


class Figures(Scores):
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


def lowest_threshold(curve: Sequence[OperatingPoint], precision: float) -> OperatingPoint | None:
    return next((point for point in reversed(curve) if point.precision >= precision), None)
