"""The public entry point, which wires the stages together."""

import asyncio
import os
import pickle
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Any, Literal, NamedTuple, Self, overload

from canonfact._util import Recent, no_fork, quoted
from canonfact._util.behaviour import behaviour
from canonfact._util.storage import default_home, digest
from canonfact.batching import Batching, Call, prepared_for
from canonfact.core import Result
from canonfact.corrections import Correction
from canonfact.corrections.book import CorrectionBook
from canonfact.corrections.slots import TaughtSlots, taught_slots
from canonfact.corrections.teaching import Taught, checked_facts, correction_for
from canonfact.encoder import Encoder
from canonfact.encoder.llama_index import as_encoder
from canonfact.errors import CanonfactError, InputError, SettingsError
from canonfact.index.baking import bake
from canonfact.io.slots import read_inline
from canonfact.llm import LLM, as_llm
from canonfact.llm.advisor import Advisor
from canonfact.llm.prompt import PromptBuilder
from canonfact.pack import Pack, load_pack
from canonfact.pack.loading import built_in_packs
from canonfact.pipeline import Pipeline
from canonfact.query.inquiry import Inquiry, read_inquiry
from canonfact.retrieval import LexicalRetriever, RuleRetriever
from canonfact.rules import Analysis, ScoringRule
from canonfact.runtime import Runtime
from canonfact.settings import LLMMode, PathLike, Settings, folder
from canonfact.text.request import (
    History,
    Moment,
    Request,
    checked_moment,
    checked_request,
    checked_subjects,
)


class IndexSummary(NamedTuple):
    exemplars: int
    rules: int
    embedded: int
    """How many texts had to be embedded this time."""
    calibrated: bool
    folder: Path | None
    baked_bytes: int | None = None


