"""The parts of an email that ask for nothing: headers, the subject line, an automatic reply and the small print."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import Any

from canonfact.core import Span
from canonfact.pack.language import shared_traits
from canonfact.pack.phrases import compile_pattern
from canonfact.text.forms import is_courtesy
from canonfact.text.model import Clause

_SENTENCE = re.compile(r"\S.*?(?:[.!?](?=\s)|(?=\n\s*\n|\n[A-Z])|\Z)", re.DOTALL)
_LINE = re.compile(r" *(\S.*)")
_MAX_SHARE_OF_EXAMPLES = 0.002


@cache
def _pattern(kind: str) -> Any:
    return compile_pattern("|".join(f"(?:{each})" for each in shared_traits()["mail"][kind]))


class Mail:
    def __init__(self, examples: Iterable[str], clauses_of: Callable[[str], list[Clause]]) -> None:
        """A part that the labelled `examples` have is one that the pack reads, and is left in."""
        self._examples, self._clauses_of = list(examples), clauses_of
        self._is_read = cache(self._examples_have)

    def without_notices(self, text: str) -> str:
        """The text with spaces in place of those parts, so that offsets hold."""
        headers, subject = self._head(text)
        body = blanked(text, headers)
        openings = (text[slice(*subject)], body.lstrip()) if subject else (body.lstrip(),)
        if any(self._has("automatic", opening) for opening in openings):
            return blanked(text, [(0, len(text))])
        return blanked(body, self._notices(body))

    def with_subject_line(self, own: str, text: str) -> str:
        """`own`, which is what is read of `text`, with the subject line if the body has no request of its own."""
        _, subject = self._head(text)
        if (
            not subject
            or self._has("automatic", text[slice(*subject)])
            or self._has("away", text)
            or self._has("automatic", text[subject[1] :].lstrip())
        ):
            return own
        said = [clause for clause in self._clauses_of(own) if not is_courtesy(clause)]
        points = any(len(mark.own) > 1 for clause in said for mark in clause.find("see_subject"))
        is_reply = _pattern("reply").search(text[: subject[1]])  # Its subject is that of an earlier message.
        if points or (all(map(_only_adds_details, said)) and not is_reply):
            start, end = subject
            return own[:start] + text[start:end] + own[end:]
        return own

    def _head(self, text: str) -> tuple[list[Span], Span | None]:
        """The lines of a block of headers that has a subject, and where the subject's own words stand."""
        lines, subject = [], None
        for line in _LINE.finditer(text) if ":" in text else ():
            if subject is None and (label := _pattern("subject").search(line[1])):
                subject = line.start(1) + label.end(), line.end()
            elif not _pattern("header").search(line[1]):
                break
            lines.append(line.span())
        return (lines, subject) if subject and not self._is_read("subject") else ([], None)

    def _notices(self, text: str) -> Iterator[Span]:
        """Small print runs to the end of its paragraph, but for a sentence that asks for something."""
        away, footer = self._has("away", text), self._has("footer", text)
        in_footer, last = False, 0
        for sentence in _SENTENCE.finditer(text) if away or footer else ():
            words = " ".join(sentence[0].split())
            goes_on = in_footer and text.count("\n", last, sentence.start()) < 2
            in_footer = footer and (self._has("footer", words) or (goes_on and not self._asks(words)))
            if in_footer or (away and self._has("elsewhere", words)):
                yield sentence.span()
            last = sentence.end()

    def _asks(self, sentence: str) -> bool:
        return sentence.endswith("?") or any(clause.find("asking") for clause in self._clauses_of(sentence))

    def _has(self, kind: str, text: str) -> bool:
        return bool(_pattern(kind).search(text)) and not self._is_read(kind)

    def _examples_have(self, kind: str) -> bool:
        if kind in ("away", "elsewhere"):
            return False
        return sum(bool(_pattern(kind).search(each)) for each in self._examples) > _MAX_SHARE_OF_EXAMPLES * len(
            self._examples
        )


def _only_adds_details(clause: Clause) -> bool:
    """ "For two nights, please", "urgent"."""
    sentence = clause.sentence
    counts = sentence.word(clause.start) in sentence.words.language.numbers.words
    nominal = counts or sentence.has_word_class(clause.start, "determiner", "preposition", "number")
    return (nominal and clause.verb is None) or all(sentence.covering[at] for at in clause.content())


def blanked(text: str, spans: Iterable[Span]) -> str:
    """With spaces in these spans, which are in order. Line breaks stay."""
    parts, last = [], 0
    for start, end in spans:
        parts += [text[last:start], re.sub(r"[^\n]", " ", text[start:end])]
        last = end
    return "".join(parts) + text[last:]
