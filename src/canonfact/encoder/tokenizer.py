"""A converted model's tokenizer, which loads most of a large vocabulary only when a text needs it.

A multilingual Unigram vocabulary takes over a second and 300 MB to load. Its common pieces, of Latin letters, symbols
and emoji, take a fifth of that, and cut such a text exactly as the whole does, since no other piece can occur in it.
"""

import json
import re
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from canonfact._util import Lock

_WHOLE, _COMMON = "tokenizer.json", "tokenizer-common"
_UNCOMMON = re.compile(
    "[^\x00-\xff\u0152\u0153\u0300-\u036f\u2000-\u2bff\u3030\u303d\ufe00-\ufe0f\ufffc\ufffd"
    "\U0001f000-\U0001faff\U000e0020-\U000e007f]"
)
_LARGE = 100_000


class _Part(NamedTuple):
    tokenizer: Any
    ids: NDArray[np.int64]
    """Each piece's id in the whole vocabulary."""


class Tokenizer:
    def __init__(self, folder: Path) -> None:
        self._whole: Any = None
        self._loading = Lock()
        # Read now, because the folder may have been cleared away by the time that it is needed.
        self._source = (folder / _WHOLE).read_bytes()
        self._part = _stored_part(folder)

    def placed(self, text: str) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
        """The ids that the model takes, and each one's start and end."""
        ids, encoding = self._encoded(text, specials=True)
        return ids, np.array(encoding.offsets, dtype=np.int64)

    def tokens(self, text: str) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
        """The ids of the text's own tokens, and each one's start and end. A text with none counts as a full stop."""
        ids, encoding = self._encoded(text, specials=False)
        if not len(ids):
            return self._encoded(".", specials=False)[0][-1:], np.array([[0, len(text)]])
        return ids, np.array(encoding.offsets, dtype=np.int64)

    @cached_property
    def specials(self) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
        """The ids that the model expects before a text's tokens, and after them."""
        ids, encoding = self._encoded("a", specials=True)
        own = np.flatnonzero(np.array(encoding.special_tokens_mask) == 0)
        return ids[: own[0]], ids[own[-1] + 1 :]

    def _encoded(self, text: str, *, specials: bool) -> tuple[NDArray[np.int64], Any]:
        if part := self._part_for(text):
            encoding = part.tokenizer.encode(text, add_special_tokens=specials)
            return part.ids[encoding.ids], encoding
        with self._loading:
            if self._whole is None:
                self._whole, self._source = _parsed(self._source), b""
        encoding = self._whole.encode(text, add_special_tokens=specials)
        return np.array(encoding.ids, dtype=np.int64), encoding

    def _part_for(self, text: str) -> _Part | None:
        if (part := self._part) is None:
            return None
        return None if _UNCOMMON.search(part.tokenizer.normalizer.normalize_str(text)) else part


def _stored_part(folder: Path) -> _Part | None:
    file = folder / f"{_COMMON}.json"
    return _Part(_parsed(file.read_bytes()), np.load(folder / f"{_COMMON}.npy")) if file.exists() else None


def _parsed(source: bytes) -> Any:
    import tokenizers

    tokenizer = tokenizers.Tokenizer.from_buffer(source)
    tokenizer.no_truncation()
    tokenizer.no_padding()
    return tokenizer


def save_tokenizer(source: str, folder: Path) -> None:
    """`source` is the JSON form of a Hugging Face tokenizer."""
    (folder / _WHOLE).write_text(source, encoding="utf-8")
    whole = json.loads(source)
    if _splits(whole):
        part, ids = _common_part(whole)
        (folder / f"{_COMMON}.json").write_text(part, encoding="utf-8")
        np.save(folder / f"{_COMMON}.npy", ids)


def _common_part(whole: dict[str, Any]) -> tuple[str, NDArray[np.int64]]:
    vocabulary = whole["model"]["vocab"]
    # An unknown character scores a little under the rarest piece, so that one stays.
    needed = {min(range(len(vocabulary)), key=lambda at: vocabulary[at][1]), whole["model"]["unk_id"]}
    specials = whole["post_processor"]["special_tokens"].values()
    needed |= {token["id"] for token in whole["added_tokens"]} | {id_ for token in specials for id_ in token["ids"]}
    kept = sorted(needed | {at for at, (piece, _) in enumerate(vocabulary) if not _UNCOMMON.search(piece)})
    renumbered = {old: new for new, old in enumerate(kept)}
    whole["model"] |= {"vocab": [vocabulary[at] for at in kept], "unk_id": renumbered[whole["model"]["unk_id"]]}
    for token in whole["added_tokens"]:
        token["id"] = renumbered[token["id"]]
    for token in specials:
        token["ids"] = [renumbered[id_] for id_ in token["ids"]]
    return json.dumps(whole | {"padding": None}), np.array(kept, dtype=np.int64)


def _splits(tokenizer: dict[str, Any]) -> bool:
    """Whether it is large, and of the one make for which a part is known to be exact."""
    model, before = tokenizer["model"], tokenizer["pre_tokenizer"] or {}
    steps = before.get("pretokenizers", [before])
    return bool(
        model["type"] == "Unigram"
        and len(model["vocab"]) > _LARGE
        and model["unk_id"] is not None
        and tokenizer["normalizer"]
        and all(step.get("type") == "WhitespaceSplit" or step.get("replacement") == "\u2581" for step in steps)
        and (tokenizer["post_processor"] or {}).get("type") == "TemplateProcessing"
        and all(token["id"] < len(model["vocab"]) for token in tokenizer["added_tokens"])
    )
