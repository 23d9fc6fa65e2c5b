import pytest
from helpers import HOME_PACK, SUPPORT, accepted, assert_no_fact

from canonfact import EncoderError, SemanticNormalizer, create_pack
from canonfact.encoder import load_encoder


def parts(result):
    return [each.part for each in result.degraded]


class Broken:
    def retrieve(self, *_):
        raise ConnectionError("unplugged")


class Flaky:
    """The real encoder behind a switch."""

    def __init__(self):
        self.real, self.fingerprint, self.answer = load_encoder(), load_encoder().fingerprint, None

    def encode(self, texts):
        return self.answer() if self.answer else self.real.encode(texts)


@pytest.mark.slow
def test_with_no_model_keywords_answer(tmp_path, caplog):
    (tmp_path / "no-model").mkdir()
    normalizer = SemanticNormalizer(model=tmp_path / "no-model", home=tmp_path)
    result = normalizer.normalize("Gabriel ate everything and slept")
    assert (accepted(result), parts(result)) == (["Gabriel:ALL", "Gabriel:ASLEEP"], ["encoder"])
    assert "no-model" in result.degraded[0].reason
    assert_no_fact(normalizer.normalize("Gabriel slept everything"), "ASLEEP", "semantic_nonsense")
    assert caplog.text.count("without the encoder") == 1
    with pytest.raises(EncoderError):
        normalizer.build_index()


@pytest.mark.parametrize("answer", [lambda: 1 / 0, lambda: [[float("nan")] * 384], lambda: [[1.0, 2.0]], list])
def test_an_encoder_that_fails_in_mid_run_steps_down_and_back(tmp_path, home, answer):
    encoder = Flaky()
    normalizer = SemanticNormalizer(create_pack(tmp_path / "support", SUPPORT), encoder=encoder)
    assert parts(normalizer.normalize("hello")) == []
    encoder.answer = answer
    result = normalizer.normalize("please reset my password")
    assert (result.best.value, parts(result)) == ("password", ["encoder"])
    encoder.answer = None
    assert parts(normalizer.normalize("please reset my password")) == []


def test_with_no_rule_retriever_the_packs_rules_still_hold(warm_home):
    result = SemanticNormalizer(home=warm_home, rule_retriever=Broken()).normalize("Gabriel slept everything")
    assert (result.facts, parts(result)) == ([], ["compatibility"])
    assert "semantic_nonsense" in result.rejected[0].rule


def test_when_the_packs_tier_fails_corrections_go_on(make_pack, home):
    normalizer = SemanticNormalizer(make_pack(HOME_PACK), lexical_retriever=Broken())
    normalizer.learn("the drawbridge is down", ["DOOR=OPEN"])
    result = normalizer.normalize("the drawbridge was down")
    assert (accepted(result), parts(result)) == ([":OPEN"], ["index"])


def test_when_the_corrections_tier_fails_the_pack_goes_on(home):
    (home / "corrections.sqlite").write_bytes(b"not a database" * 100)
    result = SemanticNormalizer().normalize("Ada slept")
    assert (accepted(result), parts(result)) == (["Ada:ASLEEP"], ["corrections"])


def test_with_nowhere_to_store_the_index_it_lives_in_memory(make_pack, tmp_path):
    (tmp_path / "a-file").write_text("")
    result = SemanticNormalizer(make_pack(HOME_PACK), home=tmp_path / "a-file").normalize(
        "the fern's foliage is sagging"
    )
    assert (accepted(result), parts(result)) == ([":WILTING"], ["index"])


def test_when_nothing_matches_best_is_the_fallback(tmp_path):
    encoder = Flaky()
    encoder.answer = lambda: 1 / 0
    result = SemanticNormalizer("coding", encoder=encoder, home=tmp_path).normalize("qqqzzz")
    assert (result.facts, result.best.value, parts(result)) == ([], "EXPLAIN", ["encoder"])
    assert result.best.confidence < 0.3
