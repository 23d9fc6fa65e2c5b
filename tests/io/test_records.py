import gzip
import io
import json

import numpy as np
import pandas as pd
import pytest

from canonfact import InputError, create_pack, load_pack
from canonfact.io.decoding import decoded
from canonfact.io.labelled import labelled_rows
from canonfact.io.records import LONGEST_LINE, read_records

TEXTS = ["Léa a mangé, puis dormi", 'Zoé said "no"']
CSV = 'text,label\n"Léa a mangé, puis dormi",a\n"Zoé said ""no""",b\n'


def read(tmp_path, content, name="notes.csv", encoding="utf-8"):
    (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode(encoding))
    return [record.error or record.text for record in read_records(tmp_path / name)]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_encodings_and_line_ends(tmp_path, encoding, newline):
    assert read(tmp_path, CSV.replace("\n", newline), encoding=encoding) == TEXTS
    assert read(tmp_path, newline.join(TEXTS), "notes.txt", encoding) == TEXTS


@pytest.mark.parametrize(
    "content",
    [
        'Text;Label\nLéa a mangé, puis dormi;a\nZoé said "no";b\n',
        'id\tTEXT \n1\tLéa a mangé, puis dormi\n2\tZoé said "no"\n',
        "Notes of the week,\n,\n\n" + CSV.replace("\n", "\n,\n"),
        "sep=,\n" + CSV,
        f"```csv\n{CSV}```\n",
        'text\nLéa a mangé, puis dormi\nZoé said "no"\n',
    ],
)
def test_tables_as_spreadsheets_save_them(tmp_path, content):
    assert read(tmp_path, content) == TEXTS


@pytest.mark.parametrize(
    "lines",
    [
        ["Mia has a fever", "Dad says: ring, text", "Lea cried, Hugo slept"],
        ["where is it", "reach me by post, text, or phone", "thanks, bye, then"],
        ["reach me by post, text, or phone", "thanks, bye, then"],
        ["ring, text", "where is it"],
        ["where is it", "ring,text", "thanks"],
        ["where is it", "ring; text; write"],
        ["where is it", "text", "thanks"],
    ],
)
def test_a_sentence_that_holds_the_word_text_is_no_header(tmp_path, lines):
    assert read(tmp_path, "\n".join(lines), "notes.txt") == lines


@pytest.mark.parametrize(
    "content",
    [
        "text, label\none, a\ntwo, b",
        "Week 3\n\nText, Label\none, a\ntwo, b",
        "Week 3\nwritten by\ttext\nAl\tone\nBo\ttwo",
        "Week 3\nauthor,text\nAl,one\nBo,two",
        "author, text\nAl, one\nBo, two",
        "text\none\ntwo",
    ],
)
def test_a_table_need_not_be_named_so(tmp_path, content):
    assert read(tmp_path, content, "notes.txt") == ["one", "two"]


def test_a_cell_may_hold_line_breaks(tmp_path):
    assert read(tmp_path, 'text\n"one\ntwo"\nthree\n') == ["one\ntwo", "three"]


def test_a_bad_row_takes_only_its_own_place(tmp_path):
    first, stray, wide, last = read(tmp_path, 'text,label\none,a\n"two,b\nthree, four,c\nfive,d\n')
    assert (first, last) == ("one", "five")
    assert "not closed" in stray
    assert "3 cells under 2 columns" in wide


def test_json_lines_and_arrays(tmp_path):
    found = read(tmp_path, '{"Text": "one"}\n\n{oops\n[1]\n{"text": "two"}', "notes.jsonl")
    assert [found[0], found[3]] == ["one", "two"]
    assert "invalid JSON" in found[1]
    assert "expected a JSON object" in found[2]
    assert read(tmp_path, '[\n {"text": "one"},\n "two"\n]', "notes.json") == ["one", "two"]


