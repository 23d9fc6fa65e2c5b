import json
from pathlib import Path

import pytest

from canonfact import create_pack, load_pack
from canonfact.server.traffic import TrafficLog

SHOP = Path(__file__).parents[2] / "examples" / "notebook"


@pytest.fixture
def pack(tmp_path):
    return create_pack(tmp_path / "shop", SHOP / "train.csv")


@pytest.mark.slow
def test_from_the_servers_log_to_groups_and_reviews(run, pack, tmp_path):
    texts = [line.rpartition(",")[0] for line in (SHOP / "traffic.csv").read_text().splitlines()[1:21]]
    log, sheet = tmp_path / "traffic.log", tmp_path / "sheet.csv"
    TrafficLog(log).write({"text": text, "now": None, "predicted": [], "fingerprint": "f"} for text in texts)
    with log.open("a") as stream:
        stream.write('{"format": 1, "text": "cut of')

    found = run("discover", "--pack", pack, "--input", log, "--json")
    groups = json.loads(found.out)["groups"]
    assert [set(group) for group in groups] == [{"name", "size", "texts", "nearest_label"}] * 2
    (warranty,) = (group for group in groups if "warranty" in group["name"])
    assert set(warranty["texts"]) <= set(texts[10:16]) and warranty["size"] >= 5
    assert "1 record(s) could not be read" in found.err
    assert f"1. {groups[0]['name']}: {groups[0]['size']} texts" in run("discover", "--pack", pack, "--input", log).out

    assert "wrote 9 text(s)" in run("review", "--pack", pack, "--input", log, "--export", sheet, "--limit", 9).out
    sheet.write_text(sheet.read_text(encoding="utf-8-sig").replace("?,,", "?,none,", 2))
    assert (
        "2 new, 0 changed, 0 as before; 7 row(s) have no label" in run("review", "--pack", pack, "--import", sheet).out
    )
    assert [review.labels for review in load_pack(pack).reviews] == [(), ()]


def test_the_page_says_what_to_install(run, pack, monkeypatch):
    monkeypatch.setattr("canonfact.cli.review.installed", lambda module: module != "fastapi")
    ran = run("review", "--pack", pack, "--input", SHOP / "traffic.csv")
    assert ran.code == 1 and 'pip install ".[review]"' in ran.err


@pytest.mark.parametrize(
    "options", [[], ["--export", "a.csv"], ["--input", "a.csv", "--import", "b.csv"], ["--input", "a.csv", "--random"]]
)
def test_options_that_do_not_go_together(run, pack, options):
    assert run("review", "--pack", pack, *options).code == 2
