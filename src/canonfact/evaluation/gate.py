"""Whether an evaluation is good enough to ship: what `canonfact eval` exits with 1 for."""

import json
import os
from pathlib import Path
from typing import NamedTuple

from pydantic import BaseModel

from canonfact._util import printable, quoted
from canonfact.errors import InputError
from canonfact.evaluation.figures import REPORT_FORMAT, Evaluation, Miss
from canonfact.io.archives import reading
from canonfact.io.decoding import decode


class _EarlierMiss(BaseModel):
    text: str


class Baseline(BaseModel):
    """What is read of a report that `eval --json` printed."""

    misses: list[_EarlierMiss]
    right_rows: set[str] | None = None
    """None in a report with no format, which lists only its misses."""


class GateResult(NamedTuple):
    failures: list[str]
    regressions: list[Miss]
    """The rows that were right in the baseline, and are now wrong."""


def read_baseline(path: str | os.PathLike[str]) -> Baseline:
    file = Path(path).expanduser()
    with reading(str(file)):
        text = decode(file.read_bytes(), str(file)).removeprefix("\ufeff")
    try:
        data = json.loads(text)
        if data.get("format", 0) <= REPORT_FORMAT:
            return Baseline.model_validate(data)
    except (ValueError, AttributeError, TypeError, RecursionError):
        raise InputError(printable(f"{file} is no report; make one with `canonfact eval --json > FILE`")) from None
    raise InputError(f"the report {quoted(file, 200)} is newer than this canonfact reads; upgrade canonfact")


def gate(report: Evaluation, min_f1: float | None = None, baseline: Baseline | None = None) -> GateResult:
    failures = [f"the part {part} was degraded on {rows} row(s)" for part, rows in report.degraded.items()]
    if min_f1 is not None and (report.f1 is None or report.f1 < min_f1):
        failures.append(f"F1 is {'not measured' if report.f1 is None else report.f1}, and must be at least {min_f1:g}")
    if baseline is None:
        return GateResult(failures, [])
    missed = {miss.text for miss in baseline.misses}
    if baseline.right_rows is None:
        regressions = [miss for miss in report.misses if miss.text not in missed]
    else:
        regressions = [miss for miss in report.misses if miss.key in baseline.right_rows]
        shared = baseline.right_rows & {*report.right_rows, *(miss.key for miss in report.misses)}
        if baseline.right_rows and not shared:
            failures.append("none of the rows that were right in the baseline is among these; is it of another file?")
    if regressions:
        failures.append(f"{len(regressions)} row(s) were right in the baseline, and are now wrong")
    return GateResult(failures, regressions)
