"""The parts of a composed text, written out as people type and dictate."""

import re
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from canonfact.text.encoder_input import LINE_BREAK
from canonfact.training.data import Row
from canonfact.training.frames import Frames

_PUNCTUATION = re.compile(r"[.,;:!?](?!\d)")
_DICTATED, _PADDED, _CARELESS = 0.12, 0.15, 0.5  # Shares of the texts, and of the parts.
_MISTYPED, _LEFT_OUT, _FILLED = 0.04, 0.07, 0.03  # Shares of a careless part's words.


class Part(NamedTuple):
    text: str
    row: Row | None = None
    """None for a greeting or the like."""
    slot: int = 0
    """In a text that teaches slots, the number of the one that it fills, from 1."""

    @property
    def labels(self) -> tuple[int, ...]:
        return self.row.labels if self.row else ()


Text = list[Part]
"""Joined as they are, its parts give the text."""


class Noise:
    def __init__(self, background: Sequence[Row], random: Random) -> None:
        self._background, self._random = background, random

    def written(self, parts: Sequence[tuple[str, Part]], language: Frames) -> Text:
        """Each part comes with what joins it to the one before, which keeps the marks but not the conjunction."""
        texts: list[str] = []
        for join, part in parts:
            words = self._careless(self._padded(part), language)
            if texts:
                opening = join.lstrip(".,;!?")
                if not (texts[-1].endswith("?") and join.startswith(".")):
                    texts[-1] = texts[-1].rstrip(".!?") + join.removesuffix(opening)
                words = (opening if texts[-1][-1:].isalnum() else opening.replace("\n", " ")) + words
            texts.append(words)
        if self._random.random() < 0.3:
            texts[-1] = f"{texts[-1]}." if texts[-1][-1].isalnum() else texts[-1].rstrip(".!?") or texts[-1]
        if self._random.random() < _DICTATED:
            texts = [_PUNCTUATION.sub("", text.replace("\n", " ")) for text in texts]
        return [
            part._replace(text=text.replace("\n", LINE_BREAK)) for (_, part), text in zip(parts, texts, strict=True)
        ]

    def _padded(self, part: Part) -> str:
        """With words from the background. Else a word that no example has would itself be a sign of no fact."""
        random = self._random
        if not part.labels or random.random() >= _PADDED:
            return part.text
        words, other = part.text.rstrip(".!?").split(" "), random.choice(self._background)
        strange = [word for word in other.text.split() if word.isalpha() and not other.language.negative.search(word)]
        if random.random() < 0.5:
            return " ".join(words + strange[-random.randint(2, 4) :]) or part.text
        for word in random.sample(strange, min(len(strange), 1 + len(words) // 5)):
            words.insert(random.randint(1, len(words)), word)
        return " ".join(words) or part.text

    def _careless(self, text: str, language: Frames) -> str:
        """With words left out, put in and mistyped, but never one that denies."""
        random, words, kept = self._random, text.split(" "), list[str]()
        if random.random() >= _CARELESS:
            return text
        for word in words:
            if language.negative.search(word):
                kept.append(word.replace("'", "") if random.random() < 0.2 else word)
            elif random.random() < _MISTYPED and len(word) > 3:
                at = random.randrange(1, len(word) - 1)
                slips = word[at + 1] + word[at], word[at + 1], word[at] + word[at : at + 2]
                kept.append(word[:at] + random.choice(slips) + word[at + 2 :])
            elif len(words) < 4 or random.random() >= _LEFT_OUT:
                kept += [word, random.choice(language.fillers)] if random.random() < _FILLED else [word]
        return " ".join(kept).strip() or text
