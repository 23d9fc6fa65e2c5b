import pytest

from canonfact import SemanticNormalizer

NOW = "2026-03-05"  # A Thursday.


@pytest.mark.parametrize(
    ("text", "dates"),
    [
        ("Hugo threw up", [None]),
        ("Hugo threw up yesterday", ["2026-03-04"]),
        ("Hugo threw up on Monday and threw up on Tuesday", ["2026-03-02", "2026-03-03"]),
        ("Léa a vomi hier", ["2026-03-04"]),
        ("Yesterday Hugo threw up and Léa had a fever", ["2026-03-04", "2026-03-04"]),
        ("Hugo threw up yesterday, Léa has a fever", ["2026-03-04", None]),
        ("Yesterday Hugo threw up, now he has a fever", ["2026-03-04", None]),
        ("Hugo threw up (Monday)", ["2026-03-02"]),
        (
            "2026-02-27\nHugo threw up.\nLéa had a fever.\n2026-02-28\nLéa threw up.",
            ["2026-02-27"] * 2 + ["2026-02-28"],
        ),
        (
            "| Who | What | When |\n|-|-|-|\n| Hugo | threw up | Monday |\n| Léa | threw up | |",
            ["2026-03-02", None],
        ),
        ("Hugo has had a fever since Monday", [None]),
        ("Hugo has a fever and will see the doctor on Friday", [None]),
    ],
)
def test_a_fact_has_the_day_that_its_words_give(nursery, text, dates):
    assert [fact.date for fact in nursery.normalize(text, now=NOW).facts] == dates


def test_the_day_is_counted_anew_for_a_cached_or_corrected_text(home):
    nursery, text = SemanticNormalizer("nursery", home=home), "Hugo threw up yesterday"
    for _ in range(2):
        assert [nursery.normalize(text, now=now).facts[0].date for now in (NOW, "2026-01-01")] == [
            "2026-03-04",
            "2025-12-31",
        ]
        correction = nursery.learn(text, nursery.normalize(text, now=NOW).facts)
    assert "date" not in correction.to_json()
    assert nursery.normalize(text, now=NOW).model_dump(mode="json")["facts"][0]["date"] == "2026-03-04"
