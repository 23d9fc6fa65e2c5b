"""Questions and queries over a log whose facts are its labels, so that no test depends on how a note is read."""

import asyncio
import json
import runpy
import shutil
from datetime import date, datetime
from pathlib import Path

import pytest
from llama_index.core import Document
from llm_mock import error, serving

from canonfact import LLM, CanonicalFact, FactQuery, InputError, SemanticNormalizer, Slot, create_pack
from canonfact.integrations.llama_index import FactQueryEngine
from canonfact.query.store import FactStore, Note

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]
LOG = ROOT / "benchmarks/data/logs/fleet"
BENCHMARK = runpy.run_path(str(ROOT / "benchmarks/questions.py"))
QUESTIONS = BENCHMARK["lines"](LOG / "questions.jsonl")
TODAY = "2026-05-21"


def normalizer_for(folder, home, roster):
    pack = create_pack(folder / "fleet", LOG / "train.csv", reads="observations", roster=roster)
    return SemanticNormalizer(pack, home=home, progress=False)


@pytest.fixture(scope="module")
def fleet(warm_home, tmp_path_factory):
    return normalizer_for(tmp_path_factory.mktemp("fleet"), warm_home, LOG / "roster.csv")


@pytest.fixture(scope="module")
def file(tmp_path_factory):
    return tmp_path_factory.mktemp("facts") / "facts.sqlite"


@pytest.fixture(scope="module")
def engine(fleet, file):
    return BENCHMARK["engine_for"](LOG, fleet, file, true_facts=True)


@pytest.mark.parametrize("entry", QUESTIONS, ids=[entry["question"] for entry in QUESTIONS])
def test_a_question_is_answered_or_declined_over_its_word(engine, entry):
    response = engine.query(entry["question"])
    if "declined" in entry:
        assert not response.metadata["answered"] and entry["declined"] in str(response)
    else:
        assert BENCHMARK["verdict"](entry, response) == "right", str(response)
        again = engine.run(json.loads(json.dumps(response.metadata["query"])))
        assert again.metadata == response.metadata


@pytest.mark.parametrize(("name", "least"), [("hotel", 38), ("wind_farm", 51), ("bakery", 26)])
def test_other_logs_get_no_wrong_answer(name, least, warm_home, tmp_path):
    log = LOG.with_name(name)
    pack = create_pack(tmp_path / name, log / "train.csv", reads="observations", roster=log / "roster.csv")
    normalizer = SemanticNormalizer(pack, home=warm_home, progress=False)
    engine = BENCHMARK["engine_for"](log, normalizer, tmp_path / "f", true_facts=True)
    entries = BENCHMARK["lines"](log / "questions.jsonl")
    verdicts = {each["question"]: BENCHMARK["verdict"](each, engine.query(each["question"])) for each in entries}
    assert [question for question, verdict in verdicts.items() if verdict == "wrong"] == []
    assert [*verdicts.values()].count("right") >= least


def test_a_fact_counts_as_often_as_its_words_say(fleet):
    notes = ["T-40 stalled twice.", "T-41 stalled x3", "V-11 stalled, and Sue washed it twice.", "V-12 stalled 2 times"]
    engine = FactQueryEngine.from_documents([Document(text=text) for text in notes], fleet)
    found = engine.query("How many stalls per vehicle?").metadata
    assert (found["count"], found["groups"]) == (8, {"T-41": 3, "T-40": 2, "V-12": 2, "V-11": 1})
    assert engine.query("Which trucks stalled more than twice?").metadata["subjects"] == ["T-41"]
    assert engine.query("How many stalls did V-11 & 12 have?").metadata["count"] == 3


def test_with_no_roster_a_type_is_declined_unless_it_stands_before_an_id(warm_home, tmp_path):
    engine = BENCHMARK["engine_for"](LOG, normalizer_for(tmp_path, warm_home, None), tmp_path / "f", true_facts=True)
    assert engine.query("How many times did truck T-40 stall?").metadata["count"] == 3
    assert engine.query("Did we wash V-12?").metadata["count"] == 1
    assert engine.query("Which vehicles are still off the road?").metadata["subjects"] == ["FL-2", "T-41"]
    for question, word in (("Which trucks stalled?", "trucks"), ("How many van dents?", "van")):
        assert f"don't record '{word}'" in str(engine.query(question))
    for question in ("Which vehicles had no defects?", "Count defects by vehicle type"):
        assert "init --roster" in str(engine.query(question))


