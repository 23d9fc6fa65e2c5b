"""Re-rank retrieved nodes by whether their facts answer the query."""

from typing import Literal

from llama_index.core.postprocessor.types import BaseNodePostprocessor
from llama_index.core.schema import NodeWithScore, QueryBundle
from pydantic import Field

from canonfact.integrations.agreement import agreement, agrees
from canonfact.integrations.llama_index.events import read_query
from canonfact.integrations.llama_index.metadata import AGREEMENT, RETRIEVAL_SCORE, add_hidden, annotated
from canonfact.integrations.llama_index.nodes import NodeReader
from canonfact.normalizer import SemanticNormalizer
from canonfact.query.inquiry import Ask

_ASKED_FROM = 0.5


class FactPostprocessor(BaseNodePostprocessor):
    """Gives copies of the nodes with their facts attached.

    `rerank` scores and orders them by agreement with the query, ties in the retriever's order; `filter` drops those
    that don't agree; `annotate` does neither. A query that names no fact and no subject changes no order or score.
    """

    normalizer: SemanticNormalizer = Field(exclude=True)
    mode: Literal["rerank", "filter", "annotate"] = "rerank"
    top_n: int | None = Field(default=None, ge=1)
    subjects: list[str] = Field(default_factory=list)
    subject_key: str | None = None
    date_key: str | None = None

    @classmethod
    def class_name(cls) -> str:
        return "FactPostprocessor"

    def _postprocess_nodes(
        self, nodes: list[NodeWithScore], query_bundle: QueryBundle | None = None
    ) -> list[NodeWithScore]:
        reader = NodeReader(self.normalizer, self.subjects, self.subject_key, self.date_key)
        owners = list(dict.fromkeys(name for each in nodes for name in reader.owners(each.node)))
        asks, named = self._asked(query_bundle.query_str, owners) if query_bundle and nodes else ([], ())
        read = [
            (annotated(each.node, each.passage, each.source), each.passage)
            for each in reader.read([each.node for each in nodes], chained=False)
        ]
        if not asks and not named:
            same = [NodeWithScore(node=node, score=each.score) for each, (node, _) in zip(nodes, read, strict=True)]
            return same[: self.top_n]
        kept = []
        for each, (node, passage) in zip(nodes, read, strict=True):
            score = agreement(asks, named, passage)
            add_hidden(node, {AGREEMENT: score} | ({} if each.score is None else {RETRIEVAL_SCORE: each.score}))
            if self.mode != "filter" or agrees(asks, named, passage):
                kept.append(NodeWithScore(node=node, score=score if self.mode == "rerank" else each.score))
        if self.mode == "rerank":
            kept.sort(key=lambda each: -each.get_score())
        return kept[: self.top_n]

    def _asked(self, query: str, owners: list[str]) -> tuple[list[Ask], tuple[str, ...]]:
        inquiry = read_query(self.normalizer, query, [*self.subjects, *owners])
        return [ask for ask in inquiry.asks if ask.confidence >= _ASKED_FROM], inquiry.subjects
