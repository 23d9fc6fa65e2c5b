"""Score a pack on labelled examples, and audit its own."""

from canonfact.evaluation.audit import Audit, audit_pack
from canonfact.evaluation.cross_validation import cross_validate, evaluate_reviews
from canonfact.evaluation.figures import Evaluation
from canonfact.evaluation.report import evaluate

__all__ = ["Audit", "Evaluation", "audit_pack", "cross_validate", "evaluate", "evaluate_reviews"]
