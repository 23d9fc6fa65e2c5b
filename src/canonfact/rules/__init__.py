"""From readings to a result: scoring rules, compatibility rules, and the gate."""

from canonfact.rules.analysis import Analysis
from canonfact.rules.candidate import Candidate
from canonfact.rules.compatibility import Enforcer
from canonfact.rules.conclusion import compounds, conclude
from canonfact.rules.gate import Gate
from canonfact.rules.predicates import Cap, Points, ScoringRule, scoring_rule
from canonfact.rules.scoring import Scorer

__all__ = [
    "Analysis", "Candidate", "Cap", "Enforcer", "Gate", "Points", "Scorer", "ScoringRule", "compounds", "conclude",
    "scoring_rule",
]  # fmt: skip
