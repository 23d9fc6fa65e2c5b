"""Gather the items that concurrent requests submit into batches."""

import asyncio
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from typing import Generic, TypeVar

Item = TypeVar("Item")
Outcome = TypeVar("Outcome")


class Batcher(Generic[Item, Outcome]):
    """A free thread takes all that is waiting, up to `size` items. No item waits for a batch to fill.

    `work` gives one outcome for each item of a batch, in order.
    """

    def __init__(self, work: Callable[[Sequence[Item]], Sequence[Outcome]], *, threads: int, size: int) -> None:
        self._work, self._size, self._round = work, size, threads * size
        self._pool = ThreadPoolExecutor(threads, "canonfact-server")
        self._waiting: deque[tuple[Item, Future[Outcome]]] = deque()

    async def submit(self, items: Sequence[Item]) -> list[Outcome]:
        """The outcomes, in order. A long list goes in rounds, so that other requests get their turn in between."""
        outcomes: list[Outcome] = []
        for start in range(0, len(items), self._round):
            jobs = [(item, Future[Outcome]()) for item in items[start : start + self._round]]
            self._waiting.extend(jobs)
            for _ in range(0, len(jobs), self._size):
                self._pool.submit(self._run_batch)
            outcomes += await asyncio.gather(*(asyncio.wrap_future(future) for _, future in jobs))
        return outcomes

    def _run_batch(self) -> None:
        jobs: list[tuple[Item, Future[Outcome]]] = []
        with suppress(IndexError):
            while len(jobs) < self._size:
                item, future = self._waiting.popleft()
                if future.set_running_or_notify_cancel():
                    jobs.append((item, future))
        try:
            outcomes = list(zip(jobs, self._work([item for item, _ in jobs]), strict=True)) if jobs else []
        except Exception as error:
            for _, future in jobs:
                future.set_exception(error)
        else:
            for (_, future), outcome in outcomes:
                future.set_result(outcome)

    def close(self) -> None:
        self._pool.shutdown()
