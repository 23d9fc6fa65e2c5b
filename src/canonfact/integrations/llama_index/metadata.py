"""A node's facts as flat metadata, which neither the embedding model nor the LLM is shown."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any, TypeVar

from llama_index.core.schema import BaseNode, NodeWithScore

from canonfact._util import quoted
from canonfact.errors import InputError
from canonfact.integrations.llama_index.keys import PREFIXES, Scheme, fact_keys, scheme_of
from canonfact.integrations.passages import Passage

Node = TypeVar("Node", bound=BaseNode)

_PASSAGE = "canonfact"
_SOURCE = "canonfact_source"
DEGRADED = "canonfact_degraded"
AGREEMENT = "canonfact_agreement"
RETRIEVAL_SCORE = "canonfact_retrieval_score"
_OWN = (_PASSAGE, _SOURCE, DEGRADED, AGREEMENT, RETRIEVAL_SCORE)


def passage_of(node: BaseNode | NodeWithScore) -> Passage:
    """What `FactExtractor` or `FactPostprocessor` read in a node."""
    if _PASSAGE not in node.metadata:
        raise InputError("this node has been through neither FactExtractor nor FactPostprocessor")
    try:
        return Passage.model_validate_json(node.metadata[_PASSAGE])
    except ValueError as error:
        raise InputError(f"the facts of the node {quoted(node.node_id)} are damaged: extract them again") from error


def stored_passage(node: BaseNode, source: str) -> Passage | None:
    """Its facts, if they are whole and were read from this source, with no part down."""
    if node.metadata.get(_SOURCE) == source and DEGRADED not in node.metadata:
        with suppress(InputError):
            return passage_of(node)
    return None


def annotated(node: Node, passage: Passage, source: str, scheme: Scheme | None = None) -> Node:
    """A copy with its facts, by default under the kind of keys that it has."""
    flat = fact_keys(scheme or scheme_of(node.metadata), passage)
    if passage.degraded:
        flat[DEGRADED] = ", ".join(sorted({item.part for item in passage.degraded}))
    return _copy(node, flat | {_PASSAGE: passage.model_dump_json(exclude_defaults=True), _SOURCE: source})


def bare(node: Node) -> Node:
    return _copy(node, {})


def _copy(node: Node, metadata: Mapping[str, Any]) -> Node:
    def theirs(key: str) -> bool:
        return key not in _OWN and not key.startswith(PREFIXES)

    copy = node.model_copy(
        update={
            "metadata": {key: value for key, value in node.metadata.items() if theirs(key)},
            "excluded_embed_metadata_keys": list(filter(theirs, node.excluded_embed_metadata_keys)),
            "excluded_llm_metadata_keys": list(filter(theirs, node.excluded_llm_metadata_keys)),
            "relationships": dict(node.relationships),
        }
    )
    add_hidden(copy, metadata)
    return copy


def add_hidden(node: BaseNode, metadata: Mapping[str, Any]) -> None:
    node.metadata.update(metadata)
    node.excluded_embed_metadata_keys.extend(metadata)
    node.excluded_llm_metadata_keys.extend(metadata)
