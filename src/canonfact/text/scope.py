"""How far a denial, question, plan or other cue reaches, in the manner of NegEx and ConText.

A cue's effect, direction, reach and terminators are data: see data/language/shared/traits.yaml.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from typing import Final

from canonfact.pack.language import Scope
from canonfact.text.carrying import carried, reaches_back, under_question_mark
from canonfact.text.model import Clause, CueScope, PhraseMatch, Sentence
from canonfact.text.subjects.others import someone_else
from canonfact.text.tokens import is_query_mark

_YEAR = re.compile(r"19\d\d|20[0-3]\d")
DENIALS: Final = ("denial", "lack")
NEGATIONS = (*DENIALS, "ceased", "prohibition")


def with_scope(bare: list[Clause], *, statements: bool) -> list[Clause]:
    """The clauses of one sentence, each with its reaches. A request may well be a question, a plan or a wish."""
    clauses = list(bare)

    def extend(at: int, reaches: list[CueScope]) -> None:
        clauses[at] = replace(clauses[at], scopes=(*clauses[at].scopes, *reaches)) if reaches else clauses[at]

    for at, clause in enumerate(bare):
        own = [reach for reach in _cued(clause) if statements or reach.kind in NEGATIONS]
        unreal = _by_grammar(clause, clauses[at - 1] if at else None) if statements else ()
        extend(at, [*own, *unreal, *(carried(clauses, at) if at else ())])
    for at, (previous, clause) in enumerate(pairwise(list(clauses))):
        back = [r for r in clause.scopes if r.at >= 0 and reaches_back(r, previous, clause, last=clause is clauses[-1])]
        extend(at, [previous.under(reach.kind, reach.cue) for reach in back])
    for at in under_question_mark(clauses) if statements else ():
        extend(at, [clauses[at].under("question", "?")])
    return clauses


def _cued(clause: Clause) -> Iterator[CueScope]:
    sentence = clause.sentence
    scopes = sentence.words.scopes
    marks = [mark for mark in clause.marks if mark.tag.cue and mark.tag.key in scopes]
    undone = _undone(clause) if marks else set()
    for mark in sorted(marks, key=lambda mark: mark.role not in DENIALS):
        scope = scopes[mark.tag.key]
        if mark not in undone and _applies(clause, mark, scope) and (covered := _covered(clause, mark, scope)):
            at = _negator(sentence, mark) if mark.role in DENIALS else mark.start
            yield CueScope(scope.effect, covered.start, covered.stop, sentence.quote(mark.start, mark.end), at, scope)


def _negator(sentence: Sentence, mark: PhraseMatch) -> int:
    """Where the cue stands: on its last word, unless a phrase of the pack starts with that one."""
    last = mark.end - 1
    shared = any(each.role == "keyword" and each.end > mark.end for each in sentence.starting[last])
    return mark.start if shared else last


def _undone(clause: Clause) -> set[PhraseMatch]:
    """ "Hasn't gone", "no better": the two cues cancel out, and the thing is still there."""
    sentence, found = clause.sentence, set()
    for mark in clause.find("ceased", "mending"):
        denials = [each for each in clause.find(*DENIALS) if 0 <= mark.start - each.end <= 2]
        describes = mark.role == "mending" and mark.end < clause.end and sentence.tokens[mark.end].content
        noun = sentence.has_word_class(mark.start - 1, "indefinite", "possessive")
        if denials and not (describes or noun) and not sentence.match_at(mark.start):
            found |= {mark, *denials}
    return found


def _applies(clause: Clause, mark: PhraseMatch, scope: Scope) -> bool:
    sentence = clause.sentence
    unnamed = (at for at in clause.positions if at not in sentence.mentions) if scope.unless else ()
    if any(sentence.is_any_of(at, scope.unless) for at in unnamed) or any(m.role in scope.unless for m in clause.marks):
        return False
    if scope.before_gerund and not sentence.words.is_gerund(sentence.word(mark.end)):
        return False
    said = [at for at in clause.content() if at not in mark.own] if scope.alone or scope.predicate else []
    if scope.alone:
        return not said and clause.link == "sentence" and clause.opens_with(mark)
    if scope.predicate:
        last = max(said) < mark.start if said else clause.link == "colon"
        tested = scope.effect == "ceased" and any(
            each.tag.key == "test_after" for at in (1, 2) for each in sentence.covering[max(mark.start - at, 0)]
        )  # "Inspection OK" tells of an inspection.
        return last and not tested and not any(_is_verb(sentence, at) for at in clause.before(mark))
    if scope.opens:
        return clause.opens_with(mark)
    if mark.role == "attempt":
        acted = sentence.match_at(mark.end, "keyword", "verb", "hint") or sentence.finite(mark.end) or len(mark.own) > 1
        return bool(acted) and mark.end not in sentence.measures
    return mark.role != "ceased" or not sentence.match_at(mark.start)


def _is_verb(sentence: Sentence, at: int) -> bool:
    """Of any form, a copula apart."""
    verbal = sentence.finite(at) or sentence.words.is_gerund(sentence.word(at))
    return verbal and not sentence.has_word_class(at, "copula")


def _adjoining(clause: Clause, mark: PhraseMatch, scope: Scope) -> range:
    """The noun that the cue is compounded with: "leak test", "test de fuite"."""
    sentence = clause.sentence
    at = mark.start - 1 if scope.direction == "backward" else sentence.skip(mark.end, "determiner")
    is_noun = at in clause.positions and sentence.tokens[at].content and at not in sentence.mentions
    return range(at, at + 1) if is_noun and not _is_verb(sentence, at) else range(0)


def _covered(clause: Clause, mark: PhraseMatch, scope: Scope) -> range:
    sentence = clause.sentence
    if scope.reach == "word":
        return _adjoining(clause, mark, scope)
    if scope.direction == "backward":
        return range(clause.start, mark.end)
    if mark.role == "ceased" and scope.direction == "either":
        after = sentence.skip(mark.end, "linking")
        if sentence.match_at(after) or (after < clause.end and sentence.words.is_gerund(sentence.word(after))):
            return range(mark.start, after + 1 if sentence.match_at(after) else clause.end)
        told = any(at >= mark.end and not sentence.covering[at] for at in clause.content())
        return (
            range(0)
            if told and not sentence.has_word_class(mark.start - 1, "auxiliary", "adverb")
            else clause.positions
        )
    start = mark.end - 1 if mark.role == "lack" else mark.start
    end = _end(clause, mark, scope)
    if scope.direction == "both" or (scope.direction == "either" and _covers_subject(clause, mark, end)):
        start = clause.start
    elif mark.role == "denial" and (verb := _denied_verb(clause, mark)) is not None:
        start = verb
    return range(start, end)


def _end(clause: Clause, mark: PhraseMatch, scope: Scope) -> int:
    """A terminator counts once the cue has something to cover."""
    sentence, stated, said = clause.sentence, False, False
    for at in range(mark.start, clause.end):
        cue = any(each.role in scope.until and each.end == at + 1 for each in sentence.covering[at])
        if at > mark.start and at not in mark.own and (cue or (said and sentence.is_any_of(at, scope.until))):
            return at
        if stated and mark.role in DENIALS and scope.reach != "complement" and _new_predicate(sentence, at):
            return at
        if at not in mark.own:
            stated, said = stated or bool(sentence.match_at(at)), said or sentence.tokens[at].content
    return clause.end


def _covers_subject(clause: Clause, mark: PhraseMatch, end: int) -> bool:
    sentence = clause.sentence
    alone = not any(at >= mark.end for at in clause.content())
    if mark.role not in DENIALS:
        fronted = not any(sentence.finite(at) for at in range(clause.start, mark.start))
        return fronted or (alone and mark.role in ("request", "hedge"))
    # "The key wasn't returned" denies what comes before it; "late no excuse" doesn't.
    stated = any(sentence.match_at(at) for at in range(mark.start, clause.end) if at not in mark.own)
    acted = any(
        sentence.finite(at) and not sentence.has_word_class(at, "auxiliary", "verb")
        for at in range(clause.start, mark.start)
    )
    return (
        not stated
        and not acted
        and end == clause.end
        and (alone or not sentence.has_word_class(mark.start, "determiner"))
    )


def _denied_verb(clause: Clause, mark: PhraseMatch) -> int | None:
    """The verb that a negator follows, where a language puts it there: "vient pas", not "est venu pas de retard"."""
    sentence = clause.sentence
    verb = mark.start - 1
    while verb > clause.start and sentence.has_word_class(verb, "adverb"):
        verb -= 1
    follows = sentence.words.morphology.negator_follows_verb and verb >= clause.start and sentence.finite(verb)
    return verb if follows and (verb == clause.verb or sentence.has_word_class(verb - 1, "verb")) else None


def _new_predicate(sentence: Sentence, at: int) -> bool:
    starts = any(mark.role in ("keyword", "verb") for mark in sentence.starting[at])
    return starts and sentence.finite(at) and not sentence.has_word_class(at - 1, "auxiliary", "adverb", "verb")


def _by_grammar(clause: Clause, previous: Clause | None) -> Iterator[CueScope]:
    """The plans, questions, orders and other reaches that a word's form or the word order shows."""
    sentence, scopes = clause.sentence, clause.sentence.words.scopes
    for at in clause.positions:
        ahead = sentence.skip(at + 1, "adverb", "object", "determiner", "verb", "function")
        if sentence.has_word_class(at, "future") or (
            sentence.has_word_class(at, "going") and sentence.has_word_class(ahead, "infinitive")
        ):
            if at not in sentence.mentions:
                start = clause.start if clause.verb == at else at
                yield CueScope("plan", start, clause.end, sentence.quote(at, at + 1), at, scopes["plan"])
        elif (
            sentence.tokens[at].glue == "-"
            and sentence.has_word_class(at, "pronoun", "plural", "speaker")
            and at > clause.start
        ):
            yield clause.under("question", sentence.quote(at - 1, at + 1), at, scopes["question"])
        elif at and is_query_mark(sentence.tokens[at - 1], sentence.tokens[at]):
            yield CueScope("hedge", at, clause.end, "?")
        elif (
            _YEAR.fullmatch(sentence.word(at)) and sentence.match_at(at - 1, "before_year") and _ends_phrase(clause, at)
        ):
            yield clause.under("past", sentence.quote(at - 1, at + 1), at, scopes["long_ago"])
    yield from someone_else(clause)
    first = sentence.skip(clause.start, "adverb")
    if first < clause.end and (kind := _opening(clause, previous, first)):
        yield clause.under(kind, sentence.quote(first, first + 1), first, scopes[kind])


