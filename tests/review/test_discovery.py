import tracemalloc

import numpy as np
import pytest
from processes import opened
from traffic import TRAFFIC, new_pack

from canonfact import InputError, discover
from canonfact.classifier.example import unit
from canonfact.review.clustering import clusters

WARRANTY = [f"warranty claim {thing}" for thing in ("kettle", "lamp", "phone", "chair", "drill", "radio")]
COUPON = [f"coupon code {state}" for state in ("expired", "rejected", "missing", "unreadable")]


@pytest.fixture(scope="module")
def normalizer(tmp_path_factory):
    folder = tmp_path_factory.mktemp("discovery")
    return opened(new_pack(folder / "pack"), folder)


def test_texts_with_no_fact_are_grouped_largest_first_and_named_by_their_words(normalizer):
    found = discover(normalizer, [*COUPON, "where is my parcel", "zebra", " ", *WARRANTY, "Warranty claim lamp."])
    assert (found.rows, found.without_fact) == (13, 12)
    assert [(group.name, group.size) for group in found.groups] == [("warranty claim", 7), ("coupon code", 4)]
    assert sorted(found.groups[1].texts) == sorted(COUPON)


def test_the_nearest_label_is_the_one_that_a_group_came_closest_to(tmp_path):
    strict = opened(new_pack(tmp_path / "pack"), tmp_path, accept_threshold=1)
    groups = discover(strict, [text for text, _ in TRAFFIC if "cancel my" in text][:12]).groups
    assert {group.nearest_label for group in groups} == {"INTENT=CANCEL"}


@pytest.mark.parametrize(
    ("texts", "sizes"), [([], []), (["where is my parcel"], []), (["zebra"], []), (["?"] * 3, [3])]
)
def test_few_texts(normalizer, texts, sizes):
    assert [group.size for group in discover(normalizer, texts).groups] == sizes


@pytest.mark.parametrize("texts", ["one text", ["hello", float("nan")]])
def test_what_is_no_list_of_texts_is_refused(normalizer, texts):
    with pytest.raises(InputError, match="must be a"):
        discover(normalizer, texts)


def test_twenty_thousand_texts_are_not_compared_in_pairs():
    random, size = np.random.default_rng(0), 20_000
    topics = random.integers(20, size=size)
    vectors = unit(np.eye(64, dtype=np.float32)[topics] + 0.08 * random.standard_normal((size, 64), np.float32))
    tracemalloc.start()
    found = clusters(vectors, [()] * size, {}, np.ones(size, np.int64))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < size * size * 4 / 5  # Of one matrix of all the pairs.
    assert sorted(len(set(topics[rows])) for rows in found) == [1] * 20
    assert sum(map(len, found)) > 0.99 * size
