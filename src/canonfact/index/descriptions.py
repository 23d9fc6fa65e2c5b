"""What tells the descriptions of a pack's values apart."""

from collections import Counter
from collections.abc import Sequence

_LEAST_SHARING, _LEAST_SHARE = 3, 0.25
_LONGEST_OPENING, _LEAST_LEFT = 8, 2


def without_openings(descriptions: Sequence[str]) -> list[str]:
    """Each without the first words that many of them share, which make them alike and no utterance has."""
    split = [tuple(text.split()) for text in descriptions]
    openings = [[words[:n] for n in range(1, min(_LONGEST_OPENING, len(words) - _LEAST_LEFT) + 1)] for words in split]
    counts = Counter(opening for own in openings for opening in own)
    least = max(_LEAST_SHARING, _LEAST_SHARE * len(split))
    shared = (sum(counts[opening] >= least for opening in own) for own in openings)
    return [" ".join(words[length:]) for words, length in zip(split, shared, strict=True)]
