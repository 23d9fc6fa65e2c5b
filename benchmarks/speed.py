"""Measure canonfact beside semantic-router and bare sentence-transformers, and print a Markdown table.

    python benchmarks/speed.py DATA --peer peer/bin/python
    python benchmarks/speed.py DATA --rows nursery batch --size 0.1

DATA holds public/banking77/, public/clinc150/ and nursery/dev.jsonl. peer.py says how to set up the peer.
Contenders take turns on the same texts, with canonfact's caches off, so each figure is a ratio from one run.
"""

import argparse
import os
import shutil
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean, median
from typing import NamedTuple

import numpy as np
import peer
from http_load import served
from synthetic import GrownPack
from timing import cost_of, interleaved, timer
from workbench import WARM_UP, Workbench, warmed

from canonfact import Query, SemanticNormalizer, create_pack
from canonfact._util import cores
from canonfact.encoder import DEFAULT_MODEL, Embedder, load_encoder
from canonfact.index.snapshot import load_index
from canonfact.retrieval.retrievers import LARGEST_IN_MEMORY, TOP, ChromaRetriever, ExactRetriever

BANKING, BANKING_TEST = "banking77/train", "banking77/test"
CLINC, CLINC_FULL, CLINC_TEST = "clinc150/train", "clinc150/train_full", "clinc150/test"
ONE_SENTENCE = "import sys, sentence_transformers as st; st.SentenceTransformer(sys.argv[1]).encode(sys.argv[2])"


class Figure(NamedTuple):
    name: str
    value: float
    detail: str
    at_least: float | None = None
    at_most: float | None = None
    unit: str = "x"

    def __str__(self) -> str:
        target, met = "", ""
        if self.at_least is not None:
            target, met = f">= {self.at_least:.3g} {self.unit}", "yes" if self.value >= self.at_least else "NO"
        if self.at_most is not None:
            target, met = f"<= {self.at_most:.3g} {self.unit}", "yes" if self.value <= self.at_most else "NO"
        return f"| {self.name} | {self.value:.2f} {self.unit} | {target} | {met} | {self.detail} |"


def latency(seconds: list[float]) -> str:
    return f"{median(seconds) * 1000:.3g} ms (p95 {np.percentile(seconds, 95) * 1000:.3g})"


def faster(name: str, ours: list[float], theirs: list[float], at_least: float | None = None) -> Figure:
    return Figure(name, median(theirs) / median(ours), f"{latency(ours)} against {latency(theirs)}", at_least)


def slower(name: str, large: list[float], small: list[float], at_most: float) -> Figure:
    return Figure(name, median(large) / median(small), f"{latency(large)} against {latency(small)}", at_most=at_most)


def share(name: str, ours: float, theirs: float, unit: str, at_most: float) -> Figure:
    return Figure(name, ours / theirs, f"{ours:.4g} against {theirs:.4g} {unit}", at_most=at_most)


def accuracy(normalizer: SemanticNormalizer, rows: list[tuple[str, str]]) -> str:
    results = list(normalizer.normalize_many(text for text, _ in rows))
    right = fmean(bool(each.best) and each.best.value == label for each, (_, label) in zip(results, rows, strict=True))
    return f"top-1 {right:.1%}; {fmean(each.trace.tier == 'first' for each in results):.0%} by the first tier"


def against_the_peer(bench: Workbench) -> Iterator[Figure]:
    untrained, trained, rows = bench.normalizer(BANKING), bench.trained(BANKING), bench.sample(BANKING_TEST, 3080)
    scores = accuracy(untrained, rows[300:]), accuracy(trained, rows[300:])  # On other texts than the timed ones.
    with peer.serving(bench.peer_python, bench.file(BANKING), bench.model) as ask:
        timers = [timer(untrained.normalize), timer(trained.normalize), lambda text: ask(text).seconds]
        interleaved(timers, WARM_UP)
        *ours, theirs = interleaved(timers, [text for text, _ in rows[:300]])
    for name, own, score, target in zip(("untrained", "trained"), ours, scores, (8, 5), strict=True):
        figure = faster(f"banking77, {name}: faster than semantic-router", own, theirs, target)
        yield figure._replace(detail=f"{figure.detail}; {score}")
    yield Figure("banking77, untrained: p95, faster", np.percentile(theirs, 95) / np.percentile(ours[0], 95), "", 2)


def nursery_notes(bench: Workbench) -> Iterator[Figure]:
    timers = [timer(bench.normalizer("nursery").normalize), timer(bench.bare.encode)]
    yield faster("nursery notes: faster than bare encoding", *interleaved(timers, bench.notes()), 5.6)


