"""When a cue reaches beyond its own clause."""

from collections.abc import Iterator

from canonfact.text.model import STATING, Clause, CueScope

_PAUSES = ("comma", "colon", "but", "because")
_LONGEST_LIST = 12
_LONGEST_ITEM = 3


def carried(clauses: list[Clause], at: int) -> Iterator[CueScope]:
    """The reaches that go on from the clause before."""
    clause, previous = clauses[at], clauses[at - 1]
    for reach in {reach.kind: reach for reach in previous.scopes if _is_open(reach, previous)}.values():
        assert reach.scope is not None
        whole = reach._replace(start=clause.start, end=clause.end, at=-1)
        if reach.scope.reach == "dependents":
            yield from [whole] if _depends(reach, clauses, at) else []
        elif reach.scope.reach == "complement" and clause.link == "pause" and _is_bare(reach, previous):
            yield whole
        elif not _could_be_item(reach, clause):
            continue
        elif clause.link == "or" or _in_list_with_or(clauses, at):
            yield whole._replace(sure=True, among=frozenset())
        elif clause.link in ("comma", "and") and clause.verb is None and not clause.measures:
            yield from [whole] if reach.scope.reach == "series" else _as_item(whole, previous, clause)
        elif reach.scope.reach == "series" and clause.link == "comma" and not clause.has("auxiliary", "past", "verb"):
            yield whole._replace(sure=False)  # A noun may only look like a verb.


def _is_open(reach: CueScope, clause: Clause) -> bool:
    scope = reach.scope
    if scope is None or scope.reach in ("word", "clause") or scope.direction == "backward":
        return False
    return reach.end == clause.end or (scope.reach == "series" and reach.kind == "denial")


def _is_bare(reach: CueScope, clause: Clause) -> bool:
    """A cue with nothing of its own is about what follows: "I hope she came"."""
    return not any(clause.sentence.match_at(each) for each in range(reach.start, reach.end))


def _could_be_item(reach: CueScope, clause: Clause) -> bool:
    """It has no subject, cue or terminator of its own."""
    assert reach.scope is not None
    sentence, until = clause.sentence, reach.scope.until
    subject = clause.has("pronoun", "speaker") or clause.start in sentence.mentions
    ended = sentence.is_any_of(clause.start, until) or (
        until and sentence.match_at(clause.start, "given") and "given" in until
    )
    return not (subject or ended or clause.find("denial", "lack", "affirmation"))


def _as_item(reach: CueScope, previous: Clause, clause: Clause) -> Iterator[CueScope]:
    """ "No delay, damage" may deny both, or only the first. So may "no lunch, late", for some packs."""
    sentence = clause.sentence
    own = next((each for each in previous.scopes if each.kind == reach.kind and each.at >= 0), None)
    denied = range(own.at + 1, previous.end) if own else previous.positions
    slash = sentence.word(clause.start - 1) == "/"
    nouns = denied and not any(map(sentence.finite, denied)) and sentence.tokens[denied[-1]].content
    bare = len(clause.positions) <= _LONGEST_ITEM and all(sentence.tokens[at].content for at in clause.positions)
    predicate = (
        own and sentence.has_word_class(own.at - 1, "copula") and not sentence.has_word_class(own.at, "determiner")
    )
    if nouns and (slash or (bare and not predicate)):
        named = frozenset(mark.tag.key for mark in previous.find(*STATING) if mark.end > denied.start)
        yield reach._replace(sure=slash and reach.sure, among=reach.among if own is None else named)


def _in_list_with_or(clauses: list[Clause], at: int) -> bool:
    for clause in clauses[at : at + _LONGEST_LIST]:
        if clause.link != "comma" or clause.has("auxiliary", "pronoun", "reporting") or clause.find("denial", "lack"):
            return clause.link == "or" and not clause.has("auxiliary")
    return False


def _depends(reach: CueScope, clauses: list[Clause], at: int) -> bool:
    clause, previous, link = clauses[at], clauses[at - 1], clauses[at].link
    dependent = clause.verb is None and not clause.mentions
    if reach.kind == "condition":
        listed = link == "comma" and (dependent or _in_list_with_or(clauses, at))
        opened = previous.link != "condition" or link in ("and", "or", "pause") or listed
        return link != "but" and opened and not (clause.has("past") and link == "comma" and reach.at < 0 and not listed)
    if reach.kind == "question":
        return link not in _PAUSES or dependent
    bare = _is_bare(reach, previous)
    if reach.kind in ("past", "habit"):
        fronted = (
            previous.verb is None and len(previous.unexplained()) < 2 and bare and link in ("comma", "colon", "pause")
        )
        return not clause.find("given") and (fronted or (link in ("and", "or") and not clause.mentions))
    if link == "pause" and bare:
        return True
    if clause.has("past"):
        return False
    if link in ("because", "while"):
        return not clause.has("copula")  # "Once he arrives", not "because he is late"
    return link in ("and", "or", "then", "comma", "colon") and (
        dependent or (bare and link in ("comma", "colon") and reach.kind == "plan")
    )


def reaches_back(reach: CueScope, previous: Clause, clause: Clause, *, last: bool) -> bool:
    sentence, scope = clause.sentence, reach.scope
    if scope is None or scope.direction == "forward" or scope.reach in ("word", "clause"):
        return False
    if reach.kind == "condition":
        return not previous.has("past") and (clause.link == "condition" or (last and previous.verb is None))
    if scope.predicate and clause.link == "and":  # "Level and pressure normal"
        gerund = any(sentence.words.is_gerund(sentence.word(at)) for at in previous.positions)
        return previous.verb is None and not (gerund or clause.mentions or previous.has("preposition"))
    stated = any(sentence.match_at(at) for at in clause.positions if not sentence.match_at(at, "denial"))
    only_a_cue = not (stated or clause.mentions or clause.unexplained())
    if reach.kind in ("denial", "lack"):
        subject = previous.verb is None and clause.link in ("and", "or") and clause.verb is not None
        if subject and reach.start == clause.start < reach.at and not (previous.mentions or clause.mentions):
            return not clause.has("pronoun", "speaker")  # "Delay and damage were denied"
        return only_a_cue and (clause.link == "colon" or scope.direction == "backward")
    if previous.link == "sentence" and sentence.match_at(previous.start - 1, "because") and not previous.has("past"):
        return reach.kind in ("plan", "request")  # "When he arrives, call me"
    trailing = only_a_cue and clause.verb is None and clause.link in ("comma", "colon")
    return trailing and (previous.verb is None or reach.kind == "hedge" or (last and reach.kind in ("past", "habit")))


def under_question_mark(clauses: list[Clause]) -> Iterator[int]:
    if not any(token.word.text == "?" for last in clauses[-1:] for token in last.sentence.tokens[last.end :]):
        return
    for at, clause in reversed(list(enumerate(clauses))):
        opened = any(reach.kind in ("question", "request") and reach.at >= 0 for reach in clause.scopes)
        tag = any(mark.start == clause.start and mark.end == clause.end for mark in clause.find("question_tag"))
        yield at
        if not tag and (opened or clause.link in _PAUSES) and clause.link != "colon":
            return
