"""Whom a reading is about, and whether that is one of the pack's subjects."""

from dataclasses import replace

from canonfact._util import quoted
from canonfact.pack import Pack
from canonfact.reading.checks import each_reading
from canonfact.reading.reading import Reading
from canonfact.reading.sheet import Sheet
from canonfact.text import Clause, Subject


@each_reading
def other_subject(reading: Reading, sheet: Sheet) -> Reading:
    """It gives a reading its subjects. Where the value's own examples tell what staff did, any of those may have."""
    if reading.evidence != "embedding":
        return reading
    clause, staff = reading.clause, reading.clause.sentence.words.members("staff")
    by_staff = clause.actor == "other" and clause.has("staff")
    if sheet.examples.are_whole_texts or (by_staff and not staff.isdisjoint(sheet.examples.usage(reading.label).plain)):
        return replace(reading, who=clause.subjects)
    return assigned(reading, sheet.pack, reading.words.end)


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
    free = [
        m
        for m in named
        if not sentence.has_word_class(m.end, "genitive") and not sentence.match_at(m.start - 2, "other")
    ]
    received = clause.has("object", "giving")
    if clause.actor == "speaker":
        if not pack.finds_names:
            return subjects
        if not pack.lexicon.subjects.others and not named:
            return ()  # A pack that excludes nobody may be a log of the speaker's own doings.
        concerned = named or shared or received or clause.has("reporting") or (clause.has("possessive") and subjects)
        copula = sentence.has_word_class(at - 1, "copula") and sentence.has_word_class(at - 2, "speaker")
        return subjects if concerned and (shared or not copula) else None
    if clause.has("finding") and (
        clause.has("object") or any(not sentence.match_at(m.end + 1, "other") for m in named)
    ):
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
    impersonal = pack.finds_names and clause.sentence.has_word_class(
        clause.start - (clause.link == "because"), "neuter"
    )
    impersonal = impersonal and not any(char.isdigit() for subject in clause.subjects for char in subject.name)
    nobody = impersonal and not clause.mentions and reading.evidence != "keyword"  # "It got too hot"
    return replace(reading, who=() if nobody else subjects or ())


def said_of_other(reading: Reading, someone: str) -> Reading:
    return reading.rule_out("other_subject", f"it is said of {someone}, who is no subject")
