"""Score packs on text that people wrote and labelled, beside a release and the peers.

    python benchmarks/real.py DATA
    python benchmarks/real.py DATA --train --logistic --peer peer/bin/python --setfit setfit/bin/python
    python benchmarks/real.py DATA --sets kennel telecom semeval14 --rows 0

DATA is laid out as sets.py says. peer.py and setfit_peer.py say how to set up the peers. The figures of results/ are
shown too, where they are of the same rows: to add a release's, run this with that release installed, and --save.
"""

import argparse
import json
import subprocess
import tempfile
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import fmean

import peer
from sets import REAL, SETS, Answer, Row, answers, figures, header, opened, row

from canonfact import remove_training, train

RESULTS = Path(__file__).parent / "results"
COLUMNS = ("F1", "precision", "best F1", "calibration error", "exact", "off topic accepted")
SETFIT_SECONDS = 60


def logistic_regression(examples: Sequence[Row], rows: Sequence[Row]) -> list[Answer]:
    """On the same model's sentence vectors. Its penalty is chosen by cross-validation."""
    from sentence_transformers import SentenceTransformer
    from sklearn.linear_model import LogisticRegressionCV

    model = SentenceTransformer(peer.MODEL, device="cpu")
    known, asked = (model.encode([each.text for each in own], normalize_embeddings=True) for own in (examples, rows))

    def fitted(targets: list) -> LogisticRegressionCV:
        return LogisticRegressionCV(Cs=[10, 100, 1000], cv=3, scoring="neg_log_loss", max_iter=500).fit(known, targets)

    if all(len(each.labels) <= 1 for each in examples):
        head = fitted(["".join(each.labels) for each in examples])
        found = (dict(zip(head.classes_, own.tolist(), strict=True)) for own in head.predict_proba(asked))
        return [{best: own[best]} if (best := max(own, key=own.get)) else {} for own in found]
    labels = sorted({label for each in examples for label in each.labels})
    columns = [fitted([label in each.labels for each in examples]).predict_proba(asked)[:, 1] for label in labels]
    return [dict(zip(labels, map(float, own), strict=True)) for own in zip(*columns, strict=True)]


def contenders(name: str, rows: list[Row], options: argparse.Namespace) -> Iterator[tuple[str, list[Answer]]]:
    data, work = options.data, options.work
    pack, examples = SETS[name].pack(data, work), SETS[name].file(data, "train")
    remove_training(pack, home=work / "home")
    yield "after init", answers(opened(pack, work), rows)
    if options.train:
        train(pack, home=work / "home", progress=False, minutes=options.minutes)
        yield "after train", answers(opened(pack, work), rows)
    if options.logistic:
        yield "logistic regression", logistic_regression(SETS[name].rows(data, "train"), rows)
    if options.peer:
        with peer.serving(options.peer, examples) as ask:
            yield "semantic-router", [{one.label: one.score} if (one := ask(each.text)).label else {} for each in rows]
    if options.setfit:
        command = [options.setfit, Path(__file__).with_name("setfit_peer.py"), examples, str(SETFIT_SECONDS)]
        texts = json.dumps([each.text for each in rows])
        said = subprocess.run(command, input=texts, stdout=subprocess.PIPE, text=True, check=True).stdout
        yield "SetFit", json.loads(said.splitlines()[-1])


def measure(options: argparse.Namespace) -> None:
    kept = {file.stem: json.loads(file.read_text()) for file in sorted(RESULTS.glob("*.json"))}
    by_contender, saved = defaultdict(list), kept.get(options.save, {})
    header("set", "in %", *COLUMNS)
    for name in options.sets:
        rows = SETS[name].rows(options.data, options.split)[: options.rows or None]
        key = f"{name}, {len(rows)} {options.split} rows"
        ours = {contender: figures(rows, found) for contender, found in contenders(name, rows, options)}
        earlier = {f"{release} {who}": own for release, sets in kept.items() for who, own in sets.get(key, {}).items()}
        for contender, own in (ours | earlier).items():
            row(name, contender, *map(own.get, COLUMNS))
            by_contender[contender].append(own)
        saved[key] = saved.get(key, {}) | {
            who: {figure: value and round(value, 4) for figure, value in own.items()} for who, own in ours.items()
        }
        if options.save:
            RESULTS.mkdir(exist_ok=True)
            (RESULTS / f"{options.save}.json").write_text(json.dumps(saved, indent=1) + "\n")
    for contender, every in by_contender.items():
        if len(every) == len(options.sets) > 1:
            row("mean", contender, *(fmean(own[column] for own in every) for column in COLUMNS[:-1]), None)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--sets", nargs="+", choices=SETS, default=list(REAL))
    parser.add_argument("--split", default="test")
    parser.add_argument("--rows", type=int, default=400, help="the first so many, or 0 for all")
    parser.add_argument("--train", action="store_true")
    parser.add_argument("--minutes", type=float, help="for each training")
    parser.add_argument("--logistic", action="store_true", help="also score a logistic regression")
    parser.add_argument("--peer", type=Path, metavar="PYTHON")
    parser.add_argument("--setfit", type=Path, metavar="PYTHON")
    parser.add_argument("--work", type=Path, metavar="DIR", help="keep the packs and their indexes here")
    parser.add_argument("--save", metavar="RELEASE", help="keep the figures as results/RELEASE.json")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        options.work = options.work or Path(scratch)
        measure(options)


if __name__ == "__main__":
    main()
