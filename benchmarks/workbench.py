"""What the speed benchmark's rows share: data, packs, indexes and the bare model, each made once."""

import json
import random
import shutil
import sys
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from peer import read_rows
from timing import Cost, cost_of

from canonfact import SemanticNormalizer, create_pack, train

WARM_UP = ["Sam had a good day and then asked about the weather.", "is there anything that you can do about it"]


@dataclass
class Workbench:
    data: Path
    work: Path
    peer_python: Path | None
    model: str
    size: float
    """The share of the full amounts."""
    _builds: dict[str, Cost] = field(default_factory=dict)

    def scaled(self, amount: int) -> int:
        return max(1, round(amount * self.size))

    def file(self, name: str) -> Path:
        return self.data / f"{name}.csv"

    def sample(self, name: str, amount: int) -> list[tuple[str, str]]:
        """Rows with distinct texts, the same on every run."""
        rows = list(dict(read_rows(self.file(name))).items())
        return random.Random(0).sample(rows, min(len(rows), self.scaled(amount)))

    def texts(self, name: str, amount: int) -> list[str]:
        return [text for text, _ in self.sample(name, amount)]

    def notes(self) -> list[str]:
        lines = (self.data / "nursery" / "dev.jsonl").read_text(encoding="utf-8").splitlines()
        notes = list(dict.fromkeys(json.loads(line)["text"] for line in lines))
        return random.Random(0).sample(notes, min(len(notes), self.scaled(len(notes))))

    def pack(self, name: str) -> str:
        """A built-in pack's name, or a pack made from a CSV of the data folder."""
        if "/" not in name:
            return name
        folder = self.work / "packs" / name.replace("/", "-")
        if not folder.exists():
            rows = read_rows(self.file(name))
            step = round(1 / self.size) if "clinc150" in name else 1
            create_pack(folder, rows[::step], reads="observations" if "=" in rows[0][1] else "requests")
        return str(folder)

    def home(self, name: str) -> Path:
        """One for each pack, so that no build finds vectors that another has cached."""
        return self.work / "homes" / name.replace("/", "-")

    def command(self, name: str, verb: str, *arguments: object) -> list[object]:
        program = ["env", f"CANONFACT_HOME={self.home(name)}", sys.executable, "-m", "canonfact"]
        return [*program, verb, "--pack", self.pack(name), "--model", self.model, *arguments]

    def build(self, name: str) -> Cost:
        if name not in self._builds:
            self._builds[name] = cost_of(self.command(name, "index"))
        return self._builds[name]

    def normalizer(self, name: str, **settings: Any) -> SemanticNormalizer:
        """Loaded and warm. Its caches of results and of encodings are off unless `cache_size` is given."""
        self.build(name)
        settings = {"model": self.model, "cache_size": 0, "progress": False, **settings}
        return warmed(SemanticNormalizer(self.pack(name), home=self.home(name), **settings))

    def trained(self, name: str) -> SemanticNormalizer:
        folder, home = self.work / "packs" / f"{name.replace('/', '-')}-trained", self.home(f"{name}-trained")
        if not folder.exists():
            shutil.copytree(self.pack(name), folder)
            train(folder, model=self.model, home=home, progress=False)
        return warmed(SemanticNormalizer(folder, home=home, cache_size=0, progress=False))

    def nearest_labels(self, name: str, vectors: list[Any]) -> list[str]:
        """What the bare model's vectors give with nothing on top: the label of the nearest example."""
        texts, labels = zip(*read_rows(self.file(name)), strict=True)
        examples = self.bare.encode(list(texts), normalize_embeddings=True)
        return [labels[at].split("|")[0] for at in (np.array(vectors) @ examples.T).argmax(axis=1)]

    @cached_property
    def bare(self) -> Any:
        from sentence_transformers import SentenceTransformer

        model = SentenceTransformer(self.model, device="cpu")
        model.encode(WARM_UP)
        return model


def warmed(normalizer: SemanticNormalizer) -> SemanticNormalizer:
    for text in WARM_UP:
        if degraded := normalizer.normalize(text).degraded:
            raise SystemExit(f"a part is down, so the figures would mislead: {degraded[0].reason}")
    return normalizer
