"""Workers that share a real Chroma server on loopback."""

import json
import multiprocessing
import shutil
import signal
import socket
import subprocess
import sys
from contextlib import ExitStack, suppress
from pathlib import Path

import httpx
import numpy as np
import pytest
from processes import (
    LEXICON,
    TEXTS,
    VALUES,
    WordEncoder,
    answers,
    best_values,
    called,
    failed_parts,
    kill,
    knows,
    lesson,
    opened,
    output_of,
    running,
    say,
    started,
    teach,
    wait_until,
)

from canonfact import Correction, StorageError, load_pack, runtime
from canonfact._util.storage import digest
from canonfact.corrections import server_store
from canonfact.index import chroma

pytestmark = pytest.mark.slow


class ChromaServer:
    def __init__(self, folder, stack):
        with socket.create_server(("127.0.0.1", 0)) as spare:
            self.port = spare.getsockname()[1]
        self.url, self._folder, self._stack = f"http://127.0.0.1:{self.port}", folder, stack

    def start(self):
        command = [Path(sys.executable).with_name("chroma"), "run", "--path", self._folder]
        address = ["--host", "127.0.0.1", "--port", self.port]
        self.process = self._stack.enter_context(running(command + address, stdout=subprocess.DEVNULL))
        wait_until(self._is_up)

    def come_back_empty(self):
        kill(self.process)
        shutil.rmtree(self._folder)
        self.start()

    def _is_up(self):
        assert self.process.poll() is None
        with suppress(httpx.TransportError):
            return httpx.get(f"{self.url}/api/v2/heartbeat").is_success
        return False

    def session(self):
        return chroma.Server(self.url).session("look inside")


@pytest.fixture
def server(tmp_path):
    with ExitStack() as stack:
        server = ChromaServer(tmp_path / "server", stack)
        server.start()
        yield server


@pytest.fixture
def pack(make_pack):
    return make_pack(LEXICON)


@pytest.fixture
def worker(pack, server, tmp_path):
    """Each has a home of its own, as on another machine."""
    return lambda name, **settings: opened(pack, tmp_path / name, chroma_url=server.url, **settings)


@pytest.fixture
def clock(monkeypatch):
    """The time that polls and retries go by. Only the test moves it."""

    class Clock:
        now = 1000.0

        def monotonic(self):
            return self.now

    clock = Clock()
    for module in (server_store, chroma, runtime):
        monkeypatch.setattr(module, "time", clock)
    return clock


class Recording(WordEncoder):
    def __init__(self):
        self.texts = []

    def encode(self, texts):
        self.texts += texts
        return super().encode(texts)


def test_a_second_worker_takes_the_exemplars_from_the_server(worker):
    first, second = Recording(), Recording()
    assert answers(worker("a", encoder=first)) == answers(worker("b", encoder=second))
    assert VALUES["TRACK"][1] in first.texts
    assert VALUES["TRACK"][1] not in second.texts


def test_the_teacher_sees_a_correction_at_once_and_the_others_within_a_second(worker, clock, tmp_path):
    teacher, other = worker("a"), worker("b")
    assert not knows(teacher, *lesson(0, 0))
    assert not knows(other, *lesson(0, 0))
    teach(teacher, *lesson(0, 0))
    assert knows(teacher, *lesson(0, 0))
    clock.now += 1
    assert knows(other, *lesson(0, 0))
    assert other.forget(lesson(0, 0)[0])
    clock.now += 1
    assert not knows(teacher, *lesson(0, 0))
    assert not teacher.forget(lesson(0, 0)[0])
    assert not list(tmp_path.glob("*/corrections.sqlite"))


def test_a_poll_that_a_correction_overtakes_does_not_hide_it(worker, clock, monkeypatch):
    normalizer, read = worker("a"), server_store._revision

    def overtaken(source):
        stale = read(source)
        monkeypatch.setattr(server_store, "_revision", read)
        teach(normalizer, *lesson(0, 0))
        return stale

    answers(normalizer)
    clock.now += 1
    monkeypatch.setattr(server_store, "_revision", overtaken)
    assert not knows(normalizer, *lesson(0, 0))
    assert knows(normalizer, *lesson(0, 0))


def start_and_learn(pack, home, url, writer):
    normalizer = opened(pack, home, chroma_url=url)
    assert not normalizer.normalize(TEXTS[0]).degraded
    for number in range(30):
        teach(normalizer, *lesson(writer, number))
        say(number)


def test_workers_that_start_and_learn_together_lose_nothing_when_the_server_is_killed(pack, server, worker, tmp_path):
    with ExitStack() as stack:
        starts = [started(start_and_learn, pack, tmp_path / str(at), server.url, at) for at in range(4)]
        children = list(map(stack.enter_context, starts))
        lessons = [lesson(at, number) for at, child in enumerate(children) for number in output_of(child)]
    kill(server.process)
    server.start()
    late = worker("late")
    assert len(late.corrections) == len(lessons) == 120
    assert all(knows(late, *each) for each in lessons)


def test_corrections_outlive_a_rebuild(worker, pack):
    first = worker("a")
    teach(first, *lesson(0, 0))
    (pack / "lexicon.json").write_text(json.dumps(LEXICON | {"out_of_scope": ["what a nice day"]}))
    edited = worker("a")
    assert edited.build_index().folder != first.build_index().folder
    assert knows(edited, *lesson(0, 0))


