"""A LlamaIndex embedding model as an encoder. It is known by its methods, so the framework is never imported."""

import re
from typing import Any

from canonfact.errors import SettingsError

_METHODS = ("get_query_embedding", "get_text_embedding_batch")
_NO_BEARING_ON_VECTORS = re.compile("key|token$|secret|password|header|timeout|retries|batch|workers|cache|callback")


class LlamaIndexEncoder:
    """`SemanticNormalizer(encoder=...)` wraps a LlamaIndex embedding model in this by itself."""

    def __init__(self, embed_model: Any) -> None:
        if not _is_embed_model(embed_model):
            raise SettingsError(f"expected a LlamaIndex embedding model, got {type(embed_model).__name__}")
        self.embed_model = embed_model

    @property
    def fingerprint(self) -> str | None:
        """A named model's settings: a hosted one's vectors wobble, so a probe would call for a new index each time."""
        model = self.embed_model
        if getattr(model, "model_name", "unknown") == "unknown":
            return None
        settings = [
            (name, value)
            for name, value in sorted(vars(model).items())
            if isinstance(value, str | int | float | dict) and not _NO_BEARING_ON_VECTORS.search(name)
        ]
        return f"{type(model).__qualname__}{settings}"

    def encode(self, texts: list[str], /) -> list[list[float]]:
        return [self.embed_model.get_query_embedding(text) for text in texts]

    def encode_document(self, texts: list[str], /) -> list[list[float]]:
        return list(self.embed_model.get_text_embedding_batch(texts))


def _is_embed_model(model: object) -> bool:
    return all(callable(getattr(model, method, None)) for method in _METHODS)


def as_encoder(encoder: Any) -> Any:
    return LlamaIndexEncoder(encoder) if _is_embed_model(encoder) else encoder
