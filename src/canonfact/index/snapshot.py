"""An index as it is searched: the collections' vectors, read from Chroma once, and what was fitted on them.

Later starts load this file and leave Chroma unopened. That saves its import, and lets any number of processes, forked
ones too, share a folder, even a read-only one.
"""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path

import numpy as np

from canonfact._util.storage import intact
from canonfact.classifier import Head
from canonfact.classifier.first_tier import FirstTier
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
    head: Head
    tuning: Tuning = field(default_factory=Tuning)
    folder: Path | None = None
    slots: SlotTagger | None = None
    first_tier: FirstTier | None = None

    def save(self, folder: Path) -> None:
        arrays = {"exemplars": self.exemplars, "rules": self.rules, "probes": self.probes}
        arrays |= {f"head.{name}": array for name, array in self.head.to_arrays().items()}
        arrays |= {f"slots.{name}": array for name, array in (self.slots.to_arrays() if self.slots else {}).items()}
        if tier := self.first_tier:
            arrays |= {f"first.{name}": array for name, array in tier.head.to_arrays().items()}
            arrays["first.threshold"] = np.array(tier.threshold)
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
            of_head, of_slots, of_first = (
                {name.removeprefix(part): arrays[name] for name in arrays if name.startswith(part)}
                for part in ("head.", "slots.", "first.")
            )
            vectors = arrays["exemplars"], arrays["rules"], arrays["probes"]
    except OSError:  # Another process cleared it away after the check.
        return None
    slots = SlotTagger.from_arrays(of_slots) if of_slots else None
    first = FirstTier(Head.from_arrays(of_first), float(of_first["threshold"])) if of_first else None
    tuning = Tuning(**details["tuning"])
    return Index(details["fingerprint"], *vectors, Head.from_arrays(of_head), tuning, folder, slots, first)
