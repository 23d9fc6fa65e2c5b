"""What a Rasa project calls a pack's labels and slots, which a server needs to answer that project."""

import json
from pathlib import Path
from typing import Any, Literal

from pydantic import Field

from canonfact._util.storage import write_file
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


def write_rasa_names(folder: Path, names: dict[str, Any], *, add: bool) -> None:
    """With `add`, the names that the pack has already stay."""
    file = folder / FILE
    if add and file.exists():
        had = validate(RasaNames, read_data(file), file).model_dump()
        names = had | {"intents": sorted({*had["intents"], *names["intents"]}), "roles": names["roles"] | had["roles"]}
    write_file(file, json.dumps({"format": 1, **names}, indent=2) + "\n")
