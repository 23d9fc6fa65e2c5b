"""Nodes as the store of facts keeps them."""

import json
import logging
import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import date

from llama_index.core.schema import BaseNode, Document, MetadataMode, NodeRelationship, RelatedNodeInfo, TextNode

from canonfact._util import encodable, quoted
from canonfact._util.storage import digest
from canonfact.core import CanonicalFact
from canonfact.errors import InputError
from canonfact.integrations.llama_index.chunks import Chunk, source_hash
from canonfact.integrations.llama_index.days import is_blank
from canonfact.integrations.llama_index.metadata import bare
from canonfact.integrations.llama_index.nodes import NodeReader, ReadNode
from canonfact.integrations.passages import Passage
from canonfact.query.store import Identity, Note
from canonfact.query.tokens import times_said
from canonfact.text.tokens import chunks, clean, sentences

_SHARED = ("id_", "metadata", "excluded_embed_metadata_keys", "excluded_llm_metadata_keys", "relationships")
_RANDOM_ID = re.compile(r"[0-9a-f]{8}-[0-9a-f]{4}-4[0-9a-f]{3}-[89ab][0-9a-f]{3}-[0-9a-f]{12}")
_FILE_DATES = ("creation_date", "last_modified_date", "last_accessed_date")
"""`SimpleDirectoryReader` adds these, and they change when a file is copied."""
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
        fields["relationships"] = {NodeRelationship.SOURCE: RelatedNodeInfo(node_id=node.node_id, hash=bare(node).hash)}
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


def document_id(node: BaseNode) -> str:
    return encodable(node.ref_doc_id or node.node_id)


def is_whole(node: BaseNode) -> bool:
    """Whether it is a document, and no chunk of one."""
    return node.ref_doc_id in (None, node.node_id)


def has_random_id(id_: str) -> bool:
    """Whether it is of the kind that LlamaIndex draws for a document or a node that is given none."""
    return _RANDOM_ID.fullmatch(id_) is not None


def identity(nodes: Sequence[TextNode], reader: NodeReader) -> Identity:
    """What a later copy of this document is known by. One with an id of the user's own has no copies."""
    if not has_random_id(document_id(nodes[0])):
        return Identity()
    keys = {reader.subject_key, reader.date_key}
    contents, origins = set(), set()
    for node in nodes:
        metadata = (node.source_node.metadata if node.source_node else {}) | node.metadata
        metadata = bare(node.model_copy(update={"metadata": metadata})).metadata
        lasting = {key: value for key, value in metadata.items() if key in keys or key not in _FILE_DATES}
        contents.add(digest(node.text, _canonical(lasting)))
        origins.add((source_hash(node), _canonical({key: lasting.get(key) for key in keys if key})))
    origin = digest(*sorted(map(str, origins))) if all(version for version, _ in origins) else ""
    return Identity(digest(*sorted(contents)), origin)


def _canonical(metadata: dict[str, object]) -> str:
    """The same for a node's metadata and for what the store gives back of it."""
    return json.dumps(json.loads(json.dumps(metadata, default=_plain, skipkeys=True)), sort_keys=True)


def as_note(chunk: Chunk, day: date | None, read: ReadNode | None, before: ReadNode | None, fingerprint: str) -> Note:
    """With the facts that the chunks before it don't have. `read` is None for a chunk that needed no reading."""
    node, repeated = chunk
    passage = read.passage if read else Passage()
    earlier = [*before.passage.facts, *before.passage.uncertain, *before.passage.denied] if before else []
    shared_from = len(before.node.get_content()) - repeated if before else 0
    cut_off = {(fact.label, *fact.subjects) for fact in earlier if fact.span[1] > shared_from}
    starts = (sentence[0].start for sentence in sentences(chunks(clean(node.text)), frozenset())) if repeated else [0]
    new_sentence = next((start for start in starts if start >= repeated), len(node.text))

    def own(facts: list[CanonicalFact]) -> list[CanonicalFact]:
        return [
            fact
            for fact in facts
            if fact.span[0] >= new_sentence or (fact.span[1] > repeated and (fact.label, *fact.subjects) not in cut_off)
        ]

    return Note(
        node.node_id,
        document_id(node),
        day,
        {"accepted": own(passage.facts), "uncertain": own(passage.uncertain), "denied": own(passage.denied)},
        passage.subjects,
        node_json(node),
        "" if passage.degraded else fingerprint,
        repeated,
        times={fact.span: times_said(node.text, fact) for fact in passage.facts},
    )
