import json
import shutil
from pathlib import Path

import pytest
from processes import LEXICON, kill, output_of, say, started
from traffic import add_reviews, new_pack

from canonfact import Label, PackError, check_pack, load_pack
from canonfact.pack.reviews import FILE, Review, editing_reviews, read_reviews


@pytest.fixture
def pack(tmp_path):
    return new_pack(tmp_path / "pack")


def labels_of(pack, text):
    return [[label.value for label in each.labels] for each in load_pack(pack).exemplars if text in each.text.lower()]


def test_reviews_are_examples_and_replace_those_with_their_text(pack):
    before = load_pack(pack).fingerprint
    add_reviews(pack, [("Where is my  parcel.", "INTENT=REFUND"), ("nice weather", None), ("bye bye", "INTENT=TRACK")])
    add_reviews(pack, [("bye bye", "INTENT=CANCEL"), ("cancel the plan", "INTENT=CANCEL")], random=True)
    assert labels_of(pack, "where is my") == [["REFUND"]]
    assert labels_of(pack, "nice weather") == [[]]
    assert labels_of(pack, "bye bye") == labels_of(pack, "cancel the plan") == [["CANCEL"]]
    loaded = load_pack(pack)
    assert "where is my parcel" not in loaded.value(Label("INTENT", "TRACK")).examples
    assert [loaded.exemplars[row].text for row in loaded.random_rows] == ["bye bye", "cancel the plan"]
    assert loaded.fingerprint != before
    assert json.loads((pack / "lexicon.json").read_text()) == LEXICON


def test_the_file_as_it_is_stored(pack):
    (pack / FILE).write_text(
        '{"format":1,"new_labels":[["INTENT","invoice"]]}\r\n\r\n'
        '{"text":"my bill","labels":["INTENT=invoice"],"random":true,"labelled_by":"model","predicted":[]}'
    )
    review = Review(text="my bill", labels=["INTENT=invoice"], random=True, labelled_by="model", predicted=[])
    assert load_pack(pack).reviews == (review,)
    add_reviews(pack, [("my bill", None)])
    assert (pack / FILE).read_text() == '{"format":1}\n{"text":"my bill","labels":[]}\n'


def test_a_review_of_a_label_that_has_left_is_kept_and_not_used(pack):
    add_reviews(pack, [("my bill", "INTENT=INVOICE")])
    add_reviews(pack, [("hello", None)])
    assert labels_of(pack, "my bill") == []
    assert "my bill" in read_reviews(pack).by_key
    assert any("1 review(s) are kept but not used" in each for each in check_pack(pack).warnings)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('{"format":2,"more":1}\n', "upgrade canonfact"),
        ('{"text":"a","labels":[]}\n', "line 1: format"),
        ('{"format":1}\n<<<<<<< HEAD\n', "line 2: it is no JSON object"),
        ('{"format":1}\n{"text":" ","labels":[]}\n', "line 2: text"),
    ],
)
def test_a_file_that_cannot_be_read_is_named_and_never_overwritten(pack, content, message):
    (pack / FILE).write_text(content)
    for action in (lambda: load_pack(pack), lambda: add_reviews(pack, [("hello", None)])):
        with pytest.raises(PackError, match=message):
            action()
    assert (pack / FILE).read_text() == content


def test_a_review_does_not_teach_that_its_text_has_no_slots(tmp_path):
    pack = shutil.copytree(Path(__file__).parents[2] / "examples/booking", tmp_path / "booking")
    before = load_pack(pack).slot_rows
    add_reviews(pack, [("a table for nine on friday", "INTENT=book_table")])
    assert labels_of(pack, "for nine") == [["book_table"]]
    assert load_pack(pack).slot_rows == before


def write_many(folder, writer, count):
    for number in range(int(count)):
        with editing_reviews(Path(folder)) as reviews:
            reviews.put(Review(text=f"{writer} {number}", labels=()))
        say(f"{writer} {number}")


@pytest.mark.slow
def test_two_writers_lose_nothing_though_one_is_killed(pack):
    with started(write_many, pack, "steady", 60) as steady, started(write_many, pack, "killed", 10**6) as killed:
        saved = [json.loads(killed.stdout.readline()) for _ in range(30)]
        kill(killed)
        saved += output_of(steady)
    assert len(saved) == 90
    assert set(saved) <= set(read_reviews(pack).by_key)
