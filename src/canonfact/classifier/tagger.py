"""What a trained model makes of token vectors: where the pieces are, and what each one says."""

import io
from dataclasses import dataclass, fields
from itertools import pairwise, starmap
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from canonfact.classifier.example import Floats, unit

STANCES = ("stated", "denial", "plan", "question", "condition", "request", "prohibition", "described")
"""How a piece is put. Their order is part of the stored format."""
UNDOINGS = ("withdraws", "corrects")
"""What words such as "never mind" and "I mean" do to the piece before them."""
SCALE = 16.0
"""What turns a cosine into a logit."""
_UNDOES_FROM = 0.5
CERTAIN = 1e3
"""Log-odds that nothing outweighs."""


class Tagged(NamedTuple):
    """The tokens from `start` up to `end`."""

    start: int
    end: int
    logits: Floats
    """For a `Tagger`, of each label and of none; for a `Pooler`, each label's own log-odds."""
    support: Floats
    """A row for each token: how far it speaks for each label."""
    stances: Floats
    undoing: str | None = None
    """One of `UNDOINGS`, if it opens with such words."""


@dataclass(frozen=True, eq=False)
class Tagger:
    """For packs whose examples state one fact each. Runs of tokens that agree are the pieces."""

    centre: Floats
    prototypes: Floats
    """One for each label, and a last one for none."""
    label_bias: Floats
    cues: Floats
    """A row for each of `STANCES` and of `UNDOINGS`, and a last one for "a piece starts here"."""
    cue_bias: Floats

    def read(self, vectors: Floats, leanings: Floats) -> list[Tagged]:
        """`leanings` are what the wording adds, for each token, to the log-odds that a piece starts there."""
        labels, cues = _log_softmax(self._logits(vectors)), _product(vectors, self.cues) + self.cue_bias
        stances = _log_softmax(cues[:, : len(STANCES)])
        unstated = np.logaddexp.reduce(stances[:, 1:], axis=1, keepdims=True)
        states = np.hstack([labels[:, :-1] + stances[:, :1], labels[:, :-1] + unstated, labels[:, -1:]])
        starts, undoings = cues[:, -1] + leanings, cues[:, len(STANCES) : -1]
        undoing = undoings.max(axis=1) > _UNDOES_FROM
        opens = np.append(False, undoing[1:] & ~undoing[:-1])
        starts[opens] += CERTAIN / 2
        found = []
        for own in starmap(slice, pairwise([*best_cuts(states, starts), len(vectors)])):
            kind = UNDOINGS[int(undoings[own].max(axis=0).argmax())] if opens[own].any() else None
            logits, put = self._logits(vectors[own].mean(axis=0)), np.exp(stances[own]).mean(axis=0)
            found.append(Tagged(own.start, own.stop, logits, labels[own], put, kind))
        return found

    def _logits(self, vectors: Floats) -> Floats:
        logits: Floats = SCALE * _product(unit(vectors - self.centre), self.prototypes) + self.label_bias
        return logits


@dataclass(frozen=True, eq=False)
class Pooler:
    """For packs whose examples state several facts, with no word on where.

    Labels that exclude each other form a group. Each group attends to its own tokens, and says from them whether it is
    there, and then with which value.
    """

    attention: Floats
    presence: Floats
    presence_bias: Floats
    values: Floats
    value_bias: Floats
    groups: NDArray[np.int64]
    """Each label's group."""

    def read(self, vectors: Floats, leanings: Floats) -> list[Tagged]:
        """It finds no pieces of its own, so it cuts only where that is `CERTAIN`."""
        cuts = np.flatnonzero(leanings >= CERTAIN).tolist()
        return [self._pooled(vectors[a:b], a) for a, b in pairwise([*sorted({0, *cuts}), len(vectors)])]

    def _pooled(self, vectors: Floats, start: int) -> Tagged:
        scores = _product(vectors, self.attention)
        pooled = np.einsum("gt,td->gd", np.exp(_log_softmax(scores.T)), vectors)
        present = -np.logaddexp(0, -np.vecdot(pooled, self.presence) - self.presence_bias)
        values = np.exp(np.vecdot(pooled[self.groups], self.values) + self.value_bias, dtype=np.float64)
        shares = np.exp(present[self.groups]) * values / np.bincount(self.groups, values)[self.groups]
        return Tagged(start, start + len(vectors), log_odds(shares), scores[:, self.groups], np.eye(len(STANCES))[0])


def to_bytes(tagger: Tagger | Pooler) -> bytes:
    buffer = io.BytesIO()
    np.savez(buffer, allow_pickle=False, **{each.name: getattr(tagger, each.name) for each in fields(tagger)})
    return buffer.getvalue()


def from_bytes(data: bytes) -> Tagger | Pooler:
    with np.load(io.BytesIO(data), allow_pickle=False) as arrays:
        return Pooler(**arrays) if "attention" in arrays else Tagger(**arrays)


def log_odds(shares: Floats) -> Floats:
    clipped = np.clip(shares, 1e-6, 1 - 1e-6)
    odds: Floats = np.log(clipped) - np.log1p(-clipped)
    return odds


def _product(vectors: Floats, rows: Floats) -> Any:
    return np.einsum("...d,ld->...l", vectors, rows)  # A matrix product would wake BLAS threads, which then spin.


def _log_softmax(logits: Floats) -> Floats:
    shifted = logits - logits.max(axis=-1, keepdims=True)
    logs: Floats = shifted - np.log(np.exp(shifted).sum(axis=-1, keepdims=True))
    return logs


def best_cuts(states: Floats, starts: Floats) -> list[int]:
    """Viterbi: the best cuts, where a piece keeps one state and a cut before a token earns its `starts`."""
    totals = states[0].astype(np.float64)
    began = np.zeros(len(totals), dtype=np.int64)
    before = [0] * len(states)  # For a cut at each token, where the piece before it began.
    for at in range(1, len(states)):
        best = int(totals.argmax())
        before[at], anew = int(began[best]), totals[best] + starts[at]
        began[anew > totals] = at
        totals = np.maximum(totals, anew) + states[at]
    cuts = [int(began[totals.argmax()])]
    while cuts[-1]:
        cuts.append(before[cuts[-1]])
    return cuts[::-1]
