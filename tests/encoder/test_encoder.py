import json
import os
from types import SimpleNamespace

import numpy as np
import pytest
from helpers import HOME_PACK, accepted

from canonfact import SemanticNormalizer
from canonfact._util import SILENT, Recent
from canonfact.encoder import Embedder, load_encoder, loading
from canonfact.encoder.onnx_model import WONT_CONVERT, OnnxEncoder
from canonfact.encoder.torch_model import TorchEncoder
from canonfact.encoder.tuned import TunedEncoder
from canonfact.index import chroma

pytestmark = pytest.mark.slow

E5 = "intfloat/e5-small-v2"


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


@pytest.fixture
def fragile(tmp_path, monkeypatch):
    """A tiny model with one huge activation, beside which int8 rounds the others to nothing."""
    import torch
    from sentence_transformers import SentenceTransformer
    from sentence_transformers.sentence_transformer.modules import Dense, Pooling, Transformer
    from transformers import AutoTokenizer, BertConfig, BertModel

    monkeypatch.setenv("CANONFACT_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(loading, "_loaded", Recent(0))
    torch.manual_seed(0)
    sizes = BertConfig(hidden_size=16, num_hidden_layers=1, num_attention_heads=1, intermediate_size=16)
    for part in (BertModel(sizes), AutoTokenizer.from_pretrained(E5)):
        part.save_pretrained(tmp_path / "body")
    body = Transformer(str(tmp_path / "body"))
    layer = body.auto_model.encoder.layer[0]
    layer.intermediate.dense.bias.data[0] = 1e4
    layer.output.dense.weight.data *= 1e4
    layer.output.dense.weight.data[:, 0] = 0
    model = SentenceTransformer(modules=[body, Pooling(16), Dense(16, 16)])
    model.save(str(tmp_path / "model"))
    return SimpleNamespace(folder=str(tmp_path / "model"), model=model)


@pytest.mark.slow
def test_a_model_that_int8_distorts_runs_as_float_once_a_passing_failure_is_over(fragile, tmp_path, monkeypatch):
    (tmp_path / "onnx.py").write_text("raise ImportError('half installed')")
    with monkeypatch.context() as broken:
        broken.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
        assert isinstance(load_encoder(fragile.folder), TorchEncoder)
    encoder = load_encoder(fragile.folder)
    assert isinstance(encoder, OnnxEncoder)
    assert np.allclose(encoder.encode(["the door is open"]), fragile.model.encode(["the door is open"]), atol=1e-4)


def test_a_tuned_model_is_exported_for_batches_and_one_that_takes_single_texts_still_runs(fragile):
    import onnx
    import torch

    from canonfact.training.trainable import TrainableEncoder

    trainable = TrainableEncoder(fragile.folder, torch.device("cpu"), SILENT)
    single = onnx.load_from_string(graph := trainable.graph())
    single.graph.input[0].type.tensor_type.shape.dim[0].dim_value = 1
    ours, older = (TunedEncoder(each, trainable.words, "") for each in (graph, single.SerializeToString()))
    assert (ours._session.batches, older._session.batches) == (True, False)
    texts = ["the door is open", "the gate is shut", "", "and so on " * 80]
    for together, alone in zip(ours.encodings(texts), older.encodings(texts), strict=True):
        assert all(map(np.array_equal, together, alone))


def test_a_lasting_failure_to_convert_is_tried_twice_then_once_a_day(fragile, tmp_path, monkeypatch, caplog):
    (tmp_path / "sitecustomize.py").write_text(f"import os; os._exit({WONT_CONVERT})")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    tries = []
    for hours in (0, 0, 23, 25, 26):
        monkeypatch.setattr(loading, "time", SimpleNamespace(time=lambda hours=hours: 3600 * hours))
        assert isinstance(load_encoder(fragile.folder), TorchEncoder)
        tries.append(caplog.text.count("won't convert"))
    assert tries == [1, 2, 2, 3, 3]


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
