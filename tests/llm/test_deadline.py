"""Against a server on loopback whose answer never ends."""

import asyncio
import signal
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import openai
import pytest
from processes import LEXICON, PATIENCE, TEXTS, opened, started

from canonfact import LLM
from canonfact.llm.transport import Transport


@pytest.fixture
def endless():
    asked, hung_up, over = threading.Event(), threading.Event(), threading.Event()

    class Trickle(BaseHTTPRequestHandler):
        def do_POST(self):
            self.rfile.read(int(self.headers["content-length"]))
            asked.set()
            self.send_response(200)
            self.end_headers()
            try:
                while not over.wait(0.02):
                    self.wfile.write(b" ")
            except OSError:
                hung_up.set()

    with ThreadingHTTPServer(("127.0.0.1", 0), Trickle) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,)).start()
        yield SimpleNamespace(url=f"http://127.0.0.1:{server.server_port}/v1", asked=asked, hung_up=hung_up)
        over.set()
        server.shutdown()


@pytest.mark.parametrize("own_client", [False, True])
@pytest.mark.parametrize("awaited", [False, True])
def test_a_trickling_answer_ends_at_the_deadline(endless, make_pack, tmp_path, own_client, awaited):
    where = {"client": openai.OpenAI(base_url=endless.url, api_key="own")} if own_client else {"base_url": endless.url}
    normalizer = opened(make_pack(LEXICON), tmp_path, llm=LLM(deadline=1, **where), llm_mode="always")
    result = asyncio.run(normalizer.anormalize(TEXTS[0])) if awaited else normalizer.normalize(TEXTS[0])
    assert (result.best.value, result.best.source) == ("REFUND", "local")
    assert "within the deadline of 1 seconds" in result.degraded[0].reason
    assert not endless.asked.is_set() or endless.hung_up.wait(PATIENCE)


def test_the_default_deadline_leaves_room_for_every_attempt():
    client = openai.OpenAI(api_key="own", timeout=100, max_retries=0)
    given = LLM(), LLM(timeout=60, retries=0), LLM(options={"timeout": 30}), LLM(client=client)
    assert [Transport(llm).deadline().seconds for llm in given] == [40, 120, 120, 200]


def wait_on_a_batch(pack, home, url, how):
    signal.signal(signal.SIGINT, signal.default_int_handler)
    where = {"client": openai.OpenAI(base_url=url, api_key="own")} if how == "awaited" else {"base_url": url}
    normalizer = opened(pack, home, llm=LLM(timeout=3600, **where), llm_mode="always")
    if how == "awaited":
        asyncio.run(normalizer.anormalize_many(TEXTS * 20))
    elif how == "waiting":
        list(normalizer.normalize_many(TEXTS * 20))
    else:
        results = normalizer.normalize_many(["", *TEXTS * 20])
        for _ in results:
            threading.Event().wait()


@pytest.mark.slow
@pytest.mark.parametrize("how", ["waiting", "between results", "awaited"])
def test_ctrl_c_ends_a_batch_whose_requests_are_under_way(endless, make_pack, tmp_path, how):
    with started(wait_on_a_batch, make_pack(LEXICON), tmp_path, endless.url, how) as child:
        assert endless.asked.wait(PATIENCE)
        child.send_signal(signal.SIGINT)
        assert child.wait(PATIENCE) == -signal.SIGINT
