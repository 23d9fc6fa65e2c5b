"""Encode the texts of many calls together. Each call then runs as it would alone, and finds its pass done."""

import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from itertools import chain, islice
from typing import NamedTuple, TypeVar

from canonfact._util import Recent, no_fork, ordered_map
from canonfact._util.concurrency import batches
from canonfact.core import Result
from canonfact.errors import CanonfactError, EncoderError
from canonfact.pipeline import Pipeline, Prepared
from canonfact.runtime import Runtime
from canonfact.text.request import History, Moment, Request, checked_request, with_slot_context

Item = TypeVar("Item")
Outcome = TypeVar("Outcome")
_MOST_ENCODERS = 6  # One thread can't read what more would encode.
_MOST_CHARACTERS = 25_000  # Their token vectors take some 40 MB. Texts beyond that are encoded one by one.


class _Thread(threading.local):
    prepared: Prepared | None = None


_thread = _Thread()


class Call(NamedTuple):
    """The arguments of `SemanticNormalizer.normalize`."""

    text: str
    subjects: Iterable[str] | None = None
    history: History | None = None
    now: Moment | None = None
    requested: Iterable[str] | None = None


class Batching:
    """`results` are those that the normalizer remembers, and so won't read again."""

    def __init__(self, runtime: Runtime, results: Recent[Result]) -> None:
        self._runtime, self._results = runtime, results

    def request(self, call: Call) -> Request:
        request = checked_request(call.text, call.subjects, call.history, self._runtime.settings.max_chars)
        return with_slot_context(request, call.now, call.requested, self._runtime.pack)

    def map(
        self,
        work: Callable[[Item], Outcome],
        items: Iterable[Item],
        calls: Callable[[Item], Sequence[Call]],
        waiting: Callable[[], bool] = bool,
    ) -> Iterator[Outcome]:
        """Map lazily and in order. `calls` says which calls of `normalize` an item's work will make.

        Other cores encode while this thread reads, since threads that all ran Python would only wait for each other.
        While `waiting()` says that the next item isn't there yet, what is under way is delivered first.
        """
        workers, rest = self._runtime.workers, iter(items)
        first = list(islice(rest, 1))  # A source that is empty or can't be read needs no model.
        items = chain(first, rest)
        if not first or self._pipeline() is None:
            yield from ordered_map(work, items, workers, waiting)
            return

        def foreseen(item: Item) -> tuple[Item, Sequence[Call]]:
            with suppress(CanonfactError):  # The work will raise it, in its turn.
                return item, [call for call in calls(item) if isinstance(call.text, str)]
            return item, []

        cut = batches(map(foreseen, items), lambda pair: sum(len(call.text) for call in pair[1]), waiting)
        parsed = ((batch, self._parsed([call for _, own in batch for call in own])) for batch in cut)
        encoders = min(workers, _MOST_ENCODERS)
        for batch, prepared in ordered_map(
            lambda pair: (pair[0], _encoded(pair[1])), parsed, encoders, waiting, ahead=1
        ):
            for item, _ in batch:
                with _using(prepared):
                    outcome = work(item)
                yield outcome

    def together(self, calls: Sequence[Call]) -> AbstractContextManager[None]:
        """Within the block, these calls find their texts encoded."""
        return _using(_encoded(self._parsed(calls)) if len(calls) > 1 else None)

    def _pipeline(self) -> Pipeline | None:
        """None where batches are of no use. With an LLM, no text should wait for another's call."""
        with no_fork, suppress(CanonfactError):
            if not self._runtime.settings.llm and (pipeline := self._runtime.state().pipeline).encodes_every_text:
                return pipeline
        return None

    def _parsed(self, calls: Sequence[Call]) -> Prepared | None:
        with no_fork, suppress(Exception):  # What fails here is left for each call to meet, and to report.
            return pipeline.prepare(self._unknown(calls)) if (pipeline := self._pipeline()) else None
        return None

    def _unknown(self, calls: Sequence[Call]) -> Iterator[Request]:
        characters, learned = 0, self._runtime.state().learned
        for call in calls:
            with suppress(CanonfactError):
                request = self.request(call)
                if request.text not in learned.exact and self._results.get((request, learned.revision)) is None:
                    yield request
                    characters += len(request.text)
            if characters > _MOST_CHARACTERS:
                return


def _encoded(prepared: Prepared | None) -> Prepared | None:
    if prepared:
        with no_fork, suppress(EncoderError):
            prepared.encode()
    return prepared


@contextmanager
def _using(prepared: Prepared | None) -> Iterator[None]:
    outer, _thread.prepared = _thread.prepared, prepared
    try:
        yield
    finally:
        _thread.prepared = outer


def prepared_for(pipeline: Pipeline) -> Prepared | None:
    """What the batch that this thread works on has ready, unless that was made by other parts."""
    prepared = _thread.prepared
    return prepared if prepared and prepared.embedder is pipeline.sources.embedder else None
