import pytest
from helpers import HOME_PACK, accepted, assert_no_fact, assert_unread, ruled_out, short, triples, withheld

from canonfact import SemanticNormalizer


def cases(table):
    """Lines of `text => words`. A text that gives no fact belongs in a table that says why."""
    rows = [line.split("=>") for line in table.strip().splitlines()]
    assert all(words.split() for _, words in rows)
    return pytest.mark.parametrize(("text", "expected"), [(text.strip(), facts.split()) for text, facts in rows])


@cases("""
    Oscar: nap 1-2, wet nappy => Oscar:ASLEEP Oscar:WET
    Mia ate all her peas but none of the yogurt => Mia:ALL Mia:NOTHING
    Mia: soup - half, carrots - none, pear - all => Mia:HALF Mia:NOTHING Mia:ALL
    Mia woke up happy => Mia:WOKE_UP Mia:HAPPY
    Mia woke up from her nap => Mia:WOKE_UP
    Mia ate her carrots, about half => Mia:HALF
    Mia had a wet and dirty nappy => Mia:BOTH
    Mia had a wet nappy at 9:00, then a dirty one => Mia:WET Mia:DIRTY
    Changed Mia's nappy, it was dry => Mia:DRY
    um mia ate like half her pasta hugo threw up => mia:HALF hugo:VOMITING
    euh lea a tout mange apres elle s est endormie => lea:ALL lea:ASLEEP
    Mia had lunch => Mia:LUNCH
    Mia slept after lunch => Mia:ASLEEP
    Mia had her lunchtime dose of Calpol => Mia:PAIN_RELIEVER
    At breakfast, Mia refused her toast => Mia:BREAKFAST Mia:NOTHING
""")
def test_clauses(nursery, text, expected):
    assert accepted(nursery.normalize(text)) == expected


@cases("""
    Xiomara-Belle slept => Xiomara-Belle:ASLEEP
    La couche d'Inès était sale => Inès:DIRTY
    Maëlys a vomi => Maëlys:VOMITING
    N'Deye a vomi => N'Deye:VOMITING
    Will slept and May threw up => Will:ASLEEP May:VOMITING
    Olive ate all her olives => Olive:ALL
    rose slept => rose:ASLEEP
    changed oscars nappy => oscar:UNSPECIFIED
    Our Tamsyn is coughing => Tamsyn:COUGH
    Ada/Cyrus - diapers dry => Ada+Cyrus:DRY
    Poor little Ada is coughing => Ada:COUGH
    Ada, Bo and Cyrus painted => Ada+Bo+Cyrus:CRAFT
    Wet nappies: Ada, Cyrus. => Ada+Cyrus:WET
    Calpol given to Ada and to Cyrus => Ada+Cyrus:PAIN_RELIEVER
    Ada ate all her rice, Cyrus only half => Ada:ALL Cyrus:HALF
    Ada slept but Cyrus didn't => Ada:ASLEEP Cyrus:REFUSED_SLEEP
    Ada a dormi, Cyrus aussi => Ada:ASLEEP Cyrus:ASLEEP
    Ada played outside with Cyrus => Ada+Cyrus:OUTDOOR_PLAY
    Ada had a fever so I gave her Calpol => Ada:FEVER Ada:PAIN_RELIEVER
    A cough and a rash for Ada => Ada:COUGH Ada:RASH
    Ada's mum says she slept => Ada:ASLEEP
""")
def test_subjects(nursery, text, expected):
    assert accepted(nursery.normalize(text)) == expected


@pytest.mark.parametrize("turn", ["Ada ate everything", {"role": "assistant", "content": "How was Ada today?"}])
def test_a_pronoun_is_resolved_from_history(nursery, turn):
    assert accepted(nursery.normalize("she slept", history=["Cyrus painted", turn])) == ["Ada:ASLEEP"]


@pytest.mark.parametrize(
    ("text", "sure", "unsure"),
    [
        ("Gabreil slept", ["Gabriel:ASLEEP"], []),
        ("LEA slept", ["Léa:ASLEEP"], []),
        ("Léa and Léo slept", ["Léa:ASLEEP"], ["Léo:ASLEEP"]),
        ("Gabriela slept", [], ["Gabriela:ASLEEP"]),
        ("Noah slept", [], ["Noah:ASLEEP"]),
        ("Noah Petit slept", ["Noah Petit:ASLEEP"], []),
    ],
)
def test_a_roster_resolves_only_what_is_clear(nursery, text, sure, unsure):
    result = nursery.normalize(text, subjects=["Gabriel", "Léa", "Noah Petit", "Noah Brun"])
    assert (accepted(result), [short(fact) for fact in result.uncertain]) == (sure, unsure)
    assert (("ASLEEP", "roster") in withheld(result)) == bool(unsure)


