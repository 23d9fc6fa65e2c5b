"""Threads and locks that keep working in a forked child."""

import os
import threading
import time
import weakref
from collections import deque
from collections.abc import Callable, Hashable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import ContextDecorator, suppress
from contextvars import ContextVar, copy_context
from pathlib import Path
from typing import Any, Generic, TypeVar

# Fork hooks run in reverse. Ours must come first, since filelock's would stall a call that ours is waiting for.
import filelock  # noqa: F401
from cachetools import LRUCache

Item = TypeVar("Item")
Outcome = TypeVar("Outcome")
_FORK_PATIENCE = 30.0
_FORKED_WITH_NO_EXEC = 0x40
_FIRST_BATCH, _BATCH_ITEMS, _BATCH_CHARACTERS = 8, 128, 12_000
_BATCH_PATIENCE = 0.05  # Seconds.


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def was_forked() -> bool:
    """Whether this process is a copy of its parent, even one made before this module was imported."""
    try:
        flags = int(Path("/proc/self/stat").read_bytes().rpartition(b")")[2].split()[6])
    except (OSError, ValueError, IndexError):
        return False
    return bool(flags & _FORKED_WITH_NO_EXEC)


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
    global _exiting
    _exiting = Future()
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


_exiting: Future[None] = Future()
_abandoned: ContextVar[tuple[Future[None], ...]] = ContextVar("abandoned", default=())
"""In a batch's thread, what is done once nobody awaits its results."""
# A pool's threads are joined before `atexit` runs anything. This is the hook that the pool itself uses.
threading._register_atexit(lambda: _exiting.set_result(None))  # type: ignore[attr-defined]


def in_background(work: Callable[[], Outcome]) -> Future[Outcome]:
    """Run it on a thread that nothing has to wait for, not even the program's exit."""
    future: Future[Outcome] = Future()
    future.set_running_or_notify_cancel()

    def run() -> None:
        try:
            future.set_result(work())
        except BaseException as error:
            future.set_exception(error)

    threading.Thread(target=copy_context().run, args=(run,), name="canonfact-request", daemon=True).start()
    return future


def within(seconds: float, work: Callable[[], Outcome]) -> Outcome:
    """Raises TimeoutError once the time is up, or as soon as the batch that this thread works for is abandoned."""
    endings: tuple[Future[Any], ...] = _abandoned.get()
    if seconds <= 0 or any(ending.done() for ending in endings):
        raise TimeoutError
    future = in_background(work)
    wait([future, *endings], min(seconds, threading.TIMEOUT_MAX), FIRST_COMPLETED)
    return future.result(0)


def batches(
    items: Iterable[Item], length: Callable[[Item], int], waiting: Callable[[], bool] = bool
) -> Iterator[list[Item]]:
    """Lists that grow, so that the first results come soon, up to a size whose token vectors take some 20 MB.

    `length` counts an item's characters. A list ends early if the source is slow, or while `waiting()` says that the
    next item isn't there yet.
    """
    batch, characters, size = list[Item](), 0, _FIRST_BATCH
    started = time.monotonic()
    try:
        for item in items:
            batch.append(item)
            characters += length(item)
            slow = time.monotonic() - started > _BATCH_PATIENCE
            if len(batch) >= size or characters >= _BATCH_CHARACTERS or slow or waiting():
                full, batch, characters, size = batch, [], 0, min(2 * size, _BATCH_ITEMS)
                yield full
                started = time.monotonic()
    except Exception:
        if batch:  # Even if the source failed, what it gave before is owed to the consumer.
            yield batch
        raise
    if batch:
        yield batch


def ordered_map(
    work: Callable[[Item], Outcome],
    items: Iterable[Item],
    workers: int,
    waiting: Callable[[], bool] = bool,
    *,
    ahead: int = 4,
) -> Iterator[Outcome]:
    """Map on threads, lazily and in order, reading only `ahead` items a worker ahead of the consumer.

    While `waiting()` says that the next item isn't there yet, what is under way is delivered first.
    """
    ended: Future[None] = Future()
    pool = ThreadPoolExecutor(workers, "canonfact", _abandoned.set, ((*_abandoned.get(), ended, _exiting),))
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
            while running and (len(running) > ahead * workers or running[0].done() or waiting()):
                yield running.popleft().result()
    finally:
        ended.set_result(None)
        pool.shutdown(cancel_futures=True)
