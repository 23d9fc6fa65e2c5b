"""Take out of a question the subjects, types, metadata and groups that it names."""

import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

from canonfact.pack.language import first_names
from canonfact.pack.pack import in_words
from canonfact.query.catalog import Catalog
from canonfact.query.glossary import Glossary
from canonfact.query.phrasebook import Declined, Role, words_of
from canonfact.query.slots import comparable
from canonfact.query.tokens import QuestionTokens

_LONGEST_VALUE = 4
_GROUPS: tuple[Role, ...] = ("day", "week", "month", "value")


class Noun(NamedTuple):
    """Words for what facts can be grouped by."""

    group: str
    span: range
    types: tuple[str, ...] = ()


class Naming:
    def __init__(self, tokens: QuestionTokens, catalog: Catalog, glossary: Glossary) -> None:
        self._tokens, self._book, self._catalog, self._glossary = tokens, tokens.book, catalog, glossary
        self._keys = [key for key in catalog.metadata if key not in (catalog.subject_key, catalog.date_key)]

    def subjects(self, slotted: Collection[int]) -> tuple[str, ...]:
        tokens, names, ends = self._tokens, list[str](), list[int]()
        for at in tokens.left:
            if tokens.words[at] and (
                found := self._listed_at(at, names, ends) or self._name_at(at, slotted=at in slotted)
            ):
                name, end = found
                start = self._start_of(name, at)
                start = tokens.lead(start) + 1 if self._catalog.of_things and start < at else start
                joined = ends and self._past_link(ends[-1]) == start
                end += tokens.line.word(end) == "s" and tokens.text[tokens.pieces[end].start - 1] != " "
                tokens.take(range(ends[-1] if joined else start, end))
                names.append(name)
                ends.append(end)
        return tuple(dict.fromkeys(names))

    def metadata(self, *, keyed: bool, but: Collection[int] = ()) -> Iterator[tuple[str, str]]:
        """If `keyed`, values beside their key ("night shift"). Else those after "at" or "on" ("at night")."""
        tokens = self._tokens
        for at in (at for at in tokens.left if at not in but):
            for end in range(min(at + _LONGEST_VALUE, len(tokens.words)), at, -1):
                fits = [*self._entries(range(at, end), keyed=keyed)] if all(tokens.words[at:end]) else []
                if len(fits) == 1:
                    key, value, span = fits[0]
                    lead = tokens.lead(span.start)
                    self.refuse_denied(span)
                    tokens.take([*span, *(range(lead, span.start) if tokens.is_at(lead, "during") else ())])
                    yield key, value

    def nouns(self) -> list[Noun]:
        tokens, found = self._tokens, list[Noun]()
        for at in tokens.left:
            if (not found or at >= found[-1].span.stop) and (noun := self._noun_at(at)):
                before = found[-1] if found and not any(map(tokens.tells, range(found[-1].span.stop, at))) else None
                if before and {before.group, noun.group} == {"subject", "value"} and at <= before.span.stop + 1:
                    found[-1] = Noun("type", range(before.span.start, noun.span.stop), before.types or noun.types)
                else:
                    found.append(noun)
        return found

    def refuse_denied(self, span: range) -> None:
        """A filter can't be turned round: "not on the night shift"."""
        lead = self._tokens.lead(span.start)
        lead = self._tokens.lead(lead) if self._tokens.is_at(lead, "during") else lead
        if lead in self._tokens.denials:
            raise Declined("beyond", self._tokens.written(range(lead, span.stop)))

    def _past(self, at: int, name: str) -> int | None:
        """Where a name that starts here ends. Its words may be plural."""
        words, own = self._tokens.words, words_of(in_words(name))
        said = words[at : at + len(own)] if at >= 0 else []
        endings = ("", *self._book.plural_endings)
        fits = (
            word in (mine + ending for ending in endings) or (word and self._book.dictionary.word(word).lemma == mine)
            for word, mine in zip(said, own, strict=False)
        )
        return at + len(own) if own and len(said) == len(own) and all(fits) else None

    def _entries(self, span: range, *, keyed: bool) -> Iterator[tuple[str, str, range]]:
        tokens, written = self._tokens, comparable(self._tokens.written(span))
        forms = [written, *(written.removesuffix(ending) for ending in self._book.plural_endings)]
        is_time = self._catalog.of_things and tokens.line.term(span.start, "day_part")
        for key in self._keys:
            if (value := next((each for each in forms if each in self._catalog.metadata[key]), None)) is None:
                continue
            start = span.start - len(words_of(in_words(key))) - tokens.is_at(span.start - 1, "exact")
            if keyed and (end := self._past(span.stop, key)):
                yield key, value, range(span.start, end)
            elif keyed and self._past(start, key):
                yield key, value, range(start, span.stop)
            elif not keyed and written[:1].isalpha() and (tokens.is_at(tokens.lead(span.start), "during") or is_time):
                yield from (
                    [(key, value, span)] if tokens.tells(span.start) and written not in self._catalog.roster else []
                )

    def _noun_at(self, at: int) -> Noun | None:
        tokens, catalog = self._tokens, self._catalog
        found = [
            Noun("subject", range(at, end), own) for name, own in catalog.kinds.items() if (end := self._past(at, name))
        ]
        found += [Noun(key, range(at, end)) for key in self._keys if (end := self._past(at, key))]
        if phrase := self._book.match(tokens.words, at, "subjects", "things", *_GROUPS):
            found.append(Noun(phrase.role if phrase.role in _GROUPS else "subject", range(at, at + len(phrase.words))))
        own = in_words(catalog.subject_key or "").partition(" ")[0]
        # With `subject_key="dog"`, in "which dog" and "any dogs", but not in "who bit a dog".
        if (end := self._past(at, own)) and own not in self._book.known and not tokens.is_at(0, "who"):
            found.append(Noun("subject", range(at, end)))
        return max(found, key=lambda noun: len(noun.span), default=None)

    def _start_of(self, name: str, at: int) -> int:
        """A title or a type may stand before a name: "Mrs Jones", "pump P-204"."""
        tokens, kind = self._tokens, self._catalog.types.get(comparable(name))
        title = at - 1 - (tokens.line.word(at - 1) == ".")
        if tokens.line.word(title) in self._book.dictionary.members("abbreviation"):
            return title
        for words in (words for words, types in self._catalog.kinds.items() if kind in types):
            if self._past(start := at - len(words_of(words)), words):
                return start
        word, stems = tokens.words[at - 1] if at else "", self._book.stems
        plain = word.isalpha() and word not in self._book.known and tokens.word(at - 1).classes <= {"inflected"}
        noun = plain and not word.endswith(tuple(self._book.endings[:2])) and (at == 1 or not tokens.tells(at - 2))
        taken = noun and (self._noun_at(at - 1) or any(stems(word) & stems(each) for each in self._glossary.names))
        return at - 1 if any(map(str.isdigit, name)) and noun and not taken else at

    def _past_link(self, at: int) -> int:
        return self._book.past(self._tokens.line.words, at + (self._tokens.line.word(at) == ","), "and", "or")

    def _listed_at(self, at: int, names: list[str], ends: list[int]) -> tuple[str, int] | None:
        """The names of "rooms 102 and 214"."""
        tokens, roster = self._tokens, self._catalog.roster
        goes_on = ends and ends[-1] < at == self._past_link(ends[-1])
        start = re.sub(r"\d+$|(?<= )\w$", "", names[-1]) if goes_on else f"{tokens.word(at).lemma} "
        end = at + 1 + (not goes_on)
        name = start + tokens.line.word(end - 1)
        listed = goes_on or self._past_link(end) > end
        return (roster.resolve(name).name, end) if listed and tokens.line.word(end - 1) and name in roster else None

    def _name_at(self, at: int, *, slotted: bool) -> tuple[str, int] | None:
        tokens, roster = self._tokens, self._catalog.roster
        word, capital = tokens.words[at], tokens.is_capitalized(at)
        ordinary = word in self._book.known or word in self._glossary.everything
        for end in range(min(at + roster.longest + 1, len(tokens.words)), at, -1):
            if all(tokens.words[at:end]) and (written := tokens.written(range(at, end))) in roster:
                common = ordinary and (word in self._book.known or not self._catalog.of_things)
                if end == at + 1 and common and not (capital and (at or word not in self._book.known)):
                    return None
                if (subject := roster.resolve(written)).doubt:
                    raise Declined("unclear_subject", written)
                return subject.name, end
        if (bearers := self._catalog.surnames.get(word)) and (not ordinary or (capital and at)):
            if bearers[1:]:
                raise Declined("unclear_subject", tokens.written([at]))
            return bearers[0], at + 1
        number = tokens.line.word(at + 1).isdecimal() and tokens.line.glue(at + 1) != " "
        if word.isalpha() and number and not slotted and self._catalog.of_things:
            raise Declined("unknown_subject", tokens.written([at, at + 1]))
        if ordinary or not word.isalpha() or slotted:
            return None
        written, common = tokens.written([at]), tokens.word(at).known
        if roster and not common and not (subject := roster.resolve(written)).doubt:
            return subject.name, at + 1
        if (word in first_names() and (capital or not common)) or (capital and at and not common):
            raise Declined("unknown_subject", written)
        return None
