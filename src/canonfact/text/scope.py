"""How far a denial, question, plan, request, condition or hedge reaches, in the manner of NegEx and ConText."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from canonfact.text.model import Clause, Mark, Reach, Sentence

_PAUSES = ("comma", "colon", "but", "because")
_LONGEST_LIST = 12


def with_scope(bare: list[Clause]) -> list[Clause]:
    """The clauses of one sentence, each with its reaches."""
    clauses = list(bare)

    def extend(at: int, reaches: list[Reach]) -> None:
        clauses[at] = replace(clauses[at], reaches=(*clauses[at].reaches, *reaches)) if reaches else clauses[at]

    for at, clause in enumerate(bare):
        previous = clauses[at - 1] if at else None
        extend(at, [*_denials(clause), *_unreal(clause, previous), *(_carried(clauses, at) if at else ())])
    for at, (previous, clause) in enumerate(pairwise(list(clauses))):
        back = [
            r for r in clause.reaches if r.at >= 0 and _reaches_back(r, previous, clause, last=clause is clauses[-1])
        ]
        extend(at, [_whole(previous, reach.kind, reach.cue) for reach in back])
    for at in _under_question_mark(clauses):
        extend(at, [_whole(clauses[at], "question", "?")])
    return clauses


def _whole(clause: Clause, kind: str, cue: str, at: int = -1) -> Reach:
    return Reach(kind, clause.start, clause.end, cue, at)


def _cue(clause: Clause, mark: Mark) -> str:
    return clause.sentence.quote(mark.start, mark.end)


def _denials(clause: Clause) -> Iterator[Reach]:
    sentence = clause.sentence
    denials, ceased = clause.find("denial", "lack"), clause.find("ceased")
    ceased = [mark for mark in ceased if not sentence.marked(mark.start)]
    if denials and ceased and 0 < ceased[0].start - denials[-1].start <= 3:  # "Hasn't gone": it is still there.
        denials, ceased = denials[:-1], []
    for mark in denials:
        start = mark.start if mark.role == "denial" else mark.end - 1
        stated = [at for at in range(start, clause.end) if at not in mark.own and sentence.marked(at)]
        verbs = (at for at in range(stated[0] + 1, clause.end) if _new_predicate(sentence, at)) if stated else iter(())
        if mark.role == "denial":
            start = start if (verb := _denied_verb(clause, mark)) is None else verb
            if not stated and not _main_verb_before(clause, mark.start) and _denies_its_subject(clause, mark):
                start = clause.start
        yield Reach(mark.role, start, next(verbs, clause.end), _cue(clause, mark), mark.end - 1)
    for mark in ceased:
        if sentence.marked(after := sentence.skip(mark.end, "linking")):
            yield Reach("ceased", mark.start, after + 1, _cue(clause, mark), mark.start)
        elif not any(at >= mark.end for at in clause.content()):
            yield _whole(clause, "ceased", _cue(clause, mark), mark.start)


def _denied_verb(clause: Clause, mark: Mark) -> int | None:
    """The verb that a negator follows, where a language puts it there: "vient pas", not "est venu pas de retard"."""
    sentence = clause.sentence
    verb = mark.start - 1
    while verb > clause.start and sentence.among(verb, "adverb"):
        verb -= 1
    follows = sentence.words.morphology.negator_follows_verb and verb >= clause.start and sentence.finite(verb)
    return verb if follows and (verb == clause.verb or sentence.among(verb - 1, "verb")) else None


def _new_predicate(sentence: Sentence, at: int) -> bool:
    if sentence.among(at, "limiting"):
        return True
    starts = any(mark.role in ("keyword", "verb") for mark in sentence.starting[at])
    return starts and sentence.finite(at) and not sentence.among(at - 1, "auxiliary", "adverb", "verb")


def _main_verb_before(clause: Clause, end: int) -> bool:
    sentence = clause.sentence
    return any(sentence.finite(at) and not sentence.among(at, "auxiliary", "verb") for at in range(clause.start, end))


def _denies_its_subject(clause: Clause, mark: Mark) -> bool:
    """ "The key wasn't returned" denies what comes before it; "late no excuse" doesn't."""
    sentence = clause.sentence
    return not sentence.among(mark.start, "determiner") or not any(at >= mark.end for at in clause.content())


def _unreal(clause: Clause, previous: Clause | None) -> Iterator[Reach]:
    sentence = clause.sentence
    for mark in clause.find("question", "plan", "request", "condition", "hedge"):
        alone = not any(at >= mark.end for at in clause.content())
        fronted = not any(sentence.finite(at) for at in range(clause.start, mark.start))
        start = clause.start if fronted or (alone and mark.role in ("request", "hedge")) else mark.start
        yield Reach(mark.role, start, clause.end, _cue(clause, mark), mark.start)
    for mark in clause.find("attempt"):
        acted = sentence.marked(mark.end, "keyword", "verb", "hint") or sentence.finite(mark.end) or len(mark.own) > 1
        if acted and mark.end not in sentence.measures:
            yield Reach("attempt", mark.start, clause.end, _cue(clause, mark), mark.start)
    if not clause.has("past"):
        yield from (_whole(clause, "plan", _cue(clause, mark), mark.start) for mark in clause.find("future"))
    for at in clause.positions:
        ahead = sentence.skip(at + 1, "adverb", "object", "determiner", "verb", "function")
        if sentence.among(at, "future") or (sentence.among(at, "going") and sentence.among(ahead, "infinitive")):
            if at not in sentence.mentions:
                yield Reach(
                    "plan", clause.start if clause.verb == at else at, clause.end, sentence.quote(at, at + 1), at
                )
        elif (
            sentence.tokens[at].glue == "-" and sentence.among(at, "pronoun", "plural", "speaker") and at > clause.start
        ):
            yield _whole(clause, "question", sentence.quote(at - 1, at + 1), at)
    first = sentence.skip(clause.start, "adverb")
    if first < clause.end and (kind := _opening(clause, previous, first)):
        yield _whole(clause, kind, sentence.quote(first, first + 1), first)


