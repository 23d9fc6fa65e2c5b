"""A clear error for a framework that isn't installed."""

from collections.abc import Iterator
from contextlib import contextmanager

from canonfact._util.install import extra_advice
from canonfact.errors import MissingExtra


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    try:
        yield
    except ImportError as error:
        raise MissingExtra(f"this needs the {extra} extra: {extra_advice(extra)} ({error})") from error
