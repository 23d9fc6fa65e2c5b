"""What the rest of a question is about, once its question words, names and dates are out.

The pack reads it as a statement. A word that the reading does not need, and that is none of the pack's own for it,
narrows the question in a way that the facts don't record, so the question is declined.
"""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from canonfact.core import Label
from canonfact.pack import Pack
from canonfact.query.glossary import Glossary
from canonfact.query.inquiry import Ask, Inquiry, name_words
from canonfact.query.phrasebook import Declined, Role, phrasebooks
from canonfact.query.wording import Wording
from canonfact.reading.assertion import states_a_denial
from canonfact.text import fold

_SURE, _SURE_OF_NEW_WORDS, _NEAR = 0.7, 0.8, 0.5
_SMALL = ("determiner", "preposition", "particle", "auxiliary", "pronoun", "plural", "object", "function", "genitive")


@dataclass(frozen=True)
class Topic:
    """A value or a whole dimension, with the labels that count as stating it."""

    name: str
    labels: tuple[Label, ...]
    whole: bool = False


class Condition(NamedTuple):
    topics: tuple[Topic, ...]
    """One note must have them all."""
    denied: bool = False
    opposites: tuple[Label, ...] = ()
    """The values that state the denial."""


class TopicReader:
    def __init__(self, wording: Wording, pack: Pack, glossary: Glossary, read: Callable[[str], Inquiry]) -> None:
        self._wording, self._book, self._pack, self._glossary = wording, wording.book, pack, glossary
        someone = "" if pack.reads_requests else f"{wording.book.someone} "
        self._read = cache(lambda text: read(someone + text))

    def is_denied(self, positions: Sequence[int]) -> bool:
        return any(at in self._wording.denials for at in positions)

    def content(self, positions: Sequence[int]) -> list[int]:
        wording = self._wording

        def tells(at: int) -> bool:
            word = wording.word(at)
            small = not word.classes.isdisjoint(_SMALL) or (len(word.text) == 1 and word.text.isalpha())
            return not small and not self._book.match(wording.words, at, "plain")

        return [at for at in positions if at not in wording.denials and tells(at)]

    def names_something(self, positions: Sequence[int]) -> bool:
        return bool(self._named(positions) or self._asks(positions, _SURE_OF_NEW_WORDS))

    def condition(self, positions: Sequence[int], slotted: Collection[int], *, denied: bool, every: bool) -> Condition:
        """`slotted` words are slots' values. With `every`, a dimension includes its values that say "did not"."""
        bare = [at for at in positions if at not in slotted]
        surest = max(positions, bare or positions, key=lambda each: _sureness(self._inquiry(each)))
        asks = self._asks(surest) or self._by_own_words(positions)
        negative = self._negative_value(positions) if self.is_denied(positions) else None
        if named := self._named(bare, asks) or self._by_shared_verb(bare):
            asks = [Ask(named, None, (), 1.0)]
        elif any(ask.denied for ask in asks) or not (asks or negative):
            raise Declined("unknown_topic", self._wording.written(positions))
        elif asks:
            self._check(positions, slotted, asks)
        topics = tuple(self._topic(ask, every=every) for ask in asks)
        if negative and (not topics or (topics[0].whole and negative in topics[0].labels)):
            return Condition((Topic(str(negative), (negative,)),))
        return Condition(topics, denied, self._opposites(positions if denied else (), topics))

    def _inquiry(self, positions: Sequence[int]) -> Inquiry:
        """A question's auxiliary ("did have") is no part of a note's wording, so it is tried without too."""
        statement = self._wording.affirmed(positions).lower()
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
        forms = self._wording.written(positions), self._wording.denied(positions)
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
        word = self._wording.word(at)
        return {fold(form) for form in word.forms if form.isalpha()} | {self._wording.line.words[at]}

    def _covers(self, words: set[str], positions: Sequence[int]) -> bool:
        content = self.content(positions)
        return bool(content) and all(not self._forms(at).isdisjoint(words) for at in content)

    def _by_own_words(self, positions: Sequence[int]) -> list[Ask]:
        """A near reading is a sure one if its value alone has all the words."""
        fits = [label for label in self._pack.labels if self._covers(self._glossary.of_value(label), positions)]
        near = any(hit.labels == tuple(fits) for hit in self._inquiry(positions).hits[:3])
        return [Ask(*fits[0], (), _SURE)] if len(fits) == 1 and near and len(self.content(positions)) > 1 else []

    def _named(self, positions: Sequence[int], asks: Sequence[Ask] = ()) -> str | None:
        """The one dimension that the words name, where they were read as no more than that."""
        pack, glossary = self._pack, self._glossary
        if len(asks) == 1 and (value := asks[0].value):
            label = Label(asks[0].dimension, value)
            if _is_called(label, "catch_all") and self._covers(glossary.of_hints(label), positions):
                return label.dimension
            naming, own = glossary.naming(label.dimension), glossary.of_value(label)
            plain = all(not self._wording.word(at).classes & {"function"} for at in positions)
            named = plain and self._covers(naming, positions) and not self._covers(own, positions)
            return label.dimension if named and pack.dimensions.keys() - {label.dimension} else None
        fits = [name for name in pack.dimensions if not asks and self._covers(glossary.naming(name), positions)]
        return fits[0] if len(fits) == 1 else None

    def _by_shared_verb(self, positions: Sequence[int]) -> str | None:
        """A verb that the examples of each value have ("ate half", "ate it all") asks for their whole dimension."""
        pack, word = self._pack, self._book.dictionary.word
        said = [self._wording.word(at) for at in positions if at not in self._wording.denials]
        lemmas = [each.lemma for each in said if "auxiliary" not in each.classes]
        if pack.reads_requests or len(lemmas) != 1:
            return None
        nearest = (label.dimension for hit in self._inquiry(positions).hits[:1] for label in hit.labels)
        if (name := next(nearest, None)) is None or pack.has_phrases(name):
            return None
        own = [self._glossary.of_value(label) for label in self._topic(Ask(name, None, (), 1.0), every=False).labels]
        uses = [[word(each) for each in words if word(each).lemma == lemmas[0]] for words in own]
        is_verb = any("past" in each.classes for used in uses for each in used)
        return name if own[1:] and all(uses) and is_verb else None

    def _check(self, positions: Sequence[int], slotted: Collection[int], asks: list[Ask]) -> None:
        wording, read = self._wording, set(map(str, asks))
        familiar = set[str]().union(*(self._own_words(ask) for ask in asks))
        content = [at for at in self.content(positions) if at not in slotted]
        strange = [at for at in content if familiar.isdisjoint(self._forms(at))]
        if strange == content and min(ask.confidence for ask in asks) < _SURE_OF_NEW_WORDS:
            raise Declined("unknown_topic", wording.written(positions))

        def is_needless(dropped: Collection[int]) -> bool:
            rest = [at for at in positions if at not in dropped]
            return bool(self.content(rest)) and read <= set(map(str, self._asks(rest)))

        kinds = set[str]().union(*(self._glossary.topics(ask.dimension) for ask in asks))
        for at in strange:
            particular = not wording.words[at].isalpha() or not kinds.isdisjoint(self._forms(at))
            if (particular or is_needless([at])) and not self._is_synonym(at, asks):
                raise Declined("narrowed", wording.written([at]))
        if not any(self._pack.has_phrases(ask.dimension) for ask in asks):
            # An example's own circumstances ("fell in the lounge") are no more recorded than any others.
            for at in (at for at in positions if self._book.match(wording.words, at, "narrowing")):
                tail = [each for each in positions if each >= at]
                words = [each for each in content if each > at and not self._is_name_of(each, asks)]
                if words and not self._pack.reads_requests and is_needless(tail):
                    raise Declined("narrowed", wording.written(tail))

    def _own_words(self, ask: Ask) -> set[str]:
        of_value = self._glossary.of_value(Label(ask.dimension, ask.value)) if ask.value else set()
        return self._glossary.of_dimension(ask.dimension) | of_value

    def _is_name_of(self, at: int, asks: list[Ask]) -> bool:
        return any(not self._forms(at).isdisjoint(self._glossary.naming(ask.dimension)) for ask in asks)

    def _is_synonym(self, at: int, asks: list[Ask]) -> bool:
        """Where only examples give the pack's words, another word for the same thing is no restriction."""
        own = {ask.dimension for ask in asks if ask.value and not self._pack.has_phrases(ask.dimension)}
        return self._wording.words[at].isalpha() and any(ask.dimension in own for ask in self._asks([at], _NEAR))

    def _topic(self, ask: Ask, *, every: bool) -> Topic:
        pack = self._pack
        if ask.value:
            joint = (name for name, entry in pack.values(ask.dimension).items() if ask.value in entry.combines)
            return Topic(str(ask), tuple(Label(ask.dimension, value) for value in (ask.value, *joint)))
        labels = pack.select(ask.dimension)
        if not every:
            negative = [label for label in labels if states_a_denial(pack, label) or _is_called(label, "negative")]
            deniable = [label for label in labels if pack.value(label).when_denied and label not in negative]
            plain = deniable and not pack.dimensions[pack.family(ask.dimension)].default
            labels = deniable if plain else [label for label in labels if label not in negative]
        if len(labels) == 1 and not every:
            return Topic(str(labels[0]), (labels[0],))
        return Topic(ask.dimension, tuple(labels), whole=True)

    def _opposites(self, denial: Sequence[int], topics: Sequence[Topic]) -> tuple[Label, ...]:
        """Those that the pack declares, and those that the words of the denial state."""
        pack, own = self._pack, [label for topic in topics for label in topic.labels]
        found = self._denial_states(denial) if denial else []
        for label in topics[0].labels:
            others = [each for each in pack.select(label.dimension) if each not in own]
            if topics[0].whole:
                found += [each for each in others if _is_called(each, "negative")]
            elif declared := pack.value(label).when_denied:
                found.append(Label(label.dimension, declared))
            elif len(others) == 1 and _is_called(others[0], "negative"):
                found += others
        dimensions = {label.dimension for label in own}
        found = [each for each in found if each.dimension in dimensions and each not in own]
        # A default is also what a note states when it says nothing more.
        telling = (each for each in found if each.value != pack.dimensions[pack.family(each.dimension)].default)
        return tuple(dict.fromkeys(telling))


def _sureness(inquiry: Inquiry) -> float:
    return max((ask.confidence for ask in inquiry.asks), default=0)


def _is_called(label: Label, role: Role) -> bool:
    return any(book.match([word], 0, role) for word in name_words(label.value) for book in phrasebooks())
