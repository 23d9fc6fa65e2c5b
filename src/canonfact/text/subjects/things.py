"""Decide which thing each clause is about, in a text whose subjects are things and whose people only work on them."""

from collections.abc import Container, Iterable
from dataclasses import replace
from itertools import groupby

from canonfact._util import quoted
from canonfact.text.model import Clause, Mention
from canonfact.text.subjects.names import is_listed
from canonfact.text.subjects.referents import Group, distinct, listed_together
from canonfact.text.subjects.roster import Roster


def is_about_things(clauses: list[Clause]) -> bool:
    """Whether it names a thing, and no person who has or is something, or is merely in a place with an id."""
    return any(m.is_thing for clause in clauses for m in clause.mentions) and not any(map(_tells_of_a_person, clauses))


def _tells_of_a_person(clause: Clause) -> bool:
    sentence = clause.sentence
    person = next((m for m in clause.mentions if not m.is_thing and is_listed(sentence.word(m.end - 1))), None)
    if person is None or sentence.among(person.start - 1, "preposition"):
        return False
    thing = next((m for m in clause.mentions if m.is_thing), None)
    if thing and thing.start > person.start:
        said = sum(at < thing.start for at in clause.content())
        return sentence.among(thing.start - 1, "locative") and said < 2 and not clause.has("reporting")
    return thing is None and sentence.among(person.end, "auxiliary") and sentence.among(person.end + 1, "indefinite")


def with_things(bare: list[Clause], earlier: Group, roster: Roster, vocabulary: Container[str]) -> list[Clause]:
    """`earlier` holds the subjects that were named last, and `vocabulary` the words of the pack's examples."""
    clauses: list[Clause] = []
    last = everyone = earlier
    for _, run in groupby(bare, lambda clause: clause.sentence):
        own = {clause: _own_things(clause) for clause in run}
        ahead = next((_subjects(named) for clause, named in own.items() if named and _comes_late(clause, named)), ())
        for clause, named in own.items():
            if named:
                last, ahead = _subjects(named), ()
                everyone = distinct((*everyone, *last))
            elif _is_about_something_else(clause, last, roster, vocabulary):
                last = ()
            elif ahead or (clause.sentence.among(clause.start, "plural") and len(last) < 2):
                last = ahead or everyone
            other = next((mark for mark in clause.find("other") if mark.end == clause.verb and not named), None)
            if other and not clause.has("reporting", "neuter") and not _acts_on_something(clause):
                clause = replace(clause, actor="other", actor_text=clause.sentence.quote(other.start, other.end))
            place = None if named else _other_place(clause, vocabulary)
            doubt = f"it may be about {quoted(place)} instead" if place else ""
            clauses.append(replace(clause, subjects=tuple(each._replace(doubt=each.doubt or doubt) for each in last)))
    return clauses


def _subjects(mentions: Iterable[Mention]) -> Group:
    return distinct(mention.subject for mention in mentions)


def _own_things(clause: Clause) -> list[Mention]:
    """The first that it lists, wherever they stand: a thing's parts, and what is done to it, are told of the thing."""
    sentence = clause.sentence
    groups = listed_together(sentence, [mention for mention in clause.mentions if mention.is_thing])
    aside = (sentence.marked(g[0].start - 1, "except") or sentence.among(g[0].start - 1, "comparing") for g in groups)
    first, *later = [group for group, is_aside in zip(groups, aside, strict=True) if not is_aside] or [[]]
    describes = first and first[0].start > clause.start and sentence.among(first[-1].end, "component")
    placed = (group for group in later if describes and sentence.among(group[0].start - 1, "preposition"))
    return next(placed, first)  # In "fitted an XY-9 bearing to AB-12", the first is only a part's number.


def _comes_late(clause: Clause, named: list[Mention]) -> bool:
    """ "Found a crack and welded it on AB-12": the clauses before it in the sentence are about it too."""
    return not clause.has_content or (named[0].start > clause.start and clause.link in ("and", "then", "colon"))


def _acts_on_something(clause: Clause) -> bool:
    verb = clause.verb
    return (
        verb is not None
        and not clause.sentence.among(verb, "auxiliary")
        and clause.sentence.among(verb + 1, "determiner")
    )


def _is_about_something_else(clause: Clause, last: Group, roster: Roster, vocabulary: Container[str]) -> bool:
    """Whether it opens with a noun that is no part of a thing, no worker and no word of the pack's examples."""
    sentence, head = clause.sentence, None
    start = sentence.skip(clause.start, "adverb", "determiner")
    if not last or sentence.among(start - 1, "possessive"):
        return False
    kinds = {roster.types.get(subject.name, "").lower() for subject in last}
    for at in range(start, clause.end):
        token = sentence.tokens[at]
        if sentence.finite(at) or sentence.words.is_gerund(token.word.text) or token.among("particle"):
            break
        if not token.content or at in sentence.mentions:
            return False
        head = at
    else:
        return False
    if head is None:
        return False
    if (noun := sentence.tokens[head].word.lemma) in roster.kinds:
        return not any(noun in kind.split() for kind in kinds)
    opens = clause.link == "sentence" or head > clause.start
    return opens and _is_strange_noun(clause, head, vocabulary) and not clause.has("reporting")


def _other_place(clause: Clause, vocabulary: Container[str]) -> str | None:
    """Where a new sentence says that it happened, if that is no part of a thing: "smoke in the canteen"."""
    sentence, last = clause.sentence, clause.end - 1
    start = next((at for at in reversed(clause.positions) if not sentence.tokens[at].content), last)
    located = start < last and sentence.among(start, "determiner") and sentence.among(start - 1, "locative")
    if located and clause.link == "sentence" and not (clause.has("neuter") or sentence.among(start, "possessive")):
        return sentence.quote(start, clause.end) if _is_strange_noun(clause, last, vocabulary) else None
    return None


def _is_strange_noun(clause: Clause, at: int, vocabulary: Container[str]) -> bool:
    sentence, token = clause.sentence, clause.sentence.tokens[at]
    usual = token.word.lemma in vocabulary or token.word.text in vocabulary or token.among("component", "staff")
    marked = sentence.marked(at, "part", "other", "severity", "topic", "keyword", "hint")
    return sentence.words.is_noun(token.word) and not (usual or marked or is_listed(token.text))
