"""The whole phrase, or none: a value beside words that belong to it, and were not read with it, has no value.

A line is cut into items: the values that were found, and the words of numbers, units and the calendar that none of them
took. `_BELONGS` says which two neighbours, with which link between them, are one phrase.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from canonfact.text.numbers.amounts import DAY, length
from canonfact.text.numbers.calendar_dates import ordinal
from canonfact.text.numbers.found import Found, Kind
from canonfact.text.numbers.line import Line
from canonfact.text.numbers.spelled import spelled
from canonfact.text.numbers.vocabulary import Role

# The sort of an unread word, by its role. The longest phrase counts, and of those the first.
_SORTS: dict[Role, str] = {
    "zone": "zone", "recurring": "recurring", "calendar": "calendar", "weekend": "calendar", "end_of": "calendar",
    "weekday": "calendar", "month": "month", "scale": "scale", "short_scale": "scale", "nth": "place",
    "fraction": "fraction", "part": "fraction", "which": "which", "coming": "which", "which_after": "which",
    "months": "days", "unit": "hours", "inexact": "inexact", "edge": "edge", "cent": "cent", "ago": "ago",
    "factor": "factor", "shift": "shift",
}  # fmt: skip
_LINKS: dict[Role, str] = {
    "operator": "operator", "before": "offset", "beyond": "offset", "of": "of", "in": "in", "and": "and", "or": "or",
    "until": "to", "after": "from", "from": "from", "past": "offset", "cents_after": "with",
    "near": "offset", "than": "than", "offset": "past", "named_offset": "past", "to_named_hour": "past",
}  # fmt: skip
# Each row is the sorts on the left, the links ("-" where they touch), and the sorts on the right. A value's sorts are
# its kind, and what `_value_sorts` adds.
_BELONGS = """
    number money duration    | - and     | fraction inexact
    number money duration    | -         | scale
    money                    | - and     | cent
    fraction scale inexact   | - of      | number money duration
    factor                   | - of      | number money duration
    number day               | -         | shift
    money                    | than      | money
    duration                 | than      | duration
    the_length               | word      | day
    span                     | and       | fraction
    weekday                  | -         | weeks
    which                    | to        | relative
    minutes                  | past      | time
    distance                 | event     | time day
    named_day                | to        | duration
    fraction scale           | and       | money duration
    share                    | of        | number money duration
    share fraction inexact   | from      | money duration
    share                    | -         | money duration
    spelled                  | -         | spelled_amount
    number money duration    | operator  | number money duration fraction
    money duration time      | -         | loose
    duration                 | or        | loose inexact
    duration                 | - and     | hours days
    hours days               | and       | duration
    time                     | -         | zone fraction hours
    time                     | , in      | zone
    time                     | and       | fraction tail
    time                     | of with   | loose
    time                     | operator  | loose duration fraction
    fraction hours duration  | offset    | time
    duration                 | operator  | time
    weeks                    | -         | weekday named_day
    duration                 | of        | span
    fraction hours           | to of     | time
    days duration calendar   | offset    | day
    weekday relative         | offset    | day place
    loose_day                | of        | bare_day
    days                     | from in   | day
    place calendar month     | - of      | day
    which recurring days     | - of      | day
    calendar month           | in        | day
    day                      | - of in   | month calendar
    day                      | of in     | days which year
    day                      | -         | days ago year recurring
    day                      | offset    | calendar which month
    day                      | of        | loose
    dated                    | -         | loose
    weekday                  | the       | days
    named_year               | in , the  | dated
    unresolved               | the       | dated
    edge fraction share      | - of in   | span
    span                     | or and to | month year
    month                    | or and to | span
    loose_day                | to or     | period
    day                      | - of in   | day
    unresolved month         | ,         | weekday bare_day
    weekday bare_day         | ,         | unresolved
    weekday                  | or and ,  | weekday_of_week
    weekday_of_week          | or and ,  | weekday
