"""One call's input, checked before any pattern or model sees it."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import islice
from typing import Literal, NamedTuple

from canonfact._util import quoted
from canonfact.errors import InputError
from canonfact.text.subjects.roster import Roster

RECENT_TURNS = 5
MAX_TURNS = 10_000
MAX_SUBJECTS = 100_000
MAX_SUBJECT_CHARS = 1000

History = Sequence[str | Mapping[str, str]]


class Turn(NamedTuple):
    role: Literal["user", "assistant"]
    content: str


class Request(NamedTuple):
    text: str
    subjects: tuple[str, ...] = ()
    history: tuple[Turn, ...] = ()

    @property
    def roster(self) -> Roster:
        return _roster(self.subjects)


_roster = lru_cache(maxsize=16)(Roster)


def checked_request(text: str, subjects: Iterable[str] | None, history: History | None, max_chars: int) -> Request:
    return Request(checked_text(text, max_chars), checked_subjects(subjects), _turns(history, max_chars))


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
    return entries


def _turns(history: History | None, max_chars: int) -> tuple[Turn, ...]:
    if history is None:
        return ()
    if isinstance(history, str | bytes) or not isinstance(history, Sequence):
        raise InputError(f"history must be a list of turns, got {type(history).__name__}")
    if len(history) > MAX_TURNS:
        raise InputError(f"history has over {MAX_TURNS:,} turns; only the last {RECENT_TURNS} are read")
    turns = []
    for at, turn in enumerate(history):
        role, content = (turn.get("role"), turn.get("content")) if isinstance(turn, Mapping) else ("user", turn)
        if role not in ("user", "assistant"):
            raise InputError(f"history[{at}] has the role {quoted(role)}; only 'user' and 'assistant' are allowed")
        turns.append(Turn(role, checked_text(content, max_chars, f"history[{at}]")))  # type: ignore[arg-type]
    return tuple(turns[-RECENT_TURNS:])
