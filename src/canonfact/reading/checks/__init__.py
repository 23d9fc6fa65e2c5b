"""Checks: named functions that revise a text's readings. reader.py lists them, in the order in which they run."""

from collections.abc import Callable
from functools import wraps

from canonfact.reading.reading import Reading
from canonfact.reading.sheet import Sheet

Check = Callable[[Sheet], None]


def each_reading(revise: Callable[[Reading, Sheet], Reading]) -> Check:
    """A check that looks at one reading at a time."""

    @wraps(revise)
    def check(sheet: Sheet) -> None:
        sheet.put(*[revise(reading, sheet) for reading in sheet])

    return check
