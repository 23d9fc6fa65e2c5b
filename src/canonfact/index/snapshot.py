"""An index as it is searched: the collections' vectors, read from Chroma once, and what was fitted on them.

Later starts load this file and leave Chroma unopened. That saves its import, and lets any number of processes, forked
ones too, share a folder, even a read-only one.
"""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path

import numpy as np

from canonfact._util.storage import intact
from canonfact.classifier import Classifier, Floats
from canonfact.classifier.probes import Probes
from canonfact.classifier.slots import SlotTagger
from canonfact.encoder import Vectors

_ARRAYS, _DETAILS = "snapshot.npz", "index.json"


@dataclass(frozen=True)
class Tuning:
    """The scoring rules' thresholds, and a slope and offset that calibrate each kind of evidence."""

    thresholds: dict[str, float] = field(default_factory=dict)
    curves: dict[str, list[float]] = field(default_factory=dict)


@dataclass(frozen=True)
class Index:
    fingerprint: str
    exemplars: Vectors
    """One row for each of `pack.exemplars`."""
    rules: Vectors
    """One row for each of `pack.rules`."""
    probes: Vectors
    """One row for each of `pack.probes`."""
    classifier: Classifier
    tuning: Tuning = field(default_factory=Tuning)
    folder: Path | None = None
    slots: SlotTagger | None = None
    linear_probes: Probes | None = None
    acts: Floats | None = None
    """For each label of a pack of requests, how many of its examples are put as each speech act."""

    def save(self, folder: Path) -> None:
        arrays = {"exemplars": self.exemplars, "rules": self.rules, "probes": self.probes}
        arrays |= {f"classifier.{name}": array for name, array in self.classifier.to_arrays().items()}
        arrays |= {f"slots.{name}": array for name, array in (self.slots.to_arrays() if self.slots else {}).items()}
        arrays |= {
            f"linear.{name}": array for name, array in (vars(self.linear_probes) if self.linear_probes else {}).items()
        }
        arrays |= {} if self.acts is None else {"acts": self.acts}
        np.savez(folder / _ARRAYS, allow_pickle=False, **arrays)
        details = {"fingerprint": self.fingerprint, "tuning": asdict(self.tuning)}
        (folder / _DETAILS).write_text(json.dumps(details, indent=1), encoding="utf-8")


def load_index(folder: Path) -> Index | None:
    """None where the folder is missing or damaged."""
    if not intact(folder):
        return None
    try:
        details = json.loads((folder / _DETAILS).read_text(encoding="utf-8"))
        with np.load(folder / _ARRAYS) as arrays:
            of_classifier, of_slots, of_probes = (
                {name.removeprefix(part): arrays[name] for name in arrays if name.startswith(part)}
                for part in ("classifier.", "slots.", "linear.")
            )
            vectors = arrays["exemplars"], arrays["rules"], arrays["probes"]
            acts = arrays.get("acts")
    except OSError:  # Another process cleared it away after the check.
        return None
    slots = SlotTagger.from_arrays(of_slots) if of_slots else None
    probes = Probes(**of_probes) if of_probes else None
    tuning = Tuning(**details["tuning"])
    return Index(
        details["fingerprint"], *vectors, Classifier.from_arrays(of_classifier), tuning, folder, slots, probes, acts
    )
