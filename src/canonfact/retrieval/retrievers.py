"""The built-in retrievers."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, Literal

import numpy as np

from canonfact._util import Lock
from canonfact._util.storage import scratch_copy
from canonfact.core import Hit, RuleHit
from canonfact.encoder import Vectors
from canonfact.errors import StorageError
from canonfact.index import Index, chroma
from canonfact.index.builder import exemplar_collection
from canonfact.pack import Exemplar, Pack
from canonfact.pack.compatibility import statement
from canonfact.retrieval.protocols import LexicalRetriever, Query
from canonfact.text.tokens import chunks, fold

TOP = 5
LARGEST_IN_MEMORY = 40_000  # Up to here an exact search is faster than a query to Chroma.
Tier = Literal["pack", "correction"]


def top(scores: Vectors, count: int = TOP) -> list[int]:
    costs = -scores
    chosen = costs.argpartition(count)[:count] if len(scores) > count else np.arange(len(scores))
    return [at for _, at in sorted(zip(costs[chosen].tolist(), chosen.tolist(), strict=True))]


def hits_at(exemplars: Sequence[Exemplar], rows: Sequence[int], scores: Any, tier: Tier = "pack") -> list[Hit]:
    found = ((exemplars[row], round(float(scores[row]), 4)) for row in rows)
    return [Hit(e.text, e.labels, score, rank, tier, e.overrules) for rank, (e, score) in enumerate(found, 1)]


class ExactRetriever:
    def __init__(self, exemplars: Sequence[Exemplar], vectors: Vectors, tier: Tier = "pack") -> None:
        self._exemplars, self._vectors, self._tier = exemplars, vectors, tier

    def retrieve(self, query: Query) -> list[Hit]:
        if query.vector is None or not self._exemplars:
            return []
        scores = np.vecdot(self._vectors, query.vector)  # A matrix product would wake BLAS threads, which then spin.
        return hits_at(self._exemplars, top(scores), scores, self._tier)


class ChromaRetriever:
    """Searches a large pack through Chroma's HNSW graph, on a server or in the index's own folder."""

    def __init__(self, exemplars: Sequence[Exemplar], index: Index, server: chroma.Server | None) -> None:
        self._exemplars, self._index, self._server = exemplars, index, server
        self._exact = ExactRetriever(exemplars, index.exemplars)
        self._folder = index.folder / "chroma" if index.folder and (index.folder / "chroma").is_dir() else None
        self._collection: tuple[Any, Any] = None, None
        self._embedded: Any = None
        self._opening = Lock()

    def retrieve(self, query: Query) -> list[Hit]:
        if query.vector is not None and self._server:
            with self._server.session("search the index", patient=False) as client:
                return self._search(client, query.vector)
        if query.vector is not None and self._folder and chroma.embedded_is_safe():
            with chroma.reported("search the index"):
                return self._search(self._private_copy(self._folder), query.vector)
        return self._exact.retrieve(query)

    def stand_in(self, words: Callable[[], LexicalRetriever]) -> LexicalRetriever:
        """For when Chroma fails. The vectors are in memory too, so an exact search is only slower."""
        return _FirstAnswer(lambda: self._exact, words)

    def _search(self, client: Any, vector: Vectors) -> list[Hit]:
        owner, source = self._collection
        if owner is not client:
            source = chroma.collection(client, exemplar_collection(self._index.fingerprint))
            if (held := source.count()) != len(self._exemplars):
                raise StorageError(f"Chroma holds {held} of the pack's {len(self._exemplars)} exemplars")
            self._collection = client, source
        scores = {row: self._index.exemplars[row] @ vector for row in chroma.nearest(source, vector, TOP)}
        return hits_at(self._exemplars, sorted(scores, key=lambda row: (-scores[row], row)), scores)

    def _private_copy(self, folder: Path) -> Any:
        """Embedded Chroma writes to a folder even to read it, and two writers lose vectors."""
        with self._opening:
            if self._embedded is None:
                try:
                    self._embedded = chroma.open_folder(scratch_copy(folder, self))
                except Exception:
                    self._folder = None
                    raise
        return self._embedded


class _FirstAnswer:
    def __init__(self, *retrievers: Callable[[], LexicalRetriever]) -> None:
        self._retrievers = retrievers

    def retrieve(self, query: Query) -> Sequence[Hit]:
        return next(filter(None, (retriever().retrieve(query) for retriever in self._retrievers)), [])


class WordRetriever:
    """TF-IDF over words and their first letters: what serves with no encoder, or where none is needed."""

    def __init__(self, exemplars: Sequence[Exemplar]) -> None:
        self._exemplars = exemplars
        bags = [_terms(exemplar.text) for exemplar in exemplars]
        counts = Counter(term for bag in bags for term in bag)
        self._rarest = math.log(1 + len(bags)) + 1
        self._weights = {term: self._rarest - math.log(1 + count) for term, count in counts.items()}
        postings: dict[str, list[int]] = defaultdict(list)
        for row, bag in enumerate(bags):
            for term in bag:
                postings[term].append(row)
        self._postings = {term: np.array(rows) for term, rows in postings.items()}
        self._lengths = np.array([self._length(bag) for bag in bags], dtype=np.float32)

    def retrieve(self, query: Query) -> list[Hit]:
        bag, scores = _terms(query.text), np.zeros(len(self._exemplars), dtype=np.float32)
        for term in bag:
            if term in self._weights:
                scores[self._postings[term]] += self._weights[term] ** 2
        scores /= self._lengths * self._length(bag)
        return hits_at(self._exemplars, [row for row in top(scores) if scores[row] > 0], scores)

    def _length(self, bag: list[str]) -> float:
        return math.hypot(*(self._weights.get(term, self._rarest) for term in bag)) or 1.0


def _terms(text: str) -> list[str]:
    words = [fold(chunk.text) for chunk in chunks(text) if chunk.text[0].isalnum()]
    return sorted({*words, *(f"{word[:4]}-" for word in words if len(word) > 3)})


class PackRules:
    """A filter on dimensions finds every rule that applies. Similarity, where there are vectors, only ranks them."""

    def __init__(self, pack: Pack, vectors: Vectors | None = None) -> None:
        self._rules = [
            (name, rule.rule_type, statement(rule), frozenset(pack.dimensions_of(rule)))
            for name, rule in pack.rules.items()
        ]
        self._vectors = vectors

    def retrieve(self, dimensions: Sequence[str], query: Query) -> list[RuleHit]:
        ranked = self._rules and self._vectors is not None and query.vector is not None
        scores = (self._vectors @ query.vector).tolist() if ranked else [0.0] * len(self._rules)  # type: ignore[operator]
        hits = [
            RuleHit(name, rule_type, text, round(score, 4))
            for (name, rule_type, text, bears_on), score in zip(self._rules, scores, strict=True)
            if not bears_on or not bears_on.isdisjoint(dimensions)
        ]
        return sorted(hits, key=lambda hit: -hit.similarity)