def test_an_endless_line_is_skipped_unread(tmp_path):
    long, short = read(tmp_path, "a" * (2 * LONGEST_LINE + 5) + "\nnext\n", "notes.txt")
    assert ("too long" in long, short) == (True, "next")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("note,label\nhi,a\n", "no column named 'text'"),
        (gzip.compress(b"text\nhi", mtime=0), "not text but application/gzip"),
        ("text,text\na,b", "two columns"),
    ],
)
def test_an_unreadable_file_names_its_cause(tmp_path, content, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path, content)


@pytest.mark.parametrize(
    ("examples", "message"),
    [
        ([], "no examples"),
        ([("", "a")], "row 1: its text is empty"),
        ([("hi", "a"), "bye"], "row 2: expected"),
        ([{"text": "hi"}], "no 'label' or 'facts'"),
        ([{"text": "hi", "facts": [{"value": "a"}]}], "needs a dimension and a value"),
        ({"a": None}, "needs a list of texts"),
        ({"text": ["a", "b"], "label": ["x"]}, "one length: 'text' has 2, 'label' has 1"),
        ({"note": ["a", "b"], "label": ["x", "x"]}, "none named 'text'"),
        (pd.Series(["x", "y"]), r"row 1: expected \(text, label\)"),
        ([("hi", "['a', 'b'")], "row 1: .* no valid list"),
        ([("hi", "[a, b]")], "row 1: .* no valid list"),
    ],
)
def test_bad_examples_name_their_row_and_write_nothing(tmp_path, examples, message):
    with pytest.raises(InputError, match=message):
        create_pack(tmp_path / "pack", examples)
    assert not (tmp_path / "pack").exists()


def test_labels_are_split_and_trimmed():
    assert [row.labels for row in labelled_rows([("a", " x | y "), ("b", ""), ("c", float("nan"))])] == [
        ("x", "y"),
        (),
        (),
    ]


@pytest.mark.parametrize(
    ("encoding", "texts"),
    [
        ("cp1251", ["где моя посылка", "верните деньги"]),
        ("koi8-r", ["где моя посылка", "верните деньги"]),
        ("shift_jis", ["荷物はどこですか", "返金してください"]),
        ("cp1253", ["πού είναι το δέμα μου", "θέλω τα χρήματά μου"]),
    ],
)
def test_a_legacy_encoding_is_found_and_the_guess_is_named(tmp_path, caplog, encoding, texts):
    assert read(tmp_path, "text,label\n" + "".join(f"{text},a\n" for text in texts), encoding=encoding) == texts
    assert "notes.csv is not UTF-8, and is read as" in caplog.text


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_the_first_accent_may_come_late(tmp_path, encoding):
    lines = ["where is my parcel"] * 20_000 + TEXTS
    assert read(tmp_path, "\n".join(lines), "notes.txt", encoding) == lines


def test_a_character_may_straddle_two_blocks():
    text = "a" * 65_535 + "é\n"
    assert "".join(decoded(io.BytesIO(text.encode()), "notes")) == text


@pytest.mark.parametrize("line", ["BM at noon for Léa", "\x1b[1mLéa\x1b[0m slept", "Mia\x00 slept", "a \ufffd b"])
def test_utf_8_that_looks_like_something_else_is_read_with_no_warning(tmp_path, caplog, line):
    assert (read(tmp_path, line, "notes.txt"), caplog.text) == ([line], "")


def test_a_given_encoding_wins(tmp_path, caplog):
    file = tmp_path / "examples.csv"
    file.write_bytes("text,label\nçà et là,a\n".encode("mac_roman"))
    pack = load_pack(create_pack(tmp_path / "pack", file, encoding="mac_roman"))
    assert ([exemplar.text for exemplar in pack.exemplars], caplog.text) == (["çà et là"], "")
    with pytest.raises(InputError, match="line 2: its bytes don't fit"):
        labelled_rows(file, "utf-8")
    for unknown in ("klingon", "hex", ""):
        with pytest.raises(InputError, match="there is no encoding"):
            labelled_rows(file, unknown)


