"""Nothing is lost to a race, a kill, a damaged file or a full disk."""

import importlib
import json
import os
import resource
import shutil
import signal
import sqlite3
import subprocess
from contextlib import ExitStack, closing, suppress
from itertools import count
from pathlib import Path

import pytest
from processes import (
    LEXICON,
    PATIENCE,
    SMALL_MODEL,
    TEXTS,
    VALUES,
    WordEncoder,
    answers,
    best_values,
    called,
    failed_parts,
    isolated,
    kill,
    knows,
    lesson,
    opened,
    output_of,
    say,
    started,
    teach,
    wait_until,
)

from canonfact import InputError, SemanticNormalizer, StorageError
from canonfact.corrections.sqlite_store import SqliteStore
from canonfact.index import Index, chroma

pytestmark = pytest.mark.slow


@pytest.fixture
def pack(make_pack):
    return make_pack(LEXICON)


@pytest.fixture
def empty_home(tmp_path):
    return tmp_path / "empty home"


def answer_with_model(pack, home):
    say(answers(SemanticNormalizer(pack, home=home, model=SMALL_MODEL)))


def test_after_a_killed_conversion_eight_processes_convert_once_and_answer_alike(pack, empty_home, tmp_path):
    models = tmp_path / "cache" / "models"
    options = {"env": {"CANONFACT_CACHE": models.parent}, "stderr": subprocess.PIPE}
    with started(answer_with_model, pack, empty_home, **options) as victim:
        wait_until(lambda: list(models.glob("*.building-*/*")) or victim.poll() is not None)
        kill(victim)
    assert list(models.glob("*.building-*/*"))
    assert not empty_home.exists()

    with ExitStack() as stack:
        children = [stack.enter_context(started(answer_with_model, pack, empty_home, **options)) for _ in range(8)]
        said, logs = zip(*(child.communicate(timeout=PATIENCE) for child in children), strict=True)
    assert len(set(said)) == 1, logs
    dumps = json.loads(said[0])
    assert best_values(dumps) == list(VALUES)
    assert not any(dump["degraded"] for dump in dumps)
    assert "".join(logs).count("preparing the model") == 1
    assert "".join(logs).count("indexing the pack") == 1
    assert len([folder for folder in models.iterdir() if folder.is_dir()]) == 1
    shutil.rmtree(models)


def learn_and_acknowledge(pack, home, writer, how_many):
    normalizer = opened(pack, home)
    for number in range(int(how_many)):
        teach(normalizer, *lesson(writer, number))
        say(number)


def read_until_told(pack, home, stop):
    """Says each new number of corrections that it has seen."""
    normalizer, seen = opened(pack, home), None
    while not Path(stop).exists():
        result = normalizer.normalize(TEXTS[0])
        assert (result.best.value, failed_parts(result)) == ("REFUND", set())
        corrections = list(normalizer.corrections)
        assert not corrections or knows(normalizer, corrections[-1].text, corrections[-1].facts[0].value)
        if seen != len(corrections):
            say(seen := len(corrections))


def test_four_processes_make_2040_corrections_while_two_read(pack, empty_home, tmp_path):
    each, stop = 510, tmp_path / "stop"
    with ExitStack() as stack:
        readers = [stack.enter_context(started(read_until_told, pack, empty_home, stop)) for _ in range(2)]
        assert [reader.stdout.readline() for reader in readers] == ["0\n", "0\n"]
        writers = [stack.enter_context(started(learn_and_acknowledge, pack, empty_home, at, each)) for at in range(4)]
        lessons = [lesson(at, number) for at, writer in enumerate(writers) for number in output_of(writer)]
        stop.touch()
        for seen in map(output_of, readers):
            assert seen == sorted(seen)
            assert 0 < seen[0] < 4 * each
    normalizer = opened(pack, empty_home)
    assert len(lessons) == len(normalizer.corrections) == 4 * each
    for text, value in lessons:
        assert knows(normalizer, text, value)
        nearest = normalizer.normalize(f"the {text}").trace.clauses[0].hits[0]
        assert (nearest.text, nearest.tier) == (text, "correction")


