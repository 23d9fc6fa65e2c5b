"""A Runnable, a retriever and a tool for LangChain. Needs canonfact[langchain].

Expected output:
    chain: [['ALL', 'ASLEEP'], []]
    retriever: HEALTH_STATUS=COUGH
    tool: VOMITING
    tool: invalid arguments: text: Field required
"""

import json

from canonfact import SemanticNormalizer
from canonfact.integrations.langchain import ContextRetriever, FactRunnable, FactTool

normalizer = SemanticNormalizer("nursery")

chain = FactRunnable(normalizer) | (lambda result: [fact.value for fact in result.facts])
print("chain:", chain.batch(["Gabriel ate everything and slept", "Léa has no fever"]))

documents = ContextRetriever(normalizer=normalizer).invoke("Hugo has a cough")
print("retriever:", documents[0].metadata["labels"])

answer = json.loads(FactTool(normalizer=normalizer).invoke({"text": "Léa threw up"}))
print("tool:", answer["facts"][0]["value"])
print("tool:", FactTool(normalizer=normalizer).invoke({"note": "Léa threw up"}))
