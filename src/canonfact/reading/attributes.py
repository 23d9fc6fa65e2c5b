"""Give candidates the attributes that their pack declares."""

from collections.abc import Iterator, Sequence

from canonfact.facts import AttributeValue
from canonfact.pack import Pack
from canonfact.reading.candidate import Candidate
from canonfact.text import Clause


def stated_in(clause: Clause, pack: Pack) -> Iterator[tuple[str, AttributeValue]]:
    yield from ((measure.attribute, measure.value) for measure in clause.measures)
    for mark in clause.find("attribute", "announcer"):
        if pack.lexicon.attributes[mark.tag.key].type == "text":
            end = mark.end if mark.role == "attribute" else max(clause.end, mark.end)
            yield mark.tag.key, clause.sentence.quote(mark.start, end)


def attach_attributes(clauses: Sequence[Clause], found: dict[Clause, list[Candidate]], pack: Pack) -> None:
    """A clause that states no fact for a number lends it to the fact before: "waited, two hours"."""
    earlier: list[Candidate] = []
    for clause in clauses:
        own = found.get(clause, [])
        for candidate in own:
            candidate.attributes |= pack.value(candidate.label).attributes
        solid = [candidate for candidate in own if candidate.evidence != "embedding" or any(clause.content())]
        for name, value in stated_in(clause, pack):
            takers = [candidate for candidate in solid if name in pack.attributes_of(candidate.label)]
            if not any(candidate.evidence != "embedding" for candidate in takers) and not clause.mentions:
                takers += [candidate for candidate in earlier if name in pack.attributes_of(candidate.label)]
            for candidate in takers:
                if name not in candidate.attributes or (clause.link == "correction" and candidate.clause is not clause):
                    candidate.attributes[name] = value
        earlier = solid or earlier
