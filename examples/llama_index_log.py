"""From a log's spreadsheet to a grouped answer in a LlamaIndex agent. The agent's model is a scripted stand-in.

Expected output:
    3: V-11 (2), V-12 (1). Read as: DEFECT=PUNCTURE, van, by subject.
    {'2026-05-04': 2, '2026-05-11': 2}
    4: DEFECT=PUNCTURE (3), DEFECT=DENT (1). Read as: DEFECT, by value.
"""

import asyncio
import csv
import tempfile
from pathlib import Path

from llama_index.core import Document
from llama_index.core.agent.workflow import FunctionAgent
from llama_index.core.base.llms.types import ToolCallBlock
from llama_index.core.llms import ChatMessage
from llama_index.core.llms.mock import MockFunctionCallingLLM

from canonfact import FactQuery, SemanticNormalizer, create_pack
from canonfact.integrations.llama_index import FactQueryEngine

LOG = Path(__file__).parent / "log"


def scripted(messages, **_):
    """Calls the tool, then repeats its answer."""
    if messages[-1].role == "tool":
        return ChatMessage(messages[-1].content, role="assistant")
    call = ToolCallBlock(tool_call_id="1", tool_name="facts", tool_kwargs={"facts": ["DEFECT"], "group_by": "value"})
    return ChatMessage(role="assistant", blocks=[call])


async def ask_an_agent(engine, question):
    llm = MockFunctionCallingLLM(response_generator=scripted, is_chat_model=True)
    return await FunctionAgent(tools=[engine.as_tool()], llm=llm, streaming=False).run(question)


with (LOG / "log.csv").open(encoding="utf-8", newline="") as file:
    documents = [Document(text=row.pop("note"), metadata=row) for row in csv.DictReader(file)]

with tempfile.TemporaryDirectory() as folder:
    pack = create_pack(Path(folder) / "fleet", LOG / "examples.csv", reads="observations", roster=LOG / "roster.csv")
    engine = FactQueryEngine.from_documents(documents, SemanticNormalizer(pack), date_key="day")

    print(engine.query("How many punctures did each van have?"))
    print(engine.run(FactQuery(facts=["DEFECT"], group_by="week")).metadata["groups"])
    print(asyncio.run(ask_an_agent(engine, "What tends to go wrong with our vehicles?")))
