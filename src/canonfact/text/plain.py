"""An utterance as a trained encoder reads it: in lower case but for its names, and with its typos mended."""

import re
from typing import NamedTuple

from canonfact.core import Span
from canonfact.text.masking import EMOJI, ENOUGH_WORDS
from canonfact.text.parser import Utterance
from canonfact.text.speller import Speller

_PARTS = re.compile(r"(?P<word>[^\W\d_]+)|(?P<space>\s+)|[^\ufe0e\ufe0f\U0001f3fb-\U0001f3ff]")
LINE_BREAK = " ; "
"""Tokenizers take a line break for a space, and it tells more than that."""


class Plain(NamedTuple):
    text: str
    origins: list[int]
    """For each character, where it stood in the utterance."""


def plain(utterance: Utterance, speller: Speller | None = None) -> Plain:
    text = utterance.own
    names: list[Span] = [c.sentence.span(m.start, m.end) for c in utterance.clauses for m in c.mentions]
    capitals = (c.sentence.tokens[at] for c in utterance.clauses if c.sentence.keeps_capitals for at in c.positions)
    names += [(token.start, token.end) for token in capitals if token.text.istitle()]
    named = {at for start, end in names for at in range(start, end)}
    parts = list(_PARTS.finditer(text, len(text) - len(text.lstrip()), len(text.rstrip())))
    words = [clause.sentence.tokens[at] for clause in utterance.clauses for at in clause.content()]
    unknown = [token.text.lower() for token in words if token.mistyped or not token.word.known]
    mends = speller.mends(unknown, sum(len(clause.positions) for clause in utterance.clauses)) if speller else {}
    written, origins, wordy = [], [], sum(bool(part["word"]) for part in parts) >= ENOUGH_WORDS
    for part in parts:
        if part["space"]:
            spelled = LINE_BREAK if "\n" in part[0] and text[part.start() - 1].isalnum() else " "
        elif wordy and EMOJI.match(part[0]):
            continue
        elif part.start() in named:
            spelled = part[0].capitalize()
        else:
            cut_short = text.startswith(("'", "’"), part.end())
            spelled = part[0].lower() if cut_short else mends.get(part[0].lower(), part[0].lower()).replace("’", "'")
        written.append(spelled)
        origins += [min(part.start() + at, part.end() - 1) for at in range(len(spelled))]
    read = "".join(written).rstrip()
    return Plain(read, origins[: len(read)])
