import pytest

from canonfact import CanonicalFact, InputError, Result, SemanticNormalizer, Slot, create_pack, evaluate
from canonfact.cli.evaluate import evaluate_file
from canonfact.evaluation.slots import compared, scores_by_slot, slot_scores
from canonfact.io.slots import Marked, Marking

TEXT = "two on friday at nine"


def slot(name, start, end, value=None):
    return Slot(name=name, text=TEXT[start:end], span=(start, end), value=value)


def test_a_span_is_right_only_with_its_name_and_both_offsets():
    marked = Marking(TEXT, (Marked("people", 0, 3, 2), Marked("date", 7, 13), Marked("time", 17, 21, "21:00")))
    outcomes = compared(marked, [slot("people", 0, 3, 3), slot("date", 4, 13), slot("people", 17, 21), slot("x", 4, 6)])
    assert dict(slot_scores(outcomes)) == {
        "spans": 3,
        "precision": 0.25,
        "recall": 0.3333,
        "f1": 0.2857,
        "values": 1,
        "values_right": 0,
    }
    by_slot = {name: each.f1 for name, each in scores_by_slot(outcomes).items()}
    assert by_slot == {"date": 0, "people": 0.6667, "time": 0, "x": 0}
    assert str(outcomes[0]) == 'wrong value of slot people "two" at 0-3: 3, not 2'


@pytest.mark.parametrize(
    ("expected", "got", "right"),
    [
        (2, 2.0, 1),
        ("2", 2, 1),
        ("Two ", "two", 1),
        (0, None, 0),
        ("two", 2, 0),
        ("007", "7", 0),
        pytest.param(10**400, 2, 0, id="huge"),
        (None, 2, None),
        (float("nan"), 2, None),
        ({"amount": 2}, 2, None),
    ],
)
def test_a_value_is_scored_where_the_file_gives_a_scalar(expected, got, right):
    scores = slot_scores(compared(Marking(TEXT, (Marked("people", 0, 3, expected),)), [slot("people", 0, 3, got)]))
    assert (scores.f1, scores.values_right) == (1, right)


class Scripted(SemanticNormalizer):
    """It books whatever it reads, and takes the first word for the slot that was requested, with `now` as its value."""

    def normalize(self, text, *, subjects=None, history=(), now=None, requested=()):
        word, fact = text.split()[0], CanonicalFact(dimension="INTENT", value="book")
        slots = [Slot(name=name, text=word, span=(0, len(word)), value=now) for name in requested]
        return Result(text=text, facts=[fact], best=fact, slots=slots)


@pytest.fixture
def scripted(tmp_path):
    return Scripted(create_pack(tmp_path / "pack", {"book": ["for [two](people) on [friday](date)"]}), progress=False)


def test_slots_are_scored_apart_from_the_facts(scripted):
    today = [{"name": "date", "start": 0, "end": 5, "value": "2026-03-05"}]
    rows = [
        {"text": "[two](people) of [us](link)", "label": "book", "requested": "people"},
        {"text": "for [<b>](people)", "label": "book"},
        {"text": "today", "label": "", "slots": today, "requested": ["date"], "now": float("nan")},
        {"text": "today", "label": "", "slots": today, "requested": ["date"], "now": "2026-03-06"},
        {"text": "hello", "slots": []},
    ]
    report = evaluate(scripted, rows, now="2026-03-05")
    assert (report.rows, report.exact, report.out_of_scope.rows) == (2, 1, 0)
    assert (report.slots.precision, report.slots.recall, report.by_slot["date"].values_right) == (1, 0.75, 0.5)
    assert [(miss.text, miss.unexpected, *map(str, miss.slots)) for miss in report.misses] == [
        ("for <b>", [], 'missing slot people "<b>" at 4-7'),
        ("today", [], 'wrong value of slot date "today" at 0-5: 2026-03-06, not 2026-03-05'),
    ]
    page = report.to_html()
    assert "<th>slot date</th>" in page and "missing slot people &#34;&lt;b&gt;&#34;" in page


def test_a_file_that_marks_no_slot_is_scored_on_its_facts_alone(scripted):
    report = evaluate(scripted, [{"text": "two", "label": "book", "requested": "people"}, {"text": "hi", "label": ""}])
    assert (report.slots, report.out_of_scope.rows, [miss.text for miss in report.misses]) == (None, 1, ["hi"])


def test_a_file_of_slots_alone_has_no_figures_for_facts(scripted):
    report = evaluate(scripted, [{"text": "[two](people)", "label": "", "requested": "people"}])
    assert (report.rows, report.f1, report.slots.f1) == (0, None, 1)
    assert "all slots" in report._repr_html_()


def test_a_slot_outside_its_text_names_its_row(scripted):
    with pytest.raises(InputError, match=r"row 1: .*covers no word"):
        evaluate(scripted, [{"text": "two", "slots": [{"name": "people", "start": 2, "end": 9}]}])


def test_the_command_prints_figures_by_slot_and_the_wrong_ones(scripted, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr("canonfact.cli.options.open_normalizer", lambda *_, **__: scripted)
    file = tmp_path / "rows.csv"
    file.write_text("text,label,requested\n[two](people),book,people\nfor [six](people),book,\n")
    evaluate_file(file)
    lines = [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()]
    assert {"slot people 2 1.000 0.500 0.667 0 -", 'missing slot people "six" at 4-7'} <= set(lines)
