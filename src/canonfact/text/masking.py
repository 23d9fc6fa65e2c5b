"""Clauses as the untrained encoder sees them: in lower case, with typos mended and names left out."""

import re
import unicodedata
from collections.abc import Iterator, Sequence

from canonfact.text.model import Clause
from canonfact.text.speller import Speller

_MODIFIERS = re.compile("[\ufe0e\ufe0f\U0001f3fb-\U0001f3ff]")
EMOJI = re.compile("[\u2600-\u27bf\U0001f300-\U0001faff]\u200d?")
ENOUGH_WORDS = 3
Edit = tuple[int, int, str]


def worded(text: str, *, cased: bool = False) -> str:
    """To an encoder one emoji is much like another. So alone they get their names, and among words they go."""
    plain = " ".join(_MODIFIERS.sub("", text).split())
    plain = plain if cased else plain.lower()
    if plain.isascii():
        return plain
    if any(map(str.isalnum, plain)):
        words = EMOJI.sub(" ", plain).split()
        return " ".join(words) if len(words) >= ENOUGH_WORDS else plain
    names = (unicodedata.name(char, "") for char in plain if unicodedata.category(char) == "So")
    return ", ".join(dict.fromkeys(names)).lower() or plain


def masked(clauses: Sequence[Clause], speller: Speller | None, *, names: bool, closed: bool = False) -> str:
    """With `names` they are left out, since a name weighs as much as a verb there. So are times and quantities."""
    if not clauses:
        return ""
    first, last = clauses[0], clauses[-1]
    text, start, end = first.sentence.text, first.span[0], last.span[1]
    if closed:
        start, end = first.sentence.tokens[0].start, last.sentence.tokens[-1].end
    edits = [edit for clause in clauses for edit in _names(clause)] if names else []
    kept = []
    for cut_start, cut_end, instead in sorted([*edits, *_typos(clauses, speller)]):
        kept += [text[start:cut_start], instead if cut_start >= start else ""]
        start = max(start, cut_end)
    kept.append(text[start:end])
    return worded("".join(kept).strip(" :,\n"), cased=first.sentence.keeps_capitals)


def _names(clause: Clause) -> Iterator[Edit]:
    sentence = clause.sentence
    if sentence.among(clause.start, "pronoun", "plural") and clause.end - clause.start > 1:
        yield *sentence.span(clause.start, clause.start + 1), " "
    for measure in clause.measures:
        if not sentence.marked(measure.start):
            cued = measure.start > clause.start and sentence.among(measure.start - 1, "preposition")
            yield *sentence.span(measure.start - cued, min(measure.end, clause.end)), " "
    for at in clause.positions[1:]:
        if ":" in sentence.word(at)[1:] and sentence.marked(at - 1, "clock") and at not in sentence.measures:
            yield *sentence.span(at - 1, at + 1), " "
    for mention in clause.mentions:
        joined = sentence.marked(mention.start - 1, "and") or sentence.word(mention.start - 1) == ","
        before = mention.start > clause.start and (joined or sentence.among(mention.start - 1, "addressing"))
        after = mention.end < clause.end and sentence.among(mention.end, "genitive")
        yield *sentence.span(mention.start - bool(before), mention.end + after), " "


def _typos(clauses: Sequence[Clause], speller: Speller | None) -> Iterator[Edit]:
    words = [(clause.sentence, at, clause.sentence.tokens[at]) for clause in clauses for at in clause.content()]
    unknown = [token for _, _, token in words if not token.word.known and token.text.isalpha()]
    among = sum(len(clause.positions) for clause in clauses)
    mends = speller.mends((token.word.text for token in unknown), among) if speller and unknown else {}
    for sentence, at, token in words:
        if token.mistyped and sentence.marked(at):
            yield token.start, token.end, token.word.text
        elif meant := mends.get(token.word.text):
            yield token.start, token.end, meant
