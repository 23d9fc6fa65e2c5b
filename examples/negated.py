"""A denial asserts nothing, unless the pack has a value for it.

Expected output:
    accepted SLEEP_STATE=REFUSED_SLEEP
    rejected HEALTH_STATUS=FEVER - denial: it is denied by 'no'
"""

from canonfact import SemanticNormalizer

normalizer = SemanticNormalizer("nursery")
result = normalizer.normalize("Ilyes has no fever but he didn't sleep")
for fact in result.facts:
    print("accepted", fact.label)
for rejection in result.rejected:
    print("rejected", rejection.fact.label, "-", rejection.reason)
