"""What release efb4ccb wrote opens whole. Its files, at the top of fixtures/, are its own: never write them again."""

import json
import shutil
from pathlib import Path

import pytest
from helpers import accepted
from llama_index.core.schema import TextNode

from canonfact import Result, SemanticNormalizer, check_pack
from canonfact.integrations.llama_index import FactExtractor, passage_of

FIXTURES = Path(__file__).parent / "fixtures"
TAUGHT = {
    "où est passé mon colis 📦": [":delivery"],
    "refund is a funny word": [],
    "give Zoé her 20 back": ["Zoé:refund"],
}


def stored(name):
    return (FIXTURES / name).read_text(encoding="utf-8")


@pytest.fixture
def machine(tmp_path):
    """The user's folders as the release left them."""
    shutil.copytree(FIXTURES / "shop", tmp_path / "shop")
    (tmp_path / "home").mkdir()
    shutil.copy(FIXTURES / "corrections.sqlite", tmp_path / "home")
    return tmp_path


def assert_taught(normalizer):
    assert [each.to_json() for each in normalizer.corrections] == stored("export.jsonl").splitlines()
    assert {text: accepted(normalizer.normalize(text)) for text in TAUGHT} == TAUGHT
    assert normalizer.normalize("give Zoé her 20 back").facts[0].attributes == {"amount": 20}


def test_a_pack_with_rules_and_a_language_of_its_own(tmp_path):
    pack = check_pack(FIXTURES / "site").pack
    assert (len(pack.labels), len(pack.exemplars), len(pack.rules), list(pack.languages)) == (7, 28, 2, ["en", "it"])
    normalizer = SemanticNormalizer(pack, home=tmp_path, progress=False)
    assert accepted(normalizer.normalize("Pump 3 is leaking and was greased")) == ["Pump 3:LEAK", "Pump 3:LUBRICATED"]
    assert normalizer.normalize("la P-3 non ha una leak").rejected[0].rule == "denial"
    assert normalizer.normalize("it is leaking").uncertain[0].confidence == 0.6


def test_the_corrections_file(machine):
    normalizer = SemanticNormalizer(machine / "shop", home=machine / "home", progress=False)
    assert_taught(normalizer)
    assert [str(each.label) for each in normalizer.corrections.suggestions()] == ["INTENT=exchange"]
    normalizer.learn("one more", ["refund"])
    assert len(normalizer.corrections) == 4


def test_an_export(machine):
    normalizer = SemanticNormalizer(machine / "shop", home=machine / "other", progress=False)
    assert normalizer.corrections.import_from(FIXTURES / "export.jsonl") == 3
    assert_taught(normalizer)


def test_a_result():
    result = Result.model_validate_json(stored("result.json"))
    assert result.model_dump(mode="json", exclude_unset=True) == json.loads(stored("result.json"))


def test_nodes_keep_their_facts_and_answer_the_same_filters(nursery):
    old, _ = nodes = [TextNode.from_dict(each) for each in json.loads(stored("nodes.json"))]
    passage = passage_of(old)
    assert accepted(passage) == ["Gabriel:ALL", "Gabriel:ASLEEP", "Hugo:FEVER"]
    assert [fact.value for fact in (*passage.uncertain, *passage.denied)] == ["COUGH", "FEVER"]
    extractor = FactExtractor(normalizer=nursery)
    assert old.metadata[extractor.filter("HEALTH_STATUS=FEVER", subject="Hugo").key] == 1
    assert [node.metadata.keys() for node in extractor(nodes)] == [node.metadata.keys() for node in nodes]
