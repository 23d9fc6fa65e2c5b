"""Tune the encoder on a pack. torch is imported only once a training starts."""

from canonfact.training.report import TrainingReport
from canonfact.training.trainer import remove_training, train

__all__ = ["TrainingReport", "remove_training", "train"]
