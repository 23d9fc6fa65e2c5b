import json
import subprocess
import sys

import pytest
from helpers import SUPPORT
from llm_mock import serving

from canonfact import create_pack

pytestmark = pytest.mark.slow


def test_extract_prints_a_table_and_what_was_ruled_out(run):
    done = run("extract", "Gabreil slept but had no fever", "--subjects", "Gabriel,Léa")
    assert done.out.splitlines()[1].split()[:4] == ["accepted", "Gabriel", "SLEEP_STATE", "ASLEEP"]
    assert "rejected HEALTH_STATUS=FEVER: denial" in done.out


def test_named_columns_drafts_and_overwriting(run, tmp_path):
    table, pack = tmp_path / "tickets.csv", tmp_path / "pack"
    table.write_text("Body,Team\nLéa slept,ASLEEP\n", encoding="utf-8")
    columns = ["--text-column", "body", "--label-column", "team"]
    assert "--text-column" in run("init", pack, "--from", table).err
    assert "1 dimension, 1 value, 1 example, 0 rules" in run("init", pack, "--from", table, *columns, "--add").out
    with serving() as service:
        service.says([{"examples": ["fast asleep"], "near_misses": []}])
        drafted = run("init", pack, "--from", table, *columns, "--overwrite", "--llm", "some-model").out
    assert "model-written" in drafted
    assert "2 examples" in drafted
    assert json.loads(run("eval", table, *columns, "--json").out)["top1"] == 1
    assert "ASLEEP" in run("extract", "--input", table, *columns[:2]).out


def test_details_leave_json_alone_on_stdout(run):
    done = run("extract", "Léa slept", "--json", "--explain", "--show-context")
    assert json.loads(done.out)["facts"][0]["value"] == "ASLEEP"
    assert done.err.index("<lexical_context>") < done.err.index("<compatibility_rules>") < done.err.index("gate:")


@pytest.mark.parametrize("flags", [["--explain", "--show-context"], ["--json"]])
def test_no_control_character_reaches_the_terminal(run, flags):
    done = run("extract", "Léa [bold]ate\x1b[2J\x9b\u202e\udcff half", *flags)
    assert "HALF" in done.out
    assert not set(done.out + done.err) & {"\x1b", "\x9b", "\u202e", "\udcff"}


def test_a_bad_record_takes_its_place_and_the_run_goes_on(run):
    lines = ['{"text": "Léa slept"}', '{"text": 5}', json.dumps({"text": "a" * 10_001}), '{"text": "Hugo vomited"}']
    done = run("extract", "--input", "-", "--json", stdin="\n".join(lines).encode())
    first, wrong, long, last = map(json.loads, done.out.splitlines())
    assert (first["text"], last["facts"][0]["value"], done.code) == ("Léa slept", "VOMITING", 1)
    assert "line 2" in wrong["error"]
    assert "line 3" in long["error"]


def test_a_pipe_gets_each_answer_before_it_closes(home):
    command = [sys.executable, "-m", "canonfact", "extract", "--input", "-", "--json"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as child:
        for text in ("Léa slept", "Hugo vomited"):
            print(text, file=child.stdin, flush=True)
            assert json.loads(child.stdout.readline())["text"] == text
    assert child.returncode == 0


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["extract"], "either an utterance or --input"),
        (["extract", "hi", "--pack", "nowhere"], "no pack 'nowhere'"),
        (["extract", "--input", "missing.csv"], "No such file"),
        (["extract", "a" * 10_001], "over the limit"),
        (["learn", "hi"], "--no-fact"),
        (["learn", "hi", "--fact", "CHILD_MOD=HAPPY"], "did you mean CHILD_MOOD"),
        (["eval", "missing.jsonl"], "No such file"),
        (["check", "--model", "any"], "--model goes with --audit"),
        (["suggest", "--accept", "1"], "no suggestion 1"),
    ],
)
def test_a_mistake_gets_a_message_and_no_traceback(run, arguments, message):
    done = run(*arguments)
    assert (bool(done.code), done.out) == (True, "")
    assert message in done.err


