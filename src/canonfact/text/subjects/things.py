"""Decide which thing each clause is about, in a text whose subjects are things and whose people only work on them."""

from collections.abc import Container, Iterable
from dataclasses import replace
from itertools import groupby

from canonfact._util import quoted
from canonfact.text.model import Clause, Mention
from canonfact.text.subjects.names import is_listed
from canonfact.text.subjects.referents import Group, distinct, listed_together
from canonfact.text.subjects.roster import Roster

_LONGEST_LABEL = 3


def is_about_things(clauses: list[Clause]) -> bool:
    """Whether it names a thing, and no person who has or is something, or is merely in a place with an id."""
    return any(m.is_thing for clause in clauses for m in clause.mentions) and not any(map(_tells_of_a_person, clauses))


def _tells_of_a_person(clause: Clause) -> bool:
    sentence = clause.sentence
    person = next((m for m in clause.mentions if not m.is_thing and is_listed(sentence.word(m.end - 1))), None)
    if person is None or sentence.has_word_class(person.start - 1, "preposition"):
        return False
    thing = next((m for m in clause.mentions if m.is_thing), None)
    if thing and thing.start > person.start:
        said = sum(at < thing.start for at in clause.content())
        return sentence.has_word_class(thing.start - 1, "locative") and said < 2 and not clause.has("reporting")
    return (
        thing is None
        and sentence.has_word_class(person.end, "auxiliary")
        and sentence.has_word_class(person.end + 1, "indefinite")
    )


def with_things(bare: list[Clause], earlier: Group, roster: Roster, vocabulary: Container[str]) -> list[Clause]:
    """`earlier` holds the subjects that were named last, and `vocabulary` the words of the pack's examples."""
    clauses: list[Clause] = []
    last = everyone = earlier
    labelled, rivals = False, _subjects([])
    for _, run in groupby(bare, lambda clause: clause.sentence):
        own = {clause: _own_things(clause) for clause in run}
        ahead = next((_subjects(named) for clause, named in own.items() if named and _comes_late(clause, named)), ())
        for clause, named in own.items():
            if named:
                last, ahead = _subjects(named), ()
                everyone, labelled = distinct((*everyone, *last)), _label(clause) == named[-1].end
            elif (labelled and _has_strange_label(clause, roster, vocabulary)) or (
                last and _is_about_something_else(clause, last, roster, vocabulary)
            ):
                last = ()
            elif ahead or (clause.sentence.has_word_class(clause.start, "plural") and len(last) < 2):
                last = ahead or everyone
            other = next((mark for mark in clause.find("other") if mark.end == clause.verb and not named), None)
            if other and not clause.has("reporting", "neuter") and not _acts_on_something(clause):
                clause = replace(clause, actor="other", actor_text=clause.sentence.quote(other.start, other.end))
            place = None if named else _other_place(clause, vocabulary)
            doubt = f"it may be about {quoted(place)} instead" if place else ""
            if not named and rivals[1:] and clause.sentence.has_word_class(clause.start, "neuter"):
                doubt = f"its pronoun may mean {quoted(rivals[0].name)} or {quoted(rivals[1].name)}"
            rivals = _subjects(mention for mention in clause.mentions if mention.is_thing)
            clauses.append(replace(clause, subjects=tuple(each._replace(doubt=each.doubt or doubt) for each in last)))
    return clauses


def _subjects(mentions: Iterable[Mention]) -> Group:
    return distinct(mention.subject for mention in mentions)


def _own_things(clause: Clause) -> list[Mention]:
    """The first that it lists, wherever they stand: a thing's parts, and what is done to it, are told of the thing."""
    sentence = clause.sentence
    groups = listed_together(sentence, [mention for mention in clause.mentions if mention.is_thing])
    if groups and len(groups[0]) == 2 and sentence.word(groups[0][0].end) == "," and sentence.finite(groups[0][1].end):
        groups[:1] = (
            [groups[0][1:]]
            if sentence.has_word_class(groups[0][0].start - 1, "preposition", "comparing")
            else groups[:1]
        )
    aside = (
        sentence.match_at(g[0].start - 1, "except") or sentence.has_word_class(g[0].start - 1, "comparing")
        for g in groups
    )
    first, *later = [group for group, is_aside in zip(groups, aside, strict=True) if not is_aside] or [[]]
    describes = first and first[0].start > clause.start and sentence.has_word_class(first[-1].end, "component")
    placed = (group for group in later if describes and sentence.has_word_class(group[0].start - 1, "preposition"))
    return next(placed, first)  # In "fitted an XY-9 bearing to AB-12", the first is only a part's number.


def _comes_late(clause: Clause, named: list[Mention]) -> bool:
    """ "Found a crack and welded it on AB-12": the clauses before it in the sentence are about it too."""
    return not clause.has_content or (named[0].start > clause.start and clause.link in ("and", "then", "colon"))


