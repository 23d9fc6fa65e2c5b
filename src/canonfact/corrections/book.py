"""`normalizer.corrections`: list, export and import them, and turn recurring ones into suggestions for the pack."""

import json
import logging
import os
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from canonfact._util import cause, printable, quoted
from canonfact._util.storage import write_file
from canonfact.core import Label
from canonfact.corrections.memory import has_left, loss_of, parse_record
from canonfact.corrections.record import FORMAT, Correction, Store
from canonfact.corrections.sqlite_store import SqliteStore
from canonfact.errors import InputError, StorageError
from canonfact.io.decoding import decode
from canonfact.reading import Reader

_log = logging.getLogger("canonfact")


class Suggestion(NamedTuple):
    """Examples for a value of the pack, for a value that it lacks, or with no label, for `out_of_scope`."""

    label: Label | None
    examples: tuple[str, ...]
    occurrences: int
    source: str


class CorrectionBook:
    def __init__(self, store: Store, local: SqliteStore, reader: Reader) -> None:
        self._store, self._local, self._reader, self._parser = store, local, reader, reader.parser
        self._warned: set[str] = set()

    def __iter__(self) -> Iterator[Correction]:
        """Oldest first. One that can't be read is left out with a warning, and stays in the store."""
        stored, lost = self._store.records(), self._store.lost()
        if lost:
            self._warn_once(loss_of(lost))
        return self._readable([*lost, *stored])

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def _readable(self, records: Iterable[str]) -> Iterator[Correction]:
        for record in records:
            try:
                yield parse_record(record)
            except StorageError as error:
                self._warn_once(f"{error}. It is left out, and begins {quoted(record, 80)}")

    def _warn_once(self, message: str) -> None:
        if message not in self._warned:
            self._warned.add(message)
            _log.warning("%s", message)

    def stale(self) -> list[Correction]:
        """Those that name a value which has left the pack. They are kept, and apply again if it returns."""
        return [correction for correction in self if has_left(correction, self._parser.pack)]

    def export(self, file: str | Path) -> int:
        """Write them as JSON Lines, and say how many."""
        target, lines = Path(file).expanduser(), [f"{correction.to_json()}\n" for correction in self]
        if os.path.realpath(target) == os.path.realpath(self._local.file):
            raise InputError(printable(f"{file} is where the corrections are kept; export them to another file"))
        write_file(target, "".join(lines))
        return len(lines)

    def import_from(self, file: str | Path) -> int:
        """All of an export or, if any line is bad, none. Of two corrections of one text the newer stays."""
        place, incoming = str(file), []
        try:
            for number, line in enumerate(decode(Path(file).expanduser().read_bytes(), place).split("\n"), 1):
                place = f"{file}, line {number}"
                incoming += [Correction.from_json(line)] if line.strip() else []
        except (OSError, ValueError) as error:
            raise InputError(f"can't import {printable(place)}: {cause(error)}") from None
        have = {correction.text: correction.learned_at for correction in self._readable(self._store.records())}
        newer = [each for each in incoming if each.learned_at > have.get(each.text, float("-inf"))]
        if newer:
            self._store.put(sorted(newer, key=lambda each: each.learned_at))
        return len(newer)

    def keep_rejected(self, calls: Sequence[tuple[str, str, str]]) -> None:
        """Each is the dimension and value that an LLM proposed, and its evidence."""
        fields = ("dimension", "value", "evidence")
        self._local.keep_rejected_calls(
            [json.dumps({"format": FORMAT, **dict(zip(fields, call, strict=True))}) for call in calls]
        )

    def suggestions(self, at_least: int = 2) -> list[Suggestion]:
        """Pack entries for what was corrected, or proposed by an LLM and refused, `at_least` times."""
        parser = self._parser
        known = {(parser.example_input(exemplar.text).text, exemplar.labels) for exemplar in parser.pack.exemplars}
        seen: dict[tuple[Label | None, str], Counter[str]] = defaultdict(Counter)
        for correction in self:
            for text, labels, _ in (
                []
                if has_left(correction, parser.pack)
                else self._reader.exemplars_of(correction.text, correction.facts)
            ):
                if len(labels) < 2 and (text, labels) not in known:
                    seen[labels[0] if labels else None, "corrections"][text] += 1
        for record in self._local.rejected_calls():
            with suppress(ValueError, KeyError, TypeError):  # A damaged one is only a hint less.
                call = json.loads(record)
                label, text = Label(call["dimension"], call["value"]), parser.example_input(call["evidence"]).text
                if text and (text, (label,)) not in known:
                    seen[label, "rejected LLM calls"][text] += 1
        found = [Suggestion(label, tuple(texts), texts.total(), source) for (label, source), texts in seen.items()]
        return sorted((each for each in found if each.occurrences >= at_least), key=lambda each: -each.occurrences)
