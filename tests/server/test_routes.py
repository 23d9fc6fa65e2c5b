import json
import os
import shutil
import subprocess
from pathlib import Path

import httpx
import jsonschema
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis_jsonschema import from_schema
from processes import PATIENCE
from prometheus_client.parser import text_string_to_metric_families
from serving import TOKEN, read

pytestmark = pytest.mark.slow
NOW = "2026-03-05T09:00"
POSTED = ["/v1/normalize", "/v1/normalize/batch", "/v1/learn", "/v1/forget", "/model/parse"]


@pytest.mark.parametrize(
    ("text", "arguments"),
    [
        ("I need a flight to Rome tomorrow", {}),
        ("Berlin", {"requested": ["city_to"], "history": ["book a flight", {"role": "assistant", "content": "To?"}]}),
        ("send $50 \ud83d", {"subjects": ["Ana"]}),
        ("", {}),
    ],
)
def test_a_reply_is_the_results_json_form_with_the_fingerprint(bot, text, arguments):
    reply = bot.client.post("/v1/normalize", content=json.dumps({"text": text, "now": NOW, **arguments}))
    result = bot.normalizer.normalize(text.replace("\ud83d", "\ufffd"), now=NOW, **arguments)
    assert reply.json() == result.model_dump(mode="json") | {"fingerprint": bot.normalizer.fingerprint}


def test_a_batch_keeps_its_order_and_puts_an_error_in_a_bad_texts_place(bot):
    texts = ["book a flight", "x" * 10_001, *(f"send ${amount}" for amount in range(1, 71))]
    first, bad, *rest = bot.client.post("/v1/normalize/batch", json={"texts": texts}).json()["results"]
    assert first == read(bot.client, texts[0])
    assert "over the limit of 10,000" in bad["error"]
    assert [result["text"] for result in rest] == texts[2:]


def test_spans_count_code_points_unless_utf_16_is_asked_for(bot):
    text = "😡😡 send $50"
    assert read(bot.client, text)["slots"][0]["span"] == [8, 11]
    result = read(bot.client, text, offsets="utf-16")
    [fact] = result["facts"]
    assert result["slots"][0]["span"] == fact["slots"][0]["span"] == [10, 13]
    assert fact["span"][1] == result["best"]["span"][1] == 13


@pytest.mark.skipif(not shutil.which("node"), reason="Node is not installed")
def test_the_node_client_cuts_spans_rightly_and_throws_the_servers_error(bot):
    script = """
        const [module, url, token] = process.argv.slice(1);
        const client = (await import(module)).canonfact(url, token);
        const text = "😡 send $50";
        const { slots } = await client.normalize(text);
        const many = await client.normalizeMany(["book a flight", "make a transfer"]);
        const error = await client.normalize(text, { now: "soon" }).catch((error) => error);
        const late = await client.normalize("a flight to Rome tomorrow", { now: new Date(2026, 2, 5, 23, 30) });
        const values = many.map((result) => result.facts[0].value);
        const said = [text.slice(...slots[0].span), values, late.slots.at(-1).value];
        console.log(JSON.stringify([...said, error.status, error.message]));
    """
    module = (Path(__file__).parents[2] / "clients" / "canonfact.mjs").as_uri()
    command = ["node", "--input-type=module", "-e", script, module, str(bot.client.base_url), TOKEN]
    *said, message = json.loads(
        subprocess.check_output(command, timeout=PATIENCE, env=os.environ | {"TZ": "America/Lima"})
    )
    assert said == ["$50", ["book_flight", "send_money"], "2026-03-06", 422]
    assert "now must be a date" in message


def test_the_vocabulary_and_health_name_the_fingerprint(bot):
    vocabulary, fingerprint = bot.client.get("/v1/vocabulary").json(), bot.normalizer.fingerprint
    assert {*vocabulary["dimensions"]["INTENT"]["values"]} == {"book_flight", "send_money", "faq/hours", "faq/address"}
    assert vocabulary["fingerprint"] == fingerprint
    assert "did you mean INTENT" in bot.client.get("/v1/vocabulary?dimension=INTNET").json()["error"]
    assert bot.client.get("/health").json() == {"status": "ok", "fingerprint": fingerprint, "degraded": []}


