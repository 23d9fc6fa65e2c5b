"""What a caller's own retrievers must offer."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol, runtime_checkable

from canonfact.core import Hit, RuleHit
from canonfact.encoder import Vectors


class Query(NamedTuple):
    """A clause with its names left out, and its unit vector unless the encoder is down."""

    text: str
    vector: Vectors | None


@runtime_checkable
class LexicalRetriever(Protocol):
    """A search of your own among a pack's exemplars, to pass as a normalizer's retriever."""

    def retrieve(self, query: Query, /) -> Sequence[Hit]:
        """The nearest exemplars, nearest first."""


@runtime_checkable
class RuleRetriever(Protocol):
    """A search of your own among a pack's compatibility rules."""

    def retrieve(self, dimensions: Sequence[str], query: Query, /) -> Sequence[RuleHit]:
        """The pack's rules that bear on these dimensions, under their names in `pack.rules`."""
