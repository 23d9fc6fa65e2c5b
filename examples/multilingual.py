"""The same fact, whatever the language.

Expected output:
    ['Odile'] HEALTH_STATUS=FEVER {'temperature': 39.2}
    ['Odile'] HEALTH_STATUS=FEVER {'temperature': 39.2}
"""

from canonfact import SemanticNormalizer

normalizer = SemanticNormalizer("nursery")
for text in ["Odile has a temperature of 39.2", "Odile a 39,2 de température"]:
    for fact in normalizer.normalize(text).facts:
        print(fact.subjects, fact.label, fact.attributes)
