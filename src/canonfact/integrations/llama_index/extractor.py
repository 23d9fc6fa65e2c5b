"""Facts as metadata at ingestion."""

import asyncio
from collections.abc import Sequence
from typing import Any

from llama_index.core.schema import BaseNode, TransformComponent
from llama_index.core.vector_stores import MetadataFilter
from pydantic import BaseModel, Field, computed_field

from canonfact.errors import InputError
from canonfact.integrations.llama_index.metadata import annotated, fact_key
from canonfact.normalizer import SemanticNormalizer


class FactExtractor(TransformComponent):
    """Gives copies of the nodes with their facts as flat metadata. In a pipeline it goes after the splitter."""

    normalizer: SemanticNormalizer = Field(exclude=True)
    subjects: list[str] = Field(default_factory=list)

    @classmethod
    def class_name(cls) -> str:
        return "FactExtractor"

    @computed_field(repr=False)  # type: ignore[prop-decorator]
    @property
    def fingerprint(self) -> str:
        """It enters the pipeline's cache key, so that an edited pack or a correction has the nodes read again."""
        return self.normalizer.fingerprint

    def __call__(self, nodes: Sequence[BaseNode], **kwargs: Any) -> list[BaseNode]:
        return [node for node, _ in annotated(nodes, self.normalizer, self.subjects)]

    async def acall(self, nodes: Sequence[BaseNode], **kwargs: Any) -> list[BaseNode]:
        return await asyncio.to_thread(self, nodes)

    def filter(self, fact: str | None = None, *, subject: str | None = None) -> MetadataFilter:
        """For the nodes that state `DIMENSION=VALUE` or any value of `DIMENSION`, of one subject if it is given."""
        if fact is None and subject is None:
            raise InputError("a filter needs a fact, a subject or both")
        pack = self.normalizer.pack
        reference = "*" if fact is None else fact if fact in pack.dimensions else str(pack.label(fact))
        return MetadataFilter(key=fact_key(reference, subject), value=1)

    def __getstate__(self) -> dict[str, Any]:
        # The base class would delete a normalizer that doesn't pickle from this very object, and go on.
        return BaseModel.__getstate__(self)
