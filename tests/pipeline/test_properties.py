import json
from contextlib import suppress

import pytest
from helpers import every_fact
from hypothesis import given, settings
from hypothesis import strategies as st

from canonfact import CanonfactError, PackError, load_pack
from canonfact.io.records import read_records
from canonfact.pack.lexicon import Attribute, Dimension, Lexicon, Value
from canonfact.text import Parser
from canonfact.text.model import Sentence

pytestmark = pytest.mark.slow

CHARACTERS = st.characters(exclude_categories=())
VOCABULARY = """
    Léa Hugo's d'Inès little she I mum ate slept a dormi n'a pas not no nor and but or if half all of the her peas nappy
    wet lunch after fever 38,5 3/4 % at 2 h 13h30 ml , . ? : - ' … um sorry too with auth.py review don't İ ½ ﬁ ² 😴
"""
WORDS = st.sampled_from([*VOCABULARY.split(), "\n"])
TEXTS = st.text(CHARACTERS, max_size=40) | st.lists(WORDS | st.text(CHARACTERS, max_size=3), max_size=14).map(" ".join)


@pytest.mark.parametrize("pack", ["nursery", "coding"])
@settings(max_examples=250)
@given(
    text=TEXTS, history=st.lists(TEXTS, max_size=1), roster=st.lists(st.sampled_from(["Léa", "a b", "auth.py", "-"]))
)
def test_any_text_gives_facts_of_the_pack_with_spans_inside_it(request, pack, text, history, roster):
    normalizer = request.getfixturevalue(pack)
    result = normalizer.normalize(text, subjects=roster, history=history)
    for fact in every_fact(result):
        assert fact.label in normalizer.pack.labels
        assert 0 <= fact.span[0] < fact.span[1] <= len(text)
    assert all(fact.confidence >= 0.7 for fact in result.facts)
    assert all(0.3 <= fact.confidence < 0.7 for fact in result.uncertain)
    assert result.degraded == []
    (result.model_dump_json() + result.explain()).encode()


KEYS = st.sampled_from(
    sorted({key for model in (Lexicon, Dimension, Value, Attribute) for key in model.model_fields} | {"D", "V"})
)
SCALARS = (
    st.none()
    | st.booleans()
    | st.integers()
    | st.sampled_from(["D", "V", "D=V", "(a", "<x>", "number", "..."])
    | st.text(CHARACTERS, max_size=5)
)
DATA = st.recursive(
    SCALARS, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3), max_leaves=8
)


@settings(max_examples=300)
@given(
    top=st.dictionaries(KEYS, DATA, max_size=1),
    dimension=st.dictionaries(KEYS, DATA, max_size=1),
    value=st.dictionaries(KEYS, DATA, max_size=1),
)
def test_any_pack_loads_and_parses_or_raises_our_error(tmp_path, top, dimension, value):
    lexicon = {"format": 1, "dimensions": {"D": {"values": {"V": {"examples": ["a b"], **value}}, **dimension}}, **top}
    (tmp_path / "lexicon.json").write_text(json.dumps(lexicon))
    with suppress(PackError):
        assert Parser(load_pack(tmp_path)).parse("a b and D").clauses


@given(
    content=st.binary(max_size=60) | st.text('text,;"{}[]:&*-\n\r\x00 a', max_size=40).map(str.encode),
    name=st.sampled_from(["lexicon.json", "lexicon.yaml", "notes.csv", "notes.txt"]),
)
@settings(max_examples=300)
def test_any_bytes_are_read_or_raise_our_error(tmp_path_factory, content, name):
    file = tmp_path_factory.mktemp("bytes") / name
    file.write_bytes(content)
    with suppress(CanonfactError):
        assert (
            load_pack(file.parent).labels
            if name.startswith("lexicon")
            else all(each.place for each in read_records(file))
        )


@pytest.mark.parametrize(
    "unit",
    [
        "Léa slept and ",
        "Léa, ",
        "no ",
        "half ",
        "ate peas ",
        "wet, ",
        "not Léa, ",
        "1 ",
        "sorry, no, ",
        "lunch: ",
        "Léa ",
        "a.py, ",
        "fever or ",
    ],
)
@pytest.mark.parametrize("pack", ["nursery", "coding"])
def test_work_is_linear_in_length_on_repetitive_text(warm_home, nursery, coding, monkeypatch, pack, unit):
    """Counted in look-ups of tokens, which every text stage makes, rather than timed."""
    normalizer, looks = {"nursery": nursery, "coding": coding}[pack], []
    for name in ("has_word_class", "match_at", "word"):
        real = getattr(Sentence, name)
        monkeypatch.setattr(Sentence, name, lambda *arguments, real=real: (looks.append(None), real(*arguments))[1])

    def work(length):
        looks.clear()
        normalizer.normalize((unit * length)[:length])
        return len(looks)

    assert work(4000) <= 5.5 * work(1000)
