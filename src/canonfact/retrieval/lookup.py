"""One call's retrievals, stepping down when a part fails."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from canonfact._util import Recent, cause
from canonfact.classifier import Classifier, Floats
from canonfact.core import Degradation, Hit, Label, RuleHit, Span
from canonfact.encoder import Embedder
from canonfact.encoder.base import Encoding
from canonfact.errors import EncoderError
from canonfact.index import Index
from canonfact.pack import Pack
from canonfact.retrieval.protocols import LexicalRetriever, Query, RuleRetriever
from canonfact.retrieval.retrievers import TOP, PackRules, WordRetriever

CORRECTION_BONUS = 0.1


@dataclass(frozen=True, eq=False)
class Retrieval:
    """What is known of some words of a text."""

    query: Query
    hits: tuple[Hit, ...]
    probabilities: Floats
    """One for each of `pack.labels`."""

    @property
    def correction(self) -> Hit | None:
        """The nearest exemplar, if that is a correction."""
        return next((hit for hit in self.hits[:1] if hit.tier == "correction"), None)


@dataclass(frozen=True)
class Sources:
    """What a lookup draws on. A part that is down is None."""

    pack: Pack
    words: Callable[[], LexicalRetriever]
    rules: RuleRetriever
    embedder: Embedder | None = None
    index: Index | None = None
    classifier: Classifier | None = None
    exemplars: LexicalRetriever | None = None
    corrections: LexicalRetriever | None = None
    own_parts: bool = False
    """Whether the encoder, the retriever or a scoring rule is the caller's, for which shared words can't stand in."""
    degraded: tuple[Degradation, ...] = ()
    encodings: Recent[Encoding] = field(default_factory=lambda: Recent(0))

    @classmethod
    def none(cls, pack: Pack) -> "Sources":
        """For reading by keywords alone."""
        return cls(pack, lambda: WordRetriever([]), PackRules(pack))

    @property
    def needs_vectors(self) -> bool:
        """Whether even a text that keywords explain whole must be encoded."""
        return self.own_parts or self.corrections is not None


class Lookup:
    """One reading's calls to parts that may fail, and the failures. `encoded` has the passes that are done."""

    def __init__(self, sources: Sources, encoded: Mapping[str, Encoding] | None = None) -> None:
        self.sources, self._encoded = sources, encoded or {}
        self.degraded = {item.part: item for item in sources.degraded}
        self._encoder_down = False

    def encode(self, text: str, parts: Sequence[Span]) -> Encoding | None:
        """None while the encoder is down. `parts` are for an encoder that gives no tokens."""
        sources = self.sources
        if self._encoder_down or sources.embedder is None or sources.classifier is None:
            return None
        if (encoding := sources.encodings.get((text, *parts))) is None:
            try:
                encoding = self._encoded.get(text) or sources.embedder.encoding(text, parts)
                if len(encoding.vector) != len(sources.classifier.ridge.centre):
                    raise EncoderError(f"the encoder's vectors changed their size to {len(encoding.vector)}")
            except EncoderError as error:
                self._encoder_down = True
                self.fail("encoder", error)
                return None
            sources.encodings.put((text, *parts), encoding)
        return encoding

    def hits(self, query: Query) -> tuple[Hit, ...]:
        """The nearest exemplars and corrections. For a query with no vector, those that share words with it."""
        sources = self.sources
        own = self._tier("index", sources.exemplars, query) or self._tier("index", sources.words(), query)
        return _merged(own, self._tier("corrections", sources.corrections, query))

    def rules(self, dimensions: Sequence[str], query: Query) -> list[RuleHit]:
        try:
            return [_checked_rule(hit, self.sources.pack) for hit in self.sources.rules.retrieve(dimensions, query)]
        except Exception as error:
            self.fail("compatibility", error)
            return PackRules(self.sources.pack).retrieve(dimensions, query)

    def fail(self, part: str, error: Exception) -> None:
        self.degraded.setdefault(part, Degradation(part=part, reason=cause(error)))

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


def votes(hits: Sequence[Hit], labels: dict[Label, int]) -> Floats:
    """With no classifier, the hits vote, and the nearest one's similarity bounds the outcome."""
    probabilities = np.zeros(len(labels))
    weights = [max(hit.similarity, 0.01) ** 8 for hit in hits]
    for hit, weight in zip(hits, weights, strict=True):
        probabilities[[labels[label] for label in hit.labels]] += weight / sum(weights)
    return probabilities * min(max(hits[0].similarity, 0), 0.95) if hits else probabilities
