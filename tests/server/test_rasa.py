from datetime import date, datetime, timedelta

import httpx
import pytest
from serving import PROJECT, TOKEN

from canonfact import CanonicalFact, Result, create_pack, load_pack
from canonfact.core import Slot
from canonfact.pack.rasa_names import RasaNames, read_rasa_names
from canonfact.server.rasa import parsed_result
from canonfact.server.rasa_entities import entities
from canonfact.server.reloading import Edition

pytestmark = pytest.mark.slow


def parse(bot, text):
    """As Rasa's own client asks."""
    body = {"token": TOKEN, "text": text, "message_id": "sender"}
    reply = bot.client.post("/model/parse", json=body, headers={"Authorization": ""})
    assert (reply.status_code, reply.headers["content-type"]) == (200, "application/json")
    return reply.json()


def essentials(parsed):
    return [{key: entity[key] for key in ("entity", "role", "value") if key in entity} for entity in parsed["entities"]]


def test_an_entity_has_its_role_its_synonym_and_its_span(bot):
    parsed = parse(bot, text := "😡 book a flight from Oslo to NYC")
    assert (parsed["text"], parsed["intent"]["name"]) == (text, "book_flight")
    assert parsed["intent_ranking"][0] == parsed["intent"]
    assert essentials(parsed) == [
        {"entity": "city", "role": "from", "value": "Oslo"},
        {"entity": "city", "role": "to", "value": "New York"},
    ]
    assert [text[entity["start"] : entity["end"]] for entity in parsed["entities"]] == ["Oslo", "NYC"]


def test_ducklings_dimensions_have_its_values_and_no_role(bot):
    parsed = parse(bot, "send $50")
    assert essentials(parsed) == [{"entity": "amount-of-money", "value": 50}]
    assert parsed["entities"][0]["additional_info"] == {"type": "value", "value": 50, "unit": "USD"}
    before, when = date.today(), parse(bot, "I need a flight to Berlin tomorrow")["entities"][-1]
    moment = datetime.fromisoformat(when["value"])
    assert moment.date() - timedelta(days=1) in (before, date.today())
    assert (when["entity"], when["additional_info"]["grain"], moment.tzinfo is None) == ("time", "day", False)


def stamp(moment):
    return datetime.fromisoformat(moment).astimezone().isoformat(timespec="milliseconds")


@pytest.mark.parametrize(
    ("kind", "value", "expected"),
    [
        ("time", "19:30", [stamp("2026-03-05T19:30")]),
        ("time", "08:00", [stamp("2026-03-06T08:00")]),
        ("datetime", "2026-03-07T10:15", [stamp("2026-03-07T10:15")]),
        ("period", "2026-02-01/2026-02-28", [{"from": stamp("2026-02-01"), "to": stamp("2026-03-01")}]),
        ("duration", 90, [90]),
        ("date", None, []),
        (None, 2, ["words"]),
    ],
)
def test_each_type_of_slot_as_an_entity(make_pack, kind, value, expected):
    slots = {"when": {"type": kind, "patterns": ["words"]}}
    pack = load_pack(make_pack({"format": 2, "dimensions": {"INTENT": {"values": {"a": ["b"]}}}, "slots": slots}))
    result = Result(text="words", slots=[Slot(name="when", value=value, text="words", span=(0, 5))])
    assert [entity["value"] for entity in entities(result, pack, None, datetime(2026, 3, 5, 9))] == expected


def test_a_retrieval_intent_names_its_response(bot):
    parsed = parse(bot, "what are your opening hours?")
    assert (parsed["intent"]["name"], parsed["intent"]["full_retrieval_intent_name"]) == ("faq", "faq/hours")
    assert parsed["response_selector"]["all_retrieval_intents"] == ["faq"]
    assert parsed["response_selector"]["faq"]["response"]["utter_action"] == "utter_faq/hours"


def test_two_requests_are_one_intent_in_the_domains_order(bot):
    assert parse(bot, "book a flight, and I want to send money")["intent"]["name"] == "send_money+book_flight"


