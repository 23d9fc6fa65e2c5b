"""One language's words for values. data/language/values/en.yaml explains each key."""

# Pydantic copies defaults; ruff can't see that through our base class.
# ruff: noqa: RUF012

from collections.abc import Iterator
from functools import cache
from typing import Literal, NamedTuple

from canonfact._util.storage import shipped
from canonfact.pack.fields import Entry, Version
from canonfact.pack.files import read_data, validate
from canonfact.pack.language import Numbers
from canonfact.text.numbers.pieces import pieces

Role = Literal[
    "small", "vague", "idiom", "the", "of", "one", "and", "or", "times", "point", "bare_point", "oh", "negative",
    "speaker", "counted", "measure", "number", "scale", "short_scale", "fraction", "part",
    "currency", "money", "cent", "cents_after",
    "unit", "short_unit", "months",
    "at", "bare_at", "for", "from", "between", "until", "hour", "loose_hour", "timely", "roughly", "past", "now",
    "named_hour", "offset", "half_hour", "more_minutes", "meridiem", "day_part",
    "on_day", "ordinal", "ahead", "behind", "later", "ago", "after", "end_of", "named_day", "which", "which_after",
    "coming", "weekday", "short_weekday", "month",
    "added_part", "money_scale", "named_offset", "usual_hour", "in", "before", "beyond", "weeks_on", "weeks_later",
    "nth", "night", "to_named_hour",
    "within", "since", "onward", "edge", "up_to", "rolling", "to_date", "weekend", "year_part", "short_part",
    "operator", "percent", "inexact", "calendar", "recurring", "ordinary", "zone", "zone_before", "zone_after", "local",
    "factor", "than", "near", "shift", "occasion",
]  # fmt: skip
_COMMON = "common"


class ValuesFile(Entry):
    format: Version
    decimal_mark: Literal[".", ","] | None = None
    thousands_marks: list[Literal[".", ",", " "]] = []
    date_order: Literal["day_first", "month_first"] | None = None
    next_is_next_week: bool = False
    ordinal_days: bool = False
    ordinal_dot: bool = False
    count_before_rolling: bool = False
    earliest_loose_hour: int = 7
    and_a_half: tuple[str, ...] = ()
    respell: dict[str, str] = {}
    words: dict[Role, list[str]] = {}
    values: dict[Role, dict[str, float]] = {}
    currencies: dict[str, list[str]] = {}
    cents: dict[str, list[str]] = {}


class Phrase(NamedTuple):
    words: list[str]
    role: Role
    value: float = 0
    name: str | None = None


class Vocabulary:
    def __init__(self, code: str, own: Numbers | None = None) -> None:
        """`own` holds what a pack's language file says of numbers, which adds to what ships."""
        self.code = code if code in value_codes() else None
        self.traits = _file(self.code or _COMMON)
        self.products = own.products if own else []
        listed = [phrase for name in dict.fromkeys([self.code or _COMMON, _COMMON]) for phrase in _listed(_file(name))]
        self.starting: dict[str, list[Phrase]] = {}
        """Under their first word, the longest first."""
        for phrase in sorted([*listed, *(_added(own, listed) if own else ())], key=lambda each: -len(each.words)):
            if phrase.words:
                self.starting.setdefault(phrase.words[0], []).append(phrase)
        self.known = frozenset(word for phrase in listed for word in phrase.words)


@cache
def value_codes() -> tuple[str, ...]:
    files = (shipped("data") / "language" / "values").glob("*.yaml")
    return tuple(sorted(file.stem for file in files if file.stem != _COMMON))


@cache
def shipped_vocabulary(code: str) -> Vocabulary:
    return Vocabulary(code)


@cache
def _file(name: str) -> ValuesFile:
    file = shipped("data") / "language" / "values" / f"{name}.yaml"
    return validate(ValuesFile, read_data(file), file)


def _words(phrase: str) -> list[str]:
    return [piece.word for piece in pieces(phrase)]


def _listed(file: ValuesFile) -> Iterator[Phrase]:
    for role, phrases in file.words.items():
        yield from (Phrase(_words(phrase), role) for phrase in phrases)
    for role, values in file.values.items():
        yield from (Phrase(_words(each), role, value) for key, value in values.items() for each in key.split("|"))
    for code, phrases in file.cents.items():
        yield from (Phrase(_words(phrase), "cent", name=code) for phrase in phrases)
    for code, phrases in file.currencies.items():
        yield from (Phrase(_words(phrase), "currency", name=code) for phrase in phrases)


def _added(own: Numbers, listed: list[Phrase]) -> Iterator[Phrase]:
    def unless(role: Role, words: list[str]) -> list[str]:
        """A values file tells apart what a language file lumps together."""
        return [word for word in words if Phrase(_words(word), role) not in listed]

    for word in unless("oh", list(own.words)):
        value = own.words[word]
        whole = not 0 < value < 1 or not (1 / value).is_integer()
        yield Phrase(_words(word), "number", value) if whole else Phrase(_words(word), "fraction", 1 / value)
    plain: dict[Role, list[str]] = {
        "point": own.decimal_point,
        "and": unless("one", own.joiners),
        "one": own.one,
        "loose_hour": unless("hour", own.hour),
    }
    yield from (Phrase(_words(word), role) for role, words in plain.items() for word in words)
    yield from (Phrase(_words(word), "meridiem", 0) for word in own.morning)
    yield from (Phrase(_words(word), "meridiem", 12) for word in own.afternoon)
