"""One utterance, one fact, with the words that state it.

Expected output:
    ['Gabriel'] MEAL_MAIN_CONSUMPTION=HALF from 'ate half of his pasta'
"""

from canonfact import SemanticNormalizer

normalizer = SemanticNormalizer("nursery")
result = normalizer.normalize("Gabriel ate half of his pasta")
for fact in result.facts:
    print(fact.subjects, fact.label, "from", repr(result.text[slice(*fact.span)]))
