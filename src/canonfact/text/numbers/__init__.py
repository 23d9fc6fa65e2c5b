"""One reader of numbers, money, dates, times, periods and durations, for slots, attributes and questions."""

from canonfact.text.numbers.found import Kind, Value
from canonfact.text.numbers.measures import find_measures
from canonfact.text.numbers.periods import Period
from canonfact.text.numbers.reference import Direction
from canonfact.text.numbers.values import find_values, read_value, unit_after

__all__ = ["Direction", "Kind", "Period", "Value", "find_measures", "find_values", "read_value", "unit_after"]
