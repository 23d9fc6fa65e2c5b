import json
import zipfile
from xml.sax.saxutils import escape

import pandas as pd
import pytest

from canonfact import InputError
from canonfact.io.columns import Columns
from canonfact.io.records import read_records
from canonfact.io.sources import rows_to_score

ROWS = [("where is it", ("delivery",)), ("pay me back", ("refund",))]


def pairs(source, **names):
    return [(row.text, row.labels) for row in rows_to_score(source, None, Columns(**names))]


def workbook(file, sheets, merged="", settings=""):
    """Each sheet is its rows, or `{reference: cell}`. A cell in bytes is the rest of its XML."""

    def cell(reference, value):
        if isinstance(value, bytes):
            return f'<row><c r="{reference}" {value.decode()}</c></row>'
        inner = f"<is><t>{escape(value)}</t></is>" if isinstance(value, str) else f"<v>{value}</v>"
        return f'<row><c r="{reference}" t="{"inlineStr" if isinstance(value, str) else "n"}">{inner}</c></row>'

    with zipfile.ZipFile(file, "w") as book:
        listed = "".join(f'<sheet name="{name}" sheetId="{at}" r:id="r{at}"/>' for at, name in enumerate(sheets))
        book.writestr("xl/workbook.xml", f'<workbook xmlns:r="r"><sheets>{listed}</sheets>{settings}</workbook>')
        kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
        link = "<Relationships>{}</Relationships>".format
        book.writestr("_rels/.rels", link(f'<Relationship Type="{kind}/officeDocument" Target="xl/workbook.xml"/>'))
        targets = (
            f'<Relationship Id="r{at}" Type="{kind}/worksheet" Target="worksheets/{at}.xml"/>'
            for at in range(len(sheets))
        )
        book.writestr("xl/_rels/workbook.xml.rels", link("".join(targets)))
        for at, cells in enumerate(sheets.values()):
            if isinstance(cells, list):
                cells = {f"{'ABC'[x]}{y}": v for y, row in enumerate(cells, 1) for x, v in enumerate(row) if v != ""}
            data = "".join(cell(*each) for each in cells.items())
            spans = merged and f'<mergeCells><mergeCell ref="{merged}"/></mergeCells>'
            book.writestr(f"xl/worksheets/{at}.xml", f"<worksheet><sheetData>{data}</sheetData>{spans}</worksheet>")
    return file


@pytest.mark.parametrize(
    ("header", "names"),
    [
        (("Sentence", "Category"), {}),
        (("query", "intent"), {}),
        (("utterance", "labels"), {}),
        (("Body", "Team"), {"text": "body", "label": "TEAM"}),
        (("label", "text"), {"text": "label", "label": "text"}),
        (("utterance", "intent"), {"text": "utterance", "label": "intent"}),
    ],
)
def test_columns_are_found_in_every_kind_of_table(tmp_path, header, names):
    rows = [(text, label) for text, (label,) in ROWS]
    frame = pd.DataFrame(rows, columns=header)
    files = {
        "a.csv": "Query\n\n" + frame.to_csv(index=False).replace("\n", ",\n"),
        "a.txt": frame.to_csv(index=False, sep="\t"),
        "a.jsonl": frame.to_json(orient="records", lines=True),
        "a.json": json.dumps(frame.to_dict("list")),
    }
    for name, content in files.items():
        (tmp_path / name).write_text(content)
    book = workbook(tmp_path / "a.xlsx", {"Sheet1": [["Our tickets"], [], header, *rows]})
    for source in (frame, frame.to_dict("list"), book, *(tmp_path / name for name in files)):
        assert pairs(source, **names) == ROWS


def test_the_usual_names_win_over_the_others(tmp_path):
    assert pairs([{"query": "x", "text": "a", "category": "y", "label": "b"}]) == [("a", ("b",))]
    with pytest.raises(InputError, match="row 2: it has no 'label'"):
        pairs([{"text": "a", "category": "y", "label": "b"}, {"text": "c", "category": "y"}])
    (tmp_path / "notes.txt").write_text("query\nwhere is it\n")
    assert [record.text for record in read_records(tmp_path / "notes.txt")] == ["query", "where is it"]


@pytest.mark.parametrize(
    ("names", "message"),
    [
        ({"text": "body"}, "no column named 'body'.*text,topic"),
        ({"label": "team"}, "'team', only 'text, topic'"),
        ({}, "--label-column"),
    ],
)
def test_a_missing_column_is_named(tmp_path, names, message):
    (tmp_path / "a.csv").write_text("text,topic\nhi,a\n")
    with pytest.raises(InputError, match=message):
        pairs(tmp_path / "a.csv", **names)


