import csv
import shutil
from contextlib import closing
from random import Random

import openpyxl
import pytest
from llm_mock import BASE_URL, call, serving
from processes import opened
from traffic import TRAFFIC, add_reviews, new_pack

from canonfact import (
    LLM,
    InputError,
    PackError,
    SemanticNormalizer,
    evaluate_reviews,
    export_reviews,
    import_reviews,
    load_pack,
)
from canonfact.pack.reviews import FILE, read_reviews
from canonfact.review.learner import Learner
from canonfact.training.data import chosen_examples

TEXTS, TRUTH = [text for text, _ in TRAFFIC], dict(TRAFFIC)


@pytest.fixture
def pack(tmp_path):
    return new_pack(tmp_path / "pack")


def imported(pack, sheet, **options):
    return import_reviews(opened(pack, pack.parent), sheet, **options)


def stored(pack):
    return {review.text: review.labels for review in read_reviews(pack).by_key.values()}


def filled(file, label_of):
    """Fill in the label column as a spreadsheet would, and return the rows."""
    book = openpyxl.load_workbook(file)
    header, *rows = book.active.iter_rows()
    for at, row in enumerate(rows):
        row[1].value = label_of(at, row[0].value)
    book.save(file)
    return [{name.value: cell.value for name, cell in zip(header, row, strict=True)} for row in rows]


def test_a_workbook_goes_out_with_drop_down_lists_and_comes_back_as_reviews(pack, tmp_path):
    sheet = tmp_path / "sheet.xlsx"
    assert export_reviews(opened(pack, tmp_path), TEXTS, sheet, limit=30) == 30
    book = openpyxl.load_workbook(sheet)
    (rule,) = book.active.data_validations.dataValidation
    assert (rule.type, str(rule.sqref), rule.formula1) == ("list", "B2:B31", "label_choices!$A$1:$A$4")
    assert [row[0] for row in book["label_choices"].values] == ["none", "REFUND", "TRACK", "CANCEL"]

    rows = filled(sheet, lambda at, text: TRUTH[text].removeprefix("INTENT=").lower() if at < 24 else None)
    assert imported(pack, sheet) == (24, 0, 0, 6, 16)
    assert stored(pack) == {row["text"]: (TRUTH[row["text"]],) for row in rows[:24]}
    drawn = [row["drawn"] == "at random" for row in rows[:24]]
    assert [review.random for review in load_pack(pack).reviews] == drawn

    export_reviews(opened(pack, tmp_path), TEXTS, sheet, limit=1000)
    assert {row["text"] for row in filled(sheet, lambda *_: None)} == set(TEXTS) - set(stored(pack))


def test_a_new_label_replaces_the_old_and_an_empty_one_changes_nothing(pack):
    imported(pack, [("my bill", "REFUND"), ("bye", "CANCEL"), ("hello", "TRACK")], random=True)
    summary = imported(pack, [("My bill.", "None"), ("bye", ""), ("hello", "track"), ("both", "TRACK | CANCEL")])
    assert summary == (1, 1, 1, 1, 2)
    both = ("INTENT=TRACK", "INTENT=CANCEL")
    assert stored(pack) == {"My bill.": (), "bye": ("INTENT=CANCEL",), "hello": ("INTENT=TRACK",), "both": both}


def test_accents_that_are_encoded_apart_make_no_other_text(pack):
    imported(pack, [("d\xe9j\xe0 pay\xe9", "TRACK")])
    assert imported(pack, [("de\u0301ja\u0300 paye\u0301", "REFUND")]).changed == 1


@pytest.mark.parametrize(
    ("content", "message"), [("text,label\n", "no rows"), ("text,id\nhi,1\n", "no 'label' column")]
)
def test_a_sheet_with_no_labels_says_why(pack, tmp_path, content, message):
    (sheet := tmp_path / "sheet.csv").write_text(content)
    with pytest.raises(InputError, match=message):
        imported(pack, sheet)


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("my money,REFUNT\n", "line 3: the pack has no label 'REFUNT'; did you mean REFUND"),
        ("my money,none|REFUND\n", "line 3: 'none' can't stand beside another label"),
        (",REFUND\n", "line 3: its text is empty"),
        ('"my money,REFUND\nbye,TRACK\nso long",TRACK\n', "a quotation mark is opened"),
    ],
)
def test_one_bad_row_is_named_and_nothing_is_imported(pack, tmp_path, rows, message):
    (sheet := tmp_path / "sheet.csv").write_text(f"text,label\nwhere is it,TRACK\n{rows}")
    with pytest.raises(InputError, match=message):
        imported(pack, sheet)
    assert not (pack / FILE).exists()


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
def test_a_text_that_looks_like_a_formula_stays_text_and_comes_back_as_it_was(pack, tmp_path, suffix):
    texts, sheet = ["=1+1 refund", "@team 'tis late", "-5 parcels\nare lost", "007"], tmp_path / f"sheet{suffix}"
    export_reviews(opened(pack, tmp_path), texts, sheet)
    if suffix == ".xlsx":
        assert {row[0].data_type for row in openpyxl.load_workbook(sheet).active.iter_rows()} == {"s"}
        book = openpyxl.load_workbook(sheet)
        for row in book.active.iter_rows(min_row=2):
            row[1].value = "none"
        book.save(sheet)
    else:
        with sheet.open(newline="") as stream:
            header, *rows = csv.reader(stream)
        assert not any(row[0].startswith(("=", "@", "-")) for row in rows)
        with sheet.open("w", newline="") as stream:
            csv.writer(stream).writerows([header, *([row[0], "none", *row[2:]] for row in rows)])
    imported(pack, sheet)
    assert stored(pack) == dict.fromkeys(texts, ())


