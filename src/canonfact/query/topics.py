"""What the rest of a question is about, once its question words, names and dates are out.

The pack reads it as a statement. A word that the reading does not need, and that is none of the pack's own for it,
narrows the question in a way that the facts don't record, so the question is declined.
"""

from collections.abc import Callable, Collection, Sequence
from functools import cache
from typing import NamedTuple

from canonfact.core import Label
from canonfact.pack import Pack
from canonfact.pack.pack import in_words
from canonfact.query.glossary import Glossary, has_word, is_called, is_manner, is_state, stating
from canonfact.query.inquiry import Ask, Inquiry, name_words
from canonfact.query.phrasebook import Declined, Role
from canonfact.query.tokens import QuestionTokens
from canonfact.text import fold

_SURE, _SURE_OF_NEW_WORDS, _NEAR = 0.7, 0.8, 0.5


class Topic(NamedTuple):
    asks: list[Ask]
    """One note must have them all."""
    denied: bool = False
    opposites: Sequence[Label] = ()
    """The values that the words of the denial state."""


class TopicReader:
    def __init__(
        self, tokens: QuestionTokens, pack: Pack, glossary: Glossary, read: Callable[[str], Inquiry], *, of_things: bool
    ) -> None:
        self._tokens, self._book, self._pack, self._glossary = tokens, tokens.book, pack, glossary
        roster, self._of_things = pack.lexicon.subjects.roster, of_things
        someone = "" if pack.reads_requests else f"{roster[0].name if roster else tokens.book.someone} "
        self._read = cache(lambda text: read(someone + text))
        self._plain: tuple[Role, ...] = ("plain", "wanting") if pack.reads_requests else ("plain",)

    def is_denied(self, positions: Sequence[int]) -> bool:
        return any(at in self._tokens.denials for at in positions)

    def content(self, positions: Sequence[int]) -> list[int]:
        tokens = self._tokens
        said = [at for at in positions if at not in tokens.denials]
        said = [at for at in said if not (tokens.is_at(at, "starting") and self._by_name(said[said.index(at) + 1 :]))]
        particles = [at for at in said if "particle" in tokens.word(at).classes]
        # Particles are all that "which are down?" and "when did we back up?" have. "What came up?" has none.
        states = [
            at
            for at in particles
            if tokens.words[at] in self._glossary.states and tokens.is_at(at, "failed", "working")
        ]
        states = [at for at in states if tokens.is_at(at, "failed") or not tokens.is_at(at - 1, "plain")]
        named = [at for at in particles if tokens.words[at] in self._glossary.names]
        return [at for at in said if tokens.tells(at) and not tokens.is_at(at, *self._plain)] or (
            named if named[1:] else states
        )

    def dimension_called(self, positions: Sequence[int]) -> str | None:
        """The one dimension that has these words as its name, or has another word for trouble, work or state."""
        tokens = self._tokens
        said = self.content(positions) or [at for at in positions if tokens.is_at(at, *self._plain)][:1]
        fits = [name for name in self._pack.dimensions if said and all(self._is_in(at, name) for at in said)]
        for role in ("trouble", "work", "state") if self._of_things and not fits else ():
            named = [at for at in positions if self._book.match(tokens.words, at, role)]
            if named and set(self.content(positions)) <= set(named):
                fits = [name for name in self._pack.dimensions if len(name_words(name)) == 1 and has_word(name, role)]
                fits = fits or [
                    name for name in self._pack.dimensions if role == "state" and is_state(self._pack, name)
                ]
        return fits[0] if len(fits) == 1 and not self._pack.has_phrases(fits[0]) else None

    def counts_facts(self, at: int, before: Sequence[int]) -> bool:
        """Whether this word names facts, as in "2 leaks", and none of the words before it does."""
        named = self._by_name([at]) or self.dimension_called([at]) or self._asks([at])
        return bool(named) and not any(self._by_name([each]) or self._asks([each]) for each in before)

    def topic(self, positions: Sequence[int], slotted: Collection[int], *, denied: bool) -> Topic:
        """`slotted` words are slots' values."""
        bare = [at for at in positions if at not in slotted]
        surest = max(positions, bare or positions, key=lambda each: _sureness(self._inquiry(each)))
        asks = self._by_name(bare) or self._asks(surest) or self._by_own_words(positions)
        denials = [self._tokens.line.words[at] for at in positions if at in self._tokens.denials]
        if len(asks) == len(denials) == 1 and denials[0] in name_words(asks[0].value or ""):  # NO_POWER
            self._check(positions, slotted, asks)
            return Topic(asks)
        negative = self._negative_value(positions) if denials else None
        called = None if self._by_name(bare) or self._pack.reads_requests else self.dimension_called(bare)
        if named := called or self._named(bare, asks) or self._by_shared_verb(bare):
            asks = [Ask(named, None, (), 1.0)]
        elif any(ask.denied for ask in asks) or not (asks or negative):
            names = [at for at in self.content(bare) if self._by_name([at]) or self.dimension_called([at])]
            others = [at for at in self.content(bare) if at not in names]
            if names and others:
                raise Declined("narrowed", self._tokens.written(others))
            raise Declined("unknown_topic", self._tokens.written(positions))
        elif asks and not (len(self.content(bare)) == 1 and asks == self._by_name(bare) and bare == [*positions]):
            self._check(positions, slotted, asks)
        whole = asks and asks[0].value is None and negative in stating(self._pack, asks[0].dimension)
        if negative and (whole or not asks):
            return Topic([Ask(*negative, (), 1.0)])
        return Topic(asks, denied, self._denial_states(positions) if denied else ())

    def _is_in(self, at: int, name: str) -> bool:
        stems = self._book.stems(self._tokens.line.words[at])
        return any(not stems.isdisjoint(self._book.stems(word)) for word in name_words(name))

    def _by_name(self, positions: Sequence[int]) -> list[Ask]:
        """The one value whose name has all these words, and ends with one. "On the road" is not OFF_ROAD."""
        pack, content = self._pack, self.content(positions)
        said = {self._tokens.line.words[at] for at in positions}
        fits = [
            label
            for label in (() if pack.reads_requests else pack.labels)
            if not pack.has_phrases(label.dimension) and not is_manner(pack, label.dimension)
            if any(self._is_in(at, in_words(label.value).rpartition(" ")[2]) for at in content)
            if all(self._is_in(at, str(label)) for at in content)
            if all(word in said or self._book.is_content(word) for word in name_words(label.value))
        ]
        if not fits and len(content) == 1 and not self._tokens.tells(content[0]):  # A state's particle
            states = (label for label in pack.labels if is_state(pack, label.dimension))
            fits = [label for label in states if self._covers(self._glossary.of_value(label), content)]
        elif not fits and len(content) == 1 and not pack.reads_requests:  # "Backups" for BACKED_UP
            stems, names = self._book.stems, ((label, in_words(label.value).lower().split()) for label in pack.labels)
            joined = (
                (label, {stem + words[1] for stem in stems(words[0])}) for label, words in names if len(words) == 2
            )
            fits = [label for label, own in joined if own & stems(self._tokens.line.words[content[0]])]
        return [Ask(*fits[0], (), 1.0)] if len(fits) == 1 else []

    def _inquiry(self, positions: Sequence[int]) -> Inquiry:
        """A question's auxiliary ("did have") is no part of a note's wording, so it is tried without too."""
        statement = self._tokens.affirmed(positions).lower()
        first, _, rest = statement.partition(" ")
        auxiliary = rest and "auxiliary" in self._book.dictionary.word(first).classes
        forms = [statement, rest] if auxiliary else [statement]
        readings = list(map(self._read, [*forms, *self._as_request(statement)]))
        return readings[0] if _sureness(readings[0]) >= _SURE_OF_NEW_WORDS else max(readings, key=_sureness)

    def _as_request(self, statement: str) -> list[str]:
        """ "Booked a table" and "tables were booked" only tell of what "book a table" asks for."""
        word = self._book.dictionary.word
        words = [each for each in statement.split() if "auxiliary" not in word(each).classes]
        verb = next((each for each in words if "past" in word(each).classes), None)
        if verb is None or not self._pack.reads_requests:
            return []
        lemma = word(verb).lemma
        stem = next((each for each in (lemma, lemma[:-1]) if fold(each) in self._glossary.everything), lemma)
        return [" ".join([stem, *(each for each in words if each != verb)])]

    def _denial_states(self, positions: Sequence[int]) -> list[Label]:
        forms = self._tokens.written(positions), self._tokens.denied(positions)
        read = [self._read(each.lower()) for each in forms]
        sure = (ask for each in read for ask in each.asks if not ask.denied and ask.confidence >= _SURE)
        return [*(Label(ask.dimension, ask.value) for ask in sure if ask.value), *read[0].stated, *read[1].stated]

    def _asks(self, positions: Sequence[int], least: float = _SURE) -> list[Ask]:
        return [ask for ask in self._inquiry(positions).asks if ask.confidence >= least] if positions else []

    def _negative_value(self, positions: Sequence[int]) -> Label | None:
        """The value that the denial as a whole is an example of."""
        stated = self._denial_states(positions)
        return next((each for each in stated if self._covers(self._glossary.of_value(each), positions)), None)

    def _forms(self, at: int) -> set[str]:
        word, written = self._tokens.word(at), self._tokens.line.words[at]
        singular = (written.removesuffix(ending) for ending in self._book.plural_endings if "past" in word.classes)
        alike = (self._book.dictionary.word(each) for each in self._glossary.everything if each[:2] == written[:2])
        pasts = (each.text for each in alike if each.lemma == word.lemma and "past" in each.classes)
        return {fold(form) for form in word.forms if form.isalpha()} | {written, *singular, *pasts}

    def _covers(self, words: set[str], positions: Sequence[int]) -> bool:
        content = self.content(positions)
        return bool(content) and all(not self._forms(at).isdisjoint(words) for at in content)

    def _by_own_words(self, positions: Sequence[int]) -> list[Ask]:
        """A near reading is a sure one if its value alone has all the words."""
        fits = [label for label in self._pack.labels if self._covers(self._glossary.of_value(label), positions)]
        near = any(hit.labels == tuple(fits) for hit in self._inquiry(positions).hits[:3])
        content = self.content(positions)
        telling = content[1:] or any("past" in self._tokens.word(at).classes for at in content)
        return [Ask(*fits[0], (), _SURE)] if len(fits) == 1 and near and telling else []

    def _named(self, positions: Sequence[int], asks: Sequence[Ask] = ()) -> str | None:
        """The one dimension that the words name, where they were read as no more than that."""
        pack, glossary = self._pack, self._glossary
        if len(asks) == 1 and (value := asks[0].value):
            label = Label(asks[0].dimension, value)
            if is_called(label, "catch_all") and self._covers(glossary.of_hints(label), positions):
                return label.dimension
            naming, own = glossary.naming(label.dimension), glossary.of_value(label)
            plain = all(not self._tokens.word(at).classes & {"function"} for at in positions)
            named = plain and self._covers(naming, positions) and not self._covers(own, positions)
            return label.dimension if named and pack.dimensions.keys() - {label.dimension} else None
        fits = [name for name in pack.dimensions if not asks and self._covers(glossary.naming(name), positions)]
        return fits[0] if len(fits) == 1 else None

    def _by_shared_verb(self, positions: Sequence[int]) -> str | None:
        """A verb that the examples of each value have ("ate half", "ate it all") asks for their whole dimension."""
        pack, word = self._pack, self._book.dictionary.word
        said = [self._tokens.word(at) for at in positions if at not in self._tokens.denials]
        lemmas = [each.lemma for each in said if "auxiliary" not in each.classes]
        if pack.reads_requests or len(lemmas) != 1:
            return None
        nearest = (label.dimension for hit in self._inquiry(positions).hits[:1] for label in hit.labels)
        if (name := next(nearest, None)) is None or pack.has_phrases(name):
            return None
        own = [self._glossary.of_value(label) for label in stating(pack, name)]
        uses = [[word(each) for each in words if word(each).lemma == lemmas[0]] for words in own]
        is_verb = any("past" in each.classes for used in uses for each in used)
        return name if own[1:] and all(uses) and is_verb else None

    def _check(self, positions: Sequence[int], slotted: Collection[int], asks: list[Ask]) -> None:
        tokens, read = self._tokens, set(map(str, asks))
        familiar = set[str]().union(*(self._own_words(ask) for ask in asks))
        content = [at for at in self.content(positions) if at not in slotted]
        strange = [at for at in content if familiar.isdisjoint(self._forms(at))]
        if strange == content and min(ask.confidence for ask in asks) < _SURE_OF_NEW_WORDS:
            raise Declined("unknown_topic", tokens.written(positions))

        def is_needless(dropped: Collection[int]) -> bool:
            rest = [at for at in positions if at not in dropped]
            if (name := self.dimension_called(rest)) and not is_manner(
                self._pack, name
            ):  # "Serious problems", "false alarms"
                return True
            return bool(self.content(rest)) and read <= set(map(str, self._by_name(rest) or self._asks(rest)))

        kinds = set[str]().union(*(self._glossary.topics(ask.dimension) for ask in asks))
        for at in strange:
            particular = not tokens.words[at].isalpha() or not kinds.isdisjoint(self._forms(at))
            if (particular or is_needless([at])) and not self._is_synonym(at, asks):
                raise Declined("narrowed", tokens.written([at]))
        if not any(self._pack.has_phrases(ask.dimension) for ask in asks):
            # An example's own circumstances ("fell in the lounge") are no more recorded than any others.
            for at in (at for at in positions if self._book.match(tokens.words, at, "narrowing")):
                tail = [each for each in positions if each >= at]
                words = [each for each in content if each > at and not self._is_name_of(each, asks)]
                if words and not self._pack.reads_requests and is_needless(tail):
                    raise Declined("narrowed", tokens.written(tail))
            if not self._pack.reads_requests:
                phrasal = any("particle" in tokens.word(at).classes for at in positions)
                self._check_kinds(content, asks, is_needless, alone=not content[1:] and not phrasal)

    def _check_kinds(
        self, content: list[int], asks: list[Ask], is_needless: Callable[[list[int]], bool], *, alone: bool
    ) -> None:
        """An example's own words may name one kind of the value, as "air" does of a leak."""
        tokens, pack = self._tokens, self._pack
        names = [at for at in content if any(self._is_in(at, str(ask)) for ask in asks)]
        valued = any(self._is_in(at, ask.value or "") for at in names for ask in asks)
        states = any(is_state(pack, ask.dimension) for ask in asks)
        for at in (at for at in content if at not in names and not (states and tokens.is_at(at, "failed", "working"))):
            users = [label for label in pack.labels if not self._forms(at).isdisjoint(self._glossary.of_value(label))]
            manners = [ask.dimension for ask in asks if is_manner(pack, ask.dimension)]
            if any(users == pack.select(name) or (not users and self._is_synonym(at, asks)) for name in manners):
                continue
            verb, noun = self._is_verb(at, users), tokens.words[at].endswith(self._book.plural_endings)
            # A word that several values have is none of them, and what is done to a thing is named by a verb.
            ambiguous = alone and (users[1:] or any(has_word(ask.dimension, "work") for ask in asks))
            # A verb of this value alone may stand for the rest of its name: "lost" in POWER_LOSS.
            completes = verb and len(users) == 1 and len(names) < len(name_words(users[0].value))
            if (valued and not completes) or (not verb and (ambiguous or (noun and content[1:]) or is_needless([at]))):
                raise Declined("narrowed", tokens.written([at]))

    def _is_verb(self, at: int, users: Sequence[Label]) -> bool:
        """Also "checks" where an example has "checked", and the "broke" of an example's "broke down"."""
        book, stems = self._book, self._book.stems(self._tokens.words[at])
        forms = [word for label in users for word in self._glossary.of_value(label) if stems & book.stems(word)]
        pairs = [f"{form} {self._tokens.line.word(at + 1)}" for form in (*forms, self._tokens.words[at])]
        after = self._tokens.word(at + 1).classes if at + 1 in self._tokens.left else frozenset()
        texts = [each.text.lower() for each in self._pack.exemplars if each.labels]
        if "particle" in after and any(pair in text for pair in pairs for text in texts):
            return True
        words = [self._tokens.word(at), *map(book.dictionary.word, forms)]
        inflected = any("inflected" in each.classes and not each.text.endswith(book.plural_endings) for each in words)
        return inflected or any(not each.classes.isdisjoint(("verb", "past")) for each in words)

    def _own_words(self, ask: Ask) -> set[str]:
        of_value = self._glossary.of_value(Label(ask.dimension, ask.value)) if ask.value else set()
        return self._glossary.of_dimension(ask.dimension) | of_value

    def _is_name_of(self, at: int, asks: list[Ask]) -> bool:
        return any(not self._forms(at).isdisjoint(self._glossary.naming(ask.dimension)) for ask in asks)

    def _is_synonym(self, at: int, asks: list[Ask]) -> bool:
        """Where only examples give the pack's words, another word for the same thing is no restriction."""
        own = {ask.dimension for ask in asks if ask.value and not self._pack.has_phrases(ask.dimension)}
        return self._tokens.words[at].isalpha() and any(ask.dimension in own for ask in self._asks([at], _NEAR))


def _sureness(inquiry: Inquiry) -> float:
    return max((ask.confidence for ask in inquiry.asks), default=0)
