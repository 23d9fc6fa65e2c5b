"""A clear error for a framework that isn't installed."""

from collections.abc import Iterator
from contextlib import contextmanager

from canonfact.errors import MissingExtra


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    try:
        yield
    except ImportError as error:
        raise MissingExtra(f"this needs the {extra} extra: pip install 'canonfact[{extra}]' ({error})") from error
