"""Leave out the values that are denied, corrected, or no part of what is asked: "not Tuesday, Wednesday"."""

from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Final, NamedTuple

from canonfact.core import Slot
from canonfact.text import Clause, PhraseMatch, Utterance
from canonfact.text.forms import form_of, is_courtesy
from canonfact.text.scope import DENIALS

_REFUSALS: Final = (*DENIALS, "prohibition", "except")
_SMALL: Final = ("preposition", "determiner", "adverb")


class _Placed(NamedTuple):
    slot: Slot
    clause: Clause
    at: int
    """Where its first word stands."""
    typed: bool


def standing(slots: Sequence[Slot], utterance: Utterance, types: Mapping[str, str]) -> list[Slot]:
    """`slots` are in text order."""
    by_name: dict[str, list[_Placed]] = {}
    for slot in slots:
        for clause in utterance.overlapping(slot.span)[:1]:
            at = bisect_right(clause.sentence.tokens, slot.span[0], clause.start, clause.end - 1, key=lambda t: t.end)
            by_name.setdefault(slot.name, []).append(_Placed(slot, clause, at, types[slot.name] != "text"))
    closing = _closing(utterance)
    refused = {each.slot for rivals in by_name.values() for each in _refused(rivals, utterance, closing)}
    return [slot for slot in slots if slot not in refused]


def _closing(utterance: Utterance) -> int:
    """Where a sign-off starts that follows the message, with no more than names and numbers after it."""
    start = len(utterance.text)
    for clause in reversed(utterance.clauses[1:]):
        if clause.find("sign_off") and is_courtesy(clause) and clause.link == "sentence":
            start = clause.span[0]
        elif clause.verb is not None or clause.find("asking") or clause.has("preposition", "determiner"):
            break
    return start


def _refused(rivals: list[_Placed], utterance: Utterance, closing: int) -> Iterator[_Placed]:
    """Of the values of one slot."""
    cues = {each: cue for each in rivals if (cue := _refusal_before(each))}
    gone: set[_Placed] = set()
    for earlier, later in pairwise(rivals):
        cue = cues.get(later)
        retracts = cue and later.typed and cue.start == later.clause.start and later.clause.find("no_answer")
        if retracts or (not cue and _is_corrected(earlier, later, utterance)):
            cues.pop(later, None)
            gone.add(earlier)
        elif earlier in cues and _is_listed_after(earlier, later, cues[earlier], utterance):
            cues[later] = cues[earlier]
    yield from gone
    rivals = [each for each in rivals if each not in gone]
    denied = [each for each in rivals if _is_in_a_denial(each)]
    yield from (
        denied if any(each not in denied and each not in cues for each in rivals) else filter(_is_what_fails, denied)
    )
    unwanted = {each.slot.text.casefold() for each in cues}
    orders = {each.clause.sentence for each in rivals if form_of(each.clause) == "order"} if rivals[1:] else set()
    for each in rivals:
        background = orders and each.clause.sentence not in orders and form_of(each.clause) == "statement"
        greeting = each.clause.sentence.match_at(each.at, "greeting") or (each.slot.span[0] >= closing and rivals[1:])
        if each.slot.text.casefold() in unwanted or greeting or (background and not each.clause.has("speaker")):
            yield each


def _refusal_before(placed: _Placed) -> PhraseMatch | None:
    """Only small words stand between. "No later than five" refuses nothing, nor does the "no" that opens a reply."""
    clause, sentence, at = placed.clause, placed.clause.sentence, placed.at
    for before in range(at - 1, max(at - 4, clause.start - 1), -1):
        if mark := sentence.match_at(before, *_REFUSALS):
            answers = mark.start == 0 and bool(sentence.match_at(0, "no_answer")) and (placed.typed or before < at - 1)
            tells = sentence.has_word_class(mark.start - 1, "auxiliary") and clause.has(
                "speaker"
            )  # "I'm not on the 9 o'clock"
            return mark if mark.end == before + 1 and not (answers or (tells and before < at - 1)) else None
        if not sentence.has_word_class(before, *_SMALL):
            break
    return None


def _is_in_a_denial(placed: _Placed) -> bool:
    """ "I can't make Tuesday" counts only where another day is named: trouble is told with a "not" as well."""
    return any(r.kind in _REFUSALS and r.start <= placed.at < r.end and r.sure for r in placed.clause.scopes)


def _is_what_fails(placed: _Placed) -> bool:
    """ "Monday doesn't work"."""
    return placed.at == placed.clause.start and placed.clause.sentence.has_word_class(placed.at, "calendar")


def _is_corrected(earlier: _Placed, later: _Placed, utterance: Utterance) -> bool:
    """ "..., no wait, Wednesday", "..., make it Wednesday". A lone "actually" may as well add to a list."""
    between = utterance.overlapping((earlier.slot.span[0], later.slot.span[1]))[1:4]
    cues = later.clause.find("amendment") if between and not later.clause.find("also", "too") else []
    amends = any(later.typed or len(cue.own) > 1 or cue.end == later.at or cue.start > later.at for cue in cues)
    return amends or any(clause.link == "correction" for clause in between)


def _is_listed_after(earlier: _Placed, later: _Placed, cue: PhraseMatch, utterance: Utterance) -> bool:
    """ "Not Monday or Tuesday", "without nuts, eggs and milk"."""
    if len(utterance.own[earlier.slot.span[1] : later.slot.span[0]].split()) > 2 or later.clause is earlier.clause:
        return False
    joined = later.clause.link == "or" or _is_in_a_denial(later)
    lacks = cue.role in ("lack", "except") or (cue.role == "prohibition" and bool(earlier.clause.find("lack")))
    return joined or (lacks and later.clause.link in ("and", "comma") and len(cue.own) == 1)
