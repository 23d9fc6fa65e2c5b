"""A scoring rule of your own: a medicine with no dose is left for a person to confirm.

Expected output:
    Hugo had 5 ml of paracetamol -> accepted PAIN_RELIEVER
    Hugo had paracetamol -> uncertain PAIN_RELIEVER
"""

from canonfact import Candidate, Cap, SemanticNormalizer, scoring_rule


@scoring_rule
def needs_a_dose(candidate: Candidate) -> Cap | None:
    if candidate.dimension == "MEDICATION_TYPE" and "dose" not in candidate.attributes:
        return Cap(0.5, "no dose is given")
    return None


normalizer = SemanticNormalizer("nursery", rules=[needs_a_dose])
for text in ["Hugo had 5 ml of paracetamol", "Hugo had paracetamol"]:
    for row in normalizer.normalize(text).to_rows():
        print(text, "->", row["status"], row["value"])
