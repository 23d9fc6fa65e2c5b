"""What the pipeline asks of a reader."""

from collections.abc import Sequence
from typing import Protocol

from canonfact.core import CanonicalFact
from canonfact.pack import Exemplar
from canonfact.reading.reading import Reading
from canonfact.retrieval import Lookup, Retrieval
from canonfact.text import Parser, Utterance


class Reader(Protocol):
    parser: Parser
    follows_requests: bool
    """Whether it needs what the turn before asked for."""
    curves: dict[str, list[float]]
    """A slope and an offset on the log-odds of each kind of evidence, until the pack's own examples say otherwise."""

    def read(self, utterance: Utterance, lookup: Lookup, earlier: Sequence[Reading] = ()) -> list[Reading]: ...

    def rehearse(self, exemplar: Exemplar, retrieval: Retrieval) -> list[Reading]:
        """The readings of one of the pack's own examples that are fit to calibrate on."""

    def exemplars_of(self, text: str, facts: Sequence[CanonicalFact]) -> list[Exemplar]:
        """A corrected text in the pieces that are retrieved, names left out, each with the facts that it states."""
