import csv
import json

import openpyxl
import pytest

from canonfact import InputError, StorageError
from canonfact.io.writing import without_guard, write_table

LOG = """Ticket ID;Day;Utterance;Value
007;2026-03-02;Léa slept and had a fever;=1+1
008;2026-03-03;=HYPERLINK("the printer");-5
"""


def table(file):
    if file.suffix == ".jsonl":
        return [json.loads(line) for line in file.read_text(encoding="utf-8").splitlines()]
    if file.suffix == ".csv":
        return list(csv.DictReader(file.read_text(encoding="utf-8-sig").splitlines()))
    header, *rows = openpyxl.load_workbook(file).active.iter_rows()
    assert {cell.data_type for row in rows for cell in row} <= {"s", "n"}
    return [{name.value: cell.value for name, cell in zip(header, row, strict=True)} for row in rows]


@pytest.mark.slow
@pytest.mark.parametrize("suffix", [".csv", ".xlsx", ".jsonl"])
def test_a_row_for_each_fact_beside_the_inputs_own_columns(run, tmp_path, suffix):
    log, output = tmp_path / "log.csv", tmp_path / f"facts{suffix}"
    log.write_text(LOG, encoding="utf-8")
    done = run("extract", "--input", log, "--output", output)
    assert (done.code, done.out) == (0, f"wrote 2 fact(s) of 2 text(s) to {output}\n")
    rows = table(output)
    assert list(rows[0])[:5] == ["Ticket ID", "Day", "Utterance", "Value", "status"]
    assert [(row["Ticket ID"], row["status"], row["fact_value"] or None) for row in rows] == [
        ("007", "accepted", "ASLEEP"),
        ("007", "accepted", "FEVER"),
        ("008", "no fact", None),
    ]
    guard = "'" if suffix == ".csv" else ""
    assert [rows[0]["Value"], rows[2]["Value"]] == [f"{guard}=1+1", "-5"]
    assert rows[2]["Utterance"] == f'{guard}=HYPERLINK("the printer")'
    assert "fever" in rows[1]["evidence"]
    assert 0.7 <= float(rows[1]["confidence"]) <= 1


@pytest.mark.slow
def test_a_record_that_cannot_be_read_keeps_its_row(run, tmp_path):
    log, output = tmp_path / "log.jsonl", tmp_path / "facts.csv"
    log.write_text('{"Id": 1, "text": 5}\n{"Id": 2, "text": "Léa slept"}\n', encoding="utf-8")
    assert run("extract", "--input", log, "--output", output).code == 1
    first, second = table(output)
    assert (first["Id"], first["status"], second["value"]) == ("1", "error", "ASLEEP")
    assert "must be a string" in first["error"]


@pytest.mark.slow
def test_a_failed_run_leaves_the_files_as_they_were(run, tmp_path):
    log, output = tmp_path / "log.csv", tmp_path / "facts.csv"
    log.write_text("a,b\n1,2\n")
    output.write_text("earlier")
    assert "no column named" in run("extract", "--input", log, "--output", output).err
    assert "overwrite the input" in run("extract", "--input", log, "--output", log).err
    assert ".xlsx" in run("extract", "--input", log, "--output", tmp_path / "facts.pdf").err
    assert (log.read_text(), output.read_text()) == ("a,b\n1,2\n", "earlier")


def test_what_cannot_be_written_is_named_and_nothing_is_left(tmp_path):
    with pytest.raises(InputError, match="too long for a workbook"):
        write_table(tmp_path / "out.xlsx", ["text"], [{"text": "a" * 40_000}])
    with pytest.raises(StorageError, match="its folder doesn't exist"):
        write_table(tmp_path / "missing" / "out.csv", ["text"], [])
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("text", ["=A1", "'=A1", "@united why", "- a leak", "'tis broken", "-5", "plain"])
def test_the_guard_against_formulas_can_be_undone(tmp_path, text):
    write_table(tmp_path / "out.csv", ["text"], [{"text": text}])
    assert without_guard(table(tmp_path / "out.csv")[0]["text"]) == text
