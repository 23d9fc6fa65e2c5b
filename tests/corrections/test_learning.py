import json
import random
import shutil

import pytest
from helpers import HOME_PACK, SUPPORT, accepted, assert_no_fact, assert_unread

from canonfact import CanonicalFact, InputError, Label, SemanticNormalizer, create_pack, load_pack
from canonfact.pack.authoring import add_examples

FORMAT_1_RECORD = (
    '{"format": 1, "text": "Ada did a zoomie", "learned_at": 1.0, "facts": [{"subjects": ["Ada"], '
    '"dimension": "CHILD_MOOD", "value": "EXCITED", "confidence": 1.0, "span": [0, 16], "attributes": {}, '
    '"source": "learned"}]}'
)


@pytest.fixture
def normalizer(home):
    return SemanticNormalizer()


def assert_untaught(result):
    """No fact, because exemplars were retrieved and none is a correction."""
    assert (result.facts, {hit.tier for hit in result.trace.clauses[0].hits}) == ([], {"pack"})


def test_the_same_text_gives_exactly_its_facts_over_every_rule(normalizer):
    text = "Gabriel slept everything"
    assert_no_fact(normalizer.normalize(text), "ASLEEP", "semantic_nonsense")
    normalizer.learn(text, ["MEAL_MAIN_CONSUMPTION=ALL", "sleep_state=asleep"])
    result = normalizer.normalize(text)
    assert sorted(accepted(result)) == ["Gabriel:ALL", "Gabriel:ASLEEP"]
    assert {fact.source for fact in result.facts} == {"learned"}


def test_each_fact_takes_the_subject_of_its_own_clause(normalizer):
    text = "Ada conked out and Cyrus is a total gremlin"
    normalizer.learn(text, ["CHILD_MOOD=CRANKY", "SLEEP_STATE=ASLEEP"])
    assert accepted(normalizer.normalize(text)) == ["Ada:ASLEEP", "Cyrus:CRANKY"]


def test_a_fact_is_kept_as_given(normalizer):
    fact = CanonicalFact(subjects=["Bo"], dimension="HEALTH_STATUS", value="FEVER", attributes={"temperature": 39})
    normalizer.learn("toasty\ud800", [fact])
    (got,) = normalizer.normalize("toasty\ud800").facts
    assert (got.subjects, got.label, got.attributes, got.span) == (["Bo"], fact.label, {"temperature": 39}, (0, 7))


def test_paraphrases_follow_whatever_the_name_but_still_pass_scope(normalizer):
    assert_unread(normalizer.normalize("Hugo went full potato mode today"))
    normalizer.learn("Ada went full potato mode", ["SLEEP_STATE=RESTING"])
    assert accepted(normalizer.normalize("Hugo went full potato mode")) == ["Hugo:RESTING"]
    assert accepted(normalizer.normalize("Hugo went full potato mode today")) == ["Hugo:RESTING"]
    assert_no_fact(normalizer.normalize("Hugo never went full potato mode"), "RESTING", "denial")
    assert accepted(normalizer.normalize("Hugo ate all his potatoes")) == ["Hugo:ALL"]


def test_a_keyword_reading_can_be_corrected_or_refused(normalizer):
    normalizer.learn("Ada had a power nap", ["SLEEP_STATE=RESTING"])
    normalizer.learn("Ada is happy as a clam shell", [])
    assert accepted(normalizer.normalize("Hugo had a power nap")) == ["Hugo:RESTING"]
    assert_no_fact(normalizer.normalize("Hugo is happy as a clam shell"), "HAPPY", "learned_priority")
    assert accepted(normalizer.normalize("Hugo fell asleep and is happy")) == ["Hugo:ASLEEP", "Hugo:HAPPY"]


def test_refusing_a_denial_teaches_nothing_against_the_assertion(normalizer):
    normalizer.learn("Ada has no fever", [])
    assert accepted(normalizer.normalize("Hugo has a fever")) == ["Hugo:FEVER"]


@pytest.fixture(scope="module")
def gauges(tmp_path_factory):
    examples = {
        "FAULT=vibration": ["vibration is high", "shaking badly", "heavy vibration", "vibrates a lot"],
        "FAULT=leak": ["is leaking", "oil leak", "dripping water", "leak at the seal"],
        "FAULT=noise": ["is noisy", "grinding noise", "squeals loudly", "rattling sound"],
    }
    return create_pack(tmp_path_factory.mktemp("packs") / "gauges", examples, reads="observations")


@pytest.mark.parametrize(
    ("refused", "other"),
    [
        ("vibration within limits", "vibration above limits"),
        ("vibration at the usual level", "vibration at a high level"),
        ("vibration sensor ordered", "vibration"),
    ],
)
def test_a_refusal_leaves_other_words_a_fact(gauges, home, refused, other):
    normalizer = SemanticNormalizer(gauges)
    normalizer.learn(refused, [])
    assert [fact.value for fact in normalizer.normalize(other).facts] == ["vibration"]
    assert normalizer.normalize(f"{refused} again").facts == []


def test_no_fact_comes_from_a_word_that_a_corrected_text_happens_to_hold(gauges, home):
    normalizer = SemanticNormalizer(gauges)
    texts = ["Pump P-7 was painted", "Pump P-7 is noisy", "Pump P-204", "Pump P-204 restarted this morning"]
    before = [accepted(normalizer.normalize(text)) for text in texts]
    normalizer.learn("Pump P-204 suinte au presse-étoupe ce matin", ["FAULT=leak"])
    assert [accepted(normalizer.normalize(text)) for text in texts] == before
    assert accepted(normalizer.normalize("Pump P-7 suinte au presse-étoupe")) == ["P-7:leak"]


