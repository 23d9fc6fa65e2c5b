"""Measure canonfact beside semantic-router and bare sentence-transformers, and print a Markdown table.

    python benchmarks/speed.py DATA --peer peer/bin/python             # requests, reports, batches and the server
    python benchmarks/speed.py DATA --rows batch server --quick
    python benchmarks/speed.py DATA --peer peer/bin/python --rows all  # with training, and how costs grow

DATA holds public/banking77/ and real/msha_injuries/, and for some rows public/clinc150/ and nursery/dev.jsonl. peer.py
says how to set up the peer. Contenders take turns on the same texts, with canonfact's cache of results off, so each
figure is a ratio from one run. All are first warmed up on validation texts. Leave OMP_NUM_THREADS unset, so that the
others use every core, and run nothing else: on a busy machine torch's threads wait for each other, which flatters us.
"""

import argparse
import os
import shutil
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from statistics import fmean, median
from typing import NamedTuple

import numpy as np
import peer
from http_load import served
from synthetic import GrownPack
from timing import Timed, Timer, cost_of, interleaved, timer
from workbench import Workbench, warmed

from canonfact import Query, Result, SemanticNormalizer, create_pack
from canonfact._util import cores
from canonfact.encoder import DEFAULT_MODEL, Embedder, load_encoder
from canonfact.index.snapshot import load_index
from canonfact.retrieval.retrievers import LARGEST_IN_MEMORY, TOP, ChromaRetriever, ExactRetriever

BANKING, BANKING_TEST, BANKING_VALID = (f"public/banking77/{part}" for part in ("train", "test", "valid"))
MSHA, MSHA_TEST, MSHA_VALID = (f"real/msha_injuries/{part}" for part in ("train", "test", "valid"))
CLINC, CLINC_FULL, CLINC_TEST = (f"public/clinc150/{part}" for part in ("train", "train_full", "test"))
QUICK = 0.15
ONE_SENTENCE = "import sys, sentence_transformers as st; st.SentenceTransformer(sys.argv[1]).encode(sys.argv[2])"


Rows = Sequence[tuple[str, str]]


class Figure(NamedTuple):
    name: str
    value: float
    detail: str
    accuracy: str = ""
    unit: str = "x"

    def __str__(self) -> str:
        return f"| {self.name} | {self.value:.2f} {self.unit} | {self.detail} | {self.accuracy} |"


def p95(seconds: list[float]) -> float:
    return float(np.percentile(seconds, 95))


def ratio(name: str, over: list[float], under: list[float], accuracy: str = "", of=median) -> Figure:
    """Of two contenders' seconds."""
    return Figure(name, of(over) / of(under), f"{of(over) * 1000:.3g} ms / {of(under) * 1000:.3g} ms", accuracy)


def share(name: str, ours: float, theirs: float, unit: str, accuracy: str = "") -> Figure:
    return Figure(name, ours / theirs, f"{ours:.4g} / {theirs:.4g} {unit}", accuracy)


def top1(labels: Sequence[str | None], rows: Rows) -> float:
    """In percent. A label is a value, with or without its dimension."""
    pairs = zip(labels, rows, strict=True)
    return 100 * fmean(
        label is not None and label.rpartition("=")[2] in {each.rpartition("=")[2] for each in wanted.split("|")}
        for label, (_, wanted) in pairs
    )


def best(results: Sequence[Result]) -> list[str | None]:
    return [result.best and result.best.value for result in results]


def scores(rows: Rows, ours: Sequence[str | None], other: str, theirs: Sequence[str | None]) -> str:
    return f"{top1(ours, rows):.1f}; {other} {top1(theirs, rows):.1f} ({len(rows):,} texts)"


def one_by_one(timers: Sequence[Timer], warm_up: list[str], rows: Rows) -> list[Timed]:
    interleaved(timers, warm_up)
    return interleaved(timers, [text for text, _ in rows])


