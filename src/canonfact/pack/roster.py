"""Read a table of subjects into a pack's roster."""

import os
import re
from pathlib import Path
from typing import Any

from canonfact._util import printable, quoted
from canonfact.errors import InputError
from canonfact.io.columns import Columns
from canonfact.io.record import Record, readable
from canonfact.io.records import read_records
from canonfact.pack.fields import WITH_ROSTER
from canonfact.pack.files import validate
from canonfact.pack.lexicon import RosterEntry

_ALIAS_SEPARATOR = re.compile(r"[|\n]")


def roster_lexicon(file: str | os.PathLike[str], encoding: str | None = None) -> dict[str, Any]:
    """A lexicon file's content, from a table with the column `name`, and optionally `aliases` and `type`."""
    if not isinstance(file, str | os.PathLike):
        raise InputError(f"roster must be the path of a table, got {type(file).__name__}")
    entries: dict[str, RosterEntry] = {}
    for record in read_records(Path(file), encoding, Columns(text="name")):
        entry = _entry(record)
        if entries.setdefault(entry.name, entry) != entry:
            raise InputError(
                f"{record.place}: {quoted(entry.name)} is listed twice, with other aliases or another type"
            )
    if not entries:
        raise InputError(f"the roster {printable(os.fspath(file))} lists no subject")
    roster = [entry.model_dump(exclude_defaults=True) for entry in entries.values()]
    return {"format": WITH_ROSTER, "subjects": {"roster": roster}}


def _entry(record: Record) -> RosterEntry:
    name = " ".join(record.text.split())
    aliases, kind = (readable(record.fields.get(key), record.place) or "" for key in ("aliases", "type"))
    aliases = aliases or record.fields.get("alias") or ""
    listed = aliases if isinstance(aliases, list) else _ALIAS_SEPARATOR.split(str(aliases))
    spaced = [" ".join(str(alias).split()) for alias in listed]
    fields = {"name": name, "aliases": list(filter(None, spaced)), "type": " ".join(str(kind).split()) or None}
    return validate(RosterEntry, fields, record.place)
