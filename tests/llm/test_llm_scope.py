"""The LLM never has the last word, and a right answer is not held against it."""

import pytest
from helpers import assert_no_fact
from llm_mock import BASE_URL, call, serving, told

from canonfact import LLM, SemanticNormalizer

FEVER, COUGH = "HEALTH_STATUS=FEVER", "HEALTH_STATUS=COUGH"
ASLEEP, NO_SLEEP = "SLEEP_STATE=ASLEEP", "SLEEP_STATE=REFUSED_SLEEP"
ALL, NOTHING = "MEAL_MAIN_CONSUMPTION=ALL", "MEAL_MAIN_CONSUMPTION=NOTHING"
TIRED, HAPPY = "CHILD_MOOD=TIRED", "CHILD_MOOD=HAPPY"


@pytest.fixture
def service():
    with serving() as service:
        yield service


@pytest.fixture(scope="module")
def notes(warm_home):
    return SemanticNormalizer("nursery", home=warm_home, llm=LLM(base_url=BASE_URL), llm_mode="always")


@pytest.fixture(scope="module")
def requests(warm_home):
    return SemanticNormalizer("coding", home=warm_home, llm=LLM(base_url=BASE_URL), llm_mode="always")


def from_llm(facts):
    return [fact for fact in facts if fact.source == "llm"]


UNASSERTED = {
    "denial": [
        ("Léa has no fever", "Léa", FEVER, "fever"),
        ("Léa has no fever", "Léa", FEVER, "Léa"),
        ("Léa n'a pas de fièvre", "Léa", FEVER, "fièvre"),
        ("Léa has no cough or fever", "Léa", FEVER, "fever"),
        ("Léa has no fever and played outside", "Léa", FEVER, "played outside"),
        ("Léa has a fever but Hugo has no fever", "Hugo", FEVER, "fever"),
        ("Léa slept but Hugo didn't", "Hugo", ASLEEP, "Hugo"),
        ("Léa didn't sleep", "Léa", ASLEEP, "sleep"),
        ("No nap for Léa", "Léa", ASLEEP, "nap"),
        ("Léa refused her nap", "Léa", ASLEEP, "her nap"),
        ("Léa didn't touch her pasta", "Léa", ALL, "her pasta"),
        ("Léa didn't eat everything", "Léa", ALL, "eat everything"),
        ("Léa is not like a furnace", "Léa", FEVER, "like a furnace"),
    ],
    "plan": [
        ("Léa will nap after lunch", "Léa", ASLEEP, "nap"),
        ("Léa played and will recharge her batteries later", "Léa", ASLEEP, "recharge her batteries"),
        ("Léa va dormir", "Léa", ASLEEP, "dormir"),
    ],
    "question": [("Did Léa eat everything?", "Léa", ALL, "eat everything")],
    "condition": [("If Léa has a fever, call me", "Léa", FEVER, "has a fever")],
    "request": [("Please give Léa Calpol", "Léa", "MEDICATION_TYPE=PAIN_RELIEVER", "Calpol")],
    "self_correction": [("Léa ate everything, no wait, half", "Léa", ALL, "ate everything")],
    "range": [("Léa's temperature is 36.8", "Léa", FEVER, "temperature")],
    "semantic_nonsense(sleep)": [
        ("Gabriel slept everything", "Gabriel", ASLEEP, "slept"),
        ("Gabriel slept everything", "Gabriel", ALL, "everything"),
        ("Gabriel slept everything and played outside", "Gabriel", ASLEEP, "played outside"),
        ("Gabriel played outside and slept everything", "Gabriel", ALL, "everything"),
        ("Gabriel slept everything, then played", "Gabriel", "MEAL_MAIN_CONSUMPTION=HALF", "everything"),
    ],
    "other_subject": [
        ("Mum has a fever", "Mum", FEVER, "fever"),
        ("Léa's mum has a fever", "Léa", FEVER, "fever"),
        ("Léa's mum has a fever", "Léa's mum", FEVER, "fever"),
        ("Léa's dad is running on fumes", "Léa", TIRED, "running on fumes"),
        ("Mum has a fever and Léa played outside", "Léa", FEVER, "fever"),
        ("Mrs Smith has a cough", "Smith", COUGH, "cough"),
        ("Léa played outside. I am exhausted", "Léa", TIRED, "exhausted"),
        ("Léa played outside. I am running on fumes", "Léa", TIRED, "running on fumes"),
    ],
}


@pytest.mark.parametrize(
    ("rule", "text", "who", "label", "words"), [(rule, *row) for rule, rows in UNASSERTED.items() for row in rows]
)
def test_what_the_words_do_not_assert_is_rejected_however_it_is_quoted(notes, service, rule, text, who, label, words):
    for evidence in (words, text):
        service.says([call(who, label, evidence)])
        result = notes.normalize(text)
        assert not from_llm(result.facts + result.uncertain), evidence
        assert from_llm(item.fact for item in result.rejected if item.rule == rule), evidence


