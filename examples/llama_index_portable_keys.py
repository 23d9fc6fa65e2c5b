"""Filter Qdrant by facts, take subjects from metadata, and watch the calls. Needs llama-index-vector-stores-qdrant.

Expected output:
    read: Odile FEVER
    ['Has a fever']
"""

from llama_index.core import Document, VectorStoreIndex
from llama_index.core.instrumentation import get_dispatcher
from llama_index.core.instrumentation.event_handlers import BaseEventHandler
from llama_index.core.vector_stores import MetadataFilters
from llama_index.vector_stores.qdrant import QdrantVectorStore
from qdrant_client import QdrantClient

from canonfact import SemanticNormalizer
from canonfact.integrations.llama_index import FactExtractor, FactsReadEvent, LocalEmbedding


class PrintFacts(BaseEventHandler):
    def handle(self, event, **_):
        for fact in event.passage.facts if isinstance(event, FactsReadEvent) else ():
            print("read:", *fact.subjects, fact.value)


extractor = FactExtractor(normalizer=SemanticNormalizer("nursery"), subject_key="child", key_scheme="portable")
store = QdrantVectorStore("notes", client=QdrantClient(":memory:"))
index = VectorStoreIndex.from_vector_store(store, embed_model=LocalEmbedding())
notes = [Document(text=text, metadata={"child": "Odile"}) for text in ("Has a fever", "No fever today")]

get_dispatcher().add_event_handler(handler := PrintFacts())
index.insert_nodes(extractor(notes))
get_dispatcher().event_handlers.remove(handler)

filters = MetadataFilters(filters=[extractor.filter("HEALTH_STATUS", subject="Odile")])
print([node.text for node in index.as_retriever(filters=filters).retrieve("Is she ill?")])