def test_a_pair_that_the_domain_lacks_gives_the_surer_intent(bot):
    edition = Edition(bot.normalizer, None)
    facts = [
        CanonicalFact(dimension="INTENT", value=value, confidence=confidence)
        for value, confidence in (("book_flight", 0.8), ("send_money", 0.9))
    ]
    result = Result(text="", facts=facts)
    assert parsed_result(result, edition, datetime.now())["intent"] == {
        "name": "send_money+book_flight",
        "confidence": 0.8,
    }
    known = edition._replace(rasa_names=RasaNames(format=1, intents=["book_flight", "send_money"]))
    ranking = parsed_result(result, known, datetime.now())["intent_ranking"]
    assert [intent["name"] for intent in ranking] == ["send_money", "book_flight"]


def test_off_topic_is_out_of_scope_and_what_is_declined_falls_back(bot):
    assert parse(bot, "tell me a joke please")["intent"]["name"] == "out_of_scope"
    for text in ("don't book a flight", ""):
        parsed = parse(bot, text)
        assert parsed["intent"] == parsed["intent_ranking"][0] == {"name": "nlu_fallback", "confidence": 0.7}


@pytest.mark.parametrize(
    ("text", "intent", "confidence", "values"),
    [
        ("/restart", "restart", 1.0, []),
        ("/affirm", "affirm", 1.0, []),
        ("/faq/hours", "faq", 1.0, []),
        ("/send_money@0.8", "send_money", 0.8, []),
        ("/send_money@1.2.3", "send_money", 1.0, []),
        ('/book_flight{"city": ["Rome", "Oslo"], "seats": 2}', "book_flight", 1.0, ["Rome", "Oslo", 2]),
        ('/book_flight{"city": Rome}', "book_flight", 1.0, []),
        ('/book_flight{"seats": NaN}', "book_flight", 1.0, []),
        ('/book_flight{"city": "\\ud800"}', "book_flight", 1.0, ["\ufffd"]),
    ],
)
def test_a_buttons_payload_is_unpacked(bot, text, intent, confidence, values):
    parsed = parse(bot, text)
    assert parsed["intent_ranking"] == [{"name": intent, "confidence": confidence}]
    assert [entity["value"] for entity in parsed["entities"]] == values
    assert all(text[entity["start"] : entity["end"]] == text[text.index("{") :] for entity in parsed["entities"])


def test_a_payload_of_an_unknown_intent_is_read_as_text(bot):
    assert parse(bot, "/please book a flight")["intent"]["name"] == "book_flight"


def test_the_other_routes_and_the_errors_have_rasas_form(bot):
    client = bot.client
    assert client.get("/").text == "Hello from Rasa: 3.6.21"
    assert client.get("/version").json()["minimum_compatible_version"] == "3.6.21"
    assert client.get("/status").json() == {
        "model_file": bot.normalizer.pack.id,
        "model_id": bot.normalizer.fingerprint,
        "num_active_training_jobs": 0,
    }
    as_curl = {"content-type": "application/x-www-form-urlencoded"}
    listed = client.post("/model/parse", content='{"text": ["book a flight"]}', headers=as_curl)
    assert listed.json()["intent"]["name"] == "book_flight"
    for reply, code, reason, cause in [
        (client.post("/model/parse", json={}), 400, "BadRequest", "'text'"),
        (client.post("/model/parse?emulation_mode=wit", json={"text": "a"}), 400, "BadRequest", "emulation_mode"),
        (httpx.get(client.base_url.join("/status"), trust_env=False), 401, "NotAuthenticated", "token"),
    ]:
        error = reply.json()
        assert (reply.status_code, error["code"], error["reason"], error["status"]) == (code, code, reason, "failure")
        assert cause in error["message"]


def test_adding_a_project_keeps_the_names_of_the_first(tmp_path):
    more = 'nlu:\n- intent: drive\n  examples: |\n    - drive through [Bath]{"entity": "city", "role": "via"}\n'
    for project in (PROJECT, more):
        (tmp_path / "nlu.yml").write_text(project, encoding="utf-8")
        pack = create_pack(tmp_path / "pack", tmp_path / "nlu.yml", add=True)
    names = read_rasa_names(load_pack(pack))
    assert {"affirm", "send_money+book_flight", "drive"} <= set(names.intents)
    assert {name: each.role for name, each in names.roles.items()} == {
        "city_from": "from",
        "city_to": "to",
        "city_via": "via",
    }
