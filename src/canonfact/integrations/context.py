"""The two retrieved contexts as scored entries, for any framework's retriever."""

from typing import Literal, NamedTuple

from canonfact._util.storage import digest
from canonfact.core import Hit, RuleHit
from canonfact.query.inquiry import Inquiry

Context = Literal["exemplars", "rules", "both"]


class ContextEntry(NamedTuple):
    text: str
    score: float
    metadata: dict[str, str]

    @property
    def id(self) -> str:
        return digest(self.text, *self.metadata.values())


def entries(inquiry: Inquiry, context: Context) -> list[ContextEntry]:
    """In the order of the prompt: exemplars, then rules, each nearest first."""
    exemplars = [] if context == "rules" else [_exemplar(hit) for hit in inquiry.hits]
    rules = [] if context == "exemplars" else [_rule(hit) for hit in inquiry.rules]
    return exemplars + sorted(rules, key=lambda entry: -entry.score)


def _exemplar(hit: Hit) -> ContextEntry:
    dimension, value = hit.labels[0] if hit.labels else ("", "")
    labels = ", ".join(map(str, hit.labels))
    metadata = {"context": "exemplar", "dimension": dimension, "value": value, "labels": labels, "tier": hit.tier}
    return ContextEntry(hit.text, hit.similarity, metadata)


def _rule(hit: RuleHit) -> ContextEntry:
    return ContextEntry(
        hit.statement, hit.similarity, {"context": "rule", "name": hit.name, "rule_type": hit.rule_type}
    )
