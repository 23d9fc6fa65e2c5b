"""canonfact as LlamaIndex components. docs/integrations.md shows each in use."""

# ruff: noqa: E402
from canonfact._util.install import require

require("llama_index", "this integration")

from canonfact.encoder.llama_index import LlamaIndexEncoder
from canonfact.integrations.llama_index.embedding import LocalEmbedding
from canonfact.integrations.llama_index.engine import FactQueryEngine
from canonfact.integrations.llama_index.events import FactsReadEvent, QueryReadEvent
from canonfact.integrations.llama_index.extractor import FactExtractor
from canonfact.integrations.llama_index.metadata import passage_of
from canonfact.integrations.llama_index.postprocessor import FactPostprocessor
from canonfact.integrations.llama_index.retrievers import (
    CompatibilityRetriever,
    DualContextRetriever,
    ExemplarRetriever,
)
from canonfact.integrations.llama_index.selector import IntentSelector
from canonfact.integrations.llama_index.tool import FactTool
from canonfact.query.fact_query import FactQuery

__all__ = [
    "CompatibilityRetriever",
    "DualContextRetriever",
    "ExemplarRetriever",
    "FactExtractor",
    "FactPostprocessor",
    "FactQuery",
    "FactQueryEngine",
    "FactTool",
    "FactsReadEvent",
    "IntentSelector",
    "LlamaIndexEncoder",
    "LocalEmbedding",
    "QueryReadEvent",
    "passage_of",
]
