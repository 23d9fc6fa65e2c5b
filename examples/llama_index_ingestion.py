"""Extract facts at ingestion, then filter a Chroma store by them. Needs llama-index-vector-stores-chroma.

Expected output:
    ['Odile has a fever, Hugo slept']
"""

import chromadb
from llama_index.core import Document, VectorStoreIndex
from llama_index.core.ingestion import IngestionPipeline
from llama_index.core.vector_stores import MetadataFilters
from llama_index.vector_stores.chroma import ChromaVectorStore

from canonfact import SemanticNormalizer
from canonfact.integrations.llama_index import FactExtractor, LocalEmbedding

client = chromadb.EphemeralClient(chromadb.Settings(anonymized_telemetry=False))
store = ChromaVectorStore(chroma_collection=client.create_collection("notes"))
extractor, embedding = FactExtractor(normalizer=SemanticNormalizer("nursery")), LocalEmbedding()

notes = ["Odile has a fever, Hugo slept", "Hugo has a fever", "Odile has no fever today"]
pipeline = IngestionPipeline(transformations=[extractor, embedding], vector_store=store)
pipeline.run(documents=[Document(text=note) for note in notes])

index = VectorStoreIndex.from_vector_store(store, embed_model=embedding)
filters = MetadataFilters(filters=[extractor.filter("HEALTH_STATUS=FEVER", subject="Odile")])
print([node.text for node in index.as_retriever(filters=filters).retrieve("Is anyone ill?")])
