"""A text's words as the slot tagger sees them."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

import numpy as np

from canonfact.classifier.example import Floats
from canonfact.core import Span
from canonfact.encoder.base import Encoding
from canonfact.pack.language import first_names
from canonfact.text.numbers import find_values
from canonfact.text.slot_types import ANY_DAY, KINDS
from canonfact.text.tokens import fold

Known = Mapping[tuple[str, ...], Sequence[str]]
"""The words of the values that examples have, each with the slots that it was in."""
LONGEST_VALUE = 8


def traits(
    text: str, spans: list[Span], known: Known, requested: Iterable[str], language: str | None
) -> list[list[str]]:
    """What is true of each word. With a `language`, also which kind of number, date or time it is part of."""
    words = ["^", "^", *(fold(text[start:end]) for start, end in spans), "$", "$"]
    shapes = ["^", *(_shape(text[start:end]) for start, end in spans), "$"]
    parts = _typed(text, spans, language) if language else [""] * len(spans)
    typed, size = ["", *parts, ""], min(len(spans), 5)
    rows = []
    for at, (start, _) in enumerate(spans):
        far, before, word, after, beyond = words[at : at + 5]
        shape, kind = shapes[at + 1], typed[at + 1]
        row = [
            "", f"w {word}", f"< {before}", f"> {after}", f"<< {far}", f">> {beyond}", f"<+ {far} {before}",
            f"a {word[:3]}", f"z {word[-3:]}", f"s {shape}", f"<s {shapes[at]} {shape}", f"s> {shape} {shapes[at + 2]}",
            f"t {kind}", f"<t {typed[at]}", f"t> {typed[at + 2]}", f"<wt {before} {kind}",
            f"n {word in first_names()} {before in first_names()}", f"g {at and spans[at - 1][1] == start}",
        ]  # fmt: skip
        row += [each for name in requested for each in (f"r {name}", f"rs {name} {shape} {size}", f"rt {name} {kind}")]
        rows.append(row)
    for at, end, name in _listed(words[2:-2], known):
        for inner in range(at, end):
            rows[inner].append(f"k {name} {inner == at}")
    return rows


def value_key(text: str, spans: Iterable[Span]) -> tuple[str, ...]:
    return tuple(fold(text[start:end]) for start, end in spans)


@lru_cache(maxsize=5000)
def _shape(word: str) -> str:
    shape = "".join("9" if c.isdigit() else "A" if c.isupper() else "a" if c.isalpha() else c for c in word)
    return shape[:6] if word[0].isdigit() else re.sub(r"(.)\1+", r"\1\1" if word.isupper() else r"\1", shape)


def _typed(text: str, spans: list[Span], language: str) -> list[str]:
    parts = [""] * len(spans)
    starts = [start for start, _ in spans]
    for kind in KINDS:
        for start, end, _ in find_values(kind, text, language=language, now=ANY_DAY):
            first, stop = np.searchsorted(starts, (start, end)).tolist()
            parts[first:stop] = [f"{kind} {at == first}" for at in range(first, stop)]
    return parts


def _listed(words: list[str], known: Known) -> Iterable[tuple[int, int, str]]:
    for at in range(len(words)):
        for end in range(at + 1, min(at + LONGEST_VALUE, len(words)) + 1):
            yield from ((at, end, name) for name in known.get(tuple(words[at:end]), ()))


def word_vectors(spans: list[Span], encoding: Encoding, origins: Sequence[int]) -> Floats:
    """The mean of each word's tokens. `origins` says where each character of the encoder's input stood in the text."""
    offsets, vectors = encoding.offsets, encoding.layers.reshape(len(encoding.offsets), -1)
    places = np.append(origins, origins[-1:])[
        np.maximum(offsets[:, 1] - 1, 0)
    ]  # A token is in the word that it ends in.
    bounds = np.searchsorted(places, spans)
    first = np.minimum(bounds[:, 0], len(vectors) - 1)  # A word inside a longer token shares its vector.
    means = vectors[first]
    for at in np.flatnonzero(bounds[:, 1] - first > 1).tolist():
        means[at] = vectors[first[at] : bounds[at, 1]].mean(axis=0)
    return means
