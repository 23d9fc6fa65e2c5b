"""The fitted weights that ship. benchmarks/fit_weights.py writes them."""

import json
from collections.abc import Sequence
from functools import cache

import numpy as np

from canonfact._util.storage import shipped
from canonfact.classifier.example import Floats


@cache
def _tables() -> dict[str, dict[str, float]]:
    return dict(json.loads((shipped("data") / "weights.json").read_bytes()))


def shipped_weights(table: str, names: Sequence[str]) -> Floats:
    return np.array([_tables()[table][name] for name in names])
