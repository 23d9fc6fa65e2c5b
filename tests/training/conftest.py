import shutil

import pytest
from training_packs import NOTES, REQUESTS, REVIEWS, trained

from canonfact import SemanticNormalizer


@pytest.fixture(scope="session")
def shop(tmp_path_factory):
    """A trained pack of requests. Tests that change it take a `copy`."""
    return trained(tmp_path_factory.mktemp("shop"), REQUESTS, "requests", steps=150)


@pytest.fixture(scope="session")
def garden(tmp_path_factory):
    return trained(tmp_path_factory.mktemp("garden"), NOTES, "observations", steps=200)


@pytest.fixture(scope="session")
def hotel(tmp_path_factory):
    return trained(tmp_path_factory.mktemp("hotel"), REVIEWS, "observations", steps=60)


@pytest.fixture
def copy(tmp_path):
    def make(original):
        folder, home = (shutil.copytree(each, tmp_path / each.name) for each in (original.folder, original.home))
        return original._replace(folder=folder, home=home)

    return make


@pytest.fixture(scope="session")
def untrained(tmp_path_factory):
    def make(original):
        scratch = tmp_path_factory.mktemp("untrained")
        folder = shutil.copytree(original.folder, scratch / "pack", ignore=shutil.ignore_patterns("trained.zip"))
        return SemanticNormalizer(folder, model=original.report.model, home=scratch, progress=False)

    return make
