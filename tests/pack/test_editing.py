import json

import pytest
from helpers import SUPPORT

from canonfact import InputError, PackError, SemanticNormalizer, SettingsError, create_pack, load_pack
from canonfact.index.descriptions import without_openings
from canonfact.pack.trained import FILE, Manifest, StoredModel, write_model

DESCRIBED = """\
Label;Description
A1;The caller wants their money back.
A2;The caller asks where a parcel is.
A3;The caller cannot log in.
opening_hours;
"""


def texts(folder):
    return sorted((each.text, *map(str, each.labels)) for each in load_pack(folder).exemplars)


def contents(folder):
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file() and file.suffix != ".lock"}


def test_descriptions_alone_make_a_pack_that_reads(tmp_path):
    (tmp_path / "labels.csv").write_text(DESCRIBED)
    folder = create_pack(tmp_path / "pack", tmp_path / "labels.csv")
    normalizer = SemanticNormalizer(folder, home=tmp_path, progress=False)
    asked = ["I'd like a refund", "where has my package got to", "I can't sign in", "when are you open?"]
    assert [normalizer.normalize(text).best.value for text in asked] == ["A1", "A2", "A3", "opening_hours"]
    assert not normalizer.normalize("what is the capital of Peru").facts
    create_pack(folder, {"A1": ["refund me"]}, add=True)
    assert {("The caller wants their money back.", "INTENT=A1"), ("refund me", "INTENT=A1")} < set(texts(folder))


def test_a_description_is_an_example_only_of_a_value_that_has_nothing_else(make_pack):
    values = {"A": {"description": "a"}, "B": {"description": "b", "keywords": ["x"]}, "C": ["c"]}
    assert texts(make_pack({"format": 1, "dimensions": {"D": {"values": values}}})) == [("a", "D=A"), ("c", "D=C")]


def test_descriptions_that_are_really_examples_are_refused(tmp_path):
    rows = [{"description": text, "category": "refund"} for text in SUPPORT["refund"]]
    with pytest.raises(InputError, match=r"row 2: .* described twice.*--text-column"):
        create_pack(tmp_path / "pack", rows)
    assert len(texts(create_pack(tmp_path / "pack", rows, text_column="description"))) == 3


def test_a_bare_list_of_labels_must_not_recur(tmp_path):
    (tmp_path / "labels.csv").write_text("label\nlateParcel\nrefund\n")
    assert texts(create_pack(tmp_path / "a", tmp_path / "labels.csv"))[0] == ("late parcel", "INTENT=lateParcel")
    (tmp_path / "labels.csv").write_text("label\nrefund\nrefund\n")
    with pytest.raises(InputError, match="no column of texts"):
        create_pack(tmp_path / "b", tmp_path / "labels.csv")


def test_only_an_opening_that_many_descriptions_share_is_dropped():
    written = ["They want a refund", "They want to leave", "They ask the time", "Lost cards"]
    assert without_openings(written) == ["want a refund", "want to leave", "ask the time", "Lost cards"]


def test_adding_twice_adds_once_and_leaves_the_users_files(make_pack):
    folder = make_pack({"TOPIC": {"refund": ["see [this](page)"]}})
    before = contents(folder)
    rows = [("refund [5](order)", "REFUND"), ("hi", "greet"), ("hi, refund", "greet|refund"), ("nice day", "")]
    after = contents(create_pack(folder, rows, add=True))
    assert contents(create_pack(folder, rows, add=True)) == after
    assert before.items() < after.items()
    assert texts(folder) == [
        ("hi", "TOPIC=greet"),
        ("hi, refund", "TOPIC=greet", "TOPIC=refund"),
        ("nice day",),
        ("refund 5", "TOPIC=refund"),
        ("see [this](page)", "TOPIC=refund"),
    ]
    create_pack(folder, {"greet": ["hi", "hello"]}, add=True)
    assert (len(texts(folder)), list(load_pack(folder).slots)) == (6, ["order"])


@pytest.mark.parametrize("flag", ["add", "overwrite"])
def test_a_cell_can_be_run_twice(tmp_path, flag):
    rows = [
        ("to [Oslo](city)", "go"),
        {"text": "Lima", "slots": [{"name": "city", "start": 0, "end": 4, "value": "LIM"}]},
    ]
    first = contents(create_pack(tmp_path / "pack", rows, **{flag: True}))
    assert contents(create_pack(tmp_path / "pack", rows, **{flag: True})) == first


