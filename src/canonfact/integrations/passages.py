"""Read a text of any length, and keep what matters to a search."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from datetime import date

from pydantic import Field

from canonfact.core import CanonicalFact, ClauseTrace, Degradation, Frozen, Result, Span, Text
from canonfact.core.frozen import FrozenList
from canonfact.normalizer import SemanticNormalizer
from canonfact.pack import Pack
from canonfact.query.tokens import affirmative
from canonfact.text.request import RECENT_TURNS
from canonfact.text.tokens import chunks, clean, fold, sentences

_SURE = 0.7


class Passage(Frozen):
    """What a text says. Spans count from the start of the whole text."""

    facts: list[CanonicalFact] = Field(default_factory=list)
    uncertain: list[CanonicalFact] = Field(default_factory=list)
    denied: list[CanonicalFact] = Field(default_factory=list)
    subjects: list[Text] = Field(default_factory=list)
    degraded: list[Degradation] = Field(default_factory=list)


def read_passage(
    normalizer: SemanticNormalizer,
    text: str,
    subjects: Sequence[str] = (),
    *,
    earlier: Sequence[str] = (),
    now: date | None = None,
    owner: str | None = None,
) -> Passage:
    """`earlier` is what stands before the text, and `now` the day that it was written.

    `owner` is given the facts that are said of nobody in particular.
    """
    found, limit = Passage(), normalizer.settings.max_chars
    history = [each[-limit:] for each in earlier]
    for start, end in _portions(text, limit, normalizer.pack):
        result = normalizer.normalize(text[start:end], subjects=subjects, history=history[-RECENT_TURNS:], now=now)
        history.append(text[start:end])
        unowned = _unowned(result, normalizer.pack) if owner else set()
        denied = _denied(result, normalizer)
        for kept, facts in ((found.facts, result.facts), (found.uncertain, result.uncertain), (found.denied, denied)):
            kept += [_placed(fact, start, owner if fact.span in unowned else None) for fact in facts]
        named = [name for clause in result.trace.clauses for name in clause.subjects]
        named += [name for fact in result.facts for name in fact.subjects]
        found.subjects.extend(name for name in dict.fromkeys(named) if name not in found.subjects)
        found.degraded.extend(item for item in result.degraded if item not in found.degraded)
    return found


def _placed(fact: CanonicalFact, by: int, owner: str | None) -> CanonicalFact:
    slots = [slot.model_copy(update={"span": (slot.span[0] + by, slot.span[1] + by)}) for slot in fact.slots]
    span, subjects = (fact.span[0] + by, fact.span[1] + by), fact.subjects or FrozenList(filter(None, [owner]))
    return fact.model_copy(update={"span": span, "slots": FrozenList(slots), "subjects": subjects})


def _unowned(result: Result, pack: Pack) -> set[Span]:
    """Where the facts with no subject stand, but for those of "someone"."""
    listed = (language.words.get("anyone", "") for language in pack.languages.values())
    anyone = set() if pack.reads_requests else set(fold(" ".join(listed)).split())
    return {
        verdict.fact.span
        for clause in result.trace.clauses
        for verdict in clause.verdicts
        if not verdict.fact.subjects and anyone.isdisjoint(fold(clause.text).split()[:2])
    }


def _denied(result: Result, normalizer: SemanticNormalizer) -> list[CanonicalFact]:
    denied = {each.fact for each in result.rejected if each.rule == "denial"}
    found = (
        _confirmed(verdict.fact, clause, normalizer) if verdict.evidence == "embedding" else verdict.fact
        for clause in result.trace.clauses
        for verdict in clause.verdicts
        if verdict.fact in denied
    )
    return list(dict.fromkeys(filter(None, found)))


def _confirmed(fact: CanonicalFact, clause: ClauseTrace, normalizer: SemanticNormalizer) -> CanonicalFact | None:
    """Every clause has some nearest reading, and a denial sways it. What is denied is what the rest surely states."""
    rest = affirmative(clause.text)
    if rest is None:
        return fact if any(fact.label in hit.labels for hit in clause.hits[:1]) else None
    asks = [ask for ask in normalizer.read_query(rest).asks if ask.confidence >= _SURE and not ask.denied]
    if any(ask.dimension == fact.dimension and ask.value in (None, fact.value) for ask in asks):
        return fact
    if len(asks) == 1 and asks[0].value:
        return fact.model_copy(update={"dimension": asks[0].dimension, "value": asks[0].value})
    return None


def _portions(text: str, limit: int, pack: Pack) -> Iterator[Span]:
    """Cut where a sentence starts; in a sentence that is too long, where a word does."""
    start = 0
    if len(text) > limit:
        listed = " ".join(language.words.get("abbreviation", "") for language in pack.languages.values())
        runs = sentences(chunks(clean(text)), frozenset(listed.split()))
        places = [run[0].start for run in runs], [chunk.start for run in runs for chunk in run]
        while len(text) - start > limit:
            latest = (each[at - 1] for each in places if (at := bisect_right(each, start + limit)))
            end = next((cut for cut in latest if cut > start), start + limit)
            yield start, end
            start = end
    yield start, len(text)
