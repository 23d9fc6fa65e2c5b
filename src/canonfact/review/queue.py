"""The order in which texts are reviewed: two that are drawn at random, then one that the pack is unsure of."""

from collections import deque
from collections.abc import Callable, Container, Iterable

from canonfact._util.storage import digest
from canonfact.core import Result
from canonfact.errors import InputError
from canonfact.pack.reviews import text_key

_TURNS = 3  # Of so many texts, one is chosen for its uncertainty.
_CANDIDATES = 6  # It is the least certain of so many.


def checked_texts(texts: Iterable[str]) -> list[str]:
    """Without the blank ones."""
    if isinstance(texts, str | bytes) or not isinstance(texts, Iterable):
        raise InputError(f"texts must be a list or other iterable of strings, got {type(texts).__name__}")
    listed: list[object] = list(texts)
    if others := [text for text in listed if not isinstance(text, str)]:
        raise InputError(f"each text must be a str, got {type(others[0]).__name__}")
    return [text for text in map(str, listed) if text.strip()]


def is_random(key: str) -> bool:
    """Whether a text belongs to the random sample. Only its checksum decides, and never what the pack makes of it."""
    return int(digest(key), 16) % _TURNS > 0


class Queue:
    """A text that was handed out goes to the back, so two tabs get different ones, and a skipped one comes last."""

    def __init__(self, texts: Iterable[str]) -> None:
        self.texts = {text_key(text): text for text in texts}
        keys = sorted(self.texts, key=digest)
        self._random = deque(filter(is_random, keys))
        self._others = deque(key for key in keys if not is_random(key))
        self._handed_out: dict[str, None] = {}
        self._turn = 0

    def next(self, done: Container[str], read: Callable[[str], Result]) -> str | None:
        """The next text whose key is not `done`."""
        self._turn += 1
        lines = [(self._random, 1), (self._others, _CANDIDATES)]
        for line, size in lines if self._turn % _TURNS else reversed(lines):
            candidates: list[str] = []
            while line and len(candidates) < size:
                if (key := line.popleft()) in done:
                    self._handed_out[key] = None  # Its review may yet be undone.
                else:
                    candidates.append(key)
            if candidates[1:]:
                candidates.sort(key=lambda key: _certainty(read(self.texts[key])))
                line += candidates[1:]
            if candidates:
                return self._hand_out(candidates[0])
        return next((self._hand_out(key) for key in self._handed_out if key not in done), None)

    def _hand_out(self, key: str) -> str:
        self._handed_out.pop(key, None)
        self._handed_out[key] = None
        return self.texts[key]


def _certainty(result: Result) -> float:
    return min((abs(fact.confidence - 0.5) for fact in (*result.facts, *result.uncertain)), default=0.5)
