"""The reviews file in a pack's folder: a line that gives the format, then a line for each reviewed text."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any, Literal
from unicodedata import normalize

from pydantic import Field

from canonfact._util import encodable
from canonfact._util.storage import locked, write_file
from canonfact.errors import PackError
from canonfact.pack.fields import Entry, Name, Prose, Version
from canonfact.pack.files import problem, validate

FILE, FORMAT = "reviews.jsonl", 1


def text_key(text: str) -> str:
    """The same for texts that differ only in case, spacing, how accents are encoded or a closing full stop."""
    return " ".join(normalize("NFC", encodable(text)).casefold().split()).strip(".!。,; ")


class Review(Entry):
    text: Annotated[Prose, Field(pattern=r"\S")]
    labels: tuple[Annotated[str, Field(pattern="=")], ...]
    """Each is `DIMENSION=VALUE`. None at all means that the text states no fact."""
    random: bool = False
    """Whether the text was drawn at random, and so stands for the traffic."""
    labelled_by: Literal["person", "model"] = "person"
    """A model's labels are those that an LLM proposed and a person accepted."""
    predicted: tuple[str, ...] | None = None
    """What the pack made of the text before it was reviewed, where that is known."""
    withheld: bool = False
    """Whether it names a fact that the checks held back, as in a denial. Then it is no example of what is off topic."""

    @property
    def key(self) -> str:
        return text_key(self.text)

    @property
    def teaches(self) -> bool:
        """Whether it is an example of the pack."""
        return bool(self.labels) or not self.withheld


class _Header(Entry):
    format: Version
    new_labels: tuple[tuple[Name, Name], ...] = ()


@dataclass
class Reviews:
    by_key: dict[str, Review] = field(default_factory=dict)
    """Under each text's `text_key`, oldest first."""
    new_labels: list[tuple[str, str]] = field(default_factory=list)
    """The dimension and value of each label that a reviewer made. It lasts as long as a review has it."""

    def put(self, review: Review) -> None:
        self.by_key.pop(review.key, None)
        self.by_key[review.key] = review


def read_reviews(folder: Path) -> Reviews:
    file, reviews = folder / FILE, Reviews()
    try:
        lines = file.read_text(encoding="utf-8-sig").split("\n")
    except FileNotFoundError:
        return reviews
    except (OSError, ValueError) as error:
        raise PackError(problem(file, (), getattr(error, "strerror", None) or "it is not UTF-8 text")) from None
    for at, (place, data) in enumerate(_objects(lines, file)):
        if at == 0 or "format" in data:  # Two files that were joined have two such lines.
            validate(_Header, {"format": data["format"]} if "format" in data else {}, place)
            reviews.new_labels += validate(_Header, data, place).new_labels
        else:
            reviews.put(validate(Review, data, place))
    return reviews


def _objects(lines: list[str], file: Path) -> Iterator[tuple[str, dict[str, Any]]]:
    for number, line in enumerate(lines, 1):
        try:
            data = json.loads(line) if line.strip() else None
        except (ValueError, RecursionError):
            data = line
        if isinstance(data, dict):
            yield f"{file}, line {number}", data
        elif line.strip():
            raise PackError(problem(f"{file}, line {number}", (), "it is no JSON object; mend or delete the line"))


@contextmanager
def editing_reviews(folder: Path) -> Iterator[Reviews]:
    """The reviews as they are now. Other writers wait, and once the block succeeds the file is replaced whole."""
    with locked(folder / ".reviews"):
        reviews = read_reviews(folder)
        yield reviews
        used = {label for review in reviews.by_key.values() for label in review.labels}
        header = _Header(
            format=FORMAT, new_labels=tuple(dict.fromkeys(new for new in reviews.new_labels if "=".join(new) in used))
        )
        lines = (each.model_dump_json(exclude_defaults=True) for each in (header, *reviews.by_key.values()))
        write_file(folder / FILE, "".join(f"{line}\n" for line in lines))