def test_a_roster_may_spell_its_types_and_numbers_freely(warm_home, tmp_path):
    rows = ("V-11,Van", "V-12,van", "T-40,sweeping machine", "T-41,truck", "Trailer No. 2,trailer")
    (roster := tmp_path / "roster.csv").write_text("\n".join(["name,type", *rows]))
    engine = BENCHMARK["engine_for"](LOG, normalizer_for(tmp_path, warm_home, roster), tmp_path / "f", true_facts=True)
    assert engine.run(FactQuery(facts="DEFECT=PUNCTURE", group_by="type")).metadata["groups"] == {"Van": 4}
    assert engine.query("Which machines had a puncture?").metadata["subjects"] == ["V-11", "V-12"]
    assert engine.query("Which sweeping machines had a puncture?").metadata["subjects"] == []
    for name in ("trailer 2", "trailer number 2", "No. 2 trailer"):
        assert engine.query(f"Did {name} have a puncture?").metadata["query"]["subjects"] == ["Trailer No. 2"]


def test_a_word_for_a_state_asks_for_it_but_not_for_its_length(engine):
    found = engine.query("Is T-40 working?").metadata
    assert (found["asked"], found["query"]["latest"]) == (["STATUS=AVAILABLE"], True)
    assert engine.query("Which vans were working last week?").metadata["asked"] == ["STATUS=AVAILABLE"]
    assert not engine.query("Which trucks had a service?").metadata["answered"]
    assert "not how long" in str(engine.query("How many days was T-40 off the road?"))
    assert "with 'all'" in str(engine.query("Did the trucks all stall?"))


@pytest.mark.parametrize(
    ("fields", "count", "groups"),
    [
        ({"facts": "defect", "subject_types": "Van", "group_by": "subject"}, 4, {"V-11": 3, "V-12": 1}),
        ({"facts": "DEFECT", "group_by": "depot", "count": "subjects"}, 5, {"Leeds": 3, "York": 2}),
        ({"facts": "DEFECT", "metadata": {"Depot": "york"}, "at_least": 2}, 3, {"T-40": 3}),
        ({"facts": "DEFECT", "period": "2026-05-12/", "group_by": "week"}, 4, {"2026-05-11": 2, "2026-05-18": 2}),
        ({"facts": "DEFECT", "period": "2026-05-11", "group_by": "day"}, 2, {"2026-05-11": 2}),
        ({"facts": "DEFECT", "period": "April", "top": 5}, 1, {"V-11": 1}),
        ({"facts": "JOB", "group_by": "value", "top": 1}, 2, {"JOB=REFUELLED": 2, "JOB=WASHED": 2}),
        ({"facts": "STATUS", "latest": True, "group_by": "value"}, 4, {"STATUS=AVAILABLE": 2, "STATUS=OFF_ROAD": 2}),
        ({"facts": "STATUS=OFF_ROAD", "latest": True, "period": "2026-05-07", "top": 9}, 1, {"T-40": 1}),
        ({"subjects": "T-40", "latest": True, "count": "days"}, 3, {}),
        ({"subjects": ["t41"], "group_by": "type"}, 3, {"truck": 3}),
        ({"facts": "DEFECT=STALL", "subject_types": "van", "group_by": "subject"}, 0, {}),
        ({"facts": "DEFECT", "status": "unstated", "subject_types": "forklift"}, 1, {}),
    ],
)
def test_a_query_is_run(engine, fields, count, groups):
    found = engine.run(FactQuery(**fields)).metadata
    assert (found["count"], list(found["groups"].items())) == (count, list(groups.items()))


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"facts": "DEFECT=STAL"}, "did you mean STALL"),
        ({"subject_types": "bus"}, "unknown subject type 'bus'.*forklift"),
        ({"group_by": "driver"}, "unknown group 'driver'.*depot"),
        ({"metadata": {"driver": "Sue"}}, "unknown metadata key 'driver'"),
        ({"period": "2026-05-09/2026-05-01"}, "period must be"),
        ({"period": "last week or so"}, "period must be"),
        ({"top": 0}, "top: "),
        ({"fact": "DEFECT"}, "fact: "),
    ],
)
def test_a_wrong_query_is_named(engine, fields, cause):
    with pytest.raises(InputError, match=cause):
        engine.run(fields)


