"""A linear probe on a model's token vectors, which sees denials in wordings and languages that no cue list has."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from canonfact._util.storage import shipped

FILE = "probe.npy"
_PENALTY = 100.0
Floats = NDArray[np.float32]


class Denials(NamedTuple):
    """Each token's start and end in the text, and the log-odds that it is denied."""

    offsets: NDArray[np.int64]
    odds: Floats

    def over(self, spans: list[tuple[int, int]]) -> float | None:
        inside = np.zeros(len(self.odds), dtype=np.bool_)
        for start, end in spans:
            inside |= (self.offsets[:, 0] < end) & (self.offsets[:, 1] > start)
        return float(self.odds[inside].mean()) if inside.any() else None


def denials(offsets: NDArray[np.int64], vectors: Floats, weights: Floats) -> Denials:
    return Denials(offsets, np.vecdot(vectors, weights[:-1]) + weights[-1])


def fit(folder: Path, tokens: Callable[[str], Any]) -> None:
    """Logistic regression on the marked words of the shipped sentences. `tokens` gives offsets and vectors."""
    import yaml
    from scipy.optimize import minimize
    from scipy.special import expit

    sentences = yaml.safe_load((shipped("data") / "language" / "shared" / "denials.yaml").read_bytes())
    rows, signs = [], np.repeat([1, -1], [len(sentences["denied"]), len(sentences["holds"])])
    for marked in sentences["denied"] + sentences["holds"]:
        offsets, vectors = tokens(marked.replace("[", "").replace("]", ""))
        inside = (offsets[:, 0] < marked.index("]") - 1) & (offsets[:, 1] > marked.index("["))
        rows.append(vectors[inside].mean(axis=0))
    mean, spread = np.mean(rows, axis=0), np.std(rows, axis=0) + 1e-6
    points = signs[:, None] * np.column_stack([(rows - mean) / spread, np.ones(len(rows))])

    def loss(weights: Any) -> tuple[float, Any]:
        margins = points @ weights
        slope = 2 * _PENALTY * weights - expit(-margins) @ points
        return np.logaddexp(0, -margins).sum() + _PENALTY * weights @ weights, slope

    fitted = minimize(loss, np.zeros(points.shape[1]), jac=True, method="L-BFGS-B").x
    weights = fitted[:-1] / spread
    np.save(folder / FILE, np.append(weights, fitted[-1] - weights @ mean).astype(np.float32))
