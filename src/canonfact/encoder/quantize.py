"""Turn a float ONNX graph into int8 with a scale for each token, so that a vector doesn't depend on its batch.

ONNX Runtime's own quantizer takes one scale for a whole input, which ties every text to its neighbours.
"""

from collections import Counter
from typing import Any

import numpy as np
from numpy.typing import NDArray

_WEIGHT_RANGE = 63  # Processors without VNNI overflow on full 8-bit weights.
_ORT = "com.microsoft"


def quantize(model: Any) -> None:
    """Rewrite an `onnx.ModelProto` of opset 17 in place: each product with a weight matrix, and the word table."""
    from onnx import TensorProto, helper, numpy_helper

    graph = model.graph
    matrices = {each.name: each for each in graph.initializer if len(each.dims) == 2}
    matrices = {name: each for name, each in matrices.items() if each.data_type == TensorProto.FLOAT}
    looked_up = [node.input[0] for node in graph.node if node.op_type == "Gather" and node.input[0] in matrices]
    on_ids = any(each.type.tensor_type.elem_type == TensorProto.INT64 for each in graph.input)
    words = max(looked_up, key=lambda name: matrices[name].dims[0], default=None) if on_ids else None
    casts = (node for node in graph.node if node.op_type == "Cast" and node.attribute[0].i == TensorProto.FLOAT)
    floats = {node.output[0] for node in casts}
    nodes: list[Any] = []
    made: dict[str, NDArray[Any]] = {}
    scaled: set[str] = set()

    def add(op: str, inputs: list[str], output: str, **attributes: Any) -> str:
        nodes.append(helper.make_node(op, inputs, [output], **attributes))
        return output

    def constant(name: str, value: Any, dtype: Any) -> str:
        made[name] = np.asarray(value, dtype)
        return name

    step, middle = constant("int8/step", 1 / 127, np.float32), constant("int8/middle", 128, np.uint8)
    for node in graph.node:
        if node.op_type == "MatMul" and node.input[1] in matrices:
            (rows, name), out = node.input, node.output[0]
            if rows not in scaled:
                scaled.add(rows)
                peak = add("ReduceMax", [add("Abs", [rows], f"{rows}/abs")], f"{rows}/peak", axes=[-1])
                # A row of zeros gives any bytes here, and zeros again once they are multiplied by its peak.
                add("QuantizeLinear", [add("Div", [rows, peak], f"{rows}/unit"), step, middle], f"{rows}/int8")
            weights = numpy_helper.to_array(matrices[name])
            scales = np.maximum(np.abs(weights).max(axis=0), 1e-12) / _WEIGHT_RANGE
            operands = [f"{rows}/int8", constant(f"{name}/int8", np.rint(weights / scales), np.int8)]
            operands += [f"{rows}/peak", constant(f"{name}/scales", scales / 127, np.float32), middle]
            add("MatMulIntegerToFloat", operands, out, domain=_ORT)
        elif node.op_type == "Gather" and node.input[0] == words:
            (name, ids), out = node.input, node.output[0]
            table, scale, zero = _bytes(numpy_helper.to_array(matrices[name]))
            found = add("Gather", [constant(f"{name}/int8", table, np.uint8), ids], f"{out}/int8")
            limits = constant(f"{name}/scale", scale, np.float32), constant(f"{name}/zero", zero, np.uint8)
            add("DequantizeLinear", [found, *limits], out)
        elif node.op_type == "ReduceSum" and node.input[0] in floats:
            # The order of a sum changes with the batch's shape. In double precision, no order shows.
            out, node.output[0] = node.output[0], f"{node.output[0]}/double"
            node.input[0] = add("Cast", [node.input[0]], f"{out}/terms", to=TensorProto.DOUBLE)
            nodes.append(node)
            add("Cast", [node.output[0]], out, to=TensorProto.FLOAT)
        else:
            nodes.append(node)
    uses = Counter(name for node in nodes for name in node.input)
    for at in reversed(range(len(graph.initializer))):
        if not uses[graph.initializer[at].name]:
            del graph.initializer[at]
    graph.initializer.extend(numpy_helper.from_array(value, name) for name, value in made.items() if uses[name])
    del graph.node[:]
    graph.node.extend(nodes)
    model.opset_import.append(helper.make_opsetid(_ORT, 1))


def _bytes(table: NDArray[np.float32]) -> tuple[NDArray[np.uint8], float, int]:
    """One scale and one zero point for the whole table, so that its rows can be compared as they are stored."""
    low, high = min(float(table.min()), 0), max(float(table.max()), 0)
    scale = (high - low) / 255 or 1.0
    zero = round(-low / scale)
    blocks = np.array_split(table, 16)
    return np.vstack([np.clip(np.rint(block / scale) + zero, 0, 255).astype(np.uint8) for block in blocks]), scale, zero
