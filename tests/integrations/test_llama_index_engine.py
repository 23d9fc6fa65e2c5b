import asyncio
import sqlite3
from contextlib import closing
from datetime import date, datetime

import pytest
from llama_index.core import Document, VectorStoreIndex
from llama_index.core.llms import MockLLM
from llama_index.core.node_parser import SentenceSplitter
from llama_index.core.query_engine import RouterQueryEngine
from llama_index.core.tools import QueryEngineTool

from canonfact import InputError, SemanticNormalizer, StorageError
from canonfact.integrations.llama_index import FactQueryEngine, IntentSelector, LocalEmbedding

pytestmark = pytest.mark.slow

NOW = "2026-03-12T09:00"
CARE = [
    ("Ann Jones", "2026-03-02", "Had a fall in the hall. Mrs Jones was confused."),
    ("Ann Jones", datetime(2026, 3, 11, 23), "Slipped in the bathroom"),
    ("Bob", date(2026, 2, 11), "Took his medication. No pain reported."),
    ("Bob", "2026-03-10T08:00+01:00", "Refused his tablets and was agitated"),
    ("Cy", "2026/03/11", "Did not fall. Slept well."),
    (104, 1773300000, "Slept badly. Daughter visited"),
    ("May", "2026-03-09", "Tripped in the garden, complained of pain in her hip"),
    ("Di", None, "Was tearful"),
]
NURSERY = [
    ("2026-02-03", "Zoé a 39,2 de température"),
    ("2026-03-10", "Léa has a fever and a cough"),
    ("2026-03-11", "Hugo has no fever. He slept"),
    ("2026-03-11", "Léa didn't sleep. She ate everything"),
    ("2026-03-12", "Hugo refused lunch, had Calpol. Maybe Noah has a fever"),
]


def care_notes():
    return [Document(id_=str(at), text=t, metadata={"who": who, "on": on}) for at, (who, on, t) in enumerate(CARE)]


@pytest.fixture(scope="module")
def home_engine(care):
    return FactQueryEngine.from_documents(care_notes(), normalizer=care, subject_key="who", date_key="on", now=NOW)


@pytest.fixture(scope="module")
def nursery_engine(nursery):
    documents = [Document(text=text, metadata={"day": day}) for day, text in NURSERY]
    return FactQueryEngine.from_documents(documents, normalizer=nursery, date_key="day", now=NOW)


def outcome(response):
    return response.metadata["count"], ", ".join(response.metadata["subjects"])


@pytest.mark.parametrize(
    ("question", "count", "subjects"),
    [
        ("Who fell?", 2, "Ann Jones, May"),
        ("can you tell me which of our residents had falls, please", 2, "Ann Jones, May"),
        ("How many falls were there in March?", 3, "Ann Jones, May"),
        ("how many fell", 2, "Ann Jones, May"),
        ("how many tenants fell", 2, "Ann Jones, May"),
        ("list the tenants that fell", 2, "Ann Jones, May"),
        ("any tenants falling this week?", 2, "Ann Jones, May"),
        ("hwo many poeple fell lsat week", 1, "Ann Jones"),
        ("how often did mrs jones fall", 2, "Ann Jones"),
        ("who fell the most", 2, "Ann Jones"),
        ("Did May fall in March", 1, "May"),
        ("who refsued medicaton", 1, "Bob"),
        ("Who didn't take their meds this week?", 1, "Bob"),
        ("who never took their medication", 0, ""),
        ("qui n'a pas pris ses médicaments", 1, "Bob"),
        ("Who has not had a fall?", 1, "Cy"),
        ("who didnt sleep well", 1, "104"),
        ("Who slept well?", 1, "Cy"),
        ("Who couldn't sleep", 1, "104"),
        ("residents with no pain", 1, "Bob"),
        ("Who fell and was confused?", 1, "Ann Jones"),
        ("who was confused or agitated", 2, "Ann Jones, Bob"),
        ("what happened to Ann", 3, "Ann Jones"),
        ("who wandered", 0, ""),
    ],
)
def test_it_answers_over_a_pack_made_from_a_csv(home_engine, question, count, subjects):
    assert outcome(home_engine.query(question)) == (count, subjects)


