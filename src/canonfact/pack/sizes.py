"""Whether a pack has examples enough to measure itself on."""

from collections import Counter
from collections.abc import Hashable, Sequence

_LEAST_EXAMPLES = 20
_LEAST_PER_LABEL = 3


def worth_holding_out(labels: Sequence[tuple[Hashable, ...]]) -> list[bool]:
    """Whether each example leaves enough others of its labels behind."""
    counts = Counter(label for row in labels for label in row)
    return [all(counts[label] >= _LEAST_PER_LABEL for label in row) for row in labels]


def can_calibrate(labels: Sequence[tuple[Hashable, ...]]) -> bool:
    """Whether examples with these labels are enough to calibrate on."""
    return sum(worth_holding_out([row for row in labels if row])) >= _LEAST_EXAMPLES
