"""The query engine counts each note once, and loses none."""

import copy
import json
import pickle
import random
import sqlite3
from contextlib import closing
from datetime import date

import pytest
from llama_index.core import Document
from llama_index.core.node_parser import HierarchicalNodeParser, SentenceSplitter, TokenTextSplitter, get_leaf_nodes
from llama_index.core.schema import NodeRelationship, RelatedNodeInfo, TextNode

from canonfact import SemanticNormalizer, StorageError
from canonfact.integrations.llama_index import FactExtractor, FactQueryEngine

pytestmark = pytest.mark.slow

DIARY = (
    "Léa has a cough. Hugo has a rash. Noah has a fever. Zoé threw up. Emma slept. Hugo cried. "
    "Léa has a fever. Noah slept. Zoé has a cough. Emma has a rash. Emma has a fever. Zoé slept."
)
STATED = [
    *("Léa COUGH", "Hugo RASH", "Noah FEVER", "Zoé VOMITING", "Emma ASLEEP", "Hugo UPSET"),
    *("Léa FEVER", "Noah ASLEEP", "Zoé COUGH", "Emma RASH", "Emma FEVER", "Zoé ASLEEP"),
]


def sentences(size, overlap):
    return SentenceSplitter(chunk_size=size, chunk_overlap=overlap, tokenizer=str.split)


def hierarchy(document):
    levels = {"large": sentences(24, 4), "medium": sentences(16, 4), "small": sentences(8, 4)}
    parser = HierarchicalNodeParser.from_defaults(node_parser_ids=list(levels), node_parser_map=levels)
    return parser.get_nodes_from_documents([document])


SPLITS = {
    "whole": lambda document: [document],
    "overlapping": lambda document: sentences(8, 4)([document]),
    "two sizes": lambda document: sentences(8, 4)([document]) + sentences(12, 0)([document]),
    "with its document": lambda document: [document, *sentences(8, 4)([document])],
    "hierarchical": hierarchy,
    "leaves": lambda document: get_leaf_nodes(hierarchy(document)),
}


def facts(engine):
    frame = engine.to_dataframe()
    return sorted(frame.subject + " " + frame.value) if len(frame) else []


def chunk(text, doc_id, **fields):
    return TextNode(text=text, relationships={NodeRelationship.SOURCE: RelatedNodeInfo(node_id=doc_id)}, **fields)


@pytest.mark.parametrize("named", [{}, {"id_": "diary"}], ids=["random id", "own id"])
@pytest.mark.parametrize("split", SPLITS.values(), ids=SPLITS)
def test_a_script_that_runs_again_reads_and_adds_nothing(nursery, tmp_path, monkeypatch, split, named):
    for _ in range(3):
        document = Document(text=DIARY, **named)
        engine = FactQueryEngine.from_nodes(split(document), nursery, path=tmp_path / "facts")
        assert facts(engine) == sorted(STATED)
        monkeypatch.setattr(nursery, "normalize", None)
    assert engine.delete_ref_doc(document.id_) and facts(engine) == []


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("split", SPLITS.values(), ids=SPLITS)
def test_chunks_count_once_in_any_order_and_over_several_calls(nursery, split, seed):
    nodes = split(Document(text=DIARY))
    random.Random(seed).shuffle(nodes)
    assert facts(FactQueryEngine.from_nodes(nodes, nursery)) == sorted(STATED)
    engine = FactQueryEngine.from_nodes(nodes[::2], nursery)
    engine.insert_nodes(nodes[1::2])
    assert facts(engine) == sorted(STATED)


def test_another_splitter_or_an_extractor_makes_no_other_note(nursery):
    engine = FactQueryEngine(nursery)
    for split in SPLITS.values():
        engine.insert_nodes(split(Document(text=DIARY)))
        assert facts(engine) == sorted(STATED)
    engine.insert_nodes(FactExtractor(normalizer=nursery)([Document(text=DIARY)]))
    assert facts(engine) == sorted(STATED)


def test_a_fact_that_a_chunks_end_cuts_counts_once(nursery):
    splitter = TokenTextSplitter(chunk_size=6, chunk_overlap=4, tokenizer=str.split)
    nodes = splitter([Document(text="Today Léa has a fever of 39 degrees")])
    assert sum("Léa has a fever" in node.text or "fever of" in node.text for node in nodes) > 1
    assert facts(FactQueryEngine.from_nodes(nodes, nursery)) == ["Léa FEVER"]


@pytest.mark.parametrize("keys", [{}, {"subject_key": "child", "date_key": "day"}])
def test_the_same_words_on_another_day_or_of_another_subject_are_another_note(nursery, keys):
    engine = FactQueryEngine(nursery, **keys)
    for run in range(2):
        for child, day in [("Léa", 10), ("Léa", 11), ("Hugo", 11)]:
            metadata = {"child": child, "day": date(2026, 3, day), "last_modified_date": run}
            engine.insert(Document(text="Has a fever", metadata=metadata))
        assert len(engine.to_dataframe()) == 3


