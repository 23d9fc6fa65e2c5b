"""The values that a clause gives to the attributes which its pack declares."""

from collections.abc import Iterator, Sequence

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


def beside_keyword(reading: Reading, name: str, readings: Sequence[Reading], pack: Pack) -> AttributeValue:
    """The attribute's value that follows a keyword, or the one before it in a clause that leads with a value.

    `readings` are the clause's keywords that take the attribute: "watered at 3pm pruned at 5pm" has two.
    """
    clause, starts = reading.clause, {each: min(mark.start for mark in each.marks) for each in readings}

    def between(start: int, end: int) -> list[AttributeValue]:
        return [value for key, value in stated_in(clause.part(start, end), pack) if key == name]

    own = starts[reading]
    just_before = between(max((at for at in starts.values() if at < own), default=clause.start), own)
    if just_before and between(clause.start, min(starts.values())):
        return just_before[-1]
    return next(iter(between(own, clause.end) or reversed(between(clause.start, own))))
