"""A plain request, read by the first tier with no pass of the encoder."""

from collections.abc import Sequence

from canonfact.reading.reading import Reading
from canonfact.reading.requests.stance import Stance
from canonfact.retrieval import Lookup
from canonfact.text import Clause, Parser
from canonfact.text.forms import is_courtesy
from canonfact.text.model import Mark

_MOST_CLAUSES = 3
_SAME_REQUEST, _ANOTHER_REQUEST = 0.3, 0.2
_FEW_WORDS, _TOO_FEW_FOR_ANOTHER = 3, 2
_NOT_PLAIN = ("withdrawal", "except", "done", "content", "announcer")


def at_a_glance(clauses: Sequence[Clause], parser: Parser, stance: Stance, lookup: Lookup) -> Reading | None:
    """None unless the tier is sure of the whole, and each clause is either more of the same or plainly nothing."""
    tier, head = lookup.sources.first_tier, lookup.sources.head
    if not (tier and head) or len(clauses) > _MOST_CLAUSES or not all(map(_is_plain, clauses)):
        return None
    text = parser.masked(clauses, closed=True)
    chances = lookup.glance(text)
    if chances is None or chances.max() < tier.threshold or (best := int(chances.argmax())) in head.contested:
        return None
    if clauses[1:] and not are_one_request(clauses, best, parser, lookup):
        return None
    reading = Reading(
        parser.pack.label_list[best],
        clauses[0],
        (clauses[0].span[0], clauses[-1].span[1]),
        "embedding",
        probability=float(chances[best]),
        retrieval=lookup.retrieve(text).uncorrected(),
        settled=True,
    )
    if stance.values_courtesy and any(map(is_courtesy, clauses)):
        return None
    return reading if all(stance.is_plainly_asked(reading, each, lookup.retrieve) for each in clauses) else None


def are_one_request(clauses: Sequence[Clause], number: int, parser: Parser, lookup: Lookup) -> bool:
    """Whether the first tier sees nothing in any clause but the label of this number."""
    for clause in (each for each in clauses if not is_courtesy(each)):
        own = lookup.glance(parser.masked([clause]))
        if own is None or not _adds_nothing(clause, own[number], own.max()):
            return False
    return True


def _is_plain(clause: Clause) -> bool:
    if clause.reaches or clause.link == "correction" or clause.find(*_NOT_PLAIN) or clause.sentence.foreign:
        return False
    return not any(_opens_another_question(clause, mark) for mark in clause.find("inquiry", "question_opener"))


def _opens_another_question(clause: Clause, mark: Mark) -> bool:
    """ "I need to activate it what is the limit": a question word and an auxiliary, after other words."""
    inverted = clause.sentence.among(mark.end, "auxiliary") or clause.sentence.among(mark.end - 1, "auxiliary")
    return bool(inverted) and sum(at < mark.start for at in clause.content()) >= _TOO_FEW_FOR_ANOTHER


def _adds_nothing(clause: Clause, same: float, likeliest: float) -> bool:
    """Word embeddings miss a paraphrase, so a clause in which they see nothing must also be too short to hide one."""
    if same >= likeliest:
        return same >= _SAME_REQUEST or len(clause.unexplained()) < _FEW_WORDS
    return likeliest < _ANOTHER_REQUEST and len(clause.unexplained()) < _TOO_FEW_FOR_ANOTHER
