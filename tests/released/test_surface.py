"""A program that was written against release efb4ccb keeps working."""

import importlib
import json
from pathlib import Path

import pytest
from surface import surface

FIXTURES = Path(__file__).parent / "fixtures"
IMPORTS = json.loads((FIXTURES / "imports.json").read_text())


def test_no_name_parameter_flag_or_key_has_gone():
    assert set(json.loads((FIXTURES / "surface.json").read_text())) - set(surface()) == set()


@pytest.mark.parametrize("module", IMPORTS)
def test_an_import_path_still_gives_its_names(module):
    assert [name for name in IMPORTS[module] if not hasattr(importlib.import_module(module), name)] == []
