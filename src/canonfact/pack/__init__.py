"""Packs: a vocabulary and its rules, as data."""

from canonfact.pack.loading import load_pack
from canonfact.pack.pack import Exemplar, Pack

__all__ = ["Exemplar", "Pack", "load_pack"]