@pytest.mark.parametrize(
    ("text", "kept", "value", "rule", "cue"),
    [
        ("no fever for Léa", [], "FEVER", "denial", "no"),
        ("Léa has a rash, no fever or cough", ["Léa:RASH"], "COUGH", "denial", "no"),
        ("Léa n'a ni fièvre ni toux", [], "COUGH", "denial", "ni"),
        ("Léa ne tousse plus mais elle a vomi", ["Léa:VOMITING"], "COUGH", "denial", "plus"),
        ("Léa's fever is gone", [], "FEVER", "denial", "gone"),
        ("Léa n'a pas pris son antibiotique", [], "ANTIBIOTIC", "denial", "pas"),
        ("Léa is allergic to penicillin", [], "ANTIBIOTIC", "denial", "allergic"),
        ("Léa slept, did Hugo vomit?", ["Léa:ASLEEP"], "VOMITING", "question", "did"),
        ("has Léa had a nap", [], "ASLEEP", "question", "has"),
        ("Léa a-t-elle dormi", [], "ASLEEP", "question", "elle"),
        ("Léa vomited and will nap soon", ["Léa:VOMITING"], "ASLEEP", "plan", "will"),
        ("Léa fera la sieste ici", [], "ASLEEP", "plan", "fera"),
        ("Léa va dormir", [], "ASLEEP", "plan", "va"),
        ("Léa is coughing, please give her Calpol", ["Léa:COUGH"], "PAIN_RELIEVER", "request", "please"),
        ("Léa has a cough, call me if she gets a fever", ["Léa:COUGH"], "FEVER", "condition", "if"),
        ("Léa nearly threw up", [], "VOMITING", "attempt", "nearly"),
        ("Léa ate half, no, all of it", ["Léa:ALL"], "HALF", "self_correction", "no"),
        ("Léa is asleep. Oops, not Léa, Hugo.", ["Hugo:ASLEEP"], "ASLEEP", "self_correction", "not"),
        ("Léa has a slight fever, 37.6", [], "FEVER", "range", "37.6"),
    ],
)
def test_what_is_not_asserted_is_rejected_with_its_cue(nursery, text, kept, value, rule, cue):
    result = nursery.normalize(text)
    assert accepted(result) == kept
    assert (value, rule) in ruled_out(result)
    assert any(cue in each.reason for each in result.rejected if each.rule == rule)


@cases("""
    Léa didn't nap => Léa:REFUSED_SLEEP
    Léa ne dort pas => Léa:REFUSED_SLEEP
    Léa a pas voulu dormir => Léa:REFUSED_SLEEP
    Neither Léa nor Hugo slept => Léa+Hugo:REFUSED_SLEEP
    Léa didn't eat or sleep => Léa:NOTHING Léa:REFUSED_SLEEP
    Léa didn't sleep well => Léa:ASLEEP
    Léa can't stop coughing => Léa:COUGH
    Léa's fever hasn't gone down => Léa:FEVER
    Léa ate her pasta without sauce => Léa:UNSPECIFIED
    Léa s'est endormie à midi quarante => Léa:ASLEEP
    léa no rash just a cough => léa:COUGH
""")
def test_denials_that_state_something(nursery, text, expected):
    assert accepted(nursery.normalize(text)) == expected


@pytest.mark.parametrize(
    ("words", "course", "value"),
    [
        ("ate three quarters of her soup", "MAIN", "THREE_QUARTERS"),
        ("ate 3/4 of the carrots", "VEGETABLE", "THREE_QUARTERS"),
        ("ate 75 % of her yogurt", "DESSERT", "THREE_QUARTERS"),
        ("ate ½ her banana", "DESSERT", "HALF"),
        ("ate hardly any brocoli", "VEGETABLE", "QUARTER"),
        ("didn't eat much", "MAIN", "QUARTER"),
        ("ate all her carrot cake", "DESSERT", "ALL"),
        ("ate all her kedgeree", "MAIN", "ALL"),
        ("n'a pas tout mangé", "MAIN", "UNSPECIFIED"),
        ("n'a mangé que la moitié des épinards", "VEGETABLE", "HALF"),
        ("n'a presque rien mangé", "MAIN", "QUARTER"),
    ],
)
def test_amounts_are_composed_with_their_course(nursery, words, course, value):
    assert triples(nursery.normalize(f"Inès {words}")) == {("Inès", f"MEAL_{course}_CONSUMPTION", value)}


@pytest.mark.parametrize(
    ("text", "attributes"),
    [
        ("Mia a 38,5", {"temperature": 38.5}),
        ("Mia a 38,5 mais pas de toux", {"temperature": 38.5}),
        ("Mia a 38°5", {"temperature": 38.5}),
        ("Mia has a temperature of 101.3F", {"temperature": 38.5}),
        ("Mia's temp is 100.4", {"temperature": 38.0}),
        ("Mia's temp is a hundred and four", {"temperature": 40.0}),
        ("Mia a trente-neuf virgule deux de fièvre", {"temperature": 39.2}),
        ("Mia a dormi 1h30", {"duration": 90}),
        ("Mia slept for two and a half hours", {"duration": 150}),
        ("Mia slept, half an hour", {"duration": 30}),
        ("Mia s'est réveillée à 14h30", {"time": "14:30"}),
        ("Gave Mia 2.5ml of Calpol at 2pm", {"dose": 2.5, "time": "14:00"}),
    ],
)
def test_numbers_become_attributes(nursery, text, attributes):
    (fact,) = nursery.normalize(text).facts
    assert fact.attributes == attributes


