"""Subjects from metadata, the two key schemes, and instrumentation."""

import re
from datetime import date

import chromadb
import pytest
from llama_index.core.instrumentation import get_dispatcher
from llama_index.core.instrumentation.event_handlers import BaseEventHandler
from llama_index.core.instrumentation.span_handlers import SimpleSpanHandler
from llama_index.core.schema import NodeWithScore, TextNode
from llama_index.core.vector_stores import MetadataFilters, VectorStoreQuery
from llama_index.vector_stores.chroma import ChromaVectorStore
from llama_index.vector_stores.qdrant import QdrantVectorStore
from qdrant_client import QdrantClient

from canonfact import CanonicalFact, SemanticNormalizer, Slot
from canonfact.integrations.llama_index import (
    FactExtractor,
    FactPostprocessor,
    FactsReadEvent,
    QueryReadEvent,
    passage_of,
)
from canonfact.integrations.llama_index.metadata import annotated
from canonfact.integrations.llama_index.nodes import NodeReader
from canonfact.integrations.passages import Passage

pytestmark = pytest.mark.slow

SLOTTED = {
    "format": 2,
    "dimensions": {
        "DOOR": {"values": {"OPEN": ["is open"], "LOCKED": ["is locked"]}},
        "LIGHT": {"values": {"ON": ["is on"]}},
    },
    "slots": {"place": {"values": {"east wing": ["east"]}}, "day": {"type": "date"}},
}


def stated(node):
    return [(*fact.subjects, fact.value) for fact in passage_of(node).facts]


def fact(who, label, **slots):
    given = [Slot(name=name, value=value, text=value) for name, value in slots.items()]
    return CanonicalFact(subjects=[who], dimension=label.split("=")[0], value=label.split("=")[1], slots=given)


@pytest.mark.parametrize(
    ("who", "text", "expected"),
    [
        (
            "lea.m@example.org",
            "Had a fever. Then she slept",
            [("lea.m@example.org", "FEVER"), ("lea.m@example.org", "ASLEEP")],
        ),
        ("Léa Martin", "Léa slept. Hugo has a cough", [("Léa Martin", "ASLEEP"), ("Hugo", "COUGH")]),
        (["Léa", 7], "Played outside", [("Léa", "7", "OUTDOOR_PLAY")]),
        ("Léa", "Her mum has a fever", []),
        ("Léa", "Someone threw up", []),
        (float("nan"), "Hugo slept", [("Hugo", "ASLEEP")]),
    ],
)
def test_a_note_is_about_its_metadatas_subject_until_it_names_another(nursery, who, text, expected):
    [node] = FactExtractor(normalizer=nursery, subject_key="who")([TextNode(text=text, metadata={"who": who})])
    assert stated(node) == expected


def test_the_postprocessor_takes_subjects_from_metadata(nursery):
    nodes = [NodeWithScore(node=TextNode(text="Has a fever", metadata={"who": who})) for who in ("Hugo", "bed 7")]
    postprocessor = FactPostprocessor(normalizer=nursery, subject_key="who", mode="filter")
    kept = postprocessor.postprocess_nodes(nodes, query_str="Did bed 7 have a fever?")
    assert list(map(stated, kept)) == [[("bed 7", "FEVER")]]


@pytest.fixture(params=["chroma readable", "chroma portable", "qdrant portable"])
def store_and_scheme(request, tmp_path):
    name, scheme = request.param.split()
    if name == "qdrant":
        client = QdrantClient(":memory:")
        yield QdrantVectorStore("notes", client=client), scheme
    else:
        client = chromadb.PersistentClient(tmp_path, chromadb.Settings(anonymized_telemetry=False))
        yield ChromaVectorStore(chroma_collection=client.create_collection("notes")), scheme
    client.close()


