"""The classifier, on synthetic vectors: each label is a direction, and its texts scatter around it."""

import io
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest

from canonfact.classifier import Classifier, Example, FittingData, fit_classifier, ridge
from canonfact.core import Label
from canonfact.encoder.base import without_tokens
from canonfact.pack.language import neutral_texts
from canonfact.pack.sizes import can_calibrate


class World:
    """`offset` squeezes all similarities towards 1, as some embedding models do."""

    def __init__(self, offset=0.0, spread=0.7):
        self.random = np.random.default_rng(0)
        self.offset, self.spread = offset, spread
        self.axes = np.eye(128)
        self.background = [self.example(text=text) for text in neutral_texts()]

    def noise(self):
        return self.random.normal(size=128) / 128**0.5

    def example(self, *labels, text=None):
        vector = self.axes[list(labels)].sum(axis=0) + self.spread * self.noise()
        vector = vector / np.linalg.norm(vector) + self.offset * self.axes[-1]
        text = "".join(self.random.choice(list("abcdefghijklmnop"), 12)) if text is None else text
        return Example(text, (vector / np.linalg.norm(vector)).astype(np.float32), labels)

    def paraphrase(self, example):
        vector = example.vector + 0.3 * self.noise() / (1 + self.offset**2) ** 0.5
        return Example(self.example().text, (vector / np.linalg.norm(vector)).astype(np.float32), example.labels)

    def examples(self, n_labels, each):
        return [self.example(label) for label in range(n_labels) for _ in range(each)]

    def fit(self, examples, n_labels, names=()):
        return self.fit_and_hold_out(examples, n_labels, names)[0]

    def fit_and_hold_out(self, examples, n_labels, names=(), **more):
        known = {each.text: each for each in (*examples, *names, *self.background)}
        labels = [Label("KIND", str(number)) for number in range(n_labels)]
        data = FittingData(labels, examples, names, self.background, lambda texts: [encoded(known[t]) for t in texts])
        head, held_out = fit_classifier(replace(data, **more))
        return head, head.combiner(held_out.every) if held_out.rows else None


def encoded(example):
    return without_tokens(example.vector, [(0, len(example.text))], example.vector[None])


def read(head, example, text=None):
    return head.probabilities(text or example.text, example.vector, head.tokens.read(encoded(example)))


def relabelled(example, *labels):
    return Example(example.text, example.vector, labels)


@pytest.fixture(params=["exact", "landmarks"])
def either_form(request, monkeypatch):
    if request.param == "landmarks":
        monkeypatch.setattr(ridge, "_EXACT_LIMIT", 10)
        monkeypatch.setattr(ridge, "_LANDMARKS", 100)
        monkeypatch.setattr(ridge, "_BLOCK", 25)


@pytest.mark.parametrize("offset", [0, 2])
@pytest.mark.parametrize(("n_labels", "each"), [(2, 1), (3, 5), (5, 10)])
def test_accepts_paraphrases_and_refuses_the_unrelated_on_any_similarity_scale(offset, n_labels, each):
    world = World(offset)
    examples = world.examples(n_labels, each)
    head = world.fit(examples, n_labels)
    assert all(read(head, world.paraphrase(example))[example.labels] >= 0.7 for example in examples)
    assert all(read(head, example).sum() <= 1 for example in examples)
    assert all(read(head, world.example()).max() < 0.7 for _ in range(20))


@pytest.mark.usefixtures("either_form")
@pytest.mark.slow
def test_neither_confidence_nor_held_out_accuracy_flatters_a_noisy_pack():
    world = World(spread=5)
    examples, fresh = world.examples(5, 60), world.examples(5, 100)
    head, held_out = world.fit_and_hold_out(examples, 5)
    stated = np.array([read(head, example) for example in fresh])
    accuracy = np.mean(stated.argmax(axis=1) == np.repeat(range(5), 100))
    assert 0.5 < accuracy < 0.95
    assert stated.max(axis=1).mean() < accuracy + 0.1
    assert np.mean(held_out.argmax(axis=1) == np.repeat(range(5), 60)) < accuracy + 0.1


@pytest.mark.slow
def test_confidence_matches_accuracy():
    world = World(spread=5)
    head = world.fit(world.examples(5, 60), 5)
    stated = np.array([read(head, example) for example in world.examples(5, 100)])
    accuracy = np.mean(stated.argmax(axis=1) == np.repeat(range(5), 100))
    assert stated.max(axis=1).mean() == pytest.approx(accuracy, abs=0.1)


def test_an_example_keeps_its_label_among_neighbours_of_another():
    world = World(spread=0.1)
    head = world.fit([*world.examples(2, 10), odd := relabelled(world.example(0, text="The odd one"), 1)], 2)
    assert read(head, odd, "the  odd one.")[1] >= 0.7


def test_a_duplicate_does_not_vouch_for_its_held_out_twin():
    world = World()
    stray = relabelled(world.example(), 0)
    _, held_out = world.fit_and_hold_out([stray, stray, *world.examples(2, 10)], 2)
    assert held_out.shape == (22, 2)
    assert held_out[:2].max() < 0.5