def die_at(step, pack, home):
    """Build the index and learn, but suffer kill -9 just after `step`."""
    owner, name = {
        "embedding": (WordEncoder, "encode"),
        "writing to Chroma": (chroma, "write"),
        "saving": (Index, "save"),
        "committing": (SqliteStore, "_revise"),
    }[step]
    original = getattr(owner, name)
    setattr(owner, name, lambda *arguments: (original(*arguments), signal.raise_signal(signal.SIGKILL)))
    teach(opened(pack, home), *lesson("never acknowledged", 0))


@pytest.mark.parametrize("step", ["embedding", "writing to Chroma", "saving", "committing"])
def test_the_start_after_a_kill_works(step, pack, empty_home):
    first = opened(pack, empty_home)
    teach(first, *lesson(0, 0))
    expected = answers(first)
    shutil.rmtree(empty_home / "indexes")
    with started(die_at, step, pack, empty_home) as child:
        assert child.wait(PATIENCE) == -signal.SIGKILL
    after = opened(pack, empty_home)
    assert answers(after) == expected
    assert [correction.text for correction in after.corrections] == [lesson(0, 0)[0]]
    assert not list(empty_home.glob("indexes/*.building-*"))
    teach(after, *lesson(0, 1))
    assert knows(after, *lesson(0, 1))


def test_kills_at_any_moment_of_learning_lose_nothing_acknowledged(pack, empty_home):
    lessons = []
    for writer, after in enumerate([1, 7, 20, 45]):
        with started(learn_and_acknowledge, pack, empty_home, writer, 10**6) as child:
            said = [child.stdout.readline() for _ in range(after)]
            kill(child)
            lessons += [lesson(writer, int(line)) for line in said + child.stdout.readlines()]
    normalizer = opened(pack, empty_home)
    assert all(knows(normalizer, *each) for each in lessons)
    assert not normalizer.normalize(TEXTS[0]).degraded


