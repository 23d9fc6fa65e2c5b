"""The public entry point, which wires the stages together."""

import asyncio
import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, Literal, NamedTuple, overload

from canonfact.analysis import Analysis
from canonfact.baking import bake, is_baked
from canonfact.concurrency import Recent, cores, no_fork, ordered_map
from canonfact.corrections import Correction
from canonfact.corrections.book import CorrectionBook
from canonfact.corrections.teaching import Taught, checked_facts, correction_for
from canonfact.encoder import Encoder
from canonfact.encoder.llama_index import as_encoder
from canonfact.errors import CanonfactError, InputError, SettingsError
from canonfact.inquiry import Inquiry, read_inquiry
from canonfact.llm import LLM, as_llm
from canonfact.llm.advisor import Advisor
from canonfact.llm.prompt import PromptBuilder
from canonfact.pack import Pack, load_pack
from canonfact.pack.loading import built_in_packs
from canonfact.pipeline import Pipeline
from canonfact.printable import printable, quoted
from canonfact.request import History, Request, checked_request, checked_subjects, checked_text
from canonfact.result import Result
from canonfact.retrieval import LexicalRetriever, RuleRetriever
from canonfact.rules import ScoringRule
from canonfact.rules.gate import Gate
from canonfact.runtime import Runtime, State
from canonfact.settings import LLMMode, PathLike, Settings, folder
from canonfact.storage import default_home, digest
from canonfact.text import Parser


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
        accept_threshold: float = 0.7,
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
        self.__setstate__(
            Settings(
                pack=pack,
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
        )

    def normalize(self, text: str, *, subjects: Iterable[str] | None = None, history: History | None = None) -> Result:
        """The facts that `text` states. `subjects` is a roster, and `history` the earlier turns, oldest first."""
        state, reading = self._read(checked_request(text, subjects, history, self.settings.max_chars))
        if isinstance(reading, Result):
            return reading
        assert self._advisor is not None
        self._advisor.consult(reading, state.scorer)
        return self._pipeline.conclude(reading)

    async def anormalize(
        self, text: str, *, subjects: Iterable[str] | None = None, history: History | None = None
    ) -> Result:
        request = checked_request(text, subjects, history, self.settings.max_chars)
        state, reading = await asyncio.to_thread(self._read, request)
        if isinstance(reading, Result):
            return reading
        assert self._advisor is not None
        await self._advisor.aconsult(reading, state.scorer)
        return self._pipeline.conclude(reading)

    @no_fork
    def _read(self, request: Request) -> tuple[State, Result | Analysis]:
        """The result, unless the LLM is to be asked."""
        state = self._runtime.state()
        key = request, state.learned.revision
        if not state.sources.degraded and (known := self._results.get(key)) is not None:
            return state, known
        if correction := state.learned.exact.get(request.text):
            return state, self._pipeline.recall(correction, state)
        analysis = self._pipeline.analyse(request, state, quick=not self.settings.sees_hits)
        if self._advisor and self._advisor.clauses_to_ask(analysis):
            return state, analysis
        result = self._pipeline.conclude(analysis)
        if not result.degraded:
            self._results.put(key, result)
        return state, result

    @overload
    def normalize_many(
        self, texts: Iterable[str], *, subjects: Iterable[str] | None = None, on_error: Literal["raise"] = "raise"
    ) -> Iterator[Result]: ...

    @overload
    def normalize_many(
        self, texts: Iterable[str], *, subjects: Iterable[str] | None = None, on_error: Literal["return"]
    ) -> Iterator[Result | CanonfactError]: ...

    def normalize_many(
        self, texts: Iterable[str], *, subjects: Iterable[str] | None = None, on_error: str = "raise"
    ) -> Iterator[Result | CanonfactError]:
        """Lazily and in order, on all cores. With `on_error="return"` a bad item's error comes in its place."""
        roster = _checked_batch(texts, subjects, on_error)

        def one(text: str) -> Result | CanonfactError:
            try:
                return self.normalize(text, subjects=roster)
            except CanonfactError as error:
                if on_error == "raise":
                    raise
                return error

        return ordered_map(one, texts, self.workers)

    async def anormalize_many(self, texts: Iterable[str], *, subjects: Iterable[str] | None = None) -> list[Result]:
        """In order, with at most `workers` texts under way."""
        roster = _checked_batch(texts, subjects, "raise")
        queue, results = enumerate(texts), dict[int, Result]()

        async def work() -> None:
            for at, text in queue:
                results[at] = await self.anormalize(text, subjects=roster)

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
        request, state = checked_request(text, subjects, None, self.settings.max_chars), self._runtime.state()
        return read_inquiry(self._pipeline.analyse(request, state), self._parser, state.learned.exact.get(text))

    @no_fork
    def learn(self, text: str, facts: Iterable[Taught]) -> Correction:
        """From the next call on, `text` gives exactly these facts, and its paraphrases lean towards them."""
        if not checked_text(text, self.settings.max_chars).strip():
            raise InputError("an empty text can't be corrected")
        taught = checked_facts(facts, self.pack)
        analysis = self._pipeline.analyse(Request(text), self._runtime.uncorrected())
        correction = correction_for(
            analysis.utterance, taught, analysis.proposed, self._parser, analysis.lookup.evidence
        )
        self._runtime.store.put([correction])
        return correction

    def forget(self, text: str) -> bool:
        """Undo `learn`. False if this text had no correction."""
        if not isinstance(text, str):
            raise InputError(f"the utterance must be a str, got {type(text).__name__}")
        return self._runtime.store.delete(text)

    def context(self, result: Result) -> str:
        """The lexical and compatibility contexts of a result, as an LLM is given them."""
        state = self._runtime.state()
        if not (self.settings.sees_hits or self.pack.reads_requests or state.learned.exact):
            # Its settled clauses were not embedded, as they would be for an LLM.
            result = self._pipeline.conclude(self._pipeline.analyse(Request(result.text), state))
        return self._prompts.contexts(result.trace.clauses, result.trace.rules)

    def build_index(self, *, out: PathLike | None = None) -> IndexSummary:
        """Build the index now, raising where `normalize` would step down. With `out`, bake it and its encoder."""
        indexer = self._runtime.indexer()
        index = self._runtime.open_index(indexer)
        target, encoder = folder("out", out), indexer.cache.embedder.encoder
        size = bake(target, encoder, index) if target else None
        counts = len(index.exemplars), len(index.rules), indexer.cache.embedded
        return IndexSummary(*counts, index.head.calibrated, index.folder, size)

    @property
    def fingerprint(self) -> str:
        """It changes with anything that can change a result: pack, model, corrections, rules, thresholds or LLM."""
        settings, state = self.settings, self._runtime.state()
        index = state.sources.index.fingerprint if state.sources.index else self.pack.fingerprint
        code = [getattr(getattr(rule, "__code__", None), "co_code", b"").hex() for rule in settings.rules]
        names = [getattr(rule, "__qualname__", type(rule).__name__) for rule in settings.rules]
        rest = self._pipeline.gate, settings.llm and settings.llm.model, settings.llm_mode, state.learned.revision
        return digest(index, *code, *names, repr(rest))

    @property
    def workers(self) -> int:
        """How many texts of a batch are under way at once."""
        return self.settings.llm.concurrency if self.settings.llm else cores()

    def __getstate__(self) -> Settings:
        return self.settings

    def __setstate__(self, settings: Settings) -> None:
        self.pack = settings.pack if isinstance(settings.pack, Pack) else load_pack(settings.pack)
        if settings.baked and not is_baked(settings.baked):
            raise SettingsError(
                printable(f"{settings.baked} is no baked folder; make one with `canonfact index --out`")
            )
        named = isinstance(settings.pack, Pack) or settings.pack in built_in_packs()
        self.settings = settings if named else replace(settings, pack=Path(settings.pack).expanduser().absolute())  # type: ignore[arg-type]
        self._parser = Parser(self.pack)
        self._pipeline = Pipeline(self._parser, Gate(settings.accept_threshold, settings.reject_threshold))
        self._runtime = Runtime(settings, self._parser)
        self._results: Recent[Result] = Recent(settings.cache_size)
        self._prompts = PromptBuilder(self.pack, settings.prompts)
        self.corrections = CorrectionBook(self._runtime.store, self._runtime.local_store, self._parser)
        keep = self.corrections.keep_rejected if settings.keep_rejected_calls else None
        always = settings.llm_mode == "always"
        self._advisor = (
            Advisor(settings.llm, self._prompts, self._pipeline, keep, always=always) if settings.llm else None
        )

    def __repr__(self) -> str:
        return f"SemanticNormalizer({self.pack.id!r})"


def _checked_batch(texts: object, subjects: Iterable[str] | None, on_error: str) -> tuple[str, ...]:
    if on_error not in ("raise", "return"):
        raise SettingsError(f"on_error must be 'raise' or 'return', got {quoted(on_error)}")
    if isinstance(texts, str | bytes) or not isinstance(texts, Iterable):
        raise InputError(f"texts must be a list or other iterable of strings, got {type(texts).__name__}")
    return checked_subjects(subjects)