def batches(bench: Workbench) -> Iterator[Figure]:
    normalizer, texts = bench.normalizer(BANKING), bench.texts(BANKING_TEST, 2000)
    timers = [timer(lambda part: list(normalizer.normalize_many(part))), timer(bench.bare.encode)]
    ours, bare = (len(texts) / sum(own) for own in interleaved(timers, [texts[at::4] for at in range(4)], turn=1))
    detail = f"{ours:.0f} against {bare:.0f} texts a second, on {cores()} cores"
    yield Figure("normalize_many: faster than bare batched encoding", ours / bare, detail, 2.5)


def through_the_server(bench: Workbench) -> Iterator[Figure]:
    """The server's caches are on, so no text comes twice. Its clients share the machine with it."""
    normalizer, texts = bench.normalizer(BANKING), bench.texts(BANKING_TEST, 2000)
    with served(bench.command(BANKING, "serve", "--port", 0), clients=16) as ask_all:
        ask_all(WARM_UP)
        timers = [timer(ask_all), timer(lambda part: list(normalizer.normalize_many(part)))]
        ours, many = (len(texts) / sum(own) for own in interleaved(timers, [texts[at::4] for at in range(4)], turn=1))
    detail = f"{ours:.0f} against {many:.0f} texts a second, on {cores()} cores"
    yield Figure("the server with 16 clients, against normalize_many", ours / many, detail, 0.6)


def repeated_texts(bench: Workbench) -> Iterator[Figure]:
    normalize, texts = timer(bench.normalizer(BANKING, cache_size=2048).normalize), bench.texts(BANKING_TEST, 300)
    first, again = [], []
    for start in range(0, len(texts), 20):
        for seconds in (first, again):
            seconds.extend(map(normalize, texts[start : start + 20]))
    yield faster("a repeated text: faster than a new one", again, first, 50)


def cli_calls(bench: Workbench) -> Iterator[Figure]:
    bench.build("nursery")
    # Offline, so that the script's time has no round trip to the model hub.
    script = ["env", "HF_HUB_OFFLINE=1", sys.executable, "-c", ONE_SENTENCE, bench.model]
    costs = [
        (cost_of(bench.command("nursery", "extract", note)), cost_of([*script, note]))
        for note in bench.notes()[: bench.scaled(3)]
    ]
    ours, theirs = np.median(costs, axis=0)
    yield share("a CLI call: time, of a script's that encodes a sentence", ours[0], theirs[0], "s", 1 / 3)
    yield share("a CLI call: peak memory, of that script's", ours[1], theirs[1], "MB", 2 / 3)


def ten_times_the_exemplars(bench: Workbench) -> Iterator[Figure]:
    large, small = bench.normalizer(CLINC_FULL), bench.normalizer(CLINC)
    sizes = len(small.pack.exemplars), len(large.pack.exemplars)
    name, growth = "{:,} -> {:,} exemplars".format(*sizes), sizes[1] / sizes[0]
    seconds = interleaved([timer(large.normalize), timer(small.normalize)], bench.texts(CLINC_TEST, 400))
    yield slower(f"{name}: latency", *seconds, 1.5)
    large_build, small_build = bench.build(CLINC_FULL), bench.build(CLINC)
    yield share(f"{name}: build time", large_build.seconds, small_build.seconds, "s", growth)
    yield share(f"{name}: peak memory of the build", large_build.megabytes, small_build.megabytes, "MB", growth)


def through_hnsw(bench: Workbench) -> Iterator[Figure]:
    real, small, encoder = bench.normalizer(CLINC_FULL), bench.normalizer(CLINC), load_encoder(bench.model)
    size = max(bench.scaled(100_000), LARGEST_IN_MEMORY + 1)
    grown = GrownPack(real.pack, load_index(real.build_index().folder).exemplars, encoder, size)
    folder, started = bench.work / "packs" / f"grown-{size}", time.perf_counter()
    pack = folder if folder.exists() else create_pack(folder, grown.examples)
    large = SemanticNormalizer(pack, home=bench.home("grown"), encoder=grown, cache_size=0, progress=False)
    index, built = load_index(large.build_index().folder), time.perf_counter() - started
    texts, name = bench.texts(CLINC_TEST, 400), f"{size:,} exemplars through HNSW"
    seconds = interleaved([timer(warmed(large).normalize), timer(small.normalize)], texts)
    yield slower(f"{name}: latency, of that with {len(small.pack.exemplars):,}", *seconds, 2)

    queries = list(map(Query, texts, Embedder(encoder).queries(texts)))
    graph = ChromaRetriever(large.pack.exemplars, index, None).retrieve
    exact = ExactRetriever(large.pack.exemplars, index.exemplars).retrieve
    recall = fmean(len({hit.text for hit in graph(q)} & {hit.text for hit in exact(q)}) / TOP for q in queries)
    by_graph, exactly = interleaved([timer(graph), timer(exact)], queries)
    detail = f"a search takes {latency(by_graph)} against {latency(exactly)}; built in {built:.0f} s"
    yield Figure(f"{name}: recall of the exact top {TOP}", 100 * recall, detail, unit="%")


