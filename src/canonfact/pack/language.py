"""The cues that belong to a language rather than to a vocabulary. data/language/en.yaml explains each key."""

from functools import cache
from pathlib import Path
from typing import Any, Literal

from pydantic import Field

from canonfact._util.storage import shipped
from canonfact.pack.fields import Entry, Phrase, Version
from canonfact.pack.files import read_data, validate

WordClass = Literal[
    "determiner", "indefinite", "possessive", "preposition", "addressing", "locative", "genitive", "linking", "owning",
    "agent", "familiar", "comparing", "epithet", "auxiliary", "copula", "verb", "past", "going", "reporting", "giving",
    "pronoun", "neuter", "plural", "object", "speaker", "anyone", "adverb", "limiting", "abbreviation", "calendar",
    "period", "function",
]  # fmt: skip
Cue = Literal[
    "filler", "neutral", "degree", "and", "or", "but", "then", "while", "because", "correction", "denial", "lack",
    "ceased", "question", "question_opener", "question_tag", "plan", "future", "request", "request_opener", "condition",
    "hedge", "attempt", "when", "during", "too", "with", "except", "prohibition", "follow_up", "clock",
]  # fmt: skip


@cache
def _common_traits() -> Any:
    return read_data(shipped("data") / "language" / "common.json")


def _common(trait: str) -> Any:
    return Field(default_factory=lambda: _common_traits()[trait])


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
    negator_follows_verb: bool = False
    inverts_questions: bool = False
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
    products: list[list[float]] = _common("products")


class Language(Entry):
    format: Version
    contractions: dict[str, str] = {}
    endings: dict[str, str] = {}
    elisions: dict[str, str] = {}
    morphology: Morphology = Morphology()
    numbers: Numbers = Numbers()
    words: dict[WordClass, str] = {}
    cues: dict[Cue, list[Phrase]] = {}


def read_language(file: Path) -> Language:
    return validate(Language, read_data(file), file)


@cache
def shipped_language(code: str) -> Language | None:
    files = {file.stem: file for file in (shipped("data") / "language").glob("*.yaml")}
    return read_language(files[code]) if code in files else None


@cache
def first_names() -> frozenset[str]:
    """In lower case with no accents. A name that is missing here is still found from its place in the clause."""
    return frozenset((shipped("data") / "language" / "names.txt").read_text(encoding="utf-8").split())


@cache
def neutral_texts() -> tuple[str, ...]:
    """Texts that belong to no pack. Their vectors show where an embedding model puts what is unrelated."""
    return tuple((shipped("data") / "language" / "neutral.txt").read_text(encoding="utf-8").splitlines())
