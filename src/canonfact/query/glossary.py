"""The words that a pack has for each of its values and dimensions, and what their names say about them."""

import re
from collections.abc import Iterable
from functools import cache, cached_property, lru_cache

from canonfact.core import Label
from canonfact.pack import Pack
from canonfact.pack.fields import Phrases
from canonfact.query.inquiry import name_words
from canonfact.query.phrasebook import Role, phrasebooks
from canonfact.query.slot_words import SlotWords
from canonfact.reading.checks.scope import states_a_denial
from canonfact.text import fold

_FEW_TOPICS, _FEW_STATES, _MOST_STATES = 30, 4, 6


class Glossary:
    """All are in lower case with no accents."""

    def __init__(self, pack: Pack) -> None:
        self.pack, self.of_value, self.of_dimension = pack, cache(self._of_value), cache(self._of_dimension)
        self.slots = SlotWords(pack)

    @cached_property
    def everything(self) -> set[str]:
        own = (self.of_value(label) | self.of_dimension(label.dimension) for label in self.pack.labels)
        return _words(each.text for each in self.pack.exemplars if each.labels).union(*own)

    @cached_property
    def of_slots(self) -> set[str]:
        """Those of the slots' listed values, and those that the examples have only inside a slot."""
        listed = (" ".join([value, *own]) for entry in self.pack.slots.values() for value, own in entry.values.items())
        rows = [(_words([r.text]), _words(r.text[e.start : e.end] for e in r.slots)) for r in self.pack.slot_rows]
        marked = {word for _, inside in rows for word in inside}.difference(*(every - inside for every, inside in rows))
        return (_words(listed) | marked) - name_words(" ".join(map(str, self.pack.labels)))

    def naming(self, dimension: str) -> set[str]:
        """Those of its name, and of the first sentence of its description."""
        return name_words(dimension) | _words(self.pack.dimensions[dimension].description.split(".")[:1])

    def of_phrases(self, *listed: Phrases, seen: frozenset[str] = frozenset()) -> set[str]:
        text = " ".join(phrase for phrases in listed for own in phrases.values() for phrase in own)
        names, lists = set(re.findall(r"<([^<>]*)>", text)) - seen, self.pack.lexicon.lists
        inner = self.of_phrases(*(lists.get(name, {}) for name in names), seen=seen | names) if names else set()
        return _words(re.split(r"<[^<>]*>", text)) | inner

    def _of_dimension(self, dimension: str) -> set[str]:
        """A few topics are names for it. Many are kinds of thing, which its facts don't tell apart."""
        entry = self.pack.dimensions[self.pack.family(dimension)]
        own = self.naming(dimension) | self.of_phrases(entry.verbs, entry.light_verbs, entry.containers)
        topics = self.of_phrases(self.pack.dimensions[dimension].topics)
        return own | topics if len(topics) <= _FEW_TOPICS else own

    def _of_value(self, label: Label) -> set[str]:
        """Beside keywords, examples are whole notes, and most of their words say something else."""
        entry, examples = self.pack.value(label), () if self.pack.has_phrases(label.dimension) else self.pack.exemplars
        texts = [entry.description, *(each.text for each in examples if label in each.labels)]
        return name_words(label.value) | _words(texts) | self.of_phrases(entry.keywords, entry.qualifiers)


def stating(pack: Pack, dimension: str) -> list[Label]:
    """A dimension's values, but for those which say that nothing happened."""
    labels = [Label(dimension, value) for value in pack.values(dimension)]
    positive = [each for each in labels if not states_a_denial(pack, each) and not has_word(each.value, "negative")]
    deniable = [label for label in positive if pack.value(label).when_denied]
    return deniable if deniable and not pack.dimensions[pack.family(dimension)].default else positive or labels


def is_state(pack: Pack, dimension: str) -> bool:
    """Whether each of its values ends the one before, to judge by its name and by theirs."""
    values, named = pack.values(dimension), has_word(dimension, "state")
    if {"failed", "working"} <= set(map(_condition, values)):
        return len(values) <= (_MOST_STATES if named else _FEW_STATES - 1)
    return named and len(values) <= _FEW_STATES


def states(pack: Pack, role: Role) -> list[Label]:
    """The states that are `failed`, or `working`."""
    return [label for label in pack.labels if is_state(pack, label.dimension) and _condition(label.value) == role]


def is_manner(pack: Pack, dimension: str) -> bool:
    """Whether its values only say how the dimension went: taken or refused, good or poor."""
    return len(pack.values(dimension)) == 2 and not is_state(pack, dimension)


@lru_cache(4096)
def has_word(name: str, role: Role) -> bool:
    return any(book.match([word], 0, role) for word in name_words(name) for book in phrasebooks())


def _condition(value: str) -> str:
    failed = has_word(value, "failed") or (has_word(value, "working") and has_word(value, "negative"))
    return "failed" if failed else "working" if has_word(value, "working") else ""


def _words(texts: Iterable[str]) -> set[str]:
    return set(re.findall(r"[^\W\d_]+", fold(" ".join(texts))))
