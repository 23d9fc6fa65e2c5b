"""A program that was written against the documents of release f5925c0, or of an earlier one, keeps working."""

import json
from pathlib import Path

from surface import surface

FIXTURES = Path(__file__).parent / "fixtures"


def test_no_name_parameter_flag_or_key_has_gone():
    assert set(json.loads((FIXTURES / "surface.json").read_text())) - set(surface()) == set()
