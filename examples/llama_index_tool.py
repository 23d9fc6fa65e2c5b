"""A tool for agents: `FunctionAgent(tools=[tool], llm=...)`.

Expected output:
    normalize_text [(['Léa'], 'VOMITING')]
"""

import json

from canonfact import SemanticNormalizer
from canonfact.integrations.llama_index import FactTool

tool = FactTool(SemanticNormalizer("nursery"))
answer = json.loads(tool.call(text="Léa threw up").content)
print(tool.metadata.name, [(fact["subjects"], fact["value"]) for fact in answer["facts"]])
