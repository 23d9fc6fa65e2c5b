"""A verb with a complement that makes no sense gives no fact, and the rule says why.

Expected output:
    Gabriel slept everything -> []
      ruled out by semantic_nonsense(sleep)
    Gabriel slept all afternoon -> ['SLEEP_STATE=ASLEEP']
"""

from canonfact import SemanticNormalizer

normalizer = SemanticNormalizer("nursery")
for text in ["Gabriel slept everything", "Gabriel slept all afternoon"]:
    result = normalizer.normalize(text)
    print(text, "->", [str(fact.label) for fact in result.facts])
    for rule in sorted({rejection.rule for rejection in result.rejected} - {"gate"}):
        print("  ruled out by", rule)
