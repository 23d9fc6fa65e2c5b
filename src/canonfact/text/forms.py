"""How a clause of a message is put."""

from functools import lru_cache
from typing import Final, Literal

from canonfact.text.model import Clause

Form = Literal["order", "inquiry", "statement", "fragment"]
_SUBJECTS: Final = ("speaker", "pronoun", "plural", "anyone")


@lru_cache(maxsize=64)
def form_of(clause: Clause) -> Form:
    sentence = clause.sentence
    first = _first(clause)
    asks = sentence.match_at(first, "inquiry", "question_opener") or any(len(m.own) > 1 for m in clause.find("inquiry"))
    if sentence.words.is_gerund(sentence.word(first)) and clause.has("auxiliary") and not clause.has(*_SUBJECTS[:1]):
        return "statement"  # "Closing it would be rash"
    advice = any(mark.start == first and len(mark.own) > 1 for mark in clause.find("inquiry"))  # "Should I"
    if clause.find("asking") and not (advice or (asks and clause.find("condition"))):
        return "order"
    asks = asks or (sentence.has_word_class(first, "auxiliary") and _ends_in_a_question_mark(clause))
    subject = first + 1 in sentence.mentions or sentence.has_word_class(first + 1, *_SUBJECTS, "determiner")
    inverted = first == clause.start or sentence.words.morphology.inverts_questions
    if asks or (
        inverted and sentence.has_word_class(first, "auxiliary") and subject and clause.has("copula", *_SUBJECTS[:3])
    ):
        return "inquiry"
    nominal = first in sentence.mentions or sentence.has_word_class(first, "determiner", "preposition", "number")
    over = any(mark.start <= first or len(mark.own) > 2 for mark in clause.find("done", "content"))
    if sentence.has_word_class(first, *_SUBJECTS, "past") or over or (nominal and clause.verb is not None):
        return "statement"
    if nominal:
        return "fragment"
    # "Back door is open", and not "close the door that is open".
    verb = next((at for at in clause.positions if not sentence.tokens[at].content), first)
    return "statement" if sentence.has_word_class(verb, "auxiliary", "genitive") and verb > first else "order"


def is_question(clause: Clause) -> bool:
    """Whether it asks something, and not just politely for something: "how do I", and not "can you"."""
    return bool(clause.sentence.match_at(_first(clause), "inquiry", "question_opener")) or form_of(clause) == "inquiry"


def is_detail(clause: Clause) -> bool:
    """Whether it only says where, when or which: "in the hall", "at 5pm", "the one for March".

    More words may hide a request: "on with the light", "a bit of jazz", "for 10pm a taxi", "with a refund".
    """
    sentence, said = clause.sentence, list(clause.content())
    head = said[0] if said else clause.end - 1
    opening = [at for at in range(clause.start, head) if sentence.has_word_class(at, "preposition", "particle")]
    if len(opening) != 1 or sentence.has_word_class(opening[0], "linking") or form_of(clause) != "fragment":
        return False
    if sentence.match_at(clause.start, "with") or not sentence.has_word_class(opening[0], "preposition"):
        return False
    named = range(sentence.skip(opening[0] + 1, "determiner", "possessive"), clause.end)
    plain = len(named) <= 2 and not any(sentence.has_word_class(at, "determiner", "particle") for at in named)
    return plain or not said


def is_past(clause: Clause) -> bool:
    """Whether it tells or asks what happened. "I wanted to come" and "have it delivered" don't."""
    sentence, asks = clause.sentence, bool(clause.find("asking")) or form_of(clause) == "order"
    for at in (at for at in clause.positions if sentence.has_word_class(at, "past")):
        if sentence.match_at(at, "asking", "plan", "attempt") or (at and sentence.tokens[at].text.istitle()):
            continue
        if sentence.has_word_class(at, "auxiliary"):
            return not sentence.words.is_gerund(sentence.word(at + 1))
        if sentence.has_word_class(at - 1, "speaker", "pronoun", "plural") and not sentence.has_word_class(
            at - 1, "neuter"
        ):
            return True
        if not (asks or sentence.has_word_class(at - 1, "copula", "determiner", "neuter")):
            return True
    return False


def _ends_in_a_question_mark(clause: Clause) -> bool:
    return clause.sentence.word(clause.end) == "?"


def _first(clause: Clause) -> int:
    sentence = clause.sentence
    small = (
        at
        for at in clause.positions
        if not sentence.has_word_class(at, "adverb", "function") or sentence.match_at(at, "inquiry", "question_opener")
    )
    return next(small, clause.start)


def verb_of(order: Clause) -> list[str]:
    """Its first word that carries meaning, and any particle right after that or at the end: "turn", "off"."""
    sentence = order.sentence
    verbs = (
        at for at in order.positions if sentence.tokens[at].content or sentence.has_word_class(at, "verb", "giving")
    )
    verb = next((at for at in verbs if not sentence.match_at(at, "asking")), None)
    if verb is None or sentence.has_word_class(verb - 1, "determiner"):
        return []
    particles = [at for at in (verb + 1, order.end - 1) if at < order.end and sentence.has_word_class(at, "particle")]
    return [sentence.tokens[at].word.lemma for at in (verb, *particles)]


def is_courtesy(clause: Clause) -> bool:
    """A greeting or a sign-off, with no more than a name beside it."""
    sentence = clause.sentence
    if any(clause.opens_with(mark) for mark in clause.find("introduction")):
        return not clause.find("asking")
    own = {at for mark in clause.find("greeting", "sign_off") for at in mark.own}
    rest = [
        at
        for at in clause.positions
        if at not in own and not sentence.has_word_class(at, "adverb", "function", "punctuation")
    ]
    return bool(own) and len(rest) < 3 and all(at > min(own) and sentence.tokens[at].text.istitle() for at in rest)
