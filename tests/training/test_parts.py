"""The parts of training that need no model."""

import zlib
from collections import Counter
from itertools import count
from random import Random

import numpy as np
import pytest
from training_packs import NOTES, REQUESTS

from canonfact import create_pack, load_pack
from canonfact.evaluation.metrics import Scores
from canonfact.reading import Reader
from canonfact.text import Parser
from canonfact.training.composer import Composer
from canonfact.training.data import chosen_examples, gather
from canonfact.training.frames import all_frames
from canonfact.training.report import Comparison, helped
from canonfact.training.schedule import Schedule, planned_steps


def embed(texts):
    rows = [np.random.default_rng(zlib.crc32(text.encode())).standard_normal(32) for text in texts]
    return np.array(rows, dtype=np.float32).reshape(-1, 32)


def composed(folder, examples, reads, amount=2000):
    pack = load_pack(create_pack(folder, examples, reads=reads))
    material = gather(
        Reader(Parser(pack)), chosen_examples(pack, [], Random(0)), embed, lambda texts: [False] * len(texts)
    )
    composer = Composer(material, reads, Random(0))
    return material, [part for _ in range(amount) for part in composer.text() if part.labels]


def test_a_small_label_is_drawn_more_than_its_share(tmp_path):
    examples = {"large": [f"please check order {n}" for n in range(300)], "small": REQUESTS["refund"][:3]}
    _, parts = composed(tmp_path, examples, "requests")
    drawn = Counter(part.labels for part in parts)
    assert drawn[(1,)] / drawn.total() > 0.08


def test_examples_in_french_get_french_frames(tmp_path):
    plants = ("rosiers", "tomates", "pots", "semis", "lis", "buis", "pins", "ifs")
    examples = {"SOIN=eau": [f"elle a arrosé les {plant}" for plant in plants]}
    _, parts = composed(tmp_path, examples, "observations")
    assert any("arrosé les" in part.text and "aujourd'hui" in part.text for part in parts)


def test_held_out_rows_leave_each_label_most_of_its_own_and_have_no_twin(tmp_path):
    examples = REQUESTS | {"rare": ["gift wrap it", "Gift wrap it.", "add a ribbon"]}
    pack = load_pack(create_pack(tmp_path, examples))
    for seed in range(20):
        chosen = chosen_examples(pack, [], Random(seed))
        held = Counter(each.labels[0].value for each, out in chosen.items() if out)
        assert len(chosen) == 26 and held.total() == 6 and max(held.values()) <= 2 and not held["rare"]


@pytest.mark.parametrize("code", list(all_frames()))
def test_every_frame_holds_the_example(code):
    frames = [frame for own in all_frames()[code].frames.values() for frame in own]
    assert frames and all("EXAMPLE" in frame.format(text="EXAMPLE", who="she") for frame in frames)


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("Mia waterd THE\n\nseedlngs 👍🏽", "watered the ; seedlings"),
        ("it wouldnt start and didn’t run", "wouldnt start and didn't run"),
        ("the beds were wagered", "the beds were wagered"),
        ("wczoraj wszystkie grządki waterd podlane", "wczoraj wszystkie grządki waterd podlane"),
    ],
)
def test_the_encoder_reads_mended_words_that_keep_their_places(tmp_path, text, read):
    pack = load_pack(create_pack(tmp_path, NOTES, reads="observations"))
    parser = Parser(pack)
    found = parser.encoder_input(parser.parse(text))
    assert found.text == read
    assert len(found.origins) == len(found.text) and found.origins == sorted(found.origins)


@pytest.mark.parametrize(("seconds_a_step", "taken"), [(0.5, 100), (1.0, 100), (4.0, 25)])
def test_the_clock_only_cuts_a_training_that_would_overrun(monkeypatch, seconds_a_step, taken):
    ticks = count()
    monkeypatch.setattr("canonfact.training.schedule.time.monotonic", lambda: next(ticks) * seconds_a_step)
    assert len(list(Schedule(steps=100, seconds=100).until(1))) == taken


def test_more_minutes_give_more_steps_up_to_a_limit():
    steps = [planned_steps(150, minutes, 2.0) for minutes in (0.1, 2, 8, 60, 600)]
    assert steps[0] < steps[1] < planned_steps(150, None, 2.0) < steps[2] < steps[3] == steps[4]


@pytest.mark.parametrize(
    ("rows", "composed", "verdict"),
    [((0.9, 0.9), (0.6, 0.8), True), ((0.9, 0.7), (0.5, 0.9), False), ((0.9, 0.9), (0.8, 0.8), False)],
)
def test_training_helped_only_if_it_gains_and_examples_lose_little(rows, composed, verdict):
    def comparison(f1s):
        before, after = (Scores(rows=50, precision=f1, recall=f1, f1=f1, exact=f1) for f1 in f1s)
        return Comparison(untrained=before, trained=after)

    assert helped(comparison(rows), comparison(composed)) is verdict
