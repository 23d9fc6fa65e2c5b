"""Each fact goes to those whom it is said of, under their names in the roster.

Expected output:
    ['Léa', 'Hugo'] ACTIVITY_TYPE=OUTDOOR_PLAY
    ['Gabriel'] SLEEP_STATE=ASLEEP
"""

from canonfact import SemanticNormalizer

normalizer = SemanticNormalizer("nursery")
result = normalizer.normalize("lea and hugo played outside, gabriel slept", subjects=["Léa", "Hugo", "Gabriel"])
for fact in result.facts:
    print(fact.subjects, fact.label)
