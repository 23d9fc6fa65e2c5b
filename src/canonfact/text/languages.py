"""Which language each sentence is read in: one that the pack names or, where those don't fit, any that ships."""

from collections.abc import Callable, Iterator
from functools import cached_property

from canonfact.pack import Pack
from canonfact.pack.language import shipped_codes, shipped_language
from canonfact.text.marking import Marker
from canonfact.text.subjects.names import is_listed
from canonfact.text.tokens import Chunk, spelling

_CLEAR_LEAD = 4
_STRANGE_SHARE = 0.25
Run = list[Chunk]


class Languages:
    def __init__(self, pack: Pack, is_typo: Callable[[str], bool], *, examples: bool) -> None:
        self._pack, self._is_typo, self._examples = pack, is_typo, examples
        self.named = [Marker(pack, code, language, examples=examples) for code, language in pack.languages.items()]

    @cached_property
    def _others(self) -> list[Marker]:
        shipped = {code: shipped_language(code) for code in shipped_codes() if code not in self._pack.languages}
        return [Marker(self._pack, code, each, examples=self._examples) for code, each in shipped.items() if each]

    @cached_property
    def quoting(self) -> list[str]:
        return [pattern for marker in (*self.named, *self._others) for pattern in marker.words.language.quoting]

    def of(self, runs: list[Run]) -> Iterator[Marker]:
        """Where a sentence leaves it open, the whole text decides."""
        named = _best(self.named, [self._votes(run) for run in runs])
        chosen = list(map(self._likeliest, runs, named))
        foreign = [new for old, new in zip(named, chosen, strict=True) if new is not old]
        usual = max(foreign, key=foreign.count, default=None)
        for run, old, new in zip(runs, named, chosen, strict=True):
            yield usual if usual and new is old and _fit(run, usual) >= _fit(run, old) else new

    def _likeliest(self, run: Run, named: Marker) -> Marker:
        """A dictionary is large, so only those languages are looked up whose small words and cues fit best."""
        words = [chunk for chunk, _ in _words(run) if not is_listed(chunk.text)]
        unknown = [spelling(chunk.text) for chunk in words if not named.words.has(chunk)]
        strange = len(unknown)
        if not strange or (strange < _STRANGE_SHARE * len(words) and _common(run, named) > 2 * strange):
            return named
        if _common(run, named) and all(map(self._is_typo, unknown)):
            return named
        hints = {marker: _hints(run, marker) for marker in self._others}
        least = max(1, *hints.values(), _hints(run, named) + (2 * strange < len(words)))
        rivals = [marker for marker, count in hints.items() if count >= least]
        scores = {marker: _fit(run, marker) + _hints(run, marker) for marker in (named, *rivals) if rivals}
        return max(scores, key=lambda marker: scores[marker] + (marker is named), default=named)

    def _votes(self, run: Run) -> list[int]:
        if len(self.named) == 1:
            return [0]
        votes = [_common(run, marker) for marker in self.named]
        second, first = sorted(votes)[-2:]
        if first - second >= _CLEAR_LEAD:  # Looking words up in the wrong language's dictionary is slow.
            return votes
        return [_fit(run, marker) for marker in self.named]


def _best(markers: list[Marker], votes: list[list[int]]) -> list[Marker]:
    overall = [sum(column) for column in zip(*votes, strict=True)]
    return [markers[max(range(len(own)), key=lambda at: (own[at], overall[at]))] for own in votes]


def _words(run: Run) -> list[tuple[Chunk, int]]:
    """Capitalized words may be names, and count less."""
    return [(chunk, 1 if chunk.text[0].isupper() else 2) for chunk in run if chunk.text[0].isalpha()]


def _common(run: Run, marker: Marker) -> int:
    return sum(weight for chunk, weight in _words(run) if marker.words.is_common(chunk))


def _hints(run: Run, marker: Marker) -> int:
    words = marker.words
    return sum(words.is_common(chunk) or spelling(chunk.text) in words.of_cues for chunk, _ in _words(run))


def _fit(run: Run, marker: Marker) -> int:
    return _common(run, marker) + sum(weight for chunk, weight in _words(run) if marker.words.has(chunk))
