"""Why a row's facts came out wrong."""

from canonfact.core import CanonicalFact, Hit, Label, Result, Verdict
from canonfact.evaluation.cases import Case, Item


def reasons(case: Case) -> dict[str, str]:
    """For each item that is missing, and each that is unexpected."""
    missing = {str(item): _why_missing(case, item) for item in sorted(case.expected - case.accepted)}
    return missing | {str(item): _why_accepted(case, item) for item in sorted(case.accepted - case.expected)}


def _why_missing(case: Case, item: Item) -> str:
    result = case.result
    if fact := _likeliest(case, item, result.uncertain):
        firings = [str(firing) for verdict in _verdicts(result, fact) for firing in verdict.firings]
        below = f"uncertain at {fact.confidence:g}, below the threshold {result.trace.accept:g}"
        return f"{below} ({'; '.join(firings)})" if firings else below
    for rejection in result.rejected:
        if rejection.fact and item in case.items([rejection.fact]):
            return f"rejected by {rejection.reason}"
    if others := [fact for fact in (*result.facts, *result.uncertain) if fact.label == item.label]:
        return f"it was read, but about {', '.join(others[0].subjects) or 'no subject'}"
    if any(hit.tier == "correction" and hit.text == result.text for hit in _hits(result)):
        return "a correction of this text leaves it out"
    best = f"; the best reading is {result.best.label} at {result.best.confidence:g}" if result.best else ""
    return f"it was not read{best}{_nearest(_hits(result))}"


def _why_accepted(case: Case, item: Item) -> str:
    result = case.result
    if subjects := sorted(each.subject or "no subject" for each in case.expected if each.label == item.label):
        return f"the row has it about {', '.join(subjects)}"
    fact = _likeliest(case, item, result.facts)
    assert fact is not None
    if fact.source == "learned":
        return "a correction teaches it"
    evidence = "".join(f" by {verdict.evidence}" for verdict in _verdicts(result, fact)[:1])
    nearest = _nearest([hit for hit in _hits(result) if item.label in hit.labels], item.label)
    return f'accepted at {fact.confidence:g}{evidence}, from "{result.text[slice(*fact.span)]}"{nearest}'


def _likeliest(case: Case, item: Item, facts: list[CanonicalFact]) -> CanonicalFact | None:
    return max((fact for fact in facts if item in case.items([fact])), key=lambda fact: fact.confidence, default=None)


def _verdicts(result: Result, fact: CanonicalFact) -> list[Verdict]:
    """Slots may join a fact after its verdict, so they are not compared."""
    verdicts = (verdict for clause in result.trace.clauses for verdict in clause.verdicts)
    key = fact.label, fact.span, fact.subjects
    return [each for each in verdicts if (each.fact.label, each.fact.span, each.fact.subjects) == key]


def _hits(result: Result) -> list[Hit]:
    return [hit for clause in result.trace.clauses for hit in clause.hits]


def _nearest(hits: list[Hit], label: Label | None = None) -> str:
    if not hits:
        return ""
    hit = max(hits, key=lambda each: each.similarity)
    if label:
        return f'; its nearest example is "{hit.text}"'
    return f'; the nearest example is "{hit.text}" ({", ".join(map(str, hit.labels)) or "out of scope"})'
