"""Slots: marked or declared, found, read as values, and given to their facts."""

import json
import pickle
import shutil
from datetime import date, datetime
from pathlib import Path

import pytest
from llm_mock import BASE_URL, call, serving
from typer.testing import CliRunner

from canonfact import LLM, Correction, InputError, PackError, SemanticNormalizer, Slot, create_pack, evaluate, load_pack
from canonfact.cli import app
from canonfact.encoder import load_encoder
from canonfact.io.slots import Marked, Marking, read_inline, write_inline

BOOKING = Path(__file__).parents[2] / "examples" / "booking"
NOW = "2026-03-05T09:00"  # A Thursday.


@pytest.fixture(scope="module")
def booking(warm_home):
    return SemanticNormalizer(BOOKING, home=warm_home, progress=False)


def said(result):
    for slot in result.slots:
        assert result.text[slice(*slot.span)] == slot.text
    return [" ".join([fact.value, *map(str, fact.slots)]) for fact in result.facts]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("book a table for nine on Tuesday at 6.30pm", ["book_table people=9 date=2026-03-10 time=18:30"]),
        ("taxi to Swansea from Cardiff", ["order_taxi destination=Swansea origin=Cardiff"]),
        ("réserve une table pour trois demain à 20h", ["book_table people=3 date=2026-03-06 time=20:00"]),
        ("book a table on Monday or Tuesday", ["book_table date=2026-03-09 date=2026-03-10"]),
        ("book a table outdors for 2", ["book_table seating=outside people=2"]),
        ("cancel #AB-1234 and AB-9999", ["cancel_booking reference=AB-1234 reference=AB-9999"]),
        ("book a table for Friday and order a taxi at 11pm", ["book_table date=2026-03-06", "order_taxi time=23:00"]),
        ("book a table not Tuesday, Wednesday", ["book_table date=2026-03-11"]),
        ("book a table for Tuesday, no wait, Wednesday", ["book_table date=2026-03-11"]),
        ("book a table on Wednesday instead of Tuesday", ["book_table date=2026-03-11"]),
        ("I can't do Tuesday, book a table for Wednesday", ["book_table date=2026-03-11"]),
        ("book a table on Monday, no Tuesday", ["book_table date=2026-03-10"]),
        ("book a table the Friday after next", ['book_table date="Friday after next"']),
        ("a taxi to Hull. Thanks, John", ["order_taxi destination=Hull"]),
        ("Book a table for 2. Book a table for 6", ["book_table people=2", "book_table people=6"]),
        ("Book a table for 2. Book a table for Monday", ["book_table people=2 date=2026-03-09"]),
        ("I wanted to book a table on Friday", ["book_table date=2026-03-06"]),
        ("don't cancel AB-1234, book a table for two", ["book_table people=2"]),
    ],
)
def test_each_fact_has_its_own_slots(booking, text, expected):
    result = booking.normalize(text, now=NOW)
    assert said(result) == expected
    assert result.slots == [slot for fact in result.facts for slot in fact.slots]


def test_a_request_may_refer_to_its_story(booking):
    text = "I booked a table for Friday under AB-1234. Cancel it"
    assert said(booking.normalize(text, now=NOW)) == ["cancel_booking reference=AB-1234"]


@pytest.fixture(scope="module")
def doses(tmp_path_factory, warm_home):
    given = ["gave [5](dose) ml of syrup", "had [2.5](dose) ml on [Monday](day)", "gave [10](dose) mg at lunch"]
    folder = create_pack(
        tmp_path_factory.mktemp("doses"), {"given": given, "slept": ["slept well"]}, reads="observations"
    )
    return SemanticNormalizer(folder, home=warm_home, progress=False)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("gave .5 ml of syrup", ["dose=0.5 ml"]),
        ("gave two and a half ml of syrup", ["dose=2.5 ml"]),
        ("a reçu 2,500 ml de sirop", ["dose=2.5 ml"]),
        ("gave 500 mcg of syrup", ["dose=500 mcg"]),
        ("gave 5 to 10 ml of syrup", ['dose="5 to 10"']),
        ("gave 5 ml of syrup on Tuesday", ["dose=5 ml", "day=2026-03-03"]),
    ],
)
def test_a_tagged_number_is_read_whole(doses, text, expected):
    assert list(map(str, doses.normalize(text, now=NOW).slots)) == expected


def test_a_slot_that_no_fact_takes_is_still_the_utterances(booking):
    result = booking.normalize("call me a taxi, booking AB-1234")
    assert "reference=AB-1234" in map(str, result.slots)
    assert all(slot.name != "reference" for fact in result.facts if fact.value == "order_taxi" for slot in fact.slots)
    alone = booking.normalize("for two")
    assert (alone.facts, list(map(str, alone.slots))) == ([], ["people=2"])


