"""An encoder's probes, which are fitted once and kept beside the converted models."""

from contextlib import suppress

import numpy as np

from canonfact._util import Progress
from canonfact._util.storage import cache_folder, digest, intact, locked, seal, staged
from canonfact.classifier.probes import Probes, fit_probes, probe_data_fingerprint
from canonfact.encoder import Embedder
from canonfact.errors import StorageError

_FILE = "probes.npz"


def load_probes(embedder: Embedder, progress: Progress) -> Probes | None:
    """None for an encoder that gives no tokens."""
    if not embedder.has_tokens:
        return None
    folder = cache_folder() / "probes" / digest(embedder.fingerprint, probe_data_fingerprint())
    probes = None

    def fit() -> Probes:
        progress.say("fitting the probes for denials and speech acts, once for this model")
        return fit_probes(lambda texts: embedder.stream(texts, embedder.encodings))

    with suppress(StorageError):  # It is only a cache.
        if not intact(folder):
            with locked(folder):
                if not intact(folder):
                    with staged(folder) as staging:
                        probes = fit()
                        np.savez(staging / _FILE, allow_pickle=False, **vars(probes))
                        seal(staging)
        with np.load(folder / _FILE) as arrays:
            return Probes(**arrays)
    return probes or fit()
