"""What a pack's classifier makes of each example when it is fitted without it."""

from contextlib import suppress
from dataclasses import replace

import numpy as np

from canonfact._util.install import require
from canonfact.classifier import Floats, HeldOut
from canonfact.encoder import Vectors
from canonfact.errors import StorageError
from canonfact.index import Index, Tuning
from canonfact.normalizer import SemanticNormalizer
from canonfact.pack.trained import read_model
from canonfact.runtime import Runtime


def held_out(normalizer: SemanticNormalizer) -> tuple[Floats, Vectors]:
    """Each example's probabilities, with a last one for out of scope, and its vector."""
    require("scipy", "an audit")
    found: list[tuple[Floats, Vectors]] = []

    def keep(index: Index, held: HeldOut, vectors: Vectors) -> Tuning:
        probabilities = index.classifier.combiner(held.every)
        in_scope = probabilities.max(axis=1) if index.classifier.multi_label else probabilities.sum(axis=1)
        found.append((np.column_stack([probabilities, np.clip(1 - in_scope, 1e-6, 1)]), vectors))
        return Tuning()

    replace(_untrained(normalizer).indexer(None), tune=keep, every_fold=True).in_memory()
    return found[0]


def _untrained(normalizer: SemanticNormalizer) -> Runtime:
    """A trained model has learned the wrong labels too, so its base stands in for it."""
    settings, pack = normalizer.settings, normalizer.pack
    runtime = Runtime(settings, pack)
    if settings.model is None and runtime.model_file.exists():
        with suppress(StorageError):
            base = read_model(runtime.model_file, pack).manifest.model
            return Runtime(replace(settings, model=pack.located(base)), pack)
    return runtime
