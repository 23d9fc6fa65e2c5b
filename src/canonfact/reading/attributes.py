"""The values that a clause gives to the attributes which its pack declares."""

from collections.abc import Iterator

from canonfact.core import AttributeValue
from canonfact.pack import Pack
from canonfact.text import Clause


def stated_in(clause: Clause, pack: Pack) -> Iterator[tuple[str, AttributeValue]]:
    yield from ((measure.attribute, measure.value) for measure in clause.measures if measure.start in clause.positions)
    for mark in clause.find("attribute", "announcer"):
        if pack.lexicon.attributes[mark.tag.key].type == "text":
            end = mark.end if mark.role == "attribute" else max(clause.end, mark.end)
            yield mark.tag.key, clause.sentence.quote(mark.start, end)
