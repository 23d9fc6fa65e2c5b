import asyncio
import json
import logging
import pickle
import subprocess
import sys
from itertools import count

import pytest
from helpers import accepted, assert_no_fact, every_fact, triples
from pydantic import ValidationError

from canonfact import CanonfactError, InputError, SemanticNormalizer, SettingsError, evaluate

MAIN, SLEEP = "MEAL_MAIN_CONSUMPTION", "SLEEP_STATE"


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Gabriel ate everything and slept", "Gabriel"),
        ("Gabriel a tout mangé et dormi", "Gabriel"),
        ("Oluwaseun finished all the risotto and dozed off", "Oluwaseun"),
    ],
)
def test_two_events_are_two_facts(nursery, text, name):
    result = nursery.normalize(text)
    assert [(f.subjects, f.dimension, f.value) for f in result.facts] == [
        ([name], MAIN, "ALL"),
        ([name], SLEEP, "ASLEEP"),
    ]
    assert result.degraded == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Gabriel ate and was happy", ["Gabriel:UNSPECIFIED", "Gabriel:HAPPY"]),
        ("Zoé played outside and had a fever", ["Zoé:OUTDOOR_PLAY", "Zoé:FEVER"]),
        ("Gabriel slept all afternoon", ["Gabriel:ASLEEP"]),
        ("Gabriel a dormi toute la matinée", ["Gabriel:ASLEEP"]),
        ("Gabriel slept the whole car journey", ["Gabriel:ASLEEP"]),
        ("Gabriel a dormi une bonne heure", ["Gabriel:ASLEEP"]),
        ("Gabriel cried his eyes out", ["Gabriel:UPSET"]),
        ("Gabriel slept a little", ["Gabriel:ASLEEP"]),
    ],
)
def test_compatible_facts_stay_separate(nursery, text, expected):
    assert accepted(nursery.normalize(text)) == expected


@pytest.mark.parametrize(
    "text",
    [
        "Gabriel slept everything",
        "Gabriel a dormi tout",
        "Gabriel a tout dormi",
        "Nour napped half the couscous",
        "Nour snoozed the peas",
        "Nour sang the yogurt",
        "Nour coughed the curtains",
        "Nour ate a cough",
        "Nour ate half of next month",
    ],
)
def test_nonsense_is_ruled_out_by_a_named_rule(nursery, text):
    result = nursery.normalize(text)
    assert all(fact.confidence < 0.3 for fact in every_fact(result))
    assert any("semantic_nonsense" in each.reason and "semantic_nonsense" in each.rule for each in result.rejected)


@pytest.mark.parametrize("text", ["He did everything", "il a tout fait", "Léa did everything"])
def test_vague_words_stay_below_a_half(nursery, text):
    result = nursery.normalize(text)
    assert all(fact.confidence < 0.5 for fact in every_fact(result))
    assert "ambiguous_dimension" in result.explain()


def test_no_subject_leaves_a_fact_uncertain(nursery):
    result = nursery.normalize("she slept")
    assert_no_fact(result, "ASLEEP", "ambiguous_subject")
    assert [(fact.value, fact.subjects) for fact in result.uncertain] == [("ASLEEP", [])]
    assert result.best == result.uncertain[0]


@pytest.mark.slow
def test_the_development_notes_are_read_well(nursery, request):
    report = evaluate(nursery, request.config.rootpath / "benchmarks" / "data" / "nursery_dev.jsonl")
    assert report.f1 >= 0.97
    assert report.precision >= 0.98
    assert report.out_of_scope.accepted <= 0.04


@pytest.mark.slow
def test_skipping_the_encoder_for_settled_clauses_changes_no_fact(nursery, warm_home, request):
    notes = (request.config.rootpath / "benchmarks/data/nursery_dev.jsonl").read_text(encoding="utf-8").splitlines()
    thorough = SemanticNormalizer(home=warm_home, rules=[lambda candidate: None if candidate.hits else 0])
    for text in (json.loads(line)["text"] for line in notes):
        assert nursery.normalize(text).facts == thorough.normalize(text).facts


def test_explain_shows_each_stage(nursery):
    explanation = nursery.normalize("Gabriel ate everything and had no fever").explain()
    for part in ("clause 1: Gabriel ate everything", "exemplar", "rule keyword", 'denial "no"', "gate: 1 accepted"):
        assert part in explanation


def test_the_json_form_has_text_and_the_eight_names(nursery):
    data = json.loads(nursery.normalize("Léa slept").model_dump_json())
    assert list(data) == ["text", "facts", "uncertain", "rejected", "best", "compounds", "degraded", "usage", "slots"]
    assert set(data["facts"][0]) == {
        "subjects",
        "dimension",
        "value",
        "confidence",
        "span",
        "attributes",
        "source",
        "slots",
        "missing",
        "date",
    }


def test_nothing_done_to_a_result_changes_a_later_one(nursery):
    result = nursery.normalize("Léa has 39 C")
    before = result.model_dump()
    for change in (result.facts.clear, result.facts[0].subjects.clear, result.facts[0].attributes.clear):
        with pytest.raises(TypeError, match="frozen"):
            change()
    with pytest.raises(ValidationError):
        result.facts[0].value = "COUGH"
    result.model_dump()["facts"].clear()
    assert nursery.normalize("Léa has 39 C").model_dump() == before
    assert pickle.loads(pickle.dumps(result)) == result


