"""Make texts as people write them, from a pack's examples and a language's frames, knowing what each part states."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import accumulate
from random import Random

from canonfact.pack.language import first_names
from canonfact.training.frames import Frames, Kind, all_frames
from canonfact.training.material import Material, Row
from canonfact.training.typist import Part, Text, Typist

_STANCE_WEIGHTS = {"denial": 3, "prohibition": 2, "described": 2}
_DENYING = ("denial", "prohibition")
_LONGEST_FRAMED = 14  # Words. A longer example is seldom one clause, which is what the frames fit.
_SIZES = {1: 36, 2: 44, 3: 16, 4: 4}  # How many examples a text has, and how often.


class Composer:
    def __init__(
        self,
        material: Material,
        kind: Kind,
        random: Random,
        favour: float = 1,
        vary: Callable[[Row], Row] | None = None,
    ) -> None:
        """Held-out rows are drawn `favour` times as often. So are, by less, the rows of rare labels."""
        self._kind, self._random, self._vary = kind, random, vary
        self._rows = [row for row in material.rows if row.labels]
        self._outside = [row for row in material.rows if not row.labels]
        self._background, self._dimensions = material.background, [label.dimension for label in material.labels]
        self._names = sorted(name.capitalize() for name in first_names())
        self._forms = lru_cache(maxsize=20_000)(self._forms_of)
        self._typist = Typist(material.background, random)
        # A large pack has much to learn of its labels, and a small one more of how texts are put together.
        self._plain = min(0.2 + len(self._rows) / 2000, 0.9 if material.joint else 0.7)
        self._none = 0.12 * (1 - self._plain / 2) * (0.4 if material.joint else 1)
        sizes = Counter(label for row in self._rows for label in row.labels)
        weights = (
            (favour if row.held_out else 1) / min(sizes[label] for label in row.labels) ** 0.5 for row in self._rows
        )
        self._weights = list(accumulate(weights))

    def text(self) -> Text:
        if not self._chance(self._plain):
            return self.composed()
        row = self._nothing() if self._chance(self._none) else self._example()
        return self._typist.written([("", Part(row.text, row))], row.language)

    def composed(self) -> Text:
        random, first = self._random, self._example()
        language = random.choice([*all_frames().values()]) if self._chance(0.08) else first.language
        parts: list[tuple[str, Part]] = []
        [size] = random.choices(list(_SIZES), list(_SIZES.values()))
        for row in [first, *(self._example() for _ in range(size - 1))]:
            parts += self._statement(row, language)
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
        return self._typist.written(parts, language)

    def _statement(self, row: Row, language: Frames) -> list[tuple[str, Part]]:
        """Each part with what joins it to the one before."""
        join = self._random.choice(language.joins)
        if self._chance(self._none):
            nothing = self._nothing()
            return [(join, Part(nothing.text, nothing))]
        if self._chance(0.25) and (part := self._unstated(row, language)):
            return [(join, part)]
        if not self._chance(0.12):
            return [(join, self._stated(row))]
        if self._chance(0.5):
            return [(join, self._stated(row)), self._taking_back(language.withdrawals, "withdraws")]
        others = [other for other in (self._example() for _ in range(8)) if other.labels != row.labels] or [row]
        instead = max(others, key=lambda other: self._dimensions[other.labels[0]] == self._dimensions[row.labels[0]])
        return [
            (join, self._stated(row)),
            self._taking_back(language.corrections, "corrects"),
            (" ", self._stated(instead)),
        ]

    def _taking_back(self, phrases: Sequence[str], undoing: str) -> tuple[str, Part]:
        words = self._random.choice(phrases)
        return self._random.choice([", ", ". ", " ", "... ", " - "]), Part(words, None, undoing)

    def _stated(self, row: Row) -> Part:
        fields, frames = self._forms(row, row.language.code)
        if "stated" not in frames or len(row.text.split()) > _LONGEST_FRAMED or self._chance(0.5):
            return Part(row.text, row)
        return Part(self._filled(frames["stated"], fields, row.language), row)

    def _unstated(self, row: Row, language: Frames) -> Part | None:
        fields, frames = self._forms(row, language.code)
        stances = [each for each in frames if each != "stated" and (row.deniable or each not in _DENYING)]
        if (
            not stances
            or len(row.labels) > 1
            or len(row.text.split()) > _LONGEST_FRAMED
            or row.language.negative.search(row.text)
        ):
            return None
        [stance] = self._random.choices(stances, [_STANCE_WEIGHTS.get(each, 1) for each in stances])
        return Part(self._filled(frames[stance], fields, language), row, stance)

    def _forms_of(self, row: Row, code: str) -> tuple[dict[str, str], dict[str, list[str]]]:
        """Another language's frames take only the parts that need no grammar: "pas de" before an English noun."""
        fields = row.language.fields(row.text, self._kind)
        if code != row.language.code:
            fields = {name: fields[name] for name in ("text", "noun", "state", "action", "thing") if name in fields}
        return fields, all_frames()[code].fitting(fields, self._kind)

    def _filled(self, frames: Sequence[str], fields: dict[str, str], language: Frames) -> str:
        who = self._name() if self._chance(0.6) else self._random.choice(language.subjects)
        return self._random.choice(frames).format(**fields, who=who)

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
