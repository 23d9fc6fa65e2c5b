"""Take out of a question the subjects, types, metadata and groups that it names."""

import re
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from canonfact.pack.language import first_names
from canonfact.pack.pack import in_words
from canonfact.query.catalog import Catalog
from canonfact.query.inquiry import name_words
from canonfact.query.phrasebook import Role, words_of
from canonfact.query.slots import comparable
from canonfact.query.tokens import QuestionTokens

_LONGEST_VALUE = 4
_GROUPS: tuple[Role, ...] = ("day", "week", "month", "value")


class Noun(NamedTuple):
    """Words for what facts can be grouped by."""

    group: str
    span: range
    types: Sequence[str] = ()


class Naming:
    def __init__(self, tokens: QuestionTokens, catalog: Catalog) -> None:
        self._tokens, self._book, self._catalog, self._glossary = tokens, tokens.book, catalog, catalog.glossary
        self._keys = [key for key in catalog.metadata if key not in (catalog.subject_key, catalog.date_key)]

    def subjects(self, slotted: Collection[int]) -> tuple[str, ...]:
        tokens, names, end, link = self._tokens, list[str](), 0, -1
        for at in (at for at in tokens.left if tokens.words[at]):
            found = self._listed_at(at, names[-1] if at == link else "") or self._name_at(at, slotted=at in slotted)
            if found:
                start = self._start_of(found[0], at)
                start = tokens.lead(start) + 1 if self._catalog.of_things and start < at else start
                start, end = end if start == link else start, found[1]
                end += tokens.line.word(end) == "s" and tokens.text[tokens.pieces[end].start - 1] != " "
                tokens.take(range(start, end))
                names, link = [*names, found[0]], self._past_link(end)
        return tuple(dict.fromkeys(names))

    def metadata(self, *, keyed: bool, but: Collection[int] = ()) -> Iterator[tuple[str, str]]:
        """If `keyed`, values beside their key ("night shift"). Else those after "at" or "on" ("at night")."""
        tokens = self._tokens
        for at in (at for at in tokens.left if at not in but):
            for end in range(min(at + _LONGEST_VALUE, len(tokens.words)), at, -1):
                fits = [*self._entries(range(at, end), keyed=keyed)] if all(tokens.words[at:end]) else []
                for key, value, span in fits if len(fits) == 1 else ():
                    lead = tokens.lead(span.start)
                    self.refuse_denied(span)
                    tokens.take(range(lead if tokens.is_at(lead, "during") else span.start, span.stop))
                    yield key, value

    def nouns(self) -> list[Noun]:
        tokens, found = self._tokens, list[Noun]()
        for at in tokens.left:
            if (not found or at >= found[-1].span.stop) and (noun := self._noun_at(at)):
                near = found and at - found[-1].span.stop <= (not tokens.tells(at - 1))
                if near and {found[-1].group, noun.group} == {"subject", "value"}:  # "Type of machine"
                    before = found.pop()
                    noun = Noun("type", range(before.span.start, noun.span.stop), before.types or noun.types)
                found.append(noun)
        return found

    def refuse_denied(self, span: range) -> None:
        """A filter can't be turned round: "not on the night shift"."""
        lead = self._tokens.lead(span.start)
        lead = self._tokens.lead(lead) if self._tokens.is_at(lead, "during") else lead
        if lead in self._tokens.denials:
            raise self._tokens.declined("beyond", *range(lead, span.stop))

    def _past(self, at: int, name: str) -> int:
        """Where a name that starts here ends, or 0. Its words may be plural."""
        tokens, own = self._tokens, list(enumerate(words_of(in_words(name)), at))
        if at < 0 or not own or at + len(own) > len(tokens.words) or not all(tokens.words[at : at + len(own)]):
            return 0
        forms = ("", *self._book.plural_endings)
        fits = (tokens.words[i] in (word + end for end in forms) or tokens.entries[i].lemma == word for i, word in own)
        return at + len(own) if all(fits) else 0

    def _entries(self, span: range, *, keyed: bool) -> Iterator[tuple[str, str, range]]:
        tokens, written = self._tokens, comparable(self._tokens.written(span))
        forms = [written, *(written.removesuffix(ending) for ending in self._book.plural_endings)]
        is_time = self._catalog.of_things and tokens.line.term(span.start, "day_part")
        bare = (is_time or tokens.is_at(tokens.lead(span.start), "during")) and tokens.tells(span.start)
        for key in self._keys:
            start = span.start - len(words_of(in_words(key))) - tokens.is_at(span.start - 1, "exact")
            for value in [form for form in forms if form in self._catalog.metadata[key]][:1]:
                if keyed and ((end := self._past(span.stop, key)) or self._past(start, key)):
                    yield key, value, range(span.start, end) if end else range(start, span.stop)
                elif not keyed and bare and written[:1].isalpha() and written not in self._catalog.roster:
                    yield key, value, span

    def _noun_at(self, at: int) -> Noun | None:
        names = [("subject", name, types) for name, types in self._catalog.kinds.items()]
        names += [(key, key, []) for key in self._keys]
        own = in_words(self._catalog.subject_key or "").partition(" ")[0]
        if own not in self._book.known and not self._tokens.is_at(0, "who"):  # "Which dog", but not "who bit a dog"
            names.append(("subject", own, []))
        found = [Noun(group, range(at, end), types) for group, name, types in names if (end := self._past(at, name))]
        if phrase := self._book.match(self._tokens.words, at, "subjects", "things", *_GROUPS):
            found.append(Noun(phrase.role if phrase.role in _GROUPS else "subject", range(at, at + len(phrase.words))))
        return max(found, key=lambda noun: len(noun.span), default=None)

    def _start_of(self, name: str, at: int) -> int:
        """A title, a type, or before an id any plain noun, may stand before a name: "Mrs Jones", "pump P-204"."""
        tokens, kind = self._tokens, self._catalog.types.get(comparable(name))
        if tokens.has_class(title := at - 1 - (tokens.line.word(at - 1) == "."), "abbreviation"):
            return title
        for words in (words for words, types in self._catalog.kinds.items() if kind in types):
            if self._past(start := at - len(words_of(words)), words):
                return start
        word = tokens.words[at - 1] if at and any(map(str.isdigit, name)) else ""
        plain = word.isalpha() and word not in self._book.known and tokens.entries[at - 1].classes <= {"inflected"}
        noun = plain and not word.endswith(self._book.endings[:2]) and (at == 1 or not tokens.tells(at - 2))
        labels = name_words(" ".join(map(str, self._catalog.pack.labels)))
        return at - (noun and not self._noun_at(at - 1) and not tokens.is_form_of(at - 1, labels))

    def _past_link(self, at: int) -> int:
        end = self._tokens.past(at + (self._tokens.line.word(at) == ","), "and", "or")
        return end if end > at else -1

    def _listed_at(self, at: int, before: str) -> tuple[str, int] | None:
        """The names of "rooms 102 and 214". `before` is the name that this one is listed after."""
        tokens, roster, end = self._tokens, self._catalog.roster, at + 1 + (not before)
        start = re.sub(r"\d+$|(?<= )\w$", "", before) if before else f"{tokens.entries[at].lemma} "
        name, listed = start + tokens.line.word(end - 1), before or self._past_link(end) > 0
        return (roster.resolve(name).name, end) if listed and name in roster else None

    def _name_at(self, at: int, *, slotted: bool) -> tuple[str, int] | None:
        tokens, catalog, roster = self._tokens, self._catalog, self._catalog.roster
        word, capital, ours = tokens.words[at], tokens.is_capitalized(at), tokens.words[at] in self._book.known
        ordinary = ours or word in self._glossary.everything
        for end in range(min(at + roster.longest + 2, len(tokens.words)), at, -1):
            if all(tokens.words[at:end]) and (written := tokens.written(range(at, end))) in roster:
                if end == at + 1 and (ours or (ordinary and not catalog.of_things)) and not (capital and at >= ours):
                    return None
                if (subject := roster.resolve(written)).doubt:
                    raise tokens.declined("unclear_subject", *range(at, end))
                return subject.name, end
        people = word.isalpha() and (catalog.pack.finds_names or not catalog.listed)
        bearers = [name for who, name in catalog.names.items() if people and who.endswith(f" {word}")]
        if bearers and (not ordinary or (capital and at)):
            if bearers[1:]:
                raise tokens.declined("unclear_subject", at)
            return bearers[0], at + 1
        if slotted or not word.isalpha():
            return None
        if catalog.of_things and tokens.line.word(at + 1).isdecimal() and tokens.line.glue(at + 1) != " ":
            raise tokens.declined("unknown_subject", at, at + 1)
        common = tokens.entries[at].known
        if roster and not (ordinary or common) and not (subject := roster.resolve(tokens.written([at]))).doubt:
            return subject.name, at + 1
        if not ordinary and ((capital or not common) if word in first_names() else (capital and at and not common)):
            raise tokens.declined("unknown_subject", at)
        return None
