"""canonfact's local model as a LlamaIndex embedding model."""

import asyncio
from functools import cache

from llama_index.core.base.embeddings.base import BaseEmbedding, Embedding

from canonfact._util import Progress
from canonfact.encoder import DEFAULT_MODEL, Embedder, load_encoder


class LocalEmbedding(BaseEmbedding):
    """Lets an index run with no key and no second model. `model_name` is a sentence-transformers name or folder."""

    model_name: str = DEFAULT_MODEL

    @classmethod
    def class_name(cls) -> str:
        return "LocalEmbedding"

    def _get_query_embedding(self, query: str) -> Embedding:
        return list(_embedder(self.model_name).queries([query])[0].tolist())

    def _get_text_embedding(self, text: str) -> Embedding:
        return self._get_text_embeddings([text])[0]

    def _get_text_embeddings(self, texts: list[str]) -> list[Embedding]:
        return list(_embedder(self.model_name).documents(texts).tolist())

    async def _aget_query_embedding(self, query: str) -> Embedding:
        return await asyncio.to_thread(self._get_query_embedding, query)

    async def _aget_text_embedding(self, text: str) -> Embedding:
        return await asyncio.to_thread(self._get_text_embedding, text)

    async def _aget_text_embeddings(self, texts: list[str]) -> list[Embedding]:
        return await asyncio.to_thread(self._get_text_embeddings, texts)


@cache
def _embedder(model_name: str) -> Embedder:
    return Embedder(load_encoder(model_name, device=None, progress=Progress(shown=True)))
