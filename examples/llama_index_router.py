"""Route a RouterQueryEngine with no LLM call.

Expected output:
    Is login.py open to SQL injection? -> audit
    Write unit tests for the parser -> tests
    Nice weather today -> chat
"""

from llama_index.core.llms import MockLLM
from llama_index.core.query_engine import CustomQueryEngine, RouterQueryEngine
from llama_index.core.tools import QueryEngineTool

from canonfact import SemanticNormalizer
from canonfact.integrations.llama_index import IntentSelector


class Desk(CustomQueryEngine):
    name: str

    def custom_query(self, query_str):
        return self.name


tools = [QueryEngineTool.from_defaults(Desk(name=name), name=name) for name in ("audit", "tests", "chat")]
routes = {"SECURITY": "audit", "TEST": "tests"}
selector = IntentSelector(SemanticNormalizer("coding"), routes=routes, default="chat")
router = RouterQueryEngine(selector, tools, llm=MockLLM())

for query in ["Is login.py open to SQL injection?", "Write unit tests for the parser", "Nice weather today"]:
    print(query, "->", router.query(query))
