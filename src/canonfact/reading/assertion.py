"""Whether the words assert a candidate, and of whom."""

from collections.abc import Collection

from canonfact.facts import Label
from canonfact.pack import Pack
from canonfact.printable import quoted
from canonfact.reading.candidate import Candidate
from canonfact.text import Clause, Reach, Subject

DENIALS = ("denial", "lack")
_IN_IDIOMS = (*DENIALS, "ceased", "attempt")
HEDGED = 0.55
_RULES = {"lack": "denial", "ceased": "denial"}
_REASONS = {
    "denial": "it is denied by",
    "lack": "it is denied by",
    "ceased": "it has ended, as shown by",
    "question": "it is a question, as shown by",
    "plan": "it is a plan, as shown by",
    "request": "it is a request, as shown by",
    "attempt": "it may not have happened, as shown by",
    "condition": "it depends on the condition",
}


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


def apply_scope(candidate: Candidate, reaches: list[Reach], pack: Pack, *, convert: bool = True) -> None:
    """With `convert`, a denied value becomes its `when_denied`."""
    for reach in sorted(reaches, key=lambda reach: reach.kind in DENIALS):
        denied = reach.kind in DENIALS
        opposite = pack.value(candidate.label).when_denied
        if reach.kind == "hedge":
            candidate.limit(HEDGED, "hedge", f"the speaker is unsure: {quoted(reach.cue)}")
        elif denied and (candidate.affirmed or states_a_denial(pack, candidate.label)):
            continue
        elif denied and opposite and convert and not candidate.ruling:
            candidate.affirmed, candidate.label = candidate.label, Label(candidate.dimension, opposite)
            candidate.evidence = (
                "keyword" if candidate.evidence == "hint" and not candidate.clause.unexplained() else candidate.evidence
            )
            if reach.at >= 0:
                start, end = candidate.clause.sentence.span(reach.at, reach.at + 1)
                candidate.span = min(start, candidate.span[0]), max(end, candidate.span[1])
        else:
            candidate.rule_out(_RULES.get(reach.kind, reach.kind), f"{_REASONS[reach.kind]} {quoted(reach.cue)}")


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
    after_verb = [mention for mention in named if clause.verb is not None and mention.start > clause.verb]
    if shared and (free or after_verb or received):
        return subjects
    return subjects if any(mention.start < at for mention in free) or (free and clause.has("reporting")) else None


def assign(candidate: Candidate, pack: Pack, at: int) -> None:
    clause = candidate.clause
    subjects = subjects_of(clause, pack, candidate.dimension, at)
    candidate.who = subjects or ()
    impersonal = pack.finds_names and clause.sentence.among(clause.start - (clause.link == "because"), "neuter")
    if impersonal and not clause.mentions and candidate.evidence != "keyword":
        candidate.who = ()  # "It got too hot"
    if subjects is None and (pack.finds_names or clause.actor == "other"):
        someone = quoted(clause.actor_text) if clause.actor_text else "the speaker"
        candidate.rule_out("other_subject", f"it is said of {someone}, who is no subject")
