import asyncio
import pickle

import pytest
from llama_index.core.llms import MockLLM
from llama_index.llms.openai import OpenAI
from llm_mock import BASE_URL, TOOL, call, chat, error, serving, told

from canonfact import SemanticNormalizer, SettingsError

pytestmark = pytest.mark.slow

TEXT, TIRED = "Léa is running on fumes", call("Léa", "CHILD_MOOD=TIRED", "running on fumes")


@pytest.fixture
def service():
    with serving() as service:
        yield service


@pytest.fixture(scope="module")
def normalizer(warm_home):
    llm = OpenAI("gpt-4o-mini", api_base=BASE_URL, api_key="secret-key", max_retries=0, reuse_client=False)
    return SemanticNormalizer("nursery", home=warm_home, llm=llm, llm_mode="always")


def test_it_is_given_the_packs_tool_and_its_calls_become_facts(normalizer, service):
    service.says([TIRED])
    for result in (normalizer.normalize(TEXT), asyncio.run(normalizer.anormalize(TEXT))):
        assert told(result.facts) == ["Léa CHILD_MOOD=TIRED"] and result.facts[0].source == "llm"
        assert result.usage.total_tokens == 110
    function = service.bodies[0]["tools"][0]["function"]
    assert function["name"] == TOOL and "TIRED" in function["parameters"]["properties"]["value"]["enum"]
    assert service.bodies[0]["model"] == normalizer.settings.llm.model == "gpt-4o-mini"
    assert pickle.loads(pickle.dumps(normalizer)).settings.llm.client.api_base == BASE_URL


def test_an_invalid_call_is_answered_and_mended(normalizer, service):
    service.says([TIRED | {"value": "WEARY"}], [TIRED])
    assert told(normalizer.normalize(TEXT).facts) == ["Léa CHILD_MOOD=TIRED"]
    *_, made, answer = service.bodies[1]["messages"]
    assert made["tool_calls"][0]["id"] == answer["tool_call_id"] and "WEARY" in answer["content"]


@pytest.mark.parametrize(
    ("reply", "reason"), [(error(500, "no secret-key"), "HTTP 500: no ***"), (chat(finish_reason="length"), "cut off")]
)
def test_a_failure_steps_down(normalizer, service, reply, reason):
    service.says(reply)
    result = normalizer.normalize("Léa slept")
    assert told(result.facts) == ["Léa SLEEP_STATE=ASLEEP"] and reason in result.degraded[0].reason


def test_a_model_that_calls_no_functions_is_refused():
    with pytest.raises(SettingsError, match="MockLLM doesn't call functions"):
        SemanticNormalizer("nursery", llm=MockLLM())
