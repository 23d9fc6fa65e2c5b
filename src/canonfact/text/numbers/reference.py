"""What relative and incomplete dates and times are resolved against."""

from datetime import date, datetime
from typing import Literal, NamedTuple

Direction = Literal["past", "future"]


class Reference(NamedTuple):
    now: datetime
    toward: Direction | None = None
    """Where a day lies whose week, month or year is left open. None looks ahead, but declines what just passed."""
    usual_hours: tuple[float, float] | None = None
    """The earliest and the latest hour to expect, which give "at 7" its half of the day."""
    other_end: date | None = None
    """In a range, the day from which what is left open is counted, in place of today."""

    @property
    def today(self) -> date:
        return self.now.date()

    @property
    def anchor(self) -> date:
        return self.other_end or self.today

    @property
    def step(self) -> int:
        return -1 if self.toward == "past" else 1

    def counted_from(self, day: date, toward: Direction) -> "Reference":
        return self._replace(other_end=day, toward=toward)