RIGHT = [
    ("Léa didn't sleep", "Léa", NO_SLEEP, "didn't sleep"),
    ("Léa didn't get any Zs", "Léa", NO_SLEEP, "didn't get any Zs"),
    ("Léa didn't touch her pasta", "Léa", NOTHING, "didn't touch her pasta"),
    ("Léa n'a rien mangé", "Léa", NOTHING, "rien mangé"),
    ("Léa slept but Hugo didn't", "Hugo", NO_SLEEP, "Hugo didn't"),
    ("Léa slept but Hugo didn't", "Léa", ASLEEP, "slept"),
    ("Léa is running on fumes", "Léa", TIRED, "running on fumes"),
    ("Léa is like a furnace", "Léa", FEVER, "like a furnace"),
    ("Léa vacuumed up the lot with no tears", "Léa", ALL, "vacuumed up the lot"),
    ("Léa has a cough but no fever", "Léa", COUGH, "cough"),
    ("Léa had no fever at 9 but she has a fever now", "Léa", FEVER, "fever"),
    ("Léa has a fever. Hugo is the same", "Hugo", FEVER, "Hugo is the same"),
    ("Mum said Léa has a fever", "Léa", FEVER, "fever"),
    ("I gave Léa Calpol", "Léa", "MEDICATION_TYPE=PAIN_RELIEVER", "Calpol"),
    ("Gabriel slept all afternoon", "Gabriel", ASLEEP, "slept"),
    ("Louison a tout mangé, Paolo seulement la moitié", "Paolo", "MEAL_MAIN_CONSUMPTION=HALF", "la moitié"),
    ("Léa and Hugo slept", "Léa,Hugo", ASLEEP, "slept"),
]


@pytest.mark.parametrize(("text", "who", "label", "words"), RIGHT)
def test_a_right_answer_is_accepted_however_it_is_quoted(notes, service, text, who, label, words):
    for evidence in (words, text):
        service.says([call(who, label, evidence)])
        result = notes.normalize(text)
        assert told(result.facts) == [f"{who} {label}"], result.explain()
        assert (result.facts[0].source, result.facts[0].confidence) == ("llm", 0.99)


def test_another_persons_fact_does_not_hide_a_paraphrase(notes, service):
    service.says([call("Léa", TIRED, "running on fumes")])
    assert told(notes.normalize("Mum is tired and Léa is running on fumes").facts) == [f"Léa {TIRED}"]


def test_one_call_for_two_subjects_holds_for_the_one_it_is_asserted_of(notes, service):
    text = "Léa has a fever but Hugo has no fever"
    service.says([call("Léa,Hugo", FEVER, text)])
    result = notes.normalize(text)
    assert told(result.facts) == [f"Léa {FEVER}"]
    assert f"Hugo {FEVER}" in told(item.fact for item in result.rejected)


@pytest.mark.parametrize(
    ("text", "who", "words", "cap"),
    [
        ("Maybe Léa has a fever", "Léa", "fever", "hedge"),
        ("Maybe Léa is like a furnace", "Léa", "like a furnace", "hedge"),
        ("Léa has a fever. Hugo played", "Hugo", "fever", "subject"),
        ("Léa's cardigan has a fever", "Léa", "fever", "subject"),
        ("She has a fever", "She", "fever", "ambiguous_subject"),
    ],
)
def test_a_hedge_the_wrong_name_or_no_name_leaves_a_fact_uncertain(notes, service, text, who, words, cap):
    for evidence in (words, text):
        service.says([call(who, FEVER, evidence)])
        result = notes.normalize(text)
        assert_no_fact(result, "FEVER", cap)
        assert from_llm(result.uncertain), evidence


def test_a_subject_comes_from_the_history_as_it_was_spelled(notes, service):
    history = [{"role": "assistant", "content": "How was Léa?"}, "I'll tell you about Hugo later"]
    service.says([call("lea", ASLEEP, "slept")])
    assert told(notes.normalize("She slept", history=history).facts) == [f"Léa {ASLEEP}"]


def test_a_subject_comes_from_the_roster_and_one_off_it_is_uncertain(notes, service):
    service.says([call("Léa,Hugo", ASLEEP, "slept")])
    assert told(notes.normalize("They both slept", subjects=["Léa", "Hugo"]).facts) == [f"Léa,Hugo {ASLEEP}"]
    result = notes.normalize("Léa and Hugo slept", subjects=["Léa", "Léo"])
    assert (told(result.facts), told(result.uncertain)) == ([f"Léa {ASLEEP}"], [f"Hugo {ASLEEP}"])


@pytest.mark.parametrize("who", ["", "she"])
def test_a_call_that_names_nobody_is_about_the_subject_of_its_clause(notes, service, who):
    service.says([call(who, ASLEEP, "slept")])
    assert told(notes.normalize("Léa came in and she slept").facts) == [f"Léa {ASLEEP}"]


def test_a_vague_clause_stays_vague(notes, service):
    service.says([call("Léa", ALL, "had it")])
    result = notes.normalize("Léa had it")
    assert not result.facts
    assert result.rejected[0].rule.startswith("ambiguous_dimension")