@cases("""
    Mia painted, it was 39 degrees outside => Mia:CRAFT
    Mia brought her whole lunch back up => Mia:VOMITING
    Mia vomitted => Mia:VOMITING
    Mia a de la fievre => Mia:FEVER
    Mia 😴 => Mia:ASLEEP
    Mia has diarrhoea => Mia:DIARRHEA
""")
def test_slips_and_near_misses(nursery, text, expected):
    assert accepted(nursery.normalize(text)) == expected


@cases("""
    Ada's mum was tired and she cried => TIRED:other_subject UPSET:other_subject
    Ada's teddy fell asleep => ASLEEP:other_subject
    Ada said the rabbit is tired => TIRED:other_subject
    Mrs Okafor has a cough => COUGH:other_subject
    Ada arrived and I am exhausted => TIRED:other_subject
    In Mia's book, the fox ate everything => ALL:other_subject
    Elle a de la fièvre => FEVER:ambiguous_subject
    Léa didn't refuse her nap => REFUSED_SLEEP:denial
    Léa: cough neg. => COUGH:denial
    When Léa wakes up, please change her => WOKE_UP:request UNSPECIFIED:request
    Ne laissez pas Léa dormir => ASLEEP:request
    The plan is for Léa to paint => CRAFT:plan
    Léa might have a fever => FEVER:hedge
    Léa was slept by the soup => ASLEEP:semantic_nonsense
    Mia slept a few mouthfuls => ASLEEP:semantic_nonsense QUARTER:semantic_nonsense
    Mia ate the radiator => UNSPECIFIED:unknown_object
""")
def test_what_is_read_but_gives_no_fact_names_its_rule(nursery, text, expected):
    for reason in expected:
        assert_no_fact(nursery.normalize(text), *reason.split(":"))


@pytest.mark.parametrize(
    ("text", "control", "expected"),
    [
        ("Ada's socks are wet", "Ada's nappy is wet", ["Ada:WET"]),
        ("Mia's temp is 37.9", "Mia's temp is 38.9", ["Mia:FEVER"]),
        ("Mia is in room 39", "Mia is at 39", ["Mia:FEVER"]),
        ("the paint is still wet", "Mia is still painting", ["Mia:CRAFT"]),
        ("Mia left her lunch box here", "Mia had her lunch here", ["Mia:LUNCH"]),
        ("Mia's inhaler is in her bag", "Mia had her inhaler", ["Mia:OTHER"]),
    ],
)
def test_a_near_miss_is_not_read_while_its_control_is(nursery, text, control, expected):
    assert_unread(nursery.normalize(text))
    assert accepted(nursery.normalize(control)) == expected


def test_a_paraphrase_with_no_keyword_is_carried_by_the_embeddings(nursery):
    result = nursery.normalize("Mia's eyelids were drooping")
    assert accepted(result) == ["Mia:TIRED"]
    assert result.trace.clauses[0].verdicts[0].evidence == "embedding"


@pytest.fixture(scope="module")
def maintenance(request, warm_home):
    return SemanticNormalizer(request.config.rootpath / "examples" / "maintenance", home=warm_home)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Pump 3 is leaking and conveyor B is vibrating", ["Pump 3:LEAK", "conveyor B:VIBRATION"]),
        ("No leak on pump 3, but it is running hot", ["pump 3:OVERHEATING"]),
        ("Greased P-101 and replaced its filter", ["P-101:LUBRICATED", "P-101:PART_REPLACED"]),
        ("Compressor 2 isn't running", ["Compressor 2:STOPPED"]),
        ("Boiler 1 reads 96 C", ["Boiler 1:OVERHEATING"]),
        ("Press 7 rattles like mad", ["Press 7:VIBRATION"]),
    ],
)
def test_another_domain_needs_no_code(maintenance, text, expected):
    assert accepted(maintenance.normalize(text)) == expected


@cases("""
    We will replace the belt on conveyor A => PART_REPLACED:plan
    The coffee machine is leaking => LEAK:other_subject
""")
def test_another_domain_has_the_same_scope(maintenance, text, expected):
    for reason in expected:
        assert_no_fact(maintenance.normalize(text), *reason.split(":"))


def test_a_bare_lexicon_gets_clauses_scope_and_paraphrases(make_pack, home):
    normalizer = SemanticNormalizer(make_pack(HOME_PACK))
    expectations = {
        "The gate was locked and the fern is wilting": [":LOCKED", ":WILTING"],
        "The gate isn't locked but Tom watered the plants": ["Tom:WATERED"],
        "I watered the plants": [":WATERED"],
        "The fern's foliage is sagging": [":WILTING"],
        "The boiler won't start": [":FAULTY"],
    }
    assert {text: accepted(normalizer.normalize(text)) for text in expectations} == expectations
    assert_no_fact(normalizer.normalize("Is the gate locked?"), "LOCKED", "question")
    assert_unread(normalizer.normalize("The train was late"))
