"""What clauses do to each other's candidates: correct them, repeat them, add to them."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from canonfact.facts import Label
from canonfact.pack import Pack
from canonfact.printable import quoted
from canonfact.reading.assertion import apply_scope
from canonfact.reading.candidate import Candidate
from canonfact.reading.frames import is_timely
from canonfact.text import Clause, Mark

ByClause = dict[Clause, list[Candidate]]
_FARTHEST = 8  # Clauses over which a heading or a reading holds.


def is_elliptic(clause: Clause) -> bool:
    """ "Hugo too", "Hugo didn't", or only a corrected name."""
    sentence = clause.sentence
    empty = not clause.unexplained() and not any(sentence.marked(at) for at in clause.positions)
    stands_in = clause.find("too", "denial") or clause.has("auxiliary") or clause.link == "correction"
    return bool(empty and clause.mentions and stands_in and clause.actor == "subject")


def repeat_for_new_subjects(clauses: list[Clause], found: ByClause, pack: Pack) -> None:
    for previous, clause in pairwise(clauses):
        if not is_elliptic(clause) or clause.subjects == previous.subjects:
            continue
        same = bool(clause.find("too")) or clause.link == "correction"
        for source in found[previous]:
            copy = replace(source, clause=clause, span=clause.span, who=clause.subjects, marks=(), leans_on=None)
            copy.firings, copy.attributes = list(source.firings), dict(source.attributes)
            copy.contest = source.contest and (source.contest, clause)
            if not same:
                copy.label, copy.affirmed = source.affirmed or source.label, None
                if source.ruling and source.ruling.rule == "denial":
                    copy.ruling, copy.firings, copy.cap = None, [], 1.0
            reaches = [reach for reach in clause.reaches if not same or reach.kind != "denial"]
            apply_scope(copy, reaches, pack)
            found[clause].append(copy)


def retract_corrected(clauses: list[Clause], found: ByClause, pack: Pack) -> None:
    for at, clause in enumerate(clauses):
        if clause.link != "correction":
            continue
        new = [candidate for candidate in found[clause] if candidate.evidence != "embedding" or clause.unexplained()]
        recent = [found[earlier] for earlier in reversed(clauses[max(0, at - 3) : at]) if found[earlier]]
        sure = [candidate for candidate in new if candidate.evidence != "embedding" or candidate.probability >= 0.5]
        if not recent or not (sure or clause.reaches or clause.find("refutes") or clause.mentions):
            continue
        kin = {pack.family(candidate.dimension) for candidate in sure}
        same = [[c for c in group if pack.family(c.dimension) in kin and c.evidence != "embedding"] for group in recent]
        cue = clause.sentence.text[clauses[at - 1].span[1] : clause.span[0]].strip(" ,.-!\n")
        for candidate in next(filter(None, same), None) or found[clauses[at - 1]]:
            candidate.rule_out("self_correction", f"the speaker corrects it with {quoted(cue)}")
        for candidate in new:
            candidate.leans_on = None


def apply_refutations(clauses: list[Clause], found: ByClause) -> None:
    """A reading outside a value's range rules it out nearby: "seems high, 12"."""
    for at, clause in enumerate(clauses):
        for mark in clause.find("refutes"):
            near = [other for other in clauses[max(0, at - 1) : at + 1] if other.subjects == clause.subjects]
            for candidate in (candidate for other in near for candidate in found[other]):
                measured = any(each.start in candidate.clause.sentence.measures for each in candidate.marks)
                earlier_keyword = (
                    candidate.clause is not clause and clause.verb is not None and candidate.evidence == "keyword"
                )
                if candidate.label == mark.label and not measured and not earlier_keyword:
                    reading = quoted(clause.sentence.quote(mark.start, mark.end))
                    candidate.rule_out("range", f"the reading {reading} is outside the range of {mark.label}")


