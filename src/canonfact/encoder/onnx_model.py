"""A converted model, run by ONNX Runtime with no torch and no network."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np

from canonfact.encoder.base import Encoding, Vectors
from canonfact.encoder.session import Ids, Session
from canonfact.encoder.tokenizer import Tokenizer
from canonfact.encoder.torch_model import DEPTHS, halves, own_tokens

GRAPH, SETTINGS = "model.onnx", "encoder.json"
WONT_CONVERT = 3  # The converter's exit code for a model that loads, but has no faithful ONNX form.
CANT_WRITE = 4


class _Window(NamedTuple):
    """As much of a text as one pass takes."""

    ids: Ids
    offsets: Ids
    start: int
    """Where it starts in the text."""
    share: float
    """Of the text's vector."""


class OnnxEncoder:
    """A text beyond the model's window is halved until it fits, and takes a pass for each part."""

    thread_safe = True

    def __init__(self, folder: Path, fingerprint: str) -> None:
        self.folder = folder
        self.fingerprint = fingerprint
        settings = json.loads((folder / SETTINGS).read_text(encoding="utf-8"))
        self.model: str = settings["model"]
        self.prompts: dict[str, str] = settings["prompts"]
        self._window: int = settings["window"]
        self._tokenizer = Tokenizer(folder)
        self._session = Session(str(folder / GRAPH), batches=settings.get("batches", True))
        outputs = self._session.outputs  # The first is the text's vector, and each other one is a layer.
        last = len(outputs) - 1
        self.layers = [outputs[max(1, round(depth * last))] for depth in DEPTHS] if last else []
        self.has_tokens = bool(self.layers)
        words = settings.get("words")
        self._words = np.asarray(np.memmap(folder / words["file"], mode="r", **words["rows"])) if words else None

    def encode(self, texts: list[str]) -> Vectors:
        return self._vectors(texts, self.prompts["query"])

    def encode_document(self, texts: list[str]) -> Vectors:
        return self._vectors(texts, self.prompts["document"])

    def encodings(self, texts: list[str]) -> list[Encoding]:
        """Of queries."""
        prompt = self.prompts["query"]
        passes = self._passes(texts, prompt, self.layers)
        return [Encoding.joined([self._encoding(*each, len(prompt)) for each in own]) for own in passes]

    def _encoding(self, window: _Window, outputs: list[Vectors], prompt_length: int) -> Encoding:
        own = own_tokens(window.offsets, prompt_length)
        words = np.zeros((len(own), 1)) if self._words is None else self._words[window.ids[own]]
        offsets = np.maximum(window.offsets[own] - prompt_length, 0) + window.start
        layers = np.stack(outputs[1:], axis=1, dtype=np.float32)[own]
        return Encoding(outputs[0] * window.share, offsets, words.astype(np.float32), layers)

    def _vectors(self, texts: list[str], prompt: str) -> Vectors:
        passes = self._passes(texts, prompt, [])
        return np.array([sum(vector * window.share for window, (vector,) in own) for own in passes], np.float32)

    def _passes(self, texts: list[str], prompt: str, layers: list[str]) -> list[list[tuple[_Window, list[Vectors]]]]:
        """For each text, its windows with their outputs."""
        windows = [list(self._windows(text, prompt)) for text in texts]
        rows = [window.ids for own in windows for window in own]
        outputs = iter(self._session.run(rows, self._feed, [self._session.outputs[0], *layers]))
        return [[(window, next(outputs)) for window in own] for own in windows]

    def _windows(self, text: str, prompt: str, start: int = 0, share: float = 1.0) -> Iterator[_Window]:
        ids, offsets = self._tokenizer.placed(prompt + text)
        if len(ids) <= self._window or len(text) < 2:
            yield _Window(ids, offsets, start, share)
            return
        first, second = halves(text)
        yield from self._windows(first, prompt, start, share / 2)
        yield from self._windows(second, prompt, start + len(first), share / 2)

    def _feed(self, ids: Ids) -> dict[str, Ids]:
        return {name: ids if name == "input_ids" else np.ones_like(ids) for name in self._session.inputs}
