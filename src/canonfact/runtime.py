"""Load a normalizer's heavy parts on first use, and step down for each that won't load."""

import logging
import math
import time
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from canonfact._util import Lock, Progress, Recent, cause, cores
from canonfact._util.install import installed, require
from canonfact._util.storage import intact
from canonfact.classifier import Calibration
from canonfact.classifier.ridge import Kernel
from canonfact.core import Degradation
from canonfact.corrections import Store
from canonfact.corrections.memory import Learned, Memory
from canonfact.corrections.server_store import ServerStore
from canonfact.corrections.sqlite_store import SqliteStore
from canonfact.encoder import DEFAULT_MODEL, Embedder, Encoder, load_encoder
from canonfact.encoder.tuned import TunedEncoder
from canonfact.encoder.word_table import load_word_table
from canonfact.errors import CanonfactError, EncoderError, MissingExtra, StorageError
from canonfact.index import Index, Indexer, Tuning, VectorCache, chroma
from canonfact.index.baking import baked_encoder, baked_words, is_baked
from canonfact.index.snapshot import load_index
from canonfact.pack import Pack
from canonfact.pack.trained import Manifest, model_file, read_model, untaught
from canonfact.pipeline import Pipeline
from canonfact.reading import Reader
from canonfact.reading.slots import SlotFinder
from canonfact.retrieval import LexicalRetriever, Sources
from canonfact.retrieval.retrievers import LARGEST_IN_MEMORY, ChromaRetriever, ExactRetriever, PackRules, WordRetriever
from canonfact.rules import Enforcer, Gate, Scorer
from canonfact.rules.slots import Filler
from canonfact.rules.tuning import after_training, tune
from canonfact.settings import Settings
from canonfact.text import Parser

RETRY_SECONDS = 30.0
_PAUSE_PER_TRY = 10  # A part that takes long to fail is tried less often.
_KEPT_ENCODINGS = 32  # For the turns of a history, which come again with each call.
_PARTS = {"model": "trained model", "encoder": "encoder, on keywords", "index": "stored index"}
_log = logging.getLogger("canonfact")


class State(NamedTuple):
    """All that one call works with."""

    pipeline: Pipeline
    learned: Learned


class Trained(NamedTuple):
    encoder: TunedEncoder
    manifest: Manifest


class _Loaded(NamedTuple):
    pipeline: Pipeline
    memory: Memory


