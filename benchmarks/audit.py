"""Give 5% of a set's rows another label at random, and count how many of them `check --audit` finds.

    python benchmarks/audit.py DATA --sets banking77 clinc150

DATA holds a folder for each set, with a train.csv.
"""

import argparse
import random
import tempfile
from pathlib import Path

from peer import read_rows
from sets import row

from canonfact import audit_pack, create_pack

SWAPPED, READ = 0.05, 0.08


def swapped(rows: list[tuple[str, str]], seed: int) -> tuple[list[tuple[str, str]], set[str]]:
    """The rows, and the texts of those that were changed. Of several labels, one is."""
    chance, rows = random.Random(seed), list(rows)
    labels = sorted({label for _, own in rows for label in own.split("|") if label})
    chosen = chance.sample([at for at, (_, own) in enumerate(rows) if own], round(SWAPPED * len(rows)))
    for at in chosen:
        text, own = rows[at][0], rows[at][1].split("|")
        own[chance.randrange(len(own))] = chance.choice([label for label in labels if label not in own])
        rows[at] = text, "|".join(own)
    return rows, {rows[at][0].strip() for at in chosen}


def listed(rows: list[tuple[str, str]], scratch: Path, name: str) -> list[str]:
    audit = audit_pack(create_pack(scratch / name, rows), home=scratch, progress=False)
    return [each.text for each in audit.wrong_labels]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--sets", nargs="+", default=["banking77"])
    parser.add_argument("--seeds", type=int, default=3)
    options = parser.parse_args()
    row("set", "rows", "seed", "swapped", "listed", "found in the first 8% of rows, in %")
    row(*["---"] * 6)
    for name in options.sets:
        rows = read_rows(options.data / name / "train.csv")
        with tempfile.TemporaryDirectory() as scratch:
            row(name, str(len(rows)), "as published", "0", str(len(listed(rows, Path(scratch), "clean"))), None)
            for seed in range(options.seeds):
                noisy, wrong = swapped(rows, seed)
                texts = listed(noisy, Path(scratch), f"seed{seed}")
                found = len(wrong & set(texts[: int(READ * len(rows))])) / len(wrong)
                row(name, *map(str, (len(rows), seed, len(wrong), len(texts))), found)


if __name__ == "__main__":
    main()
