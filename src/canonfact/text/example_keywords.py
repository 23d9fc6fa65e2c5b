"""The examples that serve as keywords, in a dimension that has none of its own."""

import re
from collections import defaultdict
from collections.abc import Iterator

from canonfact.core import Label
from canonfact.pack import Pack

_LONGEST = 12  # Words. A longer example is hardly ever said again.


def example_keywords(pack: Pack) -> Iterator[tuple[str, Label]]:
    """All but those whose words mostly stand in examples of other values, such as a lone "Really."."""
    holders: dict[str, set[int]] = defaultdict(set)
    for row, exemplar in enumerate(pack.exemplars):
        for word in _words(exemplar.text) if exemplar.labels else ():
            holders[word].add(row)
    for label in (label for label in pack.labels if not pack.has_phrases(label.dimension)):
        for example in (text for text in pack.value(label).examples if text.count(" ") < _LONGEST):
            rows = set.intersection(*sorted((holders[word] for word in _words(example)), key=len) or [set()])
            if 2 * sum(label in pack.exemplars[row].labels for row in rows) >= len(rows):
                yield example, label


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text.casefold())
