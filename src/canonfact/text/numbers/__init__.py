"""One reader of numbers, money, dates, times and durations, for slots and for a pack's attributes."""

from canonfact.text.numbers.measures import find_measures
from canonfact.text.numbers.scan import Kind, Value
from canonfact.text.numbers.values import find_values, read_value, unit_after

__all__ = ["Kind", "Value", "find_measures", "find_values", "read_value", "unit_after"]
