"""Score a pack on labelled examples."""

from canonfact.evaluation.report import Evaluation, evaluate

__all__ = ["Evaluation", "evaluate"]
