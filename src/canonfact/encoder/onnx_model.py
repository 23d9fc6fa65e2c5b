"""A converted model, run by ONNX Runtime with no torch and no network."""

import json
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from canonfact.encoder.base import Encoding, Vectors
from canonfact.encoder.tokenizer import Tokenizer
from canonfact.encoder.torch_model import DEPTHS, halves, own_tokens

GRAPH, SETTINGS = "model.onnx", "encoder.json"
WONT_CONVERT = 3  # The converter's exit code for a model that loads, but has no faithful ONNX form.
CANT_WRITE = 4


def open_session(graph: str | bytes) -> Any:
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.log_severity_level = 4
    return onnxruntime.InferenceSession(
        graph,
        options,
        providers=["CPUExecutionProvider"],
        disabled_optimizers=["SkipLayerNormFusion"],  # Its kernel is slower than the two that it replaces.
    )


class OnnxEncoder:
    """One text a run, on one thread.

    Dynamic int8 scales activations over the whole batch, so a batched vector would depend on its neighbours. A session
    with no threads of its own also survives a fork, and callers' threads can share it.
    """

    thread_safe = True

    def __init__(self, folder: Path, fingerprint: str) -> None:
        self.folder = folder
        self.fingerprint = fingerprint
        settings = json.loads((folder / SETTINGS).read_text(encoding="utf-8"))
        self.model: str = settings["model"]
        self.prompts: dict[str, str] = settings["prompts"]
        self._window: int = settings["window"]
        self._tokenizer = Tokenizer(folder)
        self._session = open_session(str(folder / GRAPH))
        self._masked = len(self._session.get_inputs()) > 1
        self._outputs = [each.name for each in self._session.get_outputs()]
        last = len(self._outputs) - 1  # The first output is the text's vector, and each other one is a layer.
        self.layers = [self._outputs[max(1, round(depth * last))] for depth in DEPTHS] if last else []
        self.has_tokens = bool(self.layers)
        words = settings.get("words")
        self._words = np.asarray(np.memmap(folder / words["file"], mode="r", **words["rows"])) if words else None

    def encode(self, texts: list[str]) -> Vectors:
        return np.array([self._vector(text, self.prompts["query"]) for text in texts])

    def encode_document(self, texts: list[str]) -> Vectors:
        return np.array([self._vector(text, self.prompts["document"]) for text in texts])

    def encoding(self, text: str) -> Encoding:
        """Of a query. A text beyond the model's window takes a pass for each part."""
        prompt = self.prompts["query"]
        ids, offsets = self._tokenizer.placed(prompt + text)
        if len(ids) > self._window and len(text) > 1:
            first, second = halves(text)
            return Encoding.joined(self.encoding(first), self.encoding(second), len(first))
        vector, *states = self._run(ids, self.layers)
        own = own_tokens(offsets, len(prompt))
        words = np.zeros((len(own), 1)) if self._words is None else self._words[ids[own]]
        offsets = np.maximum(offsets[own] - len(prompt), 0)
        return Encoding(vector, offsets, words.astype(np.float32), np.stack(states, axis=1)[own])

    def _vector(self, text: str, prompt: str) -> Vectors:
        ids = self._tokenizer.ids(prompt + text)
        if ids.size > self._window and len(text) > 1:
            return np.asarray(np.mean([self._vector(half, prompt) for half in halves(text)], axis=0))
        return self._run(ids, [])[0]

    def _run(self, ids: NDArray[np.int64], layers: list[str]) -> list[Vectors]:
        mask = {"attention_mask": np.ones_like(ids[None])} if self._masked else {}
        outputs = self._session.run([self._outputs[0], *layers], {"input_ids": ids[None], **mask})
        return [np.asarray(each[0], dtype=np.float32) for each in outputs]
