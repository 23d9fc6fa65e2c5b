"""Switch each of the reader's checks off in turn, and count the validation rows that it mends and breaks.

    python benchmarks/ablation.py DATA

A row is right if exactly its labels are accepted. Only the rows on which a check changes something are read again.
"""

import argparse
import tempfile
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import assertions
from sets import MENTIONS, REAL, SETS, Row, header, opened, row

from canonfact import SemanticNormalizer, evaluate
from canonfact.reading.checks import Check
from canonfact.reading.reader import OBSERVATION_CHECKS, REQUEST_CHECKS
from canonfact.reading.sheet import Sheet

TUNING_SETS = (*REAL, "semeval14", "banking77", "clinc150", "mixsnips", "hotel", "it_helpdesk", "fleet", "ward")


class Switches:
    """Stands between the reader and its checks."""

    def __init__(self) -> None:
        self.off, self.acted = "", set()
        self.names = list(dict.fromkeys(check.__name__ for check in (*OBSERVATION_CHECKS, *REQUEST_CHECKS)))
        for checks in (OBSERVATION_CHECKS, REQUEST_CHECKS):
            checks[:] = [partial(self._run, check) for check in checks]

    def _run(self, check: Check, sheet: Sheet) -> None:
        before = list(sheet)
        if check.__name__ != self.off:
            check(sheet)
        if before != list(sheet):
            self.acted.add(check.__name__)

    def gains(self, is_right: Callable[[], bool]) -> Iterator[tuple[str, int]]:
        """For each check that acts on a row: 1 if it mends the row, -1 if it breaks it, else 0."""
        self.off, self.acted = "", set()
        with_all = is_right()
        for self.off in sorted(self.acted):  # noqa: B020
            yield self.off, with_all - is_right()


def is_exact(normalizer: SemanticNormalizer, labelled: Row, names_dimensions: bool) -> bool:
    facts = normalizer.normalize(labelled.text).facts
    return {str(fact.label) if names_dimensions else fact.value for fact in facts} == labelled.labels


def trials(data: Path, work: Path, size: int) -> Iterator[tuple[str, Callable[[], bool]]]:
    for name in TUNING_SETS:
        normalizer = opened(SETS[name].pack(data, work), work)
        rows = SETS[name].rows(data, "test" if (MENTIONS / name).exists() else "valid")
        dimensions = any("=" in label for each in rows for label in each.labels)
        yield from ((name, partial(is_exact, normalizer, each, dimensions)) for each in rows[:: 1 + len(rows) // size])
    nursery = opened("nursery", work)
    for note in assertions.records(MENTIONS.parent / "nursery_rounds.jsonl")[::4]:
        yield "nursery", lambda note=note: not evaluate(nursery, [note]).misses
    for name in assertions.CASES:
        for normalizer, case in assertions.cases(name, data, work):
            yield name, lambda own=normalizer, case=case: assertions.is_right(case, own.normalize(case["text"]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--rows", type=int, default=400, help="at most so many of a set")
    parser.add_argument("--work", type=Path, metavar="DIR", help="keep the packs and their indexes here")
    options, switches = parser.parse_args(), Switches()
    counts: dict[tuple[str, int], Counter[str]] = defaultdict(Counter)
    with tempfile.TemporaryDirectory() as scratch:
        for name, is_right in trials(options.data, options.work or Path(scratch), options.rows):
            for check, gain in switches.gains(is_right):
                counts[check, gain][name] += 1
    header("check", "rows mended", "rows broken", "mended in", "broken in")
    for check in switches.names:
        both = counts[check, 1], counts[check, -1]
        where = (", ".join(f"{name} {count}" for name, count in own.most_common()) for own in both)
        row(check, *(own.total() for own in both), *where)


if __name__ == "__main__":
    main()
