"""Facts, results, and the record of how they came about."""

from canonfact.core.facts import (
    AttributeValue,
    CanonicalFact,
    Compound,
    Degradation,
    Label,
    Rejection,
    Slot,
    Span,
    Text,
    Usage,
)
from canonfact.core.frozen import Frozen
from canonfact.core.result import Result, outcomes
from canonfact.core.trace import ClauseTrace, Decision, Firing, Hit, RuleHit, Trace, Verdict

__all__ = [
    "AttributeValue", "CanonicalFact", "ClauseTrace", "Compound", "Decision", "Degradation", "Firing", "Frozen", "Hit",
    "Label", "Rejection", "Result", "RuleHit", "Slot", "Span", "Text", "Trace", "Usage", "Verdict", "outcomes",
]  # fmt: skip
