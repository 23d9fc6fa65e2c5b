"""A node's facts as flat metadata, which neither the embedding model nor the LLM is shown."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

from llama_index.core.schema import BaseNode, MetadataMode, NodeWithScore

from canonfact._util import ordered_map
from canonfact._util.storage import digest
from canonfact.errors import InputError
from canonfact.integrations.passages import Passage, read_passage
from canonfact.normalizer import SemanticNormalizer
from canonfact.text import fold

Node = TypeVar("Node", bound=BaseNode)

PREFIX = "canonfact:"
_PASSAGE = "canonfact"
_SOURCE = "canonfact_source"
DEGRADED = "canonfact_degraded"
AGREEMENT = "canonfact_agreement"
RETRIEVAL_SCORE = "canonfact_retrieval_score"
_OWN = (_PASSAGE, _SOURCE, DEGRADED, AGREEMENT, RETRIEVAL_SCORE)


def fact_key(reference: str, subject: str | None = None) -> str:
    """A subject is a user's text, and some stores write keys into SQL, so only its plain characters are kept."""
    whose = "" if subject is None else re.sub(r"[^\w./-]+", "_", fold(subject.strip())) + ":"
    return f"{PREFIX}{whose}{reference}"


def passage_of(node: BaseNode | NodeWithScore) -> Passage:
    """What `FactExtractor` or `FactPostprocessor` read in a node."""
    if _PASSAGE not in node.metadata:
        raise InputError("this node has been through neither FactExtractor nor FactPostprocessor")
    return Passage.model_validate_json(node.metadata[_PASSAGE])


def annotated(
    nodes: Sequence[Node], normalizer: SemanticNormalizer, subjects: Sequence[str]
) -> list[tuple[Node, Passage]]:
    """Copies with their facts. A node isn't read again while its text and the normalizer are as they were."""
    fingerprint = digest(normalizer.fingerprint, *subjects) if nodes else ""

    def one(node: Node) -> tuple[Node, Passage]:
        text = node.get_content(MetadataMode.NONE)
        source = digest(fingerprint, text)
        known = node.metadata.get(_SOURCE) == source and _PASSAGE in node.metadata and DEGRADED not in node.metadata
        passage = passage_of(node) if known else read_passage(normalizer, text, subjects)
        return _copy(node, {**_flat(passage), _SOURCE: source}), passage

    return list(ordered_map(one, nodes, normalizer.workers))


def _flat(passage: Passage) -> dict[str, Any]:
    flat: dict[str, Any] = {
        fact_key(reference, subject): 1
        for fact in passage.facts
        for subject in (None, *fact.subjects)
        for reference in (fact.dimension, str(fact.label))
    }
    flat |= {fact_key("*", subject): 1 for subject in passage.subjects}
    if passage.degraded:
        flat[DEGRADED] = ", ".join(sorted({item.part for item in passage.degraded}))
    return flat | {_PASSAGE: passage.model_dump_json(exclude_defaults=True)}


def _copy(node: Node, metadata: Mapping[str, Any]) -> Node:
    def theirs(key: str) -> bool:
        return key not in _OWN and not key.startswith(PREFIX)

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
