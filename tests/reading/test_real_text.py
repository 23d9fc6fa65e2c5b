"""Denials, prohibitions and messages as people write them, in packs that have not been trained."""

import json
from functools import cache
from pathlib import Path

import pytest
from helpers import accepted, assert_no_fact, withheld

from canonfact import SemanticNormalizer, create_pack, load_pack
from canonfact.encoder import load_encoder
from canonfact.text import Parser

CASES = Path(__file__).parents[2] / "benchmarks" / "data" / "cases"
STILL_WRONG = {
    "one, two, three, testing",
    "I want to pay by card",
    "shut the garage kill the lights",
    "take the lock off the front door",
    "déverrouille la porte d'entrée",
}


@pytest.fixture(scope="module")
def pack(tmp_path_factory, warm_home):
    @cache
    def normalizer(name):
        if (examples := CASES / "packs" / f"{name}.csv").exists():
            reads = "observations" if name in ("care", "symptoms") else "requests"
            name = create_pack(tmp_path_factory.mktemp("packs") / name, examples, reads=reads)
        return SemanticNormalizer(name, home=warm_home, progress=False)

    return normalizer


def values(result):
    return [fact.value for fact in result.facts]


def listed_cases():
    for case in map(json.loads, (CASES / "cases.jsonl").read_text(encoding="utf-8").splitlines()):
        marks = [pytest.mark.xfail] if case["text"] in STILL_WRONG else []
        if "attributes" not in case and case["kind"] not in ("number", "clock time"):
            yield pytest.param(case, id=f"{case['kind']}: {case['text'][:40]}", marks=marks)


@pytest.mark.parametrize("case", list(listed_cases()))
def test_the_listed_cases(pack, case):
    result = pack(case["pack"]).normalize(case["text"])
    got, subjects = set(values(result)), {name for fact in result.facts for name in fact.subjects}
    about = " ".join([*subjects, *(str(fact.attributes.get("target")) for fact in result.facts)])
    assert got == set(case.get("want", got)) and got.isdisjoint(case.get("never", ())), result.explain()
    assert not any(case[key] in about for key in ("never_target", "never_subject") if key in case)
    assert len(subjects) == case.get("subjects", len(subjects))


@pytest.mark.parametrize(
    ("denied", "stated"),
    [
        ("Omar hat kein Fieber", "Omar hat Fieber"),
        ("Omar no presenta fiebre", "Omar presenta fiebre"),
        ("Omar non ha la febbre", "Omar ha la febbre"),
        ("O Omar não tem febre", "O Omar tem febre"),
        ("Omar heeft geen koorts", "Omar heeft koorts"),
        ("У Омара нет температуры", "У Омара высокая температура"),
    ],
)
def test_a_denial_is_seen_in_a_language_that_the_pack_does_not_name(pack, denied, stated):
    assert values(pack("symptoms").normalize(stated)) == ["fever"]
    assert_no_fact(pack("symptoms").normalize(denied), "fever", "denial")


def test_what_only_the_probe_finds_denied_is_uncertain(pack):
    assert [fact.value for fact in pack("symptoms").normalize("У Омара нет температуры").uncertain] == ["fever"]


@pytest.mark.parametrize(
    ("text", "code"),
    [("Dor no peito", "pt"), ("Kein Fieber", "de"), ("niega fiebre", "es"), ("no feaver", "en"), ("mal de tête", "fr")],
)
def test_the_language_of_a_short_sentence(text, code):
    assert Parser(load_pack("nursery")).parse(text).clauses[0].sentence.words.code == code


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        ("Nora usually has a cough", "habit"),
        ("Nora had a cough last winter", "past"),
        ("Nora has a family history of cough", "other_subject"),
        ("Her brother has a cough", "other_subject"),
        ("Syrup to prevent a cough", "condition"),
        ("Is there a cough", "question"),
        ("Nora has no problems with a cough", "denial"),
    ],
)
def test_the_reason_is_typed(pack, text, rule):
    assert_no_fact(pack("symptoms").normalize(text), "cough", rule)


def test_a_subject_is_not_cut_from_its_denied_verb(pack):
    assert values(pack("care").normalize("The daughter came to see Harold")) == ["FAMILY"]
    assert not pack("care").normalize("The daughter never came to see Harold").facts


