"""The steps of a training."""

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional as fn

from canonfact.training.batches import Batch
from canonfact.training.data import TrainingData
from canonfact.training.heads import LabelHead, SlotHead
from canonfact.training.trainable import TrainableEncoder

_ENCODER_RATE, _HEAD_RATE, _WARM_UP = 1e-4, 2e-3, 0.06
_SLOT_WEIGHT = 3.0


class Learner:
    def __init__(self, encoder: TrainableEncoder, data: TrainingData, n_slots: int) -> None:
        self.encoder = encoder
        self._head = LabelHead(data).to(encoder.device)
        self._centre = encoder.tensor(np.mean([row.anchor for row in (*data.rows, *data.background)], axis=0))
        self._anchoring = min(1, 200 / len(data.rows))  # The more examples, the less the base model has to add.
        self._rates = _ENCODER_RATE * min(1, 384 / encoder.width), _HEAD_RATE
        self._slots = SlotHead(encoder.width, n_slots).to(encoder.device)
        groups = [{"params": encoder.tuned}, {"params": [*self._head.parameters(), *self._slots.parameters()]}]
        self._optimizer = torch.optim.AdamW(groups, weight_decay=0, betas=(0.9, 0.98), fused=True)

    def step(self, batch: Batch, done: float, with_slots: Batch | None) -> None:
        """`done` is the share of the training that lies behind."""
        encoder = self.encoder
        for group, rate in zip(self._optimizer.param_groups, self._rates, strict=True):
            group["lr"] = rate * min(0.1 + done / _WARM_UP, 1.03 - done)
        tokens, membership = encoder(batch), encoder.membership(batch)
        loss = self._head.loss(tokens, membership, batch.parts) + self._anchoring * self._drift(
            tokens, membership, batch
        )
        loss.backward()
        if with_slots:
            slots = self._slots.loss(encoder(with_slots), encoder.membership(with_slots), with_slots.parts)
            (_SLOT_WEIGHT * slots).backward()
        torch.nn.utils.clip_grad_norm_(encoder.tuned, 1.0, foreach=True)
        self._optimizer.step()
        self._optimizer.zero_grad()

    def _drift(self, tokens: Tensor, membership: Tensor, batch: Batch) -> Tensor:
        """How far the parts are from where the base model put their examples.

        Holding them there keeps what it knew of wordings that the pack lacks, and lets a piece of a long text find its
        exemplars.
        """
        anchors = {at: part.row.anchor for at, part in enumerate(batch.parts) if part.row}
        if not anchors:
            return tokens.new_zeros(())
        means = fn.normalize(membership[list(anchors)], p=1) @ tokens
        wanted = self.encoder.tensor(list(anchors.values()))
        return (1 - fn.cosine_similarity(means - self._centre, wanted - self._centre)).mean()