def test_what_no_note_has_is_declined_and_not_counted_as_none(engine):
    assert "no note is about 'V-99'" in str(engine.run(FactQuery(subjects="V-99")))
    assert "no note is about 'shift=night'" in str(engine.run(FactQuery(metadata={"shift": "night"})))


def test_a_fact_is_dated_by_its_words_counted_from_its_note(nursery):
    notes = [("2026-03-10", "Léa had a fever yesterday"), (None, "Hugo had a fever yesterday")]
    documents = [Document(text=text, metadata={"day": day}) for day, text in notes]
    engine = FactQueryEngine.from_documents(documents, nursery, date_key="day", now=TODAY)
    response = engine.query("How many fevers per day?")
    assert response.metadata["groups"] == {"2026-03-09": 1} and "in no group: 1" in str(response)
    assert engine.query("Who had a fever on 10 March?").metadata["subjects"] == []


def test_within_a_day_the_latest_goes_by_the_notes_time_and_then_by_its_words(fleet, tmp_path):
    def note(name, time, *values):
        facts = [CanonicalFact(subjects=[name], dimension="STATUS", value=v, span=(at, at)) for at, v in values]
        node = json.dumps({"metadata": {"at": f"{TODAY}T{time}"}})
        return Note(name + time, name + time, date(2026, 5, 21), {"accepted": facts}, node=node)

    late, early = note("V-11", "15:00", (0, "OFF_ROAD")), note("V-11", "09:00", (0, "AVAILABLE"))
    FactStore(tmp_path / "f", fleet.pack.id).put(
        [late, early, note("V-12", "10:00", (9, "AVAILABLE"), (0, "OFF_ROAD"))]
    )
    engine = FactQueryEngine(fleet, path=tmp_path / "f", date_key="at")
    assert engine.run(FactQuery(facts="STATUS=OFF_ROAD", latest=True)).metadata["subjects"] == ["V-11"]
    assert str(engine.query("Is V-12 off the road?")).startswith("No: the latest note says STATUS=AVAILABLE")


def test_a_state_that_notes_repeat_is_not_counted_as_so_many_events(fleet, tmp_path):
    facts = {"accepted": [CanonicalFact(subjects=["V-11"], dimension="STATUS", value="OFF_ROAD")]}
    FactStore(tmp_path / "f", fleet.pack.id).put(
        [Note(str(day), str(day), date(2026, 5, day), facts) for day in (4, 5)]
    )
    engine = FactQueryEngine(fleet, path=tmp_path / "f")
    assert "can't be counted" in str(engine.query("How many times was V-11 off the road?"))
    assert engine.query("How many vans were off the road?").metadata["count"] == 1
    assert "repeat the state before them: 1" in str(engine.run(FactQuery(facts="STATUS=OFF_ROAD")))


def test_a_state_is_asked_for_by_a_keywords_particle(warm_home):
    normalizer = SemanticNormalizer(ROOT / "examples/maintenance", home=warm_home, progress=False)
    documents = [Document(text=text) for text in ("K-3 shut down", "P-204 shut down", "K-3 restarted")]
    engine = FactQueryEngine.from_documents(documents, normalizer)
    assert engine.query("Which machines are still down?").metadata["subjects"] == ["P-204"]


