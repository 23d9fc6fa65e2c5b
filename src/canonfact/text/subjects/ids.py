"""Find ids of letters and digits, such as "AB-12", and the bare numbers that go on with one: "AB-12 & 13"."""

import re
from collections.abc import Iterator
from functools import cache

from canonfact.pack.language import shared_traits
from canonfact.text.model import Mention, Sentence
from canonfact.text.subjects.roster import Roster

_ID = re.compile(r"([A-Za-z]{1,5})([-‑‐–]?)(\d{1,6})[A-Za-z]?")
_NUMBERED = re.compile(r"(.*\D)(\d+)")


@cache
def _not_ids() -> re.Pattern[str]:
    return re.compile("|".join(shared_traits()["not_ids"]), re.IGNORECASE)


def end_of_id(sentence: Sentence, at: int, roster: Roster) -> int:
    """Where the id that starts here ends, or 0. Beside a roster, only one that looks like an entry of it counts."""
    tokens = sentence.tokens
    if not sentence.among(at + 1, "number") or tokens[at + 1].glue == " " or sentence.marked(at):
        return 0
    if sentence.marked(at - 1, "reference") or ("/" in tokens[at + 1].text and not slashed(sentence, at, roster)):
        return 0
    if at and tokens[at].glue != " " and not sentence.among(at - 1, "punctuation"):
        return 0
    end = at + 2 + (at + 2 < len(tokens) and not tokens[at + 2].glue and tokens[at + 2].text.isalpha())
    written = sentence.quote(at, end).partition("/")[0]
    found = _ID.fullmatch(written)
    if not found or _not_ids().fullmatch(written) or (end < len(tokens) and tokens[end].glue == "-"):
        return 0
    letters, hyphen, digits = found.groups()
    if roster:
        return end if letters.lower() in roster.prefixes else 0
    return end if letters.isupper() or (len(letters) < 3 and tokens[at].content and (hyphen or digits[1:])) else 0


def slashed(sentence: Sentence, at: int, roster: Roster) -> list[str]:
    """The two names of "AB-12/13", whose numbers are one token."""
    numbers = sentence.word(at + 1).split("/")
    if len(numbers) != 2 or not all(map(str.isdigit, numbers)) or len(numbers[0]) != len(numbers[1]):
        return []
    prefix = sentence.text[sentence.tokens[at].start : sentence.tokens[at + 1].start]
    names = [prefix + number for number in numbers]
    return names if any(name in roster for name in names) or not prefix.endswith(" ") else []


def continuations(sentence: Sentence, mention: Mention, roster: Roster) -> Iterator[Mention]:
    """The numbers that are listed after a numbered name, each with that name's letters."""
    at, numbered = mention.end, _NUMBERED.fullmatch(mention.subject.name)
    while numbered and sentence.joins(at):
        listed = sentence.word(at) == "," and not sentence.joins(at + 1)
        at += 1 + sentence.joins(at + 1)
        name = numbered[1] + sentence.word(at)
        touches = any(each.glue != " " and not each.among("punctuation") for each in sentence.tokens[at + 1 : at + 2])
        counts = touches or sentence.among(at + 1, "period") or sentence.marked(at + 1, "unit")
        alike = len(sentence.word(at)) == len(numbered[2]) and (not listed or sentence.joins(at + 1))
        if not sentence.word(at).isdigit() or counts or not (name in roster or alike):
            return
        yield Mention(at, at + 1, roster.resolve(name), mention.is_thing)
        at += 1
