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
    """Turns what people say into facts of one pack's vocabulary.

    The pack is read and checked at once; the model and the index are loaded on first use. Threads can share it.

    Args:
        pack: The vocabulary: "nursery", "coding", a pack's folder, or a loaded `Pack`.
        model: A sentence-transformers name or folder. By default the pack's own, else multilingual MiniLM.
        llm: A model to ask about hard clauses: its name, an `LLM`, or a LlamaIndex LLM. By default none is asked.
        llm_mode: "auto" asks the LLM only about hard clauses, and "always" about every text.
        rules: Your own scoring rules. Each takes a `Candidate`, and returns points, a `Cap` or None.
        home: The folder for indexes and corrections. By default `CANONFACT_HOME`, else the user's data folder.
        accept_threshold: The confidence from which a fact is accepted. By default the pack's, else 0.7.
        reject_threshold: The confidence below which a reading is rejected. Between the two it is uncertain.
        max_chars: The most characters of a text, or of a turn of its history.
        encoder: In place of `model`, an object with `encode(texts)`, or a LlamaIndex embedding model.
        lexical_retriever: In place of the search for examples, an object whose `retrieve(query)` returns `Hit`s.
        rule_retriever: In place of the search for compatibility rules, an object whose
            `retrieve(dimensions, query)` returns `RuleHit`s.
        device: A torch device, such as "cuda", on which to run the model unconverted. A trained pack stays on the CPU.
        prompts: A folder of templates that replace the LLM's shipped ones.
        keep_rejected_calls: Whether to store the values that the LLM names and the pack lacks, for `suggest`.
        chroma_url: A Chroma server, through which several machines share the index and the corrections.
        baked: A folder that `build_index(out=...)` wrote, to start from with no download and no indexing.
            By default `CANONFACT_BAKED`.
        cache_size: How many results are kept for texts that come again. 0 keeps none.
        progress: Whether to show slow first-time steps on stderr.

    Raises:
        PackError: The pack is missing or invalid.
        SettingsError: A setting is invalid.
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
        """Read the facts that a text states.

        Args:
            text: What was said, word for word.
            subjects: The names that the text may be about. Mentions are resolved to them.
            history: The earlier turns, oldest first: strings, (role, content) pairs or chat messages.
            now: When it was said, which "tomorrow" counts from: a date, a time or an ISO string. By default the clock.
            requested: The names of the slots that were just asked for, so that a bare "nine" fills one.

        Returns:
            The accepted, uncertain and rejected facts. A part that fails raises nothing, and is listed in `degraded`.

        Raises:
            InputError: An argument is of the wrong type, too long, or names a slot that the pack lacks.
            SettingsError: One of your scoring rules failed.
            MissingExtra: The pack has to be indexed, and this install lacks the packages for that.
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
        """Read the facts that a text states, without blocking the event loop.

        Args:
            text: What was said, word for word.
            subjects: The names that the text may be about.
            history: The earlier turns, oldest first.
            now: When it was said. By default the clock.
            requested: The names of the slots that were just asked for.

        Returns:
            What `normalize` returns.

        Raises:
            CanonfactError: As `normalize` does.
        """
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
        """Read many texts, in less time than one by one, with the same results.

        Args:
            texts: Any iterable, even an endless one. It is read up to some hundred texts ahead of the results.
            subjects: The names that the texts may be about.
            now: When they were said. By default the clock.
            on_error: "raise" stops at the first bad text, and "return" gives its error in its place.

        Returns:
            An iterator with one result for each text, in order. Nothing is read until it is iterated.

        Raises:
            InputError: `texts` is a single string, `subjects` or `now` is invalid, or with "raise" a text is.
            SettingsError: `on_error` is neither of the two.
        """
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
        """Read many texts, without blocking the event loop.

        Args:
            texts: Any finite iterable.
            subjects: The names that the texts may be about.
            now: When they were said. By default the clock.

        Returns:
            One result for each text, in order.

        Raises:
            InputError: `texts` is a single string, or one of the texts, `subjects` or `now` is invalid.
        """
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
        """Read a search query, whose facts are asked about and not stated. No LLM is called.

        Args:
            text: The query, such as "who had a fever?".
            subjects: The names that it may be about.

        Returns:
            The facts and subjects that it asks about, with the examples and rules that were retrieved for it.

        Raises:
            InputError: The text or `subjects` is of the wrong type, or too long.
        """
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
        """Store a correction: from the next call on, the text gives exactly these facts, and paraphrases lean to them.

        Args:
            text: The text that was misread.
            facts: Each as "DIMENSION=VALUE" or as a `CanonicalFact`. An empty list teaches that it has no fact.
            subjects: The names that the text may be about, so that each fact gets its subject.
            history: The turns before the text, for the same.
            slots: Each slot's words in the text, by the slot's name; or a list of `Slot`s.

        Returns:
            The correction as it is stored. It replaces an earlier one of the same text.

        Raises:
            InputError: The text is empty, the pack lacks a fact or a slot, or a slot's words are not in the text.
            StorageError: The correction can't be written.
        """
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
        """Undo `learn`.

        Args:
            text: The text, exactly as it was taught.

        Returns:
            Whether it had a correction.

        Raises:
            InputError: The text is no string.
            StorageError: The corrections can't be written.
        """
        if not isinstance(text, str):
            raise InputError(f"the utterance must be a str, got {type(text).__name__}")
        return self._runtime.store.delete(read_inline(text, self.pack.slots).text if self.pack.slots else text)

    def context(self, result: Result) -> str:
        """Show what is retrieved for a text, as an LLM is given it.

        Args:
            result: What `normalize` returned for the text.

        Returns:
            The nearest examples and the compatibility rules that apply, as text for a prompt.
        """
        pipeline, learned = self._runtime.state()
        if result.text in learned.exact:
            return self._prompts.contexts([clause.hits for clause in result.trace.clauses], result.trace.rules)
        return self._prompts.contexts(*pipeline.analyse(Request(result.text)).contexts())

    def build_index(self, *, out: PathLike | None = None) -> IndexSummary:
        """Build the index now, and not on first use. Where `normalize` would go on without a part, this raises.

        Args:
            out: A new or empty folder to copy the index and the model to, for use as `baked`.

        Returns:
            The index's counts and its folder.

        Raises:
            EncoderError: The model can't be loaded or run.
            StorageError: The index can't be written, or the pack's trained model is damaged.
            SettingsError: `out` is in other use, or the encoder is of a kind that can't be baked.
            MissingExtra: This install lacks the packages for indexing.
        """
        indexer = self._runtime.indexer(self._runtime.trained())
        index = self._runtime.open_index(indexer)
        target, encoder = folder("out", out), indexer.cache.embedder.encoder
        size = bake(target, encoder, index, self.pack, self._runtime.model_file) if target else None
        counts = len(index.exemplars), len(index.rules), indexer.cache.embedded
        return IndexSummary(*counts, index.classifier.calibrated, index.folder, size)

    @property
    def fingerprint(self) -> str:
        """A digest of all that can change a result: pack, model, corrections, rules, thresholds and LLM."""
        settings, (pipeline, learned) = self.settings, self._runtime.state()
        index = pipeline.sources.index.fingerprint if pipeline.sources.index else self.pack.fingerprint
        parts = [*settings.rules, *map(type, filter(None, (settings.lexical_retriever, settings.rule_retriever)))]
        asking = [self._advisor.fingerprint] if self._advisor else []
        rest = pipeline.gate, settings.llm and settings.llm.model, settings.llm_mode, learned.revision
        return digest(index, *map(behaviour, parts), *asking, repr(rest))

    @property
    def workers(self) -> int:
        """How many threads work on a batch: one for each core, or with an LLM its `concurrency`."""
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
