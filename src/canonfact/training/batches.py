"""Composed texts as arrays, in batches of about one size with little padding."""

from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from canonfact.encoder.tokenizer import Tokenizer
from canonfact.encoder.tuned import WINDOW
from canonfact.training.noise import Part, Text

BATCH_TOKENS = 320
_POOL = 160


class Batch(NamedTuple):
    ids: NDArray[np.int64]
    """A row for each text."""
    mask: NDArray[np.bool_]
    owners: NDArray[np.int64]
    """Each token's part, or -1."""
    parts: list[Part]


class _Tokens(NamedTuple):
    ids: NDArray[np.int64]
    owners: NDArray[np.int64]
    parts: Text


def batches(compose: Callable[[], Text], tokenizer: Tokenizer, random: Random) -> Iterator[Batch]:
    """Without end."""
    while True:
        pool = sorted((_tokens(compose(), tokenizer) for _ in range(_POOL)), key=lambda each: len(each.ids))
        groups = list(_groups(pool, BATCH_TOKENS))[:-1]  # The last is short.
        random.shuffle(groups)
        yield from map(_batch, groups)


def in_batches(texts: Sequence[str], tokenizer: Tokenizer) -> tuple[list[Batch], list[int]]:
    """With the order in which the texts stand in them."""
    tokens = [_tokens([Part(text)], tokenizer) for text in texts]
    order = sorted(range(len(texts)), key=lambda at: len(tokens[at].ids))
    return list(map(_batch, _groups([tokens[at] for at in order], 4 * BATCH_TOKENS))), order


def _tokens(text: Text, tokenizer: Tokenizer) -> _Tokens:
    ids, offsets = tokenizer.tokens("".join(part.text for part in text))
    owners = np.searchsorted(list(accumulate(len(part.text) for part in text)), offsets[:WINDOW, 1])
    present, owners = np.unique(np.minimum(owners, len(text) - 1), return_inverse=True)
    before, after = tokenizer.specials
    padded = np.pad(owners, (len(before), len(after)), constant_values=-1)
    return _Tokens(np.concatenate([before, ids[:WINDOW], after]), padded, [text[at] for at in present])


def _groups(ascending: list[_Tokens], size: int) -> Iterator[list[_Tokens]]:
    group: list[_Tokens] = []
    for each in ascending:
        if group and (len(group) + 1) * len(each.ids) > size:
            yield group
            group = []
        group.append(each)
    if group:
        yield group


def _batch(group: list[_Tokens]) -> Batch:
    shape = len(group), len(group[-1].ids)
    batch = Batch(np.zeros(shape, np.int64), np.zeros(shape, np.bool_), np.full(shape, -1), [])
    for row, (ids, owners, parts) in enumerate(group):
        batch.ids[row, : len(ids)], batch.mask[row, : len(ids)] = ids, True
        batch.owners[row, : len(ids)] = np.where(owners < 0, -1, owners + len(batch.parts))
        batch.parts.extend(parts)
    return batch
