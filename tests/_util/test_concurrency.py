"""One normalizer under threads, pickling, spawn and fork."""

import multiprocessing
import pickle
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from itertools import count, islice
from pathlib import Path

import pytest
from processes import (
    LEXICON,
    PATIENCE,
    TEXTS,
    VALUES,
    answers,
    best_values,
    called,
    knows,
    lesson,
    opened,
    output_of,
    running,
    say,
    teach,
)

from canonfact import SemanticNormalizer
from canonfact._util import Recent, ordered_map

pytestmark = pytest.mark.slow

CONTESTED = "parcel refund subscription"


@pytest.fixture
def pack(make_pack):
    return make_pack(LEXICON)


@pytest.mark.parametrize("cache_size", [0, 64])
def test_sixteen_threads_only_see_whole_states_while_another_learns(cache_size, pack, tmp_path):
    texts = [*TEXTS, CONTESTED, f"my {CONTESTED}"]
    steps = [step for at, value in enumerate([*VALUES] * 2) for step in (lesson(0, at), (CONTESTED, value))]
    alone = opened(pack, tmp_path / "alone", encoder=None)
    states = [answers(alone, texts)]
    for step in steps:
        teach(alone, *step)
        states.append(answers(alone, texts))
    assert len({str(state[-1]) for state in states}) >= len(VALUES)

    shared, learned = opened(pack, tmp_path / "shared", encoder=None, cache_size=cache_size), 0
    progress, done = threading.Semaphore(0), threading.Event()

    def read(first):
        for turn in count(first):
            at, earliest, last = turn % len(texts), learned, done.is_set()
            found = answers(shared, [texts[at]])[0]
            assert found in [state[at] for state in states[earliest : learned + 2]]
            progress.release()
            if last:
                return

    with ThreadPoolExecutor(16) as pool:
        readers = [pool.submit(read, first) for first in range(16)]
        try:
            for step in steps:
                for _ in range(32):
                    assert progress.acquire(timeout=PATIENCE)
                teach(shared, *step)
                learned += 1
        finally:
            done.set()
        for reader in readers:
            reader.result()
    assert answers(shared, texts) == states[-1]


def test_a_text_gives_the_same_result_alone_and_in_a_batch(warm_home):
    notes = [f"Mia ate {amount} of her lunch and slept" for amount in ("all", "half", "none", "a little", "most")]
    normalizer = SemanticNormalizer("nursery", home=warm_home, cache_size=0)
    batch = [result.model_dump(mode="json") for result in normalizer.normalize_many(notes * 4)]
    assert batch == answers(normalizer, notes) * 4


def test_a_pickle_holds_settings_and_nothing_that_was_loaded(pack, tmp_path, monkeypatch):
    monkeypatch.chdir(pack.parent)
    normalizer = opened(pack.name, "relative", accept_threshold=0.95)
    unused = pickle.dumps(normalizer)
    teach(normalizer, *lesson(0, 0))
    expected = answers(normalizer)
    assert pickle.dumps(normalizer) == unused
    monkeypatch.chdir(pack)
    copy = pickle.loads(unused)
    assert copy.settings.accept_threshold == 0.95
    assert answers(copy) == expected
    assert knows(copy, *lesson(0, 0))


def work_in_a_child(normalizer, number, expected):
    assert [result.model_dump(mode="json") for result in normalizer.normalize_many(TEXTS)] == expected
    teach(normalizer, *lesson("child", number))
    assert knows(normalizer, *lesson("child", number))


def start_children_while_busy(method, how_many, pack, home):
    """The parent has built the index, so it has opened Chroma, and one of its threads reads and learns throughout."""
    normalizer, done = opened(pack, home, encoder=None, cache_size=0), threading.Event()
    expected = answers(normalizer)

    def keep_busy():
        while not done.is_set():
            teach(normalizer, *lesson("parent", 0))
            answers(normalizer)

    context = multiprocessing.get_context(method)
    with ThreadPoolExecutor(1) as pool:
        busy = pool.submit(keep_busy)
        for number in range(int(how_many)):
            child = context.Process(target=work_in_a_child, args=(normalizer, number, expected))
            child.start()
            child.join()
            say([child.exitcode, knows(normalizer, *lesson("child", number))])
        done.set()
        busy.result()


@pytest.mark.parametrize(("method", "children"), [("spawn", 1), ("fork", 12)])
def test_children_of_a_busy_parent_answer_alike_and_learn(method, children, pack, tmp_path):
    assert called(start_children_while_busy, method, children, pack, tmp_path / "home") == [[0, True]] * children


def need_a_new_index_after_a_fork(pack, home):
    opened(pack, f"{home}/parent").build_index()
    child = multiprocessing.get_context("fork").Process(target=lambda: say(answers(opened(pack, f"{home}/child"))))
    child.start()
    child.join()


def test_a_forked_child_indexes_although_its_parent_opened_chroma(pack, tmp_path):
    [dumps] = called(need_a_new_index_after_a_fork, pack, tmp_path)
    assert best_values(dumps) == list(VALUES)
    assert dumps[0]["degraded"] == []


HOST_APP = """
import multiprocessing, sys, chromadb
pack, home, imported, helpers = sys.argv[1:]
sys.path.append(helpers)
if imported == "before":
    import canonfact
chromadb.PersistentClient(home + "/theirs").create_collection("theirs").add(["a"], [[1.0]])
def work():
    from processes import answers, best_values, opened, say
    say(best_values(answers(opened(pack, home))))
multiprocessing.get_context("fork").Process(target=work).start()
"""


@pytest.mark.parametrize("imported", ["before", "after"])
def test_a_forked_child_indexes_although_the_host_app_opened_chroma(pack, tmp_path, imported):
    with running(
        [sys.executable, "-c", HOST_APP, pack, tmp_path / "home", imported, Path(__file__).parents[1]]
    ) as host:
        assert output_of(host) == [list(VALUES)]


def test_a_repeated_text_skips_the_work_until_a_correction_arrives_from_elsewhere(pack, tmp_path):
    normalizer = opened(pack, tmp_path / "home")
    first = normalizer.normalize(TEXTS[0])
    assert normalizer.normalize(TEXTS[0]) is first
    teach(opened(pack, tmp_path / "home"), f"{TEXTS[0]} now", "CANCEL")
    assert normalizer.normalize(TEXTS[0]).trace.clauses[0].hits[0].tier == "correction"


def test_the_cache_drops_what_was_used_longest_ago():
    recent = Recent(2)
    recent.put("a", 1)
    recent.put("b", 2)
    recent.get("a")
    recent.put("c", 3)
    assert [recent.get(key) for key in "abc"] == [1, None, 3]


def test_a_batch_reads_only_a_little_ahead():
    source = count()
    assert list(islice(ordered_map(str, source, 2), 50)) == list(map(str, range(50)))
    assert next(source) <= 50 + 4 * 2
