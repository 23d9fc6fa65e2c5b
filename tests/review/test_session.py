import pytest
from llm_mock import BASE_URL, call, error, serving
from processes import opened, wait_until
from starlette.testclient import TestClient
from traffic import TRAFFIC, new_pack

from canonfact import LLM, InputError, Label, load_pack
from canonfact.pack.reviews import read_reviews, text_key
from canonfact.review.app import create_app
from canonfact.review.queue import is_random
from canonfact.review.session import Session

TEXTS, TRUTH = [text for text, _ in TRAFFIC[:40]], dict(TRAFFIC)
WARRANTY = [f"warranty claim {thing}" for thing in ("kettle", "lamp", "phone", "chair")]


@pytest.fixture
def pack(tmp_path):
    return new_pack(tmp_path / "pack")


@pytest.fixture
def start(pack, tmp_path):
    sessions = []

    def start(texts=TEXTS, **settings):
        sessions.append(Session(opened(pack, tmp_path, **settings), texts))
        return sessions[-1]

    yield start
    for session in sessions:
        session.close()


def proposed(session, text):
    return [fact["id"] for fact in session.state(text)["card"]["facts"] if fact["sure"]]


def test_every_text_comes_once_and_the_random_ones_are_kept_apart(start, pack):
    session, shown = start(), []
    while card := (state := session.state())["card"]:
        shown.append(card)
        session.decide([card["text"]], [TRUTH[card["text"]]], group=False)
    assert sorted(card["text"] for card in shown) == sorted(TEXTS)
    assert [card["random"] for card in shown[:6]] == [True, True, False] * 2
    reviews = load_pack(pack).reviews
    assert [review.random for review in reviews] == [is_random(text_key(card["text"])) for card in shown]
    drawn = [review for review in reviews if review.random]
    found = sum(review.labels[0] in review.predicted for review in drawn)
    assert (state["reviewed"], state["total"], state["quality"]["rows"]) == (40, 40, len(drawn))
    assert state["quality"]["recall"] == pytest.approx(found / len(drawn), abs=1e-3)
    assert start().state()["card"] is None


def test_a_decision_is_used_at_once_and_then_fitted(start):
    texts = ["chargeback wanted", "chargeback wanted asap", "chargeback asap", "chargeback wanted asap thanks"]
    session = start(texts)
    assert proposed(session, texts[0]) == proposed(session, texts[3]) == []
    session.decide(texts[:3], ["INTENT=REFUND"], group=True)
    assert proposed(session, texts[0]) == ["INTENT=REFUND"]
    wait_until(lambda: proposed(session, texts[3]) == ["INTENT=REFUND"])


def test_two_sessions_lose_nothing_and_undo_leaves_a_later_decision(start, pack):
    one, other = start(), start()
    first = one.decide([TEXTS[0]], ["INTENT=TRACK"], group=False)
    second = other.decide([TEXTS[1]], [], group=False)
    third = other.decide([TEXTS[0]], ["INTENT=CANCEL"], group=False)
    one.undo(first)
    assert [review.labels for review in load_pack(pack).reviews] == [(), ("INTENT=CANCEL",)]
    other.undo(third)
    other.undo(second)
    assert [review.labels for review in load_pack(pack).reviews] == [("INTENT=TRACK",)]
    with pytest.raises(InputError, match="no longer"):
        other.undo(second)


def test_a_group_becomes_a_new_label_which_undo_takes_away(start, pack):
    session = start([*WARRANTY, "where is my parcel"])
    session.decide([WARRANTY[0]], [], group=False)
    (group,) = session.groups()
    token = session.decide([*group["texts"], WARRANTY[0]], [], ["warranty"], group=True)
    assert [(each.labels, each.random) for each in load_pack(pack).reviews[1:]] == [(("INTENT=warranty",), False)] * 3
    assert proposed(session, WARRANTY[1]) == ["INTENT=warranty"]
    session.undo(token)
    assert Label("INTENT", "warranty") not in load_pack(pack).labels
    assert [label["name"] for label in session.state()["labels"]] == ["REFUND", "TRACK", "CANCEL"]


@pytest.mark.parametrize("name", ["none", "a|b", " ", "TOPIC=x", "bell\a"])
def test_a_name_that_cannot_be_a_label_is_refused(start, pack, name):
    with pytest.raises(InputError, match="label"):
        start().decide([TEXTS[0]], [], [name], group=False)
    assert not read_reviews(pack).by_key


def test_an_llm_is_asked_only_about_the_text_shown_and_gets_the_credit_only_for_its_own_answer(start, pack):
    texts = [f"please refund my order {when}" for when in ("now", "too", "soon")]
    with serving() as service:
        session = start(texts + WARRANTY, llm=LLM("gpt", base_url=BASE_URL, api_key="k", retries=0), llm_mode="always")
        service.says([call("", "INTENT=REFUND", "refund my order")])
        assert len(session.groups()) == 1
        assert all(session.state(text)["card"]["by_model"] for text in texts[:2])
        assert len(service.requests) == 2
        assert not read_reviews(pack).by_key
        service.says([])  # What it leaves out is still shown, as the pack's own reading.
        left_out = session.state(texts[2])["card"]
        assert ([fact["id"] for fact in left_out["facts"]], left_out["by_model"]) == (["INTENT=REFUND"], False)
        service.says(error(500))
        card = session.state(texts[2])["card"]
    assert not card["by_model"] and card["degraded"][0].startswith("llm")
    for text, value in zip(texts, ("REFUND", "CANCEL", "REFUND"), strict=True):
        session.decide([text], [f"INTENT={value}"], group=False)
    assert [review.labelled_by for review in load_pack(pack).reviews] == ["model", "person", "person"]


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({}, 200),
        ({"host": "localhost:8123", "origin": "http://localhost:8123"}, 200),
        ({"origin": "https://shop.example"}, 403),
        ({"origin": "http://127.0.0.1:8124"}, 403),
        ({"origin": "null"}, 403),
        ({"host": "shop.example:8123", "origin": "http://shop.example:8123"}, 403),
    ],
)
def test_only_its_own_page_is_answered(start, pack, headers, status):
    client = TestClient(create_app(start(), 8123), base_url="http://127.0.0.1:8123", headers=headers)
    assert client.get("/").status_code == status
    assert client.post("/api/decide", json={"texts": TEXTS[:1], "labels": []}).status_code == status
    assert len(read_reviews(pack).by_key) == (status == 200)
