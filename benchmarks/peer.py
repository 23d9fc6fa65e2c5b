"""semantic-router with its defaults, as a worker. It needs an environment of its own:

    python3 -m venv peer && peer/bin/pip install semantic-router==0.1.16 sentence-transformers

Each answer is a JSON line with `label` (null for a refusal), `score` and `seconds`:

    peer/bin/python benchmarks/peer.py train.csv --predict test.csv    # one for each row, in order
    peer/bin/python benchmarks/peer.py train.csv                       # one for each JSON string on stdin

The benchmarks, in canonfact's environment, call it through `predictions` and `serving`.
"""

import argparse
import csv
import json
import logging
import os
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from typing import NamedTuple

MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"


class Answer(NamedTuple):
    label: str | None
    score: float | None
    seconds: float


def read_rows(file: Path) -> list[tuple[str, str]]:
    with file.open(encoding="utf-8", newline="") as stream:
        return [(row["text"], row["label"]) for row in csv.DictReader(stream)]


def predictions(python: Path, train: Path, test: Path, model: str = MODEL) -> list[Answer]:
    command = [python, __file__, train, "--model", model, "--predict", test]
    said = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout
    return [Answer(**json.loads(line)) for line in said.splitlines()]


@contextmanager
def serving(python: Path, train: Path, model: str = MODEL) -> Iterator[Callable[[str], Answer]]:
    """The worker times itself, so the pipe adds nothing to `seconds`."""
    command = [python, __file__, train, "--model", model]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as worker:

        def ask(text: str) -> Answer:
            print(json.dumps(text), file=worker.stdin, flush=True)
            if not (line := worker.stdout.readline()):
                raise SystemExit("the peer has stopped; see its error above")
            return Answer(**json.loads(line))

        yield ask


def _router(train: Path, model: str) -> Callable:
    os.environ["LITELLM_LOCAL_MODEL_COST_MAP"] = "True"  # Or the import downloads a price list.
    os.environ.setdefault("HF_HUB_DISABLE_PROGRESS_BARS", "1")
    from semantic_router import Route, SemanticRouter
    from semantic_router.encoders import LocalEncoder

    logging.getLogger().setLevel(logging.WARNING)  # Its import sets INFO, at which each call pays for a progress bar.
    utterances = defaultdict(list)
    for text, labels in read_rows(train):
        for label in filter(None, labels.split("|")):
            utterances[label].append(text)
    routes = [Route(name=label, utterances=texts) for label, texts in utterances.items()]
    return SemanticRouter(encoder=LocalEncoder(name=model, device="cpu"), routes=routes, auto_sync="local")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("train", type=Path, help="a text,label CSV")
    parser.add_argument("--predict", type=Path, metavar="CSV")
    parser.add_argument("--model", default=MODEL)
    options, out = parser.parse_args(), sys.stdout
    texts = (text for text, _ in read_rows(options.predict)) if options.predict else map(json.loads, sys.stdin)
    with redirect_stdout(sys.stderr):
        router = _router(options.train, options.model)
        for text in texts:
            started = time.perf_counter()
            choice = router(text)
            seconds = time.perf_counter() - started
            score = None if choice.similarity_score is None else float(choice.similarity_score)
            print(json.dumps(Answer(choice.name, score, seconds)._asdict()), file=out, flush=True)


if __name__ == "__main__":
    main()