def ten_times_the_lines(bench: Workbench) -> Iterator[Figure]:
    """No two lines are alike, but both files have the same words, since the model's weights are read in as needed."""
    bench.build(BANKING)
    texts, file, peaks = bench.texts(CLINC_FULL, 2100), bench.work / "lines.txt", []
    lines = len(texts)
    for rounds in (10, 1):
        file.write_text("".join(f"{text} {number}\n" for number in range(rounds) for text in texts), encoding="utf-8")
        peaks.append(cost_of(bench.command(BANKING, "extract", "--json", "--input", file)).megabytes)
    yield share(f"--input, {lines:,} -> {10 * lines:,} lines: peak memory", *peaks, "MB", 1.05)


def ten_times_the_corrections(bench: Workbench) -> Iterator[Figure]:
    rows, texts = bench.sample(BANKING_TEST, 3000), bench.texts("banking77/valid", 200)
    normalizers = []
    for count in (len(rows), len(rows) // 10):
        home = shutil.copytree(bench.normalizer(BANKING).settings.home, bench.work / "homes" / f"corrected-{count}")
        normalizers.append(SemanticNormalizer(bench.pack(BANKING), home=home, model=bench.model, cache_size=0))
        for text, label in rows[:count]:
            normalizers[-1].learn(text, [label])
    seconds = interleaved([timer(warmed(each).normalize) for each in normalizers], texts)
    yield slower(f"{len(rows) // 10:,} -> {len(rows):,} corrections: latency", *seconds, 1.5)


def ten_times_the_length(bench: Workbench) -> Iterator[Figure]:
    normalize, words = timer(bench.normalizer(BANKING).normalize), " ".join(bench.texts(BANKING_TEST, 3080))
    long, short = ([normalize(words[at * size : (at + 1) * size]) for at in range(5)] for size in (10_000, 1000))
    yield slower("1,000 -> 10,000 characters: latency", long, short, 12)


def conversion_loss(bench: Workbench) -> Iterator[Figure]:
    texts, labels = zip(*bench.sample(BANKING_TEST, 3080), strict=True)

    def top1(normalizer: SemanticNormalizer) -> float:
        results = zip(normalizer.normalize_many(texts), labels, strict=True)
        return 100 * fmean(bool(result.best) and result.best.value == label for result, label in results)

    int8, original = top1(bench.normalizer(BANKING)), top1(bench.normalizer(BANKING, device="cpu"))
    detail = f"{int8:.2f} against {original:.2f} % on {len(texts):,} texts"
    yield Figure("banking77: accuracy lost to int8", original - int8, detail, at_most=0.5, unit="points")


ROWS = {
    "peer": against_the_peer,
    "nursery": nursery_notes,
    "batch": batches,
    "server": through_the_server,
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
    parser.add_argument("--rows", nargs="+", choices=ROWS, default=list(ROWS))
    parser.add_argument("--size", type=float, default=1.0, help="a share of the full amounts, for a quick check")
    parser.add_argument("--model", default=DEFAULT_MODEL)
    parser.add_argument("--work", type=Path, help="keep packs and indexes here; build figures need an empty folder")
    options = parser.parse_args()
    if "peer" in options.rows and not options.peer:
        parser.error("the row 'peer' needs --peer")
    if not 0 < options.size <= 1:
        parser.error("--size must be above 0 and at most 1")
    os.environ.setdefault("HF_HUB_DISABLE_PROGRESS_BARS", "1")
    for shared in ("CANONFACT_BAKED", "CANONFACT_CHROMA_URL"):
        os.environ.pop(shared, None)
    load_encoder(options.model)  # The one-time conversion belongs to no row.
    print("| figure | measured | target | met | detail |\n|---|---|---|---|---|", flush=True)
    with tempfile.TemporaryDirectory() as scratch:
        bench = Workbench(options.data, options.work or Path(scratch), options.peer, options.model, options.size)
        for name in options.rows:
            started = time.perf_counter()
            for figure in ROWS[name](bench):
                print(figure, flush=True)
            print(f"the row '{name}' took {time.perf_counter() - started:.0f} s", file=sys.stderr)


if __name__ == "__main__":
    main()
