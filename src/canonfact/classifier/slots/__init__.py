"""The slot tagger: a linear-chain CRF over each word's spelling, its neighbours and its vector."""

from canonfact.classifier.slots.fitting import fit_tagger
from canonfact.classifier.slots.tagger import SlotTagger

__all__ = ["SlotTagger", "fit_tagger"]
