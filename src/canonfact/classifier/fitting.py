"""Examples to a classifier."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

import numpy as np

from canonfact.classifier.combiner import SIGNALS, Combiner, Scores
from canonfact.classifier.example import Example, Floats, targets_of, unit, vectors_of
from canonfact.classifier.model import Classifier
from canonfact.classifier.ridge import Features, Kernel, Ridge, best_kernel, solve
from canonfact.classifier.tfidf import TfidfVectorizer
from canonfact.classifier.token_head import Texts, TokenHead, fit_token_head
from canonfact.classifier.verbatim import Verbatim, key_of
from canonfact.core import Label
from canonfact.encoder.base import Encoding
from canonfact.pack.sizes import can_calibrate, worth_holding_out

_EVEN = 1.5  # Labels whose sizes are within this factor of the usual one count as balanced.
_MAX_TFIDF_WEIGHTS = 10_000_000
_MAX_TOKEN_EXAMPLES, _MAX_TOKEN_CHARACTERS = 3000, 250_000  # What the token head learns from, however large the pack.
_FOLDS, _ONE_FOLD_FROM = 4, 600  # From so many examples, one fold is enough to calibrate on.
_SAMPLE_FOR_ONE_FOLD = 400  # The same, for a random sample of the traffic.
# Of the prior on each weight. It is firm on the slopes, which two or three confident errors would otherwise flatten.
_SAMPLE_PRECISIONS = np.array([0.5 if name == "bias" else 50.0 for name in SIGNALS])
_SAMPLE_HANDICAP = 1.1  # By so much, the final heads may be surer than those that were fitted without a fold.
# The chance that a text states no fact however sure the heads are, as "temp 36.7" does. No weights tell such a text
# from a right one, so without this allowance a few of them would lower the confidence of all.
_NEAR_MISSES = 0.05
# Some packs' labels differ by shades of meaning, and others' by a telling word that a sentence's vector hardly shows.
BY_MEANING, BY_WORDING = Kernel(sharpness=3.0, wording_share=0.25), Kernel(sharpness=2.0, wording_share=0.65)


@dataclass(frozen=True)
class FittingData:
    labels: Sequence[Label]
    examples: Sequence[Example]
    names: Sequence[Example]
    """The labels in words, and their descriptions where they have nothing else."""
    background: Sequence[Example]
    """Neutral texts, with no labels. Without them, small packs refuse far less reliably."""
    encode: Callable[[Sequence[str]], Iterable[Encoding]]
    random_rows: Sequence[int] = ()
    """The examples that were drawn at random from the traffic, and that the encoder was not tuned on."""


class Calibration(NamedTuple):
    """What is fitted on held-out examples. An encoder that was tuned on them all has left none, and brings its own."""

    kernel: Kernel
    weights: Mapping[str, float]
    """The combiner's, by signal. With none, it takes the shipped ones."""


class HeldOut(NamedTuple):
    """What the heads made of some of the examples, when they were fitted without them."""

    rows: list[int]
    scores: Scores
    kernel: Floats
    """The kernel head's scores for all the examples."""

    @property
    def every(self) -> Scores:
        """For all the examples. Where the token head was not tried, it speaks for no label over another."""
        token, name = (np.full(self.kernel[:, :-1].shape, each.mean()) for each in self.scores[1:])
        token[self.rows], name[self.rows] = self.scores[1:]
        return Scores(self.kernel, token, name)


