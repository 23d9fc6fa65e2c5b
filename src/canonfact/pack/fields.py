"""The kinds of field that pack files share."""

from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field

from canonfact._util import encodable, printable, quoted
from canonfact.pack.phrases import compile_pattern, parse_phrase

FORMAT = 1
WITH_SLOTS = 2
"""The lexicon's format from which it may have slots."""
WITH_ROSTER = 3
"""The lexicon's format from which its subjects may have `roster` and `ids`."""
LONGEST_SENTENCE = 2000
LONGEST_NAME, LONGEST_PATTERN = 200, 1000
ANY_LANGUAGE = "*"


class Entry(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)


def _filled(text: str) -> str:
    if not text.strip():
        raise ValueError("it is empty")
    return text.strip()


def _name(text: str) -> str:
    if not text.strip():
        raise ValueError("the name is empty")
    if printable(text) != text:
        raise ValueError(f"the name {quoted(text)} holds a control character")
    return text


def _phrase(text: str) -> str:
    parse_phrase(text)
    return text


def _pattern(text: str) -> str:
    compile_pattern(text)
    return text


def _version(number: int, newest: int = FORMAT) -> int:
    if number > newest:
        raise ValueError(f"format {number} is newer than this canonfact reads ({newest}); upgrade canonfact")
    return number


_Whole = BeforeValidator(lambda text: encodable(text) if isinstance(text, str) else text)

Prose = Annotated[str, _Whole]
Name = Annotated[str, Field(max_length=LONGEST_NAME), AfterValidator(_name)]
Sentence = Annotated[str, Field(max_length=LONGEST_SENTENCE), _Whole, AfterValidator(_filled)]
Phrase = Annotated[Sentence, AfterValidator(_phrase)]
Pattern = Annotated[str, Field(max_length=LONGEST_PATTERN), AfterValidator(_pattern)]
Version = Annotated[int, Field(ge=1), AfterValidator(_version)]
LexiconVersion = Annotated[int, Field(ge=1), AfterValidator(lambda number: _version(number, WITH_ROSTER))]


def _by_language(phrases: Any) -> Any:
    if not isinstance(phrases, list | dict):
        raise ValueError("expected a list of phrases, or a list for each language")
    return {ANY_LANGUAGE: phrases} if isinstance(phrases, list) else phrases


Phrases = Annotated[
    dict[str, list[Phrase]],
    BeforeValidator(_by_language, json_schema_input_type=list[str] | dict[str, list[str]]),
]


def in_language(phrases: Phrases, language: str) -> list[str]:
    return phrases.get(ANY_LANGUAGE, []) + phrases.get(language, [])
