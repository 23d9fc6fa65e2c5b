"""The encoder while it is tuned: the base model's layers, fed with word embeddings that stay as they are."""

import io
import warnings
from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from canonfact._util import Progress, cause, quoted
from canonfact.classifier import Floats
from canonfact.encoder.quantize import quantize
from canonfact.encoder.torch_model import DEPTHS, load_model
from canonfact.encoder.word_table import load_word_table
from canonfact.errors import EncoderError, SettingsError
from canonfact.training.batches import Batch, in_batches

_WEIGHTS_A_SECOND = 22e6  # Steps a second on one slow core, times the weights that a step tunes.
_FROZEN_SHARE = 0.25


class TrainableEncoder:
    def __init__(self, name: str, device: torch.device, progress: Progress) -> None:
        self.device = device
        model = load_model(name, "cpu")
        try:
            self.layers = model[0].auto_model
            self.layers.set_attn_implementation("eager")  # On short texts, the fused kind learns a third slower.
            self.words = load_word_table(name, progress, model)
            self.width: int = self.layers.get_input_embeddings().embedding_dim
            self.layers.set_input_embeddings(nn.Embedding(1, self.width))
            stack = max((each for each in self.layers.modules() if isinstance(each, nn.ModuleList)), key=len)
        except (AttributeError, ValueError) as error:
            raise EncoderError(f"{quoted(name, 200)} is no transformer that can be tuned: {cause(error)}") from error
        # The lowest layers know of words and languages, which a pack's few examples could only spoil.
        self.layers.eval().requires_grad_(False).to(self.device)
        self.tuned = list(stack[round(_FROZEN_SHARE * len(stack)) :].requires_grad_(True).parameters())
        self.halves = self.device.type == "cpu" and bool(torch.cpu.get_capabilities().get("avx512_bf16"))
        """Whether it computes in bfloat16, which is half as fast again on a processor that has it."""

    @property
    def steps_a_second(self) -> float:
        """A low guess, from the hardware and the model's size."""
        if self.device.type != "cpu":
            return 10.0
        weights = sum(each.numel() for each in self.tuned)
        return float(_WEIGHTS_A_SECOND * min(torch.get_num_threads(), 8) ** 0.6 * (1.4 if self.halves else 1) / weights)

    def __call__(self, batch: Batch) -> Tensor:
        """The vectors of the tokens that belong to a part, in order."""
        words, mask = self.tensor(self.words[batch.ids]), self.tensor(batch.mask).long()
        with torch.autocast("cpu", torch.bfloat16, enabled=self.halves):
            vectors = self.layers(inputs_embeds=words, attention_mask=mask).last_hidden_state
        return vectors[self.tensor(batch.owners >= 0)].float()

    def tensor(self, values: Any) -> Tensor:
        return torch.as_tensor(np.asarray(values), device=self.device)

    def membership(self, batch: Batch) -> Tensor:
        """A row for each part, with ones for its tokens."""
        return self.tensor(np.arange(len(batch.parts))[:, None] == batch.owners[batch.owners >= 0]).float()

    def embed(self, texts: Sequence[str]) -> Floats:
        if not texts:
            return np.empty((0, self.width), np.float32)
        batches, order = in_batches(texts, self.words.tokenizer)
        with torch.no_grad():
            means = [nn.functional.normalize(self.membership(batch), p=1) @ self(batch) for batch in batches]
        vectors: Floats = torch.cat(means).cpu().numpy()[np.argsort(order)]
        return vectors

    def graph(self) -> bytes:
        """As int8 ONNX, for texts of one length with no padding."""
        import onnx

        exact = io.BytesIO()
        try:
            with warnings.catch_warnings(action="ignore"):
                torch.onnx.export(
                    _Tokens(self.layers.cpu()).eval(),
                    (torch.zeros(2, 9, self.width),),
                    exact,
                    input_names=["words"],
                    output_names=["middle", "last"],
                    dynamic_axes={name: {0: "texts", 1: "tokens"} for name in ("words", "middle", "last")},
                    opset_version=17,
                    dynamo=False,
                )
        finally:
            self.layers.to(self.device)
        quantize(model := onnx.load_from_string(exact.getvalue()))
        return bytes(model.SerializeToString())


class _Tokens(nn.Module):  # type: ignore[misc]
    def __init__(self, layers: Any) -> None:
        super().__init__()
        self.layers = layers

    def forward(self, words: Tensor) -> Any:
        states = self.layers(inputs_embeds=words, output_hidden_states=True).hidden_states
        return states[max(1, round(DEPTHS[0] * (len(states) - 1)))], states[-1]


def usable(device: str) -> torch.device:
    try:
        probe = torch.zeros(1, device=device)
        probe.item()
        return probe.device
    except Exception as error:
        raise SettingsError(f"can't use the device {quoted(device)}: {cause(error)}") from error
