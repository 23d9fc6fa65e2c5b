"""A small classifier over a pack's exemplars: calibrated probabilities for each label, and for none of them."""

from canonfact.classifier.example import Example, Floats
from canonfact.classifier.fitting import Calibration, FittingData, HeldOut, fit_classifier
from canonfact.classifier.model import Classifier

__all__ = ["Calibration", "Classifier", "Example", "FittingData", "Floats", "HeldOut", "fit_classifier"]
