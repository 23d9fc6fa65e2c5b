"""What clauses do to each other's readings: repeat them, refute them, add to them."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from canonfact._util import quoted
from canonfact.core import Label
from canonfact.pack import Pack
from canonfact.reading.attributes import beside_keyword, stated_in
from canonfact.reading.checks.scope import apply_scopes
from canonfact.reading.keywords.frames import is_timely
from canonfact.reading.reading import Reading
from canonfact.reading.sheet import Sheet
from canonfact.text import Clause, PhraseMatch

_FARTHEST = 8  # Clauses over which a heading or a reading holds.


def completed(sheet: Sheet) -> list[Reading]:
    """The readings, with what the lexicon says of them together: `combines`, `accompanies` and attributes."""
    for step in (_combine, _add_companions, _attach_attributes):
        step(sheet, sheet.pack)
    for reading in sheet:
        antecedent = reading.depends_on and sheet.latest(reading.depends_on)
        if antecedent or reading.is_explained:
            probability = max(reading.probability, antecedent.probability if antecedent else 0)
            sheet.put(replace(reading, settled=reading.is_explained, depends_on=antecedent, probability=probability))
    return list(sheet)


def is_elliptic(clause: Clause) -> bool:
    """ "Hugo too", "Hugo didn't", or only a corrected name."""
    empty = not clause.unexplained() and not any(clause.sentence.match_at(at) for at in clause.positions)
    stands_in = clause.find("too", "denial") or clause.has("auxiliary") or clause.link == "correction"
    return bool(empty and clause.mentions and stands_in and clause.actor == "subject")


def ellipsis(sheet: Sheet) -> None:
    """An elliptic clause says the same of its own subjects."""
    for previous, clause in pairwise(sheet.clauses):
        if not is_elliptic(clause) or clause.subjects == previous.subjects:
            continue
        same = bool(clause.find("too")) or clause.link == "correction"
        for source in sheet[previous]:
            copy = replace(
                source,
                clause=clause,
                span=clause.span,
                who=clause.subjects,
                marks=(),
                depends_on=None,
                part=None,
                extent=(),
            )
            copy = replace(
                copy, exclusive_group=source.exclusive_group and (source.exclusive_group, clause), key=object()
            )
            if not same:
                copy = replace(copy, label=source.affirmed or source.label, affirmed=None)
                if source.ruling and source.ruling.rule == "denial":
                    copy = replace(copy, doubts=(), polarity="affirmed", modality="stated", time="now")
            sheet.put(
                apply_scopes(copy, [each for each in clause.scopes if not same or each.kind != "denial"], sheet.pack)
            )


def out_of_range(sheet: Sheet) -> None:
    """A number outside a value's range rules it out nearby: "seems high, 12"."""
    for at, clause in enumerate(sheet.clauses):
        for mark in clause.find("refutes"):
            near = [other for other in sheet.clauses[max(0, at - 1) : at + 1] if other.subjects == clause.subjects]
            for reading in (reading for other in near for reading in sheet[other] if reading.label == mark.label):
                measured = any(each.start in reading.clause.sentence.measures for each in reading.marks)
                apart = reading.clause is not clause and clause.verb is not None and reading.evidence == "keyword"
                if not measured and not apart:
                    number = quoted(clause.sentence.quote(mark.start, mark.end))
                    sheet.put(reading.rule_out("range", f"the reading {number} is outside the range of {mark.label}"))


def redundant_default(sheet: Sheet) -> None:
    """ "Used some glue and half the nails": one sentence doesn't give a value and the lack of one."""

    def event(reading: Reading) -> tuple[object, ...]:
        return reading.clause.sentence, reading.dimension, reading.who

    def is_default(reading: Reading) -> bool:
        dimension = sheet.pack.dimensions[sheet.pack.family(reading.dimension)]
        return bool(dimension.topics) and reading.value == dimension.default and not reading.clause.measures

    standing = [reading for reading in sheet if not reading.ruling]
    stated = {event(reading) for reading in standing if not is_default(reading) and reading.evidence == "keyword"}
    for reading in standing:
        if is_default(reading) and event(reading) in stated:
            sheet.drop(reading)


def _add_companions(sheet: Sheet, pack: Pack) -> None:
    """The qualifiers of a dimension that `accompanies` others count beside a fact of those."""
    for at, clause in enumerate(sheet.clauses):
        for mark in _companion_marks(clause, pack):
            following = sheet.clauses[at + 1 : at + 2]
            if following and following[0].link == "correction" and any(_companion_marks(following[0], pack)):
                continue
            wanted, span = pack.dimensions[mark.tag.key].accompanies, clause.sentence.span(mark.start, mark.end)
            for who, host in {h.who: h for h in _hosts(sheet, at, mark, pack) if h.dimension in wanted}.items():
                sheet.put(Reading(mark.label, clause, span, "keyword", (mark,), who, depends_on=host))


