"""The two contexts that an LLM is given, as a LlamaIndex retriever.

Expected output:
    contexts: ['exemplar', 'rule']
    nearest exemplar: MEAL_MAIN_CONSUMPTION=ALL
    a must_split rule: True
"""

from canonfact import SemanticNormalizer
from canonfact.integrations.llama_index import DualContextRetriever

nodes = DualContextRetriever(normalizer=SemanticNormalizer("nursery")).retrieve("Gabriel ate everything")
print("contexts:", list(dict.fromkeys(node.metadata["context"] for node in nodes)))
print("nearest exemplar:", nodes[0].metadata["labels"])
print("a must_split rule:", any(node.metadata.get("rule_type") == "must_split" for node in nodes))
