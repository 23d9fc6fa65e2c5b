"""An utterance as the encoder reads it: in lower case, with typos mended and, for most packs, names left out."""

import re
import unicodedata
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from canonfact.core import Span
from canonfact.text.model import Clause
from canonfact.text.speller import Speller

LINE_BREAK = " ; "
"""Tokenizers take a line break for a space, and it tells more than that."""
_PARTS = re.compile(r"(?P<word>[^\W\d_]+)|(?P<space>\s+)|[^\ufe0e\ufe0f\U0001f3fb-\U0001f3ff]")
_EMOJI = re.compile("[\u2600-\u27bf\U0001f300-\U0001faff\u200d]")
_MIN_WORDS_TO_DROP_EMOJI = 3


class EncoderInput(NamedTuple):
    text: str
    origins: list[int]
    """For each character, where it stood in the utterance."""

    def located(self, span: Span) -> Span:
        """Where a span of the utterance stands in this text."""
        return bisect_left(self.origins, span[0]), bisect_left(self.origins, span[1])

    def within(self, span: Span) -> str:
        return self.text[slice(*self.located(span))].strip(" :,;")


def encoder_input(text: str, clauses: Sequence[Clause], speller: Speller | None, *, mask: bool) -> EncoderInput:
    """With `mask`, names, times and quantities are left out: to an encoder, a name weighs as much as a verb.

    One emoji is much like another to it. So alone they are given by their names, and among words they are dropped.
    """
    start, end = (clauses[0].span[0], clauses[-1].span[1]) if mask and clauses else (0, len(text))
    hidden = {at for clause in clauses if mask for span in _masked_spans(clause) for at in range(*span)}
    capitals, mends = _capitals(clauses), _mends(clauses, speller)
    parts = [part for part in _PARTS.finditer(text, start, end) if part.start() not in hidden]
    wordy = sum(bool(part["word"]) for part in parts) >= _MIN_WORDS_TO_DROP_EMOJI
    wordless = not any(part[0].isalnum() for part in parts)
    written: list[str] = []
    origins: list[int] = []
    for part in parts:
        if wordy and _EMOJI.match(part[0]):
            continue
        if not written and (part["space"] or (mask and part[0] in ":,")):
            continue
        if part["space"]:
            breaks = "\n" in part[0] and written[-1].isalnum() and text[part.end() : end].strip()
            spelled = LINE_BREAK if breaks else "" if written[-1].endswith(" ") else " "
        elif wordless and unicodedata.category(part[0]) == "So":
            name = f"{unicodedata.name(part[0], part[0]).lower()} "
            spelled = "" if name in written else name
        else:
            spelled = mends.get(part.span()) or part[0].lower().replace("’", "'")
            spelled = spelled.capitalize() if part.start() in capitals else spelled
        if spelled:
            first, last = part.span()
            written.append(spelled)
            origins += range(first, min(first + len(spelled), last))
            origins += [last - 1] * (first + len(spelled) - last)
    read = "".join(written).rstrip(" :," if mask else " ")
    return EncoderInput(read, origins[: len(read)])


def _masked_spans(clause: Clause) -> Iterator[Span]:
    sentence = clause.sentence
    if sentence.has_word_class(clause.start, "pronoun", "plural") and clause.end - clause.start > 1:
        yield sentence.span(clause.start, clause.start + 1)
    for measure in clause.measures:
        if not sentence.match_at(measure.start):
            cued = measure.start > clause.start and sentence.has_word_class(measure.start - 1, "preposition")
            yield sentence.span(measure.start - cued, min(measure.end, clause.end))
    for at in clause.positions[1:]:
        if ":" in sentence.word(at)[1:] and sentence.match_at(at - 1, "clock") and at not in sentence.measures:
            yield sentence.span(at - 1, at + 1)
    for mention in clause.mentions:
        joined = sentence.match_at(mention.start - 1, "and") or sentence.word(mention.start - 1) == ","
        before = mention.start > clause.start and (joined or sentence.has_word_class(mention.start - 1, "addressing"))
        after = mention.end < clause.end and sentence.has_word_class(mention.end, "genitive")
        yield sentence.span(mention.start - bool(before), mention.end + after)


def _capitals(clauses: Sequence[Clause]) -> set[int]:
    """Where the words start that keep their capital: names, and nouns in a language that marks them so."""
    names = (clause.sentence.tokens[each.start : each.end] for clause in clauses for each in clause.mentions)
    nouns = (clause.sentence.tokens[clause.start : clause.end] for clause in clauses if clause.sentence.keeps_capitals)
    return {token.start for name in names for token in name} | {
        token.start for tokens in nouns for token in tokens if token.text.istitle()
    }


def _mends(clauses: Sequence[Clause], speller: Speller | None) -> dict[Span, str]:
    """What each mistyped word stands for: a word of one of the pack's phrases, or else of its examples."""
    words = [(clause.sentence, at, clause.sentence.tokens[at]) for clause in clauses for at in clause.content()]
    unknown = [
        each.text.lower() for _, _, each in words if (each.mistyped or not each.word.known) and each.text.isalpha()
    ]
    size = sum(len(clause.positions) for clause in clauses)
    meant = speller.mends(unknown, size) if speller and unknown else {}
    return {
        (token.start, token.end): word
        for sentence, at, token in words
        if (word := token.word.text if token.mistyped and sentence.match_at(at) else meant.get(token.text.lower()))
    }
