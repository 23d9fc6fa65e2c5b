"""Start `canonfact mcp` and call its tools. Needs canonfact[mcp].

Expected output:
    ['normalize_text', 'list_vocabulary', 'validate_fact']
    ['ALL', 'ASLEEP']
    False - denial: it is denied by 'no'
"""

import asyncio
import os
import sys

from mcp import Client, StdioServerParameters

server = StdioServerParameters(command=sys.executable, args=["-m", "canonfact", "mcp"], env=dict(os.environ))


async def main():
    async with Client(server) as client:
        print([tool.name for tool in (await client.list_tools()).tools])
        result = await client.call_tool("normalize_text", {"text": "Gabriel ate everything and slept"})
        print([fact["value"] for fact in result.structured_content["facts"]])
        proposal = {"dimension": "HEALTH_STATUS", "value": "FEVER", "text": "Ilyes has no fever"}
        check = (await client.call_tool("validate_fact", proposal)).structured_content
        print(check["valid"], "-", check["reason"])


asyncio.run(main())
