"""Whose the stored corrections are."""

import json
import re

import pytest

from canonfact import CanonicalFact, Correction, create_pack, load_pack
from canonfact.corrections.sqlite_store import SqliteStore

SHOP = {"refund": ["pay me back"], "delivery": ["where is it"]}
BANK = {"balance": ["how much is left"], "card": ["my card is lost"]}


def correction(text, value):
    fact = CanonicalFact(subjects=(), dimension="INTENT", value=value, confidence=1, span=(0, 1), source="learned")
    return Correction(text, (fact,))


def with_no_id(folder, examples):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "lexicon.json").write_text(json.dumps({"INTENT": examples}))
    return folder


@pytest.fixture
def store(tmp_path):
    return lambda pack: SqliteStore(tmp_path / "home", load_pack(pack))


def texts(store):
    return [Correction.from_json(record).text for record in store.records()]


@pytest.mark.parametrize("make", [create_pack, with_no_id])
def test_folders_of_one_name_share_nothing_and_can_be_renamed(tmp_path, store, make):
    first, second = make(tmp_path / "clientA/bot", SHOP), make(tmp_path / "clientB/bot", SHOP)
    opened_before = store(second)
    assert texts(opened_before) == []
    store(first).put([correction("of A", "refund")])
    store(first).keep_rejected_calls(["a call"])
    assert (texts(opened_before), store(second).rejected_calls()) == ([], [])
    opened_before.put([correction("of B", "refund")])
    assert texts(store(first.rename(tmp_path / "renamed"))) == ["of A"]
    assert texts(store(second.rename(tmp_path / "moved"))) == ["of B"]
    assert texts(store(make(first, SHOP))) == []


def test_packs_with_the_same_examples_that_move_together_are_told_apart_or_get_nothing(tmp_path, store, caplog):
    for client in "ab":
        store(with_no_id(tmp_path / "old" / client / "bot", SHOP)).put([correction(client, "refund")])
    new = (tmp_path / "old").rename(tmp_path / "new")
    assert [texts(store(new / client / "bot")) for client in "ba"] == [["b"], ["a"]]
    _, second = ((new / client / "bot").rename(tmp_path / name) for client, name in ("ax", "by"))
    assert texts(store(second)) == []
    key = re.search(rf"(\S+) \(for {re.escape(str(new / 'b/bot'))}\)", caplog.text)[1]
    (second / "lexicon.json").write_text(
        json.dumps({"format": 2, "id": key, "dimensions": {"INTENT": {"values": SHOP}}})
    )
    assert texts(store(second)) == ["b"]


def test_what_is_stored_under_a_name_goes_to_one_pack(tmp_path, store, caplog):
    SqliteStore(tmp_path / "home", "bot").put([correction("stored", "refund")])
    first, second = with_no_id(tmp_path / "a/bot", SHOP), with_no_id(tmp_path / "b/bot", SHOP)
    assert [texts(store(folder)) for folder in (first, second, first)] == [["stored"], [], ["stored"]]
    assert f"belong to the pack in {first}" in caplog.text


@pytest.mark.parametrize("order", [1, -1])
def test_what_two_packs_stored_under_one_name_is_split_by_label(tmp_path, store, order):
    SqliteStore(tmp_path / "home", "bot").put([correction("shop", "refund"), correction("bank", "card")])
    folders = {"shop": with_no_id(tmp_path / "a/bot", SHOP), "bank": with_no_id(tmp_path / "b/bot", BANK)}
    for folder in list(folders.values())[::order]:
        store(folder).records()
    assert [texts(store(folder)) for folder in folders.values()] == [["shop"], ["bank"]]


@pytest.mark.parametrize("make", [create_pack, with_no_id])
@pytest.mark.parametrize("flag", ["add", "overwrite"])
def test_corrections_outlive_an_edit(tmp_path, store, make, flag):
    folder = make(tmp_path / "bot", SHOP)
    store(folder).put([correction("kept", "refund")])
    assert texts(store(create_pack(folder, BANK, **{flag: True}))) == ["kept"]


def test_a_folder_with_a_built_in_name_is_another_pack(tmp_path, store):
    folder = with_no_id(tmp_path / "nursery", SHOP)
    store(folder).put([correction("mine", "refund")])
    assert (texts(store("nursery")), texts(store(folder))) == ([], ["mine"])
