"""What a reviewer is asked to accept, and the review that a decision makes."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from canonfact.core import CanonicalFact, Label, Result
from canonfact.normalizer import SemanticNormalizer
from canonfact.pack import Pack
from canonfact.pack.reviews import Review
from canonfact.pack.spelling import label_key
from canonfact.pipeline import Pipeline
from canonfact.text import Request

NO_FACT = "none"


class Proposal(NamedTuple):
    text: str
    facts: list[CanonicalFact]
    """The accepted facts; with none, the likeliest uncertain one."""
    predicted: tuple[str, ...] | None
    """The labels that the pack accepts by itself, where that is known."""
    by_model: bool

    @classmethod
    def of(cls, text: str, result: Result, local: Result | None) -> "Proposal":
        facts = list(result.facts) or sorted(result.uncertain, key=lambda fact: -fact.confidence)[:1]
        answered = result.usage.calls > 0 and all(each.part != "llm" for each in result.degraded)
        by_model = answered and (not facts or any(fact.source == "llm" for fact in facts))
        return cls(text, facts, None if local is None else labels_of(local.facts), by_model)

    def review(self, labels: Sequence[str], *, random: bool) -> Review:
        by_model = self.by_model and set(labels) == set(labels_of(self.facts))
        who = "model" if by_model else "person"
        return Review(text=self.text, labels=labels, random=random, labelled_by=who, predicted=self.predicted)


def with_checks(review: Review, pipeline: Pipeline) -> Review:
    """Marked as `withheld` if it states no fact and the checks are why. "No leak" says nothing against "a leak"."""
    if review.labels:
        return review
    analysis = pipeline.analyse(Request(review.text))
    checked = any(each.reading.is_possible and (each.ruling or each.reading.doubts) for each in analysis.proposed)
    return review.model_copy(update={"withheld": checked and not pipeline.conclude(analysis).facts})


def without_llm(normalizer: SemanticNormalizer, pack: Pack) -> SemanticNormalizer:
    """One with the same settings, which reads `pack` by itself."""
    if normalizer.settings.llm is None and pack.fingerprint == normalizer.pack.fingerprint:
        return normalizer
    return SemanticNormalizer(**vars(replace(normalizer.settings, pack=pack, llm=None)))


def labels_of(facts: Iterable[CanonicalFact]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(str(fact.label) for fact in facts))


def short_name(label: Label, pack: Pack) -> str:
    """Its value alone, where that can mean nothing else."""
    plain = len(pack.dimensions) == 1 and label_key(label.value) != NO_FACT
    return label.value if plain and pack.select(label.value) == [label] else str(label)