class Runtime:
    def __init__(self, settings: Settings, pack: Pack) -> None:
        self.settings, self.pack, self.parser = settings, pack, Parser(pack)
        self.reader, self._enforcer = Reader(self.parser), Enforcer(self.parser)
        self.gate = Gate(settings.accept_threshold, settings.reject_threshold)
        self.local_store = SqliteStore(settings.home, pack)
        self._server = chroma.Server(settings.chroma_url) if settings.chroma_url else None
        self.store: Store = ServerStore(self._server, pack) if self._server else self.local_store
        self._progress = Progress(shown=settings.progress)
        self._baked = settings.baked or (settings.home if is_baked(settings.home) else None)
        self._words = cache(lambda: WordRetriever(self.pack.exemplars))
        self._loading = Lock()
        self._loaded: _Loaded | None = None
        self._retry_at = math.inf
        self._state: State | None = None
        self._warned: set[str] = set()

    @property
    def workers(self) -> int:
        return self.settings.llm.concurrency if self.settings.llm else cores()

    def _current(self) -> _Loaded:
        if self._loaded is None or time.monotonic() > self._retry_at:
            with self._loading:
                started = time.monotonic()
                if self._loaded is None or started > self._retry_at:
                    self._retry_at = started + RETRY_SECONDS  # Other threads go on with what is loaded.
                    self._loaded, now = self._load(), time.monotonic()
                    pause = max(RETRY_SECONDS, _PAUSE_PER_TRY * (now - started))
                    self._retry_at = now + pause if self._loaded.pipeline.sources.degraded else math.inf
        return self._loaded

    def uncorrected(self) -> Pipeline:
        """The pack alone, so that what a correction stores doesn't depend on the corrections before it."""
        return self._current().pipeline

    def state(self) -> State:
        pipeline, memory = self._current()
        learned, state = memory.current(), self._state
        if state is None or state.learned is not learned or state.pipeline.scorer is not pipeline.scorer:
            degraded = pipeline.sources.degraded + learned.degraded
            sources = replace(
                pipeline.sources, classifier=learned.classifier, corrections=learned.retriever, degraded=degraded
            )
            self._state = state = State(replace(pipeline, sources=sources), learned)
        return state

    def trained(self) -> Trained | None:
        """The pack's trained model, unless it has none or another model is asked for."""
        settings, file = self.settings, self.model_file
        if settings.encoder is not None or not file.exists():
            return None
        stored = read_model(file, self.pack)
        base = stored.manifest.model
        if settings.model is not None and Path(settings.model).name != Path(base).name:
            return None
        words = baked_words(self._baked, stored.manifest.word_table) if self._baked else None
        words = words or load_word_table(self.pack.located(base), self._progress)
        if words.checksum != stored.manifest.word_table:
            raise EncoderError(f"{base} has changed since the pack was trained on it; train again")
        return Trained(TunedEncoder(stored.graph, words, stored.fingerprint), stored.manifest)

    @property
    def model_file(self) -> Path:
        own = model_file(self.pack, self.settings.home)
        return model_file(self.pack, self._baked) if self._baked and not own.exists() else own

    def indexer(self, trained: Trained | None) -> Indexer:
        encoder = trained.encoder if trained else self._encoder()
        cache = VectorCache(self.settings.home / "indexes", Embedder(encoder))
        if trained is None:
            return Indexer(self.parser, cache, partial(tune, self.reader), self._progress)
        manifest = trained.manifest
        tuning = after_training(self.pack, manifest)
        calibration = Calibration(Kernel(*manifest.kernel), manifest.weights)
        unseen = set(untaught(self.pack, manifest) if self.pack.random_rows else ())
        return Indexer(self.parser, cache, lambda *_: tuning, self._progress, calibration, untaught=unseen)

    def open_index(self, indexer: Indexer, *, shared: bool = True) -> Index:
        baked = self._baked and load_index(indexer.folder_in(self._baked / "indexes"))
        if not baked and not installed("scipy") and not intact(indexer.folder_in(self.settings.home / "indexes")):
            unmatched = f"no intact index matches the pack {self.pack.id}, its model and this version, and indexing"
            require("scipy", unmatched, "bake the pack again where that is installed (canonfact index --out DIR)")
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
        model = settings.model or self.pack.model
        baked = baked_encoder(self._baked, model) if self._baked and not settings.device else None
        return baked or load_encoder(model or DEFAULT_MODEL, device=settings.device, progress=self._progress)

    def _load(self) -> _Loaded:
        settings, failures = self.settings, dict[str, CanonfactError]()
        trained = indexer = index = None
        try:
            trained = self.trained()
        except (EncoderError, StorageError) as error:
            failures["model"] = error
        try:
            indexer = self.indexer(trained)
        except (EncoderError, StorageError) as error:
            failures["encoder"] = error
        except MissingExtra as error:
            _step_further_down(failures, "encoder", error)
        if indexer:
            try:
                index = self._any_index(indexer, failures)
            except EncoderError as error:
                failures["encoder"] = error
            except MissingExtra as error:
                _step_further_down(failures, "index", error)
        cache = indexer.cache if indexer and index else None
        exemplars = settings.lexical_retriever or (self._retriever(index) if index else None)
        sources = Sources(
            self.pack,
            partial(exemplars.stand_in, self._words) if isinstance(exemplars, ChromaRetriever) else self._words,
            settings.rule_retriever or PackRules(self.pack, index.rules if index else None),
            embedder=cache.embedder if cache else None,
            index=index,
            classifier=index.classifier if index else None,
            exemplars=exemplars,
            own_parts=settings.encoder is not None or settings.lexical_retriever is not None or bool(settings.rules),
            degraded=tuple(self._degradation(part, error) for part, error in failures.items()),
            encodings=Recent(min(settings.cache_size, _KEPT_ENCODINGS)),
        )
        scorer = Scorer(self.pack, index.tuning if index else Tuning(), settings.rules)
        finder = SlotFinder(self.parser, index.slots if index else None)
        filler = Filler(finder, self.gate) if self.pack.slots else None
        pipeline = Pipeline(sources, self.reader, scorer, self._enforcer, self.gate, filler)
        return _Loaded(pipeline, self._memory(cache, index))

    def _any_index(self, indexer: Indexer, failures: dict[str, CanonfactError]) -> Index:
        """The shared index; else the home's own; else one that lives as long as this process."""
        for shared in (True, False) if self._server else (False,):
            try:
                return self.open_index(indexer, shared=shared)
            except StorageError as error:
                failures.setdefault("index", error)
        earlier = self._loaded and self._loaded.pipeline.sources.index
        return earlier if earlier and earlier.fingerprint == indexer.fingerprint else indexer.in_memory()

    def _memory(self, cache: VectorCache | None, index: Index | None) -> Memory:
        """A retry keeps the corrections that are loaded, since their store may be down by now."""
        earlier = self._loaded and self._loaded.pipeline.sources.index
        if self._loaded and (earlier and earlier.fingerprint) == (index and index.fingerprint):
            return self._loaded.memory
        return Memory(self.store, self.reader, cache, index.classifier if index else None)

    def _retriever(self, index: Index) -> LexicalRetriever:
        if len(index.exemplars) <= LARGEST_IN_MEMORY or not installed("chromadb"):
            return ExactRetriever(self.pack.exemplars, index.exemplars)
        return ChromaRetriever(self.pack.exemplars, index, self._server)

    def _degradation(self, part: str, error: CanonfactError) -> Degradation:
        if part not in self._warned:
            self._warned.add(part)
            _log.warning("going on without the %s: %s", _PARTS[part], cause(error))
        return Degradation(part=part, reason=cause(error))


def _step_further_down(failures: dict[str, CanonfactError], part: str, error: MissingExtra) -> None:
    """A missing package is a mistake in the set-up, unless only the stand-in for a damaged trained model needs it."""
    if "model" not in failures:
        raise error
    failures[part] = error
