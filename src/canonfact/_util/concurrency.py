"""Threads and locks that keep working in a forked child."""

import os
import threading
import weakref
from collections import deque
from collections.abc import Callable, Hashable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ContextDecorator, suppress
from typing import Generic, TypeVar

# Fork hooks run in reverse. Ours must come first, since filelock's would stall a call that ours is waiting for.
import filelock  # noqa: F401
from cachetools import LRUCache

Item = TypeVar("Item")
Outcome = TypeVar("Outcome")
_FORK_PATIENCE = 30.0


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Lock:
    """A re-entrant lock that a forked child finds free, whichever thread held it in the parent."""

    def __init__(self) -> None:
        self.reset()
        _LOCKS.add(self)

    def reset(self) -> None:
        self._lock = threading.RLock()

    def __enter__(self) -> None:
        self._lock.acquire()

    def __exit__(self, *_: object) -> None:
        self._lock.release()


_LOCKS: weakref.WeakSet[Lock] = weakref.WeakSet()


class _Calls(ContextDecorator):
    """The calls under way. A fork waits for them, and holds back new ones.

    SQLite, ONNX Runtime and the tokenizer have locks of their own. A child that is forked while another thread holds
    one hangs on its first call. The wait is bounded, in case a call is itself waiting for the fork.
    """

    def __init__(self) -> None:
        self.reset()

    def reset(self) -> None:
        self._changed = threading.Condition()
        self._threads: list[int] = []
        self._forking = False

    def __enter__(self) -> None:
        with self._changed:
            if threading.get_ident() not in self._threads:
                self._changed.wait_for(lambda: not self._forking, _FORK_PATIENCE)
            self._threads.append(threading.get_ident())

    def __exit__(self, *_: object) -> None:
        with self._changed:
            with suppress(ValueError):  # A child forked inside this very call has no record of it.
                self._threads.remove(threading.get_ident())
            self._changed.notify_all()

    def pause(self) -> None:
        with self._changed:
            self._forking = True
            self._changed.wait_for(lambda: set(self._threads) <= {threading.get_ident()}, _FORK_PATIENCE)

    def resume(self) -> None:
        with self._changed:
            self._forking = False
            self._changed.notify_all()


no_fork = _Calls()


def _start_afresh() -> None:
    no_fork.reset()
    for lock in _LOCKS:
        lock.reset()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(before=no_fork.pause, after_in_parent=no_fork.resume, after_in_child=_start_afresh)


class Recent(Generic[Item]):
    """A bounded, thread-safe cache that drops what was used longest ago."""

    def __init__(self, size: int) -> None:
        self._items: LRUCache[Hashable, Item] = LRUCache(size)
        self._lock = Lock()

    def get(self, key: Hashable) -> Item | None:
        with self._lock:
            return self._items.get(key)

    def put(self, key: Hashable, item: Item) -> None:
        with self._lock:
            if self._items.maxsize:
                self._items[key] = item


def ordered_map(
    work: Callable[[Item], Outcome], items: Iterable[Item], workers: int, waiting: Callable[[], bool] = bool
) -> Iterator[Outcome]:
    """Map on threads, lazily and in order, reading only a few items ahead of the consumer.

    While `waiting()` says that the next item isn't there yet, what is under way is delivered first.
    """
    pool = ThreadPoolExecutor(workers, thread_name_prefix="canonfact")
    running: deque[Future[Outcome]] = deque()
    source = iter(items)
    try:
        while True:
            try:
                running.append(pool.submit(work, next(source)))
            except Exception as ending:
                # Even if the source failed, what it gave before is owed to the consumer.
                yield from (future.result() for future in running)
                if isinstance(ending, StopIteration):
                    return
                raise
            while running and (len(running) > 4 * workers or running[0].done() or waiting()):
                yield running.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)
