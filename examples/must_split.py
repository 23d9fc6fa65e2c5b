"""Two events in one sentence are two facts, never one merged fact.

Expected output:
    ['Gabriel'] MEAL_MAIN_CONSUMPTION=ALL
    ['Gabriel'] SLEEP_STATE=ASLEEP
"""

from canonfact import SemanticNormalizer

normalizer = SemanticNormalizer("nursery")
for fact in normalizer.normalize("Gabriel ate everything and slept").facts:
    print(fact.subjects, fact.label)
