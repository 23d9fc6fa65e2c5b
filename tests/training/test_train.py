"""`train` itself: its settings, its report, and what a failure leaves behind."""

import errno
import json
import os
import signal
import subprocess
import sys
from functools import partial

import pytest
from processes import SMALL_MODEL
from traffic import add_reviews
from training_packs import REQUESTS, briefly, values

from canonfact import EncoderError, PackError, SemanticNormalizer, SettingsError, StorageError, create_pack, train
from canonfact.training.report import TrainingReport

pytestmark = pytest.mark.slow


def files_of(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


def test_a_seed_gives_the_same_bytes_and_another_seed_does_not(tmp_path):
    folder = create_pack(tmp_path / "pack", REQUESTS)
    first, again, other = (briefly(folder, 6, seed=seed, home=tmp_path).file.read_bytes() for seed in (1, 1, 2))
    assert first == again != other


def test_the_report_compares_both_readers_on_held_out_rows(shop):
    report = shop.report
    assert (report.examples, report.steps, report.hurried) == (24, 150, False)
    assert report.held_out.trained.rows == report.held_out.untrained.rows == 5
    assert "training helped\nso few held-out examples can't tell for sure" in str(report)
    worse = report.model_copy(update={"helped": False})
    assert "training did not help" in str(worse)


def test_corrections_are_trained_on(shop, copy, tmp_path):
    pack = copy(shop)
    for text in ("I never got my blue slip", "send the blue slip again", "a blue slip for march, please"):
        pack.open().learn(text, ["INTENT=invoice"])
    assert briefly(pack.folder, 60, home=pack.home).corrections == 3
    without_them = {"home": tmp_path / "no-corrections"}
    before, after = (each.open(**without_them).normalize("I never got my blue slip").best for each in (shop, pack))
    earlier = before.confidence if before and before.value == "invoice" else 0
    assert after.value == "invoice" and after.confidence > earlier + 0.1


def test_a_built_in_pack_keeps_its_model_in_the_home(home, tmp_path, monkeypatch):
    monkeypatch.setattr("canonfact.training.data._MOST_EXAMPLES", 150)
    assert briefly("coding", 12).file == home / "trained" / "coding" / "trained.zip"
    normalizer = SemanticNormalizer("coding")
    facts = normalizer.normalize("review auth.py and fix what you find").facts
    assert [(fact.value, fact.subjects) for fact in facts] == [("REVIEW", ["auth.py"]), ("FIX", ["auth.py"])]
    normalizer.build_index(out=tmp_path / "baked")
    baked = SemanticNormalizer("coding", home=tmp_path / "other", baked=tmp_path / "baked")
    assert baked.build_index().folder.parent == tmp_path / "baked" / "indexes"


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_a_second_training_is_refused_and_a_stopped_one_changes_nothing(shop, copy, stop):
    pack = copy(shop)
    before = files_of(pack.folder)
    command = [sys.executable, "-m", "canonfact", "train", "--pack", pack.folder, "--model", SMALL_MODEL]
    heeding = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)  # A shell's background job ignores Ctrl-C.
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, preexec_fn=heeding) as child:
        next(line for line in child.stderr if "reading 24 examples" in line)
        with pytest.raises(StorageError, match="is being trained already"):
            train(pack.folder)
        child.send_signal(stop)
        assert "Traceback" not in child.stderr.read()
    assert child.returncode and files_of(pack.folder) == before
    with pytest.raises(SettingsError, match="device"):  # So the lock is free again.
        train(pack.folder, device="nowhere")


def test_a_full_disk_leaves_the_earlier_model(shop, copy, monkeypatch):
    pack, sync = copy(shop), os.fsync
    before = files_of(pack.folder)

    def full(descriptor):
        if any(pack.folder.glob(".trained.zip.*")):
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        sync(descriptor)

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(StorageError, match="No space left"):
        briefly(pack.folder, 12, home=pack.home)
    assert files_of(pack.folder) == before
    assert values(pack.open(), "where is my parcel") == ["delivery"]


def test_the_command_shows_its_progress_and_keeps_json_alone_on_stdout(tmp_path):
    folder = create_pack(tmp_path / "pack", REQUESTS)
    command = [sys.executable, "-m", "canonfact", "train", "--pack", folder]
    done = subprocess.run(
        [*command, "--model", SMALL_MODEL, "--minutes", "0.1", "--json"], capture_output=True, text=True
    )
    report = json.loads(done.stdout)
    assert (report["steps"], report["in_force"]) == (12, False)
    assert list(files_of(folder)) != ["lexicon.json"] and "trained.zip" not in files_of(folder)
    assert "to use it anyway, rename trained-not-in-force.zip to trained.zip" in str(TrainingReport(**report))
    (folder / "trained-not-in-force.zip").rename(folder / "trained.zip")
    assert values(SemanticNormalizer(folder, home=tmp_path), "where is my parcel") == ["delivery"]
    assert "training: 50/100" in done.stderr and all(
        line.startswith("canonfact: ") for line in done.stderr.splitlines()
    )
    assert (
        subprocess.run([*command, "--remove"], capture_output=True, text=True).stdout == "removed the trained model\n"
    )
    assert list(files_of(folder)) == ["lexicon.json"]


@pytest.mark.parametrize(
    ("examples", "settings", "error", "said"),
    [
        ({"a": ["one", "two"], "b": ["three"]}, {}, PackError, "too few examples to train on: .* has 3 for 2"),
        ({f"label{n}": [f"text {n}"] for n in range(20)}, {}, PackError, "3 or more for one value"),
        (REQUESTS, {"minutes": 0}, SettingsError, "minutes must be a number above 0"),
        (REQUESTS, {"minutes": float("nan")}, SettingsError, "minutes must be a number above 0"),
        (REQUESTS, {"seed": "one"}, SettingsError, "seed must be a whole number"),
        (REQUESTS, {"device": "meta"}, SettingsError, "can't use the device"),
        (REQUESTS, {"model": "./no/such/model"}, EncoderError, "can't load the model"),
    ],
)
def test_what_cannot_be_trained_says_why(tmp_path, examples, settings, error, said):
    folder = create_pack(tmp_path / "pack", examples)
    with pytest.raises(error, match=said):
        train(folder, **settings)
    assert list(files_of(folder)) == ["lexicon.json"]


def test_only_random_reviews_that_it_was_not_trained_on_calibrate_a_trained_pack(shop, copy):
    def confidence(rows, random):
        add_reviews(pack.folder, rows, random=random)
        return pack.open().normalize("has my package been sent yet").best.confidence

    pack, seen = copy(shop), [(text, f"INTENT={label}") for label, texts in REQUESTS.items() for text in texts]
    assert confidence(seen, random=False) == confidence(seen, random=True)

    # Half of this traffic looks like the examples, and yet states no fact.
    later = [row for text, label in seen for row in ((f"hi {text}", label), (f"hey {text}", None))]
    assert confidence(later, random=False) > confidence(later, random=True)
