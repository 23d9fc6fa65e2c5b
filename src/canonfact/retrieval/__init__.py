"""The two retrievals: exemplars for a clause, then compatibility rules for the dimensions that they show."""

from canonfact.retrieval.lookup import Evidence, Lookup, Sources
from canonfact.retrieval.protocols import LexicalRetriever, Query, RuleRetriever

__all__ = ["Evidence", "LexicalRetriever", "Lookup", "Query", "RuleRetriever", "Sources"]
