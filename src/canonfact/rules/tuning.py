"""Fit the scoring rules' thresholds, and the calibration that follows them, on a pack's own held-out examples."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from canonfact.classifier import HeldOut
from canonfact.core import Label
from canonfact.encoder import Vectors
from canonfact.index import Index, Tuning
from canonfact.pack import Pack
from canonfact.pack.trained import Manifest
from canonfact.reading import Reader
from canonfact.retrieval import CORRECTION_BONUS, Query, Retrieval, top
from canonfact.retrieval.retrievers import hits_at
from canonfact.rules.candidate import Candidate, rival_groups
from canonfact.rules.predicates import DEFAULTS
from canonfact.rules.scoring import Scorer, default_curves, logit

_FITTED = ("override", "medium_boost", "low_boost")
_OFF = 2.0
_STEP = 0.03
_PRIOR_WEIGHT = 4.0
_NO_FACT_WEIGHT = 2  # Clauses with no keyword state nothing more often than a pack's examples would suggest.
_CLOSE, _COPY = 0.94, 0.99
_SURE = 0.7


class _Trial(NamedTuple):
    rivals: list[Candidate]
    truth: frozenset[Label]


def tune(reader: Reader, index: Index, held_out: HeldOut, queries: Vectors) -> Tuning:
    if not index.classifier.calibrated:
        return Tuning()
    trials = list(_trials(reader, index, held_out, queries))
    fixed = _stated(reader.parser.pack)
    free = [name for name in _FITTED if name not in fixed]
    thresholds = dict.fromkeys(free, _OFF)
    for name in free:
        thresholds[name] = _lowest_useful(name, thresholds, trials, reader)
    if "learned_priority" not in fixed:
        # There is no correction yet to fit on. Its points overrule the head as the override's do, so it follows that.
        thresholds["learned_priority"] = round(min(thresholds.get("override", _OFF), _CLOSE) + CORRECTION_BONUS, 3)
    return Tuning(thresholds, _curves(Scorer(reader.pack, Tuning(thresholds)), trials, reader))


def after_training(pack: Pack, manifest: Manifest) -> Tuning:
    """A tuned encoder has seen every example, so none is left to fit on. Only near copies of one get points."""
    thresholds = dict.fromkeys(_FITTED, _OFF) | {"override": _COPY, "learned_priority": _CLOSE + CORRECTION_BONUS}
    curves = {kind: list(curve) for kind, curve in manifest.keyword_curves.items()}
    return Tuning({name: value for name, value in thresholds.items() if name not in _stated(pack)}, curves)


def _stated(pack: Pack) -> set[str]:
    return {name for name, own in pack.lexicon.scoring.items() if own.similarity is not None}


def _trials(reader: Reader, index: Index, held_out: HeldOut, queries: Vectors) -> Iterator[_Trial]:
    """Each example read as if it were new: its probabilities and its neighbours leave it out."""
    pack, scorer = reader.parser.pack, Scorer(reader.pack, Tuning())
    held = index.classifier.combiner(held_out.scores)
    for chunk in np.array_split(np.arange(len(held)), max(1, len(held) // 100)):
        rows = [held_out.rows[at] for at in chunk]
        for row, probabilities, scores in zip(rows, held[chunk], queries[rows] @ index.exemplars.T, strict=True):
            exemplar = pack.exemplars[row]
            scores[row] = -1
            hits = tuple(hits_at(pack.exemplars, top(scores), scores))
            readings = reader.calibration_readings(
                exemplar, Retrieval(Query(exemplar.text, queries[row]), hits, probabilities)
            )
            standing = [scorer.candidate(each) for each in readings if not each.ruling and not each.depends_on]
            truth = {each.label for each in readings if (pack.family(each.dimension), each.value) in exemplar.labels}
            yield from (_Trial(rivals, frozenset({*exemplar.labels, *truth})) for rivals in rival_groups(standing))


def _outcomes(scorer: Scorer, trials: list[_Trial]) -> Iterator[tuple[str, float, bool]]:
    """For each trial's winner: its kind of evidence, its share, and whether it is right."""
    for trial in trials:
        winner, kind, share = max(scorer.shares(trial.rivals), key=lambda each: each[2])
        yield kind, share, winner.label in trial.truth


def _lowest_useful(name: str, thresholds: dict[str, float], trials: list[_Trial], reader: Reader) -> float:
    """The lowest threshold at which a rule mends clearly more decisions than it breaks.

    The override may also stay where it changes none, since it guards a pack's near-verbatim examples. A boost that
    mends nothing is turned off: it would only make off-topic texts look surer.
    """

    def decisions(threshold: float, among: list[_Trial]) -> list[bool]:
        scorer = Scorer(reader.pack, Tuning(thresholds | {name: threshold}))
        outcomes = zip(among, _outcomes(scorer, among), strict=True)
        return [right if len(trial.rivals) > 1 else right == (share >= _SURE) for trial, (_, share, right) in outcomes]

    settings = Scorer(reader.pack, Tuning()).settings
    lowest, chosen = DEFAULTS[name].similarity, _OFF
    for threshold in np.arange(lowest, min(settings[name].below, 1.0) - 1e-6, _STEP)[::-1].round(3).tolist():
        touched = [t for t in trials if any(threshold <= c.similarity < settings[name].below for c in t.rivals)]
        changes = list(zip(decisions(_OFF, touched), decisions(threshold, touched), strict=True))
        mended, broken = changes.count((False, True)), changes.count((True, False))
        clear_gain = mended - broken > 2 * (mended + broken) ** 0.5
        if clear_gain or (name == "override" and not broken):
            chosen = threshold
        elif broken:
            break
    return chosen


def _curves(scorer: Scorer, trials: list[_Trial], reader: Reader) -> dict[str, list[float]]:
    """Platt scaling for each kind of evidence, drawn towards its default where examples are few."""
    outcomes = list(zip(trials, _outcomes(scorer, trials), strict=True))
    curves = {}
    for kind, prior in default_curves(reader.pack).items():
        none_weight = _NO_FACT_WEIGHT if kind == "paraphrase" else 1
        rows = [
            (logit(share), 1 if right else -1, 1 if trial.truth else none_weight)
            for trial, (each, share, right) in outcomes
            if each == kind
        ]
        curves[kind] = platt(np.array(rows).reshape(-1, 3), prior)
    return curves


def platt(rows: NDArray[Any], prior: list[float], firmness: float = _PRIOR_WEIGHT) -> list[float]:
    """A slope and an offset for rows of log-odds, 1 or -1 for right or wrong, and a weight."""
    from scipy.optimize import minimize

    odds, signs, weights = rows.T

    def loss(curve: NDArray[Any]) -> float:
        misfit = weights @ np.logaddexp(0, -signs * (curve[0] * odds + curve[1]))
        return float(misfit + firmness * ((curve - prior) ** 2).sum())

    return list(minimize(loss, prior, bounds=[(0.1, 4), (-4, 4)]).x.round(3).tolist())
