"""One call's retrievals, stepping down when a part fails."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from canonfact.concurrency import Recent
from canonfact.encoder import Embedder, Vectors
from canonfact.errors import EncoderError
from canonfact.facts import Degradation, Label
from canonfact.head import Head
from canonfact.index import Index
from canonfact.pack import Pack
from canonfact.printable import cause
from canonfact.retrieval.protocols import LexicalRetriever, Query, RuleRetriever
from canonfact.retrieval.retrievers import TOP, PackRules
from canonfact.trace import Hit, RuleHit

CORRECTION_BONUS = 0.1


@dataclass(frozen=True, slots=True)
class Evidence:
    """What retrieval knows of one clause."""

    query: Query
    hits: tuple[Hit, ...]
    probabilities: NDArray[Any]
    """One for each of `pack.labels`."""


@dataclass(frozen=True)
class Sources:
    """What a lookup draws on. A part that is down is None."""

    pack: Pack
    words: Callable[[], LexicalRetriever]
    rules: RuleRetriever
    embedder: Embedder | None = None
    index: Index | None = None
    head: Head | None = None
    exemplars: LexicalRetriever | None = None
    corrections: LexicalRetriever | None = None
    degraded: tuple[Degradation, ...] = ()
    vectors: Recent[Vectors] = field(default_factory=lambda: Recent(0))


class Lookup:
    def __init__(self, sources: Sources) -> None:
        self.sources = sources
        self.degraded = {item.part: item for item in sources.degraded}
        self._seen: dict[str, Evidence] = {}
        self._encoder_down = sources.embedder is None

    def evidence(self, text: str) -> Evidence:
        if text not in self._seen:
            self._seen[text] = self._gather(Query(text, self.vector(text)))
        return self._seen[text]

    def by_words(self, text: str) -> Evidence:
        """Exemplars that share words with a clause: no encoder is called."""
        query = Query(text, None)
        hits = tuple(self._tier("index", self.sources.words(), query))
        return Evidence(query, hits, _votes(hits, self.sources.pack.labels))

    @property
    def first_query(self) -> Query | None:
        return next((evidence.query for evidence in self._seen.values()), None)

    def vector(self, text: str) -> Vectors | None:
        sources = self.sources
        if self._encoder_down or sources.embedder is None:
            return None
        vector = sources.vectors.get(text)
        if vector is None:
            try:
                vector = sources.embedder.queries([text])[0]
                if sources.index and len(sources.index.exemplars) and len(vector) != sources.index.exemplars.shape[1]:
                    raise EncoderError(f"the encoder's vectors changed their size to {len(vector)}")
            except EncoderError as error:
                self._encoder_down = True
                self.fail("encoder", error)
                return None
            sources.vectors.put(text, vector)
        return vector

    def rules(self, dimensions: Sequence[str], query: Query) -> list[RuleHit]:
        try:
            return [_checked_rule(hit, self.sources.pack) for hit in self.sources.rules.retrieve(dimensions, query)]
        except Exception as error:
            self.fail("compatibility", error)
            return PackRules(self.sources.pack).retrieve(dimensions, query)

    def fail(self, part: str, error: Exception) -> None:
        self.degraded.setdefault(part, Degradation(part=part, reason=cause(error)))

    def _gather(self, query: Query) -> Evidence:
        sources = self.sources
        own = self._tier("index", sources.exemplars, query) or self._tier("index", sources.words(), query)
        learned = self._tier("corrections", sources.corrections, query)
        hits = _merged(own, learned)
        if sources.head and query.vector is not None:
            return Evidence(query, hits, sources.head.probabilities(query.text, query.vector))
        return Evidence(query, hits, _votes(hits, sources.pack.labels))

    def _tier(self, part: str, retriever: LexicalRetriever | None, query: Query) -> list[Hit]:
        try:
            hits = list(retriever.retrieve(query))[:TOP] if retriever else []
            return [_checked_hit(hit, self.sources.pack) for hit in hits]
        except Exception as error:
            self.fail(part, error)
            return []


def _checked_hit(hit: Hit, pack: Pack) -> Hit:
    if not math.isfinite(hit.similarity):
        raise ValueError(f"the retriever gave a similarity of {hit.similarity}")
    if all(isinstance(label, Label) and label in pack.labels for label in hit.labels):
        return hit
    return replace(hit, labels=tuple(pack.checked(*label) for label in hit.labels))


def _checked_rule(hit: RuleHit, pack: Pack) -> RuleHit:
    if hit.name not in pack.rules:
        raise ValueError(f"the retriever gave the rule {hit.name!r}, which is not in the pack")
    return hit


def _merged(own: list[Hit], learned: list[Hit]) -> tuple[Hit, ...]:
    boosted = [replace(hit, similarity=round(hit.similarity + CORRECTION_BONUS, 4)) for hit in learned]
    corrected = {hit.text.casefold() for hit in learned}
    hits = boosted + [hit for hit in own if hit.text.casefold() not in corrected]
    hits.sort(key=lambda hit: -hit.similarity)
    return tuple(hit if hit.rank == rank else replace(hit, rank=rank) for rank, hit in enumerate(hits, 1))


def _votes(hits: Sequence[Hit], labels: dict[Label, int]) -> NDArray[Any]:
    """With no head, the hits vote, and the nearest one's similarity bounds the outcome."""
    probabilities = np.zeros(len(labels))
    weights = [max(hit.similarity, 0.01) ** 8 for hit in hits]
    for hit, weight in zip(hits, weights, strict=True):
        probabilities[[labels[label] for label in hit.labels]] += weight / sum(weights)
    return probabilities * min(max(hits[0].similarity, 0), 0.95) if hits else probabilities
