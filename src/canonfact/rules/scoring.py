"""Apply the scoring rules, then turn scores into calibrated estimates."""

import math
from collections.abc import Hashable, Sequence
from copy import copy
from numbers import Real

from canonfact.errors import SettingsError
from canonfact.index import Tuning
from canonfact.pack import Pack
from canonfact.printable import cause, quoted
from canonfact.reading import Candidate
from canonfact.rules.predicates import (
    BUILT_IN,
    DEFAULTS,
    WITHOUT_SIMILARITY,
    Cap,
    Override,
    Points,
    ScoringRule,
    Setting,
    Suggestion,
)
from canonfact.trace import Firing

SUREST = 0.999
_NEAR = 0.65
_UNCHANGED = [1.0, 0.0]


def contests(candidates: Sequence[Candidate]) -> list[list[Candidate]]:
    groups: dict[Hashable, list[Candidate]] = {}
    for candidate in candidates:
        groups.setdefault(candidate.contest or candidate, []).append(candidate)
    return list(groups.values())


def rule_settings(pack: Pack, fitted: dict[str, float]) -> dict[str, Setting]:
    """The pack's own figures come first, then the fitted thresholds, then the defaults."""
    declared = dict(DEFAULTS)
    for name, own in pack.lexicon.scoring.items():
        declared[name] = DEFAULTS[name]._replace(**own.model_dump(exclude_none=True))
    settings = {rule: entry._replace(similarity=fitted.get(rule, entry.similarity)) for rule, entry in declared.items()}
    for lower, upper in (("medium_boost", "override"), ("low_boost", "medium_boost")):
        settings[lower] = settings[lower]._replace(below=declared[upper].similarity)
    return settings


def default_curves(pack: Pack) -> dict[str, list[float]]:
    """Slope and offset on the log-odds of a candidate's share, until the pack's own examples say otherwise.

    A kind with no curve keeps the head's probability, which is calibrated already. Paraphrases get one only where
    keywords take the plain clauses, since what they leave is more often no fact at all.
    """
    if pack.reads_requests:
        return {"keyword": [1.0, 0.5], "hint": [1.0, 0.0], "boosted": [1.0, 0.0]}
    curves = {
        "phrase": [0.5, 3.0],
        "keyword": [0.5, 2.0],
        "disputed": [1.0, 0.5],
        "hint": [1.0, 0.8],
        "boosted": [1.0, 0.0],
    }
    return curves | ({"paraphrase": [1.0, 0.0]} if all(map(pack.has_phrases, pack.dimensions)) else {})


def logit(share: float) -> float:
    share = min(max(share, 1e-4), 1 - 1e-4)
    return math.log(share / (1 - share))


class Scorer:
    def __init__(self, pack: Pack, tuning: Tuning, rules: Sequence[ScoringRule] = ()) -> None:
        self.settings = rule_settings(pack, tuning.thresholds)
        self._curves = default_curves(pack) | tuning.curves
        self._rules = rules

    def score(self, candidates: Sequence[Candidate]) -> None:
        for rivals in contests(candidates):
            for candidate, (kind, share) in zip(rivals, self.shares(rivals), strict=True):
                candidate.score = 100 * share
                slope, offset = curve = self._curves.get(kind, _UNCHANGED)
                candidate.estimate = (
                    1 / (1 + math.exp(-slope * logit(share) - offset)) if curve != _UNCHANGED else share
                )
                self.apply_own(candidate)
                candidate.estimate = min(candidate.estimate, SUREST)

    def shares(self, rivals: Sequence[Candidate]) -> list[tuple[str, float]]:
        """Each rival's kind of evidence, and its score as a share of all the points in play."""
        awarded = [self._built_in(candidate) for candidate in rivals]
        overrides = [any(isinstance(each, Override) for each in effects) for effects in awarded]
        points = [
            sum(each.points for each in effects) if overriding or not any(overrides) else 0.0
            for effects, overriding in zip(awarded, overrides, strict=True)
        ]
        total = 100 + sum(points)
        return [
            (_kind(candidate, own), (100 * candidate.probability + own) / total)
            for candidate, own in zip(rivals, points, strict=True)
        ]

    def _built_in(self, candidate: Candidate) -> list[Points]:
        awarded = []
        for predicate in WITHOUT_SIMILARITY if candidate.settled else BUILT_IN:
            name = predicate.__name__
            effect = predicate(candidate, self.settings[name])
            if isinstance(effect, Suggestion):
                candidate.suggested = True
            elif isinstance(effect, Cap):
                candidate.limit(effect.confidence, name, effect.reason)
            elif effect and effect.points:
                candidate.firings.append(Firing(name, f"{effect.points:+g}"))
                awarded.append(effect)
        return awarded

    def apply_own(self, candidate: Candidate) -> None:
        """A caller's rules had no part in the calibration, so each of their points is simply 0.01 of confidence."""
        for rule in self._rules:
            name = getattr(rule, "__name__", type(rule).__name__)
            try:
                effect = rule(copy(candidate))
            except Exception as error:
                raise SettingsError(f"the scoring rule {name} failed: {cause(error)}") from error
            points = effect.points if isinstance(effect, Points) else effect
            if isinstance(effect, Cap) and _is_number(effect.confidence) and 0 <= effect.confidence <= 1:
                candidate.limit(float(effect.confidence), name, effect.reason)
            elif _is_number(points):
                assert isinstance(points, Real)
                candidate.score += float(points)
                candidate.estimate = min(max(candidate.estimate + float(points) / 100, 0.0), 1.0)
                candidate.firings.append(Firing(name, f"{float(points):+g}"))
            elif effect is not None:
                wanted = "points, a Cap from 0 to 1, or None"
                raise SettingsError(f"the scoring rule {name} must return {wanted}; got {quoted(effect)}")


def _is_number(value: object) -> bool:
    return isinstance(value, Real) and not isinstance(value, bool) and math.isfinite(value)


def _kind(candidate: Candidate, points: float) -> str:
    if not points:
        return "paraphrase"
    if candidate.settled:
        return "phrase"
    if candidate.evidence == "keyword" and _is_disputed(candidate):
        return "disputed"
    return candidate.evidence if candidate.evidence in ("keyword", "hint") else "boosted"


def _is_disputed(candidate: Candidate) -> bool:
    """One word speaks for it, and the nearest example is out of scope: a close one, unless the word is only named."""
    nearest, sentence = next(iter(candidate.hits), None), candidate.clause.sentence
    words = [at for mark in candidate.marks for at in mark.own]
    if candidate.contest or not nearest or nearest.labels or len(words) != 1 or words[0] in sentence.measures:
        return False
    done = sentence.finite(words[0]) or candidate.clause.has("giving")
    had = any(sentence.among(words[0] - back, "auxiliary") for back in (1, 2, 3))
    return nearest.similarity >= _NEAR or not (done or had)
