"""Run an ONNX graph on many texts, so that each gets the very bits that it would get alone."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from canonfact.encoder.base import Vectors

Ids = NDArray[np.int64]
_TOKENS_A_RUN = 256  # More no longer fit the processor's cache.


class Session:
    """It has no threads of its own, so it survives a fork, and callers' threads can share it."""

    def __init__(self, graph: str | bytes, *, batches: bool = True) -> None:
        import onnxruntime

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.log_severity_level = 4
        self._session = onnxruntime.InferenceSession(
            graph,
            options,
            providers=["CPUExecutionProvider"],
            disabled_optimizers=["SkipLayerNormFusion"],  # Its kernel is slower than the two that it replaces.
        )
        inputs = self._session.get_inputs()
        self.inputs: list[str] = [each.name for each in inputs]
        self.outputs: list[str] = [each.name for each in self._session.get_outputs()]
        self.batches = batches and not isinstance(inputs[0].shape[0], int)

    def run(
        self, rows: Sequence[Ids], feed: Callable[[Ids], dict[str, Any]], outputs: list[str]
    ) -> list[list[Vectors]]:
        """Each row's outputs. Rows of one length share a run, since padding would change the order of sums."""
        by_length: dict[int, list[int]] = defaultdict(list)
        for at, row in enumerate(rows):
            by_length[len(row)].append(at)
        found: dict[int, list[Vectors]] = {}
        for length, alike in by_length.items():
            size = max(1, _TOKENS_A_RUN // length) if self.batches else 1
            for start in range(0, len(alike), size):
                together = alike[start : start + size]
                arrays = self._session.run(outputs, feed(np.array([rows[at] for at in together])))
                found |= {at: [array[place] for array in arrays] for place, at in enumerate(together)}
        return [found[at] for at in range(len(rows))]