def test_an_export_never_overwrites_work(pack, tmp_path):
    normalizer, sheet, other = opened(pack, tmp_path), tmp_path / "sheet.xlsx", tmp_path / "other.csv"
    export_reviews(normalizer, TEXTS, sheet, limit=3)
    filled(sheet, lambda *_: "none")
    other.write_text("text,label\nhello,\n")
    for file, message in ((sheet, "holds labels that were not imported"), (other, "is no sheet of reviews")):
        before = file.read_bytes()
        with pytest.raises(InputError, match=message):
            export_reviews(normalizer, TEXTS, file)
        assert file.read_bytes() == before


def test_an_export_keeps_a_label_that_was_changed_since_its_import(pack, tmp_path):
    sheet = tmp_path / "sheet.xlsx"
    export_reviews(opened(pack, tmp_path), TEXTS, sheet, limit=3)
    filled(sheet, lambda *_: "none")
    imported(pack, sheet)
    filled(sheet, lambda *_: "TRACK")
    with pytest.raises(InputError, match="holds labels that were not imported"):
        export_reviews(opened(pack, tmp_path), TEXTS, sheet)


def test_a_built_in_pack_keeps_no_reviews(tmp_path):
    with pytest.raises(PackError, match="no folder to keep reviews in"):
        import_reviews(opened("nursery", tmp_path), [("hello", "none")])


def test_reviews_teach_the_heads_and_are_trained_on(pack, tmp_path):
    def read():
        return [fact.value for fact in opened(pack, tmp_path).normalize("chargeback wanted asap").facts]

    assert read() == []
    texts = ["chargeback wanted", "chargeback asap", "a chargeback", "chargeback wanted today"]
    add_reviews(pack, [(text, "INTENT=REFUND") for text in texts])
    assert read() == ["REFUND"]
    assert {each.text for each in chosen_examples(load_pack(pack), [], Random(0))} >= set(texts)


def test_an_llm_proposes_and_only_what_is_accepted_is_model_labelled(pack, tmp_path):
    sheet, texts = tmp_path / "sheet.xlsx", [f"please refund my order {number}" for number in ("now", "too", "soon")]
    with serving() as service:
        service.says([call("", "INTENT=REFUND", "refund my order")])
        normalizer = opened(pack, tmp_path, llm=LLM("gpt", base_url=BASE_URL, api_key="k"), llm_mode="always")
        export_reviews(normalizer, texts, sheet)
    assert len(service.requests) == 3
    assert not (pack / FILE).exists()
    rows = filled(sheet, lambda at, _: ["REFUND", "CANCEL", None][at])
    assert {(row["proposed"], row["proposed by"]) for row in rows} == {("REFUND", "model")}
    imported(pack, sheet)
    assert [review.labelled_by for review in load_pack(pack).reviews] == ["model", "person"]


@pytest.mark.slow
def test_a_denial_that_is_reviewed_as_no_fact_does_not_unteach_its_fact(care, tmp_path):
    def normalizer():
        return SemanticNormalizer(pack, home=care.settings.home, progress=False)

    def confidences():
        return [(fact.value, fact.confidence) for fact in normalizer().normalize("She has had a fall").facts]

    pack = shutil.copytree(care.pack.folder, tmp_path / "care")
    denials, before = ["She has not had a fall", "No fall today", "He did not fall"], confidences()
    import_reviews(normalizer(), [(text, "none") for text in denials], random=True)
    assert [review.withheld for review in load_pack(pack).reviews] == [True] * 3
    assert confidences() == before != []
    assert evaluate_reviews(normalizer()).safe_threshold.rows == 3

    with closing(Learner(care.settings, care.pack)) as page:  # Nor on the page, while its classifier is refitted.
        facts = page.read("Fall today").facts
        page.follow(load_pack(pack))
        assert page.read("Fall today").facts == facts != []

    import_reviews(normalizer(), [("The printer is out of toner", "none")])
    assert load_pack(pack).exemplars[-1] == ("The printer is out of toner", (), ())
