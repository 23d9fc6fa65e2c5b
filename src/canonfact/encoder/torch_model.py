"""A model run by sentence-transformers itself: on a GPU, or where it won't convert."""

import re
from typing import Any

import numpy as np

from canonfact._util import Lock, cause, quoted
from canonfact.encoder.base import Vectors
from canonfact.errors import EncoderError

# The E5 family was trained with these prefixes, but its configuration files don't declare them.
_E5 = re.compile(r"(^|[/\\-])e5-(small|base|large)(?!.*instruct)[^/\\]*$", re.IGNORECASE)
_E5_PROMPTS = {"query": "query: ", "document": "passage: "}


def load_model(name: str, device: str) -> Any:
    try:
        from sentence_transformers import SentenceTransformer
        from transformers.utils import logging

        logging.disable_progress_bar()
        return SentenceTransformer(name, device=device)
    except Exception as error:
        raise EncoderError(f"can't load the model {quoted(name, 200)}: {cause(error)}") from error


def prompts_of(model: Any, name: str) -> dict[str, str]:
    declared = model.prompts or {}
    default = declared.get(model.default_prompt_name) or ""
    prompts = {
        "query": declared.get("query") or default,
        "document": declared.get("document") or declared.get("passage") or declared.get("corpus") or default,
    }
    return _E5_PROMPTS if not any(prompts.values()) and _E5.search(name) else prompts


def halves(text: str) -> tuple[str, str]:
    """A text that overflows the token window, cut at the space nearest its middle."""
    middle = len(text) // 2
    cut = space if (space := text.rfind(" ", middle // 2, middle + 1)) > 0 else middle
    return text[:cut], text[cut:]


class TorchEncoder:
    def __init__(self, name: str, fingerprint: str, device: str) -> None:
        self.fingerprint = f"{fingerprint}-torch"
        self._model = load_model(name, device)
        self.prompts = prompts_of(self._model, name)
        self._lock = Lock()  # Normalizers share this object, and its tokenizer changes its own settings on each call.

    def encode(self, texts: list[str]) -> Vectors:
        return self._encode(texts, self.prompts["query"])

    def encode_document(self, texts: list[str]) -> Vectors:
        return self._encode(texts, self.prompts["document"])

    def _encode(self, texts: list[str], prompt: str) -> Vectors:
        with self._lock:
            windows = [self._windows(text, prompt) for text in texts]
            flat = [window for parts in windows for window in parts]
            vectors = self._model.encode(flat, prompt=prompt, show_progress_bar=False)
        ends = np.cumsum([len(parts) for parts in windows])
        return np.array([part.mean(axis=0) for part in np.split(vectors, ends[:-1])], dtype=np.float32)

    def _windows(self, text: str, prompt: str) -> list[str]:
        limit = self._model.max_seq_length
        if len(text) < 2 or limit is None or not callable(self._model.tokenizer):
            return [text]
        if len(self._model.tokenizer(prompt + text, verbose=False)["input_ids"]) <= limit:
            return [text]
        return [window for half in halves(text) for window in self._windows(half, prompt)]
