"""The steps of a training."""

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional as fn

from canonfact.classifier.tagger import to_bytes
from canonfact.training.batches import Batch
from canonfact.training.body import Body
from canonfact.training.heads import PoolerHead, SlotHead, TaggerHead
from canonfact.training.material import Material

_BODY_RATE, _HEAD_RATE, _WARM_UP = 1e-4, 2e-3, 0.06
_SLOT_WEIGHT = 3.0


class Learner:
    def __init__(self, body: Body, material: Material, n_slots: int) -> None:
        self.body = body
        self._head = (PoolerHead if material.joint else TaggerHead)(material).to(body.device)
        self._centre = body.tensor(np.mean([row.anchor for row in (*material.rows, *material.background)], axis=0))
        self._anchoring = min(1, 200 / len(material.rows))  # The more examples, the less the base model has to add.
        self._rates = _BODY_RATE * min(1, 384 / body.width), _HEAD_RATE
        self._slots = SlotHead(body.width, n_slots).to(body.device)
        groups = [{"params": body.tuned}, {"params": [*self._head.parameters(), *self._slots.parameters()]}]
        self._optimizer = torch.optim.AdamW(groups, weight_decay=0, betas=(0.9, 0.98), fused=True)

    def step(self, batch: Batch, done: float, with_slots: Batch | None) -> None:
        """`done` is the share of the training that lies behind."""
        body = self.body
        for group, rate in zip(self._optimizer.param_groups, self._rates, strict=True):
            group["lr"] = rate * min(0.1 + done / _WARM_UP, 1.03 - done)
        tokens, membership = body(batch), body.membership(batch)
        firsts = body.tensor((np.cumsum(batch.owners >= 0, axis=1) == 1)[batch.owners >= 0])
        loss = self._head.loss(tokens, membership, batch.parts, firsts) + self._anchoring * self._drift(
            tokens, membership, batch
        )
        loss.backward()
        if with_slots:
            slots = self._slots.loss(body(with_slots), body.membership(with_slots), with_slots.parts)
            (_SLOT_WEIGHT * slots).backward()
        torch.nn.utils.clip_grad_norm_(body.tuned, 1.0, foreach=True)
        self._optimizer.step()
        self._optimizer.zero_grad()

    def _drift(self, tokens: Tensor, membership: Tensor, batch: Batch) -> Tensor:
        """How far the parts are from where the base model put their examples.

        Holding them there keeps what it knew of wordings that the pack lacks, and lets a piece of a long text find its
        exemplars.
        """
        anchors = {at: part.row.anchor for at, part in enumerate(batch.parts) if part.row and part.stance == "stated"}
        if not anchors:
            return tokens.new_zeros(())
        means = fn.normalize(membership[list(anchors)], p=1) @ tokens
        wanted = self.body.tensor(list(anchors.values()))
        return (1 - fn.cosine_similarity(means - self._centre, wanted - self._centre)).mean()

    def export(self) -> tuple[bytes, bytes]:
        """The encoder's graph and the tagger."""
        return self.body.graph(), to_bytes(self._head.frozen())
