"""From what a caller says of a text to a correction."""

from collections.abc import Iterable, Sequence

from canonfact.core import CanonicalFact, Label
from canonfact.corrections.record import Correction
from canonfact.errors import InputError
from canonfact.pack import Pack
from canonfact.reading import Reading
from canonfact.rules import Analysis, Candidate
from canonfact.text import Parser, Utterance
from canonfact.text.subjects.roster import Roster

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


def correction_for(analysis: Analysis, taught: Sequence[CanonicalFact | Label], parser: Parser) -> Correction:
    """Each fact is placed in the clause that most likely states it, which gives it what the caller left out."""
    pack, utterance, facts = parser.pack, analysis.utterance, []
    used: set[Candidate] = set()
    numbers = [pack.labels[fact if isinstance(fact, Label) else fact.label] for fact in taught]
    for fact in taught:
        label = fact if isinstance(fact, Label) else fact.label
        named = set() if isinstance(fact, Label) else set(fact.subjects)

        def fit(candidate: Candidate, label: Label = label, named: set[str] = named) -> tuple[object, ...]:
            stated = candidate.evidence != "embedding" or candidate.confidence >= 0.5
            kin = stated and pack.family(candidate.dimension) == pack.family(label.dimension)
            own = analysis.document.encode().probabilities([candidate.clause])
            likely = own[pack.labels[label]] / (own[numbers].sum() + 1e-9 if numbers[1:] else 1)
            same = candidate.label == label
            return named <= set(candidate.subjects), stated and same, candidate not in used, kin, float(likely), same

        candidate = max(analysis.proposed, key=fit, default=None)
        used.update(other for other in analysis.proposed if candidate and other.span == candidate.span)
        facts.append(_completed(fact, label, candidate.reading if candidate else None, utterance, pack))
    return Correction(utterance.text, tuple(dict.fromkeys(facts)))


def _completed(
    given: CanonicalFact | Label, label: Label, reading: Reading | None, utterance: Utterance, pack: Pack
) -> CanonicalFact:
    span = (0, len(utterance.text))
    if reading:
        span = reading.span if pack.reads_requests or reading.label == label else reading.clause.span
    if isinstance(given, CanonicalFact):
        fits = given.span[0] < given.span[1] <= len(utterance.text)
        return given.model_copy(
            update={"span": given.span if fits else span, "confidence": 1.0, "source": "learned", "date": None}
        )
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


def in_context(facts: Sequence[CanonicalFact], told: Analysis, bare: Analysis, parser: Parser) -> list[CanonicalFact]:
    """A correction's facts, about whom a call's roster and history make them. `bare` is the text without those."""
    fitted = []
    for fact in facts:
        now, alone = (_placed(fact, each, parser.pack) for each in (told, bare))
        named = [Roster(fact.subjects).resolve(name).name for name in alone.subjects]
        if now.subjects and (not named or named == fact.subjects):
            subjects = list(now.subjects)
        else:
            subjects = [told.utterance.roster.resolve(name).name for name in fact.subjects]
        changed = {name: value for name, value in now.attributes.items() if alone.attributes.get(name) != value}
        fitted.append(CanonicalFact(**vars(fact) | {"subjects": subjects, "attributes": fact.attributes | changed}))
    return fitted


def _placed(fact: CanonicalFact, analysis: Analysis, pack: Pack) -> CanonicalFact:
    def fit(candidate: Candidate) -> tuple[bool, bool]:
        return candidate.span[0] < fact.span[1] and fact.span[0] < candidate.span[1], candidate.label == fact.label

    candidate = max(analysis.proposed, key=fit, default=None)
    return _completed(fact.label, fact.label, candidate.reading if candidate else None, analysis.utterance, pack)
