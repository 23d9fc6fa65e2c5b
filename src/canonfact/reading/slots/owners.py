"""Which request or statement each slot belongs to."""

from collections.abc import Sequence
from typing import NamedTuple

from canonfact.core import Label, Slot, Span
from canonfact.pack import Pack
from canonfact.text import Clause, Utterance
from canonfact.text.forms import form_of, is_past


class Claim(NamedTuple):
    """A label, and the words in which its slots may stand."""

    label: Label
    span: Span
    likely: bool = True
    mentioned: bool = False
    """Whether a check found that its words don't ask for it."""

    def distance(self, span: Span) -> int:
        return max(0, self.span[0] - span[1] + 1, span[0] - self.span[1] + 1)


def around(span: Span, claims: Sequence[Claim]) -> list[Claim]:
    """The likely claims that hold these words."""
    return [claim for claim in claims if claim.likely and not claim.distance(span)]


def shared_out(slots: Sequence[Slot], claims: Sequence[Claim], pack: Pack) -> list[list[Slot]]:
    """Each claim's slots. One that stands in no likely claim's words goes to the nearest before it, or else after."""
    shares: list[list[Slot]] = [[] for _ in claims]
    taken = {claim.label: set(pack.slots_of(claim.label)) for claim in claims}
    for slot in slots:
        takers = [claim for claim in claims if slot.name in taken[claim.label]]
        places = {claim.span for claim in takers if not claim.distance(slot.span)}
        free = all(claim.mentioned and claim not in takers for claim in around(slot.span, claims))
        if free and (likely := [claim for claim in takers if claim.likely]):
            places.add(min(likely, key=lambda each: (each.span[0] > slot.span[0], each.distance(slot.span))).span)
        for share, claim in zip(shares, claims, strict=True):
            share += [slot] if claim.span in places and slot.name in taken[claim.label] else []
    return shares


def without_story(slots: list[Slot], request: Clause, utterance: Utterance) -> list[Slot]:
    """Less those of what is told beside a request.

    One with no slots of its own may refer to the story, or need its codes: "I ordered AB-12. Where is it?"
    """
    own = {slot.name for slot in slots if request.span[0] < slot.span[1] and slot.span[0] < request.span[1]}

    def is_told(slot: Slot) -> bool:
        clause = next(iter(utterance.overlapping(slot.span)), None)
        if clause is None or (clause.span[0] < request.span[1] and request.span[0] < clause.span[1]):
            return False
        if is_past(clause):
            is_code = str(slot.value) == slot.text and not slot.unit and any(map(str.isdecimal, slot.text))
            return bool(own) or not (is_code or request.has("neuter", "object"))
        return slot.name in own and form_of(clause) == "statement" and clause.link != "correction"

    return [slot for slot in slots if not is_told(slot)]
