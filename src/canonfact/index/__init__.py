"""The index: a pack's two Chroma collections and what is fitted on them. It is a cache, and rebuilds itself."""

from canonfact.index.builder import Indexer
from canonfact.index.snapshot import Index, Tuning
from canonfact.index.vector_cache import VectorCache

__all__ = ["Index", "Indexer", "Tuning", "VectorCache"]