def drop_defaults(clauses: list[Clause], found: ByClause, pack: Pack) -> None:
    """ "Used some glue and half the nails": one sentence doesn't give a value and the lack of one."""

    def event(candidate: Candidate) -> tuple[object, ...]:
        return candidate.clause.sentence, candidate.dimension, candidate.who

    def is_default(candidate: Candidate) -> bool:
        dimension = pack.dimensions[pack.family(candidate.dimension)]
        return bool(dimension.topics) and candidate.value == dimension.default and not candidate.clause.measures

    standing = [c for clause in clauses for c in found[clause] if not c.ruling]
    stated = {event(c) for c in standing if not is_default(c) and c.evidence == "keyword"}
    for candidate in standing:
        if is_default(candidate) and event(candidate) in stated:
            found[candidate.clause].remove(candidate)


def add_companions(clauses: list[Clause], found: ByClause, pack: Pack) -> None:
    """The qualifiers of a dimension that `accompanies` others count beside a fact of those."""
    for at, clause in enumerate(clauses):
        for mark in _companion_marks(clause, pack):
            following = clauses[at + 1 : at + 2]
            if following and following[0].link == "correction" and any(_companion_marks(following[0], pack)):
                continue
            wanted = pack.dimensions[mark.tag.key].accompanies
            hosts = {host.who: host for host in _hosts(clauses, at, mark, found, pack) if host.dimension in wanted}
            span = clause.sentence.span(mark.start, mark.end)
            for who, host in hosts.items():
                found[clause].append(Candidate(mark.label, clause, span, "keyword", (mark,), who=who, leans_on=host))


def _companion_marks(clause: Clause, pack: Pack) -> Iterator[Mark]:
    for mark in clause.find("qualifier"):
        if pack.dimensions[mark.tag.key].accompanies and is_timely(clause, mark):
            yield mark


def _hosts(clauses: list[Clause], at: int, mark: Mark, found: ByClause, pack: Pack) -> list[Candidate]:
    clause = clauses[at]
    own = [c for c in found[clause] if not c.ruling and c.dimension != mark.tag.key and c.evidence != "embedding"]
    fronted = all(mark.start <= each.start for candidate in own for each in candidate.marks)
    fragment = clause.verb is None or not own
    reach = [clause]
    for later in clauses[at + 1 : at + _FARTHEST]:
        if any(_companion_marks(later, pack)) or (later.link == "sentence" and (own or clause.verb is not None)):
            break
        if later.link == "correction" or (fronted and later.link != "then" and (fragment or later.mentions)):
            reach.append(later)
    if not own and at and clause.verb is None and clause.link != "sentence" and not any(found[c] for c in reach[1:]):
        reach.append(clauses[at - 1])
    hosts = [candidate for each in reach for candidate in found[each] if not candidate.ruling]
    return sorted(hosts, key=lambda host: (host.evidence != "embedding", host.probability))


def combine(clauses: list[Clause], found: ByClause, pack: Pack) -> None:
    """Values stated together merge into the one that `combines` them."""
    for name, dimension in pack.dimensions.items():
        for value, entry in dimension.values.items():
            if entry.combines:
                for run in _runs(clauses, found, name):
                    _merge(run, Label(name, value), set(entry.combines), found)


def _runs(clauses: list[Clause], found: ByClause, dimension: str) -> Iterator[list[Candidate]]:
    """Candidates of one event: the same subjects in neighbouring clauses, with no new time and no "then"."""
    runs: dict[object, list[Candidate]] = defaultdict(list)
    timed = False
    for clause in clauses:
        here = [c for c in found[clause] if c.dimension == dimension and not c.ruling and c.evidence != "embedding"]
        if not here or clause.link in ("then", "sentence") or (timed and clause.measures):
            yield from runs.values()
            runs, timed = defaultdict(list), False
        timed = timed or bool(here and clause.measures)
        for candidate in here:
            runs[candidate.who].append(candidate)
    yield from runs.values()


def _merge(run: list[Candidate], label: Label, parts: set[str], found: ByClause) -> None:
    values = {candidate.value for candidate in run}
    if parts <= values or (label.value in values and parts & values):
        first, *rest = (candidate for candidate in run if candidate.value in (*parts, label.value))
        first.label, first.leans_on = label, None
        for other in rest:
            first.span = min(first.span[0], other.span[0]), max(first.span[1], other.span[1])
            first.probability = max(first.probability, other.probability)
            first.evidence = "keyword" if other.evidence == "keyword" else first.evidence
            found[other.clause].remove(other)
