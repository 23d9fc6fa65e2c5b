from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

pytestmark = pytest.mark.slow

NOTEBOOK = Path(__file__).parents[2] / "examples" / "notebook" / "csv_to_threshold.ipynb"
SHORT_TRAINING = f"""
import sys
sys.path.append({str(Path(__file__).parents[1])!r})
from training_packs import shortened
(short := shortened(40)).__enter__()
"""
CHECKS = """
import asyncio
asyncio.get_running_loop()  # The sync calls above ran inside this loop.
assert report.top1 > 0.7
assert discounts.size >= 3 and reviewed.f1 > 0.75
assert len(normalizer.pack.reviews) == len(traffic)
assert training.file.exists()
assert evaluate(tuned, test).precision >= 0.9
"""


def test_the_notebook_runs_from_a_csv_to_a_threshold():
    notebook = nbformat.read(NOTEBOOK, as_version=4)
    notebook.cells.insert(0, nbformat.v4.new_code_cell(SHORT_TRAINING))
    notebook.cells.insert(-1, nbformat.v4.new_code_cell(CHECKS))
    NotebookClient(notebook, timeout=600, resources={"metadata": {"path": NOTEBOOK.parent}}).execute()

    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    shown = [html for output in outputs if "canonfact" in (html := output.get("data", {}).get("text/html", ""))]
    _, before, after, _ = shown
    assert "source: learned" not in before
    assert "source: learned" in after and "<b>invoice</b>" in after