def test_filters_find_facts_subjects_and_slots(store_and_scheme, make_pack):
    store, scheme = store_and_scheme
    extractor = FactExtractor(normalizer=SemanticNormalizer(make_pack(SLOTTED)), key_scheme=scheme)
    notes = [
        [fact("Léa O'Neil", "DOOR=OPEN", place="east wing", day="2026-03-05"), fact("Hugo", "LIGHT=ON")],
        [fact("Hugo", "DOOR=LOCKED", place="east wing")],
        [fact("Hugo", "DOOR=OPEN")],
        [],
    ]
    passages = [Passage(facts=facts, subjects=[each.subjects[0] for each in facts]) for facts in notes]
    store.add(
        [annotated(TextNode(text=str(at), embedding=[1.0, at]), each, "", scheme) for at, each in enumerate(passages)]
    )

    def found(*arguments, **options):
        filters = MetadataFilters(filters=[extractor.filter(*arguments, **options)])
        return "".join(
            sorted(node.text for node in store.query(VectorStoreQuery([1.0, 1.0], 9, filters=filters)).nodes)
        )

    assert (found("DOOR=OPEN"), found("DOOR"), found("DOOR", subject="hugo")) == ("02", "012", "12")
    assert found(subject="lea o'neil") == found("LIGHT") == "0"
    assert (found(slots={"place": "East"}), found("DOOR", subject="Hugo", slots={"place": "east"})) == ("01", "1")
    assert found(slots={"place": "east", "day": date(2026, 3, 5)}) == "0"
    assert found("LIGHT", slots={"place": "east"}) == ""


def test_portable_keys_are_few_short_and_plain_whatever_a_node_says(nursery, caplog):
    names = ["Léa", "Hugo", "Zoé", "Noah", "Emma", "Liam", "Chloé", "Adam", "Mia", "Jules"]
    node = TextNode(text=" ".join(f"{name} has a fever." for name in names))
    [stored] = FactExtractor(normalizer=nursery, key_scheme="portable")([node])
    [again] = FactPostprocessor(normalizer=nursery).postprocess_nodes([NodeWithScore(node=stored)])
    assert again.metadata == stored.metadata and len(stored.metadata) <= 23
    assert all(re.fullmatch(r"[a-z][a-z0-9_]{,35}", key) for key in stored.metadata)
    assert stored.metadata["canonfact_v1_overflow"] == 1 and "passes every filter" in caplog.text


def test_the_day_enters_the_cache_key_only_where_a_slot_can_be_a_date(nursery, make_pack):
    dated = NodeReader(SemanticNormalizer(make_pack(SLOTTED)), (), None, "on")
    assert (dated.anchor(date(2026, 3, 5)), dated.anchor(None)) == ("2026-03-05", date.today().isoformat())
    assert FactExtractor(normalizer=nursery).fingerprint == nursery.fingerprint


def test_calls_show_as_spans_and_events(nursery, monkeypatch):
    events, spans = [], SimpleSpanHandler()

    class Recorder(BaseEventHandler):
        def handle(self, event, **_):
            events.append(event)

    monkeypatch.setattr(get_dispatcher(), "event_handlers", [Recorder()])
    monkeypatch.setattr(get_dispatcher(), "span_handlers", [spans])
    [node] = FactExtractor(normalizer=nursery)([TextNode(text="Léa has a fever")])
    FactPostprocessor(normalizer=nursery).postprocess_nodes([NodeWithScore(node=node)], query_str="Who had a fever?")

    read = [each for each in events if isinstance(each, FactsReadEvent)]
    assert [(each.passage.facts[0].value, each.reused) for each in read] == [("FEVER", False), ("FEVER", True)]
    assert [each.asks for each in events if isinstance(each, QueryReadEvent)] == [["HEALTH_STATUS=FEVER"]]
    parents = {span.id_: span.parent_id for span in spans.completed_spans}
    assert [parents[each.span_id].partition(".")[0] for each in read] == ["FactExtractor", "FactPostprocessor"]