def test_a_paraphrase_can_be_taken_back(pack):
    result = pack("care").normalize("Bill refused his pills - scrap that, wrong chart, he took all his tablets")
    assert values(result) == ["TAKEN"]
    assert ("REFUSED", "self_correction") in withheld(result)


@pytest.mark.parametrize(
    ("query", "label"), [("Who refused medication?", "MEDICATION=REFUSED"), ("Who didn't sleep well?", "SLEEP=POOR")]
)
def test_a_query_for_a_negative_value_asks_for_it(pack, query, label):
    (ask,) = pack("care").read_query(query).asks
    assert (str(ask), ask.denied) == (label, False)


@pytest.mark.parametrize(
    "text",
    [
        "Delete auth.py. Oh, never mind.",
        "You can't delete auth.py",
        "Stop deleting auth.py",
        "Should I delete auth.py?",
        "Deleting auth.py would break the login",
    ],
)
def test_a_deletion_that_is_not_asked_for(pack, text):
    result = pack("coding").normalize(text)
    assert not result.facts
    assert "DELETE" in {value for value, _ in withheld(result)}


def test_an_ending_denies_its_word(pack):
    result = pack("nursery").normalize("Tom ist fieberfrei")
    assert (result.facts, result.trace.clauses[0].cues) == ([], ('denial "fieberfrei"',))


@pytest.mark.parametrize("text", ["Ben | Fever | No", "Ben\nFever:\nNo", "Ben Fever: -"])
def test_a_fever_that_is_not_stated(pack, text):
    assert_no_fact(pack("nursery").normalize(text), "FEVER", "denial")


def test_a_heading_is_no_signature(pack):
    assert values(pack("bot").normalize("I hope you can help.\n\nMy Account\nI forgot my password")) == [
        "reset_password"
    ]


@pytest.mark.parametrize("text", ["Léa might have a fever", "she has a fever"])
def test_a_doubt_follows_a_lower_threshold_down(warm_home, text):
    result = SemanticNormalizer(home=warm_home, accept_threshold=0.4).normalize(text)
    assert not result.facts
    assert [fact.value for fact in result.uncertain] == ["FEVER"]


@pytest.mark.parametrize(
    "text",
    [
        "Hi team,\n\nI forgot my password.\n\nKind regards,\nAnn Dale\nRefunds Department",
        "I forgot my password\n\nOn Monday, Support wrote:\n> Would you like a refund?",
        "Forget the refund. I forgot my password",
        "Thanks for the refund. I forgot my password",
        "I want a refund, never mind. I forgot my password",
    ],
)
def test_only_the_writers_standing_request_counts(pack, text):
    assert values(pack("bot").normalize(text)) == ["reset_password"]


def test_a_long_list_costs_the_encoder_no_more_than_its_length(tmp_path, warm_home):
    class Counting:
        fingerprint, characters = "counting", 0

        def encode(self, texts):
            self.characters += sum(map(len, texts))
            return load_encoder().encode(texts)

    encoder, spent = Counting(), []
    folder = create_pack(tmp_path / "home", CASES / "packs" / "home.csv")
    normalizer = SemanticNormalizer(folder, home=warm_home, encoder=encoder, cache_size=0, progress=False)
    normalizer.build_index()
    for items in (20, 80):
        encoder.characters = 0
        normalizer.normalize(", ".join(f"lock door {number}" for number in range(10, 10 + items)))
        spent.append(encoder.characters)
    assert spent[0] < spent[1] < 4.5 * spent[0]


def test_a_corrected_text_takes_its_subject_from_the_call(home):
    normalizer = SemanticNormalizer(home=home)
    normalizer.learn("she went full potato", ["SLEEP_STATE=RESTING"], history=["Ada arrived"])
    normalizer.learn("Lea went full potato", ["SLEEP_STATE=RESTING"])
    assert accepted(normalizer.normalize("she went full potato")) == ["Ada:RESTING"]
    assert accepted(normalizer.normalize("she went full potato", history=["Mia arrived"])) == ["Mia:RESTING"]
    assert accepted(normalizer.normalize("Lea went full potato", subjects=["Léa Roy"])) == ["Léa Roy:RESTING"]
