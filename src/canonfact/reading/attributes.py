"""The values that a clause gives to the attributes which its pack declares."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from canonfact.core import AttributeValue
from canonfact.pack import Pack
from canonfact.reading.reading import Reading
from canonfact.text import Clause


def stated_in(clause: Clause, pack: Pack) -> Iterator[tuple[str, AttributeValue]]:
    yield from ((measure.attribute, measure.value) for measure in clause.measures)
    for mark in clause.find("attribute", "announcer"):
        if pack.lexicon.attributes[mark.tag.key].type == "text":
            end = mark.end if mark.role == "attribute" else max(clause.end, mark.end)
            yield mark.tag.key, clause.sentence.quote(mark.start, end)


def beside_keyword(reading: Reading, name: str, readings: Sequence[Reading], pack: Pack) -> AttributeValue | None:
    """Of a clause's several values, the one after a keyword, or before it where the clause leads with a value.

    `readings` are the clause's keywords that take the attribute: "watered at 3pm pruned at 5pm" has two.
    """
    clause, own = reading.clause, min(mark.start for mark in reading.marks)
    labels = {each.label for each in readings}
    repeats = {mark.start for mark in clause.find("keyword") if mark.label in labels}
    starts = sorted({min(mark.start for mark in each.marks) for each in readings} | repeats)
    gaps = [
        [value for key, value in stated_in(clause.part(start, end), pack) if key == name]
        for start, end in pairwise([clause.start, *starts, clause.end])
    ]
    before, after = gaps[starts.index(own) :][:2]
    leads = gaps[0] and not clause.part(clause.start, starts[0]).unexplained()
    return next(iter(before[::-1] if leads and (own == starts[0] or not gaps[-1]) else after), None)