def halve(file):
    file.write_bytes(file.read_bytes()[: file.stat().st_size // 2])


def flip_a_bit(file):
    content = bytearray(file.read_bytes())
    content[len(content) // 2] ^= 1
    file.write_bytes(content)


def replace_by_a_file(folder):
    shutil.rmtree(folder)
    folder.write_text("no folder")


@pytest.mark.parametrize(
    ("part", "damage"),
    [
        ("snapshot.npz", halve),
        ("snapshot.npz", flip_a_bit),
        ("index.json", Path.unlink),
        ("checksums.json", halve),
        ("chroma/chroma.sqlite3", halve),
        (".", replace_by_a_file),
    ],
)
def test_a_damaged_index_rebuilds_itself(part, damage, pack, empty_home, capsys):
    first = opened(pack, empty_home)
    teach(first, *lesson(0, 0))
    expected = answers(first)
    damage(first.build_index().folder / part)
    for rebuilds in (1, 0):
        after = SemanticNormalizer(pack, home=empty_home, encoder=WordEncoder())
        assert answers(after) == expected
        assert knows(after, *lesson(0, 0))
        assert capsys.readouterr().err.count("indexing the pack") == rebuilds


def test_a_damaged_vector_cache_only_costs_embedding_again(pack, empty_home):
    first = opened(pack, empty_home).build_index()
    expected = answers(opened(pack, empty_home))
    shutil.rmtree(first.folder)
    assert opened(pack, empty_home).build_index().embedded == 0
    shutil.rmtree(first.folder)
    halve(next(empty_home.glob("indexes/vectors-*.sqlite")))
    assert opened(pack, empty_home).build_index().embedded == first.embedded
    assert answers(opened(pack, empty_home)) == expected


def run_sql(file, statement):
    with closing(sqlite3.connect(file)) as connection, connection:
        connection.execute(statement)


def scribble_on_a_page(file):
    with file.open("r+b") as stream:
        stream.seek(-4096, 2)
        stream.write(b"\xff" * 4096)


@pytest.mark.parametrize(
    ("damage", "reason"),
    [
        (halve, "malformed"),
        (scribble_on_a_page, "malformed|damaged"),
        (lambda file: file.write_bytes(b""), "damaged"),
        (lambda file: file.write_text("my notes " * 100), "not a database"),
        (lambda file: run_sql(file, "PRAGMA user_version = 2"), "upgrade canonfact"),
    ],
    ids=["truncated", "scribbled on", "emptied", "another file", "newer"],
)
def test_a_damaged_or_newer_store_is_reported_and_left_as_it_is(damage, reason, pack, empty_home):
    running, file = opened(pack, empty_home), empty_home / "corrections.sqlite"
    for number in range(40):
        teach(running, *lesson(0, number))
    assert knows(running, *lesson(0, 0))
    damage(file)
    content = file.read_bytes()
    for normalizer in (running, opened(pack, empty_home)):
        with pytest.raises(StorageError, match=reason):
            teach(normalizer, *lesson(1, 0))
        with pytest.raises(StorageError, match=reason):
            normalizer.forget(lesson(0, 0)[0])
        result = normalizer.normalize(TEXTS[0])
        assert (result.best.value, failed_parts(result)) == ("REFUND", {"corrections"})
        assert str(file) in result.degraded[0].reason
    assert knows(running, *lesson(0, 0))
    assert file.read_bytes() == content


def test_one_unreadable_correction_leaves_the_others_in_force(pack, empty_home):
    for number in range(2):
        teach(opened(pack, empty_home), *lesson(0, number))
    run_sql(empty_home / "corrections.sqlite", "UPDATE corrections SET record = substr(record, 9) WHERE position = 1")
    normalizer = opened(pack, empty_home)
    assert knows(normalizer, *lesson(0, 1))
    assert failed_parts(normalizer.normalize(TEXTS[0])) == {"corrections"}


@pytest.mark.parametrize("damage", ["substr(record, 9)", "x'ff00'", "replace(record, 'code', CAST(x'ff' AS TEXT))"])
def test_one_unreadable_correction_blocks_no_listing_export_or_import(pack, empty_home, tmp_path, caplog, damage):
    whole, partial = tmp_path / "whole.jsonl", tmp_path / "partial.jsonl"
    normalizer = opened(pack, empty_home)
    for number in range(2):
        teach(normalizer, *lesson(0, number))
    normalizer.corrections.export(whole)
    run_sql(empty_home / "corrections.sqlite", f"UPDATE corrections SET record = {damage} WHERE position = 1")
    book = opened(pack, empty_home).corrections
    assert ([each.text for each in book], len(book), book.stale()) == ([lesson(0, 1)[0]], 1, [])
    assert caplog.text.count("It is left out") == 1
    assert book.export(partial) == opened(pack, tmp_path / "other").corrections.import_from(partial) == 1
    assert (book.import_from(whole), len(book)) == (1, 2)


def test_an_export_goes_through_a_link_and_never_onto_the_store(pack, empty_home, tmp_path):
    normalizer, link, backup = opened(pack, empty_home), tmp_path / "link", tmp_path / "backup"
    teach(normalizer, *lesson(0, 0))
    link.symlink_to(backup.name)
    normalizer.corrections.export(link)
    backup.chmod(0o640)
    teach(normalizer, *lesson(0, 1))
    normalizer.corrections.export(link)
    assert (link.is_symlink(), backup.read_text().count("\n"), backup.stat().st_mode & 0o777) == (True, 2, 0o640)
    with pytest.raises(InputError, match="where the corrections are kept"):
        normalizer.corrections.export(empty_home / "corrections.sqlite")


def test_an_export_goes_into_a_pipe(pack, empty_home, tmp_path):
    normalizer, pipe = opened(pack, empty_home), tmp_path / "pipe"
    teach(normalizer, *lesson(0, 0))
    os.mkfifo(pipe)
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)) as reader:
        normalizer.corrections.export(pipe)
        assert lesson(0, 0)[0] in reader.read()


@pytest.mark.parametrize("through", ["variables", "file"])
def test_the_host_apps_chroma_settings_do_not_reach_ours(pack, empty_home, tmp_path, monkeypatch, through):
    theirs = {
        "CHROMA_API_IMPL": "chromadb.api.fastapi.FastAPI",
        "CHROMA_SERVER_HOST": "127.0.0.1",
        "CHROMA_SERVER_HTTP_PORT": "9",
    }
    importlib.import_module("chromadb")
    monkeypatch.chdir(tmp_path)
    for name, value in theirs.items() if through == "variables" else ():
        monkeypatch.setenv(name, value)
    if through == "file":
        Path(".env").write_text("".join(f"{name}={value}\n" for name, value in theirs.items()))
    assert (opened(pack, empty_home).build_index().folder / "chroma" / "chroma.sqlite3").is_file()


def error_of(action):
    try:
        action()
    except StorageError as error:
        return str(error)
    return None


def learn_until_full(normalizer):
    for number in count():
        if error := error_of(lambda number=number: teach(normalizer, *lesson(0, number))):
            return number, error
    return None


def use_a_disk_that_fills(pack, disk):
    home, filler = Path(disk, "home"), Path(disk, "filler")
    normalizer = opened(pack, home)
    teach(normalizer, *lesson(0, 0))
    shutil.rmtree(home / "indexes")
    with suppress(OSError):
        filler.write_bytes(bytes(shutil.disk_usage(disk).free - 40_000))
    kept, error = learn_until_full(normalizer)
    say(error)
    say(error_of(opened(pack, home).build_index))
    say(answers(opened(pack, home)))
    filler.unlink()
    after = opened(pack, home)
    assert len(after.corrections) == kept > 1
    assert all(knows(after, *lesson(0, number)) for number in range(kept))
    teach(after, *lesson(0, kept))
    say(answers(after))


def on_a_small_disk(folder):
    folder.mkdir()
    return isolated('mount -t tmpfs -o size=4m small "$1"', folder)


def test_a_full_disk_gives_clear_errors_and_loses_nothing(pack, tmp_path):
    disk = tmp_path / "disk"
    learning, indexing, when_full, when_freed = called(use_a_disk_that_fills, pack, disk, under=on_a_small_disk(disk))
    assert f"can't write the corrections in {disk}" in learning
    assert "disk is full" in learning
    assert str(disk) in indexing
    assert "disk is full" in indexing or "No space left" in indexing
    assert best_values(when_full) == best_values(when_freed) == list(VALUES)
    assert [item["part"] for item in when_full[0]["degraded"]] == ["index"]
    assert when_freed[0]["degraded"] == []


def convert_with_no_room(pack, home):
    from huggingface_hub import hf_hub_download

    hf_hub_download(SMALL_MODEL, "model.safetensors")  # So that the limit falls on the conversion.
    resource.setrlimit(resource.RLIMIT_FSIZE, (1 << 20, 1 << 20))
    say(error_of(SemanticNormalizer(pack, home=home, model=SMALL_MODEL).build_index))


def test_no_room_for_the_model_is_an_error_and_is_not_remembered(pack, empty_home, tmp_path):
    cache = tmp_path / "cache"
    [error] = called(convert_with_no_room, pack, empty_home, env={"CANONFACT_CACHE": cache})
    assert f"can't write the converted model in {cache}" in error
    assert "File too large" in error
    assert [path for path in (cache / "models").iterdir() if path.is_dir()] == []
