"""Each rule changes an outcome. A caller's retriever sets the hits, so that a test says exactly what the rule sees."""

import pytest
from helpers import HOME_PACK, accepted, assert_no_fact, every_fact, ruled_out

from canonfact import Cap, Hit, Label, Points, SemanticNormalizer, SettingsError, scoring_rule

UNRELATED = "lorem ipsum dolor"


class Hits:
    def __init__(self, *hits):
        self.hits = [
            Hit(f"example {at}", (Label("INTENT", value),) if value else (), score)
            for at, (value, score) in enumerate(hits)
        ]

    def retrieve(self, query):
        return self.hits


@pytest.fixture
def read(make_pack, home):
    def read(text, hits=None, rules=None, **scoring):
        values = {
            "TEA": {"examples": ["brew some tea"], "keywords": ["kettle"], "hints": ["mug"], "priority": 90},
            "BUS": {"examples": ["when is the next bus"], "keywords": ["timetable"]},
        }
        lexicon = {"format": 1, "reads": "requests", "dimensions": {"INTENT": {"values": values}}, "scoring": scoring}
        return SemanticNormalizer(make_pack(lexicon, rules), lexical_retriever=hits).normalize(text)

    return read


def confidence(result, value):
    return max((fact.confidence for fact in every_fact(result) if fact.value == value), default=0)


def test_override_beats_a_keyword_of_higher_priority(read):
    assert read("kettle", Hits(("BUS", 0.84))).best.value == "TEA"
    assert read("kettle", Hits(("BUS", 0.86))).best.value == "BUS"


@pytest.mark.parametrize(("rule", "similarity", "rank"), [("medium_boost", 0.75, 3), ("low_boost", 0.65, 5)])
def test_a_boost_lifts_a_value_within_its_rank(read, rule, similarity, rank):
    def result(place, **scoring):
        return read(UNRELATED, Hits(*[(None, 0.8)] * (place - 1), ("BUS", similarity)), **scoring)

    assert result(rank).best.value == "BUS"
    assert rule in result(rank).explain()
    assert confidence(result(rank), "BUS") > confidence(result(rank + 1), "BUS") + 0.05
    assert confidence(result(rank), "BUS") > confidence(result(rank, **{rule: {"similarity": 0.8}}), "BUS") + 0.05


def test_learned_priority_lifts_the_nearest_correction(make_pack, home):
    def result(points):
        lexicon = {"format": 1, "id": "same", "dimensions": {"DOOR": {"values": HOME_PACK["DOOR"]}}}
        normalizer = SemanticNormalizer(make_pack(lexicon | {"scoring": {"learned_priority": {"points": points}}}))
        normalizer.learn("the castle has its drawbridge down", ["DOOR=OPEN"])
        return normalizer.normalize("a fortress with a moat and a bridge")

    assert "learned_priority: +40" in result(40).explain()
    assert confidence(result(40), "OPEN") > confidence(result(0), "OPEN")


def test_a_correction_gets_no_points_where_an_example_of_another_value_is_nearly_as_close(make_pack, home):
    values = {"TEA": {"examples": ["brew some tea"]}, "BUS": {"examples": ["when is the next bus"]}}
    pack = make_pack({"format": 1, "id": "close", "reads": "requests", "dimensions": {"INTENT": {"values": values}}})
    SemanticNormalizer(pack).learn("when does the trolley come round", ["INTENT=TEA"])

    def rules(*hits):
        result = SemanticNormalizer(pack, lexical_retriever=Hits(*hits)).normalize("when does that trolley come round")
        return [rule for rule in ("override", "learned_priority") if rule in result.explain()]

    assert rules(("BUS", 0.7)) == rules(("TEA", 0.93)) == ["override", "learned_priority"]
    assert rules(("BUS", 0.93)) == []


