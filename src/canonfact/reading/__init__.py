"""From a parsed utterance to readings. Keywords and retrieval both propose them, and neither needs the other."""

from canonfact.reading.reader import Reader
from canonfact.reading.reading import Effect, Reading

__all__ = ["Effect", "Reader", "Reading"]
