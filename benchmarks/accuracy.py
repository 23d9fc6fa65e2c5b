"""Score packs made from public data sets, through the public interface with default settings.

    python benchmarks/accuracy.py DATA --peer peer/bin/python
    python benchmarks/accuracy.py DATA --sets banking77 --model sentence-transformers/all-MiniLM-L6-v2

DATA holds a folder for each set, with train.csv, valid.csv and test.csv. peer.py says how to set up the peer.
"""

import argparse
import tempfile
from pathlib import Path
from statistics import fmean

import peer
from scipy.stats import mannwhitneyu
from sets import row

from canonfact import Evaluation, SemanticNormalizer, create_pack, evaluate
from canonfact.encoder import DEFAULT_MODEL


def figures(report: Evaluation) -> dict[str, float | None]:
    return {
        "top-1": report.top1,
        "exact set": report.exact,
        "micro F1": report.f1,
        "out-of-scope AUROC": report.out_of_scope.auroc,
        "out-of-scope rows accepted": report.out_of_scope.accepted,
        "calibration error": report.calibration_error,
    }


def auroc(high: list[float], low: list[float]) -> float:
    """The share of pairs that are in order, a tie counting half."""
    return float(mannwhitneyu(high, low).statistic) / (len(high) * len(low))


def peer_figures(python: Path, train: Path, test: Path, model: str) -> dict[str, float | None]:
    """It gives one label or none, which counts as its set of accepted facts."""
    answers = peer.predictions(python, train, test, model)
    wanted = [set(filter(None, labels.split("|"))) for _, labels in peer.read_rows(test)]
    pairs = [(expected, {answer.label} - {None}) for expected, answer in zip(wanted, answers, strict=True)]
    has_negatives = not all(wanted)
    inside = [answer.score or 0 for expected, answer in zip(wanted, answers, strict=True) if expected]
    outside = [answer.score or 0 for expected, answer in zip(wanted, answers, strict=True) if not expected]
    return {
        "top-1": fmean(bool(expected & got) for expected, got in pairs if expected),
        "exact set": fmean(expected == got for expected, got in pairs),
        "micro F1": 2 * sum(len(a & b) for a, b in pairs) / sum(len(a) + len(b) for a, b in pairs),
        "out-of-scope AUROC": auroc(inside, outside) if has_negatives else None,
        "out-of-scope rows accepted": fmean(bool(got) for want, got in pairs if not want) if has_negatives else None,
    }


def learn_misses(normalizer: SemanticNormalizer, file: Path) -> int:
    """Correct each row whose best reading is wrong, as a user would, one after another."""
    corrected = 0
    for text, labels in peer.read_rows(file):
        wanted, best = list(filter(None, labels.split("|"))), normalizer.normalize(text).best
        if wanted and (best is None or best.value not in wanted):
            normalizer.learn(text, [f"INTENT={label}" for label in wanted])
            corrected += 1
    return corrected


def rightly_read(normalizer: SemanticNormalizer, file: Path) -> set[str]:
    found = ((text, labels, normalizer.normalize(text).best) for text, labels in peer.read_rows(file))
    return {text for text, labels, best in found if best and best.value in labels.split("|")}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--sets", nargs="+", help="default: every folder of DATA")
    parser.add_argument("--split", default="test", choices=["valid", "test"])
    parser.add_argument("--model", default=DEFAULT_MODEL)
    parser.add_argument("--peer", type=Path, metavar="PYTHON")
    parser.add_argument("--learn", nargs="+", default=[], metavar="SET", help="also correct the misses of valid.csv")
    options = parser.parse_args()
    row("set", "figure, in %", "canonfact", "semantic-router")
    row(*["---"] * 4)
    for name in options.sets or sorted(file.parent.name for file in options.data.glob("*/train.csv")):
        train, test = options.data / name / "train.csv", options.data / name / f"{options.split}.csv"
        with tempfile.TemporaryDirectory() as scratch:
            pack = create_pack(Path(scratch) / name, train)
            normalizer = SemanticNormalizer(pack, model=options.model, home=scratch, progress=False)
            ours = figures(evaluate(normalizer, test))
            theirs = peer_figures(options.peer, train, test, options.model) if options.peer else {}
            for figure, value in ours.items():
                if value is not None:
                    row(name, figure, value, theirs.get(figure))
            if name in options.learn:
                before = rightly_read(normalizer, test)
                corrected = learn_misses(normalizer, options.data / name / "valid.csv")
                after = rightly_read(normalizer, test)
                row(name, f"top-1 after {corrected} corrections", evaluate(normalizer, test).top1, None)
                row(name, "rows mended, and broken, a count", f"{len(after - before)}, {len(before - after)}", None)


if __name__ == "__main__":
    main()