def test_what_is_required_and_not_given_is_missing(booking):
    assert booking.normalize("book a table for two").facts[0].missing == ["date", "time"]
    assert booking.normalize("call me a taxi").facts[0].missing == []


def test_tomorrow_is_never_stale(booking):
    nows = ["2026-03-05", date(2026, 12, 31), datetime(2028, 2, 28, 23, 59)]
    dates = [booking.normalize("book a table tomorrow", now=now).slots[0].value for now in nows]
    assert dates == ["2026-03-06", "2027-01-01", "2028-02-29"]
    assert booking.normalize("book a table tomorrow").slots[0].value > date.today().isoformat()


@pytest.mark.parametrize(
    ("text", "requested", "expected"),
    [
        ("13", "people", ["people=13"]),
        ("13", "time", ["time=13:00"]),
        ("around 8", "time", ["time=20:00"]),  # As the examples' hours are.
        ("next friday", "date", ["date=2026-03-13"]),
        ("Cardiff", "origin", ["origin=Cardiff"]),
        ("the airport", "origin", ["origin=the airport"]),
        ("I'm not sure", "origin", []),
        ("no idea", "origin", []),
        ("thanks", "origin", []),
    ],
)
def test_a_bare_reply_fills_what_was_asked_for(booking, text, requested, expected):
    assert list(map(str, booking.normalize(text, now=NOW, requested=[requested]).slots)) == expected


def test_a_turn_that_only_changes_a_slot_continues_the_request(booking):
    history = ["book a table for two on Friday"]
    result = booking.normalize("make it Sunday instead", history=history, now=NOW)
    assert (said(result), result.facts[0].missing) == (["book_table date=2026-03-08"], ["time"])
    other = booking.normalize("order a taxi to the station instead", history=history)
    assert said(other) == ["order_taxi destination=the station"]
    assert said(booking.normalize("thanks", history=history)) == []


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [({"now": "soon"}, "now must be"), ({"now": 5}, "now must be"), ({"requested": ["peple"]}, "did you mean people")],
)
def test_a_wrong_argument_is_named(booking, arguments, cause):
    with pytest.raises(InputError, match=cause):
        booking.normalize("two", **arguments)


def test_slots_show_everywhere(booking):
    result = booking.normalize("book a table for two", now=NOW)
    assert {"slots.people": 2, "missing": "date, time"}.items() <= result.to_rows()[0].items()
    assert "slot people=2" in result.explain()
    assert "people=2" in result._repr_html_()
    assert json.loads(result.model_dump_json())["facts"][0]["slots"][0]["text"] == "two"
    assert pickle.loads(pickle.dumps(result)) == result
    report = evaluate(booking, [("book a table for [six](people) on [Monday](date)", "book_table")])
    assert (report.slots.f1, report.f1) == (1, 1)


def test_the_command_line_takes_now_and_requested_also_from_a_record(booking, warm_home, tmp_path, monkeypatch):
    monkeypatch.setenv("CANONFACT_HOME", str(warm_home))
    (file := tmp_path / "turns.jsonl").write_text('{"text": "13"}\n{"text": "13", "requested": ["date"]}\n')
    arguments = [
        "extract",
        "--pack",
        str(BOOKING),
        "--json",
        "--now",
        NOW,
        "--requested",
        "people",
        "--input",
        str(file),
    ]
    lines = CliRunner().invoke(app, arguments).stdout.splitlines()
    assert [json.loads(line)["slots"][0]["value"] for line in lines] == [13, "2026-03-13"]


def test_a_correction_carries_slots_and_reads_their_dates_anew(booking, warm_home, tmp_path):
    shutil.copytree(booking.build_index().folder, tmp_path / "indexes" / booking.build_index().folder.name)
    normalizer = SemanticNormalizer(BOOKING, home=tmp_path, progress=False)
    taught = normalizer.learn("the usual for [Hull](destination)", ["order_taxi"])
    normalizer.learn("same again tomorrow, 4", ["book_table"], slots={"date": "tomorrow", "people": "4"})
    plain = normalizer.learn("sort us out for two", ["book_table"])
    assert Correction.from_json(taught.to_json()) == taught
    assert [json.loads(each.to_json())["format"] for each in (taught, plain)] == [2, 1]
    assert said(normalizer.normalize("the usual for Hull")) == ["order_taxi destination=Hull"]
    assert said(normalizer.normalize("same again tomorrow, 4", now="2027-01-01")) == [
        "book_table date=2027-01-02 people=4"
    ]
    assert said(normalizer.normalize("sort us out for two")) == ["book_table people=2"]
    with pytest.raises(InputError, match="must quote the text"):
        normalizer.learn("a cab", ["order_taxi"], slots=[Slot(name="origin", text="Hull")])


