"""One call's retrievals, stepping down when a part fails."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from canonfact._util import Recent, cause
from canonfact.classifier import Head
from canonfact.classifier.first_tier import FirstTier
from canonfact.core import Degradation, Hit, Label, RuleHit, Span
from canonfact.encoder import Embedder
from canonfact.encoder.base import Passage, Probed
from canonfact.encoder.probe import Denials
from canonfact.errors import EncoderError
from canonfact.index import Index
from canonfact.pack import Pack
from canonfact.retrieval.protocols import LexicalRetriever, Query, RuleRetriever
from canonfact.retrieval.retrievers import TOP, PackRules

CORRECTION_BONUS = 0.1


class _Found(NamedTuple):
    query: Query
    hits: tuple[Hit, ...]
    probabilities: NDArray[Any]
    denials: Denials | None = None


@dataclass(eq=False)
class Retrieval:
    """What retrieval knows of one clause. The clause is embedded when an answer first needs it, and often none does."""

    _search: Callable[[], _Found]
    _by_words: Callable[[], tuple[Hit, ...]] | None = None
    _corrected: bool = False
    multi_label: bool = False
    """Whether each label's probability is independent of the others."""
    found: _Found | None = None
    span: Span | None = None
    """Where it stands, if it is of a trained model's piece and not of a clause."""

    @classmethod
    def given(cls, query: Query, hits: tuple[Hit, ...], probabilities: NDArray[Any], *, multi_label: bool) -> Self:
        return cls(lambda: _Found(query, hits, probabilities), multi_label=multi_label)

    def revised(self, probabilities: NDArray[Any], span: Span | None, *, multi_label: bool) -> Self:
        found = self._embedded()._replace(probabilities=probabilities)
        return replace(self, found=found, span=span, multi_label=multi_label)

    def uncorrected(self) -> Self:
        """For a reading that no correction bears on, which then needs no embedding to show that."""
        return replace(self, _corrected=False)

    def _embedded(self) -> _Found:
        self.found = self.found or self._search()
        return self.found

    @property
    def query(self) -> Query:
        return self._embedded().query

    @property
    def hits(self) -> tuple[Hit, ...]:
        return self._embedded().hits

    @property
    def probabilities(self) -> NDArray[Any]:
        """One for each of `pack.labels`."""
        return self._embedded().probabilities

    def denial(self, words: Iterable[str]) -> float:
        """The log-odds that these words of the text are denied, as the probe sees it. With no probe, they are not."""
        found = self._embedded()
        spans = [(at, at + len(word)) for word in words if (at := found.query.text.lower().find(word)) >= 0]
        odds = found.denials.over(spans) if found.denials else None
        return -math.inf if odds is None else odds

    @property
    def correction(self) -> Hit | None:
        """The nearest exemplar, if that is a correction."""
        return next((hit for hit in self.hits[:1] if hit.tier == "correction"), None) if self._corrected else None

    @property
    def glimpse(self) -> tuple[Hit, ...]:
        """Exemplars to show: the hits if the clause was embedded, else those that share words with it."""
        return self.hits if self.found or self._by_words is None else self._by_words()


Retrieve = Callable[[str], Retrieval]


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
    own_parts: bool = False
    """Whether the encoder or the retriever is the caller's, for which shared words can't stand in."""
    own_rules: bool = False
    """Whether the caller has scoring rules, which must see every rival and not the first tier's winner alone."""
    degraded: tuple[Degradation, ...] = ()
    vectors: Recent[Probed] = field(default_factory=lambda: Recent(0))

    @property
    def first_tier(self) -> FirstTier | None:
        return self.index.first_tier if self.index and not (self.own_parts or self.own_rules) else None


class Lookup:
    def __init__(self, sources: Sources) -> None:
        self.sources = sources
        self.degraded = {item.part: item for item in sources.degraded}
        self._seen: dict[str, Retrieval] = {}
        self.passages: dict[str, Passage | None] = {}
        self._encoder_down = sources.embedder is None

    def retrieve(self, text: str) -> Retrieval:
        if text not in self._seen:
            sources = self.sources
            self._seen[text] = Retrieval(
                lambda: self._search(text),
                None
                if sources.own_parts
                else cache(lambda: tuple(self._tier("index", sources.words(), Query(text, None)))),
                sources.corrections is not None,
                multi_label=bool(sources.head and sources.head.multi_label),
            )
        return self._seen[text]

    def of_piece(self, query: Query) -> Retrieval:
        """For words that a trained model has embedded already, in their context."""
        found = self._gather(query)
        retrieval = Retrieval(lambda: found, _corrected=self.sources.corrections is not None, found=found)
        self._seen.setdefault(query.text, retrieval)
        return retrieval

    def glance(self, text: str) -> NDArray[Any] | None:
        """The first tier's probabilities, if there is one."""
        sources = self.sources
        if not (sources.first_tier and sources.embedder) or self._encoder_down:
            return None
        try:
            vector = sources.embedder.word_vector(text)
        except EncoderError as error:
            self.fail("encoder", error)
            return None
        return None if vector is None else sources.first_tier.head.probabilities(text, vector)

    @property
    def embedded(self) -> bool:
        return any(each.found and each.found.query.vector is not None for each in self._seen.values())

    def passage(self, text: str) -> Passage | None:
        """Its tokens' vectors, from this call's own pass over the same words if there was one."""
        if self.passages.get(text) is None and self.sources.embedder and not self._encoder_down:
            try:
                self.passages[text] = self.sources.embedder.passage(text)
            except EncoderError as error:
                self.fail("encoder", error)
        return self.passages.get(text)

    @property
    def first_query(self) -> Query | None:
        return next((each.found.query for each in self._seen.values() if each.found), None)

    def _search(self, text: str) -> _Found:
        vector, denials, _ = self._probed(text) or (None, None, None)
        return self._gather(Query(text, vector))._replace(denials=denials)

    def _probed(self, text: str) -> Probed | None:
        sources = self.sources
        if self._encoder_down or sources.embedder is None:
            return None
        probed = sources.vectors.get(text)
        if probed is None:
            try:
                vector, _, self.passages[text] = probed = sources.embedder.probed(text)
                if sources.index and len(sources.index.exemplars) and len(vector) != sources.index.exemplars.shape[1]:
                    raise EncoderError(f"the encoder's vectors changed their size to {len(vector)}")
            except EncoderError as error:
                self._encoder_down = True
                self.fail("encoder", error)
                return None
            sources.vectors.put(text, probed._replace(passage=None))
        return probed

    def rules(self, dimensions: Sequence[str], query: Query) -> list[RuleHit]:
        try:
            return [_checked_rule(hit, self.sources.pack) for hit in self.sources.rules.retrieve(dimensions, query)]
        except Exception as error:
            self.fail("compatibility", error)
            return PackRules(self.sources.pack).retrieve(dimensions, query)

    def fail(self, part: str, error: Exception) -> None:
        self.degraded.setdefault(part, Degradation(part=part, reason=cause(error)))

    def _gather(self, query: Query) -> _Found:
        sources = self.sources
        own = self._tier("index", sources.exemplars, query) or self._tier("index", sources.words(), query)
        learned = self._tier("corrections", sources.corrections, query)
        hits = _merged(own, learned)
        if sources.head and query.vector is not None:
            return _Found(query, hits, sources.head.probabilities(query.text, query.vector))
        return _Found(query, hits, _votes(hits, sources.pack.labels))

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
