import asyncio
import json
import pickle

import chromadb
import pytest
from llama_index.core import Document, VectorStoreIndex
from llama_index.core.ingestion import IngestionCache, IngestionPipeline
from llama_index.core.schema import NodeWithScore, TextNode
from llama_index.core.vector_stores import MetadataFilters
from llama_index.vector_stores.chroma import ChromaVectorStore
from llm_mock import BASE_URL, call, error, serving

from canonfact import LLM, InputError, SemanticNormalizer
from canonfact.integrations.llama_index import FactExtractor, FactPostprocessor, LocalEmbedding, passage_of

pytestmark = pytest.mark.slow

NOTES = ["Léa has a fever, Hugo slept", "Hugo has a fever", "Léa has no fever", "The car park is closed"]
DOORS = {"DOOR": {"OPEN": ["is open", "was left ajar"], "LOCKED": ["is locked", "is bolted"]}}


def documents(texts):
    return [Document(text=text) for text in texts]


def values(nodes):
    return [[fact.value for fact in passage_of(node).facts] for node in nodes]


def test_metadata_filters_find_facts_in_chroma(nursery, tmp_path):
    client = chromadb.PersistentClient(tmp_path, chromadb.Settings(anonymized_telemetry=False))
    store = ChromaVectorStore(chroma_collection=client.create_collection("notes"))
    extractor, embedding = FactExtractor(normalizer=nursery), LocalEmbedding()
    nodes = IngestionPipeline(transformations=[extractor, embedding], vector_store=store).run(
        documents=documents(NOTES)
    )
    index = VectorStoreIndex.from_vector_store(store, embed_model=embedding)

    def found(*filters):
        retriever = index.as_retriever(filters=MetadataFilters(filters=list(filters)), similarity_top_k=9)
        return sorted(NOTES.index(node.text) for node in retriever.retrieve("anything"))

    assert found(extractor.filter("HEALTH_STATUS=FEVER")) == [0, 1]
    assert found(extractor.filter("HEALTH_STATUS=FEVER", subject="Hugo")) == [1]
    assert found(extractor.filter("HEALTH_STATUS", subject="lea")) == [0]
    assert found(extractor.filter("HEALTH_STATUS"), extractor.filter("SLEEP_STATE")) == [0]
    assert found(extractor.filter(subject="Léa")) == [0, 2]
    assert nodes[0].embedding == embedding.get_text_embedding(NOTES[0])
    client.close()


def test_a_filter_for_a_fact_outside_the_pack_is_refused(nursery):
    with pytest.raises(InputError, match="did you mean FEVER"):
        FactExtractor(normalizer=nursery).filter("HEALTH_STATUS=FEVRE")


def test_the_cache_is_used_until_a_correction_or_a_pack_edit(make_pack, tmp_path):
    pack, notes = make_pack(DOORS), documents(["The gate is bolted"])
    normalizer = SemanticNormalizer(pack, home=tmp_path)
    pipeline = IngestionPipeline(transformations=[FactExtractor(normalizer=normalizer)])
    assert values(pipeline.run(documents=notes)) == values(pipeline.run(documents=notes)) == [["LOCKED"]]
    assert len(pipeline.cache.cache.get_all(pipeline.cache.collection)) == 1

    normalizer.learn("The gate is bolted", ["DOOR=OPEN"])
    assert values(pipeline.run(documents=notes)) == [["OPEN"]]
    normalizer.forget("The gate is bolted")

    (pack / "lexicon.json").write_text(json.dumps(DOORS).replace("LOCKED", "SECURED"))
    edited = FactExtractor(normalizer=SemanticNormalizer(pack, home=tmp_path))
    assert values(IngestionPipeline(transformations=[edited], cache=pipeline.cache).run(documents=notes)) == [
        ["SECURED"]
    ]
    assert notes[0].metadata == {}


def test_what_was_read_in_an_outage_is_read_again_also_from_a_persisted_cache(home, tmp_path):
    def run(cache):
        llm = LLM(base_url=BASE_URL, retries=0)
        extractor = FactExtractor(normalizer=SemanticNormalizer(home=home, llm=llm, llm_mode="always"))
        pipeline = IngestionPipeline(transformations=[extractor], cache=cache)
        [node] = pipeline.run(documents=documents(["Léa slept"]))
        pipeline.cache.persist(str(tmp_path / "cache.json"))
        return node.metadata.get("canonfact_degraded")

    with serving() as service:
        service.says(error(500), error(500), [call("Léa", "SLEEP_STATE=ASLEEP", "slept")])
        assert run(IngestionCache()) == "llm"
        later = [run(IngestionCache.from_persist_path(str(tmp_path / "cache.json"))) for _ in range(3)]
        assert (later, len(service.requests)) == (["llm", None, None], 3)


def test_damaged_facts_on_a_node_are_named_and_read_again(nursery):
    extractor = FactExtractor(normalizer=nursery)
    [node] = extractor([TextNode(text="Léa slept")])
    node.metadata["canonfact"] = node.metadata["canonfact"][:20]
    with pytest.raises(InputError, match="damaged"):
        passage_of(node)
    assert values(extractor([node])) == [["ASLEEP"]]


def test_stored_facts_are_reused_while_current_and_replaced_once_stale(make_pack, tmp_path, monkeypatch):
    normalizer = SemanticNormalizer(make_pack(DOORS), home=tmp_path)
    [stored] = FactExtractor(normalizer=normalizer)([TextNode(text="The gate is bolted")])
    postprocessor = FactPostprocessor(normalizer=normalizer)
    with monkeypatch.context() as patch:
        patch.setattr(normalizer, "normalize", None)
        assert values(postprocessor.postprocess_nodes([NodeWithScore(node=stored)])) == [["LOCKED"]]

    normalizer.learn("The gate is bolted", ["DOOR=OPEN"])
    [fresh] = postprocessor.postprocess_nodes([NodeWithScore(node=stored)])
    assert "canonfact:DOOR=OPEN" in fresh.metadata and "canonfact:DOOR=LOCKED" not in fresh.metadata


def test_two_workers_and_the_async_run_agree_with_one(home):
    normalizer = SemanticNormalizer("nursery", home=home)
    normalizer.learn(NOTES[3], ["ACTIVITY_TYPE=INDOOR_PLAY"])
    pipeline = IngestionPipeline(transformations=[FactExtractor(normalizer=normalizer)], disable_cache=True)
    expected = [["FEVER", "ASLEEP"], ["FEVER"], [], ["INDOOR_PLAY"]]
    nodes = pipeline.run(documents=documents(NOTES), num_workers=2)
    assert values(nodes) == expected
    assert [fact.value for fact in passage_of(nodes[2]).denied] == ["FEVER"]
    assert values(asyncio.run(pipeline.arun(documents=documents(NOTES)))) == expected


def test_a_normalizer_that_does_not_pickle_is_reported_and_kept(warm_home):
    extractor = FactExtractor(normalizer=SemanticNormalizer("nursery", home=warm_home, rules=[lambda candidate: None]))
    with pytest.raises((pickle.PicklingError, AttributeError), match="lambda"):
        pickle.dumps(extractor)
    assert extractor.normalizer.pack.id == "nursery"