def test_an_llms_slot_must_quote_the_utterance_and_then_wins(booking, warm_home):
    normalizer = SemanticNormalizer(BOOKING, home=warm_home, llm=LLM(base_url=BASE_URL), llm_mode="always")
    text = "a taxi to Stoke on Trent at 9pm"

    def taxi(place):
        return [call("", "INTENT=order_taxi", "a taxi", slots=[{"name": "destination", "text": place}])]

    with serving() as service:
        service.says(taxi("London"), taxi("Stoke on Trent"))
        assert said(normalizer.normalize(text)) == ["order_taxi destination=Stoke on Trent time=21:00"]
        assert "must quote the utterance" in service.requests[1].content.decode()
        assert '"destination"' in json.dumps(json.loads(service.requests[0].content)["tools"])


def test_declared_slots_need_no_examples_and_observations_have_them_too(make_pack, warm_home):
    values = {"BOUGHT": ["bought some feed", "paid for feed"], "FED": ["fed the goats", "gave the goats their feed"]}
    slots = {
        "cost": {"type": "money", "of": ["BOUGHT"]},
        "day": {"type": "date"},
        "sort": {"values": {"hay": ["dried grass"], "pellet": None}},
    }
    pack = make_pack({"format": 2, "dimensions": {"LOG": {"values": values}}, "slots": slots})
    normalizer = SemanticNormalizer(pack, home=warm_home, progress=False)
    result = normalizer.normalize("Ann bought some feed for €12.50 yesterday. Bo fed the goats pellets", now=NOW)
    assert said(result) == ["BOUGHT cost=12.5 EUR day=2026-03-04", "FED sort=pellet"]
    (slot,) = normalizer.normalize("Ann bought some feed on 3/4/2026").facts[0].slots
    assert (slot.text, slot.value) == ("3/4/2026", None)


def test_an_encoder_with_no_token_vectors_still_learns_slots(warm_home):
    class Sentences:
        fingerprint = "sentences only"

        def encode(self, texts):
            return load_encoder().encode(texts)

    normalizer = SemanticNormalizer(BOOKING, home=warm_home, encoder=Sentences(), progress=False)
    assert said(normalizer.normalize("book a table for eight at 7pm")) == ["book_table people=8 time=19:00"]


@pytest.mark.parametrize(
    "text", ["see [the docs](https://example.org/a)", "[notes](README.md)", "![logo](img)", "call f[i](x)", "[ ](a)"]
)
def test_what_only_looks_like_a_mark_stays_text(tmp_path, text):
    pack = load_pack(create_pack(tmp_path / "p", [(text, "read"), ("for [two](people)", "book")]))
    assert ([each.text for each in pack.exemplars], list(pack.slots)) == ([text, "for two"], ["people"])


def test_a_lexicon_of_format_1_has_no_marks(make_pack):
    lexicon = {"format": 1, "dimensions": {"A": {"values": {"B": ["for [two](people)"]}}}}
    assert load_pack(make_pack(lexicon)).exemplars[0].text == "for [two](people)"
    with pytest.raises(PackError, match="slots need format: 2"):
        load_pack(make_pack(lexicon | {"slots": {"day": {"type": "date"}}}))


def test_offsets_survive_any_text_and_a_row_may_have_no_label(tmp_path):
    rows = [
        {"text": " get [a](b) and [x] now", "label": "get", "slots": [{"name": "item", "start": 16, "end": 19}]},
        {"text": "two", "slots": [{"name": "count", "start": 0, "end": 3}], "requested": ["count"]},
    ]
    pack = load_pack(create_pack(tmp_path / "p", rows))
    assert [(row.text, row.text[slice(*row.slots[0][1:3])], row.requested) for row in pack.slot_rows] == [
        ("get [a](b) and [x] now", "[x]", ()),
        ("two", "two", ("count",)),
    ]
    assert [each.text for each in pack.exemplars] == ["get [a](b) and [x] now"]
    marking = Marking("a [b](c) d", (Marked("e", 9, 10),))
    assert read_inline(write_inline(*marking[:2])) == marking
    with pytest.raises(InputError, match=r"row 1: the slot 'item' at 2 to 9 covers no word"):
        create_pack(tmp_path / "q", [{"text": "get", "label": "a", "slots": [{"name": "item", "start": 2, "end": 9}]}])


@pytest.mark.parametrize(
    ("slot", "cause"),
    [({}, "the slot is empty"), ({"type": "date", "of": ["Bee"]}, "unknown value 'Bee'"), ({"patterns": ["("]}, "bad")],
)
def test_a_faulty_declaration_is_named(make_pack, slot, cause):
    with pytest.raises(PackError, match=cause):
        load_pack(make_pack({"format": 2, "dimensions": {"A": {"values": {"B": ["b"]}}}, "slots": {"s": slot}}))
