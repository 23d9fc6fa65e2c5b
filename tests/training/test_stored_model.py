"""Where a trained model goes with its pack, and what happens when it is damaged."""

import json
import os
import pickle
import subprocess
import sys
import zipfile

import pytest
from processes import SMALL_MODEL, WordEncoder
from training_packs import values

from canonfact import SemanticNormalizer, StorageError, check_pack, remove_training

pytestmark = pytest.mark.slow

TEXT = "reset my password i also need a receipt wheres my package"
FACTS = ["password", "invoice", "delivery"]
CHILD = """
import json, sys
from canonfact import SemanticNormalizer
result = SemanticNormalizer(sys.argv[1]).normalize(sys.argv[2])
print(json.dumps([result.model_dump(mode="json"), "torch" in sys.modules]))
"""


def elsewhere(pack, scratch, **environment):
    fresh = {"CANONFACT_HOME": str(scratch / "other-home"), "CANONFACT_CACHE": str(scratch / "other-cache")}
    command = [sys.executable, "-c", CHILD, pack, TEXT]
    return json.loads(
        subprocess.run(command, env=os.environ | fresh | environment, stdout=subprocess.PIPE, check=True).stdout
    )


def rewrite(file, name, change):
    with zipfile.ZipFile(file) as archive:
        members = {each: archive.read(each) for each in archive.namelist()}
    with zipfile.ZipFile(file, "w") as archive:
        for each, data in members.items():
            archive.writestr(each, change(data) if each == name else data)


def test_the_model_is_one_small_file_with_no_pickle(shop):
    assert sorted(file.name for file in shop.folder.iterdir()) == ["lexicon.json", "trained.zip"]
    assert zipfile.ZipFile(shop.report.file).namelist() == ["manifest.json", "encoder.onnx"]
    assert shop.report.size < 15e6


def test_a_copy_on_another_machine_reads_the_same_without_importing_torch(shop, copy, tmp_path):
    assert elsewhere(copy(shop).folder, tmp_path) == [shop.open().normalize(TEXT).model_dump(mode="json"), False]


def test_a_baked_pack_needs_no_cache_and_no_network(shop, tmp_path):
    shop.open().build_index(out=tmp_path / "baked")
    result, _ = elsewhere(shop.folder, tmp_path, CANONFACT_BAKED=str(tmp_path / "baked"))
    assert [fact["value"] for fact in result["facts"]] == FACTS
    assert not (tmp_path / "other-cache").exists()


def test_a_pickled_normalizer_keeps_its_model(shop):
    loaded = SemanticNormalizer(shop.open().pack, home=shop.home)
    assert values(pickle.loads(pickle.dumps(loaded)), TEXT) == FACTS


def test_another_model_or_encoder_overrides_it_and_its_own_base_does_not(shop, copy):
    pack = copy(shop)
    own = pack.open().fingerprint
    assert pack.open(model=SMALL_MODEL).fingerprint == own
    assert own not in (
        pack.open(encoder=WordEncoder()).fingerprint,
        pack.open(model="paraphrase-multilingual-MiniLM-L12-v2").fingerprint,
    )


def test_removing_it_goes_back_to_the_model_that_the_lexicon_names(shop, copy, untrained):
    pack = copy(shop)
    pack.edit(lambda lexicon: lexicon.update(model=SMALL_MODEL))
    assert remove_training(pack.folder) and not remove_training(pack.folder)
    assert pack.open().normalize(TEXT) == untrained(shop).normalize(TEXT)


@pytest.mark.parametrize(
    ("damage", "said"),
    [
        (lambda file: file.write_bytes(file.read_bytes()[:100_000]), "it is damaged"),
        (lambda file: file.write_bytes(file.read_bytes().replace(b"MatMul", b"MatMuI", 1)), "it is damaged"),
        (lambda file: rewrite(file, "encoder.onnx", lambda data: data[:-1]), "a checksum doesn't match"),
        (lambda file: rewrite(file, "manifest.json", lambda _: b"[]"), "it is damaged"),
        (lambda file: rewrite(file, "manifest.json", lambda _: b'{"format": 3}'), "upgrade canonfact"),
    ],
)
def test_a_damaged_model_steps_down_and_says_so(shop, copy, damage, said):
    pack = copy(shop)
    damage(pack.folder / "trained.zip")
    result = pack.open().normalize("where is my package")
    assert [fact.value for fact in result.facts] == ["delivery"]
    assert [(each.part, said in each.reason) for each in result.degraded] == [("model", True)]
    assert any(said in warning for warning in check_pack(pack.folder).warnings)
    with pytest.raises(StorageError, match=said):
        pack.open().build_index()


def test_a_pack_that_now_reads_otherwise_steps_down(shop, copy):
    pack = copy(shop)
    pack.edit(lambda lexicon: lexicon.update(reads="observations"))
    assert "trained to read requests" in pack.open().normalize("hello").degraded[0].reason