def fit_classifier(
    data: FittingData, calibration: Calibration | None = None, *, balanced: bool = True, every_fold: bool = False
) -> tuple[Classifier, HeldOut]:
    """With `balanced`, a large label doesn't swallow a small one. With `every_fold`, a large pack is held out whole."""
    labels = [example.labels for example in data.examples]
    combiner, calibrated = Combiner.for_pack(data.labels, labels), can_calibrate(labels)
    kernels = [calibration.kernel] if calibration else [BY_MEANING, BY_WORDING][: 1 + calibrated]
    ridge, kernel_scores = _fit_ridge(data, combiner, kernels, balanced=balanced)
    few = len(labels) < _ONE_FOLD_FROM or 0 < len(data.random_rows) < _SAMPLE_FOR_ONE_FOLD
    folds = _FOLDS if every_fold or few else 1
    holds_out = (calibrated or every_fold) and bool(data.random_rows or not calibration)
    tokens, rows, logits, names = _fit_tokens(data, folds if holds_out else 0)
    held_out = HeldOut(rows, Scores(kernel_scores[rows], logits, names), kernel_scores)
    targets = targets_of([data.examples[row] for row in rows], len(data.labels))[:, :-1]
    drawn = np.isin(rows, data.random_rows)
    if calibration and calibration.weights:
        combiner = replace(combiner, weights=np.array([calibration.weights.get(name, 0.0) for name in SIGNALS]))
    elif calibrated and not calibration:
        chosen = np.array(worth_holding_out(labels))[rows] & ~drawn
        combiner = combiner.fitted(Scores(*(own[chosen] for own in held_out.scores)), targets[chosen])
    # Where labels are rivals, a text with several is read in parts, and its scores as a whole say nothing of that.
    if (sample := drawn & (combiner.multi_label | (targets.sum(axis=1) < 2))).any():
        combiner = _on_traffic(combiner, Scores(*(own[sample] for own in held_out.scores)), targets[sample])
    return Classifier(ridge, tokens, combiner, calibrated, Verbatim.of(data.examples, len(data.labels))), held_out


def _on_traffic(combiner: Combiner, held_out: Scores, targets: Floats) -> Combiner:
    """Fitted again on a random sample alone. Unlike chosen examples, it shows how many texts are hard or off topic."""
    from scipy.optimize import minimize

    signals, prior, labelled = combiner.signals(held_out), combiner.weights / _SAMPLE_HANDICAP, targets.any(axis=1)

    def objective(weights: Floats, near_misses: float) -> tuple[float, Floats]:
        value, slope = combiner.loss(weights, signals[labelled], targets[labelled])
        for row in np.flatnonzero(~labelled)[:, None]:
            loss, its_slope = combiner.loss(weights, signals[row], targets[row])
            chance = math.exp(-loss)
            value, slope = value - math.log(chance + near_misses), slope + its_slope * chance / (chance + near_misses)
        pull = _SAMPLE_PRECISIONS * (weights - prior)
        return value + float(pull @ (weights - prior)) / 2, slope + pull

    bounds = [(None if name == "bias" else 0, None) for name in SIGNALS]
    fit = partial(minimize, objective, jac=True, method="L-BFGS-B", bounds=bounds)
    # From the prior alone, any number of sure errors would pass for near misses.
    fits = [fit(start, args=(_NEAR_MISSES,)) for start in (prior, fit(prior, args=(0,)).x)]
    return replace(combiner, weights=(_SAMPLE_HANDICAP * min(fits, key=lambda found: found.fun).x).round(3))


