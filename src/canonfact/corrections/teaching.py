"""From what a caller says of a text to a correction, and from a correction to exemplars."""

from collections.abc import Callable, Iterable, Sequence

from canonfact.corrections.record import Correction
from canonfact.errors import InputError
from canonfact.facts import CanonicalFact, Label
from canonfact.pack import Exemplar, Pack
from canonfact.reading import Candidate
from canonfact.reading.keywords import KeywordReader
from canonfact.retrieval import Evidence
from canonfact.text import Clause, Parser, Utterance

Taught = CanonicalFact | str


def checked_facts(facts: Iterable[Taught], pack: Pack) -> list[CanonicalFact | Label]:
    if isinstance(facts, str | CanonicalFact):
        facts = [facts]
    if not isinstance(facts, Iterable):
        raise InputError(f"facts must be a list, empty to teach a refusal; got {type(facts).__name__}")
    checked: list[CanonicalFact | Label] = []
    for fact in facts:
        if isinstance(fact, CanonicalFact):
            checked.append(fact.model_copy(update=pack.checked(fact.dimension, fact.value)._asdict()))
        elif isinstance(fact, str):
            checked.append(pack.label(fact))
        else:
            raise InputError(f'a fact is a CanonicalFact or "DIMENSION=VALUE", got {type(fact).__name__}')
    return list(dict.fromkeys(checked))


def correction_for(
    utterance: Utterance,
    taught: Sequence[CanonicalFact | Label],
    readings: Sequence[Candidate],
    parser: Parser,
    look: Callable[[str], Evidence],
) -> Correction:
    """Each fact is placed in the clause that most likely states it, which gives it what the caller left out."""
    pack, facts = parser.pack, []
    used: set[Candidate] = set()
    for fact in taught:
        label = fact if isinstance(fact, Label) else fact.label
        named = set() if isinstance(fact, Label) else set(fact.subjects)

        def fit(reading: Candidate, label: Label = label, named: set[str] = named) -> tuple[object, ...]:
            stated = reading.evidence != "embedding" or reading.confidence >= 0.5
            kin = stated and pack.family(reading.dimension) == pack.family(label.dimension)
            likely = look(parser.masked([reading.clause])).probabilities[pack.labels[label]]
            same = reading.label == label
            return named <= set(reading.subjects), stated and same, reading not in used, kin, float(likely), same

        reading = max(readings, key=fit, default=None)
        used.update(other for other in readings if reading and other.span == reading.span)
        facts.append(_completed(fact, label, reading, utterance, pack))
    return Correction(utterance.text, tuple(dict.fromkeys(facts)))


def _completed(
    given: CanonicalFact | Label, label: Label, reading: Candidate | None, utterance: Utterance, pack: Pack
) -> CanonicalFact:
    span = (0, len(utterance.text))
    if reading:
        span = reading.span if pack.reads_requests or reading.label == label else reading.clause.span
    if isinstance(given, CanonicalFact):
        fits = given.span[0] < given.span[1] <= len(utterance.text)
        return given.model_copy(update={"span": given.span if fits else span, "confidence": 1.0, "source": "learned"})
    clauses = [reading.clause] if reading else utterance.clauses
    subjects = (reading and reading.who) or next((clause.subjects for clause in clauses if clause.subjects), ())
    stated = {k: v for k, v in (reading.attributes if reading else {}).items() if k in pack.attributes_of(label)}
    return CanonicalFact(
        subjects=[subject.name for subject in subjects],
        dimension=label.dimension,
        value=label.value,
        span=span,
        attributes=stated | pack.value(label).attributes,
        source="learned",
    )


def exemplars_of(correction: Correction, parser: Parser) -> list[Exemplar]:
    """A correction's clauses with their names left out, each with the facts that it states."""
    pack, utterance = parser.pack, parser.parse(correction.text)
    if not pack.reads_requests:
        return _clause_exemplars(correction, utterance.clauses, parser)
    spans = list(dict.fromkeys(fact.span for fact in correction.facts))
    keywords = {mark.label for clause in utterance.clauses for mark in clause.find("keyword")}
    overrules = tuple(sorted(keywords - {fact.label for fact in correction.facts}))
    if len(spans) < 2:
        labels = tuple(fact.label for fact in correction.facts)
        return [Exemplar(parser.masked_text(correction.text), labels, overrules)]
    return [
        Exemplar(
            parser.masked_text(correction.text[slice(*span)]),
            tuple(fact.label for fact in correction.facts if fact.span == span),
            overrules,
        )
        for span in spans
    ]


def _clause_exemplars(correction: Correction, clauses: list[Clause], parser: Parser) -> list[Exemplar]:
    stated = [candidate for candidate in KeywordReader(parser.pack).read(clauses) if not candidate.ruling]
    everything = {fact.label for fact in correction.facts}
    found = []
    for clause in clauses:
        start, end = clause.span
        labels = tuple(dict.fromkeys(f.label for f in correction.facts if f.span[0] < end and start < f.span[1]))
        overrules = tuple(c.label for c in stated if c.clause is clause and c.label not in everything)
        # "No delay" taught as no fact says nothing against "a delay", which an embedding can't tell from it.
        teaches = labels or overrules or not (clause.reaches or correction.facts or clause.actor == "other")
        if teaches and (text := parser.masked([clause])):
            found.append(Exemplar(text, labels, overrules))
    return found