def _opening(clause: Clause, previous: Clause | None, first: int) -> str | None:
    """What a clause's first words make of it: "did she", "give her"."""
    sentence = clause.sentence
    continues = previous is not None and clause.link in ("and", "or", "then", "because", "pause", "correction")
    if first in sentence.mentions:
        return None
    if sentence.marked(first, "question_opener") and clause.link == "sentence":
        return "question"
    if sentence.words.morphology.inverts_questions and sentence.among(first, "auxiliary") and not continues:
        after = first + 1 + bool(sentence.marked(first + 1, "denial"))
        if after in sentence.mentions or (
            sentence.among(after, "pronoun", "speaker", "anyone") and after + 1 < clause.end
        ):
            return "question"
    if continues and not (previous and previous.reaches) and clause.link != "then":
        return None
    if sentence.marked(first, "request_opener") and not sentence.marked(first, "hint", "qualifier", "topic"):
        return None if sentence.among(first + 1, "preposition", "punctuation", "number") else "request"
    verb = sentence.skip(first, "object")
    ordered = sentence.among(verb, "infinitive") and not sentence.marked(verb, "hint", "qualifier", "topic")
    return "request" if ordered and (sentence.among(verb + 1, "determiner") or verb + 1 in sentence.mentions) else None


def _carried(clauses: list[Clause], at: int) -> Iterator[Reach]:
    clause, previous = clauses[at], clauses[at - 1]
    for reach in {reach.kind: reach for reach in previous.reaches if reach.end == previous.end}.values():
        if _carries(reach, clauses, at):
            yield _whole(clause, reach.kind, reach.cue)


def _carries(reach: Reach, clauses: list[Clause], at: int) -> bool:
    clause, previous, link = clauses[at], clauses[at - 1], clauses[at].link
    dependent = clause.verb is None and not clause.mentions
    if reach.kind in ("denial", "lack"):
        new_subject = clause.has("pronoun") or clause.start in clause.sentence.mentions
        listed = link == "or" or (clause.verb is None and _in_list_with_or(clauses, at))
        return listed and not new_subject and not clause.find("denial", "lack")
    if reach.kind == "condition":
        opened = previous.link != "condition" or link in ("and", "or", "pause")
        return link != "but" and opened and not (clause.has("past") and link == "comma" and reach.at < 0)
    if reach.kind == "question":
        return link not in _PAUSES or dependent
    if reach.kind in ("ceased", "attempt"):
        return False
    # A plan, request or hedge with nothing of its own is about what follows: "I hope she came".
    bare = not any(previous.sentence.marked(each) for each in range(reach.start, reach.end))
    if link == "pause" and bare:
        return True
    if clause.has("past"):
        return False
    if link in ("because", "while"):
        return not clause.has("copula")  # "Once he arrives", not "because he is late"
    return link in ("and", "or", "then", "comma", "colon") and (
        dependent or (bare and link in ("comma", "colon") and reach.kind == "plan")
    )


def _in_list_with_or(clauses: list[Clause], at: int) -> bool:
    for clause in clauses[at : at + _LONGEST_LIST]:
        if clause.link != "comma" or clause.verb is not None:
            return clause.link == "or" and not clause.has("auxiliary")
    return False


def _reaches_back(reach: Reach, previous: Clause, clause: Clause, *, last: bool) -> bool:
    sentence = clause.sentence
    if reach.kind == "condition":
        return not previous.has("past") and (clause.link == "condition" or (last and previous.verb is None))
    stated = any(sentence.marked(at) for at in clause.positions if not sentence.marked(at, "denial"))
    only_a_cue = not (stated or clause.mentions or clause.unexplained())
    if reach.kind in ("denial", "lack"):
        return reach.kind == "denial" and only_a_cue and clause.link == "colon"  # "Delay: none"
    if previous.link == "sentence" and sentence.marked(previous.start - 1, "because") and not previous.has("past"):
        return reach.kind in ("plan", "request")  # "When he arrives, call me"
    trailing = only_a_cue and clause.verb is None and clause.link in ("comma", "colon")
    return trailing and (previous.verb is None or reach.kind == "hedge")  # "A visit, tomorrow"


def _under_question_mark(clauses: list[Clause]) -> Iterator[int]:
    if not any(token.word.text == "?" for last in clauses[-1:] for token in last.sentence.tokens[last.end :]):
        return
    for at, clause in reversed(list(enumerate(clauses))):
        opened = any(reach.kind in ("question", "request") and reach.at >= 0 for reach in clause.reaches)
        tag = any(mark.start == clause.start and mark.end == clause.end for mark in clause.find("question_tag"))
        yield at
        if not tag and (opened or clause.link in _PAUSES) and clause.link != "colon":
            return
