"""Time calls side by side, and whole processes."""

import json
import resource
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

Timer = Callable[[Any], tuple[float, Any]]
"""It gives the seconds that an item took, and the answer."""
_SETTLE_SECONDS = 0.1  # The threads of torch and BLAS spin after a call, and would slow the next contender.


class Timed(NamedTuple):
    """One of each for each item."""

    seconds: list[float]
    answers: list[Any]


def timer(call: Callable[[Any], object]) -> Timer:
    def timed(item: Any) -> tuple[float, Any]:
        started = time.perf_counter()
        answer = call(item)
        return time.perf_counter() - started, answer

    return timed


def interleaved(timers: Sequence[Timer], items: Sequence[Any], *, turn: int = 20) -> list[Timed]:
    """The timers take turns on the items, so that a drift in the machine's speed falls on all."""
    found = [Timed([], []) for _ in timers]
    order = list(zip(timers, found, strict=True))
    for start in range(0, len(items), turn):
        for measure, own in order:
            time.sleep(_SETTLE_SECONDS)
            for seconds, answer in map(measure, items[start : start + turn]):
                own.seconds.append(seconds)
                own.answers.append(answer)
        order.reverse()
    return found


class Cost(NamedTuple):
    seconds: float
    megabytes: float
    """Peak resident memory."""


def cost_of(command: Sequence[object]) -> Cost:
    """Through a small process in between, since a child's peak memory starts from that of its parent."""
    done = subprocess.run([sys.executable, __file__, *map(str, command)], capture_output=True, text=True)
    if done.returncode:
        raise SystemExit(done.stderr)
    return Cost(*json.loads(done.stdout))


if __name__ == "__main__":
    elapsed, _ = timer(lambda command: subprocess.run(command, stdout=subprocess.DEVNULL, check=True))(sys.argv[1:])
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    print(json.dumps([elapsed, peak / 1e6]))
