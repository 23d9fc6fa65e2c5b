"""A model run by sentence-transformers itself: on a GPU, or where it won't convert."""

import re
from typing import Any

import numpy as np
from numpy.typing import NDArray

from canonfact._util import Lock, cause, quoted
from canonfact.encoder.base import Encoding, Vectors
from canonfact.errors import EncoderError

DEPTHS = (1 / 2, 3 / 4, 1)
"""Those of the layers whose token vectors are read."""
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


def own_tokens(offsets: NDArray[np.int64], prompt_length: int) -> NDArray[np.intp]:
    """The tokens that are neither special nor of the prompt. For a text with none, the last stands in."""
    own = np.flatnonzero(offsets[:, 1] > prompt_length)
    return own if len(own) else np.array([len(offsets) - 1])


class TorchEncoder:
    def __init__(self, name: str, fingerprint: str, device: str) -> None:
        self.fingerprint = f"{fingerprint}-torch"
        self._model = load_model(name, device)
        self.prompts = prompts_of(self._model, name)
        self._lock = Lock()  # Normalizers share this object, and its tokenizer changes its own settings on each call.
        self._transformer = getattr(self._model[0], "auto_model", None)
        self.has_tokens = self._transformer is not None and bool(getattr(self._model.tokenizer, "is_fast", False))

    def encodings(self, texts: list[str]) -> list[Encoding]:
        """Of queries, one a pass: in floats, a batch would change their last bits."""
        return list(map(self._encoding, texts))

    def _encoding(self, text: str, start: int = 0, share: float = 1.0) -> Encoding:
        """A text beyond the model's window takes a pass for each part."""
        import torch

        prompt, model = self.prompts["query"], self._model
        with self._lock:
            inputs = model.tokenizer(prompt + text, return_offsets_mapping=True, return_tensors="pt", verbose=False)
        offsets = inputs.pop("offset_mapping")[0].numpy()
        if len(offsets) > (model.max_seq_length or len(offsets)) and len(text) > 1:
            first, second = halves(text)
            parts = (first, start), (second, start + len(first))
            return Encoding.joined([self._encoding(*part, share / 2) for part in parts])
        assert self._transformer is not None
        with torch.no_grad():
            states = self._transformer(**inputs.to(model.device), output_hidden_states=True).hidden_states
            features = {**inputs, "token_embeddings": states[-1]}
            for module in list(model)[1:]:
                features = module(features)
            words = self._transformer.get_input_embeddings()(inputs["input_ids"])
            layers = torch.stack([states[max(1, round(depth * (len(states) - 1)))] for depth in DEPTHS], dim=2)
        vector, words, layers = (
            each[0].float().cpu().numpy() for each in (features["sentence_embedding"], words, layers)
        )
        own = own_tokens(offsets, len(prompt))
        return Encoding(vector * share, np.maximum(offsets[own] - len(prompt), 0) + start, words[own], layers[own])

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
