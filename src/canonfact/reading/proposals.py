"""The candidates that retrieval proposes."""

from collections.abc import Iterable

from canonfact.facts import Label, Span
from canonfact.pack import Pack
from canonfact.reading.candidate import Candidate
from canonfact.retrieval import Evidence
from canonfact.retrieval.lookup import CORRECTION_BONUS
from canonfact.retrieval.retrievers import top
from canonfact.text import Clause

_FROM_HEAD = 3
_SAME_WORDS = 0.85 + CORRECTION_BONUS


def proposals(
    clause: Clause, span: Span, evidence: Evidence, pack: Pack, more: Iterable[Label] = ()
) -> list[Candidate]:
    """Rival readings of one clause: the head's likeliest values, and those of the retrieved exemplars."""
    probabilities = evidence.probabilities
    likeliest = [pack.label_list[at] for at in top(probabilities, _FROM_HEAD) if probabilities[at] > 0]
    labels = dict.fromkeys([*likeliest, *more, *(label for hit in evidence.hits for label in hit.labels)])
    return [
        Candidate(
            label,
            clause,
            span,
            "embedding",
            probability=float(probabilities[pack.labels[label]]),
            hits=evidence.hits,
            priority=pack.value(label).priority,
            contest=span,
        )
        for label in labels
    ]


def is_corrected_away(candidate: Candidate) -> bool:
    """Whether a correction of nearly the same words had this keyword reading, and left it out."""
    nearest = candidate.hits[0] if candidate.hits else None
    return nearest is not None and nearest.similarity >= _SAME_WORDS and candidate.label in nearest.overrules
