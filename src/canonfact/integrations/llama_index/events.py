"""canonfact's calls as spans and events of LlamaIndex's instrumentation."""

from collections.abc import Sequence

from llama_index.core.instrumentation import get_dispatcher  # type: ignore[attr-defined]
from llama_index.core.instrumentation.events import BaseEvent

from canonfact.integrations.passages import Passage
from canonfact.normalizer import SemanticNormalizer
from canonfact.query.inquiry import Inquiry

dispatcher = get_dispatcher("canonfact")


class FactsReadEvent(BaseEvent):
    """A node's facts. If `reused`, they were stored in the node, and its text was not read."""

    node_id: str
    passage: Passage
    reused: bool

    @classmethod
    def class_name(cls) -> str:
        return "FactsReadEvent"


class QueryReadEvent(BaseEvent):
    """What a query asks about, as `DIMENSION=VALUE` or `DIMENSION`, and whom it names."""

    query: str
    asks: list[str]
    subjects: list[str]

    @classmethod
    def class_name(cls) -> str:
        return "QueryReadEvent"


@dispatcher.span
def read_query(normalizer: SemanticNormalizer, query: str, roster: Sequence[str] = ()) -> Inquiry:
    inquiry = normalizer.read_query(query, subjects=roster)
    dispatcher.event(QueryReadEvent(query=query, asks=[*map(str, inquiry.asks)], subjects=[*inquiry.subjects]))
    return inquiry
