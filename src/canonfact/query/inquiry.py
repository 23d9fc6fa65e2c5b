"""What a search query asks about. A question asserts nothing, so `normalize` gives no fact for it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from canonfact.core import CanonicalFact, Hit, Label, RuleHit, Slot
from canonfact.pack.pack import Pack, in_words
from canonfact.rules import Analysis, Candidate
from canonfact.text import Clause, Parser, fold
from canonfact.text.scope import DENIALS

_LIKELY, _SURE = 0.5, 0.7
_MEANINGLESS = ("semantic_nonsense", "ambiguous_dimension")


@dataclass(frozen=True)
class Ask:
    """A value that is asked about, or with no value a whole dimension. If `denied`, where it does not hold."""

    dimension: str
    value: str | None
    subjects: tuple[str, ...] = ()
    confidence: float = 1.0
    denied: bool = False

    def __str__(self) -> str:
        return self.dimension if self.value is None else f"{self.dimension}={self.value}"


@dataclass(frozen=True)
class Inquiry:
    """A query as it was read: what it asks about, whom it names, and the two contexts retrieved for it."""

    asks: tuple[Ask, ...]
    subjects: tuple[str, ...]
    hits: tuple[Hit, ...]
    rules: tuple[RuleHit, ...]
    stated: tuple[Label, ...] = ()
    """What the same words would surely state in a note: "didn't sleep well" denies one value, and states another."""
    slots: tuple[Slot, ...] = ()


def read_inquiry(analysis: Analysis, parser: Parser, corrected: Sequence[CanonicalFact] | None) -> Inquiry:
    """`corrected` are the facts that this very text was taught."""
    clauses = analysis.utterance.clauses
    if corrected is not None:
        asks = [Ask(fact.dimension, fact.value, tuple(fact.subjects), 1.0) for fact in corrected]
    elif parser.pack.reads_requests:
        standing = [each for each in analysis.candidates if not each.ruling]
        asks = [Ask(each.dimension, each.value, tuple(each.subjects), each.confidence) for each in standing]
    else:
        asks = [ask for clause in clauses for ask in _asks(clause, analysis, parser)]
    subjects = dict.fromkeys(name for clause in clauses for name in _named(clause))
    hits, rules = _hits(analysis), analysis.rules_for(analysis.proposed)
    if not rules and hits:
        dimensions = sorted({label.dimension for hit in hits for label in hit.labels})
        rules = analysis.lookup.rules(dimensions, analysis.document.query)
    stated = tuple(each.label for each in analysis.candidates if each.confidence >= _SURE)
    return Inquiry(tuple(dict.fromkeys(asks)), tuple(subjects), hits, tuple(rules), stated, tuple(analysis.slots))


def _named(clause: Clause) -> tuple[str, ...]:
    """A question's word order can hide its subject from the grammar, so any mention counts."""
    return tuple(subject.name for subject in clause.subjects or [mention.subject for mention in clause.mentions])


def _asks(clause: Clause, analysis: Analysis, parser: Parser) -> Iterator[Ask]:
    pack = parser.pack
    here = [each for each in analysis.candidates if each.clause is clause]
    if any(each.met(pack, *_MEANINGLESS) for each in here):
        return
    likely = [each for each in here if each.estimate >= _LIKELY and not each.reading.contradicted]
    stated = [each for each in likely if each.evidence == "keyword"]
    if all(each.reading.polarity == "denied" and not pack.has_phrases(each.dimension) for each in stated):
        # An example stood in for a keyword. Its denial may be how another value is worded: "didn't sleep well".
        dimensions = {each.dimension for each in stated}
        stated = [e for e in likely if e.dimension in dimensions and e.reading.polarity != "denied"] or stated
    named = [] if stated else _named_dimensions(clause, analysis, parser)
    valued = stated or [each for each in likely if each.dimension not in named or _goes_beyond_the_name(each)]
    yield from (_ask(candidate, pack) for candidate in valued)
    if not valued:
        yield from (Ask(dimension, None, _named(clause), 1.0) for dimension in named)


def _goes_beyond_the_name(candidate: Candidate) -> bool:
    """Whether it was read, and surely, from other words than those of its dimension's name."""
    positions = [at for mark in candidate.reading.marks for at in mark.own] or candidate.clause.content()
    return candidate.estimate >= _SURE and not _lemmas(candidate.clause, positions) <= name_words(candidate.dimension)


def _ask(candidate: Candidate, pack: Pack) -> Ask:
    label = candidate.label
    denied = candidate.reading.polarity == "denied" and any(reach.kind in DENIALS for reach in candidate.clause.scopes)
    if denied and (opposite := pack.value(label).when_denied):
        label, denied = Label(label.dimension, opposite), False
    default = pack.dimensions[pack.family(label.dimension)].default
    picked = any(mark.role in ("keyword", "qualifier") for mark in candidate.reading.marks)
    whole = label.value == default and not picked
    subjects = tuple(candidate.subjects) or _named(candidate.clause)
    return Ask(label.dimension, None if whole else label.value, subjects, round(candidate.estimate, 3), denied)


def _named_dimensions(clause: Clause, analysis: Analysis, parser: Parser) -> list[str]:
    """The dimensions whose own name or topics the clause uses, provided that the head leans towards one of them."""
    pack, said = parser.pack, _lemmas(clause, clause.content())
    named = {name for name in pack.dimensions if not said.isdisjoint(name_words(name))}
    named = {mark.tag.key for mark in clause.find("topic")} or named
    if not named or clause.find("denial", "lack"):
        return []
    probabilities = analysis.document.encode().probabilities([clause])
    mass: dict[str, float] = defaultdict(float)
    for label, at in pack.labels.items():
        mass[pack.family(label.dimension)] += probabilities[at]
    likeliest = max(mass, key=mass.__getitem__)
    return [name for name in pack.dimensions if name in named and pack.family(name) == likeliest]


def _lemmas(clause: Clause, positions: Iterable[int]) -> set[str]:
    return {fold(clause.sentence.tokens[at].word.lemma) for at in positions}


def name_words(name: str) -> set[str]:
    return set(fold(in_words(name)).split())


def _hits(analysis: Analysis) -> tuple[Hit, ...]:
    """Each exemplar once, nearest first."""
    hits = [hit for own in analysis.contexts()[0] for hit in own]
    if not hits and analysis.utterance.clauses:
        hits = list(analysis.document.retrieve(analysis.utterance.clauses).hits)
    nearest: dict[object, Hit] = {}
    for hit in sorted(hits, key=lambda hit: -hit.similarity):
        nearest.setdefault((hit.text, hit.labels, hit.tier), hit)
    return tuple(nearest.values())
