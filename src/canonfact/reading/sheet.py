"""The readings of one utterance, while the reader is at work on them, and what a check may consult."""

from collections.abc import Iterator
from dataclasses import replace

from canonfact.reading.examples import Examples
from canonfact.reading.reading import Reading
from canonfact.retrieval import Document
from canonfact.text import Clause


class Sheet:
    def __init__(self, document: Document, examples: Examples) -> None:
        self.document, self.examples, self.pack = document, examples, document.lookup.sources.pack
        self.clauses = clauses = document.utterance.clauses
        self._rows: dict[Clause, dict[object, Reading]] = {clause: {} for clause in clauses}
        self._dropped: set[object] = set()

    def __getitem__(self, clause: Clause) -> list[Reading]:
        return [reading for reading in self._rows[clause].values() if reading.key not in self._dropped]

    def __iter__(self) -> Iterator[Reading]:
        return (reading for clause in self.clauses for reading in self[clause])

    def __contains__(self, reading: Reading) -> bool:
        return reading.key not in self._dropped

    def put(self, *readings: Reading) -> None:
        """Each is added, or takes the place of its earlier revision."""
        for reading in readings:
            self._rows[reading.clause][reading.key] = reading

    def latest(self, reading: Reading) -> Reading:
        return self._rows[reading.clause][reading.key]

    def drop(self, reading: Reading) -> None:
        self._dropped.add(reading.key)

    def absorb(self, reading: Reading, *, into: Reading) -> None:
        """Two readings of one fact become one, with the words and the better evidence of both."""
        reading, kept = self.latest(reading), self.latest(into)
        self.drop(reading)
        self.put(
            replace(kept.covering(reading.span), evidence="keyword" if reading.evidence == "keyword" else kept.evidence)
        )