def test_metrics_count_outcomes_labels_and_requests_and_hold_no_callers_words(bot):
    def figures():
        families = text_string_to_metric_families(bot.client.get("/metrics").text)
        return {(each.name, *each.labels.values()): each.value for family in families for each in family.samples}

    before = figures()
    read(bot.client, "book a flight")
    read(bot.client, "tell me a joke")
    bot.client.get("/private-words")
    after = figures()
    expected = {
        ("canonfact_texts_total", "accepted"): 1,
        ("canonfact_texts_total", "declined"): 1,
        ("canonfact_facts_total", "INTENT=book_flight", "accepted"): 1,
        ("canonfact_requests_total", "/v1/normalize", "200"): 2,
        ("canonfact_requests_total", "other", "404"): 1,
        ("canonfact_request_seconds_count", "/v1/normalize"): 2,
    }
    assert {key: after[key] - before.get(key, 0) for key in expected} == expected
    assert "private" not in str(after)


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        (b'{"text": "a"', 400, "no valid JSON"),
        (b'{"text": "\xff"}', 400, "in UTF-8"),
        (b"[" * 100_000, 400, "nested too deeply"),
        (b"", 422, "must be a JSON object"),
        (b'["a"]', 422, "must be a JSON object"),
        (b"{}", 422, "'text': Field required"),
        (b'{"text": 5}', 422, "'text': Input should be a valid string"),
        (b'{"text": "a", "history": [5]}', 422, "'history.0': Input should be a valid string or a valid list or"),
        (b'{"text": "a", "subject": []}', 422, "'subject': Extra inputs"),
        (b'{"text": "a", "offsets": "bytes"}', 422, "utf-16"),
        (b'{"text": "a", "now": "soon"}', 422, "now must be a date"),
        (b'{"text": "a", "requested": ["cty_to"]}', 422, "did you mean city_to"),
        (b'{"text": "a", "history": [{"role": "cat\\ud800", "content": "b"}]}', 422, "history[0] has the role"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_request_is_told_its_cause(bot, body, status, cause):
    reply = bot.client.post("/v1/normalize", content=body)
    assert reply.status_code == status
    assert cause in reply.json()["error"]


def test_a_wrong_route_or_method_and_a_batchs_bad_option_are_named(bot):
    replies = [
        bot.client.post("/v1/normalise", json={"text": "a"}),
        bot.client.get("/v1/normalize"),
        bot.client.post("/v1/normalize/batch", json={"texts": ["a", "b"], "now": "soon"}),
    ]
    assert [reply.status_code for reply in replies] == [404, 405, 422]
    for reply, cause in zip(replies, ("there are /v1/normalize,", "takes POST, not GET", "now must be"), strict=True):
        assert cause in reply.json()["error"]


def test_all_but_the_probes_need_the_token(bot):
    with httpx.Client(base_url=bot.client.base_url, trust_env=False) as stranger:
        for headers in ({}, {"Authorization": "Bearer wrong"}, {"Authorization": "Bearer é".encode()}):
            assert {stranger.post(path, json={"text": "a"}, headers=headers).status_code for path in POSTED} == {401}
        for path in ("/v1/vocabulary", "/metrics", "/status", "/openapi.json"):
            assert stranger.get(path).status_code == 401
            assert stranger.get(path, params={"token": TOKEN}).status_code == 200
        assert {stranger.get(path).status_code for path in ("/", "/health", "/version")} == {200}
        assert stranger.post("/model/parse", json={"text": "a", "token": TOKEN}).status_code == 200


def test_learning_is_off_unless_asked_for(bot):
    for path, body in {"/v1/learn": {"text": "a", "facts": []}, "/v1/forget": {"text": "a"}}.items():
        reply = bot.client.post(path, json=body)
        assert reply.status_code == 403
        assert "--learn" in reply.json()["error"]


ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters()),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["role", "content", "text"]), inner),
    max_leaves=6,
)


@pytest.mark.parametrize("path", ["/v1/normalize", "/v1/normalize/batch", "/model/parse"])
def test_bodies_made_from_the_schema_get_replies_that_fit_it(bot, path):
    schema = bot.client.get("/openapi.json").json()
    operation = schema["paths"][path]["post"]

    def schema_of(part):
        return part["content"]["application/json"]["schema"] | {"components": schema["components"]}

    name = schema_of(operation["requestBody"])["$ref"].rpartition("/")[2]
    body_schema = schema["components"]["schemas"][name]
    damage = st.dictionaries(st.sampled_from(sorted(body_schema["properties"])), ANY_JSON, max_size=1)

    @given(from_schema(body_schema), damage)
    def check(body, changes):
        for sent in (body, body | changes):
            reply = bot.client.post(path, content=json.dumps(sent))
            assert reply.status_code in (200, 400, 422), reply.text
            if reply.status_code == 200:
                jsonschema.Draft202012Validator(schema_of(operation["responses"]["200"])).validate(reply.json())
            else:
                assert reply.json()["message" if path == "/model/parse" else "error"]

    check()
