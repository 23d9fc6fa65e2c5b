"""Score an untrained pack on a log about things, by subject and value, with its roster and without.

    python benchmarks/logs.py DATA/written/logs/plant
    python benchmarks/logs.py benchmarks/data/logs/depot --examples benchmarks/data/mentions/fleet/train.csv --errors

The folder holds roster.csv, notes.jsonl and, optionally, hard.jsonl and train.csv.
"""

import argparse
import json
import re
import tempfile
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from canonfact import SemanticNormalizer, create_pack

Record = dict[str, Any]


def pairs(facts: Iterable[Record]) -> set[tuple[str, str]]:
    """An id's letter case and hyphens are left aside, since with no roster it comes back as it was written."""
    return {(re.sub(r"\W", "", name).upper(), fact["value"]) for fact in facts for name in fact["subjects"] or [""]}


def precision_and_recall(normalizer: SemanticNormalizer, notes: list[Record], *, errors: bool) -> tuple[float, float]:
    right = accepted = stated = 0
    for note in notes:
        found = pairs(fact.model_dump() for fact in normalizer.normalize(note["text"], now=note.get("day")).facts)
        wanted = pairs(note["facts"])
        right, accepted, stated = right + len(found & wanted), accepted + len(found), stated + len(wanted)
        if errors and found != wanted:
            print(f"{note['text']!r}: wrong {sorted(found - wanted)}, missed {sorted(wanted - found)}")
    return right / max(accepted, 1), right / max(stated, 1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("log", type=Path)
    parser.add_argument("--examples", type=Path, help="in place of LOG/train.csv")
    parser.add_argument("--errors", action="store_true", help="print each note that is read wrongly")
    options = parser.parse_args()
    files = [file for name in ("notes.jsonl", "hard.jsonl") if (file := options.log / name).exists()]
    notes = [json.loads(line) for file in files for line in file.read_text(encoding="utf-8").splitlines()]
    print("| untrained | F1 | precision | recall |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        for name, roster in (("with the roster", options.log / "roster.csv"), ("with no roster", None)):
            examples = options.examples or options.log / "train.csv"
            pack = create_pack(Path(scratch, name), examples, reads="observations", roster=roster)
            normalizer = SemanticNormalizer(pack, home=scratch, progress=False)
            precision, recall = precision_and_recall(normalizer, notes, errors=options.errors)
            f1 = 2 * precision * recall / (precision + recall or 1)
            print(f"| {name} | {f1:.2f} | {precision:.2f} | {recall:.2f} |")


if __name__ == "__main__":
    main()