def test_a_datetime_slot_is_matched_to_the_minute_or_by_its_day(make_pack, warm_home, tmp_path):
    values = {"call": ["call me back"], "stop": ["stop calling"]}
    lexicon = {"dimensions": {"INTENT": {"values": values}}, "slots": {"when": {"type": "datetime"}}}
    normalizer = SemanticNormalizer(make_pack({"format": 3, "reads": "requests"} | lexicon), home=warm_home)

    def note(who, when):
        slots = [Slot(name="when", value=when, text=when)]
        return Note(
            who, who, None, {"accepted": [CanonicalFact(subjects=[who], dimension="INTENT", value="call", slots=slots)]}
        )

    FactStore(tmp_path / "f", normalizer.pack.id).put(
        [note("Ann", "2026-05-22T09:00"), note("Bob", "2026-05-22T15:30")]
    )
    engine = FactQueryEngine(normalizer, path=tmp_path / "f", now=TODAY)
    for when in (datetime(2026, 5, 22, 15, 30), "2026-05-22T15:30", "tomorrow at 3:30pm"):
        assert engine.run(FactQuery(slots={"when": when})).metadata["subjects"] == ["Bob"], when
    for when in (date(2026, 5, 22), "tomorrow"):
        assert engine.run(FactQuery(slots={"when": when})).metadata["subjects"] == ["Ann", "Bob"], when


def test_a_released_store_is_grouped_as_it_is_and_after_a_refresh(nursery, tmp_path):
    engine = FactQueryEngine(nursery, path=shutil.copy(ROOT / "tests/released/fixtures/f5925c0/facts.sqlite", tmp_path))
    query = FactQuery(facts="HEALTH_STATUS=FEVER", subjects="Léa", group_by="month")
    assert engine.run(query).metadata["groups"] == {"2026-03": 2}
    assert engine.refresh() and engine.run(query).metadata["groups"] == {"2026-03": 2}


def test_the_tool_offers_the_packs_names_and_tells_an_agent_its_mistakes(engine):
    tool = engine.as_tool()
    fields = tool.metadata.to_openai_tool()["function"]["parameters"]["properties"]
    assert {"DEFECT", "DEFECT=STALL"} <= set(fields["facts"]["items"]["enum"])
    assert fields["subject_types"]["items"]["enum"] == ["box trailer", "forklift", "truck", "van"]
    assert "depot" in fields["group_by"]["anyOf"][0]["enum"] and "slots" not in fields
    called = asyncio.run(tool.acall(facts=["DEFECT=STALL"], group_by="shift", period=None, metadata={"depot": None}))
    assert called.content.startswith("3: late (2), early (1).")
    assert tool("Which trucks stalled?").content == tool(input="Which trucks stalled?", top=None).content
    assert tool("Which trucks stalled?").raw_output.metadata["subjects"] == ["T-40"]
    assert (wrong := tool(facts=["DEFECT=RUST"])).is_error and "RUST" in wrong.content


@pytest.fixture
def with_llm(engine, fleet, file):
    with serving() as service:
        llm = LLM("gpt-test", api_key="none", base_url="http://127.0.0.1:9/v1", retries=0)
        yield FactQueryEngine(fleet, path=file, now=TODAY, llm=llm), service


def test_an_llm_writes_only_what_the_parser_declines_and_sees_no_note(with_llm):
    engine, service = with_llm
    service.says([{"facts": ["DEFECT=STALL"], "subject_types": ["truck"], "top": None, "unused_words": []}])
    assert not engine.query("Which trucks stalled?").metadata["by_llm"] and not service.requests
    response = engine.query("Tot up how unreliable the lorries' engines are")
    assert response.metadata["by_llm"] and "3: T-40 (3). Read as: DEFECT=STALL, truck. An LLM" in str(response)
    sent = service.requests[0].content.decode()
    assert TODAY in sent and not any(words in sent for words in ("ring road", "Leeds", "T-40"))


@pytest.mark.parametrize(
    ("reply", "degraded"),
    [
        ([{"facts": ["DEFECT=PUNCTURE"], "unused_words": ["slow"]}], False),
        ([], False),
        ([{}], False),
        ([{"facts": ["DEFECT=SLOW_PUNCTURE"]}], True),
        (["[1, 2"], True),
        (error(500), True),
    ],
)
def test_a_question_stays_declined_where_the_llm_has_no_valid_query_for_all_of_it(with_llm, reply, degraded):
    engine, service = with_llm
    service.says(reply)
    response = engine.query("How many slow punctures?")
    assert not response.metadata["answered"] and "don't record 'slow'" in str(response)
    assert [each["part"] for each in response.metadata["degraded"]] == ["llm"] * degraded
