import numpy as np
import pytest
from processes import opened
from scipy.stats import binom
from traffic import TRAFFIC, add_reviews, new_pack

from canonfact import InputError, check_pack, cross_validate, evaluate, evaluate_reviews
from canonfact.evaluation.threshold import _holds, threshold_of


@pytest.fixture
def pack(tmp_path):
    return new_pack(tmp_path / "pack")


def test_the_test_is_the_exact_binomial_one():
    for facts, errors in [(76, 0), (77, 0), (100, 1), (400, 9), (400, 10), (400, 11), (10_000, 430), (10_000, 440)]:
        assert _holds(facts, errors, 0.95) == (binom.cdf(errors, facts, 0.05) <= 0.02 * min(1, (80 / facts) ** 0.75))


@pytest.mark.parametrize("precision", [0.8, 0.95])
def test_a_precision_that_just_fails_everywhere_passes_in_at_most_a_tenth_of_samples(precision):
    rng, passed = np.random.default_rng(0), 0
    for _ in range(200):
        offers = zip(rng.uniform(0.3, 1, 400).round(3), (rng.random(400) < precision - 0.001).tolist(), strict=True)
        passed += threshold_of(list(offers), precision, 400, 400).threshold is not None
    assert passed <= 20


def test_the_threshold_or_the_rows_that_it_needs():
    sure, doubtful = [(0.9, True)] * 20, [(0.5, False)] * 5
    assert threshold_of(4 * (sure + doubtful), 0.95, 100, 100).threshold == 0.9
    assert threshold_of(sure + doubtful, 0.95, 25, 25).more_rows == 72  # 77 right facts, at 20 in 25 rows.
    assert threshold_of([], 0.95, 0, 0).more_rows == 77
    assert "wrong too often" in str(threshold_of([(0.9, True), (0.9, False)], 0.95, 2, 2))


def test_a_threshold_from_the_random_reviews_becomes_the_packs_default(pack, tmp_path):
    add_reviews(pack, TRAFFIC[:100])
    report = evaluate_reviews(normalizer := opened(pack, tmp_path), precision=0.9)
    with pytest.raises(InputError, match="needs about 38 more reviews"):
        report.save_threshold(normalizer.pack)
    add_reviews(pack, TRAFFIC[:60], random=True)
    report = evaluate_reviews(normalizer := opened(pack, tmp_path), precision=0.9)
    assert report.rows == report.safe_threshold.rows == 60
    report.save_threshold(normalizer.pack)
    assert opened(pack, tmp_path).settings.accept_threshold == report.safe_threshold.threshold != 0.7
    assert opened(pack, tmp_path, accept_threshold=0.7).settings.accept_threshold == 0.7
    assert not any("threshold" in each for each in check_pack(pack).warnings)
    add_reviews(pack, TRAFFIC[100:101])
    assert any("since its threshold was saved" in each for each in check_pack(pack).warnings)


def test_no_text_is_scored_by_a_classifier_that_has_seen_it(pack, tmp_path):
    arbitrary = [(f"w{number}a w{number}b", TRAFFIC[number][1]) for number in range(60)]
    add_reviews(pack, arbitrary, random=True)
    normalizer = opened(pack, tmp_path)
    seen = evaluate(normalizer, arbitrary, precision=0.9)
    assert seen.f1 > 0.9
    assert seen.safe_threshold.rows == 0
    held_out = cross_validate(normalizer, precision=0.9)
    assert (held_out.rows, held_out.safe_threshold.rows, held_out.safe_threshold.threshold) == (72, 60, None)
    assert held_out.f1 < 0.6
