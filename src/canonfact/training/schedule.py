"""How many steps a training takes. They are planned without the clock, so that a seed always gives the same model."""

import time
from collections.abc import Iterator
from dataclasses import dataclass

MIN_STEPS = 40
"""Fewer only disturb the encoder, and their result is not put in force."""
_FEWEST_STEPS = 12
_SMALL = 200


def default_minutes(examples: int) -> float:
    return 5 if examples <= _SMALL else 10


def planned_steps(examples: int, minutes: float | None, steps_a_second: float) -> int:
    """`steps_a_second` is a low guess. More minutes give more steps, up to where they only overfit."""
    enough = min(1000, 400 + max(0, examples - _SMALL) // 2)
    seconds = 60 * (minutes or default_minutes(examples)) - 40 - min(examples, 5000) / 30
    return max(_FEWEST_STEPS, min(3 * enough if minutes else enough, round(seconds * steps_a_second)))


@dataclass
class Schedule:
    steps: int
    seconds: float
    """What the steps may take in all."""
    taken: int = 0
    _spent: float = 0.0

    @property
    def done(self) -> float:
        """The clock leads only on a machine that is too slow to finish the steps in time."""
        by_clock = 2 * self._spent / max(self.seconds, 1e-3) - 1
        return max(self.taken / self.steps, min(by_clock, self.taken / _FEWEST_STEPS))

    def until(self, share: float) -> Iterator[float]:
        """For each step, the share that lies behind."""
        while self.done < share:
            started = time.monotonic()
            yield self.done
            self.taken, self._spent = self.taken + 1, self._spent + time.monotonic() - started
