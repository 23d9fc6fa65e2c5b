import ast
import runpy
from pathlib import Path
from textwrap import dedent

import mcp  # noqa: F401 (its stdio client binds sys.stderr as it is imported, which must not happen under capsys)
import pytest

pytestmark = pytest.mark.slow

FOLDER = Path(__file__).parents[2] / "examples"
EXAMPLES = [file for file in sorted(FOLDER.glob("*.py")) if not file.name.startswith(("ray_", "maintenance"))]


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda file: file.stem)
def test_an_example_prints_what_it_says(example, home, capsys):
    docstring = ast.get_docstring(ast.parse(example.read_text(encoding="utf-8")))
    _, heading, expected = docstring.partition("Expected output:\n")
    assert heading, "an example states its expected output"

    runpy.run_path(str(example), run_name="__main__")

    assert capsys.readouterr().out.splitlines() == dedent(expected).splitlines()
