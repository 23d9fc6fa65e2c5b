"""What a pack's own examples tell the reader, and that it reads from one pass."""

import pytest
from helpers import assert_no_fact
from processes import WordEncoder

from canonfact import SemanticNormalizer, create_pack
from canonfact.encoder.session import Session

REPORTS = {
    "PART=hand": [
        "He was moving crates. One slipped, and it crushed his fingers. He got three stitches.",
        "She was slicing rope, the knife slid, and she cut her palm. First aid was given.",
        "While closing the gate, he caught his thumb. It swelled up. He went home.",
        "He reached into the bin. There was glass in it, and it cut his hand. It was bandaged.",
    ],
    "PART=back": [
        "She lifted a sack of flour. She felt a pain in her lower back, and she sat down.",
        "He was pulling a cart, and he twisted. His back was strained. He saw a doctor.",
        "He bent to pick up a box. He felt a pop in his spine, and he couldn't stand up.",
        "She was shovelling snow. Her back began to ache, and it got worse. She rested.",
    ],
    "PART=eye": [
        "He was sanding a door. Dust flew into his eye, and it was rinsed out.",
        "She opened a drum. Some bleach splashed, and it got in her left eye. She saw a nurse.",
        "He walked past the grinder. A spark hit his eye. He wore no goggles.",
        "She was trimming a hedge, a twig sprang up, and it scratched her eye. It watered.",
    ],
}
WORK_ORDERS = {
    "WORK=replace": ["replace the filter", "please replace worn belt", "change the wiper blades", "replace lamp"],
    "WORK=inspect": ["check the brakes", "please inspect the boom", "check oil level", "inspect tracks"],
    "STATE=failed": ["horn not working", "radio doesn't work", "pump not running", "winch will not operate"],
    "STATE=leak": ["oil leak at the ram", "tank is leaking", "coolant leak", "leaking seal"],
}


def opened(examples, tmp_path_factory, home):
    folder = create_pack(tmp_path_factory.mktemp("packs") / "pack", examples, reads="observations")
    return SemanticNormalizer(folder, home=home, progress=False, cache_size=0)


@pytest.fixture(scope="module")
def reports(tmp_path_factory, warm_home):
    return opened(REPORTS, tmp_path_factory, warm_home)


@pytest.fixture(scope="module")
def orders(tmp_path_factory, warm_home):
    return opened(WORK_ORDERS, tmp_path_factory, warm_home)


REPORT = "He was stacking pallets. A nail went into his finger. He was seen at the clinic, and came back the next day."


def test_a_whole_text_gets_one_value_whose_span_is_its_evidence(reports):
    result = reports.normalize(REPORT)
    assert "back" not in [fact.value for fact in result.facts]
    fact = result.best
    assert (fact.value, REPORT[slice(*fact.span)]) == ("hand", "A nail went into his finger")


def test_a_text_takes_one_pass(reports, coding, monkeypatch):
    for normalizer, text in ((reports, REPORT), (coding, "tidy up main.py a bit, then ship it and write the docs")):
        normalizer.normalize("warm up")
        passes, run = [], Session.run
        with monkeypatch.context() as patch:
            patch.setattr(Session, "run", lambda *given, p=passes, r=run: p.append(len(given[1])) or r(*given))
            assert normalizer.normalize(text).best.confidence > 0.5
        assert passes == [1]


def test_an_encoder_of_your_own_is_called_once(tmp_path):
    class Counting(WordEncoder):
        calls = 0

        def encode(self, texts):
            self.calls += 1
            return super().encode(texts)

    encoder, folder = Counting(), create_pack(tmp_path / "pack", WORK_ORDERS, reads="observations")
    normalizer = SemanticNormalizer(folder, encoder=encoder, home=tmp_path, progress=False)
    normalizer.build_index()
    encoder.calls = 0
    assert normalizer.normalize("the tank is leaking badly, and the old horn is not working").facts
    assert encoder.calls == 1


@pytest.mark.parametrize(
    ("text", "value"), [("please replace the cracked hose", "replace"), ("the crane is not working", "failed")]
)
def test_an_order_or_a_denial_states_a_value_where_the_examples_do(orders, text, value):
    assert value in [fact.value for fact in orders.normalize(text).facts]


def test_a_denial_still_undoes_a_value_whose_examples_are_plain(orders):
    assert_no_fact(orders.normalize("the tank is not leaking"), "leak", "denial")


FAULTS = {
    "DRAIN=blocked": ["drain is blocked", "blocked outlet", "sink clogged", "the pipe is blocked again"],
    "OIL=leak": ["oil leak", "is leaking oil", "dripping oil", "leak under the sump"],
    "BRAKES=worn": ["brakes worn", "brake pads are thin", "worn brake discs", "brakes are scraping"],
}


@pytest.fixture(scope="module")
def faults(tmp_path_factory, warm_home):
    return opened(FAULTS, tmp_path_factory, warm_home)


@pytest.mark.parametrize(
    ("text", "stated", "value", "rule"),
    [
        ("K-12 drain unblocked", "K-12 drain still blocked", "blocked", "denial"),
        ("K-12 drain no longer clogged", "K-12 drain clogged", "blocked", "denial"),
        ("K-12 oil leak repaired", "K-12 oil leak not repaired", "leak", "denial"),
        ("K-12 brakes good", "K-12 brakes thin", "worn", "denial"),
        ("K-12 towed a van that had an oil leak", "K-12 has a hose that is leaking oil", "leak", "other_subject"),
        ("K-12 is behind K-15. It is leaking oil", "K-12 is back. It is leaking oil", "leak", "roster"),
    ],
)
def test_a_finding_that_is_undone_or_another_things_is_no_fact(faults, text, stated, value, rule):
    assert [fact.value for fact in faults.normalize(stated).facts] == [value]
    assert_no_fact(faults.normalize(text), value, rule)


def test_an_example_whose_words_mostly_belong_to_other_values_is_no_keyword(tmp_path, warm_home):
    examples = {
        "VISIT=bad": ["Awful.", "never coming back", "a wasted evening", "what a letdown"],
        "ROOM=bad": ["the room was awful", "an awful bedroom", "our suite was filthy", "the bed was lumpy"],
        "STAFF=bad": ["awful staff", "the porter was rude", "a useless receptionist", "nobody helped us"],
    }
    normalizer = SemanticNormalizer(create_pack(tmp_path / "pack", examples, reads="observations"), home=warm_home)
    assert [str(fact.label) for fact in normalizer.normalize("the hotel bedroom looked awful").facts] == ["ROOM=bad"]
    assert [str(fact.label) for fact in normalizer.normalize("Awful.").facts] == ["VISIT=bad"]
