"""Limits, reloads, the traffic log, workers and shutdown."""

import asyncio
import json
import signal
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from copy import deepcopy
from functools import partial

import pytest
from processes import LEXICON, PATIENCE, WordEncoder, opened, wait_until
from serving import BEARER, TOKEN, command_server, half_sent, read, thread_server

from canonfact import SemanticNormalizer
from canonfact.errors import SettingsError, StorageError
from canonfact.io.columns import USUAL
from canonfact.io.records import read_records
from canonfact.server import ServerSettings, serve
from canonfact.server.batching import Batcher
from canonfact.server.traffic import TrafficLog

pytestmark = pytest.mark.slow
TEXT = "where is my parcel"


def health(client, **options):
    reply = client.get("/health", **options)
    assert reply.status_code == 200
    return reply.json()


def test_a_large_body_is_refused_before_it_is_sent_or_as_it_passes_the_limit(shop, tmp_path):
    with thread_server(shop, tmp_path, max_body_bytes=100) as client:
        with half_sent(client, {}, length=10**10) as finish:
            assert finish(send=False) == (413, {"error": "the body is over the limit of 100 bytes (--max-body-bytes)"})
        assert client.post("/v1/normalize", content=iter([b" " * 60] * 2)).status_code == 413
        assert read(client, TEXT)["facts"]


def test_overload_is_refused_at_once_while_health_answers(shop, tmp_path):
    with thread_server(shop, tmp_path, max_pending=2) as client, ExitStack() as stack:
        held = [stack.enter_context(half_sent(client, {"text": TEXT})) for _ in range(2)]
        reply = client.post("/v1/normalize", json={"text": TEXT})
        assert (reply.status_code, reply.headers["retry-after"]) == (503, "1")
        assert health(client)["status"] == "ok"
        assert [finish()[0] for finish in held] == [200, 200]
        assert read(client, TEXT)["facts"]


def test_a_body_that_never_comes_gives_up_its_place(shop, tmp_path):
    with thread_server(shop, tmp_path, max_pending=1, body_seconds=0.05) as client:
        for _ in range(2):
            with half_sent(client, {}) as finish:
                assert finish(send=False)[0] == 408


def test_with_no_token_a_request_must_name_this_machine(shop, tmp_path):
    with thread_server(shop, tmp_path) as client:
        post = partial(client.post, "/v1/normalize", json={"text": TEXT})
        for headers in ({"Host": "a.example"}, {"Origin": "https://a.example"}, {"Origin": "null"}, {"Host": "["}):
            assert post(headers=headers).status_code == 403
        assert post(headers={"Host": "[::1]:80", "Origin": "http://localhost:3000"}).status_code == 200


def test_what_keeps_a_server_from_starting_is_named(shop, tmp_path):
    opener = partial(opened, shop, tmp_path)
    for host in ("0.0.0.0", "::", ""):
        with pytest.raises(SettingsError, match="needs a token"):
            serve(lambda: pytest.fail("it went on"), ServerSettings(), host=host)
    with pytest.raises(SettingsError, match="a token is one or more"):
        ServerSettings(token="")
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(SettingsError, match="can't listen"):
        serve(opener, ServerSettings(), port=taken.getsockname()[1])


def test_a_fault_fails_its_own_request_and_its_text_is_not_logged(shop, tmp_path, caplog):
    class Faulty(SemanticNormalizer):
        def normalize(self, text, **arguments):
            return {}[text] if "private" in text else super().normalize(text, **arguments)

    secret = "private words"
    with thread_server(shop, tmp_path, partial(Faulty, shop, home=tmp_path, encoder=WordEncoder())) as client:
        reply = client.post("/v1/normalize", json={"text": secret})
        assert (reply.status_code, reply.json()) == (500, {"error": "canonfact failed with KeyError"})
        assert read(client, TEXT)["facts"]
    assert "KeyError" in caplog.text
    assert secret not in caplog.text


