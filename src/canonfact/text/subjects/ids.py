"""Find ids such as "AB-12" and "db-prod-1", nouns with a number, and what goes on with one: "AB-12 & 13"."""

import re
from collections.abc import Container, Iterator
from functools import cache

from canonfact.pack.language import shared_traits
from canonfact.text.model import Mention, Sentence, Token
from canonfact.text.subjects.roster import Roster, stem

_ID = re.compile(
    r"(?:[A-Za-z]{1,12}[-‑‐–_]){0,3}[A-Za-z]{0,12}\d{1,6}[A-Za-z]?(?:[-‑‐–_](?:[A-Z]{1,2}\d{0,3}|\d{1,3}))?"
)
_NUMBERED = re.compile(r"(.*\D)(\d+)|(.* )([A-Z])")
_MOST_TOKENS = 12


@cache
def _not_ids() -> re.Pattern[str]:
    return re.compile("|".join(shared_traits()["not_ids"]), re.IGNORECASE)


def end_of_id(sentence: Sentence, at: int, roster: Roster) -> int:
    """Where the id that starts here ends, or 0. Beside a roster, only one that looks like an entry of it counts."""
    tokens, end = sentence.tokens, at + 1
    while end < min(len(tokens), at + _MOST_TOKENS) and tokens[end].glue != " " and _is_part(tokens[end]):
        end += 1
    if end == at + 1 or sentence.match_at(at) or sentence.match_at(at - 1, "reference"):
        return 0
    if at and tokens[at].glue != " " and (tokens[at].glue or _is_part(tokens[at - 1])):
        return 0
    written, slash, _ = sentence.quote(at, end).partition("/")
    if not _ID.fullmatch(written) or _not_ids().fullmatch(written) or (slash and not slashed(sentence, at, roster)):
        return 0
    return end if (stem(written) in roster.prefixes if roster else _looks_like_an_id(tokens[at:end], sentence)) else 0


def _is_part(token: Token) -> bool:
    return token.text[0].isalnum() or token.text == "_"


def _looks_like_an_id(parts: list[Token], sentence: Sentence) -> bool:
    """In lower case, "web-01" and "p204" do, and "under-5s" and "temp38" don't."""
    first, number = parts[0], next(part for part in parts if part.text[0].isdigit())
    if first.text.isupper() or number.text.startswith("0"):
        return not first.has_word_class("calendar", "period") or len(first.text) < 3
    parted = any(part.glue or part.text == "_" for part in parts[1:])
    if len(first.text) < 3:
        return first.content and (parted or len(number.text) > 1 or number is not parts[-1])
    return parted and first.content and (sentence.words.is_noun(first.word) or not first.word.known)


def end_of_numbered_noun(sentence: Sentence, at: int, vocabulary: Container[str]) -> int:
    """Where a name such as "Boiler 2", "room #214" or "Lift A" ends, or 0. The number must count nothing."""
    token, number = sentence.tokens[at], at + 1 + (sentence.word(at + 1) == "#")
    if number >= len(sentence.tokens) or sentence.tokens[at + 1].glue != " ":
        return 0
    written, end = sentence.tokens[number].text, number + 1
    lettered = len(written) == 1 and written.isupper() and not sentence.has_word_class(number, "speaker")
    if not (lettered or (written.isdigit() and len(written) < 4)) or not token.content or sentence.covering[at]:
        return 0
    plural = token.word.lemma != token.word.text
    acronym = (
        at == 0 and len(token.text) == 3 and token.text.isalpha() and (token.text.isupper() or not token.word.known)
    )
    is_noun = (acronym or sentence.words.is_noun(token.word)) and not token.has_word_class(
        "past", "staff", "kin", "person"
    )
    if not is_noun or (plural and not (sentence.match_at(end, "and") and token.word.text.startswith(token.word.lemma))):
        return 0
    if (
        token.has_word_class("quantity")
        or token.word.lemma in vocabulary
        or (token.has_word_class("component") and token.text.islower())
    ):
        return 0
    for after in sentence.tokens[end : end + 1]:
        counted = after.word.lemma != after.word.text and after.text.endswith(
            tuple(sentence.words.morphology.plural_endings)
        )
        touches = after.glue != " " and after.text[0] not in ".,:;!?)'’\n"
        if touches or (counted and after.content) or after.has_word_class("period", "calendar", "number", "owning"):
            return 0
    return 0 if number in sentence.measures or sentence.match_at(number) or sentence.match_at(end, "unit") else end


def slashed(sentence: Sentence, at: int, roster: Roster) -> list[str]:
    """The two names of "AB-12/13", whose numbers are one token."""
    numbers = sentence.word(at + 1).split("/")
    if len(numbers) != 2 or not all(map(str.isdigit, numbers)) or len(numbers[0]) != len(numbers[1]):
        return []
    prefix = sentence.text[sentence.tokens[at].start : sentence.tokens[at + 1].start]
    names = [prefix + number for number in numbers]
    return names if any(name in roster for name in names) or not prefix.endswith(" ") else []


def continuations(sentence: Sentence, mention: Mention, roster: Roster) -> Iterator[Mention]:
    """The numbers or letters that are listed after a numbered name, each with that name's start."""
    at, numbered = mention.end, _NUMBERED.fullmatch(mention.subject.name)
    while numbered and sentence.joins(at):
        prefix, number = filter(None, numbered.groups())
        listed = sentence.word(at) == "," and not sentence.joins(at + 1)
        at += 1 + sentence.joins(at + 1)
        written = sentence.tokens[at].text if at < len(sentence.tokens) else ""
        name, is_number = prefix + written, written.isdigit() if number.isdigit() else written.isupper()
        touches = any(
            each.glue != " " and not each.has_word_class("punctuation") for each in sentence.tokens[at + 1 : at + 2]
        )
        counts = touches or sentence.has_word_class(at + 1, "period") or sentence.match_at(at + 1, "unit")
        alike = len(written) == len(number) and (not listed or sentence.joins(at + 1))
        if not is_number or sentence.has_word_class(at, "speaker") or counts or not (name in roster or alike):
            return
        yield Mention(at, at + 1, roster.resolve(name), mention.is_thing)
        at += 1
