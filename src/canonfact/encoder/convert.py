"""Convert a sentence-transformers model to ONNX, int8 if it can: `python -m canonfact.encoder.convert MODEL FOLDER`.

It runs as a process of its own, so that the caller never imports torch. Its stdout has the steps, then any error.
"""

import errno
import json
import os
import shutil
import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any

import numpy as np

from canonfact._util import cause
from canonfact.encoder.onnx_model import CANT_WRITE, GRAPH, SETTINGS, WONT_CONVERT, OnnxEncoder
from canonfact.encoder.quantize import quantize
from canonfact.encoder.tokenizer import save_tokenizer
from canonfact.encoder.torch_model import load_model, prompts_of
from canonfact.errors import EncoderError

_PROBES = ["Short.", "A longer sentence, with a comma and 2 numbers: 38.5!", "Où est passée la clé de l'entrée ?"]
_LEAST_AGREEMENT = 0.97
_NO_ROOM = errno.ENOSPC, errno.EFBIG, errno.EDQUOT  # Native libraries give these only as text.


def _say(message: str) -> None:
    print(message, file=sys.__stdout__, flush=True)


def _export(model: Any, target: Path) -> None:
    """For texts of one length, with no padding. Plain attention with no mask then gives a smaller graph."""
    import torch

    for module in model.modules():
        if hasattr(module, "set_attn_implementation"):
            module.set_attn_implementation("eager")
    sample = model.tokenizer(_PROBES[1:2] * 2, return_tensors="pt")["input_ids"]
    try:
        model({"input_ids": sample})
        names = ["input_ids"]
    except Exception:  # It has a module that insists on the mask.
        names = ["input_ids", "attention_mask"]

    states: list[Any] = []
    stacks = (each for each in model.modules() if isinstance(each, torch.nn.ModuleList))
    for layer in max(stacks, key=len, default=[]):
        layer.register_forward_hook(lambda _, __, out: states.append(out[0] if isinstance(out, tuple) else out))

    class Sentence(torch.nn.Module):  # type: ignore[misc]
        def __init__(self) -> None:
            super().__init__()
            self.model = model

        def forward(self, *inputs: Any) -> Any:
            states.clear()
            vector = self.model(dict(zip(names, inputs, strict=True)))["sentence_embedding"]
            return vector, *(state for state in states if state.shape[:2] == inputs[0].shape)

    inputs = (sample, torch.ones_like(sample))[: len(names)]
    layers = [f"layer{number}" for number in range(1, len(Sentence()(*inputs)))]
    torch.onnx.export(
        Sentence().eval(),
        inputs,
        str(target),
        input_names=names,
        output_names=["vector", *layers],
        dynamic_axes={"vector": {0: "texts"}} | {name: {0: "texts", 1: "tokens"} for name in [*names, *layers]},
        opset_version=17,
        dynamo=False,
    )


def _quantize(source: Path, target: Path) -> None:
    import onnx

    quantize(model := onnx.load(source))
    _save(model, target)


def _save(model: Any, target: Path) -> None:
    """With its weights in a file of their own, which is mapped, not parsed, and which processes share."""
    import onnx

    onnx.save(model, target, save_as_external_data=True, location=f"{target.name}.data")


def _keep_floats(source: Path, target: Path) -> None:
    import onnx

    for unfaithful in target.parent.glob(f"{target.name}*"):
        unfaithful.unlink()
    _save(onnx.load(source), target)


def _check(folder: Path, expected: Any) -> None:
    found = OnnxEncoder(folder, "").encode(_PROBES)
    agreement = float(np.min(np.sum(found * expected, axis=1) / np.linalg.norm(found, axis=1)))
    if not agreement >= _LEAST_AGREEMENT:
        raise ValueError(f"its vectors have a cosine of only {agreement:.3f} to the original ones")


def _same_in_a_batch(folder: Path) -> bool:
    """Whether texts may share a run. A layer that stays in floats can make a vector depend on its neighbours."""
    encoder = OnnxEncoder(folder, "")
    try:
        return np.array_equal(encoder.encode(_PROBES * 3), np.vstack([encoder.encode([text]) for text in _PROBES] * 3))
    except Exception:  # The export fixed the size of the batch somewhere.
        return False


def _word_table(graph: Path) -> dict[str, Any] | None:
    """Where the word embeddings lie among the graph's weights, so that they can be read with no run of it."""
    import onnx

    model = onnx.load(graph, load_external_data=False).graph
    looked_up = {node.input[0] for node in model.node if node.op_type == "Gather"}
    tables = [
        each for each in model.initializer if each.name in looked_up and each.external_data and len(each.dims) == 2
    ]
    if (table := max(tables, key=lambda each: each.dims[0], default=None)) is None:
        return None
    place = {entry.key: entry.value for entry in table.external_data}
    dtype = onnx.helper.tensor_dtype_to_np_dtype(table.data_type).name
    rows = {"dtype": dtype, "offset": int(place.get("offset", 0)), "shape": list(table.dims)}
    return {"file": place["location"], "rows": rows}


def _cant_write(error: Exception) -> bool:
    return isinstance(error, OSError) or any(os.strerror(code) in str(error) for code in _NO_ROOM)


def convert(name: str, model: Any, folder: Path) -> None:
    prompts = prompts_of(model, name)
    expected = model.encode(_PROBES, prompt=prompts["query"], normalize_embeddings=True)
    exact = folder / "float" / GRAPH
    exact.parent.mkdir()
    _say("step 2/3: exporting it to ONNX")
    _export(model, exact)
    save_tokenizer(model.tokenizer.backend_tokenizer.to_str(), folder)
    settings = {"model": name, "window": model.max_seq_length, "prompts": prompts}
    (folder / SETTINGS).write_text(json.dumps(settings), encoding="utf-8")
    _say("step 3/3: quantizing it to int8")
    try:
        _quantize(exact, folder / GRAPH)
        _check(folder, expected)
    except Exception as error:
        if _cant_write(error) or isinstance(error, MemoryError | ImportError):
            raise
        _say(f"step 3/3: keeping it as float, since int8 fails ({cause(error)})")
        _keep_floats(exact, folder / GRAPH)
        _check(folder, expected)
    shutil.rmtree(exact.parent)
    settings |= {"words": _word_table(folder / GRAPH), "batches": _same_in_a_batch(folder)}
    (folder / SETTINGS).write_text(json.dumps(settings), encoding="utf-8")
    for file in filter(Path.is_file, folder.iterdir()):
        file.chmod(0o644)  # ONNX keeps its weights from other users, such as the one that a container runs as.


def main(name: str, folder: str) -> int:
    try:
        with redirect_stdout(sys.stderr):
            _say("step 1/3: loading it, with a download the first time")
            convert(name, load_model(name, "cpu"), Path(folder))
    except Exception as error:
        _say(cause(error))
        if _cant_write(error):
            return CANT_WRITE
        return 1 if isinstance(error, EncoderError | MemoryError) else WONT_CONVERT
    return 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
