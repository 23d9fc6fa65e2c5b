"""The bodies of requests and replies, from which the OpenAPI schema is made."""

from itertools import accumulate
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from canonfact.core import Degradation, Result
from canonfact.core.facts import Text
from canonfact.integrations.agents import NOW, REQUESTED
from canonfact.integrations.vocabulary import Vocabulary

MAX_TEXTS = 1000
Offsets = Literal["code-points", "utf-16"]


class _Body(BaseModel):
    model_config = ConfigDict(extra="forbid")


class TextBody(_Body):
    text: Text = Field(description="What was said, word for word.")


class _Context(_Body):
    subjects: list[Text] | None = Field(default=None, description="The roster that mentions resolve to.")
    history: list[Text | list[Any] | dict[str, Any]] | None = Field(default=None, description="Oldest first.")


class Options(_Context):
    now: Text | None = Field(default=None, description=NOW)
    requested: list[Text] | None = Field(default=None, description=REQUESTED)
    offsets: Offsets = Field(default="code-points", description="What spans count. JavaScript needs utf-16.")


class NormalizeBody(Options, TextBody):
    """One text, with the arguments of `normalize`."""


class BatchBody(Options):
    """Several texts, which share the other arguments."""

    texts: list[Text] = Field(max_length=MAX_TEXTS)


class LearnBody(_Context, TextBody):
    facts: list[Text] = Field(description="Each as DIMENSION=VALUE. An empty list teaches that the text has no fact.")
    slots: dict[Text, Text] | None = Field(default=None, description="Each slot's words in the text.")


class Reply(BaseModel):
    fingerprint: str = Field(description="It changes with the pack, its model, its corrections and the thresholds.")


class ResultReply(Result, Reply):
    """The facts of one text."""


class ErrorReply(BaseModel):
    error: str


class BatchReply(BaseModel):
    results: list[ResultReply | ErrorReply]


class VocabularyReply(Vocabulary, Reply):
    """The dimensions, values and slots that a fact can have."""


class ForgetReply(Reply):
    forgotten: bool = Field(description="False if the text had no correction.")


class HealthReply(Reply):
    status: Literal["ok", "degraded"]
    degraded: list[Degradation]


def result_json(result: Result, fingerprint: str, offsets: Offsets) -> dict[str, Any]:
    """A result's JSON form, with its spans counted in `offsets`."""
    data = result.model_dump(mode="json")
    if offsets == "utf-16":
        data = _with_spans(data, [0, *accumulate(2 if char > "\uffff" else 1 for char in result.text)])
    return data | {"fingerprint": fingerprint}


def _with_spans(data: Any, positions: list[int]) -> Any:
    if isinstance(data, list):
        return [_with_spans(item, positions) for item in data]
    if not isinstance(data, dict):
        return data
    moved = {"span": [positions[at] for at in data["span"]]} if isinstance(data.get("span"), list) else {}
    return {key: _with_spans(value, positions) for key, value in data.items()} | moved
