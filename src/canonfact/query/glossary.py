"""The words that a pack has for each of its values and dimensions."""

import re
from collections.abc import Iterable, Iterator
from functools import cache, cached_property, lru_cache

from canonfact.core import Label
from canonfact.pack import Pack
from canonfact.pack.fields import Phrases
from canonfact.query.inquiry import name_words
from canonfact.query.phrasebook import Role, phrasebooks
from canonfact.reading.checks.scope import states_a_denial
from canonfact.text import fold

_FEW_TOPICS, _FEW_STATES, _MOST_STATES = 30, 4, 6


class Glossary:
    """All are in lower case with no accents."""

    def __init__(self, pack: Pack) -> None:
        self._pack = pack
        self.of_value, self.of_dimension = cache(self._of_value), cache(self._of_dimension)

    @cached_property
    def everything(self) -> frozenset[str]:
        pack = self._pack
        texts = [each.text for each in pack.exemplars if each.labels]
        own = (self.of_value(label) | self.of_dimension(label.dimension) for label in pack.labels)
        return frozenset(_words(texts).union(*own))

    def naming(self, dimension: str) -> set[str]:
        """Those of its name, and of the first sentence of its description."""
        return name_words(dimension) | _words(self._pack.dimensions[dimension].description.split(".")[:1])

    @cached_property
    def names(self) -> set[str]:
        """The words in the names of the pack's values and dimensions."""
        return name_words(" ".join(map(str, self._pack.labels)))

    @cached_property
    def states(self) -> set[str]:
        """The words of its states, as `of_value` has them."""
        pack = self._pack
        return set[str]().union(*(self.of_value(label) for label in pack.labels if is_state(pack, label.dimension)))

    def topics(self, dimension: str) -> set[str]:
        return _words(self._phrases(self._pack.dimensions[dimension].topics))

    def of_hints(self, label: Label) -> set[str]:
        return _words(self._phrases(self._pack.value(label).hints))

    def _of_dimension(self, dimension: str) -> set[str]:
        """A few topics are names for it. Many are kinds of thing, which its facts don't tell apart."""
        entry = self._pack.dimensions[self._pack.family(dimension)]
        own = _words(self._phrases(entry.verbs, entry.light_verbs, entry.containers))
        topics = self.topics(dimension)
        return self.naming(dimension) | own | (topics if len(topics) <= _FEW_TOPICS else set())

    def _of_value(self, label: Label) -> set[str]:
        """Beside keywords, examples are whole notes, and most of their words say something else."""
        pack, entry = self._pack, self._pack.value(label)
        texts = [entry.description, *self._phrases(entry.keywords, entry.qualifiers)]
        if not pack.has_phrases(label.dimension):
            texts += [each.text for each in pack.exemplars if label in each.labels]
        return name_words(label.value) | _words(texts)

    def _phrases(self, *listed: Phrases, seen: frozenset[str] = frozenset()) -> Iterator[str]:
        for phrase in (phrase for phrases in listed for own in phrases.values() for phrase in own):
            yield re.sub(r"<[^<>]*>", " ", phrase)
            for name in set(re.findall(r"<([^<>]*)>", phrase)) - seen:
                yield from self._phrases(self._pack.lexicon.lists.get(name, {}), seen=seen | {name})


def stating(pack: Pack, dimension: str) -> list[Label]:
    """A dimension's values, but for those which say that nothing happened."""
    labels = [Label(dimension, value) for value in pack.values(dimension)]
    positive = [label for label in labels if not states_a_denial(pack, label) and not is_called(label, "negative")]
    deniable = [label for label in positive if pack.value(label).when_denied]
    return deniable if deniable and not pack.dimensions[pack.family(dimension)].default else positive or labels


def is_state(pack: Pack, dimension: str) -> bool:
    """Whether each of its values ends the one before, to judge by its name and by theirs."""
    values, named = pack.values(dimension), has_word(dimension, "state")
    failed = {value for value in values if has_word(value, "failed")}
    if failed and any(has_word(value, "working") for value in values if value not in failed):
        return len(values) <= (_MOST_STATES if named else _FEW_STATES - 1)
    return named and len(values) <= _FEW_STATES


def is_manner(pack: Pack, dimension: str) -> bool:
    """Whether its values only say how the dimension went: taken or refused, good or poor."""
    return len(pack.values(dimension)) == 2 and not is_state(pack, dimension)


def is_called(label: Label, role: Role) -> bool:
    return has_word(label.value, role)


@lru_cache(4096)
def has_word(name: str, role: Role) -> bool:
    return any(book.match([word], 0, role) for word in name_words(name) for book in phrasebooks())


def _words(texts: Iterable[str]) -> set[str]:
    return set(re.findall(r"[^\W\d_]+", fold(" ".join(texts))))
