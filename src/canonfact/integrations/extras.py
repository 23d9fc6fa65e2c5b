"""A clear error for a framework that isn't installed."""

from collections.abc import Iterator
from contextlib import contextmanager

from canonfact._util.install import distribution
from canonfact.errors import MissingExtra


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    try:
        yield
    except ImportError as error:
        advice = f"pip install '{distribution()}[{extra}]'"
        raise MissingExtra(f"this needs the {extra} extra: {advice} ({error})") from error
