"""Put a document's chunks in reading order, and find the words that they share."""

import re
from collections.abc import Callable, Hashable, Sequence
from itertools import pairwise
from typing import NamedTuple

from llama_index.core.schema import TextNode


class Chunk(NamedTuple):
    node: TextNode
    repeated: int
    """How many of its first characters an earlier chunk has too."""

    @property
    def adds_nothing(self) -> bool:
        return self.repeated >= len(self.node.text) > 0


def arranged(nodes: Sequence[TextNode], about: Callable[[TextNode], Hashable]) -> list[Chunk]:
    """The chunks of one document. Those that differ in `about`, their day and subjects, share nothing.

    Offsets count from the start of a chunk's parent, so they are compared between siblings only.
    """
    by_id = {node.node_id: node for node in nodes}
    top = [node for node in nodes if node.parent_node is None]
    families: dict[tuple[str | None, str | None], list[TextNode]] = {}
    covered = []
    for node in nodes:
        parent = node.parent_node.node_id if node.parent_node else None
        wider = [by_id[parent]] if parent in by_id else top if parent else []
        if any(other is not node and node.text in other.text and about(other) == about(node) for other in wider):
            covered.append(Chunk(node, len(node.text)))
        else:
            families.setdefault((source_hash(node), parent), []).append(node)
    runs = [_by_offset(siblings, about) for siblings in families.values()]
    if len(runs) > 1 and not top:
        given = {node.node_id: place for place, node in enumerate(nodes)}
        places = [given[chunk.node.node_id] for run in runs for chunk in run]
        runs = _joined(runs, about, in_order=places == sorted(places))
    return [*(chunk for run in runs for chunk in run), *covered]


def source_hash(node: TextNode) -> str | None:
    """LlamaIndex's digest of the text and metadata of the document that it was cut from."""
    return node.source_node.hash if node.source_node else None


def _start(node: TextNode) -> int | None:
    return 0 if node.node_id == node.ref_doc_id else node.start_char_idx


def _by_offset(siblings: list[TextNode], about: Callable[[TextNode], Hashable]) -> list[Chunk]:
    places, last = {}, 0
    for node in siblings:  # One with no offset stays behind the one before it.
        start = _start(node)
        last = last if start is None else start
        places[node.node_id] = last, 1 if start is None else -len(node.text)
    furthest: dict[Hashable, tuple[int, str]] = {}
    chunks = []
    for node in sorted(siblings, key=lambda node: places[node.node_id]):
        repeated = 0
        if (start := _start(node)) is not None:
            offset, text = furthest.get(about(node), (start, ""))
            shared = text[start - offset :][: len(node.text)]
            repeated = len(shared) if node.text.startswith(shared) else 0
            if repeated < len(node.text):
                furthest[about(node)] = start, node.text
        chunks.append(Chunk(node, repeated))
    return chunks


def _joined(runs: list[list[Chunk]], about: Callable[[TextNode], Hashable], *, in_order: bool) -> list[list[Chunk]]:
    """Leaves came without their parents. A parent follows the one whose last words are its first."""
    words = [[word for chunk in run for word in chunk.node.text[chunk.repeated :].split()] for run in runs]
    places = range(len(runs))
    pairs = pairwise(places) if in_order else ((a, b) for a in places for b in places if a != b)
    links = [(size, a, b) for a, b in pairs if (size := _shared_words(words[a], words[b]))]
    chains = {place: [place] for place in places}
    for size, before, after in sorted(links, key=lambda link: (-link[0], link[2] - link[1] != 1)):
        head, tail = chains[before], chains[after]
        free = head is not tail and head[-1] == before and tail[0] == after
        if free and about(runs[before][-1].node) == about(runs[after][0].node):
            runs[after] = _with_repeated_words(runs[after], size)
            head += tail
            chains |= dict.fromkeys(tail, head)
    return [runs[place] for first, chain in chains.items() if chain[0] == first for place in chain]


def _shared_words(before: list[str], after: list[str]) -> int:
    """How many words end the one and start the other. Neither lies wholly in the other."""
    sizes = range(min(len(before), len(after)) - 1, 0, -1)
    return next((size for size in sizes if before[-size] == after[0] and before[-size:] == after[:size]), 0)


def _with_repeated_words(run: list[Chunk], count: int) -> list[Chunk]:
    marked = []
    for node, repeated in run:
        ends = [repeated + word.end() for word in re.finditer(r"\S+\s*", node.text[repeated:])][:count]
        marked.append(Chunk(node, max(ends, default=repeated)))
        count -= len(ends)
    return marked