@pytest.mark.parametrize(
    ("question", "count", "subjects"),
    [
        ("How many children had a fever this week?", 1, "Léa"),
        ("who had a fevr", 2, "Léa, Zoé"),
        ("Who didn't nap?", 1, "Léa"),
        ("who ate", 1, "Léa"),
        ("Qui n'a rien mangé ?", 1, "Hugo"),
        ("Who ate broccoli?", None, ""),
        ("who had medicine today", 1, "Hugo"),
        ("Which symptoms did lea have", 2, "Léa"),
        ("combien d'enfants ont eu de la fievre en février", 1, "Zoé"),
        ("Est-ce que Hugo a dormi hier ?", 1, "Hugo"),
    ],
)
def test_it_answers_over_a_pack_with_keywords(nursery_engine, question, count, subjects):
    assert outcome(nursery_engine.query(question)) == (count, subjects)


@pytest.mark.parametrize(
    ("question", "cause"),
    [
        ("Who had a fever?", "'had a fever' is nothing that the pack surely knows"),
        ("who refused a shower", "'shower'"),
        ("who fell in the bathroom", "don't record 'in the bathroom'"),
        ("who had a serious fall", "'serious'"),
        ("how many diabetic residents fell", "'diabetic'"),
        ("How many women fell", "'women'"),
        ("why did Ann fall", "'why'"),
        ("who fell recently", "'recently'"),
        ("who fell yesterday and in January", "no single period"),
        ("Did Zoe fall", "no note is about 'Zoe'"),
        ("what is a fall", "nothing that the pack"),
        ("who fell and when", "several things"),
        ("who fell'; DROP TABLE facts; --", "can't answer"),
        ("", "nothing that the pack"),
        ("\ud800\x1b[2J 🙂", "can't answer"),
    ],
)
def test_it_never_guesses(home_engine, question, cause):
    response = home_engine.query(question)
    assert cause in str(response)
    assert outcome(response) == (None, "") and not response.metadata["answered"] and response.source_nodes == []


def test_an_answer_cites_its_notes_and_says_what_it_left_out(home_engine, nursery_engine):
    response = asyncio.run(home_engine.aquery("When did Ann fall?"))
    assert response.metadata["dates"] == ["2026-03-02", "2026-03-11"]
    assert [(each.node.ref_doc_id, each.text) for each in response.source_nodes] == [
        ("0", CARE[0][2]),
        ("1", CARE[1][2]),
    ]
    assert [(fact.value, fact.date.day) for fact in response.metadata["facts"]] == [("FALL", 2), ("FALL", 11)]
    assert home_engine.query("when did Ann last fall").metadata["dates"] == ["2026-03-11"]
    assert "no date: 1" in str(home_engine.query("who was tearful this week"))
    assert "Uncertain facts left out: 1" in str(nursery_engine.query("Who had a fever?"))


def test_silence_is_no_denial(home_engine):
    response = home_engine.query("Who did not fall?")
    assert outcome(response) == (1, "Cy") and "silence is no denial" in str(response)
    assert response.metadata["silent"] == ["104", "Bob", "Di"]
    assert str(home_engine.query("Did Cy fall?")).startswith("No: a note denies it")
    assert str(home_engine.query("Did Bob fall?")).startswith("No note says so")


