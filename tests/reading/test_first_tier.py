"""Plain requests that the first tier is sure of need no pass of the encoder."""

import csv
import shutil
from pathlib import Path

import numpy as np
import pytest

from canonfact import SemanticNormalizer, create_pack
from canonfact.classifier import Example
from canonfact.classifier.first_tier import fit_first_tier
from canonfact.encoder.onnx_model import OnnxEncoder
from canonfact.text.request import checked_subjects

EXAMPLES = Path(__file__).parents[2] / "benchmarks" / "data" / "cases" / "packs" / "bot.csv"
PLAIN = "I forgot my password again"
OPENINGS = ["", "hi ", "hello ", "ok so ", "listen ", "hey ", "right ", "well ", "good morning ", "sorry "]


@pytest.fixture(scope="module")
def bot(tmp_path_factory, warm_home):
    with EXAMPLES.open(encoding="utf-8") as file:
        rows = [(opening + row["text"], row["label"]) for row in csv.DictReader(file) for opening in OPENINGS]
    normalizer = SemanticNormalizer(create_pack(tmp_path_factory.mktemp("bot"), rows), home=warm_home, cache_size=0)
    normalizer.normalize("hello")
    return normalizer


@pytest.fixture
def passes(monkeypatch):
    made, run = [], OnnxEncoder._run
    monkeypatch.setattr(OnnxEncoder, "_run", lambda self, *given: made.append(given) or run(self, *given))
    return made


def test_a_plain_request_takes_no_pass_and_explain_says_so(bot, passes):
    result = bot.normalize(PLAIN)
    assert ([fact.value for fact in result.facts], passes) == (["reset_password"], [])
    assert "tier: first" in result.explain()


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("I don't want a refund", []),
        ("I forgot my password and I want a refund", ["reset_password", "refund"]),
        ("who painted the Mona Lisa", []),
        ("I forgot my password again, cash returned", ["reset_password", "refund"]),
    ],
)
def test_cues_several_requests_and_strange_words_go_on_to_the_encoder(bot, passes, text, expected):
    result = bot.normalize(text)
    assert ([fact.value for fact in result.facts], result.trace.tier) == (expected, "encoder")
    assert passes


def test_a_result_does_not_depend_on_its_batch(bot):
    texts = [PLAIN, "where is my order, and I want a refund", "lock the door please", "lovely day"]
    assert list(bot.normalize_many(texts)) == list(map(bot.normalize, texts))


def test_a_question_that_runs_on_goes_to_the_encoder(bot):
    assert bot.normalize(f"{PLAIN} what is that").trace.tier == "encoder"


def test_a_small_pack_has_no_tier_for_one_shared_word_to_sway(tmp_path, warm_home):
    result = SemanticNormalizer(create_pack(tmp_path, EXAMPLES.with_name("shop.csv")), home=warm_home).normalize(
        "I want to order"
    )
    assert (result.facts, result.trace.tier) == ([], "encoder")


def test_a_scoring_rule_of_the_callers_sees_the_rivals(bot, warm_home):
    seen = set()
    SemanticNormalizer(bot.pack, home=warm_home, rules=[lambda candidate: seen.add(candidate.label)]).normalize(PLAIN)
    assert len(seen) > 1


@pytest.mark.parametrize("taught", [["human_agent"], ["reset_password", "human_agent"]])
def test_a_correction_reaches_texts_that_the_first_tier_would_answer(bot, tmp_path, taught):
    shutil.copytree(folder := bot.build_index().folder, tmp_path / "indexes" / folder.name)
    normalizer = SemanticNormalizer(bot.pack, home=tmp_path)
    normalizer.learn("I forgot my password again, ugh", taught)
    assert normalizer.normalize(PLAIN).trace.tier == "encoder"


def test_there_is_no_tier_where_words_alone_would_cost_accuracy():
    def example(text, label):
        return Example(text, np.eye(4, dtype=np.float32)[label], (label,))

    examples = [
        example(f"{word} thing {number}", at) for at, word in enumerate(["red", "blue"]) for number in range(250)
    ]

    def fitted(rows):
        sure = np.eye(2)[[each.labels[0] for each in rows]]
        return fit_first_tier(rows, [], [], sure, lambda text: np.eye(4, dtype=np.float32)[int("blue" in text)])

    assert fitted(examples).threshold == 0.85
    exceptions = fitted([*examples, *(example(f"red thing {number}", 1) for number in range(900, 903))])
    assert exceptions is None or exceptions.threshold > 0.85


def test_cached_results_share_one_copy_of_a_roster():
    assert checked_subjects([f"name {n}" for n in range(9)]) is checked_subjects([f"name {n}" for n in range(9)])
