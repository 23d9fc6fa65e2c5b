"""Whether the words assert a reading, and of whom."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any

from canonfact._util import quoted
from canonfact.core import Label
from canonfact.pack import Pack
from canonfact.reading.reading import Reading
from canonfact.text import Clause, Reach, Subject
from canonfact.text.scope import DENIALS

_IN_IDIOMS = (*DENIALS, "ceased", "attempt")
HEDGED = 0.55

# For each kind of cue: the rule that a result names, its reason, and what it makes of the reading.
_UNASSERTED: dict[str, tuple[str, str, dict[str, Any]]] = {
    "denial": ("denial", "it is denied by", {"polarity": "denied"}),
    "lack": ("denial", "it is denied by", {"polarity": "denied"}),
    "ceased": ("denial", "it has ended, as shown by", {"polarity": "denied", "time": "past"}),
    "prohibition": ("denial", "it is not wanted, as shown by", {"modality": "prohibited"}),
    "question": ("question", "it is a question, as shown by", {"modality": "asked"}),
    "plan": ("plan", "it is a plan, as shown by", {"modality": "planned", "time": "future"}),
    "request": ("request", "it is a request, as shown by", {"modality": "requested"}),
    "attempt": ("attempt", "it may not have happened, as shown by", {"modality": "attempted"}),
    "condition": ("condition", "it depends on the condition", {"modality": "conditional"}),
    "habit": ("habit", "it is a habit, as shown by", {"modality": "habitual"}),
    "past": ("past", "it lies in the past, as shown by", {"time": "past"}),
    "other_subject": ("other_subject", "it is said of someone else, as shown by", {}),
    "described": ("described", "it is only told of, as shown by", {"time": "past"}),
    "withdrawn": ("self_correction", "it is taken back, as shown by", {}),
}


def unasserted(reading: Reading, kind: str, cue: str | None) -> Reading:
    """With no cue, it is a trained model that finds so."""
    rule, reason, fields = _UNASSERTED[kind]
    shown = "that the trained model sees" if kind == "condition" else "its wording, to the trained model"
    return replace(reading, **fields).rule_out(rule, f"{reason} {shown if cue is None else quoted(cue)}")


def reaches_over(clause: Clause, positions: Collection[int], own: Collection[int] = ()) -> list[Reach]:
    """The reaches that cover any of the positions. A denial among a phrase's `own` words is part of its meaning."""
    return [
        reach
        for reach in clause.reaches
        if (reach.at not in own or reach.kind not in _IN_IDIOMS)
        and any(reach.start <= at < reach.end for at in positions)
    ]


def states_a_denial(pack: Pack, label: Label) -> bool:
    """Whether this is what denying another value gives, and denying it gives nothing further."""
    values = pack.values(label.dimension)
    return not values[label.value].when_denied and any(value.when_denied == label.value for value in values.values())


def scoped(reading: Reading, reaches: list[Reach], pack: Pack, *, convert: bool = True) -> Reading:
    """With `convert`, a denied value becomes its `when_denied`."""
    for reach in sorted(reaches, key=lambda reach: reach.kind in DENIALS):
        denied, opposite = reach.kind in DENIALS, pack.value(reading.label).when_denied
        if reach.among and _is_of_another_kind(reading.dimension, reach.among, pack):
            continue
        if not reach.sure and not states_a_denial(pack, reading.label):
            reading = reading.doubt("denial", f"it may be one more item after {quoted(reach.cue)}")
        elif reach.kind == "hedge":
            reading = reading if reading.ruling else replace(reading, modality="hedged")
            reading = reading.doubt("hedge", f"the speaker is unsure: {quoted(reach.cue)}", HEDGED)
        elif denied and (reading.affirmed or states_a_denial(pack, reading.label)):
            continue
        elif denied and opposite and convert and not reading.ruling:
            reading = replace(reading, label=Label(reading.dimension, opposite), affirmed=reading.label)
            if reading.evidence == "hint" and not reading.clause.unexplained():
                reading = replace(reading, evidence="keyword")
            if reach.at >= 0:
                reading = reading.covering(reading.clause.sentence.span(reach.at, reach.at + 1))
        else:
            reading = unasserted(reading, reach.kind, reach.cue)
    return reading


def _is_of_another_kind(dimension: str, others: Collection[str], pack: Pack) -> bool:
    """A dimension with one value is a bare finding, and lists mix those freely."""
    return len(pack.values(dimension)) > 1 and pack.family(dimension) not in map(pack.family, others)


def subjects_of(clause: Clause, pack: Pack, dimension: str, at: int) -> tuple[Subject, ...] | None:
    """Whom a reading at this position is about. None where it is said of someone who is no subject."""
    shared = pack.dimensions[pack.family(dimension)].shared
    subjects = tuple(dict.fromkeys(clause.subjects + clause.companions)) if shared else clause.subjects
    if clause.actor == "subject":
        return subjects
    if clause.actor == "unknown":
        return ()
    sentence = clause.sentence
    named = [mention for mention in clause.mentions if mention.subject in subjects]
    free = [m for m in named if not sentence.among(m.end, "genitive") and not sentence.marked(m.start - 2, "other")]
    received = clause.has("object", "giving")
    if clause.actor == "speaker":
        if not pack.finds_names:
            return subjects
        if not pack.lexicon.subjects.others and not named:
            return ()  # A pack that excludes nobody may be a log of the speaker's own doings.
        concerned = named or shared or received or clause.has("reporting") or (clause.has("possessive") and subjects)
        copula = sentence.among(at - 1, "copula") and sentence.among(at - 2, "speaker")
        return subjects if concerned and (shared or not copula) else None
    if clause.has("finding") and (clause.has("object") or any(not sentence.marked(m.end + 1, "other") for m in named)):
        return subjects
    after_verb = [mention for mention in named if clause.verb is not None and mention.start > clause.verb]
    if shared and (free or after_verb or received):
        return subjects
    return subjects if any(mention.start < at for mention in free) or (free and clause.has("reporting")) else None


def assigned(reading: Reading, pack: Pack, at: int) -> Reading:
    clause = reading.clause
    subjects = subjects_of(clause, pack, reading.dimension, at)
    if subjects is None and (pack.finds_names or clause.actor == "other"):
        return said_of_other(
            replace(reading, who=()), quoted(clause.actor_text) if clause.actor_text else "the speaker"
        )
    impersonal = pack.finds_names and clause.sentence.among(clause.start - (clause.link == "because"), "neuter")
    nobody = impersonal and not clause.mentions and reading.evidence != "keyword"  # "It got too hot"
    return replace(reading, who=() if nobody else subjects or ())


def said_of_other(reading: Reading, someone: str) -> Reading:
    return reading.rule_out("other_subject", f"it is said of {someone}, who is no subject")
