import pytest
from helpers import accepted

from canonfact import InputError, PackError, SemanticNormalizer, SettingsError, create_pack
from canonfact.pack import load_pack

EXAMPLES = [
    *[(text, "LEAK") for text in ("is leaking", "oil dripping from the seal", "water leak at the joint")],
    *[(text, "NOISE") for text in ("is rattling", "loud grinding noise", "squeals at start")],
]
TABLE = "Name,Aliases,Type\nAHU-3,roof unit | big unit,air handler\nLift 2,,lift\nCold store,,\n"


@pytest.fixture
def table(tmp_path):
    (file := tmp_path / "assets.csv").write_text(TABLE, encoding="utf-8")
    return file


def entries(folder):
    return [(each.name, each.aliases, each.type) for each in load_pack(folder).lexicon.subjects.roster]


def test_a_roster_is_kept_in_the_pack_and_names_the_subjects(tmp_path, table, warm_home):
    folder = create_pack(tmp_path / "site", EXAMPLES, reads="observations", roster=table)
    assert entries(folder) == [
        ("AHU-3", ["roof unit", "big unit"], "air handler"),
        ("Lift 2", [], "lift"),
        ("Cold store", [], None),
    ]
    site = SemanticNormalizer(folder, home=warm_home, progress=False)
    for written in ("AHU-3", "ahu3", "Ahu 3", "AHU #3", "The roof unit"):
        assert accepted(site.normalize(f"{written} is leaking")) == ["AHU-3:LEAK"]
    assert accepted(site.normalize("Gate B is rattling", subjects=["Gate B"])) == ["Gate B:NOISE"]
    assert accepted(site.normalize("lift2 is rattling", subjects=["Gate B", "lift 2"])) == ["Lift 2:NOISE"]


def test_a_roster_outlives_new_examples_and_is_replaced_with_a_copy_kept(tmp_path, table):
    folder = create_pack(tmp_path / "site", EXAMPLES, reads="observations", roster=table)
    create_pack(folder, EXAMPLES[1:], overwrite=True)
    assert len(entries(folder)) == 3
    table.write_text("name\nLift 9\n", encoding="utf-8")
    create_pack(folder, roster=table, add=True)
    assert entries(folder) == [("Lift 9", [], None)]
    assert "AHU-3" in (folder / ".replaced" / "roster.json").read_text(encoding="utf-8")
    with pytest.raises(SettingsError, match="give examples"):
        create_pack(tmp_path / "other", roster=table)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("asset,type\nLift 2,lift\n", "no column named 'name'"),
        ("name,type\n", "lists no subject"),
        ("name,type\n,lift\n", "line 2.*empty"),
        ("name,type\nLift 2,lift\nLift 2,hoist\n", "line 3.*listed twice"),
    ],
)
def test_a_bad_roster_is_refused_and_nothing_is_written(tmp_path, table, content, message):
    table.write_text(content, encoding="utf-8")
    with pytest.raises((InputError, PackError), match=message):
        create_pack(tmp_path / "site", EXAMPLES, reads="observations", roster=table)
    assert not (tmp_path / "site" / "lexicon.json").exists()


def test_a_roster_needs_its_format(make_pack):
    lexicon = {"format": 2, "dimensions": {"A": {"values": {"B": ["c"]}}}, "subjects": {"roster": [{"name": "D"}]}}
    with pytest.raises(PackError, match="need format: 3"):
        load_pack(make_pack(lexicon))
    assert entries(make_pack(lexicon | {"format": 3})) == [("D", [], None)]
