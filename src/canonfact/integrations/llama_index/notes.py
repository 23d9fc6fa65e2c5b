"""Nodes as the store of facts keeps them."""

import json
import logging
from collections.abc import Iterable, Iterator

from llama_index.core.schema import BaseNode, Document, MetadataMode, NodeRelationship, RelatedNodeInfo, TextNode

from canonfact._util import quoted
from canonfact.core import CanonicalFact
from canonfact.errors import InputError
from canonfact.integrations.llama_index.metadata import bare
from canonfact.integrations.llama_index.nodes import NodeReader, ReadNode
from canonfact.query.days import is_blank
from canonfact.query.store import Note

_SHARED = ("id_", "metadata", "excluded_embed_metadata_keys", "excluded_llm_metadata_keys", "relationships")
_log = logging.getLogger("canonfact")


def checked_nodes(nodes: Iterable[BaseNode], reader: NodeReader) -> Iterator[TextNode]:
    """As text nodes. A document becomes its own only chunk."""
    if isinstance(nodes, str | bytes | BaseNode) or not isinstance(nodes, Iterable):
        raise InputError(f"expected a list of documents or nodes, got {type(nodes).__name__}")
    unseen, keys = {reader.subject_key, reader.date_key} - {None}, set[str]()
    count = 0
    for count, node in enumerate(nodes, 1):
        if not isinstance(node, BaseNode):
            raise InputError(f"item {count} must be a Document or a node, got {type(node).__name__}")
        if unseen:
            keys |= {*node.metadata, *(node.source_node.metadata if node.source_node else ())}
            unseen -= keys
        yield node if type(node) is TextNode else _text_node(node)
    for key in unseen if count > 1 else ():
        _log.warning(
            "no node has the metadata key %s; they have: %s", quoted(key), quoted(", ".join(sorted(keys)), 200)
        )


def _text_node(node: BaseNode) -> TextNode:
    fields = {name: getattr(node, name) for name in _SHARED}
    if isinstance(node, Document):
        fields["relationships"] = {NodeRelationship.SOURCE: RelatedNodeInfo(node_id=node.node_id)}
    return TextNode(text=node.get_content(MetadataMode.NONE), **fields)


def node_json(node: BaseNode) -> str:
    fields = bare(node).model_dump(exclude={"embedding", "class_name"}, exclude_defaults=True)
    return json.dumps(fields | {"id_": node.node_id}, default=_plain, skipkeys=True)


def _plain(value: object) -> object:
    """NumPy's scalars as Python's, and anything else as text."""
    if is_blank(value):
        return None
    item = getattr(value, "item", None)
    return item() if callable(item) and getattr(value, "ndim", None) == 0 else str(value)


def stored_node(written: str) -> TextNode:
    return TextNode(**json.loads(written))


def as_note(read: ReadNode, fingerprint: str) -> Note:
    def own(facts: list[CanonicalFact]) -> list[CanonicalFact]:
        """Chunks overlap, and what they share counts once."""
        return [fact for fact in facts if not read.repeated or fact.span[1] > read.repeated]

    node, passage = read.node, read.passage
    return Note(
        node.node_id,
        node.ref_doc_id or node.node_id,
        read.day,
        {"accepted": own(passage.facts), "uncertain": own(passage.uncertain), "denied": own(passage.denied)},
        passage.subjects,
        node_json(node),
        "" if passage.degraded else fingerprint,
    )