def in_bulk(timers: Sequence[Timer], warm_up: list[str], rows: Rows) -> list[tuple[float, list]]:
    """Each contender's texts a second, and its answers. A turn takes a quarter of the texts."""
    interleaved(timers, [warm_up])
    texts, size = [text for text, _ in rows], -(-len(rows) // 4)
    turns = interleaved(timers, [texts[at : at + size] for at in range(0, len(texts), size)], turn=1)
    return [(len(texts) / sum(own.seconds), [answer for part in own.answers for answer in part]) for own in turns]


def requests(bench: Workbench, *, trained: bool = False) -> Iterator[Figure]:
    normalizer, rows = (bench.trained if trained else bench.normalizer)(BANKING), bench.sample(BANKING_TEST, 600)
    with peer.serving(bench.peer_python, bench.file(BANKING), bench.model) as ask:
        timers = [timer(normalizer.normalize), lambda text: ((answer := ask(text)).seconds, answer.label)]
        ours, theirs = one_by_one(timers, bench.texts(BANKING_VALID, 300), rows)
    accuracy = scores(rows, best(ours.answers), "semantic-router", theirs.answers)
    name = f"banking77 request{', trained' * trained}: faster than semantic-router"
    yield ratio(f"median {name}", theirs.seconds, ours.seconds, accuracy)
    yield ratio(f"p95 {name}", theirs.seconds, ours.seconds, accuracy, p95)


def reports(bench: Workbench) -> Iterator[Figure]:
    timers, rows = [timer(bench.normalizer(MSHA).normalize), timer(bench.bare.encode)], bench.sample(MSHA_TEST, 300)
    ours, bare = one_by_one(timers, bench.texts(MSHA_VALID, 40), rows)
    accuracy = scores(rows, best(ours.answers), "nearest example", bench.nearest_labels(MSHA, bare.answers))
    yield ratio("median msha_injuries report: faster than bare encoding", bare.seconds, ours.seconds, accuracy)


def batches(bench: Workbench) -> Iterator[Figure]:
    normalizer, rows = bench.normalizer(BANKING), bench.sample(BANKING_TEST, 2000)
    timers = [timer(lambda part: list(normalizer.normalize_many(part))), timer(bench.bare.encode)]
    (ours, results), (bare, vectors) = in_bulk(timers, bench.texts(BANKING_VALID, 300), rows)
    accuracy = scores(rows, best(results), "nearest example", bench.nearest_labels(BANKING, vectors))
    yield share("normalize_many on banking77: faster than bare batches", ours, bare, "texts a second", accuracy)


def through_the_server(bench: Workbench) -> Iterator[Figure]:
    """The server's cache is on, so no text comes twice. Its clients share the machine with it."""
    normalizer, rows = bench.normalizer(BANKING), bench.sample(BANKING_TEST, 2000)
    with served(bench.command(BANKING, "serve", "--port", 0), clients=16) as ask_all:
        timers = [timer(ask_all), timer(lambda part: list(normalizer.normalize_many(part)))]
        (ours, replies), (many, results) = in_bulk(timers, bench.texts(BANKING_VALID, 300), rows)
    accuracy = scores(rows, [each["best"] and each["best"]["value"] for each in replies], "in process", best(results))
    yield share("the server with 16 clients, against normalize_many", ours, many, "texts a second", accuracy)


def nursery_notes(bench: Workbench) -> Iterator[Figure]:
    ours, bare = interleaved([timer(bench.normalizer("nursery").normalize), timer(bench.bare.encode)], bench.notes())
    yield ratio("median nursery note: faster than bare encoding", bare.seconds, ours.seconds)


def repeated_texts(bench: Workbench) -> Iterator[Figure]:
    normalize, texts = timer(bench.normalizer(BANKING, cache_size=2048).normalize), bench.texts(BANKING_TEST, 300)
    first, again = [], []
    for start in range(0, len(texts), 20):
        for seconds in (first, again):
            seconds.extend(normalize(text)[0] for text in texts[start : start + 20])
    yield ratio("a repeated text: faster than a new one", first, again)


def cli_calls(bench: Workbench) -> Iterator[Figure]:
    bench.build("nursery")
    # Offline, so that the script's time has no round trip to the model hub.
    script = ["env", "HF_HUB_OFFLINE=1", sys.executable, "-c", ONE_SENTENCE, bench.model]
    costs = [
        (cost_of(bench.command("nursery", "extract", note)), cost_of([*script, note]))
        for note in bench.notes()[: bench.scaled(3)]
    ]
    ours, theirs = np.median(costs, axis=0)
    yield share("a CLI call: time, of a script's that encodes a sentence", ours[0], theirs[0], "s")
    yield share("a CLI call: peak memory, of that script's", ours[1], theirs[1], "MB")


def ten_times_the_exemplars(bench: Workbench) -> Iterator[Figure]:
    large, small = bench.normalizer(CLINC_FULL), bench.normalizer(CLINC)
    sizes = len(small.pack.exemplars), len(large.pack.exemplars)
    name = "{:,} -> {:,} exemplars".format(*sizes)
    timed = interleaved([timer(large.normalize), timer(small.normalize)], bench.texts(CLINC_TEST, 400))
    yield ratio(f"{name}: latency", *(each.seconds for each in timed))
    large_build, small_build = bench.build(CLINC_FULL), bench.build(CLINC)
    yield share(f"{name}: build time", large_build.seconds, small_build.seconds, "s")
    yield share(f"{name}: peak memory of the build", large_build.megabytes, small_build.megabytes, "MB")


def through_hnsw(bench: Workbench) -> Iterator[Figure]:
    real, small, encoder = bench.normalizer(CLINC_FULL), bench.normalizer(CLINC), load_encoder(bench.model)
    size = max(bench.scaled(100_000), LARGEST_IN_MEMORY + 1)
    grown = GrownPack(real.pack, load_index(real.build_index().folder).exemplars, encoder, size)
    folder, started = bench.work / "packs" / f"grown-{size}", time.perf_counter()
    pack = folder if folder.exists() else create_pack(folder, grown.examples)
    large = SemanticNormalizer(pack, home=bench.home("grown"), encoder=grown, cache_size=0, progress=False)
    index, built = load_index(large.build_index().folder), time.perf_counter() - started
    texts, name = bench.texts(CLINC_TEST, 400), f"{size:,} exemplars through HNSW"
    timed = interleaved([timer(warmed(large).normalize), timer(small.normalize)], texts)
    yield ratio(f"{name}: latency, of that with {len(small.pack.exemplars):,}", *(each.seconds for each in timed))

    queries = list(map(Query, texts, Embedder(encoder).queries(texts)))
    graph = ChromaRetriever(large.pack.exemplars, index, None).retrieve
    exact = ExactRetriever(large.pack.exemplars, index.exemplars).retrieve
    recall = fmean(len({hit.text for hit in graph(q)} & {hit.text for hit in exact(q)}) / TOP for q in queries)
    by_graph, exactly = (1000 * median(each.seconds) for each in interleaved([timer(graph), timer(exact)], queries))
    detail = f"a search takes {by_graph:.3g} ms against {exactly:.3g}; built in {built:.0f} s"
    yield Figure(f"{name}: recall of the exact top {TOP}", 100 * recall, detail, unit="%")


def ten_times_the_lines(bench: Workbench) -> Iterator[Figure]:
    """No two lines are alike, but both files have the same words, since the model's weights are read in as needed."""
    bench.build(BANKING)
    texts, file, peaks = bench.texts(CLINC_FULL, 2100), bench.work / "lines.txt", []
    lines = len(texts)
    for rounds in (10, 1):
        file.write_text("".join(f"{text} {number}\n" for number in range(rounds) for text in texts), encoding="utf-8")
        peaks.append(cost_of(bench.command(BANKING, "extract", "--json", "--input", file)).megabytes)
    yield share(f"--input, {lines:,} -> {10 * lines:,} lines: peak memory", *peaks, "MB")


def ten_times_the_corrections(bench: Workbench) -> Iterator[Figure]:
    rows, texts = bench.sample(BANKING_TEST, 3000), bench.texts(BANKING_VALID, 200)
    normalizers = []
    for count in (len(rows), len(rows) // 10):
        home = shutil.copytree(bench.normalizer(BANKING).settings.home, bench.work / "homes" / f"corrected-{count}")
        normalizers.append(SemanticNormalizer(bench.pack(BANKING), home=home, model=bench.model, cache_size=0))
        for text, label in rows[:count]:
            normalizers[-1].learn(text, [label])
    timed = interleaved([timer(warmed(each).normalize) for each in normalizers], texts)
    yield ratio(f"{len(rows) // 10:,} -> {len(rows):,} corrections: latency", *(each.seconds for each in timed))


def ten_times_the_length(bench: Workbench) -> Iterator[Figure]:
    normalize, words = timer(bench.normalizer(BANKING).normalize), " ".join(bench.texts(BANKING_TEST, 3080))
    long, short = ([normalize(words[at * size : (at + 1) * size])[0] for at in range(5)] for size in (10_000, 1000))
    yield ratio("1,000 -> 10,000 characters: latency", long, short)


def conversion_loss(bench: Workbench) -> Iterator[Figure]:
    rows = bench.sample(BANKING_TEST, 3080)
    int8, original = (
        top1(best(list(bench.normalizer(BANKING, device=device).normalize_many(text for text, _ in rows))), rows)
        for device in (None, "cpu")
    )
    accuracy = f"{int8:.2f}; in floats {original:.2f} ({len(rows):,} texts)"
    yield Figure("banking77: accuracy lost to int8", original - int8, "", accuracy, "points")


USUAL_ROWS = {"peer": requests, "reports": reports, "batch": batches, "server": through_the_server}
ROWS = USUAL_ROWS | {
    "trained": partial(requests, trained=True),
    "nursery": nursery_notes,
    "repeat": repeated_texts,
    "cli": cli_calls,
    "scale": ten_times_the_exemplars,
    "hnsw": through_hnsw,
    "stream": ten_times_the_lines,
    "corrections": ten_times_the_corrections,
    "length": ten_times_the_length,
    "accuracy": conversion_loss,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--peer", type=Path, metavar="PYTHON", help="the python that has semantic-router")
    parser.add_argument("--rows", nargs="+", choices=[*ROWS, "all"], default=list(USUAL_ROWS))
    parser.add_argument("--quick", action="store_true", help=f"time {QUICK:.0%}% of the texts, for a rough check")
    parser.add_argument("--model", default=DEFAULT_MODEL)
    parser.add_argument("--work", type=Path, help="keep packs and indexes here; build figures need an empty folder")
    options = parser.parse_args()
    rows = list(ROWS) if "all" in options.rows else options.rows
    if {"peer", "trained"} & set(rows) and not options.peer:
        parser.error("the rows 'peer' and 'trained' need --peer")
    os.environ.setdefault("HF_HUB_DISABLE_PROGRESS_BARS", "1")
    for shared in ("CANONFACT_BAKED", "CANONFACT_CHROMA_URL"):
        os.environ.pop(shared, None)
    load_encoder(options.model)  # The one-time conversion belongs to no row.
    threads = os.environ.get("OMP_NUM_THREADS", "unset")
    print(f"{cores()} cores, load average {os.getloadavg()[0]:.1f}, OMP_NUM_THREADS {threads}", file=sys.stderr)
    print("| figure | ratio | from | top-1 accuracy, % |\n|---|---|---|---|", flush=True)
    with tempfile.TemporaryDirectory() as scratch:
        bench = Workbench(
            options.data, options.work or Path(scratch), options.peer, options.model, QUICK if options.quick else 1
        )
        for name in rows:
            started = time.perf_counter()
            for figure in ROWS[name](bench):
                print(figure, flush=True)
            print(f"the row '{name}' took {time.perf_counter() - started:.0f} s", file=sys.stderr)


if __name__ == "__main__":
    main()
