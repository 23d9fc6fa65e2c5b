"""A converted model, run by ONNX Runtime with no torch and no network."""

import json
from pathlib import Path

import numpy as np

from canonfact.encoder.base import Vectors
from canonfact.encoder.torch_model import halves

GRAPH, TOKENIZER, SETTINGS = "model.onnx", "tokenizer.json", "encoder.json"
WONT_CONVERT = 3  # The converter's exit code for a model that loads, but has no faithful int8 form.


class OnnxEncoder:
    """One text a run, on one thread.

    Dynamic int8 scales activations over the whole batch, so a batched vector would depend on its neighbours. A session
    with no threads of its own also survives a fork, and callers' threads can share it.
    """

    thread_safe = True

    def __init__(self, folder: Path, fingerprint: str) -> None:
        import onnxruntime
        from tokenizers import Tokenizer

        self.folder = folder
        self.fingerprint = fingerprint
        settings = json.loads((folder / SETTINGS).read_text(encoding="utf-8"))
        self.prompts: dict[str, str] = settings["prompts"]
        self._window: int = settings["window"]
        self._tokenizer = Tokenizer.from_file(str(folder / TOKENIZER))
        self._tokenizer.no_truncation()
        self._tokenizer.no_padding()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.log_severity_level = 4
        self._session = onnxruntime.InferenceSession(
            str(folder / GRAPH),
            options,
            providers=["CPUExecutionProvider"],
            disabled_optimizers=["SkipLayerNormFusion"],  # Its kernel is slower than the two that it replaces.
        )

    def encode(self, texts: list[str]) -> Vectors:
        return np.array([self._vector(text, self.prompts["query"]) for text in texts])

    def encode_document(self, texts: list[str]) -> Vectors:
        return np.array([self._vector(text, self.prompts["document"]) for text in texts])

    def _vector(self, text: str, prompt: str) -> Vectors:
        ids = np.array([self._tokenizer.encode(prompt + text).ids], dtype=np.int64)
        vector: Vectors
        if ids.size > self._window and len(text) > 1:
            vector = np.mean([self._vector(half, prompt) for half in halves(text)], axis=0)
        else:
            vector = self._session.run(None, {"input_ids": ids, "attention_mask": np.ones_like(ids)})[0][0]
        return vector
