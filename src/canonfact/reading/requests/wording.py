"""Which words of a request say what is wanted, and which what is not."""

from collections.abc import Sequence
from dataclasses import replace

from canonfact.pack import Pack
from canonfact.text import Clause, Mark


def prohibition_opening(clause: Clause, *, carried: bool) -> str:
    """The words that make the whole clause unwanted, if any. One that is `carried` over has only its link."""
    sentence = clause.sentence
    if sentence.marked(clause.start, "question_opener"):  # "Why don't you"
        return ""
    opening = sentence.skip(clause.start, "adverb", "function")
    cues = (sentence.quote(mark.start, mark.end) for mark in clause.find("prohibition") if mark.start <= opening)
    return next(cues, sentence.word(clause.start - 1) if carried else "")


def wanted_end(clause: Clause, pack: Pack) -> int:
    """Where a clause turns to what is not wanted, "instead of" or a text attribute such as a constraint, or ends."""
    turns = [mark for mark in clause.find("announcer") if pack.lexicon.attributes[mark.tag.key].type == "text"]
    first = min((mark.end for mark in clause.find("keyword")), default=clause.end)
    return min((mark.start for mark in turns + clause.find("prohibition") if first <= mark.start), default=clause.end)


def wanted_marks(clauses: Sequence[Clause], pack: Pack) -> list[Mark]:
    return [
        replace(mark, tag=mark.tag._replace(role="keyword")) if _is_order(mark, clause) else mark
        for clause in clauses
        for mark in clause.find("keyword", "hint")
        if mark.start < wanted_end(clause, pack)
    ]


def _is_order(mark: Mark, clause: Clause) -> bool:
    """A hint that opens its clause as a verb does: "print", "file it"."""
    sentence, after = clause.sentence, mark.end
    takes_object = after == clause.end or after in sentence.mentions or sentence.among(after, "determiner", "pronoun")
    plain = sentence.tokens[mark.start].word.lemma == sentence.word(mark.start)
    return mark.start == sentence.skip(clause.start, "adverb", "function") and takes_object and plain
