"""Re-rank a vector search by what its notes state.

In a query engine: `index.as_query_engine(node_postprocessors=[postprocessor])`.

Expected output:
    vector search: Ilyes has no fever today
    by their facts: Odile a 39,2 de température
"""

from llama_index.core import Document, VectorStoreIndex

from canonfact import SemanticNormalizer
from canonfact.integrations.llama_index import FactPostprocessor, LocalEmbedding

notes = ["Ilyes has no fever today", "Odile a 39,2 de température", "Hugo played outside"]
index = VectorStoreIndex.from_documents([Document(text=note) for note in notes], embed_model=LocalEmbedding())
postprocessor = FactPostprocessor(normalizer=SemanticNormalizer("nursery"))

question = "Who had a fever?"
retrieved = index.as_retriever(similarity_top_k=3).retrieve(question)
print("vector search:", retrieved[0].text)
print("by their facts:", postprocessor.postprocess_nodes(retrieved, query_str=question)[0].text)
