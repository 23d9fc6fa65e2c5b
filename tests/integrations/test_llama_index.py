import asyncio
import json
import threading

import pytest
from llama_index.core.agent.workflow import ReActAgent
from llama_index.core.llms import CompletionResponse, MockLLM
from llama_index.core.query_engine import CustomQueryEngine, RouterQueryEngine
from llama_index.core.schema import NodeWithScore, TextNode
from llama_index.core.tools import QueryEngineTool, ToolMetadata

from canonfact import SemanticNormalizer, SettingsError
from canonfact.integrations.llama_index import (
    CompatibilityRetriever,
    DualContextRetriever,
    ExemplarRetriever,
    FactExtractor,
    FactPostprocessor,
    FactTool,
    IntentSelector,
    LlamaIndexEncoder,
    LocalEmbedding,
    passage_of,
)

pytestmark = pytest.mark.slow

DOORS = {"DOOR": {"OPEN": ["is open", "was left ajar"], "LOCKED": ["is locked", "is bolted"]}}


class Desk(CustomQueryEngine):
    name: str

    def custom_query(self, query_str):
        return self.name


class NoLLM(MockLLM):
    def complete(self, *_, **__):
        raise AssertionError("the router called the LLM")


class Hosted(LocalEmbedding):
    """Stands for a service, which can go down."""

    _down: bool = False

    def _get_query_embedding(self, query):
        if self._down:
            raise ConnectionError("the service is down")
        return super()._get_query_embedding(query)


def choices(*names):
    return [ToolMetadata("", name) for name in names]


def test_the_retrievers_give_scored_nodes_in_prompt_order(nursery):
    query = "Gabriel ate everything and slept"
    exemplars, rules = (
        kind(normalizer=nursery).retrieve(query) for kind in (ExemplarRetriever, CompatibilityRetriever)
    )
    assert {"MEAL_MAIN_CONSUMPTION=ALL", "SLEEP_STATE=ASLEEP"} <= {node.metadata["labels"] for node in exemplars}
    assert "must_split(MEAL_MAIN_CONSUMPTION + SLEEP_STATE)" in [node.metadata["name"] for node in rules]
    for nodes in (exemplars, rules):
        scores = [node.score for node in nodes]
        assert scores == sorted(scores, reverse=True) and scores[0] > scores[-1]
    both = DualContextRetriever(normalizer=nursery)
    assert both.retrieve(query) == asyncio.run(both.aretrieve(query)) == exemplars + rules
    assert both.retrieve("") == []


def test_a_router_routes_with_no_llm_call(coding):
    tools = [QueryEngineTool.from_defaults(Desk(name=name), name=name) for name in ("test", "deploy", "other")]
    router = RouterQueryEngine(IntentSelector(normalizer=coding, default="other"), tools, llm=NoLLM())
    assert str(router.query("Write unit tests for the parser")) == "test"
    assert str(asyncio.run(router.aquery("Deploy the app to staging"))) == "deploy"
    for declined in ("Nice weather today", "", "Refactor this class"):
        assert str(router.query(declined)) == "other"


def test_questions_about_observations_are_routed_and_the_most_specific_route_wins(nursery):
    routes = {"HEALTH_STATUS": "nurse", "HEALTH_STATUS=FEVER": "doctor", "SLEEP_STATE": 3}
    selector, tools = (
        IntentSelector(nursery, default=0, routes=routes, multi=True),
        choices("desk", "nurse", "doctor", "dorm"),
    )
    assert selector.select(tools, "Who had a fever?").inds == [2]
    assert selector.select(tools, "Who has a cough? How did Odile sleep?").inds == [1, 3]
    assert selector.select(tools, "What is the wifi password?").inds == [0]


@pytest.mark.parametrize("multi", [False, True])
def test_with_no_default_an_off_topic_query_runs_no_tool(coding, multi):
    selector = IntentSelector(coding, multi=multi)
    assert selector.select(choices("delete", "test"), "Nice weather today").selections == []
    tools = [QueryEngineTool.from_defaults(Desk(name=name), name=name) for name in ("delete", "test")]
    with pytest.raises(ValueError, match="Failed to select"):
        RouterQueryEngine(selector, tools, llm=NoLLM()).query("Nice weather today")


