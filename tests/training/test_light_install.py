"""canonfact-serve, as a process in which the packages that it leaves out can't be imported."""

import json
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from processes import PATIENCE

ROOT = Path(__file__).parents[2]
LEFT_OUT = ["chromadb", "httpx", "llama_index", "onnx", "openai", "scipy", "sentence_transformers", "torch"]
TEXT = "reset my password i also need a receipt wheres my package"
PRELUDE = f"""
import json, sys
sys.modules.update(dict.fromkeys({LEFT_OUT}))
import canonfact
from canonfact import SemanticNormalizer
pack, text = sys.argv[1:]
def say(value): print(json.dumps(value))
def read(text): say(SemanticNormalizer(pack).normalize(text).model_dump(mode="json"))
"""
LACKING = {
    "canonfact.train(pack)": "pip uninstall canonfact-serve && pip install .",
    "sys.modules['mcp'] = None; import canonfact.integrations.mcp": "./serve[mcp]",
    "canonfact.audit_pack(pack)": "pip install .",
    "SemanticNormalizer('coding').normalize(text)": "CANONFACT_BAKED",
    "SemanticNormalizer('coding').build_index()": "pip install .",
    "SemanticNormalizer('coding', device='cpu').normalize(text)": "pip install .",
    "SemanticNormalizer(pack, llm='gpt-4o-mini')": "./serve[llm]",
    "SemanticNormalizer(pack, chroma_url='http://127.0.0.1:9')": "./serve[chroma]",
    "import canonfact.integrations.llama_index": "./serve[llama-index]",
}


@pytest.fixture(scope="module")
def baked(shop, tmp_path_factory):
    folder = tmp_path_factory.mktemp("baked")
    shop.open().build_index(out=folder)
    return folder


@pytest.fixture
def light(baked, tmp_path, monkeypatch):
    def run(code, pack):
        with monkeypatch.context() as patch:
            for name, folder in {"BAKED": baked, "HOME": tmp_path / "new-home", "CACHE": tmp_path / "cache"}.items():
                patch.setenv(f"CANONFACT_{name}", str(folder))
            command = [sys.executable, "-c", PRELUDE + code, pack.folder, TEXT]
            said = subprocess.run(command, stdout=subprocess.PIPE, check=True, timeout=PATIENCE).stdout
        assert not (tmp_path / "cache").exists()
        return [json.loads(line) for line in said.splitlines()]

    return run


def refusals(statements):
    return f"for each in {list(statements)}:\n try: exec(each)\n except canonfact.MissingExtra as e: say(str(e))"


def test_its_requirements_are_the_full_ones_less_the_heavy():
    full, serve = (tomllib.loads((ROOT / each / "pyproject.toml").read_text())["project"] for each in (".", "serve"))
    extras, shared = serve["optional-dependencies"], full["optional-dependencies"]
    del shared["dev"]
    assert {name: extras[name] for name in shared} == shared
    assert {each for name in extras.keys() - shared.keys() for each in extras[name]} < {*full["dependencies"]}
    assert {*serve["dependencies"]} < {*full["dependencies"]}
    lacking = {each.partition(">")[0] for each in {*full["dependencies"]} - {*serve["dependencies"]}}
    assert sorted(name.removesuffix("-core").replace("-", "_") for name in lacking) == LEFT_OUT


@pytest.mark.slow
def test_a_trained_pack_reads_learns_and_forgets(light, shop):
    steps = """
read(text)
SemanticNormalizer(pack).learn("the thing with my cash", ["INTENT=invoice"])
read("that thing with my cash")
SemanticNormalizer(pack).forget("the thing with my cash")
read("that thing with my cash")
"""
    first, taught, forgotten = light(steps, shop)
    assert first == shop.open().normalize(TEXT).model_dump(mode="json")
    assert len(first["facts"]) == 3
    assert ([fact["value"] for fact in taught["facts"]], taught["degraded"]) == (["invoice"], [])
    assert forgotten == shop.open().normalize("that thing with my cash").model_dump(mode="json") != taught


@pytest.mark.slow
def test_what_it_lacks_says_what_to_install(light, shop):
    for advice, said in zip(LACKING.values(), light(refusals(LACKING), shop), strict=True):
        assert advice in said


@pytest.mark.slow
def test_an_edited_pack_is_refused_until_it_is_baked_again(light, shop, copy, baked):
    edited = copy(shop)
    edited.edit(lambda lexicon: lexicon.update(id="edited"))
    (said,) = light(refusals(["read(text)"]), edited)
    assert "bake the pack again" in said
    edited.open().build_index(out=baked)
    assert len(light("read(text)", edited)[0]["facts"]) == 3


@pytest.mark.slow
def test_a_damaged_trained_model_still_steps_down(light, shop, copy):
    damaged = copy(shop)
    (damaged.folder / "trained.zip").write_bytes(b"cut short")
    (result,) = light("read(text)", damaged)
    assert [each["part"] for each in result["degraded"]] == ["model", "encoder"]
