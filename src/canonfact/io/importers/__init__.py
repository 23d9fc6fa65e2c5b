"""Other tools' projects: Rasa, Dialogflow ES and Azure CLU."""

import os
from pathlib import Path

from canonfact._util import printable
from canonfact.errors import InputError
from canonfact.io.archives import MAX_BYTES, opened
from canonfact.io.project import Project

_SUFFIXES = (".zip", ".yml", ".yaml", ".json", ".md")


def import_project(source: Path, encoding: str | None) -> Project | None:
    """None for a file that is to be read as a table."""
    suffix, folder = source.suffix.lower(), os.path.isdir(source)  # noqa: PTH112 (Path.is_dir raises on a long name)
    if not folder and not (suffix in _SUFFIXES and os.path.isfile(source)):  # noqa: PTH113
        return None
    may_be_table = not folder and suffix in (".json", ".md")
    if may_be_table and source.stat().st_size > MAX_BYTES:
        return None
    from canonfact.io.importers.clu import read_clu
    from canonfact.io.importers.dialogflow import read_dialogflow, read_dialogflow_intents
    from canonfact.io.importers.rasa import read_rasa
    from canonfact.io.importers.unsupported import refuse_unsupported

    for read in (read_dialogflow, read_rasa, read_clu, read_dialogflow_intents):
        with opened(source, encoding) as files:
            if project := read(files):
                return project
    with opened(source, encoding) as files:
        refuse_unsupported(files)
    if may_be_table:
        return None
    if folder and len(archives := [each for each in source.glob("*.[zZ][iI][pP]") if each.is_file()]) == 1:
        return import_project(archives[0], encoding)
    expected = "Rasa NLU data (with the key nlu), Dialogflow ES export (with an intents folder) or Azure CLU export"
    raise InputError(printable(f"{source} holds no {expected}; give a table as a file by itself"))
