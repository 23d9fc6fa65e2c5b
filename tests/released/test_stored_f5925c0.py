"""What release f5925c0 (0.1.0) wrote opens whole. The files in fixtures/f5925c0 are its own: never write them again."""

import json
import shutil
from pathlib import Path

import pytest
from helpers import accepted
from llama_index.core import Document, VectorStoreIndex
from llama_index.core.embeddings import MockEmbedding
from llama_index.core.schema import TextNode
from llama_index.core.vector_stores import MetadataFilters
from llama_index.vector_stores.qdrant import QdrantVectorStore
from qdrant_client import QdrantClient

from canonfact import Result, SemanticNormalizer, check_pack
from canonfact.integrations.llama_index import FactExtractor, FactQueryEngine, passage_of

FIXTURES = Path(__file__).parent / "fixtures" / "f5925c0"
NOW = "2026-03-05T09:00"
FACTS = [
    "2026-03-10 Léa accepted FEVER",
    "2026-03-11 Noah uncertain COUGH",
    "2026-03-11 Noah denied FEVER",
    "2026-03-11 Léa accepted FEVER",
    *["2026-03-11 Hugo accepted FEVER"] * 2,
    *(f"2026-03-12 Léa accepted {value}" for value in ("COUGH", "TIRED", "VOMITING", "ASLEEP")),
    *(f"2026-03-12 Hugo accepted {value}" for value in ("RASH", "UPSET")),
]


def stored(name):
    return (FIXTURES / name).read_text(encoding="utf-8")


def slots(result):
    return [(slot.name, slot.value) for slot in result.slots]


@pytest.fixture(scope="module")
def booking(tmp_path_factory):
    """On a home that holds the release's corrections."""
    home = tmp_path_factory.mktemp("home")
    shutil.copy(FIXTURES / "corrections.sqlite", home)
    return SemanticNormalizer(FIXTURES / "booking", home=home, progress=False)


def assert_taught(normalizer):
    assert [each.text for each in normalizer.corrections] == [
        json.loads(line)["text"] for line in stored("export.jsonl").splitlines()
    ]
    taxi, table = (normalizer.normalize(text, now=NOW) for text in ("the usual for Hull", "same again tomorrow"))
    assert (accepted(taxi), slots(taxi)) == ([":order_taxi"], [("destination", "Hull")])
    assert (accepted(table), slots(table)) == ([":book_table"], [("date", "2026-03-06")])
    assert accepted(normalizer.normalize("table is a funny word")) == []


def test_a_lexicon_with_slots_its_rules_and_its_language(booking):
    pack = check_pack(FIXTURES / "booking").pack
    assert (len(pack.labels), len(pack.rules)) == (4, 4)
    assert set(pack.slots) == {"people", "date", "time", "seating", "reference", "origin", "destination"}
    assert pack.languages["en"].scopes["daydream"].effect == "denial"
    assert pack.languages["en"].cues["daydream"] == ["in my dreams"]
    result = booking.normalize("book a table for nine tomorrow on the terrace", now=NOW)
    assert (accepted(result), result.facts[0].missing) == ([":book_table"], ["time"])
    assert slots(result) == [("people", 9), ("date", "2026-03-06"), ("seating", "outside")]


def test_corrections_that_teach_slots(booking):
    assert_taught(booking)


def test_their_export(tmp_path):
    normalizer = SemanticNormalizer(FIXTURES / "booking", home=tmp_path, progress=False)
    assert normalizer.corrections.import_from(FIXTURES / "export.jsonl") == 3
    assert_taught(normalizer)


def test_a_result():
    result = Result.model_validate_json(stored("result.json"))
    assert result.model_dump(mode="json", exclude_unset=True) == json.loads(stored("result.json"))


