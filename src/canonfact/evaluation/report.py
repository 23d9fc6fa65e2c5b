"""Run an evaluation."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import datetime
from itertools import chain, compress

from canonfact._util import Progress
from canonfact.batching import Call
from canonfact.core import Hit, Result, Usage
from canonfact.errors import CanonfactError, InputError, SettingsError
from canonfact.evaluation import metrics
from canonfact.evaluation.cases import Case, expected_items
from canonfact.evaluation.figures import Evaluation, Miss, Routing, lowest_threshold
from canonfact.evaluation.metrics import share
from canonfact.evaluation.reasons import reasons
from canonfact.evaluation.slots import SlotOutcome, compared, scores_by_slot, slot_scores
from canonfact.evaluation.threshold import safe_threshold
from canonfact.io.columns import Columns
from canonfact.io.labelled import Labelled, Row, entries
from canonfact.io.objects import plain
from canonfact.io.slots import Marking, marking_of
from canonfact.io.sources import rows_to_score
from canonfact.normalizer import SemanticNormalizer
from canonfact.pack.reviews import text_key
from canonfact.text.request import checked_subjects


def evaluate(
    normalizer: SemanticNormalizer,
    examples: Labelled,
    *,
    precision: float = 0.95,
    subjects: Iterable[str] | None = None,
    encoding: str | None = None,
    now: datetime | str | None = None,
    text_column: str | None = None,
    label_column: str | None = None,
) -> Evaluation:
    """Score a normalizer on labelled texts. Subjects and slots count where the examples give them.

    Args:
        normalizer: It reads the texts, with its own pack and settings.
        examples: A file, (text, label) rows, or a dict of each label's texts.
        precision: The precision for which the report finds a threshold.
        subjects: A roster for every text.
        now: When the texts were said, unless a row has its own.
        encoding: Of a text file, where it is not detected rightly.
        text_column: The name of the column of texts, where it is not a usual one.
        label_column: The same for the labels.
    """
    check_precision(precision)
    rows, pack = rows_to_score(examples, encoding, Columns(text_column, label_column)), normalizer.pack
    expected = [expected_items(row, pack) for row in rows]
    markings = [marking_of(row, pack.slots) if pack.slots else Marking(row.text) for row in rows]
    results = _results(normalizer, rows, markings, checked_subjects(subjects), now)
    every = [Case(row, items, result) for result, row, items in zip(results, rows, expected, strict=True)]
    # A file that never speaks of slots doesn't say that its texts have none.
    marks_slots = bool(pack.slots) and any(map(_gives_slots, rows, markings))
    slots = [
        compared(*pair) if marks_slots else [] for pair in zip(markings, (c.result.slots for c in every), strict=True)
    ]
    judged = [not marks_slots or _gives_facts(*pair) for pair in zip(rows, markings, strict=True)]
    taught = {text_key(each.text) for each in pack.exemplars} | {text_key(hit.text) for hit in _corrections(every)}
    unseen = {text_key(case.result.text): case for case in compress(every, judged)}
    sample = [case for key, case in unseen.items() if key not in taught]
    return summary(normalizer, every, sample, precision, judged, slots if marks_slots else None)


def check_precision(precision: float) -> None:
    if not 0 < precision <= 1:
        raise SettingsError(f"the wanted precision must be above 0 and at most 1, got {precision}")


def summary(
    normalizer: SemanticNormalizer,
    every: Sequence[Case],
    sample: Sequence[Case],
    precision: float,
    judged: Sequence[bool] | None = None,
    slots: Sequence[Sequence[SlotOutcome]] | None = None,
) -> Evaluation:
    """The safe threshold is measured on the `sample`. `judged` says of each row whether its facts count."""
    judged, outcomes = judged or [True] * len(every), slots or [[]] * len(every)
    cases, spans = list(compress(every, judged)), list(chain.from_iterable(outcomes))
    wrong = list(map(_miss, every, judged, outcomes))
    in_scope, misses = [case for case in cases if case.expected], [case for case in cases if case.is_miss]
    bins, curve = metrics.reliability(in_scope), metrics.operating_points(cases)
    failed = [item.part for case in every for item in case.result.degraded]
    return Evaluation(
        **dict(metrics.scores(cases)),
        pack=normalizer.pack.id,
        top1=share(sum(case.best_is_right for case in in_scope), len(in_scope)),
        calibration_error=metrics.calibration_error(bins),
        out_of_scope=metrics.out_of_scope(cases),
        by_category=metrics.scores_by("category", cases),
        by_language=metrics.scores_by("lang", cases),
        wanted_precision=precision,
        threshold=lowest_threshold(curve, precision),
        auto=None if normalizer.settings.llm else Routing(sent=_sent(cases), errors_sent=_sent(misses)),
        usage=Usage(**{name: sum(getattr(case.result.usage, name) for case in every) for name in Usage.model_fields}),
        degraded={part: failed.count(part) for part in sorted(set(failed))},
        confusions=metrics.confusions(cases),
        reliability=bins,
        curve=curve,
        misses=list(filter(None, wrong)),
        slots=slot_scores(spans) if slots else None,
        by_slot=scores_by_slot(spans),
        safe_threshold=safe_threshold(sample, precision),
        right_rows=sorted(
            {case.key for case, miss in zip(every, wrong, strict=True) if miss is None}
            - {miss.key for miss in wrong if miss}
        ),
    )


def _corrections(cases: Sequence[Case]) -> Iterator[Hit]:
    hits = (hit for case in cases for clause in case.result.trace.clauses for hit in clause.hits)
    return (hit for hit in hits if hit.tier == "correction")


def _results(
    normalizer: SemanticNormalizer,
    rows: Sequence[Row],
    markings: Sequence[Marking],
    roster: Sequence[str],
    now: datetime | str | None,
) -> Iterator[Result]:
    def call(at: int) -> Call:
        row, marking = rows[at], markings[at]
        if not normalizer.pack.slots:
            return Call(row.text, roster)
        said = next(iter(entries(row.fields.get("now"), row.place)), now)
        requested = [name for name in marking.requested if name in normalizer.pack.slots]
        return Call(marking.text, roster, now=said, requested=requested)

    def read(at: int) -> Result:
        try:
            return normalizer.normalize(**call(at)._asdict())
        except CanonfactError as error:
            raise InputError(f"{rows[at].place}: {error}") from error

    results = normalizer.batching.map(read, range(len(rows)), lambda at: [call(at)])
    return Progress(shown=normalizer.settings.progress).track(results, len(rows), "evaluating")


def _gives_slots(row: Row, marking: Marking) -> bool:
    return bool(marking.slots) or isinstance(plain(row.fields.get("slots")), list | tuple)


def _gives_facts(row: Row, marking: Marking) -> bool:
    """No label means out of scope, unless the row is there for its slots."""
    return bool(row.labels) or not (marking.slots or row.fields.keys().isdisjoint({"label", "facts"}))


def _sent(cases: Sequence[Case]) -> float | None:
    return share(sum(case.result.trace.hard for case in cases), len(cases))


def _miss(case: Case, judged: bool, slots: Sequence[SlotOutcome]) -> Miss | None:
    key, wrong_slots = case.key, [each for each in slots if each.kind != "right"]
    if not judged:
        case = replace(case, expected=case.accepted)
    if not (case.is_miss or wrong_slots):
        return None
    return Miss(
        place=case.row.place,
        text=case.result.text,
        missing=sorted(map(str, case.expected - case.accepted)),
        unexpected=sorted(map(str, case.accepted - case.expected)),
        reasons=reasons(case),
        slots=wrong_slots,
        key=key,
        result=case.result,
    )
