"""What a request is aimed at."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby, takewhile
from typing import NamedTuple, Self

from canonfact.pack import Pack
from canonfact.reading.attributes import stated_in
from canonfact.reading.reading import Reading
from canonfact.reading.sheet import Sheet
from canonfact.text import Clause, Subject
from canonfact.text.model import Mention, Sentence
from canonfact.text.subjects.roster import Roster

_LONGEST_PHRASE = 6
_LONGEST_LIST = 60  # Tokens.


class Target(NamedTuple):
    text: str
    subjects: tuple[Subject, ...] = ()

    @classmethod
    def of(cls, reading: Reading, pack: Pack) -> Self | None:
        names = [name for name, attribute in pack.lexicon.attributes.items() if attribute.type == "target"]
        text = next((str(reading.attributes[name]) for name in names if name in reading.attributes), "")
        return cls(text, reading.who) if text or reading.who else None


def with_targets(readings: Sequence[Reading], earlier: Sequence[Reading], sheet: Sheet) -> list[Reading]:
    """Each request with its target and attributes. A refusal that follows it may hold those too."""
    pack, found = sheet.pack, []
    target = Target.of(earlier[-1], pack) if earlier else None
    refused = {each.clause for each in readings if each.modality == "prohibited"}
    for extent, rivals in groupby(readings, lambda reading: reading.extent):
        own = target_of(extent, sheet.document.utterance.roster, target, pack)
        target = target if extent[0] in refused else own
        clauses = list(sheet.document.utterance.overlapping((extent[0].span[0], extent[-1].span[1])))
        following = sheet.clauses[sheet.clauses.index(clauses[-1]) + 1 :]
        clauses += takewhile(refused.__contains__, following)
        corrections = [*takewhile(partial(_restates, extent), following)][::-1]
        stated = [entry for clause in (*corrections, *extent) for entry in stated_in(clause, pack)]
        # Of several numbers or times in the rest of a run-on clause, none is known to be this request's.
        counts = Counter(measure.attribute for clause in clauses for measure in clause.measures)
        stated += [(name, value) for clause in clauses for name, value in stated_in(clause, pack) if counts[name] < 2]
        for reading in rivals:
            declared = pack.attributes_of(reading.label)
            attributes = {name: value for name, value in reversed(stated) if name in declared}
            attributes |= pack.value(reading.label).attributes
            attributes |= {name: own.text for name, each in declared.items() if each.type == "target" and own}
            found.append(replace(reading, who=own.subjects if own else (), attributes=attributes))
    return found


def _restates(request: Sequence[Clause], clause: Clause) -> bool:
    """A correction that only changes a figure: "I mean at 5pm", and not "sorry, not 5pm"."""
    if clause.link != "correction":
        return False
    said = {each.sentence.word(at) for each in request for at in each.positions}
    figures = {at for measure in clause.measures for at in range(measure.start, measure.end)}
    words = (clause.sentence.word(at) for at in clause.positions if at not in figures)
    return all(word in said for word in words if word.isalpha())


def target_of(clauses: Sequence[Clause], roster: Roster, previous: Target | None, pack: Pack) -> Target | None:
    subjects = [
        mention.subject for clause in clauses for mention in clause.mentions if not _is_excepted(mention, clause)
    ]
    if not subjects and any(attribute.type == "target" for attribute in pack.lexicon.attributes.values()):
        clause, phrase = next(((each, found) for each in clauses if (found := _noun_phrase(each))), (clauses[0], None))
        subjects = [entry for at in phrase or () if (entry := roster.by_stem(clause.sentence.tokens[at].text))]
        if phrase and not subjects:
            return Target(clause.sentence.quote(phrase.start, phrase.stop))
    distinct = tuple(dict.fromkeys(subjects))
    return Target(", ".join(subject.name for subject in distinct), distinct) if distinct else previous


def _is_excepted(mention: Mention, clause: Clause) -> bool:
    """Whether "except" or "rather than" stands before it, or before the list that it is in."""
    sentence, at = clause.sentence, mention.start
    if any(reach.kind == "prohibition" and reach.start <= at < reach.end for reach in clause.scopes):
        return True
    if sentence.match_at(at - 1, "denial"):
        return True
    for before in range(at - 1, max(at - _LONGEST_LIST, -1), -1):
        if sentence.match_at(before, "except") or (sentence.match_at(before, "but") and _after_all(sentence, before)):
            return True
        if sentence.match_at(before, "keyword") or (before < clause.start and clause.verb is not None):
            break
    return False


def _after_all(sentence: Sentence, but: int) -> bool:
    """ "Everything but": no verb comes between it and what it excepts."""
    return sentence.skip(but + 1, "determiner", "preposition", "function") in sentence.mentions


def follow_up(clauses: Sequence[Clause]) -> bool:
    """ "What about the others?": a cue, then only a new target."""
    sentence = clauses[0].sentence
    cues = [mark for at in (0, clauses[0].start) for mark in sentence.starting[at] if mark.role == "follow_up"]
    if not cues or len(clauses) > 2 or any(clause.find("keyword") for clause in clauses):
        return False
    rest = range(max(mark.end for mark in cues), clauses[0].end)
    named = rest and (
        rest.start in sentence.mentions or sentence.has_word_class(rest.start, "determiner", "preposition")
    )
    explicit = any(len(mark.own) > 1 for mark in cues)
    return (
        bool(named or (explicit and rest))
        and len(rest) <= _LONGEST_PHRASE
        and not any(sentence.has_word_class(at, "auxiliary") for at in rest)
    )


def _noun_phrase(clause: Clause) -> range | None:
    """The first words after a determiner; else those after the opening verb."""
    sentence = clause.sentence
    stop = min((mark.start for mark in clause.find("announcer", "prohibition", "except")), default=clause.end)

    def run(start: int) -> int:
        ends = (
            at
            for at in range(start, stop)
            if not sentence.tokens[at].content and not sentence.has_word_class(at, "number")
        )
        return min(next(ends, stop), start + _LONGEST_PHRASE)

    for at in range(clause.start, stop):
        if sentence.has_word_class(at, "determiner") and run(at + 1) > at + 1:
            return range(at, run(at + 1))
    verb = next((mark for mark in clause.find("keyword") or clause.find("follow_up") if mark.end < stop), None)
    return range(verb.end, run(verb.end)) if verb and run(verb.end) > verb.end else None
