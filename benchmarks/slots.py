"""Score slots on public data sets, with exact spans and the predicted intent.

    python benchmarks/slots.py DATA
    python benchmarks/slots.py DATA --sets snips10 --train --split valid

DATA holds the folders snips, restaurants8k and nlupp_banking_slots, with JSON Lines files.
"""

import argparse
import json
import tempfile
import time
from pathlib import Path
from statistics import fmean, median
from typing import Any

from sets import row

from canonfact import SemanticNormalizer, create_pack, evaluate, train

SETS = {
    "snips10": ["snips/train_10", "snips/train_10_seed1", "snips/train_10_seed2"],
    "snips70": ["snips/train_70"],
    "restaurants8k": ["restaurants8k/train_n512"],
    "nlupp": ["nlupp_banking_slots/train"],
}
SAID_AT = "2022-03-15T09:00"


def scalar(value: Any) -> Any:
    """NLU++ writes a date, a time or an amount as an object."""
    if not isinstance(value, dict):
        return value
    if "amount" in value:
        return value["amount"]
    return ("{year}-{month:02}-{day:02}" if "day" in value else "{hour:02}:{minute:02}").format(**value)


def rows_of(file: Path) -> list[dict[str, Any]]:
    rows = [json.loads(line) for line in file.read_text(encoding="utf-8").splitlines()]
    return [each | {"slots": [slot | {"value": scalar(slot.get("value"))} for slot in each["slots"]]} for each in rows]


def added_time(normalizer: SemanticNormalizer, examples: Path, texts: list[str], scratch: Path) -> float:
    """The median call against that of the same pack with no slots, the two taking turns."""
    unmarked = [(each["text"], each["label"]) for each in rows_of(examples)]
    bare = SemanticNormalizer(create_pack(scratch / "bare", unmarked), home=scratch, progress=False, cache_size=0)
    seconds: dict[SemanticNormalizer, list[float]] = {normalizer: [], bare: []}
    for text in texts:
        for each, own in seconds.items():
            started = time.perf_counter()
            each.normalize(text)
            own.append(time.perf_counter() - started)
    return median(seconds[normalizer]) / median(seconds[bare]) - 1


def figures(examples: Path, options: argparse.Namespace) -> dict[str, float | None]:
    with tempfile.TemporaryDirectory() as folder:
        scratch, rows = Path(folder), rows_of(examples.with_name(f"{options.split}.jsonl"))
        pack = create_pack(scratch / "pack", examples)
        if options.train:
            train(pack, home=scratch, progress=False)
        normalizer = SemanticNormalizer(pack, home=scratch, progress=False, cache_size=0)
        report = evaluate(normalizer, rows, now=SAID_AT)
        assert report.slots is not None
        found = {"span F1": report.slots.f1, "values right": report.slots.values_right, "top-1": report.top1}
        if options.time:
            found["time added"] = added_time(normalizer, examples, [each["text"] for each in rows[:400]], scratch)
        return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--sets", nargs="+", choices=SETS, default=list(SETS))
    parser.add_argument("--split", default="test", choices=["valid", "test"])
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--train", action="store_true", help="train each pack first")
    mode.add_argument("--time", action="store_true", help="also time the calls, which needs an idle machine")
    options = parser.parse_args()
    row("set", "figure", "in %")
    row(*["---"] * 3)
    for name in options.sets:
        samples = [figures(options.data / f"{each}.jsonl", options) for each in SETS[name]]
        for figure in (figure for figure, value in samples[0].items() if value is not None):
            row(name, figure, fmean(each[figure] or 0 for each in samples))


if __name__ == "__main__":
    main()
