"""Cut an utterance into segments that could each state a fact, and group those that are weighed together."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import Final, NamedTuple

import numpy as np

from canonfact.classifier import Floats
from canonfact.pack import Pack
from canonfact.reading.checks.negation import prohibition_in
from canonfact.reading.examples import Examples
from canonfact.reading.thresholds import (
    LIKELY,
    MAX_CONTEXT_SEGMENTS,
    RUN_ON_COST,
    RUN_ON_COST_AT_VERB,
    WORD_LOGIT_FLOOR,
)
from canonfact.retrieval import Document
from canonfact.text import Clause
from canonfact.text.clauses import withdrawal_in
from canonfact.text.forms import is_courtesy

_NEVER = 1e3
_CUES_THAT_GOVERN: Final = (
    "denial",
    "lack",
    "asking",
    "inquiry",
    "question_opener",
    "prohibition",
    "plan",
    "condition",
    "attempt",
    "request",
)


class Segment(NamedTuple):
    clause: Clause
    words: Clause
    """Its share of the clause: all of it, unless that runs on or turns to what is not wanted."""


def contexts(document: Document, examples: Examples, pack: Pack) -> list[list[Segment]]:
    """The segments in text order, in groups. Each segment is weighed together with the others of its group."""
    clauses = document.utterance.clauses
    if examples.are_whole_texts:
        return [[Segment(clause, clause) for clause in clauses]]
    groups: list[list[Segment]] = []
    for run in _runs(clauses, pack):
        said: list[Segment] = []
        for clause in run:
            if pack.reads_requests and not examples.multi_label and (is_courtesy(clause) or prohibition_in(clause)):
                groups.append([Segment(clause, clause)])
            elif wanted := _wanted_part(clause, pack, alone=len(clauses) == 1):
                parts = [wanted] if examples.multi_label else _run_on_parts(wanted, document, pack)
                said += [Segment(clause, part) for part in parts]
        if len(said) > MAX_CONTEXT_SEGMENTS:
            groups += [list(own) for _, own in groupby(said, lambda segment: segment.clause.sentence)]
        elif said:
            groups.append(said)
    return groups


def _runs(clauses: Sequence[Clause], pack: Pack) -> Iterator[list[Clause]]:
    """A run ends where the speaker takes something back and, in observations, with its sentence or its subjects."""
    run: list[Clause] = []
    for clause in clauses:
        moves_on = run and (run[-1].sentence is not clause.sentence or run[-1].subjects != clause.subjects)
        withdraws = clause is not clauses[0] and withdrawal_in(clause)
        if withdraws or clause.link == "correction" or (moves_on and not pack.reads_requests):
            yield run
            run = []
        run += [] if withdraws else [clause]
    yield run


def _wanted_part(clause: Clause, pack: Pack, *, alone: bool) -> Clause | None:
    """A request up to where it turns to what is not wanted: "instead of", "except", or a text attribute."""
    if not pack.reads_requests:
        return clause
    if not alone and any(map(clause.opens_with, clause.find("except"))):
        return None
    turns = [mark for mark in clause.find("announcer") if pack.lexicon.attributes[mark.tag.key].type == "text"]
    turns += [mark for mark in clause.find("prohibition") if mark.tag.key != "stopping"]
    keyword = min((mark.end for mark in clause.find("keyword")), default=clause.end)
    said = min((at for at in clause.content() if not clause.sentence.match_at(at, "asking")), default=clause.end)
    ends = [scope.start for scope in clause.scopes if scope.kind == "prohibition" and scope.at > clause.start]
    ends += [mark.start for mark in clause.find("except")]
    end = min([clause.end, *(mark.start for mark in turns if keyword <= mark.start), *(at for at in ends if said < at)])
    return clause if end == clause.end else clause.part(clause.start, end)


def _run_on_parts(clause: Clause, document: Document, pack: Pack) -> list[Clause]:
    """Cut where the words turn from one value to another, if two of the parts are then likely to have those."""
    keywords_cut = not pack.reads_requests and all(map(pack.has_phrases, pack.dimensions))
    if keywords_cut or document.encoding is None or len(clause.positions) < 3:
        return [clause]
    costs = np.array([_cut_cost(clause, at) for at in clause.positions])
    if costs.min() == _NEVER:
        return [clause]
    cuts = [
        clause.start + at for at in best_cuts(np.logaddexp(0, document.word_logits(clause) - WORD_LOGIT_FLOOR), costs)
    ]
    parts = [clause.part(start, end) for start, end in pairwise([*cuts, clause.end])] if cuts[1:] else []
    likely = {int(own.argmax()) for part in parts if (own := document.probabilities([part])).max() >= LIKELY}
    return parts if len(likely) > 1 else [clause]


def _cut_cost(clause: Clause, at: int) -> float:
    sentence = clause.sentence
    inside = any(mark.start < at for mark in sentence.covering[at] if mark.role not in ("presupposing", "mending"))
    governed = sentence.has_word_class(at - 1, "preposition") and not sentence.has_word_class(at - 1, "particle")
    cued = sentence.match_at(at - 1, *_CUES_THAT_GOVERN)
    unfinished = sentence.has_word_class(at - 1, "determiner", "genitive", "auxiliary", "speaker", "plural", "verb")
    continues = sentence.has_word_class(at, "preposition", "particle", "punctuation") or at - 1 in sentence.mentions
    continues = continues or bool(sentence.match_at(at, "condition"))
    continues = continues or (bool(sentence.match_at(at, "lack")) and not sentence.finite(at))
    subject = sentence.has_word_class(clause.start, "determiner") or sentence.has_word_class(at, "copula")
    subject = subject and not any(map(sentence.finite, range(clause.start, at)))
    lone = at + 1 == clause.end
    # "Fix | what you find": a question word after a lone verb opens its object.
    lone = lone or (at == clause.start + 1 and bool(sentence.match_at(at, "inquiry", "question_opener")))
    # "Send | some towels": an object, where no verb follows to make it a subject.
    lone = lone or (sentence.has_word_class(at, "determiner") and not any(map(sentence.finite, range(at, clause.end))))
    if (
        at == clause.start
        or lone
        or (subject and not sentence.match_at(clause.start, "denial"))
        or inside
        or governed
        or cued
        or unfinished
        or continues
    ):
        return _NEVER
    opens = (
        sentence.finite(at)
        or sentence.has_word_class(at, "speaker", "pronoun")
        or any(m.tag.cue for m in sentence.starting[at])
    )
    orders = sentence.tokens[at].content and sentence.has_word_class(
        at + 1, "determiner", "particle", "speaker", "object"
    )
    return RUN_ON_COST_AT_VERB if opens or orders else RUN_ON_COST


def best_cuts(gains: Floats, costs: Floats) -> list[int]:
    """Viterbi: where the parts start, if each earns its words' `gains` for one label and a cut has its word's cost."""
    totals = gains[0].astype(np.float64)
    began = np.zeros(len(totals), dtype=np.int64)
    before = [0] * len(gains)  # For a cut at each word, where the part before it began.
    for at in range(1, len(gains)):
        best = int(totals.argmax())
        before[at], anew = int(began[best]), totals[best] - costs[at]
        began[anew > totals] = at
        totals = np.maximum(totals, anew) + gains[at]
    cuts = [int(began[totals.argmax()])]
    while cuts[-1]:
        cuts.append(before[cuts[-1]])
    return cuts[::-1]
