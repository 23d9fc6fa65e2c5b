"""Which words of a request say what is wanted, and which what is not."""

from collections.abc import Sequence
from dataclasses import replace

from canonfact.pack import Pack
from canonfact.reading.proposals import is_corrected_away
from canonfact.reading.reading import Reading
from canonfact.retrieval import Retrieval
from canonfact.text import Clause, Mark
from canonfact.text.forms import form_of


def wanted_end(clause: Clause, pack: Pack) -> int:
    """Where a clause ends, or turns to what is not wanted: "instead of", "except", or a text attribute."""
    turns = [mark for mark in clause.find("announcer") if pack.lexicon.attributes[mark.tag.key].type == "text"]
    first = min((mark.end for mark in clause.find("keyword")), default=clause.end)
    refusals = [mark for mark in clause.find("prohibition") if mark.tag.key != "stopping"]
    ends = [mark.start for mark in turns + refusals if first <= mark.start]
    anywhere = [reach.start for reach in clause.reaches if reach.kind == "prohibition" and reach.at > clause.start]
    anywhere += [mark.start for mark in clause.find("except")]
    said = min((at for at in clause.content() if not clause.sentence.marked(at, "asking")), default=clause.end)
    return min([clause.end, *ends, *(at for at in anywhere if said < at)])


def marked(reading: Reading, marks: Sequence[Mark], retrieval: Retrieval) -> Reading:
    """With the keywords and hints that speak for it."""
    if not (own := tuple(mark for mark in marks if mark.label == reading.label)):
        return reading
    reading = replace(reading, marks=own, contradicted=is_corrected_away(reading.label, retrieval))
    return replace(reading, evidence="keyword" if any(mark.role == "keyword" for mark in own) else "hint")


def wanted_marks(clauses: Sequence[Clause], pack: Pack) -> list[Mark]:
    return [
        replace(mark, tag=mark.tag._replace(role="keyword")) if _is_order(mark, clause) else mark
        for clause in clauses
        for mark in clause.find("keyword", "hint")
        if mark.start < wanted_end(clause, pack) and (clause is clauses[0] or not is_thing(clause))
    ]


def is_thing(clause: Clause) -> bool:
    """In "and the deploy script", a keyword only names something."""
    return (
        clause.link != "colon" and clause.sentence.among(clause.start, "determiner") and form_of(clause) == "fragment"
    )


def _is_order(mark: Mark, clause: Clause) -> bool:
    """A hint that opens its clause as a verb does: "print", "file it"."""
    sentence, after = clause.sentence, mark.end
    takes_object = after == clause.end or after in sentence.mentions or sentence.among(after, "determiner", "pronoun")
    plain = sentence.tokens[mark.start].word.lemma == sentence.word(mark.start)
    return mark.start == sentence.skip(clause.start, "adverb", "function") and takes_object and plain
