"""Earlier turns supply what a follow-up leaves out: the subject of a note, or the intent of a request.

Expected output:
    ['Léa'] SLEEP_STATE=ASLEEP
    ['billing.py'] INTENT=TEST
"""

from canonfact import SemanticNormalizer

for pack, earlier, text in [
    ("nursery", "Léa ate everything", "Then she fell asleep"),
    ("coding", "Write unit tests for auth.py", "Same for billing.py"),
]:
    for fact in SemanticNormalizer(pack).normalize(text, history=[earlier]).facts:
        print(fact.subjects, fact.label)
