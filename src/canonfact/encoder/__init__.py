"""Text to vectors."""

from canonfact.encoder.base import Embedder, Encoder, Vectors
from canonfact.encoder.loading import DEFAULT_MODEL, load_encoder

__all__ = ["DEFAULT_MODEL", "Embedder", "Encoder", "Vectors", "load_encoder"]
