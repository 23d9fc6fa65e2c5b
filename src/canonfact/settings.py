"""A normalizer's settings, checked once. They are all that a pickled normalizer holds."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from numbers import Real
from pathlib import Path
from typing import Any, Literal

from canonfact._util import printable, quoted
from canonfact.encoder import Encoder
from canonfact.errors import SettingsError
from canonfact.index.baking import is_baked
from canonfact.index.chroma import check_url
from canonfact.llm import LLM
from canonfact.pack import Pack
from canonfact.retrieval import LexicalRetriever, RuleRetriever
from canonfact.rules import ScoringRule, scoring_rule

PathLike = str | os.PathLike[str]
LLMMode = Literal["auto", "always"]


@dataclass(frozen=True, kw_only=True)
class Settings:
    pack: PathLike | Pack
    home: Path
    baked: Path | None
    model: str | None
    device: str | None
    encoder: Encoder | None
    lexical_retriever: LexicalRetriever | None
    rule_retriever: RuleRetriever | None
    rules: Sequence[ScoringRule]
    llm: LLM | None
    llm_mode: LLMMode
    prompts: Path | None
    keep_rejected_calls: bool
    accept_threshold: float
    reject_threshold: float
    max_chars: int
    cache_size: int
    chroma_url: str | None
    progress: bool

    def __post_init__(self) -> None:
        low, high = self.reject_threshold, self.accept_threshold
        if not (isinstance(low, Real) and isinstance(high, Real) and 0 <= low <= high <= 1):
            raise SettingsError(
                f"thresholds need 0 <= reject_threshold <= accept_threshold <= 1; got {low!r} and {high!r}"
            )
        for name, least in (("max_chars", 1), ("cache_size", 0)):
            if not isinstance(number := getattr(self, name), int) or number < least:
                raise SettingsError(f"{name} must be a whole number from {least}, got {quoted(number)}")
        if self.llm_mode not in ("auto", "always"):
            raise SettingsError(f"llm_mode must be 'auto' or 'always', got {quoted(self.llm_mode)}")
        if self.model is not None and (not self.model.strip() or self.encoder is not None):
            raise SettingsError("give either a model's name or folder, or an encoder")
        for name, method in (("encoder", "encode"), ("lexical_retriever", "retrieve"), ("rule_retriever", "retrieve")):
            part = getattr(self, name)
            if part is not None and (isinstance(part, str) or not callable(getattr(part, method, None))):
                raise SettingsError(f"{name} needs a method {method}(); got {type(part).__name__}")
        for rule in self.rules:
            scoring_rule(rule)
        if self.baked and not is_baked(self.baked):
            raise SettingsError(printable(f"{self.baked} is no baked folder; make one with `canonfact index --out`"))
        if self.chroma_url is not None:
            check_url(self.chroma_url)


def folder(name: str, path: Any) -> Path | None:
    """Absolute, so that a worker with another working directory means the same one."""
    if path is None:
        return None
    if not isinstance(path, str | os.PathLike):
        raise SettingsError(f"{name} must be a folder's path, got {type(path).__name__}")
    return Path(path).expanduser().absolute()
