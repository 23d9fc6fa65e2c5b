"""The words of a clause that are said of someone who is no subject: a relative, or whom a relative clause is about."""

from collections.abc import Iterator
from typing import Final

from canonfact.text.model import Clause, CueScope, Sentence

_PEOPLE: Final = ("kin", "anyone", "person")
_TELLING: Final = ("reporting", "giving", "finding", "tending")
_LONGEST_DESCRIPTION = 3


def someone_else(clause: Clause) -> Iterator[CueScope]:
    sentence = clause.sentence
    for mark in clause.find("relative_pronoun"):
        noun = mark.start - 1 - (sentence.word(mark.start - 1) == ",")
        tells = any(sentence.has_word_class(at, *_TELLING) for at in range(mark.end, clause.end))
        # "Who" shows a person. After "that", it takes a thing that is no part of the subject: "towed a car that had".
        acted_on = clause.verb is not None and sentence.has_word_class(clause.verb, "past") and clause.verb < noun
        thing = (
            acted_on
            and not sentence.has_word_class(noun, "component")
            and not sentence.has_word_class(clause.verb or 0, "auxiliary", "finding")
        )
        is_noun = noun >= 0 and sentence.tokens[noun].content and (len(mark.own) == 1 or thing)
        unnamed = (is_noun or sentence.has_word_class(noun, *_PEOPLE)) and noun not in sentence.mentions
        if unnamed and not tells and _is_an_object(sentence, noun):
            yield CueScope("other_subject", mark.start, clause.end, sentence.quote(noun, mark.end), mark.start)
    kin = next(
        (at for at in clause.positions if sentence.has_word_class(at, "kin") and at not in sentence.mentions), None
    )
    if kin is not None and not sentence.match_at(kin, "other") and (end := _end_of_own_news(clause, kin)):
        listing = sentence.match_at(kin + 1, "with") or sentence.has_word_class(kin + 1, "auxiliary")
        scope = sentence.words.scopes["relative"] if listing else None
        yield CueScope("other_subject", kin, end, sentence.quote(kin, kin + 1), kin, scope)


def _phrase_start(sentence: Sentence, noun: int) -> int:
    """Where the noun's adjectives, determiners and owner start."""
    start = noun
    while start and noun - start < _LONGEST_DESCRIPTION + 2:
        token = sentence.tokens[start - 1]
        determined = sentence.has_word_class(start, "determiner") and start < noun
        if (
            determined
            or sentence.finite(start - 1)
            or not (token.content or token.has_word_class("determiner", "genitive"))
        ):
            break
        start -= 1
    return start


def _is_an_object(sentence: Sentence, noun: int) -> bool:
    """ "With a lady who", "met a man who"; and not "is a lady who", which describes the subject."""
    before = _phrase_start(sentence, noun) - 1
    governed = sentence.has_word_class(before, "preposition") or sentence.finite(before)
    return sentence.has_word_class(noun, "kin") or (
        governed and not sentence.has_word_class(before, "copula", "owning")
    )


def _end_of_own_news(clause: Clause, kin: int) -> int:
    """How far the clause tells of the relative, or 0. One who reports, finds or gives something tells of another."""
    sentence, start = clause.sentence, _phrase_start(clause.sentence, kin)
    before = range(clause.start, start)
    reported = any(sentence.has_word_class(at, "reporting") for at in before)
    if sentence.has_word_class(start - 1, "preposition") or (any(map(sentence.finite, before)) and not reported):
        return 0
    after = sentence.mentions.get(kin + 2) if sentence.has_word_class(kin + 1, "owning") else None  # "The aunt of Léa"
    rest = range(after.end if after else kin + 1, clause.end)
    if sentence.has_word_class(rest.start, "genitive") and not any(map(sentence.finite, rest)):
        return 0
    for at in rest:
        if sentence.has_word_class(at, *_TELLING) or at in sentence.mentions:
            return 0 if not any(sentence.tokens[each].content for each in range(rest.start, at)) else at
        if sentence.has_word_class(at, "pronoun", "object", "speaker") or sentence.match_at(
            at, "presupposing", "about"
        ):
            return at
    return clause.end
