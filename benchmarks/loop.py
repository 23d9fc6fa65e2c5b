"""Measure the review loop: what reviews add, whether a saved threshold holds, and whether `discover` finds labels.

    python benchmarks/loop.py DATA reviews --draws 10 --precision 0.9
    python benchmarks/loop.py DATA reviews --sets maintie banking77 --draws 1
    python benchmarks/loop.py DATA thresholds
    python benchmarks/loop.py DATA discover

A set's traffic is its pool.csv, or else its valid.csv. Scores are those of test.csv.
"""

import argparse
import shutil
import tempfile
from collections import Counter
from pathlib import Path
from random import Random
from statistics import fmean

from sets import REAL, SETS, LabelledSet, Row, answers, figures, header, opened, row

from canonfact import create_pack, discover, evaluate_reviews, import_reviews
from canonfact.evaluation.threshold import threshold_of

SIZES = 100, 300
REMOVED, FIRST_GROUPS, PURITY = 5, 10, 0.7


def traffic(labelled: LabelledSet, data: Path) -> list[Row]:
    return labelled.rows(data, "pool" if labelled.file(data, "pool").exists() else "valid")


def scored_rows(labelled: LabelledSet, options: argparse.Namespace) -> list[Row]:
    rows = labelled.rows(options.data, "test")
    return Random(0).sample(rows, min(len(rows), options.test_rows))


def reviews(options: argparse.Namespace, work: Path) -> None:
    """Import random rows of the traffic. With --precision, save a threshold on the larger sample, and try it."""
    columns = "F1", "precision", "best F1", "calibration error"
    header("set", "reviews", *columns, "least gain", "precision at each saved threshold")
    for name in options.sets:
        base, test = SETS[name].pack(options.data, work), scored_rows(SETS[name], options)
        before, pool = figures(test, answers(opened(base, work), test)), traffic(SETS[name], options.data)
        row(name, 0, *map(before.get, columns), None, None)
        for size in sorted({min(size, len(pool)) for size in SIZES}):
            after, reached = [], []
            for draw in range(options.draws):
                pack = shutil.copytree(base, work / f"{name}-{size}-{draw}")
                sample = Random(draw).sample(pool, min(max(SIZES), len(pool)))[:size]
                rows = [(each.text, sorted(each.labels) or "none") for each in sample]
                import_reviews(opened(pack, work), rows, random=True)
                after.append(figures(test, answers(opened(pack, work), test)))
                if options.precision and size > min(SIZES):
                    reached.append(at_saved_threshold(pack, test, options.precision, work))
            means = (fmean(each[column] for each in after) for column in columns)
            row(name, size, *means, min(each["F1"] for each in after) - before["F1"], ", ".join(reached))


def at_saved_threshold(pack: Path, test: list[Row], precision: float, work: Path) -> str:
    normalizer = opened(pack, work)
    report = evaluate_reviews(normalizer, precision=precision)
    if report.safe_threshold.threshold is None:
        return "none saved"
    report.save_threshold(normalizer.pack)
    results = opened(pack, work).normalize_many(each.text for each in test)
    right = [
        not each.labels.isdisjoint({label.value, str(label)})
        for each, result in zip(test, results, strict=True)
        for label in {fact.label for fact in result.facts}
    ]
    return f"{100 * fmean(right):.1f}"


def thresholds(options: argparse.Namespace, work: Path) -> None:
    """The threshold of `eval FILE --precision`, for 200 files of 300 rows. The pack stays, so each row is read once."""
    header("set", "wanted", "draws with a threshold", "of those, met on the test rows")
    for name in options.sets:
        normalizer = opened(SETS[name].pack(options.data, work), work)
        pool, test = (
            [
                ([(confidence, label in each.labels) for label, confidence in answer.items()], len(each.labels))
                for each, answer in zip(rows, answers(normalizer, rows), strict=True)
            ]
            for rows in (traffic(SETS[name], options.data)[-options.rows :], scored_rows(SETS[name], options))
        )
        for wanted in (0.8, 0.9, 0.95):
            met = []
            for draw in range(200):
                offers, expected = zip(*Random(draw).choices(pool, k=max(SIZES)), strict=True)
                found = threshold_of([each for own in offers for each in own], wanted, len(offers), sum(expected))
                if found.threshold is not None:
                    right = [right for own, _ in test for confidence, right in own if confidence >= found.threshold]
                    met.append(sum(right) >= wanted * len(right))
            row(name, f"{wanted:.0%}", len(met), fmean(met) if met else None)


def discovered(options: argparse.Namespace, work: Path) -> None:
    """Take five labels out of a pack, and count those that fill 70% of one of the first ten groups."""
    header("set", "taken out", "came back", "names of their groups")
    for name in options.sets:
        rows, examples = traffic(SETS[name], options.data)[-options.rows :], SETS[name].rows(options.data, "train")
        truth = {each.text: each.labels for each in rows}
        labels = [label for label, _ in Counter(x for each in rows for x in sorted(each.labels)).most_common()]
        choices = {f"at random, draw {draw}": Random(draw).sample(labels, REMOVED) for draw in range(options.draws)}
        for number, (how, removed) in enumerate({"the commonest": labels[:REMOVED], **choices}.items()):
            kept = [(each.text, sorted(each.labels)) for each in examples if each.labels.isdisjoint(removed)]
            pack = create_pack(work / f"{name}-{number}", kept, reads=SETS[name].reads)
            names: dict[str, str] = {}
            for group in discover(opened(pack, work), list(truth)).groups[:FIRST_GROUPS]:
                for label in removed:
                    if sum(label in truth[text] for text in group.texts) >= PURITY * group.size:
                        names.setdefault(label, f"{group.name} ({group.size})")
            row(name, how, len(names), "; ".join(names.values()))


def main() -> None:
    parts = {"reviews": reviews, "thresholds": thresholds, "discover": discovered}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("part", choices=parts)
    parser.add_argument("--sets", nargs="+", choices=SETS, help="by default, the real sets that have a pool")
    parser.add_argument("--draws", type=int, default=3)
    parser.add_argument("--precision", type=float, help="of the threshold that `reviews` saves")
    parser.add_argument("--rows", type=int, default=1000, help="of the traffic, for `thresholds` and `discover`")
    parser.add_argument("--test-rows", type=int, default=600)
    options = parser.parse_args()
    options.sets = options.sets or [name for name, each in REAL.items() if each.file(options.data, "pool").exists()]
    with tempfile.TemporaryDirectory() as work:
        parts[options.part](options, Path(work))


if __name__ == "__main__":
    main()
