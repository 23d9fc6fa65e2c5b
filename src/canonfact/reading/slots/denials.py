"""Leave out the values that are denied or corrected: "not Tuesday, Wednesday"."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import pairwise

from canonfact.core import Slot
from canonfact.text import Clause, Utterance
from canonfact.text.scope import DENIALS

_REFUSALS = (*DENIALS, "prohibition", "except")
_SMALL = ("preposition", "determiner", "adverb")


def standing(slots: Sequence[Slot], utterance: Utterance) -> list[Slot]:
    """`slots` are in text order."""
    places = {slot: place for slot in slots if (place := _place(slot, utterance))}
    refused = {slot for slot, place in places.items() if _follows_a_refusal(*place)}
    for name in {slot.name for slot in places}:
        rivals = [slot for slot in places if slot.name == name]
        denied = {slot for slot in rivals if _is_in_a_denial(*places[slot])}
        refused |= denied if len(denied) < len(rivals) else set()
        for earlier, later in pairwise(rivals):
            if _is_corrected(earlier, later, utterance):
                refused.add(earlier)
            elif earlier in refused and _is_listed_after(earlier, later, utterance):
                refused.add(later)
    return [slot for slot in slots if slot not in refused]


def _place(slot: Slot, utterance: Utterance) -> tuple[Clause, int] | None:
    """Its clause, and where its first word stands."""
    for clause in utterance.overlapping(slot.span)[:1]:
        tokens = clause.sentence.tokens
        return clause, bisect_right(tokens, slot.span[0], clause.start, clause.end - 1, key=lambda token: token.end)
    return None


def _follows_a_refusal(clause: Clause, at: int) -> bool:
    """Only small words stand between. "No later than five" refuses nothing, nor does the "no" that opens a reply."""
    sentence = clause.sentence
    for before in range(at - 1, max(at - 4, clause.start - 1), -1):
        if mark := sentence.marked(before, *_REFUSALS):
            answers = mark.start == 0 and len(mark.own) == 1 and sentence.among(0, "determiner")
            asks = sentence.among(mark.start - 1, "auxiliary") and clause.has("speaker")  # "I'm not on the 9 o'clock"
            return mark.end == before + 1 and not (answers or (asks and before < at - 1))
        if not sentence.among(before, *_SMALL):
            break
    return False


def _is_in_a_denial(clause: Clause, at: int) -> bool:
    """ "I can't make Tuesday" counts only where another day is named: trouble is told with a "not" as well."""
    return any(reach.kind in _REFUSALS and reach.start <= at < reach.end and reach.sure for reach in clause.reaches)


def _is_corrected(earlier: Slot, later: Slot, utterance: Utterance) -> bool:
    clauses = utterance.overlapping((earlier.span[0], later.span[1]))[1:4]
    return any(clause.link == "correction" for clause in clauses) or (
        bool(clauses) and any(map(_amends, utterance.overlapping(later.span)))
    )


def _amends(clause: Clause) -> bool:
    """ "..., actually Wednesday", "make it Wednesday"."""
    return bool(clause.find("amendment"))


def _is_listed_after(earlier: Slot, later: Slot, utterance: Utterance) -> bool:
    """ "Not Monday or Tuesday"."""
    clauses = utterance.overlapping(later.span)
    near = len(utterance.own[earlier.span[1] : later.span[0]].split()) <= 2
    return near and any(clause.link == "or" and clause.span[0] >= earlier.span[1] for clause in clauses)
