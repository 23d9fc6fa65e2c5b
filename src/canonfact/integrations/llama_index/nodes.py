"""Read nodes, each with what its metadata and the chunks before it say of who and when."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextvars import copy_context
from dataclasses import dataclass
from datetime import date
from functools import cache
from numbers import Integral
from typing import Any, NamedTuple

from llama_index.core.schema import BaseNode, MetadataMode

from canonfact._util import quoted
from canonfact._util.storage import digest
from canonfact.batching import Call
from canonfact.errors import InputError
from canonfact.integrations.llama_index.days import as_day, is_blank
from canonfact.integrations.llama_index.events import FactsReadEvent, dispatcher
from canonfact.integrations.llama_index.metadata import stored_passage
from canonfact.integrations.owners import first_call, read_owned
from canonfact.integrations.passages import Passage, read_passage
from canonfact.normalizer import SemanticNormalizer
from canonfact.text import fold


class ReadNode(NamedTuple):
    node: BaseNode
    passage: Passage
    source: str
    """A digest of all that the facts depend on."""


@dataclass(frozen=True)
class NodeReader:
    normalizer: SemanticNormalizer
    roster: Sequence[str]
    subject_key: str | None
    date_key: str | None

    def read(
        self, nodes: Iterable[BaseNode], *, chained: bool = True, known: Mapping[int, Passage] | None = None
    ) -> Iterator[ReadNode]:
        """Lazily and in order. If `chained`, a chunk goes on with the subject of its document's chunk before it.

        `known` has the passages of the nodes that need no reading, by `id(node)`.
        """
        runs = _runs(nodes) if chained else ([node] for node in nodes)
        context, fingerprint, done = copy_context(), cache(lambda: self.fingerprint), known or {}

        def one(run: list[BaseNode]) -> list[ReadNode]:
            return context.copy().run(self._read_run, run, fingerprint(), done)

        def calls(run: list[BaseNode]) -> list[Call]:
            unread = (each for each in run if id(each) not in done)
            unread = (each for each in unread if not stored_passage(each, self._source(each, fingerprint())))
            pack = self.normalizer.pack
            return [first_call(_text(each), self.roster, self.owners(each), self.day(each), pack) for each in unread]

        return (each for run in self.normalizer.batching.map(one, runs, calls) for each in run)

    @property
    def fingerprint(self) -> str:
        return digest(self.normalizer.fingerprint, *self.roster)

    def anchor(self, day: date | None) -> str:
        """The day that "tomorrow" counts from, for a cache's key. Empty where no fact can depend on it."""
        pack = self.normalizer.pack
        dated = any(slot.type in (None, "date", "datetime", "period") for slot in pack.slots.values())
        return (day or date.today()).isoformat() if dated or (day and not pack.reads_requests) else ""

    def owners(self, node: BaseNode) -> list[str]:
        given = _entry(node, self.subject_key)
        names = [each for each in (given if isinstance(given, list | tuple) else [given]) if not is_blank(each)]
        for name in (name for name in names if isinstance(name, bool) or not isinstance(name, str | Integral)):
            where = f"{quoted(self.subject_key)} of the node {quoted(node.node_id)}"
            raise InputError(f"{where} must be a name, a whole number or a list of them, got {type(name).__name__}")
        return [str(name).strip() for name in names]

    def day(self, node: BaseNode) -> date | None:
        given = _entry(node, self.date_key)
        return None if is_blank(given) else as_day(given, f"{quoted(self.date_key)} of the node {quoted(node.node_id)}")

    def _source(self, node: BaseNode, fingerprint: str) -> str:
        return digest(fingerprint, _text(node), *self.owners(node), *filter(None, [self.anchor(self.day(node))]))

    def _read_run(self, run: list[BaseNode], fingerprint: str, known: Mapping[int, Passage]) -> list[ReadNode]:
        found: list[ReadNode] = []
        earlier: list[str] = []
        for node in run:
            if found:
                text, repeated = _text(found[-1].node), _overlap(found[-1].node, node)
                before = text[: len(text) - repeated]
                named = (fold(name).split()[0] for name in found[-1].passage.subjects)
                if not self.normalizer.pack.reads_requests and any(name in fold(before) for name in named):
                    earlier = [*earlier[-2:], before]
            passage = known.get(id(node))
            found.append(ReadNode(node, passage, "") if passage else self._read_node(node, fingerprint, earlier))
        return found

    @dispatcher.span
    def _read_node(self, node: BaseNode, fingerprint: str, earlier: list[str]) -> ReadNode:
        text, owners, day = _text(node), self.owners(node), self.day(node)
        source = self._source(node, fingerprint)
        stored = stored_passage(node, source)
        passage = stored or (
            read_owned(self.normalizer, text, self.roster, owners, day)
            if owners
            else read_passage(self.normalizer, text, self.roster, earlier=earlier, now=day)
        )
        dispatcher.event(FactsReadEvent(node_id=node.node_id, passage=passage, reused=stored is not None))
        return ReadNode(node, passage, source)


def _text(node: BaseNode) -> str:
    return node.get_content(MetadataMode.NONE)


def _entry(node: BaseNode, key: str | None) -> Any:
    """A splitter may leave the metadata with the document."""
    if key is None:
        return None
    return node.metadata.get(key, node.source_node.metadata.get(key) if node.source_node else None)


def _runs(nodes: Iterable[BaseNode]) -> Iterator[list[BaseNode]]:
    run: list[BaseNode] = []
    for node in nodes:
        if run and not _follows(run[-1], node):
            yield run
            run = []
        run.append(node)
    if run:
        yield run


def _follows(before: BaseNode, node: BaseNode) -> bool:
    linked = node.prev_node is None or node.prev_node.node_id == before.node_id or _overlap(before, node) > 0
    return linked and node.ref_doc_id is not None and node.ref_doc_id == before.ref_doc_id


def _overlap(before: BaseNode, node: BaseNode) -> int:
    end, start = getattr(before, "end_char_idx", None), getattr(node, "start_char_idx", None)
    shared = 0 if end is None or start is None else max(0, end - start)
    return shared if _text(before).endswith(_text(node)[:shared]) else 0