def test_a_correction_changes_a_route(home):
    normalizer = SemanticNormalizer("coding", home=home)
    selector, tools = IntentSelector(normalizer), choices("other", "test", "deploy")
    assert selector.select(tools, "Run the unit tests").ind == 1
    normalizer.learn("Run the unit tests", ["INTENT=DEPLOY"])
    assert selector.select(tools, "Run the unit tests").ind == 2


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"routes": {"TSET": "a"}}, "did you mean TEST"),
        ({"routes": {"TEST": "c"}}, "none of the router's tools: a, b"),
        ({"routes": {"TEST": "a"}, "default": 2}, "none of the router's tools"),
        ({}, "give routes="),
    ],
)
def test_a_wrong_route_is_named(coding, options, message):
    with pytest.raises(SettingsError, match=message):
        IntentSelector(coding, **{"default": 0, **options}).select(choices("a", "b"), "hello")


def test_an_agent_calls_the_tool(nursery):
    class Scripted(MockLLM):
        def complete(self, prompt, formatted=False, **_):
            if "VOMITING" in prompt:
                return CompletionResponse(text="Thought: I know.\nAnswer: call her parents")
            return CompletionResponse(
                text='Thought: Read it.\nAction: normalize_text\nAction Input: {"text": "Léa threw up"}'
            )

    async def run():
        return await ReActAgent(tools=[FactTool(nursery)], llm=Scripted(), streaming=False).run("What now?")

    assert str(asyncio.run(run())) == "call her parents"


def test_the_tool_of_a_large_pack_fits_openais_limits_and_offers_no_mere_guess(make_pack, coding):
    pack = make_pack({f"A_LONG_DIMENSION_NAME_{number}": {"ON": [f"unit {number} is on"]} for number in range(60)})
    function = FactTool(SemanticNormalizer(pack)).metadata.to_openai_tool()["function"]
    assert function["parameters"]["required"] == ["text"]
    answer = json.loads(FactTool(coding).call(text="Nice weather today").content)
    assert answer["facts"] == [] and "best" not in answer
    assert [each["rule"] for each in answer["rejected"]] == ["gate"]
    assert json.loads(FactTool(coding).call(text="review my code").content)["facts"][0]["value"] == "REVIEW"


@pytest.mark.parametrize(
    "start",
    [
        lambda normalizer: DualContextRetriever(normalizer).aretrieve("is open"),
        lambda normalizer: IntentSelector(normalizer, default=0).aselect(choices("open"), "is open"),
        lambda normalizer: FactTool(normalizer).acall(text="is open"),
        lambda normalizer: FactExtractor(normalizer=normalizer).acall([TextNode(text="is open")]),
        lambda normalizer: FactPostprocessor(normalizer=normalizer).apostprocess_nodes(
            [NodeWithScore(node=TextNode(text="is open"))], query_str="is open"
        ),
    ],
    ids=["retriever", "selector", "tool", "extractor", "postprocessor"],
)
def test_async_calls_leave_the_loop_free(start, make_pack, tmp_path):
    threads = set()

    class Watched(LocalEmbedding):
        def _get_query_embedding(self, query):
            threads.add(threading.current_thread())
            return super()._get_query_embedding(query)

    asyncio.run(start(SemanticNormalizer(make_pack(DOORS), home=tmp_path, encoder=Watched())))
    assert threads and threading.current_thread() not in threads


@pytest.mark.parametrize("wrap", [lambda model: model, LlamaIndexEncoder], ids=["as it is", "in the adapter"])
def test_an_embedding_model_is_an_encoder_and_its_failure_steps_down_to_keywords(wrap, make_pack, tmp_path):
    model = Hosted()
    normalizer = SemanticNormalizer(make_pack(DOORS), home=tmp_path, encoder=wrap(model))
    result = normalizer.normalize("Das Tor ist verriegelt")
    assert result.best.value == "LOCKED" and not result.degraded

    model._down = True
    extractor = FactExtractor(normalizer=normalizer)
    [node] = extractor([TextNode(text="The gate was left ajar")])
    assert [fact.value for fact in passage_of(node).facts] == ["OPEN"]
    assert node.metadata["canonfact_degraded"] == "encoder"
    assert "the service is down" in passage_of(node).degraded[0].reason

    model._down = False
    assert "canonfact_degraded" not in extractor([node])[0].metadata


def test_two_embedding_models_never_share_an_index_but_a_new_key_keeps_it():
    class Service(LocalEmbedding):
        api_key: str = "one"
        dimensions: int = 256

    def fingerprint(**settings):
        return LlamaIndexEncoder(Service(**settings)).fingerprint

    assert fingerprint() == fingerprint(api_key="two", embed_batch_size=3)
    assert len({fingerprint(), fingerprint(model_name="other"), fingerprint(dimensions=512)}) == 3
    assert fingerprint(model_name="unknown") is None
