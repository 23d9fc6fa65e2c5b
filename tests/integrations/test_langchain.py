import asyncio
import importlib
import json
import subprocess
import sys

import pytest
from helpers import assert_no_fact
from langchain_core.callbacks import BaseCallbackHandler
from langchain_core.messages import AIMessage, HumanMessage, SystemMessage
from langchain_core.utils.function_calling import convert_to_openai_tool

from canonfact import CanonfactError, InputError
from canonfact.integrations.langchain import ContextRetriever, FactRunnable, FactTool

pytestmark = pytest.mark.slow


def stated(result):
    return [(*fact.subjects, fact.value) for fact in result.facts]


def test_the_runnable_composes_sync_and_async(nursery):
    chain = FactRunnable(nursery) | stated
    texts, expected = ["Léa slept", HumanMessage("Hugo has no fever")], [[("Léa", "ASLEEP")], []]
    assert chain.batch(texts) == expected
    assert asyncio.run(chain.abatch(texts)) == expected
    assert_no_fact(FactRunnable(nursery).invoke(texts[1]), "FEVER", "denial")


def test_the_runnable_takes_a_roster_and_messages_as_history(nursery):
    history = [SystemMessage("Be brief"), HumanMessage("lea ate everything"), AIMessage("Noted")]
    result = FactRunnable(nursery).invoke({"text": "then she slept", "subjects": ["Léa"], "history": history})
    assert stated(result) == [("Léa", "ASLEEP")]


def test_the_runnable_reports_to_callbacks(nursery):
    class Recorder(BaseCallbackHandler):
        def on_chain_end(self, outputs, **_):
            self.outputs = outputs

    recorder = Recorder()
    assert FactRunnable(nursery).invoke("Léa slept", {"callbacks": [recorder]}) == recorder.outputs


@pytest.mark.parametrize(("given", "message"), [({"input": "Léa slept"}, "'text'"), (7, "must be a str")])
def test_the_runnable_names_a_wrong_input(nursery, given, message):
    with pytest.raises(InputError, match=message):
        FactRunnable(nursery).invoke(given)


def test_the_retriever_gives_exemplars_then_rules(nursery):
    documents = ContextRetriever(normalizer=nursery).invoke("Hugo has a cough")
    assert documents[0].metadata["labels"] == "HEALTH_STATUS=COUGH"
    assert documents[0].metadata["score"] > 0.8
    rules = asyncio.run(ContextRetriever(normalizer=nursery, context="rules").ainvoke("Hugo has a cough"))
    assert rules and documents[5:] == rules


def test_the_tool_answers_a_models_call(nursery):
    tool = FactTool(normalizer=nursery)
    function = convert_to_openai_tool(tool)["function"]
    assert function["parameters"]["required"] == ["text"] and "SLEEP_STATE" in function["description"]
    call = {"type": "tool_call", "id": "1", "name": function["name"], "args": {"text": "Léa slept"}}
    for message in (tool.invoke(call), asyncio.run(tool.ainvoke(call))):
        assert [fact["value"] for fact in json.loads(message.content)["facts"]] == ["ASLEEP"]
    refused = tool.invoke({**call, "args": {"text": "z" * 10_001}})
    assert refused.status == "error" and "max_chars" in refused.content
    for arguments, named in (({}, "text: Field required"), ({"text": "Léa slept", "subjects": 7}, "subjects")):
        for message in (
            tool.invoke({**call, "args": arguments}),
            asyncio.run(tool.ainvoke({**call, "args": arguments})),
        ):
            assert message.status == "error" and named in message.content


@pytest.mark.parametrize(("extra", "module"), [("langchain", "langchain_core.callbacks"), ("mcp", "mcp.server")])
def test_a_missing_extra_is_named(extra, module, monkeypatch):
    monkeypatch.setitem(sys.modules, module, None)
    monkeypatch.delitem(sys.modules, f"canonfact.integrations.{extra}", raising=False)
    with pytest.raises(ImportError, match=rf'in a clone .* pip install "\.\[{extra}\]"') as caught:
        importlib.import_module(f"canonfact.integrations.{extra}")
    assert isinstance(caught.value, CanonfactError)


def test_importing_canonfact_imports_no_framework():
    code = "import sys, canonfact; print(*{name.partition('.')[0] for name in sys.modules})"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert "canonfact" in loaded
    assert not {"llama_index", "langchain_core", "mcp", "pandas", "IPython"} & set(loaded)
