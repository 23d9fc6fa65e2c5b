import asyncio
import os
import sys

import pytest
from mcp import Client, StdioServerParameters

from canonfact.integrations.mcp import create_server

pytestmark = pytest.mark.slow

FEVER = {"dimension": "HEALTH_STATUS", "value": "FEVER"}


def call(normalizer, tool, **arguments):
    async def ask():
        async with Client(create_server(normalizer)) as client:
            return await client.call_tool(tool, arguments)

    return asyncio.run(ask())


def test_the_command_serves_a_users_pack_over_stdio_while_it_builds_the_index(make_pack, tmp_path):
    pack = make_pack({"DOOR_STATE": {"OPEN": ["is open", "was left ajar"], "LOCKED": ["is locked", "is bolted"]}})
    environment = {**os.environ, "CANONFACT_HOME": str(tmp_path / "home")}
    arguments = ["-m", "canonfact", "mcp", "--pack", str(pack)]

    async def talk():
        async with Client(StdioServerParameters(command=sys.executable, args=arguments, env=environment)) as client:
            tools = (await client.list_tools()).tools
            refused = await client.call_tool("normalize_text", {"text": "z" * 10_001})
            return tools, refused, await client.call_tool("normalize_text", {"text": "The gate was left ajar"})

    tools, refused, answer = asyncio.run(talk())
    assert [tool.name for tool in tools] == ["normalize_text", "list_vocabulary", "validate_fact"]
    assert all(tool.annotations.read_only_hint and tool.output_schema for tool in tools)
    assert refused.is_error and "max_chars" in refused.content[0].text
    assert [fact["value"] for fact in answer.structured_content["facts"]] == ["OPEN"]


def test_normalize_text_gives_the_json_form(nursery):
    given = {"subjects": ["Léa"], "history": ["lea ate everything"]}
    answer = call(nursery, "normalize_text", text="then she slept", **given).structured_content
    assert answer == nursery.normalize("then she slept", **given).model_dump(mode="json")
    assert answer["facts"][0]["subjects"] == ["Léa"]


def test_the_vocabulary_is_listed_whole_or_by_dimension(nursery):
    whole = call(nursery, "list_vocabulary").structured_content["dimensions"]
    assert [(name, value) for name, entry in whole.items() for value in entry["values"]] == nursery.pack.label_list
    one = call(nursery, "list_vocabulary", dimension="sleep_state").structured_content["dimensions"]
    assert one == {"SLEEP_STATE": whole["SLEEP_STATE"]}
    unknown = call(nursery, "list_vocabulary", dimension="SLEEP_STAT")
    assert unknown.is_error and "did you mean SLEEP_STATE?" in unknown.content[0].text


@pytest.mark.parametrize(
    ("proposal", "valid", "reason"),
    [
        ({"dimension": "health_status", "value": "fever"}, True, "in the vocabulary"),
        ({"dimension": "HEALTH_STATUS", "value": "FEVRE"}, False, "did you mean FEVER?"),
        ({"dimension": "SLEEP_STATE", "value": "FEVER"}, False, "SLEEP_STATE has no value"),
        ({**FEVER, "text": "Léa has a fever", "subjects": ["Léa"]}, True, "states it"),
        ({**FEVER, "text": "Léa has no fever"}, False, "denied"),
        ({**FEVER, "text": "Léa might have a fever"}, False, "uncertain"),
        ({**FEVER, "text": "Léa has a fever, Hugo slept", "subjects": ["Léa", "Hugo"]}, False, "of 'Hugo'"),
    ],
)
def test_a_proposed_fact_is_validated(nursery, proposal, valid, reason):
    answer = call(nursery, "validate_fact", **proposal).structured_content
    assert answer["valid"] is valid and reason in answer["reason"]