"""
_RULES = frozenset(
    (left, link, right)
    for lefts, links, rights in (map(str.split, row.split("|")) for row in _BELONGS.strip().splitlines())
    for left in lefts
    for link in links
    for right in rights
)
_LONGEST_LINK = 4
_ZONE = re.compile(r"[A-Z]{1,3}T")
_YEAR = re.compile(r"(19|20)\d\d")


class _Item(NamedTuple):
    start: int
    end: int
    sorts: frozenset[str]
    found: Found | None = None


def whole_phrases(line: Line, found: Sequence[Found]) -> Iterator[Found]:
    """The values in order. One that is only part of a phrase takes the words of the whole phrase, and None."""
    if not found:
        return
    items = list(_items(line, found))
    phrases = [items[:1]]
    for left, right in pairwise(items):
        if _belong_together(line, left, right):
            phrases[-1].append(right)
        else:
            phrases.append([right])
    first = next((each.start for each in found if each.kind in ("time", "date")), len(line))
    for phrase in phrases:
        values = [item.found for item in phrase if item.found]
        if len(phrase) == 1:
            for each in values:
                unknown = _counts_from_event(line, each) or _is_named(line, each) or _counts_from(line, each, first)
                yield each._replace(value=None) if unknown else each
        elif values:
            yield Found(_kind_of(values), phrase[0].start, phrase[-1].end, None)


def _kind_of(values: list[Found]) -> Kind:
    order: tuple[Kind, ...] = ("period", "date", "time", "money", "duration", "number")
    return min((each.kind for each in values), key=order.index)


def _counts_from_event(line: Line, found: Found) -> bool:
    """Whether it is the day of "the Friday before the wedding", which no calendar has."""
    link = line.term(found.end, "before", "beyond")
    named = line.before(found.end, "weekday", "weekend") and line.before(found.start, "the")
    return bool(link and named and line.word(link.end).isalpha() and not line.term(link.end, "named_hour"))


def _is_named(line: Line, found: Found) -> bool:
    """Whether it starts a day's name, or belongs to something unread: "vendredi saint", "the last week of the trip"."""
    name = line.term(found.start, "calendar")
    if name and name.end > found.end:
        return True
    start = line.skip(found.start, "the")
    span = length(line, start) if found.kind == "period" and line.before(start, "the") else None
    if span and line.term(span.end, "before", "beyond"):
        return span.seconds != DAY  # "The three weeks after 1 May" is not the day three weeks on.
    link = line.term(found.end, "of") if found.kind == "period" and line.before(found.end, "unit", "months") else None
    return bool(link and line.term(link.end, "the"))


def _counts_from(line: Line, found: Found, first: int) -> bool:
    """Whether it is the "an hour later" of "5pm, or an hour later", which doesn't count from now."""
    later = line.before(found.end, "later") if found.kind in ("time", "date") else None
    from_now = line.before(found.end, "now") or line.term(found.start, "ahead") or line.before(found.start, "ahead")
    return bool(later and not from_now and first < found.start)


def _belong_together(line: Line, left: _Item, right: _Item) -> bool:
    if right.start - left.end > _LONGEST_LINK:
        return False
    if left.found and right.found and "day" in left.sorts & right.sorts:
        same_day = left.found.value and left.found.value == right.found.value
        listed = left.end == right.start and left.sorts & right.sorts & {"weekday", "dated", "named_day"}
        if same_day or listed:  # "Tomorrow Friday", "Monday Wednesday Friday"
            return False
    return any((a, link, b) in _RULES for link in _links(line, left, right) for a in left.sorts for b in right.sorts)


def _links(line: Line, left: _Item, right: _Item) -> Iterator[str]:
    """What the words between two items may be, leaving out an article."""
    at = min(line.skip(left.end, "roughly"), right.start)
    if at == right.start or (line.skip(at, "one") == right.start and not right.found):
        yield "-"
    elif line.word(at) in (",", "(") and right.start in (at + 1, line.skip(at + 1, "the"), line.skip(at + 1, "on_day")):
        yield ","
    elif line.skip(at, "the") == right.start:
        yield "-" if "bare_day" in right.sorts else "the"
    if line.before(at, "near") and right.start in (at, line.skip(at, "the")):
        yield "offset"  # "Le lundi suivant" was read, and "le 5 mai" follows.
    for role, link in _LINKS.items():
        term = line.term(at, role)
        if term and right.start in (term.end, line.skip(term.end, "the"), line.skip(term.end, "one")):
            yield link
    if line.term(at, "before", "beyond") and all(line.word(each).isalpha() for each in range(at, right.start)):
        yield "event"  # "An hour before my flight at 5pm"
    if line.word(at).isalpha() and at not in line.starting and right.start in (at + 1, line.skip(at + 1, "the")):
        yield "word"  # "The week ending 20 March"


def _items(line: Line, found: Sequence[Found]) -> Iterator[_Item]:
    at = 0
    for each in (*found, None):
        stop = each.start if each else len(line)
        while at < stop:
            near = line.term(at, "near")
            idiom = near if near and (near.end == stop or line.term(near.end, "the")) else line.term(at, "idiom")
            item = None if idiom else _unread(line, at)
            if item:
                yield item._replace(end=min(item.end, stop))
            at = item.end if item else idiom.end if idiom else at + 1
        if each:
            percent = line.term(each.end, "percent") if each.kind == "number" else None
            share = percent and line.term(percent.end, "of")  # "10% of $200"
            at = percent.end if percent and share else each.end
            yield _Item(each.start, at, frozenset([*_value_sorts(line, each), *["share"] * bool(share)]), each)


