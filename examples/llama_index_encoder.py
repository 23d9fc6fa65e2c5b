"""Any LlamaIndex embedding model as the encoder: `OllamaEmbedding` or `OpenAIEmbedding` can stand in this one's place.

Expected output:
    INTENT=delivery
"""

import tempfile

from canonfact import SemanticNormalizer, create_pack
from canonfact.integrations.llama_index import LocalEmbedding

examples = {
    "refund": ["I want my money back", "please refund my order", "can I be reimbursed?"],
    "delivery": ["where is my parcel?", "my order hasn't arrived", "when will it be shipped?"],
}
with tempfile.TemporaryDirectory() as folder:
    normalizer = SemanticNormalizer(create_pack(folder, examples), encoder=LocalEmbedding())
    print(normalizer.normalize("Mon colis n'est pas arrivé").best.label)
