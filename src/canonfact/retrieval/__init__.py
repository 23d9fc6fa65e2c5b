"""The two retrievals: exemplars for a clause, then compatibility rules for the dimensions that they show."""

from canonfact.retrieval.lookup import CORRECTION_BONUS, Lookup, Retrieval, Retrieve, Sources
from canonfact.retrieval.protocols import LexicalRetriever, Query, RuleRetriever
from canonfact.retrieval.retrievers import top

__all__ = [
    "CORRECTION_BONUS",
    "LexicalRetriever",
    "Lookup",
    "Query",
    "Retrieval",
    "Retrieve",
    "RuleRetriever",
    "Sources",
    "top",
]
