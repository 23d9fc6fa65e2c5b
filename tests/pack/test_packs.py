import json

import jsonschema
import pytest
import yaml
from helpers import HOME_PACK, accepted, assert_no_fact, assert_unread

from canonfact import PackError, SemanticNormalizer, check_pack, load_pack
from canonfact.pack.compatibility import Compatibility
from canonfact.pack.lexicon import Lexicon


def full(value, **more):
    return {"format": 1, "dimensions": {"DOOR": {"values": {"OPEN": value}}}, **more}


@pytest.mark.parametrize("name", ["nursery", "coding"])
def test_the_built_in_packs_have_no_warning(name):
    assert check_pack(name).warnings == []


@pytest.mark.parametrize(
    ("lexicon", "message"),
    [
        ({"DOOR": {"OPEN": []}}, r"DOOR.values.OPEN: the value is empty"),
        ({"DOOR": {"OPEN": ["ajar", " "]}}, r"DOOR.OPEN\[1\]: it is empty"),
        ({"DOOR": {"": ["ajar"]}}, "the name is empty"),
        ({"DOOR": {}}, "DOOR: the dimension is empty"),
        ({}, "no dimension"),
        ([], "expected a mapping"),
        ({"dimensions": {"DOOR": {"values": {}}}}, "add format: 1"),
        (full(["ajar"], format=4), "format 4 is newer"),
        (full({"exmples": ["ajar"]}), "OPEN.exmples: unknown key"),
        (full({"patterns": ["(open"]}), r"OPEN.patterns\[0\]: bad pattern '\(open'"),
        (full({"patterns": [r"(a)\1"]}), "back-reference"),
        (full({"patterns": ["a*"]}), "matches the empty text"),
        (full({"keywords": ["(wide open"]}), r"lacks a '\)'"),
        (full({"keywords": ["<doors> open"]}), "unknown list 'doors'"),
        (full({"keywords": {"de": ["offen"]}}), "'de' is not among the pack's languages"),
        (full({"examples": ["ajar"], "when_denied": "SHUT"}), "DOOR has no value 'SHUT'"),
        (full(["ajar"], fallback="DOR=OPEN"), "fallback: unknown dimension 'DOR'; did you mean DOOR"),
        (full(["ajar"], languages=["xx"]), "no cues for 'xx'"),
        (full(["a" * 2001]), "at most 2000"),
    ],
)
def test_a_bad_lexicon_names_file_entry_and_cause(make_pack, lexicon, message):
    with pytest.raises(PackError, match=rf"lexicon\.json: .*{message}"):
        load_pack(make_pack(lexicon))


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        (
            {"incompatible_pairs": [{"dimensions": ["DOOR", "PLNT"], "rule_type": "must_split"}]},
            r"pairs\[0\]: unknown dimension 'PLNT'",
        ),
        (
            {"incompatible_pairs": [{"dimensions": ["DOOR=SHUT", "PLANT"], "rule_type": "incompatible"}]},
            "no value 'SHUT'",
        ),
        ({"invalid_pairings": [{"verb": "lock", "incompatible_with": ["FOOD"]}]}, "unknown dimension 'FOOD'"),
        ({"ambiguous_patterns": [{"pattern": "vague", "rule_type": "other"}]}, r"patterns\[0\].rule_type"),
        ({"compositions": [{"values": ["OPEN", "SHUT"]}]}, "unknown value 'SHUT'"),
    ],
)
def test_bad_rules_name_file_entry_and_cause(make_pack, rules, message):
    with pytest.raises(PackError, match=rf"compatibility\.json: .*{message}"):
        load_pack(make_pack(HOME_PACK, rules))


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("lexicon.json", '{"D": {"V": ["a"], "V": ["b"]}}', "D: duplicate key 'V'"),
        ("lexicon.yaml", "D:\n  V: [a]\n  V: [b]", "D: duplicate key 'V'"),
        ("lexicon.yaml", "D:\n  V:\n", "the value is empty"),
        ("lexicon.json", '{"D": {"V": ["a",]}}', "invalid syntax.*line 1"),
        ("lexicon.json", "", "the file is empty"),
        ("lexicon.json", "[" * 100_000, "nested deeper"),
        ("lexicon.yaml", "[" * 100 + "]" * 100, "nested deeper"),
        ("lexicon.yaml", "D: &a {V: [x]}\nE: *a", "aliases and tags"),
        ("lexicon.yaml", "D: !!python/object/apply:os.getcwd []", "aliases and tags"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_file_is_refused(tmp_path, name, content, message):
    (tmp_path / name).write_text(content)
    with pytest.raises(PackError, match=f"{name}: .*{message}"):
        load_pack(tmp_path)


def test_an_oversized_pack_is_refused_unread(tmp_path):
    with (tmp_path / "lexicon.json").open("wb") as file:
        file.truncate(65 << 20)
    with pytest.raises(PackError, match="64 MB"):
        load_pack(tmp_path)


def test_a_missing_pack_lists_the_built_in_ones():
    with pytest.raises(PackError, match=r"'nursry'.*coding, nursery"):
        load_pack("nursry")


def test_one_phrase_under_two_values_is_a_warning(make_pack):
    warnings = check_pack(make_pack({"DOOR": {"OPEN": ["Is  ajar"], "SHUT": ["is ajar"]}})).warnings
    assert "'is ajar' stands under both OPEN and SHUT" in warnings[0]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_yaml_is_read_as_saved_and_its_scalars_stay_text(tmp_path, encoding):
    (tmp_path / "lexicon.yml").write_bytes("RÉPONSE:\r\n  no: [non merci]\r\n  on: [10]\r\n".encode(encoding))
    assert [(each.text, *each.labels[0]) for each in load_pack(tmp_path).exemplars] == [
        ("non merci", "RÉPONSE", "no"),
        ("10", "RÉPONSE", "on"),
    ]


def test_files_merge_and_a_clash_names_both(tmp_path):
    (tmp_path / "lexicon").mkdir()
    (tmp_path / "lexicon" / "a.json").write_text(json.dumps(full({"examples": ["ajar"], "priority": 10})))
    (tmp_path / "lexicon" / "b.json").write_text(json.dumps(full(["wide open"])))
    assert [each.text for each in load_pack(tmp_path).exemplars] == ["ajar", "wide open"]
    (tmp_path / "lexicon" / "c.json").write_text(json.dumps(full({"priority": 20})))
    with pytest.raises(PackError, match=r"c\.json: .*priority: duplicate key: a\.json"):
        load_pack(tmp_path)


def test_a_pattern_that_would_backtrack_for_ever_is_harmless(make_pack, home):
    normalizer = SemanticNormalizer(make_pack(full({"patterns": ["(a+)+z"]})))
    assert_unread(normalizer.normalize("a" * 9000 + "!"))
    assert accepted(normalizer.normalize("aaaz")) == [":OPEN"]


def test_a_pack_can_bring_its_own_language(make_pack, home):
    folder = make_pack(
        full({"keywords": ["offen"], "examples": ["steht offen"]}, languages=["de"], subjects={"names": False})
    )
    (folder / "languages").mkdir()
    cues = {"format": 1, "morphology": {"dictionary": False}, "cues": {"denial": ["nicht"], "but": ["aber"]}}
    (folder / "languages" / "de.json").write_text(json.dumps(cues))
    normalizer = SemanticNormalizer(folder)
    assert_no_fact(normalizer.normalize("die Tür ist nicht offen"), "OPEN", "denial")
    assert accepted(normalizer.normalize("es regnet nicht aber die Tür ist offen")) == [":OPEN"]


@pytest.mark.parametrize(("name", "model"), [("lexicon", Lexicon), ("compatibility", Compatibility)])
def test_the_published_schemas_are_current_and_fit_the_built_in_packs(request, name, model):
    root = request.config.rootpath
    schema = json.loads((root / "docs" / "schemas" / f"{name}.schema.json").read_text(encoding="utf-8"))
    assert schema == model.model_json_schema()
    for file in [*(root / "data" / name).glob("*.*"), *(root / "data" / name).glob("*/pack.yaml")]:
        jsonschema.validate(yaml.safe_load(file.read_text(encoding="utf-8")), schema)
