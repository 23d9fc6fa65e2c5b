"""When two spellings of a label are one label, and when one looks like a typo of the other."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from rapidfuzz.distance import OSA

_SHORTEST_WITH_TYPO = 4
_NO_JOINERS = str.maketrans("", "", "-_.")
_NUMBER = re.compile(r"\d+")
_SPACES = re.compile(r"(?<=\d)(\s+)(?=\d)|\s+")


@lru_cache(maxsize=1 << 14)
def label_key(name: str) -> str:
    """What is left of a name without its letter case, spacing, width and Unicode form. Two numbers stay apart."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
    visible = "".join(character for character in folded if unicodedata.category(character) != "Cf")
    return _SPACES.sub(lambda found: " " if found[1] else "", visible)


def usual_spellings(names: Iterable[str]) -> dict[str, str]:
    """For each name, the most frequent of those with its key; the first, where they are level."""
    counts, usual = Counter(names), dict[str, str]()
    return {name: usual.setdefault(label_key(name), name) for name, _ in counts.most_common()}


def is_typo(name: str, other: str) -> bool:
    """Whether one character, or only punctuation, tells them apart. `tier2` and `plan_b` are no typos of their kin."""
    one, two = (label_key(each).translate(_NO_JOINERS) for each in (name, other))
    if OSA.distance(one, two, score_cutoff=1) > 1 or _NUMBER.findall(name) != _NUMBER.findall(other):
        return False
    return one == two or (max(len(one), len(two)) >= _SHORTEST_WITH_TYPO and _long_words(name) != _long_words(other))


def _long_words(name: str) -> list[str]:
    words = re.split(r"(?<=[a-z])(?=[A-Z])|[-_./\s]", name)
    return [label_key(word) for word in words if len(word) > 1]
