"""A LlamaIndex LLM as llm=, and a chat's own messages as history. The model here is a scripted stand-in.

Expected output:
    ['Léa'] CHILD_MOOD=TIRED llm
"""

from llama_index.core.base.llms.types import ToolCallBlock
from llama_index.core.llms import ChatMessage
from llama_index.core.llms.mock import MockFunctionCallingLLM

from canonfact import SemanticNormalizer

FACT = {"subjects": [], "dimension": "CHILD_MOOD", "value": "TIRED", "confidence": 0.9, "evidence": "running on fumes"}


def scripted(messages, **_):
    call = ToolCallBlock(tool_call_id="1", tool_name="process_canonical_fact", tool_kwargs=FACT)
    return ChatMessage(role="assistant", blocks=[call])


normalizer = SemanticNormalizer("nursery", llm=MockFunctionCallingLLM(response_generator=scripted), llm_mode="always")
history = [ChatMessage("Be brief", role="system"), ChatMessage("Léa played outside"), ("assistant", "Noted")]
for fact in normalizer.normalize("Now she is running on fumes", history=history).facts:
    print(fact.subjects, fact.label, fact.source)
