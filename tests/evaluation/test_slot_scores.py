import pytest

from canonfact import Slot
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