def test_edits_are_taken_up_with_no_failed_request_and_a_broken_one_is_not(shop, tmp_path):
    lexicon, stop = deepcopy(LEXICON), threading.Event()
    lexicon["dimensions"]["INTENT"]["values"]["GREET"] = {"examples": ["hello there", "good morning to you"]}

    def ask_all_along():
        seen = set()
        while not stop.is_set():
            result = read(client, TEXT)
            seen.add((result["best"]["value"], result["fingerprint"]))
        return seen | {("TRACK", first), ("TRACK", second)}

    with thread_server(shop, tmp_path, token=TOKEN) as client, ThreadPoolExecutor(1) as pool:
        client.headers.update(BEARER)
        first = second = health(client)["fingerprint"]
        asking = pool.submit(ask_all_along)
        try:
            (shop / "lexicon.json").write_text("{", encoding="utf-8")
            [failure] = wait_until(lambda: health(client)["degraded"])
            assert failure["part"] == "pack" and "lexicon.json" in failure["reason"]
            assert "lexicon.json" not in str(health(client, headers={"Authorization": ""}))
            assert read(client, TEXT)["fingerprint"] == first
            wait_until(lambda: 'canonfact_down{part="pack"} 1.0' in client.get("/metrics").text)
            (shop / "lexicon.json").write_text(json.dumps(lexicon), encoding="utf-8")
            wait_until(lambda: health(client)["fingerprint"] != first)
            second = health(client)["fingerprint"]
        finally:
            stop.set()
        assert health(client)["status"] == "ok"
        wait_until(lambda: 'canonfact_down{part="pack"} 0.0' in client.get("/metrics").text)
        assert read(client, "hello there")["best"]["value"] == "GREET"
        assert asking.result() == {("TRACK", first), ("TRACK", second)}


@pytest.mark.parametrize("name", ["reviews.jsonl", "trained.zip", "lexicon/notes.txt"])
def test_any_file_of_the_pack_sets_off_a_reload(shop, tmp_path, name):
    file, seen = shop / name, []

    def opener():
        seen.append(file.exists())
        return opened(shop, tmp_path)

    with thread_server(shop, tmp_path, opener):
        file.parent.mkdir(exist_ok=True)
        file.write_text("new", encoding="utf-8")
        wait_until(lambda: seen[-1])
        wait_until(lambda: file.unlink(missing_ok=True) or not seen[-1])
    assert seen[0] is False and True in seen


def test_a_damaged_trained_model_leaves_the_last_good_pack_in_force(bot):
    model = bot.normalizer.pack.folder / "trained.zip"
    model.write_bytes(b"half a copy")
    try:
        [failure] = wait_until(lambda: health(bot.client)["degraded"])
        assert "trained.zip" in failure["reason"]
        assert not read(bot.client, "book a flight")["degraded"]
    finally:
        model.unlink()
    wait_until(lambda: health(bot.client)["status"] == "ok")


def test_the_log_holds_the_traffic_and_reads_as_unlabelled_input(shop, tmp_path):
    log, opens = shop / "traffic.jsonl", []
    with thread_server(shop, tmp_path, lambda: opens.append(1) or opened(shop, tmp_path), log=log) as client:
        at_start, fingerprint = len(opens), read(client, TEXT, now="2026-03-05T09:00")["fingerprint"]
        client.post("/v1/normalize/batch", json={"texts": ["two\u2028lines\n😡", " "]})
        client.post("/model/parse", json={"text": "/restart"})
        client.post("/model/parse", json={"text": "give me a refund"})
        records = list(read_records(str(log), None, USUAL))
        assert [record.text for record in records] == [TEXT, "two\u2028lines\n😡", "give me a refund"]
        known = {"format": 1, "text": TEXT, "now": "2026-03-05T09:00", "predicted": ["INTENT=TRACK"]}
        assert records[0].fields == known | {"fingerprint": fingerprint}
        assert log.stat().st_mode & 0o777 == 0o600
        log.unlink()
        log.mkdir()
        assert read(client, TEXT)["facts"]
        assert [item["part"] for item in health(client)["degraded"]] == ["log"]
        log.rmdir()
        read(client, TEXT)
        assert (health(client)["status"], len(log.read_bytes().splitlines())) == ("ok", 1)
    assert len(opens) == at_start


