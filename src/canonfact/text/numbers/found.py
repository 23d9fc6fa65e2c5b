"""A value, and the words of a line that give it."""

from typing import Literal, NamedTuple

Kind = Literal["number", "money", "date", "time", "duration", "datetime", "period"]


class Value(NamedTuple):
    value: int | float | str
    unit: str | None = None


class Found(NamedTuple):
    kind: Kind
    start: int
    end: int
    value: Value | None
