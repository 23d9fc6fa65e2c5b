"""A request in two steps gives two facts, and the compound that the pack knows them as.

Expected output:
    then ['REVIEW', 'FIX']
"""

from canonfact import SemanticNormalizer

normalizer = SemanticNormalizer("coding")
result = normalizer.normalize("Review auth.py and then fix the bugs")
for compound in result.compounds:
    print(compound.relation, [fact.value for fact in compound.facts])
