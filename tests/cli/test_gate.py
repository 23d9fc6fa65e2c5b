import json

import pytest
from traffic import TRAFFIC, add_reviews, new_pack

pytestmark = pytest.mark.slow
ROWS = "text,label\nLéa slept,ASLEEP\nZoé has a fever,FEVER\nthe printer is jammed,COUGH\n"


@pytest.fixture
def rows(tmp_path):
    (file := tmp_path / "test.csv").write_text(ROWS, encoding="utf-8")
    return file


def test_a_low_f1_or_a_degraded_part_fails(run, rows):
    assert run("eval", rows, "--min-f1", 0.8).code == 0
    low = run("eval", rows, "--min-f1", 0.81, "--json")
    assert (low.code, json.loads(low.out)["failures"]) == (1, ["F1 is 0.8, and must be at least 0.81"])
    down = run("eval", rows, "--llm", "some-model", "--llm-mode", "always", "--llm-timeout", 0.1)
    assert down.code == 1
    assert "the part llm was degraded" in down.err


def test_the_baseline_lists_only_the_rows_that_were_right(run, rows, tmp_path):
    report, baseline = json.loads(run("eval", rows, "--json").out), tmp_path / "last.json"
    baseline.write_text(json.dumps(report), encoding="utf-16")
    rows.write_text(ROWS.replace("\n", "\na new row,COUGH\n", 1), encoding="utf-8")
    assert run("eval", rows, "--baseline", baseline).code == 0
    run("learn", "Zoé has a fever", "--no-fact")
    done = run("eval", rows, "--baseline", baseline)
    listed = done.out.partition("right in the baseline, and now wrong: 1\n")[2]
    assert (done.code, listed.splitlines()[0]) == (1, f"{rows}, line 4: Zoé has a fever")

    baseline.write_text(json.dumps({"misses": report["misses"]}))  # A report that has no format.
    rows.write_text(ROWS, encoding="utf-8")
    regressions = json.loads(run("eval", rows, "--baseline", baseline, "--json").out)["regressions"]
    assert [each["text"] for each in regressions] == ["Zoé has a fever"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "is no report"),
        ("[]", "is no report"),
        ('{"format": 9}', "upgrade"),
        ('{"misses": [], "right_rows": ["x"]}', "another file"),
    ],
)
def test_a_baseline_that_proves_nothing_fails(run, rows, tmp_path, content, message):
    (baseline := tmp_path / "last.json").write_text(content)
    done = run("eval", rows, "--baseline", baseline)
    assert done.code == 1
    assert message in done.err


def test_a_pack_with_no_test_file(run, tmp_path):
    pack = new_pack(tmp_path / "pack")
    assert run("eval", "--pack", pack).code == 2
    early = run("eval", "--pack", pack, "--precision", 0.8, "--save")
    assert early.code == 1
    assert "about 18 more reviews" in early.err
    add_reviews(pack, TRAFFIC[:25], random=True)
    done = run("eval", "--pack", pack, "--cross-validate", "--precision", 0.8, "--save", "--json")
    report = json.loads(done.out)
    assert (done.code, report["rows"]) == (0, 37)
    assert json.loads((pack / "threshold.json").read_text())["threshold"] == report["safe_threshold"]["threshold"]