def test_with_the_server_down_reads_go_on_and_learn_raises(worker, server, clock):
    normalizer = worker("a")
    teach(normalizer, *lesson(0, 0))
    before = answers(normalizer)
    kill(server.process)
    clock.now += 1
    during = answers(normalizer)
    assert [dump | {"degraded": []} for dump in during] == before
    assert all(str(server.port) in dump["degraded"][0]["reason"] for dump in during)
    assert knows(normalizer, *lesson(0, 0))
    with pytest.raises(StorageError, match="can't keep the correction on the Chroma server"):
        teach(normalizer, *lesson(0, 1))
    with pytest.raises(StorageError):
        normalizer.forget(lesson(0, 0)[0])

    newcomer = worker("b")
    assert best_values(answers(newcomer)) == list(VALUES)
    assert failed_parts(newcomer.normalize(TEXTS[0])) == {"index", "corrections"}

    server.start()
    clock.now += 31
    assert answers(normalizer) == answers(newcomer) == before
    assert knows(newcomer, *lesson(0, 0))


@pytest.mark.parametrize("taught_meanwhile", [False, True])
def test_a_server_that_comes_back_empty_is_reported_and_refilled(worker, server, clock, tmp_path, taught_meanwhile):
    normalizer, file = worker("a"), tmp_path / "rescued.jsonl"
    for number in range(3):
        teach(normalizer, *lesson(0, number))
    assert knows(normalizer, *lesson(0, 0))
    server.come_back_empty()
    other = worker("b")
    if taught_meanwhile:
        teach(other, *lesson(1, 0))
    clock.now += 31
    assert "has lost 3 correction(s)" in normalizer.normalize(TEXTS[0]).degraded[0].reason
    assert knows(normalizer, *lesson(0, 0))
    assert normalizer.forget(lesson(0, 2)[0])
    assert not knows(normalizer, *lesson(0, 2))
    assert normalizer.corrections.export(file) == 2 + taught_meanwhile
    assert (other if taught_meanwhile else normalizer).corrections.import_from(file) == 2
    clock.now += 1
    assert not normalizer.normalize(TEXTS[0]).degraded
    assert knows(other, *lesson(0, 1))


@pytest.mark.slow
def test_no_request_passes_the_servers_size_limit(server):
    texts = [f"{at} " + "é" * 9000 for at in range(900)]
    store = server_store.ServerStore(chroma.Server(server.url), "pack")
    store.put([Correction(text, ()) for text in texts])
    wide = np.random.default_rng(0).standard_normal((len(texts), 6000), dtype=np.float32)
    with server.session() as client:
        chroma.write(client, chroma.Records("wide", texts, [{"kept": True}] * len(texts)), wide)
        assert chroma.collection(client, "wide").count() == len(store.records()) == len(texts)


def test_the_host_apps_chroma_settings_do_not_reach_our_client(worker, monkeypatch):
    monkeypatch.setenv("CHROMA_SERVER_HOST", "127.0.0.1")
    monkeypatch.setenv("CHROMA_SERVER_HTTP_PORT", "9")
    assert not worker("a").normalize(TEXTS[0]).degraded


def test_a_server_that_hangs_counts_as_down(worker, server, clock, monkeypatch):
    normalizer = worker("a")
    answers(normalizer)
    kill(server.process)
    clock.now += 1
    answers(normalizer)
    server.start()
    server.process.send_signal(signal.SIGSTOP)
    monkeypatch.setattr(chroma, "_TIMEOUT_SECONDS", 0.2)
    clock.now += 31
    result = normalizer.normalize(TEXTS[0])
    assert result.best.value == "REFUND"
    assert "Timeout" in result.degraded[0].reason


def test_corrections_of_a_newer_format_are_reported_and_left_alone(worker, server, pack):
    teach(worker("a"), *lesson(0, 0))
    with server.session() as client:
        stored = chroma.collection(client, f"corrections-{digest(pack.name)}")
        stored.upsert(ids=["revision"], documents=['{"format": 2}'], embeddings=[[1.0] * 4])
        before = stored.get()["documents"]
    normalizer = worker("b")
    assert "upgrade canonfact" in normalizer.normalize(TEXTS[0]).degraded[0].reason
    with pytest.raises(StorageError, match="upgrade canonfact"):
        teach(normalizer, lesson(0, 0)[0], "CANCEL")
    assert stored.get()["documents"] == before


def test_a_large_pack_is_searched_on_the_server_and_in_memory_while_that_is_down(worker, server, clock, monkeypatch):
    monkeypatch.setattr(runtime, "LARGEST_IN_MEMORY", 5)
    normalizer = worker("a", cache_size=0)
    before = normalizer.normalize(TEXTS[0])
    assert not before.degraded
    kill(server.process)
    during = normalizer.normalize(TEXTS[0])
    assert failed_parts(during) == {"index"}
    assert during.trace.clauses[0].hits == before.trace.clauses[0].hits
    server.start()
    clock.now += 31
    assert not normalizer.normalize(TEXTS[0]).degraded


def learn_in_a_forked_child(pack, home, url):
    normalizer = opened(pack, home, chroma_url=url)
    answers(normalizer)
    child = multiprocessing.get_context("fork").Process(target=teach, args=(normalizer, *lesson(0, 0)))
    child.start()
    child.join()
    say([correction.text for correction in normalizer.corrections])


def test_a_forked_child_makes_its_own_connection(pack, server, tmp_path):
    assert called(learn_in_a_forked_child, pack, tmp_path / "a", server.url) == [[lesson(0, 0)[0]]]


def test_packs_of_one_name_share_no_corrections_on_a_server(server, pack, tmp_path):
    def store(folder):
        return server_store.ServerStore(chroma.Server(server.url), load_pack(folder))

    first, second = (shutil.copytree(pack, tmp_path / client / "bot") for client in "ab")
    store(first).put([Correction("of the first", ())])
    assert (len(store(first).records()), store(second).records()) == (1, [])
    assert len(store(first.rename(tmp_path / "renamed")).records()) == 1
