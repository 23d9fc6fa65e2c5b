"""The labelled sets, and how a pack's answers to them are scored. It uses the public interface alone."""

import csv
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from canonfact import Result, SemanticNormalizer, create_pack

MENTIONS = Path(__file__).parent / "data" / "mentions"
GATE, LOWEST_GATE = 0.7, 0.3

Answer = dict[str, float]
"""The confidence in each label that is proposed for a text."""


class Row(NamedTuple):
    text: str
    labels: frozenset[str]
    category: str = ""


class LabelledSet(NamedTuple):
    folder: Path | str
    """Under the data folder."""
    reads: str

    def file(self, data: Path, split: str) -> Path:
        return data / self.folder / f"{split}.csv"

    def rows(self, data: Path, split: str) -> list[Row]:
        with self.file(data, split).open(encoding="utf-8", newline="") as stream:
            return [
                Row(row["text"], frozenset(filter(None, row["label"].split("|"))), row.get("category", ""))
                for row in csv.DictReader(stream)
            ]

    def pack(self, data: Path, work: Path) -> Path:
        folder = work / Path(self.folder).name
        return folder if folder.exists() else create_pack(folder, self.file(data, "train"), reads=self.reads)


REAL = {
    "maintie": LabelledSet("real/maintie", "observations"),
    "msha_injuries": LabelledSet("real/msha_injuries", "observations"),
    "airline_tweets": LabelledSet("real/airline_tweets", "requests"),
    "stackoverflow": LabelledSet("real/stackoverflow", "requests"),
    "stackexchange_help": LabelledSet("real/stackexchange_help", "requests"),
}
SETS = {
    **REAL,
    "kennel": LabelledSet("written/notes/kennel", "observations"),
    "telecom": LabelledSet("written/messages/telecom", "requests"),
    **{name: LabelledSet(f"public/{name}", "observations") for name in ("semeval14", "mams")},
    **{name: LabelledSet(f"public/{name}", "requests") for name in ("banking77", "clinc150", "mixsnips")},
    "nlupp_banking": LabelledSet("public/nlupp_banking", "requests"),
    **{name: LabelledSet(MENTIONS / name, "requests") for name in ("hotel", "it_helpdesk", "pharmacy", "utilities")},
    **{name: LabelledSet(MENTIONS / name, "observations") for name in ("fleet", "ward", "greenhouse", "building")},
}


def opened(pack: Path | str, work: Path) -> SemanticNormalizer:
    return SemanticNormalizer(pack, home=work / "home", progress=False, cache_size=0)


def answer_of(result: Result, rows_name_dimensions: bool) -> Answer:
    if result.degraded:
        raise SystemExit(f"a part is down, so the figures would mislead: {result.degraded[0].reason}")
    facts = sorted([*result.facts, *result.uncertain], key=lambda fact: fact.confidence)
    return {str(fact.label) if rows_name_dimensions else fact.value: fact.confidence for fact in facts}


def answers(normalizer: SemanticNormalizer, rows: Sequence[Row]) -> list[Answer]:
    dimensions = any("=" in label for row in rows for label in row.labels)
    return [answer_of(result, dimensions) for result in normalizer.normalize_many(row.text for row in rows)]


def accepted(answer: Answer, gate: float = GATE) -> set[str]:
    return {label for label, confidence in answer.items() if confidence >= gate}


def figures(rows: Sequence[Row], found: Sequence[Answer]) -> dict[str, float | None]:
    """F1 and precision are micro-averaged over facts."""
    pairs = list(zip(rows, found, strict=True))

    def at(gate: float) -> tuple[float, float]:
        right = sum(len(accepted(answer, gate) & row.labels) for row, answer in pairs)
        given = sum(len(accepted(answer, gate)) for answer in found)
        return 2 * right / (given + sum(len(row.labels) for row in rows)), right / max(given, 1)

    off_topic = [bool(accepted(answer)) for row, answer in pairs if not row.labels]
    return {
        "F1": at(GATE)[0],
        "precision": at(GATE)[1],
        "best F1": max(at(step / 20)[0] for step in range(round(20 * LOWEST_GATE), 20)),
        "calibration error": calibration_error(
            (confidence, label in row.labels) for row, answer in pairs for label, confidence in answer.items()
        ),
        "exact": fmean(accepted(answer) == row.labels for row, answer in pairs),
        "off topic accepted": fmean(off_topic) if off_topic else None,
    }


def calibration_error(proposals: Iterable[tuple[float, bool]]) -> float:
    """The mean gap between confidence and the share that is right, in bins of 0.1 from the lowest gate."""
    gaps = defaultdict(list)
    for confidence, right in proposals:
        if confidence >= LOWEST_GATE:
            gaps[min(int(10 * confidence), 9)].append(confidence - right)
    return sum(abs(sum(own)) for own in gaps.values()) / max(sum(map(len, gaps.values())), 1)


def row(*cells: object) -> None:
    """Print a row of a Markdown table, with shares in percent."""
    shown = ("" if cell is None else f"{100 * cell:.1f}" if isinstance(cell, float) else str(cell) for cell in cells)
    print(f"| {' | '.join(shown)} |", flush=True)


def header(*cells: str) -> None:
    row(*cells)
    row(*["---"] * len(cells))
