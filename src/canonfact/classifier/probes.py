"""Linear probes on token vectors, for denials and speech acts in wordings and languages that no cue list has.

They are fitted once for each encoder, on the sentences and frames under data/language.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random
from typing import Any, Literal, get_args

import numpy as np

from canonfact._util.storage import digest, shipped
from canonfact.classifier.example import Floats
from canonfact.core import Span
from canonfact.encoder.base import Encoding
from canonfact.pack.files import read_data

SpeechAct = Literal["request", "trouble", "undo", "done", "about", "unable", "other", "mention"]
SPEECH_ACTS: tuple[SpeechAct, ...] = get_args(SpeechAct)
_DENIAL_PENALTY, _ACT_PENALTY = 35.0, 100.0
_FILLINGS = {"en": 6, "": 3}  # How often each frame is filled.
_PAIRED = 0.4  # The share of the texts that hold two filled frames.
_JOINS = (". ", ". ", ", ", " ")
Encode = Callable[[Sequence[str]], Iterable[Encoding]]
_Marked = tuple[str, list[tuple[Span, int]]]
"""A text, with some of its spans and the class of each."""


@dataclass(frozen=True, eq=False)
class Probes:
    """Each has a row of weights for each class, with the bias last."""

    denial: Floats
    acts: Floats

    def denial_logit(self, layers: Floats) -> float:
        """The log-odds that these tokens are denied."""
        holds, denied = _logits(self.denial, layers)
        return float(denied - holds)

    def act_probabilities(self, layers: Floats) -> Floats:
        """One for each of `SPEECH_ACTS`."""
        odds = np.exp((logits := _logits(self.acts, layers)) - logits.max())
        probabilities: Floats = odds / odds.sum()
        return probabilities


def _pooled(layers: Floats) -> Floats:
    pooled: Floats = layers[:, sorted({0, layers.shape[1] - 1})].mean(axis=0, dtype=np.float32).ravel()
    return pooled


def _logits(weights: Floats, layers: Floats) -> Floats:
    logits: Floats = np.vecdot(weights[:, :-1], _pooled(layers)) + weights[:, -1]
    return logits


def _files() -> list[Path]:
    folder = shipped("data") / "language"
    return [folder / "shared" / "denials.yaml", *sorted((folder / "acts").glob("*.yaml"))]


@cache
def probe_data_fingerprint() -> str:
    return digest(*(file.read_text(encoding="utf-8") for file in _files()))


def fit_probes(encode: Encode) -> Probes:
    denials, *acts = _files()
    return Probes(_fit(list(_denials(denials)), encode, _DENIAL_PENALTY), _fit(list(_acts(acts)), encode, _ACT_PENALTY))


def _denials(file: Path) -> Iterator[_Marked]:
    sentences = read_data(file)
    for denied, key in enumerate(("holds", "denied")):
        for marked in sentences[key]:
            yield marked.replace("[", "").replace("]", ""), [((marked.index("["), marked.index("]") - 1), denied)]


def _acts(files: Sequence[Path]) -> Iterator[_Marked]:
    """Many stand beside another, as a clause of a message does."""
    random = Random(0)
    for file in files:
        data = read_data(file)
        filled = [
            (frame.format(**action), SPEECH_ACTS.index(act))
            for act, frames in data["frames"].items()
            for frame in frames
            for action in random.sample(data["actions"], _FILLINGS.get(file.stem, _FILLINGS[""]))
        ]
        filled += [
            (frame.format(**action), SPEECH_ACTS.index("undo" if act == "request" else act))
            for act, frames in data["frames"].items()
            for frame in (frames if act != "undo" and "undoings" in data else ())
            for action in random.sample(data["undoings"], 1 if act == "request" else 2)
        ]
        random.shuffle(filled)
        while filled:
            text, act = filled.pop()
            spans = [((0, len(text.rstrip(".?!"))), act)]
            if filled and random.random() < _PAIRED:
                (second, act), text = filled.pop(), text + (random.choice(_JOINS) if text[-1].isalnum() else " ")
                spans.append(((len(text), len(text) + len(second.rstrip(".?!"))), act))
                text += second
            yield text, spans


def _fit(texts: Sequence[_Marked], encode: Encode, penalty: float) -> Floats:
    """Multinomial logistic regression, on the mean of each span's tokens."""
    from scipy.optimize import minimize
    from scipy.special import log_softmax

    rows = [
        _pooled(layers[(offsets[:, 0] < end) & (offsets[:, 1] > start)])
        for (_, spans), (_, offsets, _, layers) in zip(texts, encode([text for text, _ in texts]), strict=True)
        for (start, end), _ in spans
    ]
    classes = [own for _, spans in texts for _, own in spans]
    targets = np.eye(max(classes) + 1, dtype=np.float32)[classes]
    mean, spread = np.mean(rows, axis=0), np.std(rows, axis=0) + 1e-6
    points = np.column_stack([(rows - mean) / spread, np.ones(len(rows), np.float32)])

    def loss(flat: Any) -> tuple[float, Any]:
        logs = log_softmax(points @ flat.reshape(targets.shape[1], -1).T.astype(np.float32), axis=1)
        slope = ((np.exp(logs) - targets).T @ points).ravel() + 2 * penalty * flat
        return penalty * flat @ flat - (targets * logs).sum(dtype=np.float64), slope

    fitted = minimize(loss, np.zeros(targets.shape[1] * points.shape[1]), jac=True, method="L-BFGS-B", tol=1e-5).x
    fitted = fitted.reshape(targets.shape[1], -1)
    weights = fitted[:, :-1] / spread
    return np.column_stack([weights, fitted[:, -1] - weights @ mean]).astype(np.float32)
