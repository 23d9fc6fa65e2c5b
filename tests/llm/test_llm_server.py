"""Opt-in: against a real OpenAI-compatible server on this machine. docs/llm.md says how to start one."""

import asyncio
import os
from urllib.parse import urlsplit

import pytest

from canonfact import LLM, SemanticNormalizer

URL = os.environ.get("CANONFACT_TEST_LLM_URL", "")
MODEL = os.environ.get("CANONFACT_TEST_LLM_MODEL", "HuggingFaceTB/SmolLM2-135M-Instruct")
pytestmark = pytest.mark.skipif(not URL, reason="set CANONFACT_TEST_LLM_URL to a local server's URL")


def ask(home, text, model=MODEL, **settings):
    assert urlsplit(URL).hostname in ("127.0.0.1", "localhost", "::1"), "the server must be on loopback"
    normalizer = SemanticNormalizer(
        home=home, llm=LLM(model, base_url=URL, timeout=180, retries=0, **settings), llm_mode="always"
    )
    result = asyncio.run(normalizer.anormalize(text)) if "api" in settings else normalizer.normalize(text)
    print(result.model_dump_json())
    return result


def test_chat_completions(warm_home):
    result = ask(warm_home, "Gabriel ate everything", options={"max_tokens": 200})
    assert all("cut off" in item.reason for item in result.degraded)
    assert result.usage.prompt_tokens > 500
    assert "ALL" in [fact.value for fact in (*result.facts, *result.uncertain)]


def test_responses(warm_home):
    result = ask(warm_home, "Gabriel slept everything", api="responses", options={"max_output_tokens": 200})
    assert all("cut off" in item.reason for item in result.degraded)
    assert result.usage.prompt_tokens > 500
    assert not result.facts


def test_an_unknown_model_is_a_warning_and_the_local_result(warm_home, caplog):
    result = ask(warm_home, "Gabriel ate everything", model="no-such-model")
    assert [fact.source for fact in result.facts] == ["local"]
    assert "was not found" in caplog.text
