"""Typed values for slots: of a slot's own words, or wherever they stand in a text."""

from collections.abc import Iterable, Iterator
from datetime import datetime
from functools import lru_cache

from canonfact.text.numbers.digits import leads_with_mark
from canonfact.text.numbers.found import Found, Kind, Value
from canonfact.text.numbers.line import Line
from canonfact.text.numbers.pieces import Piece, pieces
from canonfact.text.numbers.reference import Direction, Reference
from canonfact.text.numbers.scan import is_signed, scan
from canonfact.text.numbers.spelled import cardinal
from canonfact.text.numbers.vocabulary import Role, shipped_vocabulary, value_codes

Spanned = tuple[int, int, Value | None]
_MOST_WORDS = 60
_CLEAR_LEAD = 2
_IDLE: tuple[Role, ...] = (
    "small", "the", "of", "one", "at", "bare_at", "for", "from", "until", "on_day", "day_part", "timely", "speaker",
    "within", "usual_hour",
)  # fmt: skip


def read_value(
    kind: Kind,
    text: str,
    *,
    language: str,
    now: datetime,
    toward: Direction | None = None,
    usual_hours: tuple[float, float] | None = None,
) -> Value | None:
    """The one value that the words give, or None. Another language reads them if it knows more of them.

    `Reference` explains `toward` and `usual_hours`.
    """
    words = pieces(text)
    if len(words) > _MOST_WORDS:
        return None
    code, reference = _code(language), Reference(now.replace(tzinfo=None), toward, usual_hours)
    readings: dict[str, tuple[int, Value | None]] = {}
    for each in dict.fromkeys([code, *value_codes()] if code else value_codes()):
        readings[each] = _exact(kind, Line(text, words, shipped_vocabulary(each), exact=True), reference)
        if each == code and not readings[each][0]:
            return readings[each][1]
    fewest = min(unread for unread, _ in readings.values())
    if code and readings[code][0] == fewest:
        return readings[code][1]
    values = {value for unread, value in readings.values() if unread == fewest}
    return values.pop() if len(values) == 1 else None


def find_values(
    kind: Kind,
    text: str,
    *,
    language: str,
    now: datetime,
    toward: Direction | None = None,
    usual_hours: tuple[float, float] | None = None,
) -> Iterable[Spanned]:
    """The character spans of one kind, in order. A span whose value can't be resolved has None."""
    reference = Reference(now.replace(tzinfo=None), toward, usual_hours)
    values = _all_values(text, language, reference, kind if kind in ("datetime", "period") else None)
    return [spanned for found, spanned in values if found == kind]


def unit_after(number: str, *, language: str) -> str | None:
    """The measure, such as "ml", that follows the first number of these words, in lower case."""
    line = Line(number, pieces(number), shipped_vocabulary(_code(language) or value_codes()[0]), exact=True)
    found = next(iter(scan(line, Reference(datetime.min), "number")), None)
    term = found and line.term(found.end, "measure")
    if not term:
        return None
    end = max(term.end, line.skip(term.end, "measure")) if line.glue(term.end) == "" else term.end  # "°C"
    return number[line.pieces[term.start].start : line.pieces[end - 1].end].lower()


@lru_cache(maxsize=16)  # Callers ask for one kind after another.
def _all_values(text: str, language: str, reference: Reference, wanted: Kind | None) -> list[tuple[Kind, Spanned]]:
    words = pieces(text)
    code, sure = _language_of(words, _code(language))
    line = Line(text, words, shipped_vocabulary(code), sure_of_language=sure)
    return [(found.kind, (*_span(line, found), found.value)) for found in scan(line, reference, wanted)]


def _code(language: str) -> str | None:
    code = language.lower().replace("_", "-").partition("-")[0]
    return code if code in value_codes() else None


@lru_cache(maxsize=20_000)
def _known_in(word: str) -> tuple[str, ...]:
    return tuple(code for code in value_codes() if word in shipped_vocabulary(code).known or cardinal(code, word))


def _language_of(words: list[Piece], guess: str | None) -> tuple[str, bool]:
    """And whether it is sure. One stray word doesn't outvote the guess: "due" and "once" are numbers elsewhere."""
    spelled = [piece.word for piece in words if piece.word.isalpha()]
    votes = dict.fromkeys(value_codes(), 0)
    for word in spelled:
        for code in _known_in(word):
            votes[code] += 1
    best = max(votes, key=votes.__getitem__)
    if guess is None:
        return best, sorted(votes.values())[-2] < votes[best]
    outvoted = votes[best] - votes[guess] >= _CLEAR_LEAD or votes[guess] < votes[best] == len(spelled)
    return (best if outvoted else guess), True


def _span(line: Line, found: Found) -> tuple[int, int]:
    start, end = line.pieces[found.start].start, line.pieces[found.end - 1].end
    if found.kind in ("number", "money", "duration"):
        start -= leads_with_mark(line, found.start) or (found.kind != "duration" and is_signed(line, found.start))
    dotted = found.kind in ("time", "datetime") and line.text[end - 2 : end + 1 : 2] == ".."  # "p.m."
    return start, end + dotted


def _exact(kind: Kind, line: Line, reference: Reference) -> tuple[int, Value | None]:
    """How many words this language doesn't know, and the value."""
    found = scan(line, reference, kind)
    left = list(_left_over(line, found))
    unknown = sum(line.word(at) not in line.vocabulary.known for at in left)
    own = [each for each in found if each.kind == kind or kind == "number"]
    if not own:
        return unknown, None
    if kind in ("number", "money"):
        return unknown, _amount(kind, line, own, left)
    if left and not (kind == "time" and len(own) == 2 and all(line.term(at, "between", "and") for at in left)):
        return max(unknown, len(left) - len(own)), None  # Any other word may change a date: "the Friday after next".
    if kind == "time" and len(own) == 2 and own[1].start - own[0].end <= 2:
        own = own[:1]  # A range gives its start.
    return 0, own[0].value if len({each.value for each in own}) == 1 else None


def _left_over(line: Line, found: list[Found]) -> Iterator[int]:
    read = {at for each in found for at in range(each.start, each.end)}
    for at in range(len(line)):
        for role in _IDLE:
            if term := line.term(at, role):
                read.update(range(at, term.end))
        if at not in read and line.word(at)[:1].isalnum():
            yield at


def _amount(kind: Kind, line: Line, found: list[Found], left: list[int]) -> Value | None:
    """Other words may name what is counted."""
    if any(line.term(at, "vague", "or") for at in left) or any(_in_a_word(line, each) for each in found):
        return None
    if any(line.term(at, "and") for at in left) or len(found) > 1:
        return _head_count(line, found, left) if kind == "number" else None
    value = found[0].value
    return Value(value.value) if value and kind == "number" else value


def _in_a_word(line: Line, found: Found) -> bool:
    """ "$5m", "AB12"."""
    after = line.word(found.end).isalpha() and not line.glue(found.end) and not line.counts(found.end)
    return after or (line.word(found.start - 1).isalnum() and line.glue(found.start) != " ")


def _head_count(line: Line, found: list[Found], left: list[int]) -> Value | None:
    """ "2 adults and a child", "me and 3 friends"."""
    counts = [each.value.value for each in found if each.value and line.term(each.end, "counted")]
    if len(counts) < len(found) or not all(line.term(at, "and", "counted") for at in left):
        return None
    if sum(line.term(at, "counted") is not None for at in left) > len(found):
        return None
    speaker = any(line.term(at, "speaker") for at in range(len(line)))
    return Value(sum(int(count) for count in counts) + speaker)