def _acts_on_something(clause: Clause) -> bool:
    verb = clause.verb
    return (
        verb is not None
        and not clause.sentence.has_word_class(verb, "auxiliary")
        and clause.sentence.has_word_class(verb + 1, "determiner")
    )


def _label(clause: Clause) -> int:
    """Where the words end that open a sentence and lead to a colon or a dash, or 0."""
    sentence, ahead = clause.sentence, range(clause.start + 1, clause.end + 1)
    return next((at for at in ahead if sentence.word(at) in (":", "-")), 0) if clause.link == "sentence" else 0


def _has_strange_label(clause: Clause, roster: Roster, vocabulary: Container[str]) -> bool:
    """After "AB-12: leaking", "Canteen: cold" is about the canteen, and "Cause: frost" is not."""
    end = _label(clause)
    named = not roster and is_listed(clause.sentence.word(end - 1))  # A thing may have a first name.
    return 0 < end <= clause.start + _LONGEST_LABEL and (named or _is_strange(clause, end - 1, vocabulary))


def _is_about_something_else(clause: Clause, last: Group, roster: Roster, vocabulary: Container[str]) -> bool:
    """Whether it opens with another type, or with a noun that is no part of a thing, no worker and no pack's word."""
    sentence, shape = clause.sentence, clause.sentence.words.morphology
    start = end = sentence.skip(clause.start, "adverb", "determiner", "function")
    while end < clause.end and sentence.tokens[end].content and end not in sentence.mentions:
        word = sentence.tokens[end].word
        verb = sentence.finite(end) or sentence.words.is_gerund(word.text)
        verb = verb or (end > start and word.text in vocabulary and sentence.has_word_class(end + 1, "particle"))
        is_type = word.lemma in roster.kinds and word.text.removeprefix(word.lemma) in ("", *shape.plural_endings)
        if verb and not (is_type or sentence.has_word_class(end + 1, "copula")):
            break
        end += 1
    if end == start or sentence.has_word_class(start - 1, "possessive"):
        return False
    own = {word for subject in last for word in roster.types.get(subject.name, "").lower().split()}
    head, first = (sentence.tokens[at].word.lemma for at in (end - 1, start))
    numbered = (
        sentence.has_word_class(start + 1, "number") or len(sentence.word(start + 1)) == 1
    )  # "Lift 9", on no roster
    if first in roster.kinds and numbered and sentence.word(start + 1).isalnum():
        return True
    if sentence.has_word_class(end - 1, "whole"):  # "The machine" is the last one, and an "ice machine" is another.
        is_kind = end - 1 > start and sentence.words.is_noun(sentence.tokens[end - 2].word)
        return is_kind and not sentence.has_word_class(end - 2, "component") and sentence.word(end - 2) not in own
    if head in roster.kinds:
        return head not in own or (head != sentence.word(end - 1) and len(last) == 1)
    unlikely = tuple(shape.non_name_endings)
    says = end < clause.end and (
        sentence.tokens[end].content or sentence.finite(end) or sentence.has_word_class(end, "particle")
    )
    opens = says and (clause.link == "sentence" or end - 1 > clause.start) and end not in sentence.mentions
    is_noun = sentence.words.is_noun(sentence.tokens[end - 1].word) or sentence.has_word_class(end, "copula")
    is_noun = is_noun or (
        sentence.has_word_class(end + 1, "particle") and not sentence.word(end - 1).endswith(unlikely)
    )
    return opens and is_noun and _is_strange(clause, end - 1, vocabulary) and not clause.has("reporting")


def _other_place(clause: Clause, vocabulary: Container[str]) -> str | None:
    """Where a new sentence says that it happened, if that is no part of a thing: "smoke in the canteen"."""
    sentence, last = clause.sentence, clause.end - 1
    start = next((at for at in reversed(clause.positions) if not sentence.tokens[at].content), last)
    located = (
        start < last and sentence.has_word_class(start, "determiner") and sentence.has_word_class(start - 1, "locative")
    )
    if (
        located
        and clause.link == "sentence"
        and not (clause.has("neuter") or sentence.has_word_class(start, "possessive"))
    ):
        is_noun = sentence.words.is_noun(sentence.tokens[last].word)
        return sentence.quote(start, clause.end) if is_noun and _is_strange(clause, last, vocabulary) else None
    return None


def _is_strange(clause: Clause, at: int, vocabulary: Container[str]) -> bool:
    sentence, token = clause.sentence, clause.sentence.tokens[at]
    usual = (
        token.word.lemma in vocabulary or token.word.text in vocabulary or token.has_word_class("component", "staff")
    )
    marked = sentence.match_at(at, "part", "other", "severity", "topic", "keyword", "hint")
    return token.content and not (usual or marked or is_listed(token.text))
