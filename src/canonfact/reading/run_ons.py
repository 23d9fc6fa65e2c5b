"""Where a clause runs on into the next with no word or mark between them."""

from collections.abc import Callable
from itertools import pairwise

import numpy as np

from canonfact.classifier.tagger import CERTAIN, best_cuts
from canonfact.reading.wordings import Wordings
from canonfact.retrieval import Lookup
from canonfact.text import Clause

_SHORTEST = 4
_CUT = 0.1  # What a cut costs, in the head's scores.
_UNFINISHED = ("determiner", "genitive", "auxiliary", "speaker", "plural", "verb")


def likely_parts(clause: Clause, lookup: Lookup, may_start: Callable[[int], bool]) -> list[Clause]:
    """Cuts where the words turn from one value to another. It takes no pass of the encoder, and proves nothing."""
    head, sentence = lookup.sources.head, clause.sentence
    if head is None or len(clause.positions) < _SHORTEST:
        return [clause]
    starts = np.array([-_CUT if _is_free(clause, at) and may_start(at) else -CERTAIN for at in clause.positions])
    if starts.max() == -CERTAIN:
        return [clause]
    words = ["" if at in sentence.mentions else sentence.word(at) for at in clause.positions]
    cuts = [clause.start + at for at in best_cuts(head.leanings(words), starts)]
    return [clause.part(*each) for each in pairwise([*cuts, clause.end])] if cuts[1:] else [clause]


def _is_free(clause: Clause, at: int) -> bool:
    """Whether the words before this one could end there."""
    sentence = clause.sentence
    inside = any(mark.start < at for mark in sentence.covering[at] if mark.role not in ("presupposing", "mending"))
    governed = sentence.among(at - 1, "preposition") and not sentence.among(at - 1, "particle")
    cued = sentence.marked(at - 1, "denial", "lack", "asking", "inquiry", "prohibition", "plan", "attempt", "request")
    return not (at == clause.start or inside or governed or cued or sentence.among(at - 1, *_UNFINISHED))


def may_state(clause: Clause, at: int, wordings: Wordings) -> bool:
    """Whether a statement may start here: with a subject, a verb, a denial, or a word that examples start with."""
    sentence = clause.sentence
    if _is_subject(clause.part(clause.start, at)) and not sentence.among(at, "speaker", "pronoun", "determiner"):
        return False
    if sentence.among(at, "auxiliary"):
        return sentence.among(at + 1, "speaker", "determiner", "past") or bool(sentence.marked(at + 1, "denial"))
    if sentence.among(at, "speaker", "pronoun", "plural"):
        return not sentence.among(at, "neuter") and at + 1 < clause.end
    opens = sentence.word(at) in wordings.openers and not sentence.among(at, "determiner", "preposition")
    starts = any(mark.role in ("keyword", "denial") for mark in sentence.starting[at])
    return sentence.finite(at) or ((opens or starts) and at + 1 < clause.end)


def _is_subject(words: Clause) -> bool:
    """ "The driver" waits for its verb."""
    sentence = words.sentence
    return sentence.among(words.start, "determiner") and words.verb is None and not words.find("denial")
