"""Scoring rules: small named predicates over one candidate. docs/scoring.md has a row for each."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from canonfact._util import quoted
from canonfact.errors import SettingsError
from canonfact.retrieval import CORRECTION_BONUS
from canonfact.rules.candidate import Candidate


@dataclass(frozen=True)
class Points:
    """Added to a candidate's score, whose base is the head's probability x 100."""

    points: float


@dataclass(frozen=True)
class Cap:
    """The highest confidence that the candidate may have."""

    confidence: float
    reason: str = ""


@dataclass(frozen=True)
class Override(Points):
    """Points that also cancel those of every rival."""


@dataclass(frozen=True)
class Composable:
    """The candidate may be part of a compound."""


ScoringRule = Callable[[Candidate], Points | Cap | float | None]


def scoring_rule(predicate: ScoringRule) -> ScoringRule:
    """Declare a function as a scoring rule, to pass in `rules=`. It returns points, a `Cap`, or None.

    The function itself comes back, so that a normalizer which holds it still pickles.
    """
    try:
        inspect.signature(predicate).bind(None)
    except (TypeError, ValueError):
        raise SettingsError(f"a scoring rule is a function of one candidate, got {quoted(predicate)}") from None
    return predicate


class Setting(NamedTuple):
    similarity: float = 0.0
    points: float = 0.0
    below: float = float("inf")


DEFAULTS = {
    "override": Setting(0.85, 100),
    "medium_boost": Setting(0.70, 30),
    "low_boost": Setting(0.60, 15),
    "learned_priority": Setting(0.70, 40),
    "composition": Setting(0.65),
    "keyword": Setting(points=60),
    "hint": Setting(points=10),
    "out_of_scope": Setting(0.9),
}


_CORRECTION_LEAD = 0.1  # In similarity. With less, its points break more texts than they mend.


def _is_contested(candidate: Candidate) -> bool:
    """Whether its nearest exemplar is a correction, and an example of another value is nearly as close."""
    if candidate.tier != "correction":
        return False
    rivals = (hit for hit in candidate.hits if hit.tier == "pack" and hit.labels and candidate.label not in hit.labels)
    return any(candidate.similarity - CORRECTION_BONUS - hit.similarity < _CORRECTION_LEAD for hit in rivals)


def override(candidate: Candidate, setting: Setting) -> Override | None:
    bonus = CORRECTION_BONUS if candidate.tier == "correction" else 0
    if candidate.rank == 1 and candidate.similarity - bonus >= setting.similarity and not _is_contested(candidate):
        return Override(setting.points)
    return None


def medium_boost(candidate: Candidate, setting: Setting) -> Points | None:
    if candidate.rank <= 3 and setting.similarity <= candidate.similarity < setting.below:
        return Points(setting.points)
    return None


def low_boost(candidate: Candidate, setting: Setting) -> Points | None:
    if candidate.rank <= 5 and setting.similarity <= candidate.similarity < setting.below:
        return Points(setting.points)
    return None


def learned_priority(candidate: Candidate, setting: Setting) -> Points | Cap | None:
    if candidate.reading.contradicted:
        return Cap(0.25, "a correction of nearly the same words leaves it out")
    nearest = candidate.reading.retrieval and candidate.reading.retrieval.correction
    if nearest and candidate.label in nearest.labels and nearest.similarity >= setting.similarity:
        return None if _is_contested(candidate) else Points(setting.points)
    return None


def composition(candidate: Candidate, setting: Setting) -> Composable | None:
    if candidate.rank <= 3 and candidate.similarity >= setting.similarity:
        return Composable()
    return None


def keyword(candidate: Candidate, setting: Setting) -> Points | None:
    if candidate.evidence == "keyword" and not candidate.reading.contradicted:
        return Points(setting.points * (candidate.priority / 50 if candidate.reading.exclusive_group else 1))
    return None


def hint(candidate: Candidate, setting: Setting) -> Points | None:
    if candidate.evidence == "hint":
        return Points(setting.points)
    return None


def out_of_scope(candidate: Candidate, setting: Setting) -> Cap | None:
    nearest = candidate.hits[0] if candidate.hits else None
    if candidate.reading.depends_on or not nearest or nearest.labels or nearest.tier != "pack":
        return None
    if nearest.similarity >= setting.similarity:
        return Cap(0.5, "the clause is nearly an out-of-scope example")
    return None


BUILT_IN = (override, medium_boost, low_boost, learned_priority, composition, keyword, hint, out_of_scope)
WITHOUT_SIMILARITY = (learned_priority, keyword)
"""For a clause that keywords settle, whose result must not depend on whether it was embedded."""
