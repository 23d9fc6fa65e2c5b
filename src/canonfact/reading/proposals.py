"""The readings that retrieval proposes."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from canonfact.classifier import Floats
from canonfact.core import Label, Span
from canonfact.pack import Pack
from canonfact.reading.reading import Reading
from canonfact.retrieval import CORRECTION_BONUS, Retrieval, top
from canonfact.text import Clause

_FROM_HEAD = 3
_WORTH_SHOWING = 0.2
_SAME_WORDS = 0.85 + CORRECTION_BONUS


def proposals(
    clause: Clause, span: Span, retrieval: Retrieval, probabilities: Floats, pack: Pack, more: Iterable[Label] = ()
) -> list[Reading]:
    """Rival readings of one clause: the likeliest values, and those of the retrieved exemplars."""
    likeliest = [pack.label_list[at] for at in top(probabilities, _FROM_HEAD) if probabilities[at] > 0]
    labels = [*likeliest, *more, *(label for hit in retrieval.hits for label in hit.labels)]
    return [
        Reading(label, clause, span, "embedding", probability=probability, retrieval=retrieval, contest=span)
        for label, probability in {label: float(probabilities[pack.labels[label]]) for label in labels}.items()
    ]


def independent(
    clause: Clause, span: Span, retrieval: Retrieval, pack: Pack, more: Iterable[Label] = ()
) -> list[Reading]:
    """Where each label has a probability of its own, the readings are no rivals, and only the telling ones are kept."""
    telling = [*(pack.label_list[at] for at in np.flatnonzero(retrieval.probabilities >= _WORTH_SHOWING)), *more]
    return [
        replace(each, contest=None)
        for at, each in enumerate(proposals(clause, span, retrieval, retrieval.probabilities, pack, telling))
        if not at or each.label in telling or (each.hit and each.hit.tier == "correction")
    ]


def is_corrected_away(label: Label, retrieval: Retrieval) -> bool:
    """Whether a correction of nearly the same words had this keyword reading, and left it out."""
    nearest = retrieval.correction
    return nearest is not None and nearest.similarity >= _SAME_WORDS and label in nearest.overrules
