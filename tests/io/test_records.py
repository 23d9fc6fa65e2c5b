import pytest

from canonfact import InputError, create_pack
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
        (b"PK\x03\x04...", "spreadsheet"),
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