def _fit_ridge(
    data: FittingData, combiner: Combiner, kernels: Sequence[Kernel], *, balanced: bool
) -> tuple[Ridge, Floats]:
    """With each example's leave-one-out scores."""
    rows, targets, row_of = _distinct(data)
    texts, vectors = [row.text for row in rows], vectors_of(rows)
    centre = vectors_of(data.background).mean(axis=0)
    tfidf = TfidfVectorizer.fit(texts, _MAX_TFIDF_WEIGHTS // (len(data.labels) + 1))
    points = Features(unit(vectors - centre), tfidf.matrix(texts))
    kernel = best_kernel(kernels, points, targets) if kernels[1:] else kernels[0]
    solution = solve(kernel, points, targets, relaxed=not (combiner.multi_label and combiner.dimensions.any()))
    scales = _balance(targets) if balanced and not combiner.multi_label else np.float32(1)
    ridge = Ridge(
        centre=centre,
        landmarks=solution.landmarks.vectors,
        sharpness=kernel.sharpness,
        meaning_weights=(1 - kernel.wording_share) * scales * solution.weights,
        tfidf=tfidf,
        wording_weights=solution.landmarks.grams.T @ (kernel.wording_share * scales * solution.weights),
    )
    return ridge, scales * solution.held_out[row_of]


def _fit_tokens(data: FittingData, folds: int) -> tuple[TokenHead, list[int], Floats, Floats]:
    """With the examples that were held out, and their logits and cosines to the names."""
    sample = token_sample([each.text for each in data.examples], [each.labels for each in data.examples])
    size = len(data.labels)
    rows = [*(data.examples[row] for row in sample), *data.names, *data.background]
    texts, centre = Texts.of(data.encode([row.text for row in rows]), centred_on=len(sample) or len(rows))
    targets, position = targets_of(rows, size)[:, :-1], np.arange(len(rows))
    is_name = (len(sample) <= position) & (position < len(sample) + len(data.names))
    names = texts.name_directions(targets * is_name[:, None])
    fold_of = np.full(len(rows), -1)
    by_label = sorted(range(len(sample)), key=lambda at: rows[at].labels)
    fold_of[by_label] = np.arange(len(sample)) % _FOLDS
    logits, cosines = np.zeros((2, len(rows), size), np.float32)
    for held in (fold_of == fold for fold in range(min(folds, len(sample)))):
        head = fit_token_head(texts.only(~held), targets[~held], names, centre)
        logits[held], cosines[held] = head.of_texts(texts.only(held))
    tested = np.flatnonzero((fold_of >= 0) & (fold_of < folds))
    return fit_token_head(texts, targets, names, centre), [sample[at] for at in tested], logits[tested], cosines[tested]


def token_sample(texts: Sequence[str], labels: Sequence[tuple[int, ...]]) -> list[int]:
    """The examples that the token head learns from: distinct texts, evenly by label, and the same after an edit."""
    keys = {key_of(text): row for row, text in enumerate(texts)}
    seen, ranked = Counter[tuple[int, ...]](), []
    for key, row in sorted(keys.items()):
        seen[labels[row]] += 1
        ranked.append((seen[labels[row]], key, row))
    rows = [row for *_, row in sorted(ranked)[:_MAX_TOKEN_EXAMPLES]]
    fitting = np.searchsorted(np.cumsum([len(texts[row]) for row in rows]), _MAX_TOKEN_CHARACTERS)
    return sorted(rows[:fitting])


def _balance(targets: Floats) -> Floats:
    """What each label's scores are multiplied by, since a label scores the higher the more examples it has."""
    sizes = np.maximum(targets[:, :-1].sum(axis=0), 1)
    usual = np.exp(np.log(sizes).mean())
    scales = np.sqrt(np.clip(sizes, usual / _EVEN, usual * _EVEN) / sizes)
    return np.append(np.clip(scales, 0.5, 2), 1).astype(np.float32)


def _distinct(data: FittingData) -> tuple[list[Example], Floats, list[int]]:
    """Distinct texts, their targets, and each example's row. A twin left in would flatter a held-out score."""
    keys, n_labels = [key_of(example.text) for example in data.examples], len(data.labels)
    rows = dict(zip(keys, data.examples, strict=True))
    position = {key: index for index, key in enumerate(rows)}
    row_of = [position[key] for key in keys]
    extra_names = [name for name in data.names if key_of(name.text) not in rows]
    taken = rows.keys() | {key_of(name.text) for name in data.names}
    unrelated = [example for example in data.background if key_of(example.text) not in taken]
    distinct = [*rows.values(), *extra_names, *unrelated]
    targets = targets_of(distinct, n_labels)
    for row, example in zip(row_of, data.examples, strict=True):
        targets[row, list(example.labels) or n_labels] = 1
    # The background lends no support to a label, but none to "out of scope" either: a pack may well cover some of it.
    targets[len(distinct) - len(unrelated) :] = 0
    return distinct, targets, row_of