@pytest.mark.parametrize("text", ["", "  \n\t", "\x00", "...", "\ud800"])
def test_empty_text_gives_an_empty_result(nursery, coding, text):
    assert every_fact(nursery.normalize(text)) == every_fact(coding.normalize(text)) == []


def test_noise_leaves_spans_right_and_reaches_no_output_raw(nursery, caplog):
    text = "\x1b[31m\x00\ud800 Léa\x1b[0m\x07 ate everything 😀 and\u200b slept\x1b]0;title\x07"
    with caplog.at_level(logging.DEBUG, "canonfact"):
        result = nursery.normalize(text)
    evidence = {fact.value: text[slice(*fact.span)] for fact in result.facts}
    assert (evidence["ALL"], evidence["ASLEEP"]) == ("ate everything", "slept")
    shown = result.explain() + repr(result) + nursery.context(result) + caplog.text
    assert not set(shown) & {"\x1b", "\x00", "\x07", "\ud800"}
    assert len(json.loads(result.model_dump_json())["text"]) == len(text)


def test_decomposed_accents_leave_spans_right(nursery):
    text = "Le\u0301a a de la fie\u0300vre"
    (fact,) = nursery.normalize(text).facts
    assert text[slice(*fact.span)] == "fie\u0300vre"


def test_a_long_utterance_is_refused_before_anything_is_loaded(tmp_path):
    normalizer = SemanticNormalizer(home=tmp_path / "unused", model="no-such-model")
    with pytest.raises(InputError, match=r"10,000,000 characters.*10,000"):
        normalizer.normalize("a" * 10_000_000)
    assert not (tmp_path / "unused").exists()


def test_nothing_is_cut_at_the_token_window(nursery):
    text = "the weather report said " + "blah " * 1900 + "then Léa threw up"
    assert triples(nursery.normalize(text)) == {("Léa", "HEALTH_STATUS", "VOMITING")}


@pytest.mark.parametrize(
    ("call", "message"),
    [
        ({"text": None}, "must be a str"),
        ({"text": b"hi"}, "must be a str"),
        ({"text": "hi", "subjects": "Léa"}, "list of names"),
        ({"text": "hi", "subjects": ["Léa", ""]}, "each subject"),
        ({"text": "hi", "history": "earlier"}, "list of turns"),
        ({"text": "hi", "history": [{"role": "judge", "content": "x"}]}, "'judge'"),
        ({"text": "hi", "history": [{"role": "user"}]}, r"history\[0\] must be a str"),
        ({"text": "hi", "history": ["x" * 10_001]}, "over the limit"),
    ],
)
def test_a_bad_call_names_its_cause(nursery, call, message):
    with pytest.raises(InputError, match=message):
        nursery.normalize(**call)


@pytest.mark.parametrize(
    "settings",
    [
        {"accept_threshold": 1.5},
        {"accept_threshold": 0.2},
        {"max_chars": 0},
        {"llm_mode": "never"},
        {"encoder": "a-name"},
        {"rules": ["not a function"]},
        {"chroma_url": "localhost"},
    ],
)
def test_a_bad_setting_is_refused(settings):
    with pytest.raises(SettingsError):
        SemanticNormalizer(**settings)


def test_both_thresholds_are_settings(warm_home):
    assert accepted(SemanticNormalizer(home=warm_home).normalize("Léa slept")) == ["Léa:ASLEEP"]
    assert SemanticNormalizer(home=warm_home, accept_threshold=1).normalize("Léa slept").uncertain[0].value == "ASLEEP"
    strict = SemanticNormalizer(home=warm_home, reject_threshold=0.65).normalize("she slept")
    assert strict.uncertain == []
    assert strict.rejected[0].fact.value == "ASLEEP"


def test_a_batch_is_lazy_ordered_and_like_single_calls(nursery, warm_home):
    fresh = SemanticNormalizer(home=warm_home, cache_size=0)
    endless = fresh.normalize_many(f"Léa slept {minutes} minutes" for minutes in count(10))
    assert [next(endless) for _ in range(5)] == [nursery.normalize(f"Léa slept {n} minutes") for n in range(10, 15)]


def test_a_bad_item_raises_or_takes_its_place(nursery):
    texts = ["Léa slept", 7, "Hugo vomited"]
    results = nursery.normalize_many(texts)
    assert accepted(next(results)) == ["Léa:ASLEEP"]
    with pytest.raises(InputError):
        next(results)
    _, error, last = nursery.normalize_many(texts, on_error="return")
    assert isinstance(error, CanonfactError)
    assert accepted(last) == ["Hugo:VOMITING"]


def test_async_calls_answer_alike(nursery):
    texts = ["Léa slept", "Hugo vomited"]
    assert asyncio.run(nursery.anormalize(texts[0])) == nursery.normalize(texts[0])
    assert asyncio.run(nursery.anormalize_many(texts)) == list(nursery.normalize_many(texts))


@pytest.mark.slow
def test_a_warm_run_imports_no_torch_and_no_framework(warm_home, monkeypatch):
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    script = (
        "import sys, canonfact;"
        "assert canonfact.SemanticNormalizer(home=sys.argv[1]).normalize('Ada slept').facts;"
        "print(*{'torch', 'llama_index', 'langchain_core', 'mcp', 'openai', 'huggingface_hub'} & set(sys.modules))"
    )
    run = subprocess.run([sys.executable, "-c", script, warm_home], capture_output=True, text=True, check=True)
    assert (run.stdout.strip(), run.stderr) == ("", "")
