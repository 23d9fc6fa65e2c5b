"""The record of how a result came about: what was retrieved, which rules fired, and what the gate decided."""

from dataclasses import dataclass
from typing import Literal

from canonfact.core.facts import CanonicalFact, Label

Decision = Literal["accepted", "uncertain", "rejected"]


@dataclass(frozen=True, slots=True)
class Hit:
    """A retrieved exemplar. One with no labels is out of scope."""

    text: str
    labels: tuple[Label, ...]
    similarity: float
    rank: int = 1
    tier: Literal["pack", "correction"] = "pack"
    overrules: tuple[Label, ...] = ()


@dataclass(frozen=True, slots=True)
class RuleHit:
    """A retrieved compatibility rule."""

    name: str
    rule_type: str
    statement: str
    similarity: float = 0.0


@dataclass(frozen=True, slots=True)
class Firing:
    rule: str
    effect: str

    def __str__(self) -> str:
        return f"{self.rule}: {self.effect}"


@dataclass(frozen=True, slots=True)
class Verdict:
    fact: CanonicalFact
    evidence: str
    firings: tuple[Firing, ...]
    decision: Decision


@dataclass(frozen=True, slots=True)
class ClauseTrace:
    text: str
    subjects: tuple[str, ...]
    cues: tuple[str, ...]
    hits: tuple[Hit, ...]
    verdicts: tuple[Verdict, ...]


@dataclass(frozen=True, slots=True)
class Trace:
    clauses: tuple[ClauseTrace, ...] = ()
    rules: tuple[RuleHit, ...] = ()
    accept: float = 0.7
    reject: float = 0.3
    hard: bool = False
    """Whether a clause was uncertain, or nearly, or the rules conflicted, which is when `llm_mode="auto"` asks."""
    tier: Literal["", "keywords", "encoder"] = ""
    """What answered: keywords alone, or a pass of the encoder."""
