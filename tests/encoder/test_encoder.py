import json

import numpy as np
import pytest
from helpers import HOME_PACK, accepted

from canonfact import SemanticNormalizer
from canonfact.encoder import Embedder, load_encoder
from canonfact.encoder.onnx_model import OnnxEncoder
from canonfact.encoder.torch_model import TorchEncoder
from canonfact.index import chroma

pytestmark = pytest.mark.slow

E5 = "intfloat/e5-small-v2"


def test_a_vector_does_not_depend_on_its_batch():
    encoder = load_encoder()
    assert np.array_equal(
        encoder.encode(["a nap"])[0], encoder.encode(["a much longer sentence about soup", "a nap"])[1]
    )


@pytest.mark.parametrize("device", [None, "cpu"])
def test_the_end_of_a_long_text_still_counts(device):
    start = "and so on " * 300
    one, other = Embedder(load_encoder(E5, device=device)).queries(
        [start + "a volcano erupted", start + "a kitten purred"]
    )
    assert one @ other < 0.9999


def test_int8_agrees_with_the_original_and_uses_its_prompts():
    from sentence_transformers import SentenceTransformer

    converted, text = Embedder(load_encoder(E5)), "the door is open"
    query, passage = SentenceTransformer(E5).encode([f"query: {text}", f"passage: {text}"], normalize_embeddings=True)
    assert isinstance(converted.encoder, OnnxEncoder)
    assert converted.queries([text])[0] @ query > max(0.98, converted.queries([text])[0] @ passage)
    assert converted.documents([text])[0] @ passage > max(0.98, converted.documents([text])[0] @ query)


def test_a_model_that_will_not_convert_runs_through_sentence_transformers(tmp_path, monkeypatch, caplog):
    from sentence_transformers import SentenceTransformer
    from sentence_transformers.sentence_transformer.modules import BoW

    monkeypatch.setenv("CANONFACT_CACHE", str(tmp_path / "cache"))
    SentenceTransformer(modules=[BoW(["door", "open", "plant"])]).save(str(tmp_path / "model"))
    encoder = load_encoder(str(tmp_path / "model"))
    assert isinstance(encoder, TorchEncoder)
    assert encoder.encode(["open door"]).tolist() == [[1, 1, 0]]
    assert "won't convert" in caplog.text


def test_two_models_never_share_an_index_and_an_edit_embeds_only_what_changed(make_pack, tmp_path):
    folder = make_pack(HOME_PACK, {"invalid_pairings": [{"verb": "lock", "incompatible_with": ["PLANT"]}]})
    default, e5 = (SemanticNormalizer(folder, home=tmp_path, model=model) for model in (None, E5))
    summary = default.build_index()
    assert summary.folder != e5.build_index().folder
    assert accepted(e5.normalize("its leaves have begun to droop")) == [":WILTING"]

    client = chroma.open_folder(summary.folder / "chroma")
    stored = {
        each.name.split("-")[0]: (each.count(), each.configuration_json["hnsw"]["space"])
        for each in client.list_collections()
    }
    client.close()
    assert stored == {"exemplars": (9, "cosine"), "compatibility": (1, "cosine")}

    door = {"DOOR": HOME_PACK["DOOR"] | {"OPEN": [*HOME_PACK["DOOR"]["OPEN"], "is gaping"]}}
    (folder / "lexicon.json").write_text(json.dumps(HOME_PACK | door))
    assert SemanticNormalizer(folder, home=tmp_path).build_index().embedded == 1
