"""The day of a note, from the forms that metadata has it in."""

from contextlib import suppress
from datetime import UTC, date, datetime
from numbers import Real

from canonfact._util import quoted
from canonfact.errors import InputError

_UNIX_SECONDS = (1e8, 1e10)  # Outside them, a number is likelier a year, 20260305, or milliseconds.


def is_blank(value: object) -> bool:
    """An empty cell, also as pandas gives it: NaN and NaT differ from themselves."""
    if isinstance(value, str):
        return not value.strip()
    return value is None or (isinstance(value, float | date) and value != value)


def as_day(value: object, what: str) -> date:
    """A time keeps the day of its own zone; Unix seconds are taken in UTC."""
    if isinstance(value, date):
        return date(value.year, value.month, value.day)
    if isinstance(value, Real) and _UNIX_SECONDS[0] <= float(value) < _UNIX_SECONDS[1]:
        return datetime.fromtimestamp(float(value), UTC).date()
    if isinstance(value, str | int):
        with suppress(ValueError):
            return datetime.fromisoformat(str(value).strip().replace("/", "-")).date()
    raise InputError(
        f"{what} must be a date, a datetime, Unix seconds or ISO text like 2026-03-05; got {quoted(value)}"
    )