def test_a_file_that_mixes_encodings_is_warned_of_and_can_be_read_as_utf_8(tmp_path, caplog):
    read(tmp_path, "Léa slept\n".encode() + b"Zo\xe9 ate\n", "notes.txt")
    assert "notes.txt is not UTF-8" in caplog.text
    good, bad = read_records(tmp_path / "notes.txt", "utf-8")
    assert (good.text, "don't fit" in bad.error) == ("Léa slept", True)


def test_a_line_in_another_encoding_takes_only_its_own_place(tmp_path):
    *_, before, bad, after = read(tmp_path, "Léa slept\n".encode() * 10_000 + b"Zo\xe9\nMia ate", "notes.txt")
    assert (before, "don't fit" in bad, after) == ("Léa slept", True, "Mia ate")


def pairs(source):
    return [(row.text, row.labels) for row in labelled_rows(source)]


def saved(tmp_path, content, name="examples.csv"):
    (tmp_path / name).write_text(content, encoding="utf-8")
    return tmp_path / name


LISTED = [("both", ("refund", "it's late")), ("one", ("refund",)), ("none", ())]


@pytest.mark.parametrize("kind", [list, tuple, np.array, pd.Series, lambda labels: list(np.array(labels)), json.dumps])
def test_lists_of_labels_in_a_frame_and_as_pandas_saves_them(tmp_path, kind):
    assert pairs([(text, kind(labels)) for text, labels in LISTED]) == LISTED
    if kind is not pd.Series:
        frame = pd.DataFrame([(text, kind(labels)) for text, labels in LISTED], columns=["text", "labels"])
        assert pairs(frame) == pairs(saved(tmp_path, frame.to_csv())) == LISTED


@pytest.mark.parametrize(
    ("cell", "labels"),
    [
        ("[1 2]", ("1", "2")),
        ("{'a'}", ("a",)),
        ({"b", "a"}, ("a", "b")),
        (np.int64(0), ("0",)),
        (pd.NA, ()),
        *((name, (name,)) for name in ("[billing]", "(1)", "[a] or [b]", "None", "nan")),
    ],
)
def test_what_a_label_cell_holds(cell, labels):
    assert pairs([("hi", cell)]) == [("hi", labels)]


def test_facts_as_pandas_saves_them(tmp_path):
    frame = pd.DataFrame({"text": ["hi"], "facts": [[{"dimension": "D", "value": "V", "subjects": ["Al"]}]]})
    (row,) = labelled_rows(saved(tmp_path, frame.to_csv()))
    assert (row.labels, row.subjects) == (("D=V",), (("Al",),))


def test_columns_groups_and_arrays_give_the_same_rows(tmp_path):
    frame = pd.DataFrame({"Text": ["one", "two", "three"], "intent": ["a", "a", "b"]})
    grouped = frame.groupby("intent")["Text"].apply(list)
    sources = [frame.to_dict(orient) for orient in ("list", "series", "dict")]
    sources += [{name: column.to_numpy() for name, column in frame.items()}, frame.to_numpy(), grouped]
    sources += [frame.apply(tuple, axis=1), saved(tmp_path, frame.to_json(), "columns.json")]
    sources += [saved(tmp_path, grouped.to_json(indent=indent), f"{indent}.json") for indent in (0, 2)]
    assert list(map(pairs, sources)) == [[("one", ("a",)), ("two", ("a",)), ("three", ("b",))]] * len(sources)


@pytest.mark.parametrize("name", ["text", "label"])
def test_a_label_may_be_named_like_a_column(name):
    assert pairs({name: ["one"], "call": ["two"]}) == [("one", (name,)), ("two", ("call",))]


@pytest.mark.parametrize("header", ["text,label", "text,intent", "text,facts", "label,text"])
@pytest.mark.parametrize("row", ["lost parcel", "lost parcel;delivery", "lost parcel\tdelivery"])
def test_a_short_row_is_no_out_of_scope_example(tmp_path, header, row):
    with pytest.raises(InputError, match=r"line 3: it has too few cells.*separate the cells with ','"):
        labelled_rows(saved(tmp_path, f"{header}\na,b\n{row}\n"))


