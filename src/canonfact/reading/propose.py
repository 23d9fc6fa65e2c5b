"""The readings that the classifier and the retrieved exemplars propose."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

import numpy as np

from canonfact.classifier import Floats
from canonfact.core import Label
from canonfact.pack import Pack
from canonfact.reading.examples import lemmas
from canonfact.reading.in_context import COORDINATING, in_context
from canonfact.reading.reading import Reading
from canonfact.reading.segment import Segment
from canonfact.reading.sheet import Sheet
from canonfact.reading.thresholds import LIKELY, MAX_CONTEXT_SEGMENTS, POSSIBLE, SECOND_EVIDENCE_SHARE
from canonfact.retrieval import Retrieval, top
from canonfact.text import Clause
from canonfact.text.forms import form_of, is_detail

_RIVALS = 3


def propose(segments: Sequence[Segment], sheet: Sheet) -> Iterator[Reading]:
    """For one group of segments."""
    document, examples, pack = sheet.document, sheet.examples, sheet.pack
    parts = [segment.words for segment in segments]
    if examples.are_whole_texts or examples.multi_label:
        yield from _of_the_whole(segments, sheet)
        return
    orders = {part: order for part in parts if pack.reads_requests and (order := _qualified(part, parts, sheet))}
    if len(segments) == 1 or document.encoding is None:
        for segment in segments:
            retrieval = document.retrieve([segment.words])
            probabilities = retrieval.probabilities * (segment.words not in orders)
            yield from rivals(segment, [segment.words], retrieval, probabilities, pack)
    else:
        scores = in_context(segments, document, examples)
        scores[[part in orders for part in parts]] = 0
        for run in (
            _requests(parts, scores, orders, pack) if pack.reads_requests else ([at] for at in range(len(parts)))
        ):
            lead, own = max(run, key=lambda at: _strength(parts[at], scores[at])), [parts[at] for at in run]
            yield from rivals(segments[lead], own, document.retrieve(own), scores[lead], pack)


def rivals(
    lead: Segment, parts: Sequence[Clause], retrieval: Retrieval, probabilities: Floats, pack: Pack
) -> Iterator[Reading]:
    """Rival readings of the same words: the likeliest values, and those of their keywords and nearest exemplars."""
    span = parts[0].span[0], parts[-1].span[1]
    for label in _labels(top(probabilities, _RIVALS), parts, retrieval, pack):
        probability = float(probabilities[pack.labels[label]])
        yield Reading(
            label,
            lead.clause,
            span,
            "embedding",
            probability=probability,
            retrieval=retrieval,
            exclusive_group=span,
            part=lead.words,
            extent=tuple(parts),
        )


def _labels(numbers: Iterable[int], parts: Sequence[Clause], retrieval: Retrieval, pack: Pack) -> list[Label]:
    named = [mark.label for part in parts if pack.reads_requests for mark in part.find("keyword", "hint")]
    retrieved = [label for hit in retrieval.hits for label in hit.labels]
    return list(
        dict.fromkeys([*(pack.label_list[at] for at in numbers if retrieval.probabilities.any()), *named, *retrieved])
    )


def _of_the_whole(segments: Sequence[Segment], sheet: Sheet) -> Iterator[Reading]:
    """The segments are scored as one, as the examples were, and each reading stands where its evidence lies."""
    document, pack, parts = sheet.document, sheet.pack, [segment.words for segment in segments]
    retrieval, several = document.retrieve(parts), sheet.examples.multi_label
    probabilities = retrieval.probabilities
    likely = [*top(probabilities, 1 if several else _RIVALS), *np.flatnonzero(probabilities >= POSSIBLE)]
    shown = replace(retrieval, hits=tuple(hit for hit in retrieval.hits if not several or hit.tier == "correction"))
    evidence = np.array([np.exp(document.word_logits(part)).sum(axis=0) for part in parts])
    for label in _labels(likely, parts, shown, pack):
        shares = evidence[:, number := pack.labels[label]] / evidence[:, number].sum()
        first, *others = top(shares, 2)
        for at in (first, *(at for at in others if shares[at] >= SECOND_EVIDENCE_SHARE <= probabilities[number])):
            yield Reading(
                label,
                segments[at].clause,
                parts[at].span,
                "embedding",
                probability=float(probabilities[number]),
                retrieval=retrieval,
                exclusive_group=None if several else parts[0].span,
                part=parts[at],
                extent=tuple(parts),
            )


def _requests(parts: Sequence[Clause], scores: Floats, orders: dict[Clause, Clause], pack: Pack) -> list[list[int]]:
    """Runs of segments that make one request. What asks for nothing of its own goes with its sentence's request."""
    runs: list[list[int]] = []
    asked: int | None = None
    for at, part in enumerate(parts):
        keyword = next((pack.labels[mark.label] for mark in part.find("keyword") if not is_thing(part)), None)
        own = keyword if keyword is not None else int(scores[at].argmax()) if scores[at].max() >= POSSIBLE else None
        # With slots, "send this to Ann and send that to Bo" is two requests.
        again = own is not None and bool(pack.slots_of(pack.label_list[own])) and form_of(part) != "fragment"
        adds_nothing = own is None or asked is None or (own == asked and not again)
        joined = runs and parts[at - 1].sentence is part.sentence and (adds_nothing or part.link in ("or", "colon"))
        trails = adds_nothing and orders.get(part, part).span <= part.span  # Not "At five, call Ann".
        if joined or (runs and keyword is None and _continues(parts[at - 1], part, adds_nothing=trails)):
            runs[-1].append(at)
            asked = own if asked is None else asked
        else:
            runs.append([at])
            asked = own
    strengths = [max(_strength(parts[at], scores[at]) for at in run) for run in runs]
    return [run for run, own in zip(runs, strengths, strict=True) if own >= min(POSSIBLE, max(strengths))]


