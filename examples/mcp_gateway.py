"""Forward accepted facts, and only those, to an MCP gateway of your own. Needs canonfact[mcp].

The gateway here runs in this process. For a real one, give `Client` its URL or its `StdioServerParameters`.

Expected output:
    gateway: recorded MEAL_MAIN_CONSUMPTION=ALL for Gabriel
    gateway: recorded SLEEP_STATE=ASLEEP for Gabriel
"""

import asyncio

from mcp import Client
from mcp.server import MCPServer

from canonfact import SemanticNormalizer

gateway = MCPServer("gateway", log_level="WARNING")


@gateway.tool()
def process_canonical_fact(subjects: list[str], dimension: str, value: str, confidence: float) -> str:
    return f"recorded {dimension}={value} for {', '.join(subjects)}"


async def forward(text):
    result = await SemanticNormalizer("nursery").anormalize(text)
    async with Client(gateway) as client:
        for fact in result.facts:
            arguments = fact.model_dump(include={"subjects", "dimension", "value", "confidence"})
            answer = await client.call_tool("process_canonical_fact", arguments)
            print("failed:" if answer.is_error else "gateway:", answer.content[0].text)


asyncio.run(forward("Gabriel ate everything and slept. Léa has no fever."))
