"""Score a pack on labelled examples."""

from canonfact.evaluation.figures import Evaluation
from canonfact.evaluation.report import evaluate

__all__ = ["Evaluation", "evaluate"]
