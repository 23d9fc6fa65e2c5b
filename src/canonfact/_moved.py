"""Serve the import paths of earlier releases, for their programs and their pickles."""

import sys
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType

_MOVED = {
    "authoring": "pack.authoring",
    "baking": "index.baking",
    "concurrency": "_util.concurrency",
    "facts": "core.facts",
    "frozen": "core.frozen",
    "head": "classifier",
    "inquiry": "query.inquiry",
    "labelled": "io.labelled",
    "reading.candidate": "rules.candidate",
    "records": "io.records",
    "result": "core.result",
    "storage": "_util.storage",
    "trace": "core.trace",
}


class _Finder:
    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        package, _dot, module = name.partition(".")
        return ModuleSpec(name, self) if package == "canonfact" and module in _MOVED else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = import_module(f"canonfact.{_MOVED[module.__name__.partition('.')[2]]}")


sys.meta_path.append(_Finder())
