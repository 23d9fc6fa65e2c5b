"""Whether a correction bears on a text that is near it. Their words tell what embeddings can't."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Final, NamedTuple

from canonfact.core import Hit
from canonfact.pack import Exemplar
from canonfact.retrieval import LexicalRetriever, Query
from canonfact.text import Parser, fold

_STEM = 4  # Letters.


def _stems(text: str) -> set[str]:
    return {word[:_STEM] for word in re.findall(r"[^\W\d_]+", fold(text))}


class TellingWords(NamedTuple):
    stems: set[str]
    too_few: range
    """A text that shares so many of them is near the correction only by chance."""


def telling_words(exemplar: Exemplar, parser: Parser) -> TellingWords:
    """A refused note holds for those that repeat all its words: "within limits" is very near to "above limits".

    A fact holds for a text that shares most of its words, or none, and so is near in meaning. One shared word, such as
    the name of a machine, makes two texts near whatever else they say.
    """
    clauses = parser.literal.parse(exemplar.text).clauses
    tokens = [clause.sentence.tokens[at] for clause in clauses for at in clause.positions]
    if not (exemplar.labels or parser.pack.reads_requests):
        small: Final = ("determiner", "possessive", "auxiliary", "pronoun")
        stems = _stems(" ".join(token.text for token in tokens if not token.has_word_class(*small)))
        return TellingWords(stems, range(len(stems)))
    stems = _stems(" ".join(token.text for token in tokens if token.content))
    most = min(len(stems), 2) if parser.pack.reads_requests else len(stems) // 2 + 1
    return TellingWords(stems, range(1, most))


class Bearings:
    def __init__(self, words: Iterable[tuple[str, TellingWords]]) -> None:
        """With those of each corrected text."""
        self._words = dict(words)

    def bears_on(self, corrected: str, text: str) -> bool:
        stems, too_few = self._words[corrected]
        return len(stems & _stems(text)) not in too_few


@dataclass(frozen=True)
class BearingRetriever:
    """The nearest corrections, less those that have no bearing on the query."""

    nearest: LexicalRetriever
    bearings: Bearings

    def retrieve(self, query: Query) -> list[Hit]:
        return [hit for hit in self.nearest.retrieve(query) if self.bearings.bears_on(hit.text, query.text)]
