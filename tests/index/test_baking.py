"""A baked folder starts with no network, no model cache and nothing to write to."""

import json
import random
import shutil
import stat
import subprocess
import sys

import pytest
import tokenizers
from processes import (
    LEXICON,
    TEXTS,
    VALUES,
    answers,
    best_values,
    called,
    failed_parts,
    isolated,
    knows,
    lesson,
    opened,
    say,
    teach,
)

from canonfact import SemanticNormalizer, SettingsError
from canonfact.encoder import tokenizer
from canonfact.encoder.onnx_model import OnnxEncoder

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def image(tmp_path_factory):
    """A pack and its baked folder, which has been moved since it was made."""
    work = tmp_path_factory.mktemp("baking")
    (work / "image" / "shop").mkdir(parents=True)
    (work / "image" / "shop" / "lexicon.json").write_text(json.dumps(LEXICON))
    command = [sys.executable, "-m", "canonfact", "index", "--pack", work / "image" / "shop", "--out", work / "out"]
    said = subprocess.run(command, check=True, capture_output=True, text=True).stdout
    size = sum(file.stat().st_size for file in (work / "out").rglob("*") if file.is_file())
    assert f"baked {size / 1e6:.0f} MB" in said
    (work / "out").rename(work / "image" / "baked")
    yield work / "image"
    shutil.rmtree(work)


def start_from(pack):
    embedded, passes = [], OnnxEncoder._passes
    OnnxEncoder._passes = lambda self, texts, *rest: embedded.extend(texts) or passes(self, texts, *rest)
    say(answers(SemanticNormalizer(pack)))
    say(embedded)
    say([name for name in ("torch", "chromadb") if name in sys.modules])


@pytest.mark.parametrize("as_home", [False, True])
def test_it_starts_read_only_with_no_network_and_embeds_only_what_it_is_asked(as_home, image, tmp_path):
    read_only = isolated('mount --bind "$1" "$1" && mount -o remount,bind,ro "$1" && ! touch "$1/probe"', image)
    folders = {"CANONFACT_CACHE": image / "cache", "HF_HOME": image / "hub", "CANONFACT_HOME": image / "home"}
    folders["CANONFACT_HOME" if as_home else "CANONFACT_BAKED"] = image / "baked"
    dumps, embedded, heavy = called(start_from, image / "shop", under=read_only, env=folders)
    assert dumps == answers(SemanticNormalizer(image / "shop"))
    assert best_values(dumps) == list(VALUES)
    assert embedded == TEXTS
    assert heavy == []


def test_corrections_go_to_the_home_and_the_baked_folder_stays_as_it_is(image, tmp_path):
    def stamps():
        return {file: file.stat().st_mtime_ns for file in image.rglob("*")}

    before = stamps()
    normalizer = SemanticNormalizer(image / "shop", baked=image / "baked", home=tmp_path)
    teach(normalizer, *lesson(0, 0))
    assert knows(normalizer, *lesson(0, 0))
    assert (tmp_path / "corrections.sqlite").exists()
    assert stamps() == before


def test_a_damaged_bake_is_reported_and_baking_again_mends_it(image, tmp_path):
    baked = shutil.copytree(image / "baked", tmp_path / "baked")
    (baked / "encoder" / "model.onnx").write_bytes(b"cut short")
    result = SemanticNormalizer(image / "shop", baked=baked).normalize(TEXTS[0])
    assert failed_parts(result) == {"encoder"}
    assert "bake it again" in result.degraded[0].reason
    SemanticNormalizer(image / "shop").build_index(out=baked)
    assert not SemanticNormalizer(image / "shop", baked=baked).normalize(TEXTS[0]).degraded
    shutil.rmtree(baked)


def test_a_folder_in_other_use_is_not_baked_into(image, tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    with pytest.raises(SettingsError, match="in use"):
        SemanticNormalizer(image / "shop").build_index(out=tmp_path)
    assert [file.name for file in tmp_path.iterdir()] == ["notes.txt"]


def test_a_callers_own_encoder_cannot_be_baked(image, tmp_path):
    with pytest.raises(SettingsError, match="converts to ONNX"):
        opened(image / "shop", tmp_path / "home").build_index(out=tmp_path / "out")


def test_the_common_part_of_the_vocabulary_cuts_texts_as_the_whole_does(image, tmp_path):
    source, chance = (image / "baked" / "encoder" / "tokenizer.json").read_text(encoding="utf-8"), random.Random(0)
    tokenizer.save_tokenizer(source, tmp_path)
    whole, ours = tokenizers.Tokenizer.from_str(source), tokenizer.Tokenizer(tmp_path)

    def assert_same(text):
        (ids, offsets), expected = ours.placed(text), whole.encode(text)
        assert (ids.tolist(), list(map(tuple, offsets.tolist()))) == (expected.ids, expected.offsets)

    for text in ("Léa’s café costs 5 €", "thanks 👍🏽 ❤️😂😂 → ✅", "👨‍👩‍👧 🇫🇷 1️⃣ 🫠™"):
        assert_same(text)
    assert ours._whole is None
    symbols = [
        *map(chr, chance.sample([*range(0x2000, 0x2C00), *range(0x1F000, 0x1FB00)], 150)),
        *"😂❤\ufe0f\u200d" * 9,
    ]
    pieces = [*map(chr, range(256)), *"œ…ﬁＡЖ😀\u0301\u0338", "<s>", "<mask>", *[" the", "ing", " "] * 20, *symbols]
    for _ in range(3000):
        assert_same("".join(chance.choices(pieces, k=chance.randrange(12))))


def test_any_user_can_read_it(image):
    assert all(path.stat().st_mode & stat.S_IROTH for path in (image / "baked").rglob("*"))
