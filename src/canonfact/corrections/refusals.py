"""How far a text that was taught as no fact reaches."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from canonfact.core import Hit
from canonfact.pack import Exemplar
from canonfact.retrieval import LexicalRetriever, Query
from canonfact.text import Parser, fold

_STEM = 4  # Letters.


def _stems(text: str) -> set[str]:
    return {word[:_STEM] for word in re.findall(r"[^\W\d_]+", fold(text))}


def telling_words(exemplar: Exemplar, parser: Parser) -> frozenset[str]:
    """The words that a note must repeat to be refused as well. Any may be what made it no fact.

    An embedding can't tell "within limits" from "above limits". A refused request is off topic, and needs none.
    """
    if exemplar.labels or parser.pack.reads_requests:
        return frozenset()
    words = (
        clause.sentence.tokens[at].text
        for clause in parser.literal.parse(exemplar.text).clauses
        for at in clause.positions
        if not any(map(clause.sentence.tokens[at].among, ("determiner", "possessive", "auxiliary", "pronoun")))
    )
    return frozenset(_stems(" ".join(words)))


class Refusals:
    def __init__(self, words: Iterable[tuple[str, frozenset[str]]]) -> None:
        """With the `telling_words` of each corrected text."""
        self._words = dict(words)

    def bears_on(self, corrected: str, text: str) -> bool:
        return not (words := self._words.get(corrected)) or words <= _stems(text)


@dataclass(frozen=True)
class BearingRetriever:
    """The nearest corrections, less the refusals that have no bearing on the query."""

    nearest: LexicalRetriever
    refusals: Refusals

    def retrieve(self, query: Query) -> list[Hit]:
        return [hit for hit in self.nearest.retrieve(query) if self.refusals.bears_on(hit.text, query.text)]
