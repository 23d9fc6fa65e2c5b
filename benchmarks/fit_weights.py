"""Fit the weights that ship in data/weights.json, on validation rows.

    python benchmarks/fit_weights.py DATA --write

`one_label` and `several_labels` are the combiner's, from which each pack's own are fitted. The other two
weigh a segment among others. No set that may only be measured is used, and no test row of a reported set.
"""

import argparse
import json
import tempfile
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from random import Random

import numpy as np
from scipy.optimize import minimize
from sets import MENTIONS, SETS, Row, opened

from canonfact import SemanticNormalizer, create_pack
from canonfact.classifier import combiner
from canonfact.reading import in_context
from canonfact.reading.segment import contexts
from canonfact.retrieval import Document, Lookup

FILE = Path(__file__).parents[1] / "data" / "weights.json"
# A set, with how many of its labels a pack takes, and how many examples of each. The other labels' rows are off topic.
COMBINER_SETS = [
    *((name, None, None) for name in ("maintie", "msha_injuries", "stackexchange_help", "mams", "nlupp_banking")),
    *((name, None, None) for name in ("banking77", "clinc150", "hotel", "it_helpdesk", "fleet", "ward")),
    *((name, *size) for name in ("banking77", "clinc150") for size in ((25, 5), (20, 10), (30, 3))),
    ("msha_injuries", 9, 5),
]
CONTEXT_SETS = {
    "requests": ("banking77", "clinc150", "stackexchange_help", "mixsnips", "hotel", "it_helpdesk"),
    "observations": ("fleet", "ward"),
}
CONTEXT_PRIOR = np.array([0.5, 0.5, 0.3, 1, 0, 0, 0, 0, 0, 0])
STATED = ("", "plain", "several", "courtesy", "email", "story", "negative_value")
JOINS = (" and ", " and ", ", ", ". ", ". ", " ", ", and ", " and also ", ". Also, ")
SEVERAL_WEIGHT = 2.0  # Of a text with several requests. The public sets have almost none, and real messages often do.
OFF_TOPIC_SHARE, ROWS = 0.2, 600

Loss = Callable[[np.ndarray], tuple[float, np.ndarray]]


def validation_rows(name: str, data: Path) -> list[Row]:
    rows = SETS[name].rows(data, "test" if (MENTIONS / name).exists() else "valid")
    return Random(0).sample(rows, len(rows))


def documents(normalizer: SemanticNormalizer, rows: Sequence[Row]) -> Iterator[tuple[Document, np.ndarray]]:
    """Each row encoded, with its targets."""
    pipeline, pack = normalizer._runtime.uncorrected(), normalizer.pack
    parser = pipeline.reader.parser
    for row in rows:
        labels = set(map(pack.label, row.labels))
        document = Document(parser.parse(row.text), parser, Lookup(pipeline.sources)).encode()
        if document.encoding and document.utterance.clauses:
            yield document, np.array([label in labels for label in pack.labels], float)