def _unread(line: Line, at: int) -> _Item | None:
    word, sort, end = line.word(at), None, at + 1
    terms = line.starting.get(at, {})
    role = max((role for role in _SORTS if role in terms), key=lambda role: terms[role].end, default=None)
    if zone := _zone(line, at):
        sort, end = "zone", zone
    elif (place := ordinal(line, at)) and (unit := line.term(place[1], "unit", "months")) and unit.value != DAY:
        sort, end = "calendar", unit.end  # "The second week"
    elif place and (not line.term(at, "unit") or line.term(place[1], "weekday", "weekend")):
        if line.term(at, "ordinary") and not line.term(place[1], "weekday"):
            return None
        return _Item(at, place[1], frozenset(["place", *["fraction"] * (role == "part")]))
    elif role:
        term = terms[role]
        sort, end = "days" if role == "unit" and term.value >= DAY else _SORTS[role], term.end
        if role in ("inexact", "zone") and line.is_closed(end):  # "Five dollars and change"
            return _Item(at, end, frozenset([sort, *["tail"] * (role == "inexact")]))
        if line.term(at, "ordinary") and not (line.before(at, "in", "of") or line.term(end, "near")):
            return None  # "May I", "Friday night"
        if sort == "days" and line.before(at, "the"):
            return _Item(at, end, frozenset([sort, "the_length"]))
        if role == "which" and not term.value:  # "Send this today"
            return None
    elif word[:1].isdecimal() and "/" in word:
        sort = "fraction"
    return _Item(at, end, frozenset([sort])) if sort else None


def _zone(line: Line, at: int) -> int | None:
    """Where a time zone ends that no list has: "AEST", "London time", "heure de Paris", "+02:00"."""
    written = line.text[line.pieces[at].start : line.pieces[at].end]
    if written.isupper() and _ZONE.fullmatch(written) and line.text_before(at, 40) != line.text_before(at, 40).upper():
        return at + 1
    if written in ("+", "-") and line.word(at + 1)[:1].isdecimal() and line.word(at + 1)[0] == "0":
        return at + 2
    if lead := line.term(at, "zone_before"):
        return min(lead.end + 1, len(line))
    if written.isalpha() and not line.term(at, "small", "one", "which", "local", "and", "or", "at", "for", "the"):
        two_words = written.istitle() and line.word(at + 1).isalpha() and line.term(at + 2, "zone_after")
        tail = line.term(at + 1, "zone_after") or two_words
        return tail.end if tail else None
    return None


def _value_sorts(line: Line, found: Found) -> Iterator[str]:
    kind, start, end, value = found
    yield kind
    in_words = line.word(start).isalpha() and not line.term(start, "one") and spelled(line, start)
    if in_words and (kind == "money" or (kind == "number" and line.glue(end) != "-" and not line.counts(end))):
        yield "spelled_amount"
    if kind == "number":
        yield from _number_sorts(line, found, in_words=bool(in_words))
    elif kind == "duration" and not line.before(start, "for") and not line.before(end, "night"):
        yield from ("distance", *["the_length"] * bool(line.before(start, "the")))
        if (unit := line.before(end, "unit")) and unit.value > DAY:
            yield "weeks"  # "Two weeks today"
    elif kind in ("date", "period"):
        yield "day"
        if value is None:
            yield "unresolved"
        elif len(set(str(value.value).split("/"))) > 1:
            yield "span"
        yield from _day_sorts(line, start, end)


def _number_sorts(line: Line, found: Found, *, in_words: bool) -> Iterator[str]:
    amount = found.value.value if found.value else None
    if in_words:
        yield "spelled"
    counted = line.before(found.start, "for", "within", "from", "of")  # "A table for ten"
    if amount in (5, 10, 15, 20, 25) and not counted and (in_words or not line.word(found.start - 1).isalpha()):
        yield "minutes"
    if isinstance(amount, float) and amount < 1:
        yield from ("share", *["fraction"] * (not line.word(found.end).isalpha()))
    if _YEAR.fullmatch(line.word(found.start)) and not line.counts(found.end):
        yield from ("year", *["named_year"] * bool(line.before(found.start, "in")))
    if isinstance(amount, int) and 0 < amount <= 31 and line.before(found.start, "from", "between", "on_day"):
        yield "loose_day"
    if amount is not None and line.is_closed(found.end):
        yield "loose"


def _day_sorts(line: Line, start: int, end: int) -> Iterator[str]:
    def has(*roles: Role) -> bool:
        return any(line.term(at, *roles) for at in range(start, end))

    if has("month"):
        yield from ["dated"] * (not line.digits(end - 1, 4))
    elif has("named_day"):
        yield "named_day"
    elif has("weekday", "short_weekday"):
        if has("unit"):
            yield "weekday_of_week"
        elif line.before(end, "weekday", "short_weekday") and not has("which", "coming"):
            yield "weekday"
        else:
            yield "relative"
    elif ordinal(line, start) or line.digits(start, 1, 2):
        yield from ["bare_day"] * (not has("unit", "months"))
