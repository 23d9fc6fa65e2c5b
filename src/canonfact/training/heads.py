"""The `Tagger` and the `Pooler` while they learn, each with its loss."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional as fn

from canonfact.classifier import Floats
from canonfact.classifier.example import unit
from canonfact.classifier.layers import groups_of
from canonfact.classifier.tagger import SCALE, STANCES, UNDOINGS, Pooler, Tagger
from canonfact.training.material import Material
from canonfact.training.typist import Part, stated


def _means(material: Material) -> tuple[Floats, Floats]:
    """The middle of all the texts, and from there the direction of each label's examples."""
    rows = [row for row in (*material.rows, *material.background) if not row.held_out]
    vectors = np.array([row.anchor for row in rows])
    having = np.array([[at in row.labels for row in rows] for at in range(len(material.labels))])
    centre = vectors.mean(axis=0)
    return centre, unit(having.astype(np.float32) @ unit(vectors - centre))


def _array(tensor: Tensor) -> Any:
    return tensor.detach().cpu().numpy().copy()


class TaggerHead(nn.Module):  # type: ignore[misc]
    def __init__(self, material: Material) -> None:
        super().__init__()
        centre, means = map(torch.tensor, _means(material))
        self.register_buffer("centre", centre)
        self.prototypes = nn.Parameter(means)
        self.none = nn.Parameter(torch.tensor(0.3))
        self.cues = nn.Parameter(torch.zeros(len(STANCES) + len(UNDOINGS) + 1, len(centre)))
        self.cue_bias = nn.Parameter(torch.tensor([3.0] + [0.0] * (len(STANCES) - 1) + [-4.0] * len(UNDOINGS) + [-2.5]))

    def _label_bias(self) -> Tensor:
        return fn.pad(SCALE * self.none[None], (len(self.prototypes), 0))

    def _directions(self) -> Tensor:
        """None is no direction but a bar, so that it can't claim every wording that the examples lack."""
        return fn.pad(fn.normalize(self.prototypes), (0, 0, 0, 1))

    def _logits(self, vectors: Tensor) -> Tensor:
        return SCALE * fn.normalize(vectors - self.centre) @ self._directions().T + self._label_bias()

    def loss(self, tokens: Tensor, membership: Tensor, parts: Sequence[Part], firsts: Tensor) -> Tensor:
        """A part with several labels is right with any of them. Each part counts the same, however long it is."""
        none, shares = len(self.prototypes), fn.normalize(membership, p=1)
        allowed = torch.tensor([[at in (part.labels or (none,)) for at in range(none + 1)] for part in parts])
        barred = torch.where(allowed, 0.0, -1e4).to(tokens.device)
        by_token = shares @ -(self._logits(tokens).log_softmax(1) + membership.T @ barred).logsumexp(1)
        by_part = -(self._logits(shares @ tokens).log_softmax(1) + barred).logsumexp(1)
        cues = tokens @ self.cues.T + self.cue_bias
        stances = torch.tensor(
            [STANCES.index(part.stance) if part.labels else 0 for part in parts], device=tokens.device
        )
        labelled = (barred[:, -1] < 0).float()
        by_stance = labelled * (
            shares @ fn.cross_entropy(cues[:, : len(STANCES)], stances[membership.argmax(0)], reduction="none")
        )
        starts = fn.one_hot(membership.argmax(1), len(tokens)).sum(0).float()
        by_start = fn.binary_cross_entropy_with_logits(cues[:, -1], starts, (~firsts).float())
        # Such words are rare, and count for more.
        undoes = membership.T @ tokens.new_tensor([[part.stance == each for each in UNDOINGS] for part in parts])
        by_undoing = len(UNDOINGS) * fn.binary_cross_entropy_with_logits(
            cues[:, len(STANCES) : -1], undoes, 1 + 3 * undoes
        )
        return ((by_token + by_part) / 2 + by_stance).mean() + 3 * (by_start + by_undoing)

    def frozen(self) -> Tagger:
        return Tagger(*map(_array, (self.centre, self._directions(), self._label_bias(), self.cues, self.cue_bias)))


