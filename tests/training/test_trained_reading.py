"""What a pack reads once it is trained."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from llm_mock import BASE_URL, call, serving
from training_packs import ruled_out, values

from canonfact import LLM, Cap, check_pack

pytestmark = pytest.mark.slow

RUN_ON = "Mia watered the tomatoes found snails on the beans"
HARD_REQUESTS = {
    "reset my password i also need a receipt wheres my package": ["password", "invoice", "delivery"],
    "Dear team,\nWe moved house in the spring. Could you send me the invoice?\nKind regards,\nAnna": ["invoice"],
    "You must not refund my order, just track the parcel": ["delivery"],
    "I want a refund. Actually never mind, please email me an invoice": ["invoice"],
    "i forgto my pasword": ["password"],
    "forgot my password wheres the parcel": ["password", "delivery"],
}


@pytest.mark.parametrize(("text", "wanted"), HARD_REQUESTS.items())
def test_requests_as_people_write_them(shop, text, wanted):
    assert values(shop.open(), text) == wanted


def test_training_helps_and_accepts_no_more_off_topic_text(shop, untrained):
    assert shop.report.composed.gain > 0.05 and shop.report.helped and shop.report.in_force
    off_topic = ["do you sell bicycles", "my cat is ill", "send me a joke", "I forgot my umbrella", "where is Lisbon"]
    before, after = (sum(bool(values(each, text)) for text in off_topic) for each in (untrained(shop), shop.open()))
    assert after <= before + 1


def test_a_run_on_note_gives_each_fact_with_its_own_words_and_subject(garden):
    text = RUN_ON
    facts = garden.open().normalize(text).facts
    assert [(fact.value, text[slice(*fact.span)]) for fact in facts] == [
        ("watered", "Mia watered the tomatoes"),
        ("slugs", "found snails on the beans"),
    ]
    assert facts[0].subjects == ["Mia"]
    assert values(garden.open(), "Mia watered the beds mower is broken") == ["watered", "broken"]


@pytest.mark.parametrize(
    ("text", "value", "rule"),
    [
        ("no slugs on the lettuce", "slugs", "denial"),
        ("Tom didn't prune the roses", "pruned", "denial"),
        ("Mia will water the beds tomorrow", "watered", "plan"),
        ("did Tom prune the roses?", "pruned", "question"),
        ("watered the beds, scratch that", "watered", "self_correction"),
    ],
)
def test_what_is_not_stated_is_ruled_out_with_its_reason(garden, text, value, rule):
    normalizer = garden.open()
    assert values(normalizer, text) == []
    assert (value, rule) in ruled_out(normalizer, text)


def test_a_value_that_is_worded_as_a_denial_is_a_fact(garden):
    assert values(garden.open(), "the mower just won't start today") == ["broken"]


def test_denying_the_plain_words_of_such_a_value_is_no_fact(garden):
    assert ("broken", "denial") in ruled_out(garden.open(), "we have no broken mower")


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("Send me a receipt. I mean the one for March", ["invoice"]),
        ("Please refund my order. No, I don't want a new password", ["refund"]),
        ("I need a receipt, sorry I mean a refund", ["refund"]),
    ],
)
def test_a_correction_takes_back_a_request_only_for_another(shop, text, wanted):
    assert values(shop.open(), text) == wanted


def test_a_corrected_name_keeps_the_fact(garden):
    facts = garden.open().normalize("Tom pruned the roses. No wait, Mia.").facts
    assert [(fact.subjects, fact.value) for fact in facts] == [(["Mia"], "pruned")]


def test_each_piece_takes_its_own_attribute(garden, copy):
    pack = copy(garden)
    pack.edit(lambda lexicon: lexicon.update(attributes={"time": {"type": "time"}}))
    for text, wanted in {
        "watering done at 3pm pruning finished at 5pm": [("watered", "15:00"), ("pruned", "17:00")],
        "at 3pm watering done at 5pm pruning finished": [("watered", "15:00"), ("pruned", "17:00")],
        "at 3pm watering done pruning finished at 5pm": [("watered", "15:00"), ("pruned", "17:00")],
        "Mia watered the tomatoes at 3pm found snails on the beans at 5pm": [("watered", "15:00"), ("slugs", "17:00")],
        "Mia watered the beds at 3pm and watered the beds at 5pm": [("watered", "15:00"), ("watered", "17:00")],
    }.items():
        assert [(fact.value, fact.attributes["time"]) for fact in pack.open().normalize(text).facts] == wanted


def test_each_request_of_a_run_on_takes_its_own_attribute(shop, copy):
    pack = copy(shop)
    pack.edit(lambda lexicon: lexicon.update(attributes={"time": {"type": "time"}}))
    facts = pack.open().normalize("reset my password at 3pm track my package at 5pm").facts
    assert [(fact.value, fact.attributes["time"]) for fact in facts] == [("password", "15:00"), ("delivery", "17:00")]


def test_a_new_negated_example_or_correction_leaves_denials_in_force(garden, shop, copy):
    pack = copy(garden)
    new = "didn't see the slugs but the hostas are shredded"
    pack.edit(lambda lexicon: lexicon["dimensions"]["PEST"]["values"]["slugs"]["examples"].append(new))
    assert values(pack.open(), "didn't find slugs") == []
    normalizer = shop.open(home=pack.home)
    normalizer.learn("I don't want this lamp, refund me", ["INTENT=refund"])
    assert values(normalizer, "I don't want a refund") == []


def test_a_query_and_an_ingested_node_use_the_model(garden):
    from llama_index.core.schema import TextNode

    from canonfact.integrations.llama_index import FactExtractor

    normalizer = garden.open()
    assert [ask.value for ask in normalizer.read_query("who pruned the roses?").asks] == ["pruned"]
    [node] = FactExtractor(normalizer=normalizer)([TextNode(text=RUN_ON)])
    assert "watered" in str(node.metadata) and "slugs" in str(node.metadata)


def test_rows_with_several_labels_teach_each_dimension_its_own_value(hotel):
    normalizer = hotel.open()
    assert {str(fact.label) for fact in normalizer.normalize("Rude staff, but a lovely room").facts} == {
        "STAFF=bad",
        "ROOM=good",
    }
    assert [str(fact.label) for fact in normalizer.normalize("the room was not clean").facts] == ["ROOM=bad"]


def test_a_long_text_is_read_to_its_end_in_windows(shop):
    story = "We spent the weekend at the coast and it rained most of the time. " * 25
    text = f"I forgot my password. {story}Please send me an invoice. {story}Where is my parcel?"
    facts = shop.open().normalize(text).facts
    assert [(fact.value, text[slice(*fact.span)]) for fact in facts] == [
        ("password", "I forgot my password"),
        ("invoice", "Please send me an invoice"),
        ("delivery", "Where is my parcel"),
    ]


def test_a_text_takes_one_pass_and_explains_its_pieces(shop, monkeypatch):
    from canonfact.encoder.tuned import TunedEncoder

    normalizer, passes, run = shop.open(), [], TunedEncoder.encodings
    normalizer.normalize("warm up")
    monkeypatch.setattr(TunedEncoder, "encodings", lambda *arguments: passes.append(1) or run(*arguments))
    result = normalizer.normalize("reset my password where is my package")
    assert len(passes) == 1
    assert [(piece.text, piece.hits[0].labels[0].value) for piece in result.trace.clauses] == [
        ("reset my password", "password"),
        ("where is my package", "delivery"),
    ]
    assert "where is my parcel" in result.explain()


@pytest.mark.parametrize("pack", ["shop", "garden", "hotel"])
def test_any_text_gives_spans_inside_it(pack, request):
    normalizer = request.getfixturevalue(pack).open()
    words = [
        "refund",
        "slugs",
        "rude staff",
        "no",
        "Mia",
        "can't",
        "İ",
        "\n",
        ", ",
        ". ",
        "👍🏽",
        "你好",
        "\x1b[31m",
        "\ud800",
    ]

    @given(st.lists(st.sampled_from(words) | st.text(max_size=5), max_size=12).map(" ".join))
    def check(text):
        result = normalizer.normalize(text)
        assert not result.degraded
        shown = [verdict.fact for clause in result.trace.clauses for verdict in clause.verdicts]
        assert all(0 <= fact.span[0] < fact.span[1] <= len(text) for fact in shown)
        assert set(map(repr, result.facts)) <= set(map(repr, shown))

    check()


def test_scoring_rules_and_the_gate_still_apply(shop):
    def no_refunds(candidate):
        return Cap(0.4, "a person decides") if candidate.value == "refund" else None

    result = shop.open(rules=[no_refunds]).normalize("refund my order and reset my password")
    assert ([fact.value for fact in result.facts], [fact.value for fact in result.uncertain]) == (
        ["password"],
        ["refund"],
    )
    assert values(shop.open(accept_threshold=1), "reset my password") == []


def test_keywords_and_compatibility_rules_still_apply(garden, copy):
    pack = copy(garden)
    assert values(pack.open(), "Mia zorbled") == []
    pack.edit(lambda lexicon: lexicon["dimensions"]["CARE"]["values"]["pruned"].update(keywords=["zorbled"]))
    rule = {"pattern": "nobody named", "rule_type": "ambiguous_subject", "action": "lower_confidence"}
    (pack.folder / "compatibility.json").write_text(json.dumps({"format": 1, "ambiguous_patterns": [rule]}))
    normalizer = pack.open()
    assert values(normalizer, "Mia zorbled") == ["pruned"]
    assert [(fact.value, fact.confidence) for fact in normalizer.normalize("slug damage").uncertain] == [("slugs", 0.6)]


def test_an_llm_is_shown_the_pieces_exemplars_and_its_calls_are_checked(shop):
    normalizer = shop.open(llm=LLM(base_url=BASE_URL, api_key="none"), llm_mode="always")
    with serving() as service:
        service.says(
            [call("", "INTENT=password", "reset my password"), call("", "INTENT=refund", "not in the text")], []
        )
        result = normalizer.normalize("reset my password where is my package")
        prompt = service.bodies[0]["messages"][1]["content"]
    assert "I forgot my password" in prompt and "where is my parcel" in prompt
    assert ("password", "llm") in [(fact.value, fact.source) for fact in result.facts]
    assert "refund" not in [fact.value for fact in result.facts]


def test_a_correction_applies_at_once_and_its_paraphrase_follows(shop, copy):
    normalizer = copy(shop).open()
    assert "invoice" not in values(normalizer, "I still haven't got the blue slip")
    normalizer.learn("I never got my blue slip", ["INTENT=invoice"])
    assert values(normalizer, "I never got my blue slip") == ["invoice"]
    assert values(normalizer, "I still haven't got the blue slip") == ["invoice"]
    assert values(normalizer, "where is my parcel now") == ["delivery"]


def test_after_an_edit_new_labels_work_and_removed_ones_are_gone(shop, copy):
    pack = copy(shop)
    assert not any("train" in warning for warning in check_pack(pack.folder).warnings)

    def change(lexicon):
        labels = lexicon["dimensions"]["INTENT"]["values"]
        del labels["refund"]
        labels["hours"] = {"examples": ["when do you open", "what are your opening hours", "what time do you close"]}
        labels["invoice"]["examples"].append("the taxman wants paperwork")

    pack.edit(change)
    normalizer = pack.open()
    assert values(normalizer, "what time do you open on sunday, and reset my password") == ["hours", "password"]
    assert values(normalizer, "the taxman needs some paperwork") == ["invoice"]
    assert "refund" not in normalizer.normalize("give me a refund").model_dump_json(exclude={"text"})
    assert values(normalizer, "give me a refund") == []
    assert (
        "the pack has changed since it was trained (4 new example(s), 6 removed example(s), 1 removed value(s)); "
        "training again would help"
    ) in check_pack(pack.folder).warnings
