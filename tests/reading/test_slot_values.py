"""A slot's value: from its list, by its type, and as its examples suggest. The sentences are model-written."""

from pathlib import Path

import pytest

from canonfact import SemanticNormalizer, create_pack, load_pack
from canonfact.text import Parser
from canonfact.text.slot_types import slot_types

NOW = "2026-03-05T09:00"  # A Thursday.


def slots(normalizer, text):
    return [(slot.name, slot.value) for slot in normalizer.normalize(text, now=NOW).slots]


@pytest.fixture(scope="module")
def declared(tmp_path_factory, warm_home):
    folder = tmp_path_factory.mktemp("declared")
    (folder / "lexicon.yaml").write_text(
        """
format: 2
reads: requests
slots:
  place: {values: [Iceland, Gambia, Bolton, Москва, 京都, 成都, 부산], of: [find]}
  topic: {values: [C, .NET, Python], of: [find]}
  when: {type: datetime, of: [remind]}
  range: {type: period, of: [report]}
  day: {type: date, of: [move]}
dimensions:
  INTENT:
    values:
      find: [find me a course, is there a class I can join]
      remind: [remind me to call, set a reminder]
      move: [move my booking, change the day]
      report: [show my spending, how much did I spend]
""",
        encoding="utf-8",
    )
    return SemanticNormalizer(folder, home=warm_home, progress=False)


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("Ireland", []),
        ("Zambia", []),
        ("Boston", []),
        ("Cython", []),
        ("ASP.NET", []),
        ("C#", []),
        ("C++", []),
        ("Objective-C", []),
        ("C", ["C"]),
        ("Bolton-Iceland", ["Bolton", "Iceland"]),
        ("東京都", []),
        ("完成都", []),
        ("Icelnad", ["Iceland"]),
        ("Boltn", ["Bolton"]),
        ("Москве", ["Москва"]),
        ("京都で", ["京都"]),
        ("我在成都", ["成都"]),
        ("부산에서", ["부산"]),
    ],
)
def test_a_listed_value_is_neither_part_of_a_word_nor_another_name(declared, words, expected):
    assert [value for _, value in slots(declared, f"find me a course in {words}")] == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("remind me to call tomorrow at 7pm", ("when", "2026-03-06T19:00")),
        ("remind me to call in two hours", ("when", "2026-03-05T11:00")),
        ("remind me to call on the second Monday in May at noon", ("when", "2026-05-11T12:00")),
        ("remind me to call tomorrow at 3pm CET", ("when", None)),
        ("show my spending for last month", ("range", "2026-02-01/2026-02-28")),
        ("show my spending since Monday", ("range", "2026-03-02/2026-03-05")),
        ("how much did I spend in November", ("range", "2025-11-01/2025-11-30")),
        ("show my spending in the first week of May", ("range", None)),
        ("show my spending for yesterday", ("range", "2026-03-04/2026-03-04")),
        ("move my booking to tomorrow at 7pm", ("day", "2026-03-06")),
        ("move my booking to 3 March", ("day", None)),
        ("move my booking that was on 3 March", ("day", "2026-03-03")),
    ],
)
def test_datetime_and_period_slots(declared, text, expected):
    assert slots(declared, text) == [expected]


@pytest.fixture(scope="module")
def booking(warm_home):
    return SemanticNormalizer(Path(__file__).parents[2] / "examples" / "booking", home=warm_home, progress=False)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("book a table for two at 7:30", ("time", "19:30")),
        ("book a table for two for breakfast at 8", ("time", "08:00")),
        ("book a table for two at 3pm EST", ("time", None)),
        ("table for two the day after 3 May", ("date", "2026-05-04")),
        ("book a table for two on October, 14th", ("date", "2026-10-14")),
        ("a table for two, three weeks on Tuesday", ("date", "2026-03-31")),
        ("a table for two every Monday", ("date", None)),
    ],
)
def test_a_tagged_value_is_read_once_and_whole(booking, text, expected):
    assert slots(booking, text) == [("people", 2), expected]


@pytest.mark.parametrize(
    ("marked", "expected"),
    [
        (["tomorrow at 7pm", "Monday at noon", "3 May at 9:30"], "datetime"),
        (["last month", "this week", "March"], "period"),
        (["tomorrow", "Monday", "3 May"], "date"),
        (["2019", "2020", "45"], "number"),
    ],
)
def test_the_type_follows_the_marked_words(tmp_path, marked, expected):
    folder = create_pack(tmp_path / "pack", {"ask": [f"show it for [{words}](it)" for words in marked]})
    assert slot_types(Parser(load_pack(folder))) == {"it": expected}


@pytest.mark.parametrize("form", [int, str])
def test_a_slot_whose_examples_carry_numbers_is_a_number(tmp_path, warm_home, form):
    marked = {"a room": 1, "a single room": 1, "a pair of rooms": 2, "two rooms": 2, "3 rooms": 3}
    rows = [
        {
            "text": f"I need {words}",
            "label": "book",
            "slots": [{"name": "rooms", "start": 7, "end": 7 + len(words), "value": form(value)}],
        }
        for words, value in marked.items()
    ]
    normalizer = SemanticNormalizer(create_pack(tmp_path / "pack", rows), home=warm_home, progress=False)
    found = [slots(normalizer, f"I need {words}") for words in ("a room", "two rooms", "5 rooms")]
    assert found == [[("rooms", 1)], [("rooms", 2)], [("rooms", 5)]]
