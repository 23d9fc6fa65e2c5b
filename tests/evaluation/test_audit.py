import csv
import json
from itertools import product
from pathlib import Path

import pytest

from canonfact import audit_pack, create_pack
from canonfact.encoder import DEFAULT_MODEL
from canonfact.pack.trained import FILE, Manifest, StoredModel, write_model

with (Path(__file__).parents[2] / "examples" / "notebook" / "train.csv").open(encoding="utf-8", newline="") as file:
    CLEAN = [(row["text"], row["label"]) for row in csv.DictReader(file)]


@pytest.fixture
def audited(tmp_path, warm_home):
    return lambda rows, **reads: audit_pack(create_pack(tmp_path / "pack", rows, **reads), home=warm_home)


def suspects(audit):
    return {(each.text, each.label, each.suggested) for each in audit.wrong_labels if each.probability > 0.5}


def test_a_clean_pack_has_no_finding(audited):
    audit = audited(CLEAN)
    assert (audit.examples, audit.wrong_labels, audit.duplicates, audit.confused, audit.need_examples) == (
        58,
        *[[]] * 4,
    )


def test_wrong_labels_come_first_with_the_right_one(audited):
    changed = {"My package is late": "invoice", "I forgot my password": "refund", "Can I get an invoice?": ""}
    assert suspects(audited([(text, changed.get(text, label)) for text, label in CLEAN])) == {
        ("My package is late", "INTENT=invoice", "INTENT=delivery"),
        ("I forgot my password", "INTENT=refund", "INTENT=login"),
        ("Can I get an invoice?", "out of scope", "INTENT=invoice"),
    }


def test_in_observations_with_several_labels_the_wrong_one_is_named(audited):
    said = {
        "DOOR=open": ["the door is open", "the door was left ajar"],
        "DOOR=locked": ["the gate is locked", "the gate is bolted"],
        "PLANT=dry": ["the fern is wilting", "the soil is parched"],
        "PLANT=watered": ["I watered the roses", "the roses got water"],
    }
    rows = {
        f"{one} and {other}": f"{door}|{plant}"
        for door, plant in product(list(said)[:2], list(said)[2:])
        for one, other in product(said[door], said[plant])
    }
    wrong = "the door is open and I watered the roses"
    audit = audited([*(rows | {wrong: "DOOR=open|PLANT=dry"}).items()], reads="observations")
    assert suspects(audit) == {(wrong, "PLANT=dry", "PLANT=watered")}


def test_one_label_under_two_names_is_a_confused_pair(audited):
    audit = audited(
        [(text, "shipping" if label == "delivery" and at % 2 else label) for at, (text, label) in enumerate(CLEAN)]
    )
    assert [set(pair.labels) for pair in audit.confused] == [{"INTENT=delivery", "INTENT=shipping"}]


def test_duplicates_and_thin_labels_are_not_called_wrong(audited):
    audit = audited([*CLEAN, ("cancel  my order.", ""), ("Where is my parcel now?", "tracking")])
    assert [dict(each) for each in audit.duplicates] == [
        {"text": "Cancel my order", "labels": ["INTENT=cancel_order", "out of scope"]}
    ]
    assert [dict(each) for each in audit.need_examples] == [
        {"label": "INTENT=tracking", "examples": 1, "recognised": None}
    ]
    assert not audit.wrong_labels


def test_a_pack_of_one_label_has_nothing_to_confuse(audited):
    assert not audited(CLEAN[:10]).wrong_labels


def test_a_value_with_keywords_needs_no_examples(make_pack):
    values = {"OPEN": {"keywords": ["open"]}, "SHUT": {"examples": ["is shut"]}}
    audit = audit_pack(make_pack({"format": 1, "dimensions": {"DOOR": {"values": values}}}))
    assert [each.label for each in audit.need_examples] == ["DOOR=SHUT"]


def test_a_trained_pack_is_audited_on_the_model_that_it_was_trained_from(tmp_path, warm_home):
    pack = create_pack(tmp_path / "pack", [*CLEAN, ("I forgot my password again", "refund")])
    (pack / "empty").mkdir()
    lexicon = json.loads((pack / "lexicon.json").read_text(encoding="utf-8"))
    (pack / "lexicon.json").write_text(json.dumps(lexicon | {"model": "empty"}), encoding="utf-8")
    manifest = Manifest(
        model=DEFAULT_MODEL, word_table="", reads="requests", language=None, labels=[], negative=[], examples=[]
    )
    write_model(pack / FILE, StoredModel.of(manifest, b""))
    assert audit_pack(pack, home=warm_home).wrong_labels[0].text == "I forgot my password again"
