"""Where examples state several facts at once, a sentence is read whole, as they were, and clause by clause."""

from collections.abc import Sequence

import numpy as np

from canonfact.pack import Pack
from canonfact.retrieval import Retrieval

_SHARPNESS = 0.6  # The two views overlap, so their product would be too sure.


def weighed(whole: Retrieval, parts: Sequence[Retrieval], pack: Pack) -> list[Retrieval]:
    """Each dimension is left to the clause that shows it best. There, both views count."""
    dimensions = np.unique([label.dimension for label in pack.label_list], return_inverse=True)[1]
    same = dimensions[:, None] == dimensions
    own = np.array([part.probabilities for part in parts])
    presence, overall = np.minimum(own @ same, 1) + 1e-9, np.minimum(whole.probabilities @ same, 1) + 1e-9
    shares = (own / presence * whole.probabilities / overall) ** _SHARPNESS
    shares = shares / np.maximum(shares @ same, 1e-9)
    several = (own @ same).max(axis=0) > 1.01
    joined = np.where(several, own + whole.probabilities, (presence + overall) * shares) / 2
    best = np.where(several, own.argmax(axis=0), presence.argmax(axis=0)) == np.arange(len(parts))[:, None]
    return [part.revised(row, None, multi_label=True) for part, row in zip(parts, joined * best, strict=True)]
