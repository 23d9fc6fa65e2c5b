"""The frames and background sentences of each language. data/language/frames/en.yaml explains each key."""

import re
from collections.abc import Iterable
from functools import cache, cached_property
from string import Formatter
from typing import Literal

from pydantic import BaseModel

from canonfact._util.storage import shipped
from canonfact.pack.files import read_data

Kind = Literal["observations", "requests"]


class Derivation(BaseModel):
    of: str
    by: list[tuple[re.Pattern[str], str]]


class Frames(BaseModel):
    code: str
    common: str
    negative: re.Pattern[str]
    subjects: list[str]
    shapes: dict[Kind, list[re.Pattern[str]]]
    derived: dict[str, Derivation] = {}
    frames: dict[Kind, dict[str, list[str]]]
    joins: list[str]
    corrections: list[str]
    withdrawals: list[str]
    fillers: list[str]
    openings: list[str]
    closings: list[str]
    background: dict[Kind, list[str]]

    @cached_property
    def common_words(self) -> frozenset[str]:
        return frozenset(self.common.split())

    def fields(self, example: str, kind: Kind) -> dict[str, str]:
        """The parts of an example that frames can use."""
        from simplemma import lemmatize

        found = {"text": example.rstrip(" .!?")}
        for match in filter(None, (shape.fullmatch(found["text"]) for shape in self.shapes[kind])):
            found = {name: part for name, part in match.groupdict().items() if part is not None} | found
        for name, derivation in self.derived.items():
            source = found.get(derivation.of, "")
            made = (pattern.sub(instead, source, 1) for pattern, instead in derivation.by if pattern.search(source))
            if form := next(made, ""):
                found[name] = form
        return found | ({"base": lemmatize(found["verb"], self.code).lower()} if found.get("verb") else {})

    def fitting(self, fields: Iterable[str], kind: Kind) -> dict[str, list[str]]:
        """For each stance, the frames that these fields fill."""
        given = {*fields, "who"}
        found = {stance: [f for f in frames if _needs(f) <= given] for stance, frames in self.frames[kind].items()}
        return {stance: frames for stance, frames in found.items() if frames}


@cache
def _needs(frame: str) -> set[str]:
    return {name for _, name, _, _ in Formatter().parse(frame) if name}


@cache
def all_frames() -> dict[str, Frames]:
    """English comes first, and so wins a tie."""
    folder, found = shipped("data") / "language", {}
    for file in sorted((folder / "frames").glob("*.yaml"), key=lambda file: (file.stem != "en", file.stem)):
        background = read_data(folder / "background" / file.name)
        del background["format"]
        found[file.stem] = Frames(code=file.stem, background=background, **read_data(file))
    return found


def votes(text: str) -> dict[str, int]:
    """How many of its words are common in each language."""
    words = re.findall(r"[^\W\d_]+", text.lower())
    return {code: sum(word in frames.common_words for word in words) for code, frames in all_frames().items()}
