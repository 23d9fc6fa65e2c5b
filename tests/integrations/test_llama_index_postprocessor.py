import asyncio
from copy import deepcopy

import pytest
from llama_index.core import VectorStoreIndex
from llama_index.core.llms import MockLLM
from llama_index.core.schema import MetadataMode, NodeWithScore, TextNode

from canonfact import SemanticNormalizer
from canonfact.integrations.llama_index import FactPostprocessor, LocalEmbedding, passage_of

pytestmark = pytest.mark.slow

DENIED, COUGH, FEVER = "Ilyes has no fever today", "Hugo has a cough", "Odile a 39,2 de température"
NAP, NO_NAP, OTHER_NAP = "Odile slept for an hour", "Odile refused her nap", "Hugo slept well"
NOTICE = "The car park is closed on Monday"
NOTES = [DENIED, NOTICE, OTHER_NAP, COUGH, FEVER, NO_NAP, NAP]


def retrieved(texts):
    return [NodeWithScore(node=TextNode(text=text), score=0.9 - at / 100) for at, text in enumerate(texts)]


def processed(normalizer, query, texts=NOTES, **options):
    return FactPostprocessor(normalizer=normalizer, **options).postprocess_nodes(retrieved(texts), query_str=query)


def texts_of(nodes):
    return [each.text for each in nodes]


def test_a_stated_fact_comes_first_and_its_denial_last(nursery):
    nodes = processed(nursery, "Who had a fever?")
    assert texts_of(nodes) == [FEVER, NOTICE, OTHER_NAP, COUGH, NO_NAP, NAP, DENIED]
    assert [each.score for each in nodes] == [1, 0, 0, 0, 0, 0, -1]
    assert nodes[-1].metadata["canonfact_retrieval_score"] == 0.9


@pytest.mark.parametrize(
    ("query", "kept"),
    [
        ("Who had a fever?", [FEVER]),
        ("fever", [FEVER]),
        ("Qui a eu de la fièvre ?", [FEVER]),
        ("Who had a fever or a cough?", [COUGH, FEVER]),
        ("Who did not have a fever?", [DENIED]),
        ("Who didn't sleep?", [NO_NAP]),
        ("Did Ilyes have a fever?", [DENIED]),
        ("how did Odile sleep?", [NO_NAP, NAP]),
        ("How was Hugo's health?", [COUGH]),
        ("What did Hugo do today?", [OTHER_NAP, COUGH]),
        ("Who threw up?", []),
    ],
)
def test_filter_keeps_what_answers_the_query(nursery, query, kept):
    assert texts_of(processed(nursery, query, mode="filter")) == kept


def test_a_named_subjects_other_notes_come_before_those_of_others(nursery):
    assert texts_of(processed(nursery, "how did Odile sleep?", top_n=3)) == [NO_NAP, NAP, FEVER]


def test_a_fact_counts_only_for_the_subject_that_it_is_said_of(nursery):
    notes = ["Hugo has a fever, Odile slept", "odile has a fever"]
    assert texts_of(processed(nursery, "Does Odile have a fever?", notes, subjects=["Odile", "Hugo"])) == notes[::-1]


def test_an_uncertain_fact_ranks_between_a_stated_one_and_none(nursery):
    notes = [NOTICE, "Léa might have a fever", FEVER]
    assert texts_of(processed(nursery, "Who had a fever?", notes)) == notes[::-1]


@pytest.mark.parametrize(
    ("query", "mode"),
    [
        ("What is the wifi password?", "rerank"),
        ("What is the wifi password?", "filter"),
        ("", "rerank"),
        (None, "filter"),
        ("Who had a fever?", "annotate"),
    ],
)
def test_order_and_scores_are_left_alone(nursery, query, mode):
    nodes = processed(nursery, query, mode=mode)
    assert [(each.text, each.score) for each in nodes] == [(each.text, each.score) for each in retrieved(NOTES)]
    assert [fact.value for fact in passage_of(nodes[4]).facts] == ["FEVER"]


def test_the_callers_nodes_are_unchanged_and_the_llm_sees_nothing_new(nursery):
    nodes = [NodeWithScore(node=TextNode(text=FEVER, metadata={"room": "blue"}))]
    before = deepcopy(nodes)
    [copy] = FactPostprocessor(normalizer=nursery).postprocess_nodes(nodes, query_str="Who had a fever?")
    assert nodes == before
    assert copy.node_id == nodes[0].node_id
    for mode in (MetadataMode.LLM, MetadataMode.EMBED):
        assert copy.get_content(mode) == nodes[0].get_content(mode)


@pytest.mark.parametrize(
    "text",
    [
        "Odile arrived at nine. " + "The car park is closed. " * 3 + "She has a fever.",
        "word " * 23 + "Odile has a fever",
        "z" * 130 + ". Odile has a fever.",
    ],
    ids=["subject carried over", "no sentence end", "no word end"],
)
def test_a_node_over_max_chars_is_read_whole(warm_home, text):
    normalizer = SemanticNormalizer("nursery", home=warm_home, max_chars=40)
    [node] = processed(normalizer, "Does Odile have a fever?", [text])
    [fact] = passage_of(node).facts
    assert node.score == 1 and "fever" in text[slice(*fact.span)]


def test_it_works_with_a_users_pack_of_observations(make_pack, tmp_path):
    lexicon = {
        "DOOR_STATE": {"OPEN": ["is open", "was left ajar"], "LOCKED": ["is locked", "is bolted"]},
        "LIGHT": {"ON": ["lights are on", "is lit"], "OFF": ["lights are off", "is dark"]},
    }
    normalizer = SemanticNormalizer(make_pack(lexicon), home=tmp_path)
    notes = ["The shed is not locked", "The hall is dark", "The gate is bolted"]
    assert texts_of(processed(normalizer, "Which one is locked?", notes)) == notes[::-1]


def test_it_works_with_a_pack_of_requests(coding):
    tickets = ["Deploy the app to staging", "Write unit tests for the parser"]
    assert texts_of(processed(coding, "add tests", tickets)) == tickets[::-1]


def test_it_drops_into_a_query_engine_sync_and_async(nursery):
    index = VectorStoreIndex([TextNode(text=note) for note in NOTES], embed_model=LocalEmbedding())
    assert index.as_retriever().retrieve("Who had a fever?")[0].text == DENIED
    postprocessor = FactPostprocessor(normalizer=nursery, top_n=1)
    engine = index.as_query_engine(llm=MockLLM(), similarity_top_k=7, node_postprocessors=[postprocessor])
    for response in (engine.query("Who had a fever?"), asyncio.run(engine.aquery("Who had a fever?"))):
        assert texts_of(response.source_nodes) == [FEVER]
