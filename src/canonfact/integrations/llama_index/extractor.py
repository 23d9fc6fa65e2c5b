"""Facts as metadata at ingestion."""

import asyncio
from collections.abc import Mapping, Sequence
from typing import Any

from llama_index.core.schema import BaseNode, TransformComponent
from llama_index.core.vector_stores import MetadataFilter, MetadataFilters
from pydantic import BaseModel, Field, computed_field

from canonfact.errors import InputError
from canonfact.integrations.llama_index.keys import ANY, Scheme, key_filter
from canonfact.integrations.llama_index.metadata import annotated
from canonfact.integrations.llama_index.nodes import NodeReader
from canonfact.integrations.llama_index.outages import outage_token, record_outage
from canonfact.normalizer import SemanticNormalizer
from canonfact.query.slots import checked_slots


class FactExtractor(TransformComponent):
    """Gives copies of the nodes with their facts as flat metadata. In a pipeline it goes after the splitter."""

    normalizer: SemanticNormalizer = Field(exclude=True)
    subjects: list[str] = Field(default_factory=list)
    subject_key: str | None = None
    date_key: str | None = None
    key_scheme: Scheme = "readable"

    @classmethod
    def class_name(cls) -> str:
        return "FactExtractor"

    @computed_field(repr=False)  # type: ignore[prop-decorator]
    @property
    def fingerprint(self) -> str:
        """It enters the pipeline's cache key, so that a pack edit, a correction or an outage has nodes read again."""
        return self.normalizer.fingerprint + self._reader.anchor(None) + outage_token(self.normalizer)

    @property
    def _reader(self) -> NodeReader:
        return NodeReader(self.normalizer, self.subjects, self.subject_key, self.date_key)

    def __call__(self, nodes: Sequence[BaseNode], **kwargs: Any) -> list[BaseNode]:
        read = list(self._reader.read(nodes))
        if any(each.passage.degraded for each in read):
            record_outage(self.normalizer)
        return [annotated(each.node, each.passage, each.source, self.key_scheme) for each in read]

    async def acall(self, nodes: Sequence[BaseNode], **kwargs: Any) -> list[BaseNode]:
        return await asyncio.to_thread(self, nodes)

    def filter(
        self, fact: str | None = None, *, subject: str | None = None, slots: Mapping[str, object] | None = None
    ) -> MetadataFilter | MetadataFilters:
        """For the nodes that state `DIMENSION=VALUE` or any value of `DIMENSION`, of a subject, with these slots."""
        pack = self.normalizer.pack
        wanted = checked_slots(slots, pack)
        if fact is None and subject is None and not wanted:
            raise InputError("a filter needs a fact, a subject or both, or slots")
        reference = ANY if fact is None else fact if fact in pack.dimensions else str(pack.label(fact))
        if not wanted:
            return key_filter(self.key_scheme, pack, reference, subject, None)
        parts = [key_filter(self.key_scheme, pack, reference, subject, slot) for slot in wanted]
        return MetadataFilters(filters=parts) if parts[1:] else parts[0]

    def __getstate__(self) -> dict[str, Any]:
        # The base class would delete a normalizer that doesn't pickle from this very object, and go on.
        return BaseModel.__getstate__(self)
