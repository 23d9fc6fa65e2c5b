"""Corrections: the user's own data, kept apart from the index."""

from canonfact.corrections.record import Correction, Store

__all__ = ["Correction", "Store"]