class PoolerHead(nn.Module):  # type: ignore[misc]
    def __init__(self, material: Material) -> None:
        super().__init__()
        labels, groups = material.labels, groups_of(material.labels, [row.labels for row in material.rows])
        names = np.unique([label.value for label in labels], return_inverse=True)[1]
        in_group = np.arange(groups.max() + 1)[:, None] == groups
        centre, means = _means(material)
        directions = torch.tensor(unit(in_group.astype(np.float32) @ means))
        counts = np.bincount([groups[at] for row in material.rows for at in row.labels])
        rates = np.clip(counts / len(material.rows), 0.01, 0.5)
        self.groups = groups
        self.register_buffer("centre", torch.tensor(centre))
        self.register_buffer("in_group", torch.tensor(in_group).float())
        self.register_buffer("names", torch.tensor(names))
        self.attention = nn.Parameter(0.5 * directions)
        self.presence = nn.Parameter(directions)
        self.presence_bias = nn.Parameter(torch.tensor(np.log(rates / (1 - rates)) - 1).float())
        # Values of one name share a direction, so "good" is learned once for all the things that can be good.
        self.shared = nn.Parameter(torch.zeros(names.max() + 1, len(centre)))
        self.own = nn.Parameter(torch.zeros(len(labels), len(centre)))
        self.value_bias = nn.Parameter(torch.zeros(len(labels)))

    def _values(self) -> Tensor:
        return self.shared[self.names] + 0.3 * self.own

    def loss(self, tokens: Tensor, membership: Tensor, parts: Sequence[Part], firsts: Tensor) -> Tensor:
        """Each text is pooled whole, and states what its parts do."""
        text_of = firsts.cumsum(0) - 1
        texts = fn.one_hot(text_of).T.float()
        given = [[at in labels for at in range(len(self.own))] for labels in stated(list(parts))]
        truth = (texts @ membership.T @ torch.tensor(given, device=tokens.device).float()).clamp(max=1)
        tokens = tokens - self.centre
        attention = ((tokens @ self.attention.T).T[None] - 1e4 * (1 - texts[:, None])).softmax(-1)
        pooled = attention @ tokens
        present = (truth @ self.in_group.T).clamp(max=1)
        presence = (pooled * self.presence).sum(-1) + self.presence_bias
        by_group = fn.binary_cross_entropy_with_logits(presence, present, reduction="sum")
        values = ((pooled[:, self.groups] * self._values()).sum(-1) + self.value_bias).clamp(-30, 30).exp()
        by_value = -(truth * (values / (values @ self.in_group.T @ self.in_group)).log()).sum()
        return (by_group + by_value) / len(texts)

    def frozen(self) -> Pooler:
        return Pooler(
            attention=_array(self.attention),
            presence=_array(self.presence),
            presence_bias=_array(self.presence_bias - self.presence @ self.centre),
            values=_array(self._values()),
            value_bias=_array(self.value_bias - self._values() @ self.centre),
            groups=self.groups,
        )


class SlotHead(nn.Module):  # type: ignore[misc]
    """It only shapes the encoder. The slot tagger that is used is fitted on the tuned vectors, with the index."""

    def __init__(self, width: int, n_slots: int) -> None:
        super().__init__()
        self.weights = nn.Parameter(torch.zeros(n_slots + 3, width))
        self.bias = nn.Parameter(torch.zeros(n_slots + 3))

    def loss(self, tokens: Tensor, membership: Tensor, parts: Sequence[Part]) -> Tensor:
        """Each token's slot, and whether a slot starts or ends with it."""
        logits, owners = tokens @ self.weights.T + self.bias, membership.argmax(0)
        slots = torch.tensor([part.slot for part in parts], device=tokens.device)[owners]
        changes = fn.pad((owners[1:] != owners[:-1]).float(), (1, 1), value=1)
        edges = torch.stack([changes[:-1], changes[1:]], 1) * (slots > 0)[:, None]
        return fn.cross_entropy(logits[:, 2:], slots) + fn.binary_cross_entropy_with_logits(logits[:, :2], edges)