def test_a_word_that_states_the_fact_is_no_subject(notes, service):
    service.says([call("fever", FEVER, "fever")])
    assert_no_fact(notes.normalize("Has a fever"), "FEVER", "other_subject")


@pytest.mark.parametrize("weaker", [ASLEEP, ALL])
def test_of_two_incompatible_facts_the_one_that_the_model_is_surer_of_stays(notes, service, weaker):
    words = {ASLEEP: "sleeping", ALL: "ate everything"}
    service.says([call("Léa", label, words[label], 0.8 if label == weaker else 0.9) for label in words])
    facts = notes.normalize("Léa ate everything while sleeping").facts
    assert told(facts) == [f"Léa {label}" for label in words if label != weaker]


@pytest.mark.parametrize(
    "reply", [[], [call("Léa", HAPPY, "slept")], [call("Léa", ASLEEP, "slept", 0.05)], [call("Hugo", ASLEEP, "sleep")]]
)
def test_a_local_fact_that_the_model_leaves_out_or_contradicts_stays_as_uncertain(notes, service, reply):
    service.says(reply)
    assert f"Léa {ASLEEP}" in told(notes.normalize("Léa slept and Hugo will sleep").uncertain)


def test_a_number_read_from_the_words_wins_over_the_models(notes, service):
    service.says([call("Léa", FEVER, "fever", attributes={"temperature": 41, "time": "12:00", "dose": 5})])
    assert notes.normalize("Léa has a fever of 38.5 at midday").facts[0].attributes == {
        "temperature": 38.5,
        "time": "12:00",
    }


@pytest.mark.parametrize(
    ("text", "label", "words"),
    [
        ("Don't delete auth.py, just review it", "INTENT=DELETE", "delete auth.py"),
        ("Review auth.py but don't fix it", "INTENT=FIX", "fix it"),
        ("Review auth.py instead of deleting it", "INTENT=DELETE", "deleting it"),
        ("Don't deploy auth.py", "INTENT=GIT", "deploy"),
    ],
)
def test_what_a_request_says_not_to_do_is_rejected(requests, service, text, label, words):
    for evidence in (words, text):
        service.says([call("auth.py", label, evidence)])
        result = requests.normalize(text)
        assert not from_llm(result.facts + result.uncertain), evidence
        assert from_llm(item.fact for item in result.rejected if item.rule == "denial"), evidence


@pytest.mark.parametrize(
    ("text", "who", "label", "words"),
    [
        ("Why isn't the login working?", "", "INTENT=DEBUG", "Why isn't the login working"),
        ("Don't delete auth.py, just review it", "auth.py", "INTENT=REVIEW", "review it"),
        ("Make auth.py vanish for good", "auth.py", "INTENT=DELETE", "vanish for good"),
        ("Refactor auth.py without changing its API", "auth.py", "INTENT=REFACTOR", "Refactor"),
    ],
)
def test_a_request_is_accepted_with_its_values_own_attributes(requests, service, text, who, label, words):
    for evidence in (words, text):
        service.says([call(who, label, evidence)])
        result = requests.normalize(text)
        assert told(result.facts) == [f"{who} {label}".strip()], result.explain()
        fact = result.facts[0]
        assert requests.pack.value(fact.label).attributes.items() <= fact.attributes.items()
        assert not who or fact.attributes["target"] == who


def test_two_requests_from_the_model_form_a_compound(requests, service):
    service.says([call("auth.py", "INTENT=FIX", "fix it"), call("auth.py", "INTENT=REVIEW", "Review auth.py")])
    result = requests.normalize("Review auth.py and then fix it")
    assert [[fact.value for fact in each.facts] for each in result.compounds] == [["REVIEW", "FIX"]]


@pytest.mark.parametrize(
    ("reader", "text", "who", "label", "words"),
    [
        ("notes", "Léa played outside", "Léa", FEVER, "played outside"),
        ("notes", "Léa wore a blue hat", "Léa", FEVER, "blue hat"),
        ("notes", "Léa has new shoes", "Léa", "HEALTH_STATUS=VOMITING", "new shoes"),
        ("notes", "Léa has a fever. Hugo wore a blue hat", "Hugo", FEVER, "blue hat"),
        ("requests", "Review auth.py", "auth.py", "INTENT=DELETE", "Review"),
        ("requests", "Explain how auth.py works", "auth.py", "INTENT=DELETE", "how auth.py works"),
    ],
)
def test_a_value_that_has_nothing_to_do_with_its_evidence_stays_uncertain(
    request, service, reader, text, who, label, words
):
    service.says([call(who, label, words)])
    result = request.getfixturevalue(reader).normalize(text)
    assert (from_llm(result.facts), told(from_llm(result.uncertain))) == ([], [f"{who} {label}"])
    assert "nothing in the quoted words" in result.explain()


def test_a_short_answer_takes_its_value_from_the_question(notes, service):
    service.says([call("Léa", FEVER, "indeed")])
    history = [{"role": "assistant", "content": "Does Léa have a fever?"}]
    assert told(notes.normalize("Yes indeed, Léa does", history=history).facts) == [f"Léa {FEVER}"]