def test_a_label_with_no_example_is_known_by_its_name_or_not_at_all():
    world = World()
    head = world.fit(world.examples(1, 3), 3, names=[world.example(1)])
    assert read(head, world.example(1)).argmax() == 1
    assert read(head, world.example(2))[2] < 0.1


def test_out_of_scope_examples_refuse_their_neighbours():
    world = World()
    examples, lookalike = world.examples(2, 5), world.example(0, 9)
    refusals = [relabelled(world.example(0, 9)) for _ in range(5)]
    assert read(world.fit(examples, 2), lookalike)[0] >= 0.7
    assert read(world.fit(examples + refusals, 2), lookalike)[0] < 0.3


def test_several_labels_are_accepted_together():
    world = World()
    pairs = [world.example(label, (label + 1) % 4) for label in range(4) for _ in range(8)]
    head = world.fit(world.examples(4, 8) + pairs, 4)
    assert head.multi_label
    assert (read(head, world.example(0, 1)) >= 0.7).tolist() == [True, True, False, False]


@pytest.mark.parametrize(
    ("texts", "query"), [(["alpha beta", "gamma"], "the gammas"), (["打开窗户", "删除文件"], "请删除它")]
)
def test_wording_decides_where_vectors_cannot(texts, query):
    world = World()
    vector = world.example().vector
    head = world.fit([Example(text, vector, (label,)) for label, text in enumerate(texts)], 2)
    assert read(head, Example(query, vector, ())).argmax() == 1


def test_calibration_needs_enough_examples_that_share_a_label():
    assert can_calibrate([(0,), (1,)] * 10)
    assert not can_calibrate([(0,), (1,)] * 5 + [()] * 50)
    assert not can_calibrate([(label,) for label in range(100)])


@pytest.mark.usefixtures("either_form")
def test_survives_saving_with_any_text():
    world = World()
    examples = world.examples(3, 8) + [world.example(0, text=text) for text in ["", "?!", "a\x00\n", "\ud800"]]
    head = world.fit(examples, 3)
    np.savez(file := io.BytesIO(), **head.to_arrays())
    loaded = Classifier.from_arrays(np.load(io.BytesIO(file.getvalue()), allow_pickle=False))
    assert (loaded.calibrated, loaded.multi_label) == (True, False)
    for example in [*examples, world.example()]:
        assert np.array_equal(read(loaded, example), read(head, example))


@pytest.mark.usefixtures("either_form")
@pytest.mark.parametrize("offset", [0, 2])
def test_a_correction_moves_its_paraphrases_and_nothing_else(offset):
    world = World(offset)
    head = world.fit(world.examples(3, 10), 3)
    said, other = world.example(0), world.example(2)
    paraphrase = world.paraphrase(said)
    corrected = head.corrected([relabelled(said, 1)])
    assert read(corrected, paraphrase)[1] >= 0.7
    assert read(head.corrected([relabelled(said)]), paraphrase).max() < 0.3
    assert read(head, paraphrase)[0] >= 0.7
    assert np.array_equal(read(corrected, other), read(head, other))


def test_the_newest_correction_of_a_text_wins_even_over_an_example():
    world = World()
    examples = world.examples(3, 10)
    head, said = world.fit(examples, 3), examples[0]
    first, second = relabelled(said, 1), relabelled(said, 2)
    corrected = head.corrected([first, second])
    assert read(corrected, said)[2] >= 0.9
    assert read(corrected, world.paraphrase(said)).argmax() == 2


@pytest.mark.slow
def test_importing_loads_no_fitting_library():
    code = "import sys, canonfact.classifier; sys.exit('scipy' in sys.modules or 'sklearn' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)


def test_confidence_follows_a_random_sample_and_not_the_chosen_examples():
    """The traffic's texts look like the examples, but a third of them turn out to state no fact."""
    world = World()
    examples, fresh = world.examples(4, 60), world.examples(4, 10)
    traffic = [relabelled(each) if at % 3 == 0 else each for at, each in enumerate(world.examples(4, 15))]

    def confidence(random_rows):
        head, _ = world.fit_and_hold_out(examples + traffic, 4, random_rows=random_rows)
        return np.mean([read(head, each).max() for each in fresh])

    assert confidence(()) > 0.85
    assert confidence(range(len(examples), len(examples) + len(traffic))) == pytest.approx(2 / 3, abs=0.1)


@pytest.mark.parametrize("labels", [(), (0, 1)], ids=["near misses", "texts with two labels"])
def test_a_few_random_texts_that_no_weights_can_fit_leave_the_others_their_confidence(labels):
    world = World()
    examples, traffic, fresh = world.examples(4, 12), world.examples(4, 10), world.examples(4, 10)
    odd = [relabelled(world.example(label), *labels) for label in (0, 1, 2)]

    def confidence(sample):
        rows = range(len(examples), len(examples) + len(sample))
        head, _ = world.fit_and_hold_out(examples + sample, 4, random_rows=rows)
        return np.mean([read(head, each).max() for each in fresh])

    assert confidence(traffic + odd) > confidence(traffic) - 0.04
