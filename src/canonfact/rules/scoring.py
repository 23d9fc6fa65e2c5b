"""Apply the scoring rules, then turn scores into calibrated estimates."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from numbers import Real

from canonfact._util import cause, quoted
from canonfact.errors import SettingsError
from canonfact.index import Tuning
from canonfact.pack import Pack
from canonfact.reading import Effect, Reading
from canonfact.rules.candidate import Candidate, by_key, rival_groups
from canonfact.rules.predicates import (
    BUILT_IN,
    DEFAULTS,
    WITHOUT_SIMILARITY,
    Cap,
    Composable,
    Override,
    Points,
    ScoringRule,
    Setting,
)

SUREST = 0.999
_NEAR = 0.65
_UNCHANGED = [1.0, 0.0]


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
    """A slope and an offset on the log-odds of each kind of evidence, until the pack's own examples say otherwise."""
    if pack.reads_requests:
        return {"keyword": [1.0, 0.5], "hint": [1.0, 0.0], "boosted": [1.0, 0.0]}
    curves = {
        "phrase": [0.5, 3.0],
        "keyword": [0.5, 2.0],
        "disputed": [1.0, 0.5],
        "hint": [1.0, 0.8],
        "boosted": [1.0, 0.0],
    }
    # The classifier is calibrated already, unless keywords take the plain clauses: what they leave is often no fact.
    return curves | ({"paraphrase": [1.0, 0.0]} if all(map(pack.has_phrases, pack.dimensions)) else {})


def logit(share: float) -> float:
    share = min(max(share, 1e-4), 1 - 1e-4)
    return math.log(share / (1 - share))


class Scorer:
    def __init__(self, pack: Pack, tuning: Tuning, rules: Sequence[ScoringRule] = ()) -> None:
        self._pack, self._rules = pack, rules
        self.settings = rule_settings(self._pack, tuning.thresholds)
        self._curves = default_curves(pack) | tuning.curves

    def candidate(self, reading: Reading) -> Candidate:
        return Candidate(reading, self._pack.value(reading.label).priority, reading.doubts)

    def score(self, readings: Sequence[Reading]) -> list[Candidate]:
        scored = by_key(map(self.candidate, readings))
        for rivals in rival_groups(scored.values()):
            for candidate, kind, share in self.shares(rivals):
                slope, offset = curve = self._curves.get(kind, _UNCHANGED)
                estimate = 1 / (1 + math.exp(-slope * logit(share) - offset)) if curve != _UNCHANGED else share
                scored[candidate.reading.key] = self._with_own_rules(candidate, 100 * share, estimate, SUREST)
        return list(scored.values())

    def adopt(self, readings: Sequence[Reading]) -> list[Candidate]:
        """Readings that come with a confidence, as an LLM's do, meet only the caller's rules."""
        return [self._with_own_rules(self.candidate(r), 100 * r.probability, r.probability, 1.0) for r in readings]

    def shares(self, rivals: Sequence[Candidate]) -> Iterator[tuple[Candidate, str, float]]:
        """Each rival after the built-in rules, its kind of evidence, and its share of all the points in play."""
        judged = [self._with_built_in_rules(candidate) for candidate in rivals]
        overridden = any(overrides for *_, overrides in judged)
        points = [own if overrides or not overridden else 0.0 for _, own, overrides in judged]
        for (candidate, *_), own in zip(judged, points, strict=True):
            yield candidate, _kind(candidate.reading, own), (100 * candidate.probability + own) / (100 + sum(points))

    def _with_built_in_rules(self, candidate: Candidate) -> tuple[Candidate, float, bool]:
        """With the points that they give, and whether those cancel its rivals'."""
        points, overrides = 0.0, False
        for predicate in WITHOUT_SIMILARITY if candidate.reading.settled else BUILT_IN:
            name = predicate.__name__
            outcome = predicate(candidate, self.settings[name])
            if isinstance(outcome, Composable):
                candidate = replace(candidate, suggested=True)
            elif isinstance(outcome, Cap):
                candidate = candidate.limit(outcome.confidence, name, outcome.reason)
            elif outcome and outcome.points:
                candidate = candidate.given(Effect(name, points=outcome.points))
                points, overrides = points + outcome.points, overrides or isinstance(outcome, Override)
        return candidate, points, overrides

    def _with_own_rules(self, candidate: Candidate, score: float, estimate: float, surest: float) -> Candidate:
        """A caller's rules had no part in the calibration, so each of their points is simply 0.01 of confidence."""
        for rule in self._rules:
            name = getattr(rule, "__name__", type(rule).__name__)
            try:
                outcome = rule(replace(candidate, score=score, estimate=estimate))
            except Exception as error:
                raise SettingsError(f"the scoring rule {name} failed: {cause(error)}") from error
            points = outcome.points if isinstance(outcome, Points) else outcome
            if isinstance(outcome, Cap) and _is_number(outcome.confidence) and 0 <= outcome.confidence <= 1:
                candidate = candidate.limit(float(outcome.confidence), name, outcome.reason)
            elif isinstance(points, Real) and _is_number(points):
                score, estimate = score + float(points), min(max(estimate + float(points) / 100, 0.0), 1.0)
                candidate = candidate.given(Effect(name, points=float(points)))
            elif outcome is not None:
                wanted = "points, a Cap from 0 to 1, or None"
                raise SettingsError(f"the scoring rule {name} must return {wanted}; got {quoted(outcome)}")
        return replace(candidate, score=score, estimate=min(estimate, surest))


def _is_number(value: object) -> bool:
    return isinstance(value, Real) and not isinstance(value, bool) and math.isfinite(value)


def _kind(reading: Reading, points: float) -> str:
    if not points:
        return "paraphrase"
    if reading.settled:
        return "phrase"
    if reading.evidence == "keyword" and _is_disputed(reading):
        return "disputed"
    return reading.evidence if reading.evidence in ("keyword", "hint") else "boosted"


def _is_disputed(reading: Reading) -> bool:
    """One word speaks for it, and the nearest example is out of scope: a close one, unless the word is only named."""
    nearest, sentence = next(iter(reading.hits), None), reading.clause.sentence
    words = [at for mark in reading.marks for at in mark.own]
    if reading.exclusive_group or not nearest or nearest.labels or len(words) != 1 or words[0] in sentence.measures:
        return False
    done = sentence.finite(words[0]) or reading.clause.has("giving")
    had = any(sentence.has_word_class(words[0] - back, "auxiliary") for back in (1, 2, 3))
    return nearest.similarity >= _NEAR or not (done or had)
