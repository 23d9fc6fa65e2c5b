"""Plumbing that knows nothing of facts: threads, files, and text made safe to show."""

from canonfact._util import privacy  # noqa: F401 (importing it is its use)
from canonfact._util.concurrency import Lock, Recent, cores, no_fork, ordered_map
from canonfact._util.escaping import cause, encodable, printable, printable_json, printable_lines, quoted
from canonfact._util.progress import SILENT, Progress

__all__ = [
    "SILENT", "Lock", "Progress", "Recent", "cause", "cores", "encodable", "no_fork", "ordered_map", "printable",
    "printable_json", "printable_lines", "quoted",
]  # fmt: skip
