"""The two retrievals: exemplars for a clause, then compatibility rules for the dimensions that they show."""

from canonfact.retrieval.document import Document
from canonfact.retrieval.lookup import CORRECTION_BONUS, Lookup, Retrieval, Sources
from canonfact.retrieval.protocols import LexicalRetriever, Query, RuleRetriever
from canonfact.retrieval.retrievers import top

__all__ = [
    "CORRECTION_BONUS",
    "Document",
    "LexicalRetriever",
    "Lookup",
    "Query",
    "Retrieval",
    "RuleRetriever",
    "Sources",
    "top",
]
