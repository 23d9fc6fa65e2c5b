"""Words that don't say what was done give no fact. Words that don't say of whom leave it uncertain.

Expected output:
    Gabriel did everything -> accepted: [] uncertain: []
    She slept -> accepted: [] uncertain: ['SLEEP_STATE=ASLEEP']
"""

from canonfact import SemanticNormalizer

normalizer = SemanticNormalizer("nursery")
for text in ["Gabriel did everything", "She slept"]:
    result = normalizer.normalize(text)
    print(text, "-> accepted:", result.facts, "uncertain:", [str(fact.label) for fact in result.uncertain])
