"""One call's input, checked before any pattern or model sees it."""

from collections.abc import Iterable, Sequence
from datetime import date, datetime, time
from functools import lru_cache
from itertools import islice
from typing import Any, NamedTuple

from canonfact._util import quoted
from canonfact.errors import InputError
from canonfact.pack import Pack
from canonfact.text.history import Turn, spoken_turns
from canonfact.text.subjects.roster import Roster

RECENT_TURNS = 5
MAX_TURNS = 10_000
MAX_SUBJECTS = 100_000
MAX_SUBJECT_CHARS = 1000
_YEARS = range(1000, 9000)  # So that any date counted from now exists.

Moment = datetime | date | str
History = Sequence[Any]
"""Strings, (role, content) pairs, or messages as mappings or as a framework's objects."""


class Request(NamedTuple):
    text: str
    subjects: tuple[str, ...] = ()
    history: tuple[Turn, ...] = ()
    now: datetime | None = None
    """No more exact than the pack needs it, so that results stay cached: slots need the minute, and facts the day."""
    requested: tuple[str, ...] = ()

    @property
    def roster(self) -> Roster:
        return _roster(self.subjects)


_roster = lru_cache(maxsize=16)(Roster)


@lru_cache(maxsize=16)
def _shared(entries: tuple[str, ...]) -> tuple[str, ...]:
    """One copy of a roster, for all the cached results that have it in their key."""
    return entries


def checked_request(text: str, subjects: Iterable[str] | None, history: History | None, max_chars: int) -> Request:
    return Request(checked_text(text, max_chars), checked_subjects(subjects), _turns(history, max_chars))


def with_slot_context(request: Request, now: Moment | None, requested: Iterable[str] | None, pack: Pack) -> Request:
    listed = isinstance(requested, Iterable | None) and not isinstance(requested, str)
    names = [*(requested or ())] if listed else [requested]
    if not all(isinstance(name, str) for name in names):
        raise InputError(f"requested must be a list of slots' names, got {quoted(requested)}")
    known, moment = tuple(dict.fromkeys(pack.slot_named(str(name)) for name in names)), checked_moment(now)
    moment = moment or _in_minutes(datetime.now())
    if pack.slots:
        return request._replace(now=moment, requested=known)
    return request if pack.reads_requests else request._replace(now=datetime.combine(moment.date(), time()))


def checked_moment(now: Moment | None) -> datetime | None:
    """A time zone is left aside: "tomorrow" is counted from the date as it is given."""
    try:
        moment = datetime.fromisoformat(now.strip()) if isinstance(now, str) else now
        if moment is not None and moment.year not in _YEARS:
            raise ValueError
        if moment is None or isinstance(moment, datetime):
            return moment and _in_minutes(moment)
        return datetime.combine(moment, time())
    except (ValueError, TypeError, AttributeError):
        raise InputError(f"now must be a date or a time, such as 2026-03-05T09:00; got {quoted(now)}") from None


def _in_minutes(moment: datetime) -> datetime:
    return datetime(moment.year, moment.month, moment.day, moment.hour, moment.minute)


def checked_text(text: object, max_chars: int, what: str = "the utterance") -> str:
    if not isinstance(text, str):
        raise InputError(f"{what} must be a str, got {type(text).__name__}")
    if len(text) > max_chars:
        raise InputError(f"{what} has {len(text):,} characters, over the limit of {max_chars:,} (max_chars)")
    return text


def checked_subjects(subjects: Iterable[str] | None) -> tuple[str, ...]:
    if subjects is None:
        return ()
    if isinstance(subjects, str | bytes) or not isinstance(subjects, Iterable):
        raise InputError(f"subjects must be a list of names, got {type(subjects).__name__}")
    entries = tuple(islice(subjects, MAX_SUBJECTS + 1))
    if len(entries) > MAX_SUBJECTS:
        raise InputError(f"subjects has over {MAX_SUBJECTS:,} entries")
    for entry in entries:
        if not isinstance(entry, str) or not entry.strip() or len(entry) > MAX_SUBJECT_CHARS:
            raise InputError(f"each subject must be a name of 1 to {MAX_SUBJECT_CHARS} characters, got {quoted(entry)}")
    return _shared(entries)


def _turns(history: History | None, max_chars: int) -> tuple[Turn, ...]:
    if history is None:
        return ()
    if isinstance(history, str | bytes) or not isinstance(history, Sequence):
        raise InputError(f"history must be a list of turns, got {type(history).__name__}")
    if len(history) > MAX_TURNS:
        raise InputError(f"history has over {MAX_TURNS:,} turns; only the last {RECENT_TURNS} are read")
    turns = spoken_turns(history)
    for at, turn in turns:
        checked_text(turn.content, max_chars, f"history[{at}]")
    return tuple(turn for _, turn in turns[-RECENT_TURNS:])
