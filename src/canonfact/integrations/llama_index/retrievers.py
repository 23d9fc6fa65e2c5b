"""The two retrievals as LlamaIndex retrievers."""

import asyncio
from collections.abc import Iterable
from typing import ClassVar

from llama_index.core.base.base_retriever import BaseRetriever
from llama_index.core.callbacks import CallbackManager
from llama_index.core.schema import NodeWithScore, QueryBundle, TextNode

from canonfact.integrations.context import Context, entries
from canonfact.integrations.llama_index.events import read_query
from canonfact.normalizer import SemanticNormalizer
from canonfact.text.request import checked_subjects


class _ContextRetriever(BaseRetriever):
    context: ClassVar[Context]

    def __init__(
        self,
        normalizer: SemanticNormalizer,
        *,
        subjects: Iterable[str] | None = None,
        callback_manager: CallbackManager | None = None,
    ) -> None:
        super().__init__(callback_manager=callback_manager)
        self.normalizer, self.subjects = normalizer, checked_subjects(subjects)

    def _retrieve(self, query_bundle: QueryBundle) -> list[NodeWithScore]:
        inquiry = read_query(self.normalizer, query_bundle.query_str, self.subjects)
        return [
            NodeWithScore(node=TextNode(id_=entry.id, text=entry.text, metadata=entry.metadata), score=entry.score)
            for entry in entries(inquiry, self.context)
        ]

    async def _aretrieve(self, query_bundle: QueryBundle) -> list[NodeWithScore]:
        return await asyncio.to_thread(self._retrieve, query_bundle)


class ExemplarRetriever(_ContextRetriever):
    """The exemplars and corrections nearest to each clause of a query."""

    context = "exemplars"


class CompatibilityRetriever(_ContextRetriever):
    """The compatibility rules for the dimensions that those exemplars show."""

    context = "rules"


class DualContextRetriever(_ContextRetriever):
    """Both, in the order of the prompt: exemplars, then rules."""

    context = "both"