def test_composition_suggests_a_compound_from_priority_80(read):
    def compounds(priority, similarity):
        rules = {"compositions": [{"values": ["TEA", "BUS"], "relation": "then", "priority": priority}]}
        result = read("brew some tea", Hits(("TEA", 0.8), ("BUS", similarity)), rules)
        return [[fact.value for fact in compound.facts] for compound in result.compounds]

    assert compounds(80, 0.66) == [["TEA", "BUS"]]
    assert compounds(79, 0.66) == compounds(80, 0.64) == []


def test_keywords_and_hints_add_points_and_priority_decides(read):
    assert read(f"{UNRELATED} timetable kettle").best.value == "TEA"
    assert (
        confidence(read(f"{UNRELATED} timetable"), "BUS")
        > confidence(read(f"{UNRELATED} timetable", keyword={"points": 0}), "BUS") + 0.2
    )
    assert confidence(read(f"{UNRELATED} mug"), "TEA") > confidence(read(f"{UNRELATED} mug", hint={"points": 0}), "TEA")


def test_an_out_of_scope_neighbour_caps_a_fact(read):
    assert accepted(read("brew some tea", Hits((None, 0.85)))) == [":TEA"]
    assert_no_fact(read("brew some tea", Hits((None, 0.95))), "TEA", "out_of_scope")


def test_a_callers_rule_gives_points_or_a_cap(warm_home):
    @scoring_rule
    def no_sleep_on_the_bus(candidate):
        if candidate.value == "ASLEEP" and "bus" in candidate.clause.text:
            return Cap(0.4, "not here")
        return Points(-90) if candidate.value == "COUGH" and candidate.rank <= 5 else None

    normalizer = SemanticNormalizer(home=warm_home, rules=[no_sleep_on_the_bus])
    result = normalizer.normalize("Ada slept on the bus, coughed and vomited")
    assert accepted(result) == ["Ada:VOMITING"]
    assert [(fact.value, fact.confidence) for fact in result.uncertain] == [("ASLEEP", 0.4)]
    assert "no_sleep_on_the_bus: -90" in result.explain()


@pytest.mark.parametrize("rule", [lambda candidate: 1 / 0, lambda candidate: "ten", lambda candidate: float("nan")])
def test_a_broken_rule_is_the_callers_mistake(warm_home, rule):
    with pytest.raises(SettingsError, match="scoring rule <lambda>"):
        SemanticNormalizer(home=warm_home, rules=[rule]).normalize("Ada slept")


def test_the_weaker_of_an_incompatible_pair_goes(make_pack, home):
    rules = {"incompatible_pairs": [{"dimensions": ["DOOR=OPEN", "DOOR=LOCKED"], "rule_type": "incompatible"}]}
    normalizer = SemanticNormalizer(make_pack(HOME_PACK, rules))
    together = normalizer.normalize("it is open while it is locked")
    assert len(together.facts) == len(ruled_out(together)) == 1
    assert together.trace.hard
    assert len(normalizer.normalize("it was open and then it was locked").facts) == 2


def test_the_lowest_cap_wins_and_the_explanation_names_every_rule(make_pack, home):
    lexicon = {"MEAL": {"ALL": ["everything"]}, "SLEEP": {"ASLEEP": ["slept", "napped"]}}
    rules = {
        "invalid_pairings": [{"verb": "sleep", "incompatible_with": ["MEAL"], "rule_type": "semantic_nonsense"}],
        "ambiguous_patterns": [
            {"pattern": "no name", "rule_type": "ambiguous_subject"},
            {"pattern": "vague", "rule_type": "ambiguous_dimension", "examples": ["He did everything"]},
        ],
    }
    normalizer = SemanticNormalizer(make_pack(lexicon, rules))
    result = normalizer.normalize("she napped everything")
    assert max(fact.confidence for fact in every_fact(result)) < 0.3
    assert "semantic_nonsense(sleep)" in result.explain()
    assert "ambiguous_subject(no name): at most" in result.explain()
    assert accepted(normalizer.normalize("Tom napped all afternoon")) == ["Tom:ASLEEP"]
    assert normalizer.normalize("Tom has done everything").best.confidence < 0.5
    assert accepted(normalizer.normalize("Tom ate everything")) == ["Tom:ALL"]
