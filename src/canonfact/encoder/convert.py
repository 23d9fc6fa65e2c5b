"""Convert a sentence-transformers model to int8 ONNX: `python -m canonfact.encoder.convert MODEL FOLDER`.

It runs as a process of its own, so that the caller never imports torch. Its stdout has the steps, then any error.
"""

import errno
import json
import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any

import numpy as np

from canonfact.encoder.onnx_model import GRAPH, SETTINGS, TOKENIZER, WONT_CONVERT, OnnxEncoder
from canonfact.encoder.torch_model import load_model, prompts_of
from canonfact.errors import EncoderError
from canonfact.printable import cause

_PROBES = ["Short.", "A longer sentence, with a comma and 2 numbers: 38.5!", "Où est passée la clé de l'entrée ?"]
_LEAST_AGREEMENT = 0.97


def _say(message: str) -> None:
    print(message, file=sys.__stdout__, flush=True)


def _export(model: Any, target: Path) -> None:
    import torch

    class Sentence(torch.nn.Module):  # type: ignore[misc]
        def __init__(self) -> None:
            super().__init__()
            self.model = model

        def forward(self, input_ids: Any, attention_mask: Any) -> Any:
            return self.model({"input_ids": input_ids, "attention_mask": attention_mask})["sentence_embedding"]

    sample = model.tokenizer(_PROBES[:2], padding=True, return_tensors="pt")
    names = ["input_ids", "attention_mask"]
    torch.onnx.export(
        Sentence().eval(),
        tuple(sample[name] for name in names),
        str(target),
        input_names=names,
        output_names=["vector"],
        dynamic_axes={name: {0: "batch", 1: "tokens"} for name in names},
        opset_version=17,
        dynamo=False,
    )


def _quantize(source: Path, target: Path) -> None:
    import onnx
    from onnxruntime.quantization import QuantType, quantize_dynamic

    quantize_dynamic(
        source,
        target,
        weight_type=QuantType.QInt8,
        per_channel=True,
        reduce_range=True,  # Processors without VNNI overflow on full 8-bit weights.
        extra_options={"DefaultTensorType": onnx.TensorProto.FLOAT},
    )


def convert(name: str, model: Any, folder: Path) -> None:
    prompts = prompts_of(model, name)
    expected = model.encode(_PROBES, prompt=prompts["query"], normalize_embeddings=True)
    exact = folder / "float.onnx"
    _say("step 2/3: exporting it to ONNX")
    _export(model, exact)
    _say("step 3/3: quantizing it to int8")
    _quantize(exact, folder / GRAPH)
    exact.unlink()
    model.tokenizer.backend_tokenizer.save(str(folder / TOKENIZER), pretty=False)
    settings = {"model": name, "window": model.max_seq_length, "prompts": prompts}
    (folder / SETTINGS).write_text(json.dumps(settings), encoding="utf-8")
    found = OnnxEncoder(folder, "").encode(_PROBES)
    agreement = float(np.min(np.sum(found * expected, axis=1) / np.linalg.norm(found, axis=1)))
    if not agreement >= _LEAST_AGREEMENT:
        raise ValueError(f"its int8 vectors have a cosine of only {agreement:.3f} to the original ones")


def main(name: str, folder: str) -> int:
    try:
        with redirect_stdout(sys.stderr):
            _say("step 1/3: loading it, with a download the first time")
            convert(name, load_model(name, "cpu"), Path(folder))
    except Exception as error:
        _say(cause(error))
        no_room = getattr(error, "errno", None) in (errno.ENOSPC, errno.EFBIG) or "No space left" in str(error)
        return 1 if no_room or isinstance(error, EncoderError | MemoryError) else WONT_CONVERT
    return 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
