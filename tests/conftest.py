import json
import os
import shutil
from itertools import count
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from canonfact import SemanticNormalizer, create_pack

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def _own_environment(tmp_path_factory):
    """No test sees the developer's home or key, and a request that escapes a mock goes to a closed loopback port."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CANONFACT_HOME", str(tmp_path_factory.mktemp("default-home")))
        patch.setenv("OPENAI_BASE_URL", "http://127.0.0.1:9/v1")
        patch.delenv("OPENAI_API_KEY", raising=False)
        patch.delenv("CANONFACT_BAKED", raising=False)
        yield


@pytest.fixture(scope="session")
def run_folder(tmp_path_factory, worker_id):
    """One for all the workers of a run."""
    own = tmp_path_factory.getbasetemp()
    return own if worker_id == "master" else own.parent


@pytest.fixture(scope="session")
def warm_home(tmp_path_factory, run_folder, worker_id):
    """A home with the built-in packs indexed. Set CANONFACT_TEST_HOME to keep it from one run to the next."""
    kept = os.environ.get("CANONFACT_TEST_HOME")
    shared = Path(kept or run_folder / "built-in")
    for pack in sorted(("nursery", "coding"), reverse=worker_id == "gw1"):  # Two workers build one each.
        SemanticNormalizer(pack, home=shared, progress=False).build_index()
    if kept:
        return shared
    folder = tmp_path_factory.mktemp("warm-home")
    shutil.copytree(shared / "indexes", folder / "indexes")
    return folder


@pytest.fixture(scope="session")
def nursery(warm_home):
    return SemanticNormalizer("nursery", home=warm_home)


@pytest.fixture(scope="session")
def coding(warm_home):
    return SemanticNormalizer("coding", home=warm_home)


@pytest.fixture(scope="session")
def care(warm_home, tmp_path_factory):
    """A user's own pack, made from a CSV."""
    folder = tmp_path_factory.mktemp("packs") / "care"
    create_pack(folder, Path(__file__).parents[1] / "benchmarks/data/cases/packs/care.csv", reads="observations")
    return SemanticNormalizer(folder, home=warm_home, progress=False)


@pytest.fixture
def home(warm_home, tmp_path, monkeypatch):
    """A home of the test's own, with a copy of the built-in indexes."""
    folder = tmp_path / "home"
    kept = ("nursery-", "coding-", "vectors-")  # Tests index packs of their own in the warm home too.
    others = [path.name for path in (warm_home / "indexes").iterdir() if not path.name.startswith(kept)]
    shutil.copytree(warm_home / "indexes", folder / "indexes", ignore=shutil.ignore_patterns("*.building-*", *others))
    monkeypatch.setenv("CANONFACT_HOME", str(folder))
    yield folder
    shutil.rmtree(folder, ignore_errors=True)


@pytest.fixture
def make_pack(tmp_path):
    numbers = count(1)

    def make(lexicon, compatibility=None):
        folder = tmp_path / f"pack{next(numbers)}"
        folder.mkdir()
        (folder / "lexicon.json").write_text(json.dumps(lexicon), encoding="utf-8")
        if compatibility is not None:
            (folder / "compatibility.json").write_text(json.dumps(compatibility), encoding="utf-8")
        return folder

    return make
