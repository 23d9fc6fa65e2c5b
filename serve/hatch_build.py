"""Take the package from the repository around this folder."""

from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

PARTS = {"src/canonfact": "canonfact", "data": "canonfact/data", "prompts": "canonfact/prompts"}


class SharedSource(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        here = Path(self.root)
        if not (here / "PKG-INFO").exists():  # An sdist holds its own copy.
            build_data["force_include"] |= {str(here.parent / source): target for source, target in PARTS.items()}
