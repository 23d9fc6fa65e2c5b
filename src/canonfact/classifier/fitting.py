"""Examples to a head."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from canonfact.classifier.calibration import calibrate, cautious
from canonfact.classifier.corrections import Corrections
from canonfact.classifier.example import Example, Floats, targets_of, unit, vectors_of
from canonfact.classifier.layers import Layers
from canonfact.classifier.model import Head, Ridge
from canonfact.classifier.ridge import Features, Kernel, best_kernel, solve
from canonfact.classifier.verbatim import Verbatim, key_of
from canonfact.classifier.wording import Wording
from canonfact.pack.sizes import can_calibrate, worth_holding_out

_EVEN = 1.5
_DESCRIBED_BAR, _DESCRIBED_SLOPE = 0.19, 22.0  # An utterance lies further from a description than from an example.
_MULTI_LABEL_SHARE = 0.1
_MOST_WORDING_WEIGHTS = 10_000_000
# Some packs' labels differ by shades of meaning, and others' by a telling word that a sentence's vector hardly shows.
_BY_MEANING, _BY_WORDING = Kernel(sharpness=3.0, wording_share=0.25), Kernel(sharpness=2.0, wording_share=0.65)


def fit_head(
    examples: Sequence[Example],
    names: Sequence[Example],
    n_labels: int,
    background: Sequence[Example] = (),
    *,
    tuned: Kernel | None = None,
    layers: Layers | None = None,
    balanced: bool = True,
    described: bool = False,
) -> tuple[Head, Floats]:
    """A head, and the probabilities that it would give each example had it not seen it.

    `names` are the labels in words. `background` are neutral texts, embedded like the examples and with no labels:
    without it, small packs refuse far less reliably. An encoder that was `tuned` on the examples makes their held-out
    scores too good to fit anything on, so it comes with its kernel.
    `described` says that most examples are descriptions.
    """
    if not (examples or names or background):
        raise ValueError("A head needs at least one example or name.")
    labels = [example.labels for example in examples]
    multi_label = sum(len(row) > 1 for row in labels) > _MULTI_LABEL_SHARE * sum(map(bool, labels))
    calibrated = can_calibrate(labels)

    rows, targets, row_of = _distinct(examples, names, background, n_labels)
    texts, vectors = [row.text for row in rows], vectors_of(rows)
    centre = vectors_of(background).mean(axis=0) if background else np.zeros_like(vectors[0])
    wording = Wording.fit(texts, _MOST_WORDING_WEIGHTS // (n_labels + 1))
    points = Features(unit(vectors - centre), wording.matrix(texts))
    kernel = tuned or (best_kernel((_BY_MEANING, _BY_WORDING), points, targets) if calibrated else _BY_MEANING)
    solution = solve(kernel, points, targets, relaxed=not (multi_label and layers))
    if balanced and not multi_label:
        scales = _balance(targets)
        solution = replace(solution, weights=solution.weights * scales, held_out=solution.held_out * scales)
    ridge = Ridge(
        centre=centre,
        landmarks=solution.landmarks.vectors,
        sharpness=kernel.sharpness,
        meaning_weights=(1 - kernel.wording_share) * solution.weights,
        wording=wording,
        wording_weights=solution.landmarks.grams.T @ (kernel.wording_share * solution.weights),
    )

    calibration = cautious(layers, multi_label=multi_label)
    if described and not (layers or calibrated):
        calibration = replace(calibration, bar=_DESCRIBED_BAR, slope=_DESCRIBED_SLOPE)
    if calibrated and not tuned:
        tested = np.unique(np.compress(worth_holding_out(labels), row_of))
        calibration = calibrate(solution.held_out[tested], targets[tested], calibration)
    head = Head(
        ridge, calibration, calibrated, Verbatim.of(examples, n_labels), Corrections.empty(len(centre), n_labels + 1)
    )
    return head, calibration(solution.held_out[row_of])


def _balance(targets: Floats) -> Floats:
    """What each label's scores are multiplied by, since a label scores the higher the more examples it has."""
    sizes = np.maximum(targets[:, :-1].sum(axis=0), 1)
    usual = np.exp(np.log(sizes).mean())
    scales = np.sqrt(np.clip(sizes, usual / _EVEN, usual * _EVEN) / sizes)
    return np.append(np.clip(scales, 0.5, 2), 1).astype(np.float32)


def _distinct(
    examples: Sequence[Example], names: Sequence[Example], background: Sequence[Example], n_labels: int
) -> tuple[list[Example], Floats, list[int]]:
    """Distinct texts, their targets, and each example's row. A twin left in would flatter a held-out score."""
    keys = [key_of(example.text) for example in examples]
    rows = dict(zip(keys, examples, strict=True))
    position = {key: index for index, key in enumerate(rows)}
    row_of = [position[key] for key in keys]
    extra_names = [name for name in names if key_of(name.text) not in rows]
    taken = rows.keys() | {key_of(name.text) for name in names}
    unrelated = [example for example in background if key_of(example.text) not in taken]
    distinct = [*rows.values(), *extra_names, *unrelated]
    targets = targets_of(distinct, n_labels)
    for row, example in zip(row_of, examples, strict=True):
        targets[row, list(example.labels) or n_labels] = 1
    # The background lends no support to a label, but none to "out of scope" either: a pack may well cover some of it.
    targets[len(distinct) - len(unrelated) :] = 0
    return distinct, targets, row_of


def kernel_after_tuning(untuned: Head) -> Kernel:
    """The tagger sees meaning already, so where wording served the untuned head, it gets a larger share still."""
    by_wording = untuned.ridge.sharpness == _BY_WORDING.sharpness
    return Kernel(_BY_WORDING.sharpness, wording_share=0.9) if by_wording else _BY_MEANING