def test_overwriting_keeps_the_id_other_files_and_a_copy(tmp_path, caplog):
    folder = create_pack(tmp_path / "pack", SUPPORT, reads="observations")
    create_pack(folder, {"extra": ["more"]}, add=True)
    edited = json.dumps(json.loads((folder / "lexicon.json").read_text()) | {"id": "shop"})
    (folder / "lexicon.json").write_text(edited)
    (folder / "lexicon/mine.yaml").write_text("INTENT: {greet: [hello]}")
    drafts = {"INTENT": {"values": {"refund": {"examples": ["a"]}, "delivery": {"examples": ["b"]}}}}
    (folder / "lexicon/drafts.json").write_text(json.dumps({"format": 1, "dimensions": drafts}))
    pack = load_pack(create_pack(folder, {"refund": ["pay me"]}, overwrite=True))
    assert texts(folder) == [("a", "INTENT=refund"), ("hello", "INTENT=greet"), ("pay me", "INTENT=refund")]
    assert (pack.id, pack.lexicon.reads) == ("shop", "observations")
    assert (folder / ".replaced/lexicon.json").read_text() == edited
    assert "mine.yaml" in caplog.text


def test_a_change_that_would_break_the_pack_writes_nothing(tmp_path):
    folder = create_pack(tmp_path / "pack", {"A=x": ["one"], "B=y": ["two"]})
    (folder / "lexicon.yaml").write_text("format: 1\nfallback: B=y")
    before = contents(folder)
    for examples, how, error, message in [
        ({"A=x": ["one"]}, {"overwrite": True}, PackError, "nothing was written.*\n.*fallback"),
        ({}, {"overwrite": True}, InputError, "no examples"),
        ({"z": ["three"]}, {"add": True}, InputError, "DIMENSION=VALUE"),
        ({"x": ["three"]}, {"add": True, "reads": "observations"}, SettingsError, "reads requests"),
        ({"x": ["three"]}, {"add": True, "overwrite": True}, SettingsError, "not both"),
    ]:
        with pytest.raises(error, match=message):
            create_pack(folder, examples, **how)
    assert contents(folder) == before


def test_a_second_overwrite_keeps_the_first_copy(make_pack):
    folder = make_pack({"TOPIC": {"mine": ["written by hand"]}})
    written = (folder / "lexicon.json").read_text()
    for label in ("first", "second", "third"):
        create_pack(folder, {label: ["an example"]}, overwrite=True)
    assert (folder / ".replaced/lexicon.1.json").read_text() == written
    assert "first" in (folder / ".replaced/lexicon.2.json").read_text()
    assert "second" in (folder / ".replaced/lexicon.json").read_text()


def test_overwriting_a_damaged_lexicon_keeps_its_id(tmp_path):
    folder = create_pack(tmp_path / "pack", SUPPORT)
    before = load_pack(folder).id
    (folder / "lexicon.json").write_text((folder / "lexicon.json").read_text()[:-20])
    assert load_pack(create_pack(folder, SUPPORT, overwrite=True)).id == before


@pytest.mark.parametrize(
    ("examples", "reads", "stays"),
    [({"refund": ["a"], "new": ["b"]}, None, True), ({"new": ["b"]}, None, False), (SUPPORT, "observations", False)],
)
def test_overwriting_sets_aside_a_model_that_no_longer_suits(tmp_path, examples, reads, stays):
    folder = create_pack(tmp_path / "pack", SUPPORT)
    labels = load_pack(folder).label_list
    manifest = Manifest(
        model="m", word_table="", reads="requests", language=None, labels=labels, negative=[], examples=[]
    )
    write_model(folder / FILE, StoredModel.of(manifest, b""))
    create_pack(folder, examples, reads=reads, overwrite=True)
    assert ((folder / FILE).exists(), (folder / ".replaced" / FILE).exists()) == (stays, not stays)


def test_spellings_of_one_label_are_one_label(tmp_path):
    written = ["CAFÉ BAR", "café bar", "café bar", "cafe\u0301 bar", "café\u00a0 bar", "\uff43afé bar", "1 2", "12"]
    folder = create_pack(tmp_path / "pack", [(f"text {at}", label) for at, label in enumerate(written)])
    create_pack(folder, {"CAFE\u0301  Bar": ["more"]}, add=True)
    assert [label.value for label in load_pack(folder).labels] == ["café bar", "1 2", "12"]


def test_adding_a_typo_of_a_label_names_both(tmp_path):
    folder = create_pack(tmp_path / "pack", {"human_handoff": ["a person"], "tier1": ["one"], "plan_a": ["a"]})
    before = contents(folder)
    for typo in ("human_handof", "human_hnadoff", "human-handoff"):
        with pytest.raises(InputError, match=f"'{typo}'.*'human_handoff'"):
            create_pack(folder, {typo: ["an agent"]}, add=True)
    assert contents(folder) == before
    assert len(load_pack(create_pack(folder, {"tier2": ["two"], "plan_b": ["b"]}, add=True)).labels) == 5