def test_the_file_keeps_inserts_and_deletes_and_nothing_is_read_twice(care, tmp_path, monkeypatch):
    file, notes = tmp_path / "new" / "facts.sqlite", care_notes()
    first = FactQueryEngine.from_documents(notes, care, path=file, subject_key="who", date_key="on")
    engine = FactQueryEngine(care, path=file)
    with monkeypatch.context() as patch:
        patch.setattr(care, "normalize", None)
        engine.insert_nodes(notes)
        assert outcome(engine.query("how many falls")) == (3, "Ann Jones, May")
    engine.insert(Document(id_="6", text="Fell in the lounge", metadata={"who": "Robert'); DROP TABLE notes"}))
    assert engine.delete_ref_doc("0") and not engine.delete_ref_doc("0")
    assert outcome(first.query("how many falls")) == (2, "Ann Jones, Robert'); DROP TABLE notes")
    frame = engine.to_dataframe()
    assert frame[frame.value == "FALL"].status.value_counts().to_dict() == {"accepted": 2, "denied": 1}
    assert frame.date.dt.month.max() == 3


def test_a_file_that_is_not_ours_is_left_alone(care, nursery, tmp_path):
    FactQueryEngine(care, path=tmp_path / "facts")
    with pytest.raises(StorageError, match="of the pack 'care"):
        FactQueryEngine(nursery, path=tmp_path / "facts")
    with closing(sqlite3.connect(tmp_path / "facts")) as connection:
        connection.execute("PRAGMA user_version = 3")
    with pytest.raises(StorageError, match="format 3 is newer"):
        FactQueryEngine(care, path=tmp_path / "facts")
    (tmp_path / "notes").write_text("my notes " * 99)
    with pytest.raises(StorageError, match="not a database"):
        FactQueryEngine(care, path=tmp_path / "notes")
    assert (tmp_path / "notes").read_text() == "my notes " * 99


def test_bad_input_is_named(care):
    engine = FactQueryEngine(care, date_key="on")
    with pytest.raises(InputError, match=r"'on' of the node 'a' .* got '03/04/2026'"):
        engine.insert(Document(id_="a", text="Ann fell", metadata={"on": "03/04/2026"}))
    with pytest.raises(InputError, match="item 1 must be a Document"):
        engine.insert_nodes(["Ann fell"])
    engine.insert(Document(text="Ann fell"))
    assert "no dates" in str(engine.query("who fell today")) and "no dates" in str(engine.query("when did Ann fall"))


def test_a_correction_shows_after_a_refresh(home):
    normalizer = SemanticNormalizer("nursery", home=home)
    engine = FactQueryEngine.from_documents([Document(text="Léa is a radiator")], normalizer)
    normalizer.learn("Léa is a radiator", ["HEALTH_STATUS=FEVER"])
    assert "refresh()" in str(engine.query("Who had a fever?"))
    assert (engine.refresh(), engine.refresh()) == (1, 0)
    assert outcome(engine.query("Who had a fever?")) == (1, "Léa")


def test_chunks_carry_their_subject_and_what_they_share_counts_once(nursery):
    document = Document(text="Léa has a cough. She threw up. She slept. Hugo has a rash. He cried.")
    nodes = SentenceSplitter(chunk_size=8, chunk_overlap=4, tokenizer=str.split).get_nodes_from_documents([document])
    assert sum("threw up" in node.text for node in nodes) == 2
    frame = FactQueryEngine.from_nodes(nodes, nursery).to_dataframe()
    assert list(frame.subject + " " + frame.value) == [
        "Léa COUGH",
        "Léa VOMITING",
        "Léa ASLEEP",
        "Hugo RASH",
        "Hugo UPSET",
    ]


def test_it_is_a_tool_beside_a_vector_engine(care, home_engine):
    index = VectorStoreIndex.from_documents(care_notes()[:1], embed_model=LocalEmbedding())
    tools = [QueryEngineTool.from_defaults(index.as_query_engine(llm=MockLLM()), name="search"), home_engine.as_tool()]
    selector = IntentSelector(care, routes={"INCIDENT": "facts"}, default="search")
    router = RouterQueryEngine(selector, tools, llm=MockLLM())
    assert outcome(router.query("Who fell?")) == (2, "Ann Jones, May")
    assert "count" not in router.query("When is the fire alarm tested?").metadata
