"""Read requests' texts with the pack in force, count them, and log them."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from datetime import datetime
from threading import Event, Thread
from typing import Any, NamedTuple

from canonfact.batching import Call
from canonfact.core import Degradation, Result
from canonfact.normalizer import SemanticNormalizer
from canonfact.server.batching import Batcher
from canonfact.server.messages import Options
from canonfact.server.metrics import Metrics
from canonfact.server.reloading import Edition, LivePack, Opener
from canonfact.server.settings import ServerSettings
from canonfact.server.traffic import TrafficLog

BATCH_SIZE = 32


class Answer(NamedTuple):
    outcome: Result | Exception
    fingerprint: str
    edition: Edition

    def result(self) -> Result:
        """Raises what the text raised."""
        if isinstance(self.outcome, Exception):
            raise self.outcome
        return self.outcome


def read_batch(normalizer: SemanticNormalizer, calls: Sequence[Call]) -> list[Result | Exception]:
    """Each call's result, or the error in its place. The calls may come from different requests."""
    outcomes: list[Result | Exception] = []
    with normalizer.batching.together(calls):
        for text, subjects, history, now, requested in calls:
            try:
                outcomes.append(
                    normalizer.normalize(text, subjects=subjects, history=history, now=now, requested=requested)
                )
            except Exception as error:
                outcomes.append(error)
    return outcomes


class Service:
    def __init__(self, open_normalizer: Opener, settings: ServerSettings) -> None:
        self.settings, self.metrics = settings, Metrics()
        self._log = TrafficLog(settings.log) if settings.log else None
        self.pack = LivePack(open_normalizer, self._log.file if self._log else None)
        normalizer = self.pack.edition.normalizer
        size = 1 if normalizer.settings.llm else BATCH_SIZE  # No text should wait for another's LLM call.
        self._batcher = Batcher(self._answer, threads=normalizer.workers, size=size)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Watch the pack's files for as long as the block lasts."""
        ended = Event()

        def watch() -> None:
            while not ended.wait(self.settings.reload_seconds):
                self.pack.refresh()
                self.metrics.show_down(item.part for item in self.degraded)

        Thread(target=watch, name="canonfact-reload", daemon=True).start()
        try:
            yield
        finally:
            ended.set()
            await asyncio.to_thread(self._batcher.close)

    @property
    def degraded(self) -> list[Degradation]:
        return [*self.pack.degraded, *filter(None, [self._log.failure] if self._log else [])]

    async def read(self, texts: Sequence[str], options: Options) -> list[Answer]:
        return await self._batcher.submit([_call(text, options) for text in texts])

    def check(self, options: Options) -> None:
        """Raises what these options would raise for every text."""
        self.pack.edition.normalizer.batching.request(_call("", options))

    def _answer(self, calls: Sequence[Call]) -> list[Answer]:
        edition = self.pack.edition
        fingerprint, outcomes = edition.normalizer.fingerprint, read_batch(edition.normalizer, calls)
        read = [(call, result) for call, result in zip(calls, outcomes, strict=True) if isinstance(result, Result)]
        for _, result in read:
            self.metrics.count_result(result)
        if self._log:
            self._log.write(_record(call, result, fingerprint) for call, result in read if call.text.strip())
        return [Answer(outcome, fingerprint, edition) for outcome in outcomes]


def _call(text: str, options: Options) -> Call:
    return Call(text, options.subjects, options.history, options.now, options.requested)


def _record(call: Call, result: Result, fingerprint: str) -> dict[str, Any]:
    """Predictions have a key of their own, since `facts` or `label` would be read as a person's labels."""
    return {
        "text": result.text,
        "now": call.now or datetime.now().astimezone().isoformat(timespec="seconds"),
        **({"requested": call.requested} if call.requested else {}),
        "predicted": [str(fact.label) for fact in result.facts],
        "fingerprint": fingerprint,
    }