class SemanticNormalizer:
    """Turns utterances into facts of one pack's vocabulary. docs/reference.md describes each setting.

    The pack is read and checked at once; the model and the index are loaded on first use.
    """

    def __init__(
        self,
        pack: PathLike | Pack = "nursery",
        *,
        model: PathLike | None = None,
        llm: str | LLM | Any | None = None,
        llm_mode: LLMMode = "auto",
        rules: Sequence[ScoringRule] = (),
        home: PathLike | None = None,
        accept_threshold: float | None = None,
        reject_threshold: float = 0.3,
        max_chars: int = 10_000,
        encoder: Encoder | Any | None = None,
        lexical_retriever: LexicalRetriever | None = None,
        rule_retriever: RuleRetriever | None = None,
        device: str | None = None,
        prompts: PathLike | None = None,
        keep_rejected_calls: bool = False,
        chroma_url: str | None = None,
        baked: PathLike | None = None,
        cache_size: int = 2048,
        progress: bool = True,
    ) -> None:
        if model is not None and not isinstance(model, str | os.PathLike):
            raise SettingsError(f"model is a name or a folder; pass a {type(model).__name__} as encoder=")
        if not isinstance(rules, Iterable):
            raise SettingsError("rules must be a list of scoring rules")
        loaded = pack if isinstance(pack, Pack) else load_pack(pack)
        named = isinstance(pack, Pack) or pack in built_in_packs()
        if accept_threshold is None:
            accept_threshold = 0.7 if loaded.threshold is None else loaded.threshold
        settings = Settings(
            pack=pack if named else folder("pack", pack) or pack,
            home=folder("home", home) or default_home().absolute(),
            baked=folder("baked", baked or os.environ.get("CANONFACT_BAKED") or None),
            model=None if model is None else os.fspath(model),
            device=device,
            encoder=as_encoder(encoder),
            lexical_retriever=lexical_retriever,
            rule_retriever=rule_retriever,
            rules=tuple(rules),
            llm=as_llm(llm),
            llm_mode=llm_mode,
            prompts=folder("prompts", prompts),
            keep_rejected_calls=keep_rejected_calls,
            accept_threshold=accept_threshold,
            reject_threshold=reject_threshold,
            max_chars=max_chars,
            cache_size=cache_size,
            chroma_url=chroma_url,
            progress=progress,
        )
        self.pack, self.settings = loaded, settings
        self._runtime = runtime = Runtime(settings, loaded)
        self._results: Recent[Result] = Recent(cache_size)
        self.batching = Batching(runtime, self._results)
        self._prompts = PromptBuilder(loaded, settings.prompts)
        self.corrections = CorrectionBook(runtime.store, runtime.local_store, runtime.reader)
        keep, always = self.corrections.keep_rejected if keep_rejected_calls else None, llm_mode == "always"
        self._advisor = (
            Advisor(settings.llm, self._prompts, runtime.parser, runtime.gate, keep, always=always)
            if settings.llm
            else None
        )

    def normalize(
        self,
        text: str,
        *,
        subjects: Iterable[str] | None = None,
        history: History | None = None,
        now: Moment | None = None,
        requested: Iterable[str] | None = None,
    ) -> Result:
        """The facts that `text` states. `subjects` is a roster, and `history` the earlier turns, oldest first.

        `now` anchors "tomorrow", and `requested` names the slots that were just asked for.
        """
        pipeline, local = self._read(self.batching.request(Call(text, subjects, history, now, requested)))
        if isinstance(local, Result):
            return local
        assert self._advisor is not None
        return pipeline.conclude(pipeline.advised(local, self._advisor.consult(local)))

    async def anormalize(
        self,
        text: str,
        *,
        subjects: Iterable[str] | None = None,
        history: History | None = None,
        now: Moment | None = None,
        requested: Iterable[str] | None = None,
    ) -> Result:
        request = self.batching.request(Call(text, subjects, history, now, requested))
        pipeline, local = await asyncio.to_thread(self._read, request)
        if isinstance(local, Result):
            return local
        assert self._advisor is not None
        return pipeline.conclude(await asyncio.to_thread(pipeline.advised, local, await self._advisor.aconsult(local)))

    @no_fork
    def _read(self, request: Request) -> tuple[Pipeline, Result | Analysis]:
        """The result, unless the LLM is to be asked."""
        pipeline, learned = self._runtime.state()
        key = request, learned.revision
        if not pipeline.sources.degraded and (known := self._results.get(key)) is not None:
            return pipeline, known
        if correction := learned.exact.get(request.text):
            return pipeline, pipeline.recall(correction, request)
        analysis = pipeline.analyse(request, prepared_for(pipeline))
        if self._advisor and self._advisor.clauses_to_ask(analysis):
            return pipeline, analysis
        result = pipeline.conclude(analysis)
        if not result.degraded:
            self._results.put(key, result)
        return pipeline, result

    @overload
    def normalize_many(
        self,
        texts: Iterable[str],
        *,
        subjects: Iterable[str] | None = None,
        now: Moment | None = None,
        on_error: Literal["raise"] = "raise",
    ) -> Iterator[Result]: ...

    @overload
    def normalize_many(
        self,
        texts: Iterable[str],
        *,
        subjects: Iterable[str] | None = None,
        now: Moment | None = None,
        on_error: Literal["return"],
    ) -> Iterator[Result | CanonfactError]: ...

    def normalize_many(
        self,
        texts: Iterable[str],
        *,
        subjects: Iterable[str] | None = None,
        now: Moment | None = None,
        on_error: str = "raise",
    ) -> Iterator[Result | CanonfactError]:
        """Lazily and in order, on all cores. With `on_error="return"` a bad item's error comes in its place."""
        roster, moment = _checked_batch(texts, subjects, on_error), checked_moment(now)

        def one(text: str) -> Result | CanonfactError:
            try:
                return self.normalize(text, subjects=roster, now=moment)
            except CanonfactError as error:
                if on_error == "raise":
                    raise
                return error

        return self.batching.map(one, texts, lambda text: [Call(text, roster, now=moment)])

    async def anormalize_many(
        self, texts: Iterable[str], *, subjects: Iterable[str] | None = None, now: Moment | None = None
    ) -> list[Result]:
        """In order, with at most `workers` texts under way."""
        roster = _checked_batch(texts, subjects, "raise")
        if not self._advisor:
            return await _collected(self.normalize_many(list(texts), subjects=roster, now=now))
        queue, results = enumerate(texts), dict[int, Result]()

        async def work() -> None:
            for at, text in queue:
                results[at] = await self.anormalize(text, subjects=roster, now=now)

        tasks = [asyncio.ensure_future(work()) for _ in range(self.workers)]
        try:
            await asyncio.gather(*tasks)
        finally:
            for task in tasks:
                task.cancel()
        return [results[at] for at in sorted(results)]

    @no_fork
    def read_query(self, text: str, *, subjects: Iterable[str] | None = None) -> Inquiry:
        """What a search query asks about, with its two contexts. No LLM is called."""
        request = checked_request(text, subjects, None, self.settings.max_chars)
        pipeline, learned = self._runtime.state()
        correction = learned.exact.get(text)
        return read_inquiry(pipeline.analyse(request), self._runtime.parser, correction.facts if correction else None)

    @no_fork
    def learn(
        self,
        text: str,
        facts: Iterable[Taught],
        *,
        subjects: Iterable[str] | None = None,
        history: History | None = None,
        slots: TaughtSlots | None = None,
    ) -> Correction:
        """From the next call on, `text` gives exactly these facts, and its paraphrases lean towards them."""
        request = checked_request(text, subjects, history, self.settings.max_chars)
        if not text.strip():
            raise InputError("an empty text can't be corrected")
        taught = checked_facts(facts, self.pack)
        text, taught, every = taught_slots(text, taught, slots, self.pack)
        analysis = self._runtime.uncorrected().analyse(request._replace(text=text))
        correction = replace(correction_for(analysis, taught, self._runtime.parser), slots=every)
        self._runtime.store.put([correction])
        return correction

    def forget(self, text: str) -> bool:
        """Undo `learn`. False if this text had no correction."""
        if not isinstance(text, str):
            raise InputError(f"the utterance must be a str, got {type(text).__name__}")
        return self._runtime.store.delete(read_inline(text, self.pack.slots).text if self.pack.slots else text)

    def context(self, result: Result) -> str:
        """The lexical and compatibility contexts of a result, as an LLM is given them."""
        pipeline, learned = self._runtime.state()
        if result.text in learned.exact:
            return self._prompts.contexts([clause.hits for clause in result.trace.clauses], result.trace.rules)
        return self._prompts.contexts(*pipeline.analyse(Request(result.text)).contexts())

    def build_index(self, *, out: PathLike | None = None) -> IndexSummary:
        """Build the index now, raising where `normalize` would step down. With `out`, bake it and its encoder."""
        indexer = self._runtime.indexer(self._runtime.trained())
        index = self._runtime.open_index(indexer)
        target, encoder = folder("out", out), indexer.cache.embedder.encoder
        size = bake(target, encoder, index, self.pack, self._runtime.model_file) if target else None
        counts = len(index.exemplars), len(index.rules), indexer.cache.embedded
        return IndexSummary(*counts, index.classifier.calibrated, index.folder, size)

    @property
    def fingerprint(self) -> str:
        """It changes with anything that can change a result: pack, model, corrections, rules, thresholds or LLM."""
        settings, (pipeline, learned) = self.settings, self._runtime.state()
        index = pipeline.sources.index.fingerprint if pipeline.sources.index else self.pack.fingerprint
        parts = [*settings.rules, *map(type, filter(None, (settings.lexical_retriever, settings.rule_retriever)))]
        asking = [self._advisor.fingerprint] if self._advisor else []
        rest = pipeline.gate, settings.llm and settings.llm.model, settings.llm_mode, learned.revision
        return digest(index, *map(behaviour, parts), *asking, repr(rest))

    @property
    def workers(self) -> int:
        """How many texts of a batch are under way at once."""
        return self._runtime.workers

    def __copy__(self) -> Self:
        copy = object.__new__(type(self))
        copy.__setstate__(self.settings)
        return copy

    def __getstate__(self) -> Settings:
        try:
            pickle.dumps(self.settings.llm and self.settings.llm.client)
        except Exception as error:
            advice = "give LLM(base_url=, api_key=, options=) instead, or make the normalizer in each worker"
            raise SettingsError(f"a normalizer that holds an LLM's client can't be pickled: {advice}") from error
        return self.settings

    def __setstate__(self, settings: Settings) -> None:
        SemanticNormalizer.__init__(self, **vars(settings))

    def __repr__(self) -> str:
        return f"SemanticNormalizer({self.pack.id!r})"


async def _collected(results: Iterator[Result]) -> list[Result]:
    """A few at a time, so that a cancelled task stops the reading."""
    found: list[Result] = []
    while more := await asyncio.to_thread(list, islice(results, 32)):
        found += more
    return found


def _checked_batch(texts: object, subjects: Iterable[str] | None, on_error: str) -> tuple[str, ...]:
    if on_error not in ("raise", "return"):
        raise SettingsError(f"on_error must be 'raise' or 'return', got {quoted(on_error)}")
    if isinstance(texts, str | bytes) or not isinstance(texts, Iterable):
        raise InputError(f"texts must be a list or other iterable of strings, got {type(texts).__name__}")
    return checked_subjects(subjects)
