"""Reviews through a workbook: export the texts that are waiting, and import their labels."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from canonfact._util import Progress, printable, quoted
from canonfact.errors import InputError
from canonfact.io.columns import Columns
from canonfact.io.labelled import Labelled, entries, labelled_records, rows_of
from canonfact.io.record import Record
from canonfact.io.writing import check_target, without_guard, write_table
from canonfact.normalizer import SemanticNormalizer
from canonfact.pack import Pack
from canonfact.pack.pack import suggestion
from canonfact.pack.reviews import Review, editing_reviews, read_reviews, text_key
from canonfact.pack.spelling import label_key
from canonfact.pack.threshold import own_folder
from canonfact.review.proposals import NO_FACT, Proposal, short_name, with_checks, without_llm
from canonfact.review.queue import Queue, checked_texts, is_random
from canonfact.runtime import Runtime
from canonfact.settings import PathLike

_COLUMNS = ("text", "label", "proposed", "confidence", "evidence", "proposed by", "drawn")
_RANDOM, _MODEL = "at random", "model"
_MAX_PROBLEMS = 20


class ImportSummary(NamedTuple):
    added: int
    changed: int
    """How many texts had another label before."""
    unchanged: int
    empty: int
    """How many rows have no label, and so were not reviewed."""
    random: int
    """How many of the imported reviews belong to the random sample."""


def export_reviews(normalizer: SemanticNormalizer, texts: Iterable[str], sheet: PathLike, *, limit: int = 300) -> int:
    """Write the first `limit` of the `texts` that have no review yet to `sheet`, with what `normalizer` proposes.

    The suffix gives the format; `.xlsx` has drop-down lists. Returns how many texts were written.
    """
    pack, file = normalizer.pack, Path(sheet).expanduser()
    saved = read_reviews(own_folder(pack, "reviews")).by_key
    check_target(file)
    if file.exists():
        _refuse_losing_labels(file, pack, saved)
    local, queue, done = without_llm(normalizer, pack), Queue(checked_texts(texts)), set(saved)

    def waiting() -> Iterator[str]:
        while (text := queue.next(done, local.normalize)) is not None:
            done.add(text_key(text))
            yield text

    chosen, rows = list(islice(waiting(), limit)), []
    results = Progress(shown=normalizer.settings.progress).track(
        normalizer.normalize_many(chosen), len(chosen), "reading"
    )
    for text, result in zip(chosen, results, strict=True):
        _, facts, _, by_model = Proposal.of(text, result, None)
        proposed = list(dict.fromkeys(short_name(fact.label, pack) for fact in facts)) or NO_FACT
        confidence = min((round(fact.confidence, 2) for fact in facts), default=None)
        evidence = " … ".join(dict.fromkeys(text[slice(*fact.span)] for fact in facts))
        drawn = _RANDOM if is_random(text_key(text)) else "as uncertain"
        cells = text, None, proposed, confidence, evidence, _MODEL if by_model else "pack", drawn
        rows.append(dict(zip(_COLUMNS, cells, strict=True)))
    write_table(file, _COLUMNS, rows, {"label": [NO_FACT, *(short_name(label, pack) for label in pack.labels)]})
    return len(rows)


def _refuse_losing_labels(file: Path, pack: Pack, saved: Mapping[str, Review]) -> None:
    def is_unsaved(record: Record) -> bool:
        with suppress(InputError):
            review = _review(record, pack, random=False)
            return bool(review and (review.key not in saved or set(saved[review.key].labels) != set(review.labels)))
        return True

    records = labelled_records(file, None, Columns())
    ours = all("drawn" in record.fields for record in records)
    if not ours or any(map(is_unsaved, records)):
        reason = "holds labels that were not imported" if ours else "exists, and is no sheet of reviews"
        raise InputError(printable(f"{file} {reason}; export to another file"))


def import_reviews(
    normalizer: SemanticNormalizer,
    sheet: Labelled,
    *,
    random: bool = False,
    encoding: str | None = None,
    text_column: str | None = None,
    label_column: str | None = None,
) -> ImportSummary:
    """Save the rows of a sheet that have a label as reviews. If any is invalid, none is saved.

    Args:
        normalizer: Its pack gets the reviews.
        sheet: A file or rows with `text` and `label`, in which `none` means no fact.
        random: Whether the rows are a random sample of the traffic. An exported sheet says so itself.
        encoding: Of a text file, where it is not detected rightly.
        text_column: The name of the column of texts, where it is not a usual one.
        label_column: The same for the labels.
    """
    loaded = normalizer.pack
    folder, records = (
        own_folder(loaded, "reviews"),
        labelled_records(sheet, encoding, Columns(text_column, label_column)),
    )
    if not records:
        raise InputError(f"there are no rows in {quoted(sheet, 200)}")
    if not any({"label", "facts"} & {*record.fields, *record.columns} or record.error for record in records):
        raise InputError("there is no 'label' column; name the column of labels with --label-column")
    found, problems = dict[str, Review](), []
    for record in records:
        try:
            if review := _review(record, loaded, random=random):
                found[review.key] = review
        except InputError as error:
            problems.append(str(error))
    if problems:
        more = [f"... and {len(problems) - _MAX_PROBLEMS} more"] if problems[_MAX_PROBLEMS:] else []
        raise InputError("\n".join(["nothing was imported:", *problems[:_MAX_PROBLEMS], *more]))
    if found:  # This refuses rows that a stray quotation mark has run together.
        rows_of([record for record in records if _names(record, "label") or _names(record, "facts")], sheet)
    runtime, known = Runtime(normalizer.settings, loaded), read_reviews(folder).by_key
    for key, review in found.items():
        if not review.labels and (key not in known or known[key].labels):
            found[key] = with_checks(review, runtime.uncorrected())
    with editing_reviews(folder) as reviews:
        earlier = {key: reviews.by_key[key] for key in found if key in reviews.by_key}
        same = {key for key, each in earlier.items() if set(each.labels) == set(found[key].labels)}
        for key, review in found.items():
            if before := earlier.get(key):  # How a text was drawn doesn't change with its label.
                kept = {"random": before.random or review.random, "predicted": before.predicted}
                review = (before if key in same else review).model_copy(update=kept)
            reviews.put(review)
        drawn = sum(reviews.by_key[key].random for key in found)
    empty = sum(not (_names(record, "label") or _names(record, "facts")) for record in records)
    return ImportSummary(len(found) - len(earlier), len(earlier) - len(same), len(same), empty, drawn)


def _review(record: Record, pack: Pack, *, random: bool) -> Review | None:
    if record.error:
        raise InputError(f"{record.place}: {record.error}")
    if not (names := _names(record, "label") or _names(record, "facts")):
        return None
    if not (text := _text(record).strip()):
        raise InputError(f"{record.place}: its text is empty")
    stated = [name for name in names if label_key(name) != NO_FACT]
    if stated and stated != names:
        raise InputError(f"{record.place}: '{NO_FACT}' can't stand beside another label")
    labels = tuple(dict.fromkeys(_label(name, pack, record.place) for name in stated))
    accepted = set(map(label_key, names)) == set(map(label_key, _names(record, "proposed")))
    by_model = accepted and record.fields.get("proposed by") == _MODEL
    drawn = record.fields["drawn"] == _RANDOM if "drawn" in record.fields else random
    return Review(text=text, labels=labels, random=drawn, labelled_by="model" if by_model else "person")


def _label(name: str, pack: Pack, place: str) -> str:
    try:
        return str(pack.label(name))
    except InputError:
        known = [NO_FACT, *(short_name(label, pack) for label in pack.labels)]
        nearest = suggestion(name, [*known, *(label.value for label in pack.labels if label.value != name)])
        raise InputError(f"{place}: the pack has no label {quoted(name)}{nearest}") from None


def _text(record: Record) -> str:
    return without_guard(record.text) if record.delimiter and "drawn" in record.fields else record.text


def _names(record: Record, column: str) -> list[str]:
    def written(entry: Any) -> str:
        return f"{entry.get('dimension')}={entry.get('value')}" if isinstance(entry, dict) else str(entry)

    cell = record.fields.get(column)
    if isinstance(cell, str) and label_key(cell) == NO_FACT:  # "None" would be read as a cell that Python left empty.
        return [NO_FACT]
    return [
        name for entry in entries(cell, record.place) for part in written(entry).split("|") if (name := part.strip())
    ]
