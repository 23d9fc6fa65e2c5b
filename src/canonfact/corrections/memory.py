"""The corrections in force, kept in step with their store."""

import logging
from collections.abc import Hashable
from dataclasses import dataclass, field, replace

import numpy as np

from canonfact._util import Lock, cause
from canonfact.classifier import Classifier, Example
from canonfact.core import Degradation
from canonfact.corrections.bearing import BearingRetriever, Bearings, TellingWords, telling_words
from canonfact.corrections.record import Correction, Store
from canonfact.errors import CanonfactError, StorageError
from canonfact.index import VectorCache
from canonfact.pack import Exemplar, Pack
from canonfact.reading import Reader
from canonfact.retrieval import LexicalRetriever
from canonfact.retrieval.retrievers import ExactRetriever

_UNREAD = object()
_log = logging.getLogger("canonfact")


@dataclass(frozen=True)
class Learned:
    """It never changes, so a call sees one consistent set while another thread learns."""

    revision: Hashable = _UNREAD
    exact: dict[str, Correction] = field(default_factory=dict)
    retriever: LexicalRetriever | None = None
    classifier: Classifier | None = None
    degraded: tuple[Degradation, ...] = ()


@dataclass
class _Entry:
    correction: Correction
    exemplars: list[Exemplar]
    examples: list[Example] = field(default_factory=list)
    """One for each exemplar, once they are embedded."""
    words: dict[str, TellingWords] = field(default_factory=dict)
    """The telling words of each."""


def parse_record(record: str) -> Correction:
    try:
        return Correction.from_json(record)
    except ValueError as error:
        raise StorageError(f"a stored correction can't be read: {cause(error)}") from error


def loss_of(records: list[str]) -> str:
    return (
        f"the Chroma server has lost {len(records)} correction(s), which only running workers still hold; "
        "put them back with corrections.export(file), then corrections.import_from(file)"
    )


def has_left(correction: Correction, pack: Pack) -> bool:
    """Whether it names a value that the pack no longer has."""
    return any(fact.label not in pack.labels for fact in correction.facts)


class Memory:
    def __init__(self, store: Store, reader: Reader, cache: VectorCache | None, classifier: Classifier | None) -> None:
        self._store, self._reader, self._cache, self._base = store, reader, cache, classifier
        self._entries: dict[str, _Entry] = {}
        self._learned = Learned(classifier=classifier)
        self._refreshing = Lock()
        self._reported: set[str] = set()

    def current(self) -> Learned:
        try:
            if self._store.revision() != self._learned.revision:
                with self._refreshing:
                    if (revision := self._store.revision()) != self._learned.revision:
                        self._refresh(revision)
        except CanonfactError as error:
            return replace(self._learned, degraded=self._report(error))
        return self._learned

    def _refresh(self, revision: Hashable) -> None:
        pack = self._reader.parser.pack
        degraded = self._read_entries()
        usable = {record: entry for record, entry in self._entries.items() if not has_left(entry.correction, pack)}
        if left := len(self._entries) - len(usable):
            self._warn_once(f"{left} correction(s) name a value that has left the pack; see `canonfact corrections`")
        exact = {entry.correction.text: entry.correction for entry in usable.values()}
        # Exact texts need no encoder. The revision stays behind until their paraphrases are learned too.
        self._learned = replace(self._learned, exact=exact)
        if self._cache is None or self._base is None:
            self._learned = replace(self._learned, revision=revision, degraded=degraded)
            return
        entries = [entry for entry in usable.values() if entry.exemplars]
        self._embed([entry for entry in entries if not entry.examples], self._cache)
        bearings = Bearings(pair for entry in entries for pair in entry.words.items())
        classifier = self._base.corrected([each for entry in entries for each in entry.examples], bearings.bears_on)
        self._learned = Learned(revision, exact, _tier(entries, bearings), classifier, degraded)

    def _read_entries(self) -> tuple[Degradation, ...]:
        """A record that can't be read is reported, and the others stay in force."""
        entries: dict[str, _Entry] = {}
        stored, lost = self._store.records(), self._store.lost()
        degraded = self._report(StorageError(loss_of(lost))) if lost else ()
        for record in [*lost, *stored]:
            try:
                entries[record] = self._entries.get(record) or self._entry(record)
            except StorageError as error:
                found = self._report(error)
                degraded = degraded or found
        self._entries = entries
        return degraded

    def _entry(self, record: str) -> _Entry:
        correction = parse_record(record)
        return _Entry(
            correction,
            []
            if has_left(correction, self._reader.parser.pack)
            else self._reader.exemplars_of(correction.text, correction.facts),
        )

    def _embed(self, entries: list[_Entry], cache: VectorCache) -> None:
        if not entries:
            return
        numbers = self._reader.parser.pack.labels
        vectors = iter(cache.vectors([each.text for entry in entries for each in entry.exemplars], queries=True))
        for entry in entries:
            entry.words = {each.text: telling_words(each, self._reader.parser) for each in entry.exemplars}
            entry.examples = [
                Example(each.text, next(vectors), tuple(numbers[label] for label in each.labels))
                for each in entry.exemplars
            ]

    def _report(self, error: CanonfactError) -> tuple[Degradation, ...]:
        self._warn_once(cause(error))
        return (Degradation(part="corrections", reason=cause(error)),)

    def _warn_once(self, message: str) -> None:
        if message not in self._reported and len(self._reported) < 100:
            self._reported.add(message)
            _log.warning("%s", message)


def _tier(entries: list[_Entry], bearings: Bearings) -> LexicalRetriever | None:
    pairs = (pair for entry in entries for pair in zip(entry.exemplars, entry.examples, strict=True))
    newest = {exemplar.text: (exemplar, example.vector) for exemplar, example in pairs}
    if not newest:
        return None
    exemplars, vectors = zip(*newest.values(), strict=True)
    return BearingRetriever(ExactRetriever(exemplars, np.array(vectors), "correction"), bearings)
