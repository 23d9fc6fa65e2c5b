"""The cues that belong to a language rather than to a vocabulary. data/language/en.yaml explains each key."""

from functools import cache
from pathlib import Path
from typing import Any, Literal, Self, get_args

from pydantic import Field, model_validator

from canonfact._util import quoted
from canonfact._util.storage import shipped
from canonfact.pack.fields import Entry, Pattern, Phrase, Version
from canonfact.pack.files import read_data, validate

WordClass = Literal[
    "determiner", "indefinite", "possessive", "preposition", "addressing", "locative", "genitive", "linking", "owning",
    "agent", "familiar", "comparing", "epithet", "auxiliary", "copula", "verb", "past", "going", "reporting", "giving",
    "pronoun", "neuter", "plural", "object", "speaker", "anyone", "adverb", "limiting", "abbreviation", "calendar",
    "period", "function", "finding", "tending", "staff", "kin", "particle", "component", "whole", "person",
    "standalone", "number", "quantity", "aiming",
]  # fmt: skip
Cue = Literal[
    "filler", "neutral", "degree", "and", "or", "but", "then", "while", "because", "correction", "withdrawal",
    "presupposing", "given", "mending", "yes_answer", "question_opener", "question_tag", "request_opener", "when",
    "during", "too", "with", "except", "clock", "asking", "inquiry", "done", "greeting", "sign_off", "introduction",
    "inability", "content", "amendment", "also", "follow_up", "tick", "severity", "relative_pronoun", "before_year",
    "see_subject", "failing", "about", "undoing", "delegating", "unaffordable", "mended", "well", "reference",
]  # fmt: skip
"""The cues that have no scope."""
ScopeEffect = Literal[
    "denial", "lack", "ceased", "question", "plan", "request", "attempt", "condition", "hedge", "habit", "past",
    "other_subject", "prohibition",
]  # fmt: skip


@cache
def shared_traits() -> Any:
    return read_data(shipped("data") / "language" / "shared" / "traits.yaml")


def _common(trait: str) -> Any:
    return Field(default_factory=lambda: shared_traits()[trait], validate_default=True)


class Morphology(Entry):
    dictionary: bool = True
    accents: dict[str, str] = {}
    suffixes: list[tuple[str, str]] = []
    irregular: dict[str, str] = {}
    verb_lemma_endings: list[str] = [""]
    non_verb_endings: list[str] = []
    non_name_endings: list[str] = []
    past_endings: list[str] = []
    future_endings: list[str] = []
    infinitive_endings: list[str] = []
    gerund_endings: list[str] = []
    denying_endings: list[str] = []
    undoing_prefixes: list[str] = []
    negator_follows_verb: bool = False
    inverts_questions: bool = False
    capitalized_nouns: bool = False
    head_comes_first: bool = Field(default_factory=lambda traits: traits.get("negator_follows_verb", False))
    elided_before: str = _common("elided_before")
    plural_endings: list[str] = _common("plural_endings")
    sure_base_endings: list[str] = _common("sure_base_endings")


class Numbers(Entry):
    words: dict[str, float] = {}
    decimal_point: list[str] = []
    joiners: list[str] = []
    one: list[str] = []
    hour: list[str] = []
    named_hours: list[str] = []
    morning: list[str] = []
    afternoon: list[str] = []
    products: list[list[float]] = Field(
        default_factory=lambda: [[*map(float, each)] for each in shared_traits()["products"]]
    )


class Scope(Entry):
    """What a list of cues does. data/language/shared/traits.yaml explains each key."""

    effect: ScopeEffect
    direction: Literal["forward", "backward", "both", "either"] = "forward"
    reach: Literal["word", "clause", "list", "series", "complement", "dependents"] = "clause"
    until: list[WordClass | Cue] = []
    unless: list[WordClass | Cue | ScopeEffect] = []
    opens: bool = False
    before_gerund: bool = False
    alone: bool = False
    predicate: bool = False

    @property
    def role(self) -> str:
        """That of its cues' marks. One that counts only in a certain place is `latent` until it is found there."""
        return "latent" if self.alone or self.predicate or self.reach == "word" else self.effect


class Language(Entry):
    format: Version
    contractions: dict[str, str] = {}
    endings: dict[str, str] = {}
    elisions: dict[str, str] = {}
    morphology: Morphology = Morphology()
    numbers: Numbers = Numbers()
    words: dict[WordClass, str] = {}
    cues: dict[str, list[Phrase]] = {}
    scopes: dict[str, Scope] = {}
    quoting: list[Pattern] = []

    @model_validator(mode="after")
    def _cues_are_known(self) -> Self:
        known = [*get_args(Cue), *self.all_scopes()]
        for name in (name for name in self.cues if name not in known):
            raise ValueError(f"unknown cue {quoted(name)}: describe it under scopes, or use one of {', '.join(known)}")
        return self

    def all_scopes(self) -> dict[str, Scope]:
        return {name: Scope(**scope) for name, scope in shared_traits()["scopes"].items()} | self.scopes

    def all_cues(self) -> dict[str, list[str]]:
        shared = shared_traits()["cues"]
        return {name: [*self.cues.get(name, ()), *shared.get(name, ())] for name in self.cues | shared}


def read_language(file: Path) -> Language:
    return validate(Language, read_data(file), file)


@cache
def shipped_codes() -> list[str]:
    return sorted(file.stem for file in (shipped("data") / "language").glob("*.yaml"))


@cache
def shipped_language(code: str) -> Language | None:
    return read_language(shipped("data") / "language" / f"{code}.yaml") if code in shipped_codes() else None


@cache
def first_names() -> frozenset[str]:
    """In lower case with no accents. A name that is missing here is still found from its place in the clause."""
    return frozenset((shipped("data") / "language" / "names.txt").read_text(encoding="utf-8").split())


@cache
def neutral_texts() -> tuple[str, ...]:
    """Texts that belong to no pack. Their vectors show where an embedding model puts what is unrelated."""
    return tuple((shipped("data") / "language" / "neutral.txt").read_text(encoding="utf-8").splitlines())
