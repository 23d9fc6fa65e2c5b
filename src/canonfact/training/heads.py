"""The losses that shape the encoder. The heads that read with it are fitted afresh, with the index."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional as fn

from canonfact.classifier.combiner import Combiner
from canonfact.classifier.example import unit
from canonfact.training.data import TrainingData
from canonfact.training.noise import Part

_SCALE, _FIRST_BAR = 16.0, 0.3


class LabelHead(nn.Module):  # type: ignore[misc]
    """The reader's two views in a form that has gradients: a part's mean vector, and the best of its tokens."""

    def __init__(self, data: TrainingData) -> None:
        super().__init__()
        rows = [row for row in (*data.rows, *data.background) if not row.held_out]
        vectors = np.array([row.anchor for row in rows])
        having = np.array([[at in row.labels for row in rows] for at in range(len(data.labels))], np.float32)
        means = torch.tensor(unit(having @ unit(vectors - vectors.mean(axis=0))))
        groups = Combiner.for_pack(data.labels, [row.labels for row in data.rows if row.source]).groups
        self.register_buffer("centre", torch.tensor(vectors.mean(axis=0)))
        self.register_buffer("in_group", torch.tensor(groups[:, None] == np.unique(groups)).float())
        self.directions = nn.Parameter(torch.stack([means, means]))
        self.bars = nn.Parameter(torch.tensor([_FIRST_BAR, _FIRST_BAR + 0.1]))

    def _logits(self, vectors: Tensor, view: int) -> Tensor:
        """None is no direction but a bar, so that it can't claim every wording that the examples lack."""
        return _SCALE * (fn.normalize(vectors - self.centre) @ fn.normalize(self.directions[view]).T - self.bars[view])

    def loss(self, tokens: Tensor, membership: Tensor, parts: Sequence[Part]) -> Tensor:
        """The combiner's softmax, within each exclusive group. Each part counts the same, however long it is."""
        targets = tokens.new_tensor([[at in part.labels for at in range(len(self.in_group))] for part in parts])
        shares = targets / (targets @ self.in_group @ self.in_group.T).clamp(min=1)
        by_mean = self._logits(fn.normalize(membership, p=1) @ tokens, 0)
        by_token = (membership @ self._logits(tokens, 1).exp()).log()
        logits = torch.stack([by_mean, by_token])
        return ((1 + logits.exp() @ self.in_group).log().sum() - (shares * logits).sum()) / (2 * len(parts))


class SlotHead(nn.Module):  # type: ignore[misc]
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