def combiner_loss(name: str, labels: int | None, each: int | None, data: Path, work: Path) -> tuple[bool, Loss]:
    rows, pack = (
        [row for row in validation_rows(name, data) if row.category in ("", "plain")],
        SETS[name].pack(data, work),
    )
    if labels:
        examples = SETS[name].rows(data, "train")
        kept = Random(labels).sample(sorted({label for row in examples for label in row.labels}), labels)
        chosen = {label: [row.text for row in examples if label in row.labels][:each] for label in kept}
        pack = work / f"{name}-{labels}-{each}"
        pack = pack if pack.exists() else create_pack(pack, chosen, reads=SETS[name].reads)
        inside = [row for row in rows if row.labels & set(kept)][: ROWS // 2]
        outside = [Row(row.text, frozenset()) for row in rows if not row.labels & set(kept)]
        rows = inside + outside[: round(OFF_TOPIC_SHARE * len(inside))]
    normalizer = opened(pack, work)
    read, targets = zip(*((own.scores(), y) for own, y in documents(normalizer, rows[:ROWS])), strict=True)
    head, targets = normalizer._runtime.uncorrected().sources.classifier.combiner, np.array(targets)
    signals = head.signals(combiner.Scores(*map(np.array, zip(*read, strict=True))))
    scale = max(targets.sum(), 100)

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        value, slope = head.loss(weights, signals, targets)
        return value / scale, slope / scale

    return head.multi_label, loss


def joined(rows: Sequence[Row], count: int) -> Iterator[Row]:
    """Two or three short rows as one text."""
    random = Random(0)
    short = [row for row in rows if len(row.labels) == 1 and len(row.text) < 90 and "." not in row.text[:-1]]
    for _ in range(count):
        first, *others = parts = random.sample(short, random.choice([2, 2, 2, 3]))
        text = first.text
        for other in others:
            join = random.choice(JOINS)
            text = text.rstrip(".?!") + join + (other.text if join == ". " else other.text[0].lower() + other.text[1:])
        yield Row(text, frozenset().union(*(part.labels for part in parts)))


def context_loss(normalizer: SemanticNormalizer, rows: Sequence[Row]) -> Loss:
    """A label's logit is the highest of its segments'."""
    examples, cases = normalizer._runtime.uncorrected().reader.examples, []
    for document, targets in documents(normalizer, rows):
        groups = contexts(document, examples, normalizer.pack)
        if signals := [in_context.signals(group, document, examples) for group in groups if len(group) > 1]:
            kept = np.ones(len(targets), bool)
            for (alone,) in (group for group in groups if len(group) == 1):
                kept &= document.probabilities([alone.words]) < 0.5
            cases.append((np.concatenate(signals)[:, kept], targets[kept], SEVERAL_WEIGHT if targets.sum() > 1 else 1))

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        value, slope = 0.0, np.zeros(len(weights))
        for signals, targets, weight in cases:
            best = signals[(signals @ weights).argmax(axis=0), np.arange(len(targets))]
            logits, share = best @ weights, weight * min(1, 100 / len(cases))
            value += share * (np.logaddexp(0, logits) - targets * logits).sum()
            slope += share * (1 / (1 + np.exp(-logits)) - targets) @ best
        return value, slope

    return loss


def fitted(
    losses: Sequence[Loss], names: Sequence[str], prior: np.ndarray, firmness: float | np.ndarray
) -> dict[str, float]:
    def objective(weights: np.ndarray) -> tuple[float, np.ndarray]:
        values, slopes = zip(*(loss(weights) for loss in losses), strict=True)
        away = weights - prior
        return sum(values) + (firmness * away) @ away, sum(slopes) + 2 * firmness * away

    return dict(zip(names, minimize(objective, prior, jac=True, method="L-BFGS-B").x.round(2).tolist(), strict=True))


def combiner_tables(data: Path, work: Path) -> Iterator[tuple[str, dict[str, float]]]:
    losses = [combiner_loss(*each, data, work) for each in COMBINER_SETS]
    prior = np.array([float(name == "out_of_scope") for name in combiner.SIGNALS])  # Too few sets have such examples.
    for table, several in (("one_label", False), ("several_labels", True)):
        yield (
            table,
            fitted([loss for multi, loss in losses if multi == several], combiner.SIGNALS, prior, 0.01 + 100 * prior),
        )


def context_tables(data: Path, work: Path) -> Iterator[tuple[str, dict[str, float]]]:
    for table, names in CONTEXT_SETS.items():
        losses = []
        for name in names:
            rows = [row for row in validation_rows(name, data) if row.category in STATED][:ROWS]
            made = [] if name in ("mixsnips", "stackexchange_help") else list(joined(rows, 60))
            normalizer = opened(SETS[name].pack(data, work), work)
            losses += [context_loss(normalizer, own) for own in (rows, made)]
        yield table, fitted(losses, in_context.SIGNALS, CONTEXT_PRIOR, 1 if table == "requests" else 10)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    stages = {"combiner": combiner_tables, "context": context_tables}
    parser.add_argument("--stage", choices=stages, default="context", help="fit `context` again after `combiner`")
    parser.add_argument("--work", type=Path, metavar="DIR", help="keep the packs and their indexes here")
    parser.add_argument("--write", action="store_true", help="replace those in data/weights.json")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        tables = dict(stages[options.stage](options.data, options.work or Path(scratch)))
    print(json.dumps(tables, indent=1))
    if options.write:
        FILE.write_text(json.dumps(json.loads(FILE.read_text()) | tables, indent=1) + "\n")


if __name__ == "__main__":
    main()
