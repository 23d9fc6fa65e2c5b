"""The frames and background sentences of each language. data/language/frames/en.yaml explains each key."""

import re
from functools import cache, cached_property
from typing import Literal

from pydantic import BaseModel

from canonfact._util.storage import shipped
from canonfact.pack.files import read_data

Kind = Literal["observations", "requests"]


class Frames(BaseModel):
    code: str
    common: str
    negative: re.Pattern[str]
    subjects: list[str]
    frames: dict[Kind, list[str]]
    joins: list[str]
    fillers: list[str]
    openings: list[str]
    closings: list[str]
    background: dict[Kind, list[str]]

    @cached_property
    def common_words(self) -> frozenset[str]:
        return frozenset(self.common.split())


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
