import re

import pytest
from scipy.stats import mannwhitneyu

from canonfact import CanonicalFact, InputError, Label, Result, SemanticNormalizer, evaluate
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


@pytest.mark.parametrize(
    ("text", "label", "reason"),
    [
        ("she slept", "SLEEP_STATE=ASLEEP", r"uncertain at 0\.6, below the threshold 0\.7 \(.*subject"),
        ("Ada has no fever", "HEALTH_STATUS=FEVER", "rejected by denial: it is denied by 'no'"),
        ("Ada slept", "HEALTH_STATUS=COUGH", "not read; the best reading is SLEEP_STATE=ASLEEP .* nearest example"),
        ("Ada vomited", "", 'accepted at .* by keyword, from "vomited"'),
    ],
)
def test_a_miss_has_its_reason(nursery, text, label, reason):
    (miss,) = evaluate(nursery, [(text, label)]).model_dump(mode="json")["misses"]
    assert list(miss["reasons"]) == miss["missing"] + miss["unexpected"]
    assert re.search(reason, next(iter(miss["reasons"].values())))


def test_a_miss_that_a_correction_caused_says_so(home):
    normalizer = SemanticNormalizer("nursery", home=home)
    normalizer.learn("Ada slept", ["CHILD_MOOD=CALM"])
    assert evaluate(normalizer, [("Ada slept", "SLEEP_STATE=ASLEEP")]).misses[0].reasons == {
        "SLEEP_STATE=ASLEEP": "a correction of this text leaves it out",
        "CHILD_MOOD=CALM": "a correction teaches it",
    }


def test_a_notebook_gets_a_fragment_whose_styles_stay_inside_it(nursery):
    report = evaluate(nursery, [("Ada slept <img src=x>\x1b", "HEALTH_STATUS=COUGH")] * 25)
    fragment = report._repr_html_()
    styles = re.search("<style>(.*)</style>", fragment, re.DOTALL)[1]
    selectors = [each.strip() for rule in re.findall(r"([^{}]+)\{", styles) for each in rule.split(",")]
    assert selectors and all(each.startswith(".canonfact-evaluation") for each in selectors)
    assert not re.search("<(html|head|body|meta|script|img)\\b|\x1b", fragment)
    for part in ("<polyline", "What a threshold gives", "Most frequent confusions", "it was not read", "Misses: 25"):
        assert part in fragment
    assert [page.count('class="miss"') for page in (fragment, report.to_html())] == [20, 25]


def test_without_slots_in_the_pack_a_mark_is_text(nursery):
    rows = [{"text": "[Ada](who) slept", "label": "", "slots": [{"name": "who"}], "now": "never", "requested": "who"}]
    report = evaluate(nursery, rows)
    assert (report.slots, report.by_slot, report.out_of_scope.rows) == (None, {}, 1)
    assert report.misses[0].text == "[Ada](who) slept"
    assert "Slots" not in report.to_html()