@pytest.mark.parametrize("scheme", ["readable", "portable"])
def test_a_node_keeps_its_facts_and_answers_the_same_filters(booking, scheme):
    node = TextNode.from_json(stored(f"node-{scheme}.json"))
    passage = passage_of(node)
    assert accepted(passage) == ["Zoé:book_table"]
    assert slots(passage.facts[0]) == [("people", 9), ("date", "2026-03-06")]
    extractor = FactExtractor(normalizer=booking, key_scheme=scheme)
    node.id_ = "00000000-0000-4000-8000-000000000000"  # Qdrant takes no other kind of id.
    index = VectorStoreIndex([node], embed_model=MockEmbedding(2))
    if scheme == "portable":
        store = QdrantVectorStore("notes", client=QdrantClient(":memory:"))
        index = VectorStoreIndex.from_vector_store(store, embed_model=MockEmbedding(2))
        index.insert_nodes([node])

    def found(*fact, **more):
        filters = MetadataFilters(filters=[extractor.filter(*fact, **more)])
        return len(index.as_retriever(filters=filters).retrieve("any"))

    assert found("INTENT") == found(subject="Zoé") == found("book_table", subject="Zoé", slots={"people": 9}) == 1
    assert found("order_taxi") == found("book_table", slots={"people": 2}) == 0


def listed(engine):
    rows = engine.to_dataframe().itertuples()
    return sorted(f"{row.date:%Y-%m-%d} {row.subject} {row.status} {row.value}" for row in rows)


def test_a_query_engines_file(nursery, tmp_path):
    engine = FactQueryEngine(nursery, path=shutil.copy(FIXTURES / "facts.sqlite", tmp_path))
    assert listed(engine) == sorted(FACTS)
    cited = engine.query("Did Léa have a fever?").source_nodes
    assert [(each.node_id, each.text) for each in cited] == [("monday", "Has a fever"), ("tuesday", "Has a fever")]
    assert (engine.refresh(), engine.refresh()) == (8, 0)
    assert listed(engine) == sorted(FACTS)


def test_a_query_engines_file_with_slots(booking, tmp_path):
    engine = FactQueryEngine(booking, path=shutil.copy(FIXTURES / "bookings.sqlite", tmp_path))
    answers = (engine.ask("Who booked a table?", slots={"people": people}) for people in (9, 2))
    assert [answer.metadata["subjects"] for answer in answers] == [["Zoé"], []]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("baked", "pack"), [("base-model", "shop"), ("trained-only", "shop"), ("trained-only", "pack")]
)
def test_a_baked_folder_serves_or_says_what_to_do_again(baked, pack, tmp_path):
    """Their model is a tiny one with random weights, so the text is one of the pack's examples."""
    shutil.unpack_archive(FIXTURES / "baked.tar.xz", tmp_path, filter="data")
    shutil.copytree(FIXTURES.parent / "shop", tmp_path / "shop")
    normalizer = SemanticNormalizer(tmp_path / pack, home=tmp_path / "home", baked=tmp_path / baked, progress=False)
    result = normalizer.normalize("where is my parcel")
    assert result.best.value == "delivery"
    assert [each.reason for each in result.degraded if "again" not in each.reason] == []


def test_a_query_engines_file_is_upgraded_by_its_first_insert_and_not_before(nursery, tmp_path):
    file = Path(shutil.copy(FIXTURES / "facts.sqlite", tmp_path))
    engine = FactQueryEngine(nursery, path=file)
    [twice, _] = [each.node for each in engine.query("Did Hugo have a fever?").source_nodes]
    assert file.read_bytes() == (FIXTURES / "facts.sqlite").read_bytes()
    engine.insert(Document(id_="new", text="Nothing to report"))
    assert listed(engine) == listed(FactQueryEngine(nursery, path=file)) == sorted(FACTS)
    engine.insert(Document(text=twice.text, metadata=twice.metadata))
    assert listed(engine) == sorted(set(FACTS))
    assert engine.delete_ref_doc("monday") and "2026-03-10 Léa accepted FEVER" not in listed(engine)


@pytest.mark.slow
def test_a_trained_model_keeps_its_encoder_in_force(tmp_path):
    """Its base model is gone, so nothing else could read here. The word embeddings come from the baked folder."""
    shutil.unpack_archive(FIXTURES / "baked.tar.xz", tmp_path, filter="data")
    shutil.rmtree(tmp_path / "trained-only" / "indexes")
    settings = {"home": tmp_path / "home", "baked": tmp_path / "trained-only", "progress": False}
    result = SemanticNormalizer(tmp_path / "pack", **settings).normalize("where is my parcel")
    assert (accepted(result), result.degraded) == ([":delivery"], [])
