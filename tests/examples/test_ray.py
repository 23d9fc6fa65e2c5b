"""The Ray Data example, on a real local Ray."""

import json
import subprocess
import sys
from importlib.util import find_spec
from operator import itemgetter
from pathlib import Path

import pytest
from processes import LEXICON, PATIENCE, TEXTS, answers, isolated, lesson, running, teach
from training_packs import briefly

from canonfact import SemanticNormalizer, cache_folder

pytestmark = pytest.mark.slow

EXAMPLE = Path(__file__).parents[2] / "examples" / "ray_data.py"


@pytest.mark.skipif(not find_spec("ray"), reason="it needs the ray extra")
@pytest.mark.parametrize("steps", [0, 12], ids=["untrained", "trained"])
def test_ray_workers_give_what_one_process_gives(make_pack, tmp_path, steps):
    pack, home, source = make_pack(LEXICON), tmp_path / "home", tmp_path / "notes.txt"
    if steps:
        briefly(pack, steps, home=home)
    normalizer = SemanticNormalizer(pack, home=home, progress=False)
    teach(normalizer, *lesson(0, 0))
    texts = [f"{text} {number}" for text in TEXTS for number in range(10)] + [lesson(0, 0)[0], "où est mon colis"]
    source.write_text("\n".join([*texts * 20, "x" * 10_001]), encoding="utf-8")

    # Even with usage reporting off, Ray asks cloud metadata addresses where it runs, unless this file tells it.
    (tmp_path / "ray_bootstrap_config.yaml").write_text("provider: {type: local}")
    folders = {"HOME": tmp_path, "CANONFACT_HOME": home, "CANONFACT_CACHE": cache_folder()}
    command = [*isolated("ip link set lo up"), sys.executable, EXAMPLE, source, tmp_path / "out", "--pack", pack]
    with running(command, env=folders, stderr=subprocess.STDOUT) as child:
        log, _ = child.communicate(timeout=PATIENCE)
        assert child.returncode == 0, log

    records = [json.loads(line) for file in (tmp_path / "out").iterdir() for line in file.read_text().splitlines()]
    *results, too_long = sorted(records, key=itemgetter("text"))
    assert results == sorted(answers(normalizer, texts) * 20, key=itemgetter("text"))
    assert not any(result["degraded"] for result in results)
    assert "10,000" in too_long["error"]
