import shutil

import pytest
from filelock import FileLock
from training_packs import NOTES, REQUESTS, REVIEWS, Trained, trained

from canonfact import SemanticNormalizer, TrainingReport


@pytest.fixture(scope="session")
def shop(tmp_path_factory, run_folder):
    """A pack of requests, which the first worker to need it trains. Tests that change it take a `copy`."""
    shared = run_folder / "trained-shop"
    with FileLock(run_folder / "trained-shop.lock"):
        if not (report := shared / "report.json").exists():
            report.write_text(trained(shared, REQUESTS, "requests", steps=150).report.model_dump_json())
    own = shutil.copytree(shared, tmp_path_factory.mktemp("shop"), dirs_exist_ok=True)
    return Trained(own / "pack", own / "home", TrainingReport.model_validate_json(report.read_text()))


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
