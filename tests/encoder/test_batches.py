"""Texts that are read together share the encoder's runs, and get the very results that they get alone."""

import time
from itertools import count, islice

import numpy as np
import pytest
from helpers import SUPPORT
from hypothesis import given, settings
from hypothesis import strategies as st
from llama_index.core.schema import TextNode

from canonfact import InputError, SemanticNormalizer, create_pack
from canonfact.batching import Call
from canonfact.cli.extract import extract
from canonfact.encoder import Embedder, load_encoder
from canonfact.encoder.onnx_model import OnnxEncoder
from canonfact.integrations.llama_index import FactExtractor

pytestmark = pytest.mark.slow

WORDS = "my order parcel password refund where is not and reset please Ann has a fever ? , 12 ü 語 😡"
SHORT = st.lists(st.sampled_from(WORDS.split()), max_size=6).map(" ".join)  # So that many are of one length.
LONG = "and then it got lost again " * 25
TEXTS = [f"where is my {thing}" for thing in ("parcel", "order", "money", "password", "box", "letter")]


def opened(folder, home, reads):
    normalizer = SemanticNormalizer(create_pack(folder, SUPPORT, reads=reads), home=home, cache_size=0, progress=False)
    normalizer.normalize("hello")
    return normalizer


@pytest.fixture(scope="module")
def shop(tmp_path_factory):
    return opened(tmp_path_factory.mktemp("batches") / "shop", tmp_path_factory.mktemp("home"), "requests")


@pytest.fixture(scope="module")
def notes(shop):
    return opened(shop.pack.folder.with_name("notes"), shop.settings.home, "observations")


@pytest.fixture
def batches(monkeypatch):
    """The texts of each call of the encoder."""
    seen, encodings = [], OnnxEncoder.encodings
    monkeypatch.setattr(OnnxEncoder, "encodings", lambda self, texts: seen.append(texts) or encodings(self, texts))
    return seen


@settings(max_examples=10)
@given(texts=st.lists(SHORT, min_size=6, max_size=16), at=st.integers(0, 16))
def test_no_bit_of_an_encoding_depends_on_its_batch(texts, at):
    embedder = Embedder(load_encoder())
    assert embedder.encoder._session.batches
    texts.insert(at, LONG if at < 4 else "")
    for text, together, vector in zip(texts, embedder.encodings(texts), embedder.queries(texts), strict=True):
        assert all(map(np.array_equal, together, embedder.encoding(text)))
        assert np.array_equal(vector, together.vector)


@settings(max_examples=15)
@given(
    calls=st.lists(
        st.builds(
            Call, SHORT, st.sampled_from([None, ["Ann"]]), st.lists(SHORT, max_size=1), st.just("2026-03-05"), st.none()
        ),
        min_size=4,
        max_size=10,
    )
)
def test_no_result_depends_on_its_batch(shop, notes, calls):
    for normalizer in (shop, notes):

        def read(call, normalizer=normalizer):
            result = normalizer.normalize(**call._asdict())
            return result.model_dump(), result.trace

        assert list(normalizer.batching.map(read, calls, lambda call: [call])) == list(map(read, calls))


def test_many_texts_are_encoded_in_one_call_and_a_bad_one_keeps_its_place(shop, batches):
    *results, error, again = shop.normalize_many([*TEXTS, 7, TEXTS[0]], on_error="return")
    assert batches == [TEXTS]
    assert isinstance(error, InputError)
    assert again == results[0]
    assert again.best.value == "delivery"


def test_the_command_and_the_extractor_encode_together_and_what_is_known_not_at_all(
    shop, batches, tmp_path, monkeypatch
):
    (tmp_path / "texts.txt").write_text("\n".join(TEXTS))
    monkeypatch.setenv("CANONFACT_HOME", str(shop.settings.home))
    extract(source=str(tmp_path / "texts.txt"), pack=str(shop.pack.folder))
    extractor = FactExtractor(normalizer=shop)
    extractor(extractor([TextNode(text=text) for text in TEXTS]))
    assert sorted(text for batch in batches for text in batch) == sorted(TEXTS * 2)
    assert len(batches) < len(TEXTS)


def test_a_failure_of_the_batch_is_left_to_each_text(shop, monkeypatch):
    encodings = OnnxEncoder.encodings
    monkeypatch.setattr(
        OnnxEncoder, "encodings", lambda self, texts: 1 / (TEXTS[1] not in texts) and encodings(self, texts)
    )
    assert [bool(result.degraded) for result in shop.normalize_many(TEXTS[:3])] == [False, True, False]


def test_a_slow_source_is_not_kept_waiting_for_a_full_batch(shop):
    taken = count()

    def trickle():
        while True:
            time.sleep(0.06)
            yield f"refund order {next(taken)}"

    assert len(list(islice(shop.normalize_many(trickle()), 20))) == 20
    assert next(taken) <= 27


def test_a_correction_holds_at_once_for_texts_that_are_encoded_already(shop):
    results = shop.normalize_many(TEXTS)
    next(results)
    shop.learn(TEXTS[1], ["INTENT=refund"])
    try:
        together = list(results)
        assert together == list(map(shop.normalize, TEXTS[1:]))
    finally:
        shop.forget(TEXTS[1])
    assert together[0].best.value == "refund" != shop.normalize(TEXTS[1]).best.value