def _companion_marks(clause: Clause, pack: Pack) -> Iterator[PhraseMatch]:
    return (m for m in clause.find("qualifier") if pack.dimensions[m.tag.key].accompanies and is_timely(clause, m))


def _hosts(sheet: Sheet, at: int, mark: PhraseMatch, pack: Pack) -> list[Reading]:
    clause = sheet.clauses[at]
    own = [r for r in sheet[clause] if not r.ruling and r.dimension != mark.tag.key and r.evidence != "embedding"]
    fronted = all(mark.start <= each.start for reading in own for each in reading.marks)
    fragment = clause.verb is None or not own
    reach = [clause]
    for later in sheet.clauses[at + 1 : at + _FARTHEST]:
        if any(_companion_marks(later, pack)) or (later.link == "sentence" and (own or clause.verb is not None)):
            break
        if later.link == "correction" or (fronted and later.link != "then" and (fragment or later.mentions)):
            reach.append(later)
    if not own and at and clause.verb is None and clause.link != "sentence" and not any(sheet[c] for c in reach[1:]):
        reach.append(sheet.clauses[at - 1])
    hosts = [reading for each in reach for reading in sheet[each] if not reading.ruling]
    return sorted(hosts, key=lambda host: (host.evidence != "embedding", host.probability))


def _combine(sheet: Sheet, pack: Pack) -> None:
    """Values stated together merge into the one that `combines` them."""
    for name, dimension in pack.dimensions.items():
        for value, entry in dimension.values.items():
            for run in _runs(sheet, name) if entry.combines else ():
                _merge(run, Label(name, value), set(entry.combines), sheet)


def _runs(sheet: Sheet, dimension: str) -> Iterator[list[Reading]]:
    """Readings of one event: the same subjects in neighbouring clauses, with no new time and no "then"."""
    runs: dict[object, list[Reading]] = defaultdict(list)
    timed = False
    for clause in sheet.clauses:
        here = [r for r in sheet[clause] if r.dimension == dimension and not r.ruling and r.evidence != "embedding"]
        if not here or clause.link in ("then", "sentence") or (timed and clause.measures):
            yield from runs.values()
            runs, timed = defaultdict(list), False
        timed = timed or bool(here and clause.measures)
        for reading in here:
            runs[reading.who].append(reading)
    yield from runs.values()


def _merge(run: list[Reading], label: Label, parts: set[str], sheet: Sheet) -> None:
    values = {reading.value for reading in run}
    if parts <= values or (label.value in values and parts & values):
        first, *rest = merged = [reading for reading in run if reading.value in (*parts, label.value)]
        sheet.put(replace(first, label=label, depends_on=None, probability=max(each.probability for each in merged)))
        for other in rest:
            sheet.absorb(other, into=first)


def _attach_attributes(sheet: Sheet, pack: Pack) -> None:
    """A clause that states no fact for a number lends it to the fact before: "waited, two hours"."""
    earlier: list[Reading] = []
    for clause in sheet.clauses:
        sheet.put(
            *(
                replace(each, attributes=dict(own))
                for each in sheet[clause]
                if (own := pack.value(each.label).attributes)
            )
        )
        solid = [reading for reading in sheet[clause] if reading.evidence != "embedding" or clause.has_content]
        stated = list(stated_in(clause, pack))
        for name, value in stated:
            takers = [reading for reading in solid if name in pack.attributes_of(reading.label)]
            takers = [r for r in takers if not r.part or (name, value) in stated_in(r.part, pack)] or takers
            keywords = [each for each in takers if each.marks and not each.part]
            if not any(reading.evidence != "embedding" for reading in takers) and not clause.mentions:
                takers += _borrowers(name, [sheet.latest(each) for each in earlier], pack)
            several = any(key == name and other != value for key, other in stated)
            for taker in takers:
                reading = sheet.latest(taker)
                if name not in reading.attributes or (clause.link == "correction" and reading.clause is not clause):
                    taken = beside_keyword(taker, name, keywords, pack) if several and taker in keywords else value
                    if taken is not None:
                        sheet.put(replace(reading, attributes={**reading.attributes, name: taken}))
        earlier = solid or earlier


def _borrowers(name: str, earlier: list[Reading], pack: Pack) -> list[Reading]:
    """The last fact that takes the attribute, and those that share its value: a correction changes only that one."""
    own = sorted((each for each in earlier if name in pack.attributes_of(each.label)), key=lambda each: each.span)
    return [each for each in own if each.attributes.get(name) == own[-1].attributes.get(name)]
