import pytest
from scipy.stats import mannwhitneyu

from canonfact import CanonicalFact, InputError, Label, Result, evaluate
from canonfact.evaluation import metrics
from canonfact.evaluation.cases import Case, Item
from canonfact.io.labelled import Row


def case(expected, got, confidence):
    fact = CanonicalFact(dimension="D", value=got, confidence=confidence)
    result = Result(text="x", best=fact, **{"facts" if confidence >= 0.7 else "uncertain": [fact]})
    return Case(Row("", "x", (), None, {}), frozenset([Item("", Label("D", expected))] if expected else []), result)


CASES = [
    case("a", "a", 0.95),
    case("a", "a", 0.91),
    case("a", "b", 0.8),
    case("b", "b", 0.5),
    case(None, "a", 0.8),
    case(None, "a", 0.4),
]


def test_scores_count_accepted_facts():
    assert dict(metrics.scores(CASES)) == {"rows": 6, "precision": 0.5, "recall": 0.5, "f1": 0.5, "exact": 0.5}


def test_out_of_scope_figures_agree_with_scipy():
    found = metrics.out_of_scope(CASES)
    assert (found.rows, found.accepted) == (2, 0.5)
    assert found.auroc == mannwhitneyu([0.95, 0.91, 0.8, 0.5], [0.8, 0.4]).statistic / (4 * 2)


def test_calibration_error_weighs_each_bin_by_its_rows():
    assert metrics.calibration_error(metrics.reliability(CASES[:4])) == pytest.approx((2 * 0.07 + 0.8 + 0.5) / 4)


def test_operating_points_and_confusions():
    points = [(each.threshold, each.precision, each.recall) for each in metrics.operating_points(CASES)]
    assert points == [(0.95, 1, 0.25), (0.91, 1, 0.5), (0.8, 0.5, 0.5), (0.5, 0.6, 0.75), (0.4, 0.5, 0.75)]
    assert [dict(each) for each in metrics.confusions(CASES)] == [{"expected": "D=a", "got": "D=b", "rows": 1}]


def test_the_report_says_what_auto_would_send(nursery):
    rows = [("Ada slept", "SLEEP_STATE=ASLEEP"), ("she slept", "SLEEP_STATE=ASLEEP"), ("Ada vomited", "")]
    report = evaluate(nursery, [*rows, ("Bo is coughing", "HEALTH_STATUS=COUGH")])
    assert (report.auto.sent, report.auto.errors_sent) == (0.25, 0.5)
    assert report.threshold_for(0.75).threshold == 0.6


def test_an_unknown_label_names_its_row(nursery):
    with pytest.raises(InputError, match=r"row 2: .*'DOZING'"):
        evaluate(nursery, [("a", "SLEEP_STATE=ASLEEP"), ("b", "SLEEP_STATE=DOZING")])
