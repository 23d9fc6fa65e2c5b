"""A small classifier over a pack's exemplars: calibrated probabilities for each label, and for none of them."""

from canonfact.classifier.example import Example, Floats
from canonfact.classifier.fitting import fit_head
from canonfact.classifier.model import Head

__all__ = ["Example", "Floats", "Head", "fit_head"]