def test_equal_notes_in_one_call_or_with_ids_of_their_own_all_count(nursery):
    engine = FactQueryEngine(nursery)
    for _ in range(2):
        engine.insert_nodes([Document(text="Léa threw up") for _ in range(2)])
        for name in ("morning", "evening"):
            engine.insert(Document(id_=name, text="Léa threw up"))
        assert facts(engine) == ["Léa VOMITING"] * 4


def test_two_documents_may_share_a_chunk_id(nursery):
    nodes = [chunk("Léa has a fever", "a", id_="0"), chunk("Hugo has a fever", "b", id_="0")]
    engine = FactQueryEngine.from_nodes(nodes, nursery)
    assert [each.text for each in engine.query("Who had a fever?").source_nodes] == [node.text for node in nodes]
    engine.delete_ref_doc("a")
    assert facts(engine) == ["Hugo FEVER"]


def test_later_chunks_are_added_and_go_on_with_the_subject(nursery):
    engine = FactQueryEngine(nursery)
    for place, text in enumerate(["Léa has a cough.", "She threw up.", "She slept.", "She threw up."]):
        engine.insert_nodes([chunk(text, "diary", id_=str(place))])
    assert facts(engine) == ["Léa ASLEEP", "Léa COUGH", "Léa VOMITING", "Léa VOMITING"]
    engine.insert_nodes([chunk("Hugo has a rash.", "diary", id_="0")])
    assert facts(engine) == ["Hugo ASLEEP", "Hugo RASH", "Hugo VOMITING", "Hugo VOMITING"]


@pytest.mark.parametrize("split", SPLITS.values(), ids=SPLITS)
def test_an_edited_document_replaces_its_chunks(nursery, split):
    engine = FactQueryEngine.from_nodes(SPLITS["overlapping"](Document(id_="diary", text=DIARY)), nursery)
    engine.insert_nodes(split(Document(id_="diary", text="Hugo has a fever.")))
    assert facts(engine) == ["Hugo FEVER"]


def test_a_delete_or_an_update_during_a_refresh_stands(home, tmp_path, monkeypatch):
    normalizer = SemanticNormalizer("nursery", home=home)
    documents = [Document(id_=name, text=f"{name} has a fever") for name in ("Léa", "Hugo", "Noah")]
    engine = FactQueryEngine.from_documents(documents, normalizer, path=tmp_path / "facts")
    normalizer.learn("Léa is a radiator", ["HEALTH_STATUS=FEVER"])
    other = FactQueryEngine(SemanticNormalizer("nursery", home=home), path=tmp_path / "facts")
    normalize, read = normalizer.normalize, []

    def interrupted(text, **more):
        read.append(text)
        if text == "Noah has a fever":
            other.delete_ref_doc("Léa")
            other.insert(Document(id_="Hugo", text="Hugo slept"))
        return normalize(text, **more)

    monkeypatch.setattr(normalizer, "normalize", interrupted)
    assert (engine.refresh(), len(read)) == (1, 3)
    assert facts(engine) == ["Hugo ASLEEP", "Noah FEVER"]


@pytest.mark.parametrize("damage", ['{"cut', "[1]", b"\xff"])
@pytest.mark.parametrize("column", ["facts SET fact", "notes SET node", "settings SET value"])
def test_damaged_json_is_a_storage_error(nursery, tmp_path, column, damage):
    file, document = tmp_path / "facts", Document(id_="monday", text="Léa has a fever")
    engine = FactQueryEngine.from_documents([document], nursery, path=file)
    with closing(sqlite3.connect(file)) as connection, connection:
        connection.execute(f"UPDATE {column} = ?", (damage,))
    with pytest.raises(StorageError, match=r"(a setting|the document 'monday') is damaged"):
        FactQueryEngine(nursery, path=file).query("Who had a fever?")
    engine.delete_ref_doc("monday")
    engine.insert(document)
    assert engine.query("Who had a fever?").metadata["subjects"] == ["Léa"]


def test_an_answers_metadata_is_json(nursery):
    document = Document(text="Léa has a fever", metadata={"day": date(2026, 3, 10)})
    engine = FactQueryEngine.from_documents([document], nursery, date_key="day", now="2026-03-12")
    metadata = engine.query("Who had a fever this week?").metadata
    [written] = json.loads(json.dumps(metadata))["facts"]
    assert (written["value"], written["date"], written["subjects"]) == ("FEVER", "2026-03-10", ["Léa"])
    for [fact] in (metadata["facts"], copy.deepcopy(metadata)["facts"], pickle.loads(pickle.dumps(metadata))["facts"]):
        assert (fact.date, str(fact.label)) == (date(2026, 3, 10), "HEALTH_STATUS=FEVER")
