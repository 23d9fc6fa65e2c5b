"""The slots that rows mark, against those that were found."""

import math
from collections.abc import Sequence
from typing import Literal, NamedTuple

from canonfact.core import Frozen, Slot, Span, Text
from canonfact.evaluation.metrics import share
from canonfact.io.slots import Marking

Scalar = int | float | Text


class SlotOutcome(Frozen):
    """What became of one span that was marked, or found, or both."""

    kind: Literal["right", "missing", "unexpected", "wrong value"]
    name: Text
    text: Text
    span: Span
    expected: Scalar | None = None
    """The file's value, where it is scored."""
    got: Scalar | None = None

    def __str__(self) -> str:
        said = f'slot {self.name} "{self.text}" at {self.span[0]}-{self.span[1]}'
        if self.kind != "wrong value":
            return f"{self.kind} {said}"
        return f"wrong value of {said}: {'none' if self.got is None else self.got}, not {self.expected}"


class SlotScores(Frozen):
    """Micro-averaged over spans, whose name and offsets must match exactly. A figure with nothing to count is None."""

    spans: int
    """How many the file marks."""
    precision: float | None
    recall: float | None
    f1: float | None
    values: int
    """How many of the right spans have a value in the file."""
    values_right: float | None


class _Place(NamedTuple):
    span: Span
    name: str


def compared(marking: Marking, slots: Sequence[Slot]) -> list[SlotOutcome]:
    """In text order."""
    marked = {_Place((each.start, each.end), each.name): _scalar(each.value) for each in marking.slots}
    found = {_Place(each.span, each.name): each.value for each in slots}

    def outcome(place: _Place) -> SlotOutcome:
        where = {"name": place.name, "text": marking.text[slice(*place.span)], "span": place.span}
        if place not in found:
            return SlotOutcome(kind="missing", **where)
        if place not in marked:
            return SlotOutcome(kind="unexpected", got=found[place], **where)
        expected, got = marked[place], found[place]
        right = expected is None or _same(expected, got)
        return SlotOutcome(kind="right" if right else "wrong value", expected=expected, got=got, **where)

    return list(map(outcome, sorted(marked | found)))


def _scalar(value: object) -> Scalar | None:
    if isinstance(value, str):
        return value.strip() or None
    return value if isinstance(value, int | float) and abs(value) < math.inf else None


def _same(expected: Scalar, got: Scalar | None) -> bool:
    """Letter case is forgiven, and so is a number in quotes."""
    if isinstance(expected, str) and isinstance(got, str):
        return expected.casefold().split() == got.casefold().split()
    try:
        return got is not None and math.isclose(float(expected), float(got), rel_tol=1e-15, abs_tol=1e-9)
    except (ValueError, OverflowError):
        return False


def slot_scores(outcomes: Sequence[SlotOutcome]) -> SlotScores:
    marked = sum(each.kind != "unexpected" for each in outcomes)
    found = sum(each.kind != "missing" for each in outcomes)
    right, valued = marked + found - len(outcomes), [each for each in outcomes if each.expected is not None]
    return SlotScores(
        spans=marked,
        precision=share(right, found),
        recall=share(right, marked),
        f1=share(2 * right, marked + found),
        values=len(valued),
        values_right=share(sum(each.kind == "right" for each in valued), len(valued)),
    )


def scores_by_slot(outcomes: Sequence[SlotOutcome]) -> dict[str, SlotScores]:
    names = sorted({each.name for each in outcomes})
    return {name: slot_scores([each for each in outcomes if each.name == name]) for name in names}
