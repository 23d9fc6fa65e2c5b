"""The slots of an utterance: found by the tagger and by what the lexicon declares, then read as typed values."""

from canonfact.reading.slots.finder import SlotFinder
from canonfact.reading.slots.owners import Claim, shared_out

__all__ = ["Claim", "SlotFinder", "shared_out"]
