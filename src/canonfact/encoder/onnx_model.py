"""A converted model, run by ONNX Runtime with no torch and no network."""

import json
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from canonfact.encoder import probe
from canonfact.encoder.base import Passage, Probed, Vectors
from canonfact.encoder.tokenizer import Tokenizer
from canonfact.encoder.torch_model import halves

GRAPH, SETTINGS = "model.onnx", "encoder.json"
WONT_CONVERT = 3  # The converter's exit code for a model that loads, but has no faithful ONNX form.
CANT_WRITE = 4
_DEPTHS = (1 / 2, 3 / 4, 1)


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
        self.layers = [self._outputs[max(1, round(depth * last))] for depth in _DEPTHS] if last else []
        self._probe: Vectors | None = np.load(folder / probe.FILE) if (folder / probe.FILE).exists() else None
        self._words: tuple[NDArray[Any], Vectors] | None = None
        if words := settings.get("words"):
            rows = np.asarray(np.memmap(folder / words["file"], mode="r", **words["rows"]))
            self._words = rows, np.array(words["middle"], np.float32)

    def word_vector(self, text: str) -> Vectors | None:
        """The mean of its tokens' own embeddings, which takes no pass of the model."""
        if self._words is None:
            return None
        rows, middle = self._words
        vector: Vectors = rows[self._tokenizer.tokens(text)[0]].mean(axis=0, dtype=np.float32) - middle
        return vector

    def encode(self, texts: list[str]) -> Vectors:
        return np.array([self._vector(text, self.prompts["query"]) for text in texts])

    def encode_document(self, texts: list[str]) -> Vectors:
        return np.array([self._vector(text, self.prompts["document"]) for text in texts])

    def probed(self, text: str) -> Probed:
        """A query's vector and, from the same pass, its tokens and which of them are denied."""
        prompt = self.prompts["query"]
        ids, offsets = self._tokenizer.placed(prompt + text)
        if len(ids) > self._window or not self.layers:
            return Probed(self._vector(text, prompt), None)
        vector, *states = self._run(ids, self.layers)
        own = offsets[:, 1] > len(prompt)
        passage = Passage(offsets[own] - len(prompt), np.hstack(states)[own])
        return Probed(vector, None if self._probe is None else probe.denials(*passage, self._probe), passage)

    def passage(self, text: str) -> Passage | None:
        """With each token's vectors in `layers`, side by side."""
        if not self.layers:
            return None
        if len(text) < 2 or self._tokenizer.ids(self.prompts["query"] + text).size <= self._window:
            return self.probed(text).passage
        first, second = halves(text)
        one, other = self.passage(first), self.passage(second)
        assert one and other
        return Passage(np.vstack([one.offsets, other.offsets + len(first)]), np.vstack([one.vectors, other.vectors]))

    def _vector(self, text: str, prompt: str) -> Vectors:
        ids = self._tokenizer.ids(prompt + text)
        if ids.size > self._window and len(text) > 1:
            return np.asarray(np.mean([self._vector(half, prompt) for half in halves(text)], axis=0))
        return self._run(ids, [])[0]

    def _run(self, ids: NDArray[np.int64], layers: list[str]) -> list[Vectors]:
        mask = {"attention_mask": np.ones_like(ids[None])} if self._masked else {}
        outputs = self._session.run([self._outputs[0], *layers], {"input_ids": ids[None], **mask})
        return [np.asarray(each[0], dtype=np.float32) for each in outputs]
