"""Times, amounts and places go with their own fact, and make none of their own."""

import json

import pytest

from canonfact import SemanticNormalizer, create_pack

CARE = {
    "water": {"keywords": ["water"], "examples": ["water the beds", "give it a drink"]},
    "prune": {"keywords": ["prune"], "examples": ["prune the apple tree", "cut the branches back"]},
    "spray": {"keywords": ["spray"], "examples": ["spray the vines", "mist it with pesticide"]},
}
ATTRIBUTES = {
    "at": {"type": "time"},
    "litres": {"type": "number", "units": [{"words": ["litre", "litres"]}]},
    "bed": {"type": "text", "patterns": [r"bed \d+"]},
    "product": {"type": "text", "cues": ["using"]},
}
HOME = {
    "light_on": ["turn on the light", "switch the lamp on", "lights on please", "put the bedroom light on"],
    "light_off": ["turn off the light", "switch the lamp off", "lights off please", "make it dark"],
    "vacuum": ["vacuum the floor", "clean the kitchen", "hoover the living room", "clean up in the kitchen"],
    "music": ["play some music", "put on some jazz", "start the radio", "play a song"],
    "lock": ["lock the door", "lock up the house", "secure the front door", "bolt the back door"],
}


@pytest.fixture(scope="module")
def garden(tmp_path_factory, warm_home):
    def opened(reads):
        folder = tmp_path_factory.mktemp(reads)
        lexicon = {"format": 2, "reads": reads, "dimensions": {"CARE": {"values": CARE}}, "attributes": ATTRIBUTES}
        (folder / "lexicon.yaml").write_text(json.dumps(lexicon), encoding="utf-8")
        return SemanticNormalizer(folder, home=warm_home, progress=False)

    return {reads: opened(reads) for reads in ("observations", "requests")}


@pytest.fixture(scope="module")
def house(tmp_path_factory, warm_home):
    folder = create_pack(tmp_path_factory.mktemp("packs") / "house", HOME, reads="requests")
    return SemanticNormalizer(folder, home=warm_home, progress=False)


def attributes(normalizer, text):
    return {fact.value: next(iter(fact.attributes.values()), None) for fact in normalizer.normalize(text).facts}


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("watered at 9 pruned at 11", {"water": "09:00", "prune": "11:00"}),
        ("arrived at 2pm watered at 3pm pruned at 5pm", {"water": "15:00", "prune": "17:00"}),
        ("at 3pm watered until 4pm pruned at 5pm", {"water": "15:00", "prune": None}),
        ("at 3pm watered pruned at 5pm sprayed at 6pm", {"water": "15:00", "prune": "17:00", "spray": "18:00"}),
        ("watered at 3pm pruned sprayed at 6pm", {"water": "15:00", "prune": "18:00", "spray": "18:00"}),
        ("tomatoes in bed 1 watered bed 2 pruned", {"water": "bed 1", "prune": "bed 2"}),
        ("poured 2 litres of water out of the 10 litre can", {"water": 2}),
        ("looked at 3 pruned roses", {"prune": None}),
        ("watered 2 litres sprayed 5 litres watered 2 litres", {"water": 2, "spray": 5}),
        ("watered at 3pm pruned at 5pm, I mean 6pm", {"water": "15:00", "prune": "18:00"}),
        ("watered using rainwater sprayed using neem oil", {"water": "using rainwater", "spray": "using neem oil"}),
    ],
)
def test_an_observation_takes_the_value_beside_it_or_none(garden, text, wanted):
    assert attributes(garden["observations"], text) == wanted


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("At 3pm, water the roses. At 5pm, prune the hedge", {"water": "15:00", "prune": "17:00"}),
        ("water the roses at 3pm, I mean at 5pm", {"water": "17:00"}),
        ("water bed 1, I mean bed 2", {"water": "bed 2"}),
        ("water the roses at 3pm, sorry, not 5pm", {"water": "15:00"}),
        ("water bed 1, sorry about bed 2", {"water": "bed 1"}),
        ("water the roses. At 5pm, please", {"water": "17:00"}),
    ],
)
def test_a_request_takes_the_value_that_opens_or_corrects_it(garden, text, wanted):
    assert attributes(garden["requests"], text) == wanted


def test_a_second_reading_of_one_finding_leaves_the_first(nursery):
    assert attributes(nursery, "Leo has a temperature of 38.5 down from 39.2") == {"FEVER": 38.5}


def test_a_request_of_a_run_on_never_takes_the_time_of_another(garden):
    found = attributes(garden["requests"], "at 3pm water the roses at 5pm prune the hedge")
    assert found["water"] == "15:00"
    assert found["prune"] in ("17:00", None)


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("In the kitchen, turn on the light", ["light_on"]),
        ("In the kitchen turn on the light", ["light_on"]),
        ("Turn on the light, in the kitchen", ["light_on"]),
        ("In the kitchen, don't turn on the light", []),
        ("Play some music and in the kitchen, turn on the light", ["music", "light_on"]),
        ("play some music, I mean in the kitchen", ["music"]),
        ("lock the door, I mean the one in the kitchen", ["lock"]),
        ("lock the door. In the kitchen, please", ["lock"]),
    ],
)
def test_a_place_is_no_request(house, text, wanted):
    assert [fact.value for fact in house.normalize(text).facts] == wanted


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("On with the lights, play some music", ["light_on", "music"]),
        ("At noon vacuum, then play some music", ["vacuum", "music"]),
        ("At 3pm clean the kitchen, play some music", ["vacuum", "music"]),
        ("turn off the light, no wait, on", ["light_on"]),
        ("lock the door and a bit of music", ["lock", "music"]),
        ("play some music, with the lights off", ["music", "light_off"]),
        ("lock the door, with some music", ["lock", "music"]),
        ("I'm asking for some light, I mean for some music", ["music"]),
    ],
)
def test_a_request_may_open_with_a_preposition(house, text, wanted):
    assert [fact.value for fact in house.normalize(text).facts] == wanted


def test_a_prefix_undoes_the_verb_of_a_request(house):
    assert [fact.value for fact in house.normalize("lock the back door").facts] == ["lock"]
    assert house.normalize("unlock the back door").facts == []
    assert [fact.value for fact in house.normalize("lock the front door, unlock the back door").facts] == ["lock"]