def test_from_a_csv_to_a_pack_an_index_and_an_evaluation(run, tmp_path):
    examples, pack = tmp_path / "examples.csv", tmp_path / "support"
    examples.write_text("text,label\n" + "".join(f"{text},{label}\n" for label in SUPPORT for text in SUPPORT[label]))
    assert "9 examples" in run("init", pack, "--from", examples).out
    assert "exists already" in run("init", pack, "--from", examples).err
    assert "too small to calibrate" in run("check", "--pack", pack).err
    first, again = run("index", "--pack", pack), run("index", "--pack", pack)
    assert "indexing the pack support" in first.err
    assert "9 exemplars" in first.out
    assert "embedded this time: 0" in again.out
    assert json.loads(run("eval", examples, "--pack", pack, "--json").out)["top1"] == 1


def test_eval_lists_figures_by_group_and_the_misses(run, tmp_path):
    fact = {"subjects": ["léa"], "dimension": "SLEEP_STATE", "value": "ASLEEP"}
    rows = [
        {"text": "Léa slept", "lang": "en", "category": "single", "facts": [fact]},
        {"text": "Hugo a dormi <script>", "lang": "fr", "category": "single", "facts": [fact]},
    ]
    (tmp_path / "notes.jsonl").write_text("\n".join(map(json.dumps, rows)))
    out = run("eval", tmp_path / "notes.jsonl", "--html", tmp_path / "page.html").out
    assert out.splitlines()[1].split() == ["all", "2", "0.500", "0.500", "0.500", "0.500"]
    for part in ("language fr", "category single", "missing léa: SLEEP_STATE=ASLEEP", "auto would send"):
        assert part in out
    assert "    it was read, but about Hugo" in out.splitlines()
    page = (tmp_path / "page.html").read_text(encoding="utf-8")
    assert "Hugo a <mark>dormi</mark> &lt;script&gt;" in page
    assert page.count("<svg") == 2
    assert "<script" not in page


def test_check_audits_a_pack_in_words_and_as_json(run, tmp_path):
    pack = create_pack(tmp_path / "support", {**SUPPORT, "odd": ["\x1b[2J hello"], "other": ["\x1b[2J Hello."]})
    assert json.loads(run("check", pack, "--json").out).keys() == {"pack", "examples", "warnings"}
    done, data = run("check", pack, "--audit"), json.loads(run("check", pack, "--audit", "--json").out)
    assert done.code == 0
    assert {"likely wrong labels: none", "INTENT=odd and INTENT=other  \\x1b[2J hello"} <= set(done.out.splitlines())
    assert data["duplicates"] == [{"text": "\x1b[2J hello", "labels": ["INTENT=odd", "INTENT=other"]}]


def test_learn_list_export_forget_import(run, tmp_path):
    text, file = "Léa did a zoomie", tmp_path / "export.jsonl"
    assert "CHILD_MOOD=EXCITED (Léa)" in run("learn", text, "--fact", "CHILD_MOOD=EXCITED").out
    run("learn", "Léa slept", "--no-fact")
    assert run("extract", "Léa slept").out == "no facts\n"
    assert text in run("corrections").out
    run("corrections", "--export", file)
    assert "forgot" in run("forget", text).out
    assert "no correction" in run("forget", text).err
    assert "imported 1" in run("corrections", "--import", file).out
    assert json.loads(run("extract", text, "--json").out)["facts"][0]["source"] == "learned"


def test_the_llm_flag_reports_a_service_that_is_down(run):
    done = run("extract", "Léa slept", "--llm", "any-model", "--llm-mode", "always", "--json")
    data = json.loads(done.out)
    assert (data["facts"][0]["value"], data["degraded"][0]["part"]) == ("ASLEEP", "llm")
    assert "the LLM failed" in done.err


def test_each_command_that_reads_a_file_takes_its_encoding(run, tmp_path):
    file, given = tmp_path / "examples.csv", ("--encoding", "mac_roman")
    file.write_bytes("text,label\nLéa a dormi,SLEEP_STATE=ASLEEP\n".encode("mac_roman"))
    assert json.loads(run("extract", "--input", file, "--json", *given).out)["text"] == "Léa a dormi"
    assert json.loads(run("eval", file, "--json", *given).out)["f1"] == 1
    assert run("init", tmp_path / "pack", "--from", file, *given).code == 0
    assert "Léa a dormi" in (tmp_path / "pack" / "lexicon.json").read_text(encoding="utf-8")
    assert "no encoding 'klingon'" in run("eval", file, "--encoding", "klingon").err