def _continues(before: Clause, part: Clause, *, adds_nothing: bool) -> bool:
    """A fragment: "to Ann" on a line of its own, or "and the hall light" after another light."""
    if form_of(part) != "fragment":
        return False
    one_more = not set(lemmas(before).values()).isdisjoint([*lemmas(part).values()][-1:])
    return (adds_nothing and part.sentence.has_word_class(part.start, "preposition")) or (one_more and is_thing(part))


def _qualified(part: Clause, parts: Sequence[Clause], sheet: Sheet) -> Clause | None:
    """The clear order of which the part is only a detail: one later in its sentence, or else an earlier one."""
    if part.find("keyword") or not is_detail(part):
        return None
    others = (*parts, *sheet.clauses)
    later = [each for each in others if each.sentence is part.sentence and each.start > part.start]
    earlier = [each for each in others if each.span[1] <= part.span[0] and part.link not in COORDINATING]
    if part.link == "correction" and earlier:
        # The same preposition again puts another thing in the place of the first: "about my bill, no, about my lease".
        said = map(earlier[-1].sentence.word, earlier[-1].positions)
        again = part.sentence.has_word_class(part.start, "preposition") and part.sentence.word(part.start) in said
        return None if again else earlier[-1]
    near = [*takewhile(lambda each: each.link not in COORDINATING, later), *earlier[::-1]]
    orders = (
        each
        for each in near[:MAX_CONTEXT_SEGMENTS]
        if each.has_content and not each.find("condition") and form_of(each) == "order"
    )
    return next((each for each in orders if sheet.document.probabilities([each]).max() >= LIKELY), None)


def _strength(part: Clause, probabilities: Floats) -> float:
    return float(probabilities.max()) + (bool(part.find("keyword")) and not is_thing(part))


def is_thing(clause: Clause) -> bool:
    """In "and the deploy script", a keyword only names something."""
    named = clause.sentence.has_word_class(clause.start, "determiner") and form_of(clause) == "fragment"
    return named and clause.link not in ("sentence", "colon")
