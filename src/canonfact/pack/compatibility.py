"""The compatibility file: what makes sense together. docs/compatibility.md says what each rule does."""

from typing import Literal

from pydantic import Field

from canonfact.pack.fields import FORMAT, Entry, Name, Prose, Sentence, Version


class _Rule(Entry):
    name: Name | None = None
    explanation: Prose = ""
    examples: list[Sentence] = []


class PairRule(_Rule):
    rule_type: Literal["must_split", "compatible_but_separate", "incompatible"]
    dimensions: list[Name] = Field(min_length=2)

    @property
    def topic(self) -> str:
        return " + ".join(self.dimensions)

    @property
    def references(self) -> list[str]:
        return self.dimensions


class PairingRule(_Rule):
    rule_type: Literal["semantic_nonsense"] = "semantic_nonsense"
    verb: Sentence
    incompatible_with: list[Name] = Field(min_length=1)
    intransitive: bool = False

    @property
    def topic(self) -> str:
        return self.verb

    @property
    def references(self) -> list[str]:
        return self.incompatible_with


class AmbiguityRule(_Rule):
    rule_type: Literal["ambiguous_dimension", "ambiguous_subject"]
    pattern: Sentence
    action: Literal["refuse_or_low_confidence", "lower_confidence"] = "lower_confidence"

    @property
    def topic(self) -> str:
        return self.pattern

    @property
    def references(self) -> list[str]:
        return []


class CompositionRule(_Rule):
    rule_type: Literal["composition"] = "composition"
    values: list[Name] = Field(min_length=2)
    relation: Name = "then"
    priority: int = Field(default=50, ge=0, le=100)

    @property
    def topic(self) -> str:
        return f" {self.relation} ".join(self.values)

    @property
    def references(self) -> list[str]:
        return self.values


Rule = PairRule | PairingRule | AmbiguityRule | CompositionRule


def statement(rule: Rule) -> str:
    """The rule in words, as it is embedded and as an LLM reads it."""
    against = f" with {', '.join(rule.incompatible_with)}" if isinstance(rule, PairingRule) else ""
    examples = f" Examples: {'; '.join(rule.examples)}" if rule.examples else ""
    return f"{rule.rule_type}: {rule.topic}{against}. {rule.explanation}{examples}".strip()


class Compatibility(Entry):
    """A canonfact compatibility file."""

    json_schema: str | None = Field(default=None, alias="$schema")
    format: Version = FORMAT
    description: Prose = ""
    incompatible_pairs: list[PairRule] = []
    invalid_pairings: list[PairingRule] = []
    ambiguous_patterns: list[AmbiguityRule] = []
    compositions: list[CompositionRule] = []

    def entries(self) -> list[tuple[str, int, Rule]]:
        """Every rule, with the list that holds it and its position there."""
        keys = ("incompatible_pairs", "invalid_pairings", "ambiguous_patterns", "compositions")
        return [(key, at, rule) for key in keys for at, rule in enumerate(getattr(self, key))]
