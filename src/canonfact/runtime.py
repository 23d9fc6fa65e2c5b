"""Load a normalizer's heavy parts on first use, and step down for each that won't load."""

import logging
import math
import time
from dataclasses import dataclass, replace
from functools import cache, partial

from canonfact.baking import baked_encoder, is_baked
from canonfact.concurrency import Lock, Recent
from canonfact.corrections import Store
from canonfact.corrections.memory import Learned, Memory
from canonfact.corrections.server_store import ServerStore
from canonfact.corrections.sqlite_store import SqliteStore
from canonfact.encoder import DEFAULT_MODEL, Embedder, Encoder, load_encoder
from canonfact.errors import CanonfactError, EncoderError, StorageError
from canonfact.facts import Degradation
from canonfact.index import Index, Indexer, Tuning, VectorCache, chroma
from canonfact.index.snapshot import load_index
from canonfact.printable import cause
from canonfact.progress import Progress
from canonfact.retrieval import LexicalRetriever, Sources
from canonfact.retrieval.retrievers import LARGEST_IN_MEMORY, ChromaRetriever, ExactRetriever, PackRules, WordRetriever
from canonfact.rules.scoring import Scorer
from canonfact.rules.tuning import tune
from canonfact.settings import Settings
from canonfact.text import Parser

RETRY_SECONDS = 30.0
_PAUSE_PER_TRY = 10  # A part that takes long to fail is tried less often.
_log = logging.getLogger("canonfact")


@dataclass(frozen=True)
class State:
    """All that one call works with."""

    sources: Sources
    scorer: Scorer
    learned: Learned


@dataclass(frozen=True)
class _Loaded:
    sources: Sources
    scorer: Scorer
    memory: Memory


class Runtime:
    def __init__(self, settings: Settings, parser: Parser) -> None:
        self.settings, self.parser, self.pack = settings, parser, parser.pack
        self.local_store = SqliteStore(settings.home, self.pack.id)
        self._server = chroma.Server(settings.chroma_url) if settings.chroma_url else None
        self.store: Store = ServerStore(self._server, self.pack.id) if self._server else self.local_store
        self._progress = Progress(shown=settings.progress)
        self._baked = settings.baked or (settings.home if is_baked(settings.home) else None)
        self._words = cache(lambda: WordRetriever(self.pack.exemplars))
        self._loading = Lock()
        self._loaded: _Loaded | None = None
        self._retry_at = math.inf
        self._state: State | None = None
        self._warned: set[str] = set()

    def _current(self) -> _Loaded:
        if self._loaded is None or time.monotonic() > self._retry_at:
            with self._loading:
                started = time.monotonic()
                if self._loaded is None or started > self._retry_at:
                    self._retry_at = started + RETRY_SECONDS  # Other threads go on with what is loaded.
                    self._loaded, now = self._load(), time.monotonic()
                    pause = max(RETRY_SECONDS, _PAUSE_PER_TRY * (now - started))
                    self._retry_at = now + pause if self._loaded.sources.degraded else math.inf
        return self._loaded

    def uncorrected(self) -> State:
        """The pack alone, so that what a correction stores doesn't depend on the corrections before it."""
        loaded = self._current()
        return State(loaded.sources, loaded.scorer, Learned())

    def state(self) -> State:
        loaded = self._current()
        learned, state = loaded.memory.current(), self._state
        if state is None or state.learned is not learned or state.scorer is not loaded.scorer:
            degraded = loaded.sources.degraded + learned.degraded
            sources = replace(loaded.sources, head=learned.head, corrections=learned.retriever, degraded=degraded)
            self._state = state = State(sources, loaded.scorer, learned)
        return state

    def indexer(self) -> Indexer:
        cache = VectorCache(self.settings.home / "indexes", Embedder(self._encoder()))
        return Indexer(self.parser, cache, partial(tune, self.parser), self._progress)

    def open_index(self, indexer: Indexer, *, shared: bool = True) -> Index:
        baked = self._baked and load_index(indexer.folder_in(self._baked / "indexes"))
        if self._server is None or not shared:
            return baked or indexer.open(self.settings.home / "indexes")
        with self._server.session("share the index") as client:
            index = baked or indexer.open(self.settings.home / "indexes", client)
            indexer.share(index, client)
        return index

    def _encoder(self) -> Encoder:
        settings = self.settings
        if settings.encoder is not None:
            return settings.encoder
        baked = baked_encoder(self._baked, settings.model) if self._baked and not settings.device else None
        return baked or load_encoder(settings.model or DEFAULT_MODEL, device=settings.device, progress=self._progress)

    def _load(self) -> _Loaded:
        settings, failures = self.settings, dict[str, CanonfactError]()
        indexer = index = None
        try:
            indexer = self.indexer()
        except (EncoderError, StorageError) as error:
            failures["encoder"] = error
        if indexer:
            try:
                index = self._any_index(indexer, failures)
            except EncoderError as error:
                failures["encoder"] = error
        cache = indexer.cache if indexer and index else None
        exemplars = settings.lexical_retriever or (self._retriever(index) if index else None)
        sources = Sources(
            self.pack,
            partial(exemplars.stand_in, self._words) if isinstance(exemplars, ChromaRetriever) else self._words,
            settings.rule_retriever or PackRules(self.pack, index.rules if index else None),
            embedder=cache.embedder if cache else None,
            index=index,
            head=index.head if index else None,
            exemplars=exemplars,
            degraded=tuple(self._degradation(part, error) for part, error in failures.items()),
            vectors=Recent(settings.cache_size),
        )
        return _Loaded(
            sources,
            Scorer(self.pack, index.tuning if index else Tuning(), settings.rules),
            self._memory(cache, index),
        )

    def _any_index(self, indexer: Indexer, failures: dict[str, CanonfactError]) -> Index:
        """The shared index; else the home's own; else one that lives as long as this process."""
        for shared in (True, False) if self._server else (False,):
            try:
                return self.open_index(indexer, shared=shared)
            except StorageError as error:
                failures.setdefault("index", error)
        earlier = self._loaded and self._loaded.sources.index
        return earlier or indexer.in_memory()

    def _memory(self, cache: VectorCache | None, index: Index | None) -> Memory:
        """A retry keeps the corrections that are loaded, since their store may be down by now."""
        if self._loaded and bool(self._loaded.sources.index) == bool(index):
            return self._loaded.memory
        return Memory(self.store, self.parser, cache, index.head if index else None)

    def _retriever(self, index: Index) -> LexicalRetriever:
        if len(index.exemplars) <= LARGEST_IN_MEMORY:
            return ExactRetriever(self.pack.exemplars, index.exemplars)
        return ChromaRetriever(self.pack.exemplars, index, self._server)

    def _degradation(self, part: str, error: CanonfactError) -> Degradation:
        if part not in self._warned:
            self._warned.add(part)
            _log.warning(
                "going on without the %s: %s",
                "encoder, on keywords" if part == "encoder" else "stored index",
                cause(error),
            )
        return Degradation(part=part, reason=cause(error))
