"""Progress of the slow first-time steps, on stderr."""

import sys
import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

from canonfact._util.escaping import printable

Item = TypeVar("Item")


class Progress:
    def __init__(self, *, shown: bool) -> None:
        self.shown = shown

    def say(self, message: str) -> None:
        if self.shown:
            print(f"canonfact: {printable(message)}", file=sys.stderr, flush=True)

    def track(self, items: Iterable[Item], total: int, what: str) -> Iterator[Item]:
        """Pass the items on, with a bar on a terminal and a line at each quarter elsewhere."""
        if self.shown and sys.stderr.isatty():
            from rich.console import Console
            from rich.progress import track

            yield from track(items, what, total, console=Console(stderr=True), transient=True)
            return
        started = time.monotonic()
        for done, item in enumerate(items, 1):
            if done * 4 // total > (done - 1) * 4 // total and (total >= 100 or done == total):
                left = round((time.monotonic() - started) * (total - done) / done)
                self.say(f"{what}: {done}/{total}" + (f", about {left} s left" if left else ""))
            yield item


SILENT = Progress(shown=False)
