"""Read a text of any length, and keep what matters to a search."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence

from pydantic import Field

from canonfact.core import CanonicalFact, Degradation, Frozen, Result, Span, Text
from canonfact.normalizer import SemanticNormalizer
from canonfact.pack import Pack
from canonfact.text.request import RECENT_TURNS
from canonfact.text.tokens import chunks, clean, sentences


class Passage(Frozen):
    """What a text says. Spans count from the start of the whole text."""

    facts: list[CanonicalFact] = Field(default_factory=list)
    uncertain: list[CanonicalFact] = Field(default_factory=list)
    denied: list[CanonicalFact] = Field(default_factory=list)
    subjects: list[Text] = Field(default_factory=list)
    degraded: list[Degradation] = Field(default_factory=list)


def read_passage(normalizer: SemanticNormalizer, text: str, subjects: Sequence[str] = ()) -> Passage:
    found = Passage()
    history: list[str] = []
    for start, end in _portions(text, normalizer.settings.max_chars, normalizer.pack):
        result = normalizer.normalize(text[start:end], subjects=subjects, history=history[-RECENT_TURNS:])
        history.append(text[start:end])
        denied = _denied(result)
        for kept, facts in ((found.facts, result.facts), (found.uncertain, result.uncertain), (found.denied, denied)):
            kept += [fact.model_copy(update={"span": (fact.span[0] + start, fact.span[1] + start)}) for fact in facts]
        named = [name for clause in result.trace.clauses for name in clause.subjects]
        named += [name for fact in result.facts for name in fact.subjects]
        found.subjects.extend(name for name in dict.fromkeys(named) if name not in found.subjects)
        found.degraded.extend(item for item in result.degraded if item not in found.degraded)
    return found


def _denied(result: Result) -> list[CanonicalFact]:
    """Every clause has some nearest reading, so one that no phrase backs counts only if the nearest exemplar does."""
    denied = {each.fact for each in result.rejected if each.rule == "denial"}
    return [
        verdict.fact
        for clause in result.trace.clauses
        for verdict in clause.verdicts
        if verdict.fact in denied
        and (verdict.evidence != "embedding" or any(verdict.fact.label in hit.labels for hit in clause.hits[:1]))
    ]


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
