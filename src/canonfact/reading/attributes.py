"""The values that a clause gives to the attributes which its pack declares."""

from bisect import bisect
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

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
    clause, labels = reading.clause, {each.label for each in readings}
    said = {(min(mark.start for mark in each.marks), each.label) for each in readings}
    said |= {(mark.start, mark.label) for mark in clause.find("keyword") if mark.label in labels}
    starts = sorted({next(run)[0] for _, run in groupby(sorted(said), lambda each: each[1])})
    gaps = [
        [value for key, value in stated_in(clause.part(start, end), pack) if key == name]
        for start, end in pairwise([clause.start, *starts, clause.end])
    ]
    at = bisect(starts, min(mark.start for mark in reading.marks))
    # The first time of "arrived at 2pm watered at 3pm" is of another event.
    leads = gaps[0] and not (clause.sentence.has_word_class(starts[0], "past") and clause.verb not in (None, starts[0]))
    if leads and (at == 1 or not gaps[-1]):
        return next(gap[-1] for gap in reversed(gaps[:at]) if gap)
    return None if leads and all(gaps) else next((gap[0] for gap in gaps[at:] if gap), None)
