"""Fit the scoring rules' thresholds, and the calibration that follows them, on a pack's own held-out examples."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from canonfact.encoder import Vectors
from canonfact.facts import Label
from canonfact.index import Index, Tuning
from canonfact.pack import Pack
from canonfact.reading import Candidate, read_observations, read_requests
from canonfact.retrieval import Evidence, Query
from canonfact.retrieval.lookup import CORRECTION_BONUS
from canonfact.retrieval.retrievers import hits_at, top
from canonfact.rules.predicates import DEFAULTS
from canonfact.rules.scoring import Scorer, contests, default_curves, logit
from canonfact.text import Parser, Utterance
from canonfact.text.roster import Roster

_MOST_EXAMPLES = 3000
_FITTED = ("override", "medium_boost", "low_boost")
_OFF = 2.0
_STEP = 0.03
_PRIOR_WEIGHT = 4.0
_NO_FACT_WEIGHT = 2  # Clauses with no keyword state nothing more often than a pack's examples would suggest.
_CLOSE = 0.94
_SURE = 0.7


@dataclass
class _Trial:
    rivals: list[Candidate]
    truth: frozenset[Label]

    def is_right(self, candidate: Candidate, pack: Pack) -> bool:
        return candidate.label in self.truth or Label(pack.family(candidate.dimension), candidate.value) in self.truth


def tune(parser: Parser, index: Index, held_out: NDArray[Any], queries: Vectors) -> Tuning:
    pack = parser.pack
    if not index.head.calibrated:
        return Tuning()
    trials = list(_trials(parser, index, held_out, queries))
    fixed = {name for name, own in pack.lexicon.scoring.items() if own.similarity is not None}
    free = [name for name in _FITTED if name not in fixed]
    thresholds = dict.fromkeys(free, _OFF)
    for name in free:
        thresholds[name] = _lowest_useful(name, thresholds, trials, pack)
    if "learned_priority" not in fixed:
        # There is no correction yet to fit on. Its points overrule the head as the override's do, so it follows that.
        thresholds["learned_priority"] = round(min(thresholds.get("override", _OFF), _CLOSE) + CORRECTION_BONUS, 3)
    return Tuning(thresholds, _curves(Scorer(pack, Tuning(thresholds)), trials, pack))


def _trials(parser: Parser, index: Index, held_out: NDArray[Any], queries: Vectors) -> Iterator[_Trial]:
    """Each example read as if it were new: its probabilities and its neighbours leave it out."""
    pack = parser.pack
    rows = np.unique(np.linspace(0, len(pack.exemplars) - 1, _MOST_EXAMPLES).astype(int))
    for chunk in np.array_split(rows, max(1, len(rows) // 100)):
        for row, scores in zip(chunk.tolist(), queries[chunk] @ index.exemplars.T, strict=True):
            exemplar = pack.exemplars[row]
            scores[row] = -1
            hits = tuple(hits_at(pack.exemplars, top(scores), scores))
            evidence = Evidence(Query(exemplar.text, queries[row]), hits, held_out[row])
            utterance = parser.parse(exemplar.text)
            found = _read(parser, utterance, evidence, exemplar.labels, multi_label=index.head.multi_label)
            standing = [candidate for candidate in found if not candidate.ruling and not candidate.leans_on]
            yield from (_Trial(rivals, frozenset(exemplar.labels)) for rivals in contests(standing))


def _read(
    parser: Parser, utterance: Utterance, evidence: Evidence, truth: tuple[Label, ...], *, multi_label: bool
) -> list[Candidate]:
    if parser.pack.reads_requests:
        return read_requests(utterance, parser, lambda _: evidence, Roster([]), multi_label=multi_label)
    if len(utterance.clauses) != 1 or utterance.clauses[0].actor == "unknown":
        return []
    return _testable(read_observations(utterance, parser, lambda _: evidence), truth, parser.pack)


def _testable(candidates: list[Candidate], truth: tuple[Label, ...], pack: Pack) -> list[Candidate]:
    """An example that serves as a keyword finds itself, and one of another dimension may state this one as well."""
    families = {pack.family(label.dimension) for label in truth}
    return [
        each
        for each in candidates
        if each.evidence == "embedding"
        or (pack.has_phrases(each.dimension) and (not truth or pack.family(each.dimension) in families))
    ]


def _outcomes(scorer: Scorer, trials: list[_Trial], pack: Pack) -> Iterator[tuple[str, float, bool]]:
    """For each trial's winner: its kind of evidence, its share, and whether it is right."""
    for trial in trials:
        shares = scorer.shares(trial.rivals)
        best = max(range(len(shares)), key=lambda at: shares[at][1])
        for candidate in trial.rivals:
            candidate.firings.clear()
        yield *shares[best], trial.is_right(trial.rivals[best], pack)


def _lowest_useful(name: str, thresholds: dict[str, float], trials: list[_Trial], pack: Pack) -> float:
    """The lowest threshold at which a rule mends clearly more decisions than it breaks.

    The override may also stay where it changes none, since it guards a pack's near-verbatim examples. A boost that
    mends nothing is turned off: it would only make off-topic texts look surer.
    """

    def decisions(threshold: float, among: list[_Trial]) -> list[bool]:
        scorer = Scorer(pack, Tuning(thresholds | {name: threshold}))
        outcomes = zip(among, _outcomes(scorer, among, pack), strict=True)
        return [right if len(trial.rivals) > 1 else right == (share >= _SURE) for trial, (_, share, right) in outcomes]

    settings = Scorer(pack, Tuning()).settings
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


def _curves(scorer: Scorer, trials: list[_Trial], pack: Pack) -> dict[str, list[float]]:
    """Platt scaling for each kind of evidence, drawn towards its default where examples are few."""
    outcomes = list(zip(trials, _outcomes(scorer, trials, pack), strict=True))
    curves = {}
    for kind, prior in default_curves(pack).items():
        none_weight = _NO_FACT_WEIGHT if kind == "paraphrase" else 1
        rows = [
            (logit(share), 1 if right else -1, 1 if trial.truth else none_weight)
            for trial, (each, share, right) in outcomes
            if each == kind
        ]
        curves[kind] = _platt(np.array(rows).reshape(-1, 3), prior)
    return curves


def _platt(rows: NDArray[Any], prior: list[float]) -> list[float]:
    from scipy.optimize import minimize

    odds, signs, weights = rows.T

    def loss(curve: NDArray[Any]) -> float:
        misfit = weights @ np.logaddexp(0, -signs * (curve[0] * odds + curve[1]))
        return float(misfit + _PRIOR_WEIGHT * ((curve - prior) ** 2).sum())

    return list(minimize(loss, prior, bounds=[(0.1, 4), (-4, 4)]).x.round(3).tolist())