def test_a_workbook_is_read_as_it_looks(tmp_path, caplog):
    rows = [["text", "label"], [404, 7], ["merged down", ""], [], ["nice day", ""]]
    book = workbook(tmp_path / "a.xlsx", {"Notes": [["read me"]], "Data": rows}, merged="B2:B3")
    assert pairs(book) == [("404", ("7",)), ("merged down", ("7",)), ("nice day", ())]
    assert "left out for want of a header: 'Notes'" in caplog.text


def test_a_bad_workbook_names_its_cause(tmp_path):
    file = tmp_path / "a.xlsx"
    with pytest.raises(InputError, match="sheet 'S', row 2: its text is empty"):
        pairs(workbook(file, {"S": [["text", "label"], ["", "a"]]}))
    with pytest.raises(InputError, match="clear its far cells"):
        pairs(workbook(file, {"S": {"A1": "text", "XFD1048576": "x"}}))
    file.write_bytes(file.read_bytes()[:200])
    with pytest.raises(InputError, match=r"can't read .*a\.xlsx"):
        pairs(file)


@pytest.mark.parametrize(
    ("cell", "message"),
    [
        (b't="e"><f>VLOOKUP(A3,D:E,2,0)</f><v>#N/A</v>', "the error #N/A"),
        ("#N/A", "the error #N/A"),
        (b"><f>B2</f><v/>", "no result"),
        (b"><f>B2</f><v>0</v>", "no result"),
    ],
)
def test_a_label_that_was_not_computed_names_its_row(tmp_path, cell, message):
    rows = [["text", "label"], ["one", "a"], ["two", cell]]
    book = workbook(tmp_path / "a.xlsx", {"S": rows}, settings='<calcPr fullCalcOnLoad="1"/>')
    with pytest.raises(InputError, match=f"row 3: .*{message}"):
        pairs(book)
    assert [record.text for record in read_records(book)] == ["one", "two"]


def test_only_the_cells_that_are_read_must_be_computed(tmp_path):
    uncomputed, empty = b"><f>B2</f>", b't="str"><f>""</f><v></v>'
    rows = [["text", "label", "note"], ["one", "a", uncomputed], ["two", empty], ["", uncomputed]]
    assert pairs(workbook(tmp_path / "a.xlsx", {"S": rows})) == [("one", ("a",)), ("two", ())]
    with pytest.raises(InputError, match=r"row 5: .*no result"):
        pairs(workbook(tmp_path / "a.xlsx", {"S": [*rows, [uncomputed]]}))


def test_each_sheet_names_its_own_columns(tmp_path):
    sheets = {"A": [["text", "label"], ["where is it", "delivery"]], "B": [["Query", "Tag"], ["pay me back", "refund"]]}
    assert pairs(workbook(tmp_path / "a.xlsx", sheets)) == ROWS


def test_a_long_text_that_many_cells_share_is_refused(tmp_path):
    book = workbook(tmp_path / "a.xlsx", {"S": [["text"], *[[b't="s"><v>0</v>']] * 3000]})
    with zipfile.ZipFile(book, "a") as archive:
        archive.writestr("xl/sharedStrings.xml", f"<sst><si><t>{'x' * 30_000}</t></si></sst>")
    with pytest.raises(InputError, match="limit of 64 MB"):
        pairs(book)


def open_document(file, *rows):
    """A row is its cells' XML, or that with the number of its repeats."""
    spaces = " ".join(f'xmlns:{name}="urn:{name}"' for name in ("office", "table", "text"))
    repeated = (row if isinstance(row, tuple) else (row, 1) for row in rows)
    table = "".join(f'<table:table-row table:number-rows-repeated="{n}">{row}</table:table-row>' for row, n in repeated)
    with zipfile.ZipFile(file, "w") as book:
        book.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        book.writestr("META-INF/manifest.xml", "<manifest/>")
        book.writestr("content.xml", f'<body {spaces}><table:table table:name="S">{table}</table:table></body>')
    return file


def cells(*texts, more=""):
    return "".join(
        f'<table:table-cell office:value-type="string" {more}><text:p>{each}</text:p></table:table-cell>'
        for each in texts
    )


def test_an_open_document_is_read_and_bounded_like_any_workbook(tmp_path):
    file, header = tmp_path / "a.ods", cells("text", "label")
    blank = '<table:table-cell table:number-columns-repeated="1024"/>'
    merged = cells("one") + cells("a", more='table:number-rows-spanned="2"')
    assert pairs(open_document(file, header, merged, cells("two"), (blank, 1_048_000))) == [
        ("one", ("a",)),
        ("two", ("a",)),
    ]
    for rows, message in [
        ([(blank, 1_048_000), blank + cells("far")], "clear its far cells"),
        ([(cells("x" * 30_000, "a"), 100_000)], "limit of 64 MB"),
        ([cells("one") + '<table:table-cell table:formula="of:=[.B1]"/>'], "row 2: .*no result"),
    ]:
        with pytest.raises(InputError, match=message):
            pairs(open_document(file, header, *rows))