def test_after_any_learning_and_forgetting_it_reads_as_a_new_start_does(normalizer):
    texts = ["Ada did a zoomie", "Tom did a zoomie.", "Ada conked out", "Mia ate everything", "Ada is a total gremlin"]
    facts, chance = [["CHILD_MOOD=CRANKY"], ["SLEEP_STATE=ASLEEP"], []], random.Random(0)
    probes = ["Zoe did a zoomie", "Zoe did a big zoomie", "Zoe just conked out", "Zoe ate everything", "a gremlin"]
    for step in range(1, 31):
        text = chance.choice(texts)
        normalizer.learn(text, chance.choice(facts)) if chance.random() < 0.6 else normalizer.forget(text)
        results = list(map(normalizer.normalize, probes))
        if step % 10 == 0:
            assert results == list(map(SemanticNormalizer().normalize, probes))


def test_a_request_and_its_paraphrase_change_label(tmp_path, home):
    normalizer = SemanticNormalizer(create_pack(tmp_path / "support", SUPPORT))
    assert normalizer.normalize("my parcel arrived smashed").best.value == "delivery"
    normalizer.learn("my parcel arrived broken", ["INTENT=refund"])
    assert accepted(normalizer.normalize("my parcel arrived smashed")) == [":refund"]
    assert accepted(normalizer.normalize("where is my package")) == [":delivery"]


def test_the_newest_wins_and_forget_undoes_it(normalizer):
    before = [normalizer.normalize(f"{name} slept") for name in ("Ada", "Hugo")]
    normalizer.learn("Ada slept", ["SLEEP_STATE=RESTING"])
    normalizer.learn("Ada slept", ["CHILD_MOOD=CALM"])
    assert accepted(normalizer.normalize("Ada slept")) == ["Ada:CALM"]
    assert len(normalizer.corrections) == 1
    assert (normalizer.forget("Ada slept"), normalizer.forget("Ada slept")) == (True, False)
    assert [normalizer.normalize(f"{name} slept") for name in ("Ada", "Hugo")] == before


@pytest.mark.parametrize(
    ("text", "facts", "message"),
    [
        ("Ada slept", ["SLEEP_STATE=ASLEP"], "did you mean ASLEEP"),
        ("Ada slept", ["ALL"], "DIMENSION=VALUE"),
        ("Ada slept", None, "must be a list"),
        (" ", [], "empty"),
    ],
)
def test_a_bad_correction_is_refused_and_not_stored(normalizer, text, facts, message):
    with pytest.raises(InputError, match=message):
        normalizer.learn(text, facts)
    assert list(normalizer.corrections) == []


@pytest.mark.slow
def test_corrections_outlive_the_index_the_model_and_a_pack_edit(make_pack, home, caplog):
    folder, text = make_pack(HOME_PACK), "the drawbridge is down"
    SemanticNormalizer(folder).learn(text, ["DOOR=OPEN"])
    shutil.rmtree(home / "indexes")
    other_model = SemanticNormalizer(folder, model="sentence-transformers/all-MiniLM-L6-v2")
    assert accepted(other_model.normalize("the drawbridge was down")) == [":OPEN"]
    assert_untaught(SemanticNormalizer(make_pack(HOME_PACK)).normalize(text))

    (folder / "lexicon.json").write_text(json.dumps(HOME_PACK | {"DOOR": {"LOCKED": ["is locked"]}}))
    edited = SemanticNormalizer(folder)
    assert_untaught(edited.normalize(text))
    assert [each.text for each in edited.corrections.stale()] == [text]
    assert "has left the pack" in caplog.text

    (folder / "lexicon.json").write_text(json.dumps(HOME_PACK))
    assert SemanticNormalizer(folder).normalize(text).best.source == "learned"


def test_an_export_imports_whole_or_not_at_all(normalizer, tmp_path):
    normalizer.learn("Ada slept\n", ["SLEEP_STATE=RESTING"])
    file = tmp_path / "export.jsonl"
    assert normalizer.corrections.export(file) == 1
    other = SemanticNormalizer(home=tmp_path / "other").corrections
    good = file.read_text()
    file.write_text(good + '{"format": 3}\n')
    with pytest.raises(InputError, match=r"line 2.*format 3"):
        other.import_from(file)
    assert list(other) == []
    file.write_text(good)
    assert (other.import_from(file), other.import_from(file)) == (1, 0)
    assert list(other) == list(normalizer.corrections)


def test_a_format_1_record_still_opens(normalizer, tmp_path):
    (tmp_path / "old.jsonl").write_text(FORMAT_1_RECORD)
    normalizer.corrections.import_from(tmp_path / "old.jsonl")
    assert accepted(normalizer.normalize("Ada did a zoomie")) == ["Ada:EXCITED"]


def test_recurring_corrections_become_suggestions_that_can_be_accepted(make_pack, home):
    folder = make_pack(HOME_PACK)
    normalizer = SemanticNormalizer(folder)
    normalizer.learn("Tom soaked the beds", ["PLANT=WATERED"])
    assert normalizer.corrections.suggestions() == []
    normalizer.learn("Ada soaked the beds", ["PLANT=WATERED"])
    (suggestion,) = normalizer.corrections.suggestions()
    assert suggestion[:3] == (Label("PLANT", "WATERED"), ("soaked the beds",), 2)
    add_examples(folder, [suggestion[:2]])
    assert "soaked the beds" in load_pack(folder).values("PLANT")["WATERED"].examples
    assert SemanticNormalizer(folder).corrections.suggestions() == []
