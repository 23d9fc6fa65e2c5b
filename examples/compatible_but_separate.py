"""Two things that can hold together are still two facts.

Expected output:
    ['Léa'] ACTIVITY_TYPE=OUTDOOR_PLAY
    ['Léa'] HEALTH_STATUS=FEVER
"""

from canonfact import SemanticNormalizer

normalizer = SemanticNormalizer("nursery")
for fact in normalizer.normalize("Léa played outside and had a fever").facts:
    print(fact.subjects, fact.label)
