"""What a Rasa project calls a pack's labels and slots, which a server needs to answer that project."""

from typing import Literal

from pydantic import Field

from canonfact.pack.fields import Entry
from canonfact.pack.files import read_data, validate
from canonfact.pack.pack import Pack

FILE = "rasa.json"


class Role(Entry):
    entity: str
    role: str


class RasaNames(Entry):
    format: Literal[1]
    intents: list[str] = []
    """All of the project's, as it writes them: also `a+b`, `out_of_scope` and those that only buttons send."""
    separator: str = Field(default="+", min_length=1)
    roles: dict[str, Role] = {}
    """For each slot that stands for an entity in a role."""


def read_rasa_names(pack: Pack) -> RasaNames | None:
    file = pack.folder / FILE if pack.folder else None
    return validate(RasaNames, read_data(file), file) if file and file.exists() else None
