"""A pack beyond the size for an exact search goes through Chroma's HNSW graph."""

import multiprocessing
import random
import signal
import tempfile

import pytest
from processes import PATIENCE, called, failed_parts, opened, say, started

from canonfact import create_pack, runtime
from canonfact._util.storage import intact
from canonfact.index import chroma

pytestmark = pytest.mark.slow

EXEMPLARS = 1200  # Chroma moves vectors from its log into the graph's files at 1,000.


def sentences(how_many, seed):
    chance = random.Random(seed)
    return [
        (" ".join(f"w{at % 12}x{word}" for word in chance.sample(range(30), 5)), f"topic{at % 12}")
        for at in range(how_many)
    ]


QUERIES = [text for text, _ in sentences(50, "queries")]


def nearest(normalizer):
    results = list(normalizer.normalize_many(QUERIES))
    assert not any(result.degraded for result in results)
    return [[hit.text for hit in result.trace.clauses[0].hits] for result in results]


@pytest.fixture(scope="module")
def large(tmp_path_factory):
    """A pack, its home, and what an exact search finds."""
    work = tmp_path_factory.mktemp("large")
    pack = create_pack(work / "pack", sentences(EXEMPLARS, "pack"))
    return pack, work / "home", nearest(opened(pack, work / "home"))


def test_the_graph_finds_what_an_exact_search_does_and_leaves_the_index_intact(large, monkeypatch):
    pack, home, exact = large
    searches, search = [], chroma.nearest
    monkeypatch.setattr(runtime, "LARGEST_IN_MEMORY", EXEMPLARS - 1)
    monkeypatch.setattr(chroma, "nearest", lambda *arguments: searches.append(1) or search(*arguments))
    normalizer = opened(pack, home)
    shared = [len(set(found) & set(true)) for found, true in zip(nearest(normalizer), exact, strict=True)]
    assert sum(shared) >= 0.95 * 5 * len(QUERIES)
    assert len(searches) == len(QUERIES)
    assert intact(normalizer.build_index().folder)


def test_with_nowhere_to_open_the_graph_the_search_is_exact(large, monkeypatch, tmp_path):
    pack, home, exact = large
    monkeypatch.setattr(runtime, "LARGEST_IN_MEMORY", EXEMPLARS - 1)
    (tmp_path / "file").touch()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "file"))
    normalizer = opened(pack, home)
    result = normalizer.normalize(QUERIES[0])
    assert failed_parts(result) == {"index"}
    assert [hit.text for hit in result.trace.clauses[0].hits] == exact[0]
    assert nearest(normalizer) == exact


def search_then(action, pack, home):
    runtime.LARGEST_IN_MEMORY = EXEMPLARS - 1
    normalizer = opened(pack, home, cache_size=0)
    nearest(normalizer)
    if action == "die":
        signal.raise_signal(signal.SIGKILL)
    child = multiprocessing.get_context("fork").Process(target=lambda: say(nearest(normalizer)))
    child.start()
    child.join()
    nearest(normalizer)


def test_a_forked_child_searches_exactly_and_no_copy_outlives_a_killed_process(large, tmp_path):
    pack, home, exact = large
    with started(search_then, "die", pack, home, env={"TMPDIR": tmp_path}) as victim:
        assert victim.wait(PATIENCE) == -signal.SIGKILL
    assert list(tmp_path.glob("*/chroma.sqlite3"))
    assert called(search_then, "fork", pack, home, env={"TMPDIR": tmp_path}) == [exact]
    assert list(tmp_path.glob("canonfact*")) == []