def test_the_log_adds_only_to_a_log_and_ends_a_line_that_was_cut_off(tmp_path):
    file = tmp_path / "file"
    for other in ("text,label\n", '{"format": 1, "text": "a correction"}\n', '{"format": 2, "predicted": []}\n'):
        file.write_text(other, encoding="utf-8")
        with pytest.raises(StorageError, match="is no traffic log of format 1"):
            TrafficLog(file)
        assert file.read_text(encoding="utf-8") == other
    file.write_text('{"format": 1, "text": "a", "predicted": []}\n{"form', encoding="utf-8")
    TrafficLog(file).write([{"text": "b"}])
    assert file.read_text(encoding="utf-8").splitlines()[1:] == ['{"form', '{"format": 1, "text": "b"}']


def test_concurrent_requests_are_gathered_into_one_call():
    batches, entered, go_on = [], threading.Event(), threading.Event()

    def work(items):
        batches.append(list(items))
        entered.set()
        go_on.wait(PATIENCE)
        return [-item for item in items]

    async def main():
        batcher = Batcher(work, threads=1, size=3)
        tasks = [asyncio.create_task(batcher.submit([1]))]
        await asyncio.to_thread(entered.wait)
        tasks += [asyncio.create_task(batcher.submit(items)) for items in ([2], [3, 4], [5])]
        await asyncio.sleep(0)
        go_on.set()
        return await asyncio.gather(*tasks)

    assert asyncio.run(main()) == [[-1], [-2], [-3, -4], [-5]]
    assert batches == [[1], [2, 3, 4], [5]]


def refuses_connections(client):
    with socket.socket() as probe:
        return probe.connect_ex((client.base_url.host, client.base_url.port)) != 0


def test_sigterm_finishes_the_request_under_way_and_nothing_was_printed(bot):
    home = {"CANONFACT_HOME": bot.normalizer.settings.home}
    with command_server(bot.normalizer.pack.folder, env=home) as (child, client):
        with half_sent(client, {"text": "book a flight"}) as finish:
            child.send_signal(signal.SIGTERM)
            wait_until(lambda: refuses_connections(client))
            status, result = finish()
        assert (status, result["facts"][0]["value"]) == (200, "book_flight")
        assert (child.communicate(timeout=PATIENCE), child.returncode) == (("", ""), 0)


def test_workers_share_corrections_metrics_and_the_log(bot, tmp_path):
    pack, home, log = bot.normalizer.pack.folder, {"CANONFACT_HOME": bot.normalizer.settings.home}, tmp_path / "log"
    with command_server(pack, "--workers", 2, "--learn", "--log", log, env=home) as (child, client):
        client.headers["Connection"] = "close"  # So that each request may reach either worker.
        assert "did you mean" in client.post("/v1/learn", json={"text": "a", "facts": ["send_mony"]}).json()["error"]
        lesson = {"text": "the usual to Hull", "facts": ["book_flight"], "slots": {"city_to": "Hull"}}
        fingerprint = client.post("/v1/learn", json=lesson).json()["fingerprint"]
        try:
            with ThreadPoolExecutor(8) as pool:
                results = list(pool.map(partial(read, client), [lesson["text"]] * 80))
            assert bot.normalizer.normalize(lesson["text"]).facts[0].source == "learned"
        finally:
            assert client.post("/v1/forget", json={"text": lesson["text"]}).json()["forgotten"]
        assert {(result["facts"][0]["source"], result["fingerprint"]) for result in results} == {
            ("learned", fingerprint)
        }
        assert 'canonfact_texts_total{outcome="accepted"} 80.0' in client.get("/metrics").text
        assert [json.loads(line)["text"] for line in log.read_bytes().splitlines()] == [lesson["text"]] * 80
        child.send_signal(signal.SIGTERM)
        assert child.wait(PATIENCE) == 0
