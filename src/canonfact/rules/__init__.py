"""Scoring rules, compatibility rules, and the gate."""

from canonfact.rules.predicates import Cap, Points, ScoringRule, scoring_rule

__all__ = ["Cap", "Points", "ScoringRule", "scoring_rule"]
