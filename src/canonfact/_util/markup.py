"""HTML from templates. Users' text is always escaped, and its control characters are shown as escapes."""

from collections.abc import Sequence
from functools import cache
from itertools import groupby
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from canonfact._util.escaping import printable_lines


def _shown(value: Any) -> Any:
    return printable_lines(value) if isinstance(value, str) and not isinstance(value, Markup) else value


@cache
def _environment() -> Environment:
    loader = PackageLoader("canonfact")
    return Environment(loader=loader, autoescape=True, undefined=StrictUndefined, finalize=_shown, trim_blocks=True)


def render(template: str, **values: Any) -> str:
    return _environment().get_template(template).render(**values)


def highlighted(text: str, marks: Sequence[tuple[tuple[int, int], str]]) -> list[tuple[str, str | None]]:
    """The text in runs, each with the first mark whose span holds it."""
    inside = {at: mark for span, mark in reversed(marks) for at in range(*span)}
    return [("".join(text[at] for at in run), mark) for mark, run in groupby(range(len(text)), inside.get)]