def _ends_phrase(clause: Clause, at: int) -> bool:
    return at + 1 == clause.end or (
        not clause.sentence.has_word_class(at + 1, "period", "number") and clause.sentence.tokens[at + 1].glue == " "
    )


def _opening(clause: Clause, previous: Clause | None, first: int) -> str | None:
    """What a clause's first words make of it: "did she", "give her"."""
    sentence = clause.sentence
    continues = previous is not None and clause.link in ("and", "or", "then", "because", "pause", "correction")
    if first in sentence.mentions:
        return None
    if sentence.match_at(first, "question_opener") and clause.link == "sentence":
        return "question"
    if sentence.words.morphology.inverts_questions and sentence.has_word_class(first, "auxiliary") and not continues:
        after = first + 1 + bool(sentence.match_at(first + 1, "denial"))
        if after in sentence.mentions or (
            sentence.has_word_class(after, "pronoun", "speaker", "anyone") and after + 1 < clause.end
        ):
            return "question"
    if continues and not (previous and previous.scopes) and clause.link != "then":
        return None
    if sentence.match_at(first, "request_opener") and not sentence.match_at(first, "hint", "qualifier", "topic"):
        return None if sentence.has_word_class(first + 1, "preposition", "punctuation", "number") else "request"
    verb = sentence.skip(first, "object")
    ordered = sentence.has_word_class(verb, "infinitive") and not sentence.match_at(verb, "hint", "qualifier", "topic")
    return (
        "request"
        if ordered and (sentence.has_word_class(verb + 1, "determiner") or verb + 1 in sentence.mentions)
        else None
    )
