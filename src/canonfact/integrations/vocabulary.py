"""A pack's vocabulary as data, and the check of a fact that someone else proposes."""

from collections.abc import Sequence

from canonfact._util import quoted
from canonfact.core import CanonicalFact, Frozen, Label, Result, outcomes
from canonfact.errors import InputError
from canonfact.pack import Pack
from canonfact.pack.pack import suggestion
from canonfact.text import fold

_REASONS = {"accepted": "the text states it", "uncertain": "the text leaves it uncertain"}


class DimensionEntry(Frozen):
    description: str
    values: dict[str, str]
    """Each value with its description."""


class Vocabulary(Frozen):
    pack: str
    description: str
    dimensions: dict[str, DimensionEntry]
    slots: dict[str, list[str]] = {}  # noqa: RUF012 (pydantic copies it)
    """Each slot with the values that take it."""


class Validation(Frozen):
    valid: bool
    reason: str
    fact: CanonicalFact | None = None
    """In the pack's own spelling; with a text, as it was read there."""


def vocabulary(pack: Pack, dimension: str | None = None) -> Vocabulary:
    names = [name for name in pack.dimensions if dimension is None or name.casefold() == dimension.casefold()]
    if dimension is not None and not names:
        raise InputError(f"unknown dimension {quoted(dimension)}{suggestion(dimension, pack.dimensions)}")
    dimensions = {
        name: DimensionEntry(
            description=pack.dimensions[name].description,
            values={value: entry.description for value, entry in pack.values(name).items()},
        )
        for name in names
    }
    slots = {name: [str(label) for label in pack.labels if name in pack.slots_of(label)] for name in pack.slots}
    return Vocabulary(pack=pack.id, description=pack.lexicon.description, dimensions=dimensions, slots=slots)


def validate(pack: Pack, dimension: str, value: str, subjects: Sequence[str], result: Result | None) -> Validation:
    """With the result of a text, the fact must also be accepted there, of each subject."""
    try:
        label = pack.checked(dimension, value)
    except InputError as error:
        return Validation(valid=False, reason=str(error))
    if result is None:
        fact = CanonicalFact(subjects=list(subjects), dimension=label.dimension, value=label.value)
        return Validation(valid=True, reason="it is in the vocabulary", fact=fact)
    checks = [_stated(label, subject, result) for subject in subjects] or [_stated(label, None, result)]
    return next((check for check in checks if not check.valid), checks[0])


def _stated(label: Label, subject: str | None, result: Result) -> Validation:
    for decision, fact, reason in outcomes(result):
        if fact.label == label and (subject is None or fold(subject) in map(fold, fact.subjects)):
            return Validation(valid=decision == "accepted", reason=reason or _REASONS[decision], fact=fact)
    return Validation(valid=False, reason="the text doesn't state it" + (f" of {quoted(subject)}" if subject else ""))