def test_a_row_may_end_before_cells_that_are_not_needed(tmp_path):
    assert pairs(saved(tmp_path, "text,label,lang\none,a\nnice day,\n")) == [("one", ("a",)), ("nice day", ())]
    assert read(tmp_path, "text,label\none\n") == ["one"]


@pytest.mark.parametrize("last", ['the 55"', "the big one"])
def test_a_stray_quote_between_tabs_is_text(tmp_path, last):
    rows = [('"Best TV ever', ("review",)), ("where is it", ("delivery",)), (last, ("order",))]
    assert pairs(saved(tmp_path, "text\tlabel\n" + "".join(f"{t}\t{label}\n" for t, (label,) in rows))) == rows


def test_stray_quotes_between_commas_are_refused(tmp_path):
    content = 'text,label\n"Best TV ever,review\nwhere is it,delivery\nthe 55",order\nlost,delivery\n'
    with pytest.raises(InputError, match="line 2: a quotation mark is opened, and runs over"):
        labelled_rows(saved(tmp_path, content))


@pytest.mark.parametrize("separator", [",", "\t"])
def test_a_quoted_cell_of_several_lines_stays_whole(tmp_path, separator):
    text = 'Hello, refund\nthe 55" one,\nthanks'
    for columns in (["text", "label"], ["label", "text"]):
        content = pd.DataFrame({"text": [text], "label": ["refund"]})[columns].to_csv(sep=separator, index=False)
        assert pairs(saved(tmp_path, content)) == [(text, ("refund",))]


@pytest.mark.parametrize("header", ["text,label", "label,text", "id,utterance,intent,lang", "id,intent,text"])
def test_swallowed_rows_are_told_by_where_the_label_stands(tmp_path, header):
    def table(*rows):
        usual = header.replace("utterance", "text").replace("intent", "label").split(",")
        lines = [",".join({"text": text, "label": label}.get(name, "1") for name in usual) for text, label in rows]
        return saved(tmp_path, "\n".join([header, *lines]))

    assert pairs(table(('"yes, please\ngo on"', "yes"))) == [("yes, please\ngo on", ("yes",))]
    with pytest.raises(InputError, match="line 2: a quotation mark is opened, and runs over"):
        labelled_rows(table(('"Best TV ever', "review"), ('the 55"', "review")))


@pytest.mark.parametrize("row", ["hi, where is it;delivery", "hi, where is it\tdelivery", "hi,refund; delivery"])
def test_another_separator_makes_no_label(tmp_path, row):
    with pytest.raises(InputError, match=r"line 3: its label .* separate the cells with ','"):
        labelled_rows(saved(tmp_path, f"text,label\nlost,delivery\n{row}\n"))
    assert pairs(saved(tmp_path, "text,label\nhi,cards; loans\n")) == [("hi", ("cards; loans",))]


@pytest.mark.parametrize(("names", "lacking"), [(("text", "topic"), "label"), (("note", "label"), "text")])
def test_columns_under_other_names_are_not_taken_for_labels(names, lacking):
    with pytest.raises(InputError, match=f"none named '{lacking}', only '{', '.join(names)}'"):
        labelled_rows(dict(zip(names, (["one", "two", "three"], ["a", "a", "b"]), strict=True)))


def test_examples_that_cannot_be_columns_stay_under_their_labels():
    assert pairs({"label": ["one", "one"], "call": ["two"]}) == [("one", ("label",))] * 2 + [("two", ("call",))]
    assert pairs({"text": {"one"}, "label": {"two"}}) == [("one", ("text",)), ("two", ("label",))]


@pytest.mark.parametrize("content", ['{"a": ["one"],\n "b": ["two"]}', '{ "a": [\n"one"], "b": ["two"]}'])
def test_a_json_object_may_begin_on_its_first_line(tmp_path, content):
    assert pairs(saved(tmp_path, content, "examples.json")) == [("one", ("a",)), ("two", ("b",))]
