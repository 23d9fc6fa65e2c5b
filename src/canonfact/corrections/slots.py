"""A correction's slots: as they are taught, and as they come back."""

import re
from collections.abc import Iterable, Mapping, Sequence
from datetime import timedelta

from canonfact._util import quoted
from canonfact.core import CanonicalFact, Label, Slot
from canonfact.corrections.record import Correction
from canonfact.errors import InputError
from canonfact.io.slots import Marking, read_inline
from canonfact.pack import Pack
from canonfact.reading.slots import Claim, SlotFinder, shared_out
from canonfact.retrieval import Document, Lookup
from canonfact.text import Request, Utterance
from canonfact.text.slot_types import ANY_DAY

TaughtSlots = Mapping[str, str | Sequence[str]] | Iterable[Slot]


def taught_slots(
    text: str, facts: list[CanonicalFact | Label], slots: TaughtSlots | None, pack: Pack
) -> tuple[str, list[CanonicalFact | Label], tuple[Slot, ...] | None]:
    """The text without its marks, the facts with their own slots placed, and all the slots if any are taught."""
    text, marked, _ = read_inline(text, pack.slots) if pack.slots else Marking(text)
    every = [Slot(name=name, text=text[start:end], span=(start, end)) for name, start, end, _ in marked]
    every += [] if slots is None else _placed(text, slots, pack)
    checked: list[CanonicalFact | Label] = []
    for fact in facts:
        own = _placed(text, fact.slots, pack) if isinstance(fact, CanonicalFact) else []
        checked.append(CanonicalFact(**vars(fact) | {"slots": own}) if own else fact)
        every += own
    taught = tuple(sorted(dict.fromkeys(every), key=lambda slot: slot.span))
    return text, checked, taught if taught or slots is not None else None


def _placed(text: str, slots: TaughtSlots, pack: Pack) -> list[Slot]:
    """Each is placed at its span, or else where its words first stand."""
    if isinstance(slots, Mapping):
        pairs = [
            (name, each) for name, own in slots.items() for each in (own if isinstance(own, list | tuple) else [own])
        ]
        slots = [Slot(name=str(name), text=str(words)) for name, words in pairs]
    given = list(slots) if isinstance(slots, Iterable) else [slots]
    if not all(isinstance(each, Slot) for each in given):
        raise InputError(
            f"slots must map each name to its words in the text, or be a list of Slot; got {quoted(slots)}"
        )
    placed: dict[tuple[int, int], Slot] = {}
    for slot in dict.fromkeys(given):
        words = re.escape(slot.text.strip())
        found = [each.span() for pattern in (rf"\b{words}\b", words) for each in re.finditer(pattern, text, re.I)]
        spans = [slot.span] if text[slice(*slot.span)] == slot.text else [each for each in found if each not in placed]
        if not (words and spans):
            raise InputError(f"the slot {quoted(slot.name)} must quote the text, and {quoted(slot.text)} is not in it")
        taught = {
            "name": pack.slot_named(slot.name),
            "span": spans[0],
            "text": text[slice(*spans[0])],
            "confidence": 1.0,
        }
        placed[spans[0]] = slot.model_copy(update=taught)
    return [placed[span] for span in sorted(placed)]


def with_slots(
    facts: Sequence[CanonicalFact], correction: Correction, request: Request, lookup: Lookup, finder: SlotFinder
) -> tuple[list[CanonicalFact], list[Slot]]:
    """The facts with their slots, and all of the text's. Those that were not taught are found as in any text."""
    pack, utterance = finder.pack, finder.parser.parse(correction.text, request.roster)
    claims = [Claim(fact.label, _around(fact, utterance)) for fact in facts]
    if correction.slots is None:
        slots = finder.find(request, Document(utterance, finder.parser, lookup), claims)
    else:
        slots = [_afresh(each, utterance, request, finder) for each in correction.slots if each.name in pack.slots]
    owned = {(slot.name, slot.span) for fact in facts for slot in fact.slots}
    loose, filled = [slot for slot in slots if (slot.name, slot.span) not in owned], []
    for fact, share in zip(facts, shared_out(loose, claims, pack), strict=True):
        places = {(slot.name, slot.span) for slot in (*fact.slots, *share)}
        own = [slot for slot in slots if (slot.name, slot.span) in places]
        missing = [name for name in pack.required_of(fact.label) if all(s.name != name or s.value is None for s in own)]
        filled.append(CanonicalFact(**vars(fact) | {"slots": own, "missing": missing}))
    return filled, slots


def _around(fact: CanonicalFact, utterance: Utterance) -> tuple[int, int]:
    clauses = utterance.overlapping(fact.span)
    return (clauses[0].span[0], clauses[-1].span[1]) if clauses else fact.span


def _afresh(slot: Slot, utterance: Utterance, request: Request, finder: SlotFinder) -> Slot:
    """A taught value stands, unless its words count from the day on which they are said."""
    if not utterance.clauses:
        return slot
    unread = slot.model_copy(update={"value": None})
    days = (ANY_DAY + timedelta(days=days, hours=days) for days in (0, 401))
    relative = len({finder.values(utterance, day).resolved(unread).value for day in days}) > 1
    return finder.values(utterance, request.now).resolved(unread) if relative or slot.value is None else slot
