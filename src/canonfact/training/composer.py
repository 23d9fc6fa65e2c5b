"""Make texts as people write them, from a pack's examples and a language's frames, knowing what each part states."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import accumulate
from random import Random

from canonfact.pack.language import first_names
from canonfact.training.data import Row, TrainingData
from canonfact.training.frames import Kind, all_frames
from canonfact.training.noise import Noise, Part, Text

_LONGEST_FRAMED = 14  # Words. A longer example is seldom one clause, which is what the frames fit.
_NO_FACT = 0.12  # The share of the parts that state nothing.
_SIZES = {1: 36, 2: 44, 3: 16, 4: 4}  # How many examples a text has, and how often.


class Composer:
    def __init__(
        self,
        data: TrainingData,
        kind: Kind,
        random: Random,
        favour: float = 1,
        vary: Callable[[Row], Row] | None = None,
    ) -> None:
        """Held-out rows are drawn `favour` times as often. So are, by less, the rows of rare labels."""
        self._kind, self._random, self._vary = kind, random, vary
        self._rows = [row for row in data.rows if row.labels]
        self._outside = [row for row in data.rows if not row.labels]
        self._background = data.background
        self._names = sorted(name.capitalize() for name in first_names())
        self._noise = Noise(data.background, random)
        # A large pack has much to learn of its labels, and a small one more of how texts are put together.
        self._plain = 1 if data.are_whole else min(0.4 + len(self._rows) / 2000, 0.7)
        sizes = Counter(label for row in self._rows for label in row.labels)
        weights = (
            (favour if row.held_out else 1) / min(sizes[label] for label in row.labels) ** 0.5 for row in self._rows
        )
        self._weights = list(accumulate(weights))

    def text(self) -> Text:
        if not self._chance(self._plain):
            return self.composed()
        row = self._nothing() if self._chance(_NO_FACT) else self._example()
        return self._noise.written([("", Part(row.text, row))], row.language)

    def composed(self) -> Text:
        random, first = self._random, self._example()
        language = random.choice([*all_frames().values()]) if self._chance(0.08) else first.language
        parts: list[tuple[str, Part]] = []
        [size] = random.choices(list(_SIZES), list(_SIZES.values()))
        for row in [first, *(self._example() for _ in range(size - 1))]:
            parts.append(
                (random.choice(language.joins), self._framed(self._nothing() if self._chance(_NO_FACT) else row))
            )
        while self._chance(0.25):
            nothing, join = self._nothing(), random.choice([". ", random.choice(language.joins)])
            parts.insert(random.choice([0, len(parts)]), (join, Part(nothing.text, nothing)))
        polite = 0.2 if self._kind == "requests" else 0.08
        if self._chance(polite):
            parts[:1] = [
                ("", self._courtesy(language.openings)),
                (random.choice([", ", " ", "! ", ",\n"]), parts[0][1]),
            ]
        if self._chance(polite):
            parts.append((random.choice([". ", ", ", " ", ".\n"]), self._courtesy(language.closings)))
        return self._noise.written(parts, language)

    def _framed(self, row: Row) -> Part:
        frames, random = row.language.frames[self._kind], self._random
        if not (frames and row.labels) or len(row.text.split()) > _LONGEST_FRAMED or self._chance(0.6):
            return Part(row.text, row)
        who = self._name() if self._chance(0.3) else random.choice(row.language.subjects)
        return Part(random.choice(frames).format(text=row.text.rstrip(" .!?"), who=who), row)

    def _courtesy(self, phrases: Sequence[str]) -> Part:
        return Part(self._random.choice(phrases).format(name=self._name().lower()))

    def _name(self) -> str:
        name = self._random.choice(self._names)
        return name.lower() if self._chance(0.2) else name

    def _example(self) -> Row:
        row = self._random.choices(self._rows, cum_weights=self._weights)[0]
        return self._vary(row) if self._vary else row

    def _nothing(self) -> Row:
        """The pack's own out-of-scope examples are the nearer misses, so each counts for several of the background."""
        own = 6 * len(self._outside)
        return self._random.choice(
            self._outside if self._chance(own / (own + len(self._background))) else self._background
        )

    def _chance(self, share: float) -> bool:
        return self._random.random() < share
