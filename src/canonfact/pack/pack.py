"""A loaded pack, and the look-ups that the stages need."""

import os
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import cached_property
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

from canonfact._util import quoted
from canonfact._util.storage import digest
from canonfact.core import Label
from canonfact.errors import InputError
from canonfact.pack.compatibility import Compatibility, PairingRule, Rule
from canonfact.pack.fields import LONGEST_SENTENCE
from canonfact.pack.language import Language, first_names
from canonfact.pack.lexicon import Attribute, Dimension, Lexicon, Value
from canonfact.pack.reviews import Review, text_key
from canonfact.pack.slots import SlotEntry, SlotRow, has_currency
from canonfact.pack.spelling import label_key

_MIN_SHARE_OF_PEOPLE = 0.4
"""With fewer first names among its entries, a roster lists things."""


class Exemplar(NamedTuple):
    text: str
    labels: tuple[Label, ...]
    overrules: tuple[Label, ...] = ()
    """For a correction: the keyword readings of its text that it left out."""


class Probe(NamedTuple):
    """An example of an ambiguity rule, which clauses are compared with."""

    text: str
    owner: str


@dataclass(frozen=True, repr=False)
class Pack:
    id: str
    lexicon: Lexicon
    compatibility: Compatibility
    languages: dict[str, Language]
    folder: Path | None = field(default=None, compare=False)
    """None for a built-in pack."""
    reviews: tuple[Review, ...] = ()
    """Those whose labels it has."""
    threshold: float | None = None
    """The accept threshold that is saved in its folder."""

    def __repr__(self) -> str:
        return f"Pack({self.id!r}, {len(self.dimensions)} dimensions, {len(self.labels)} values)"

    @cached_property
    def fingerprint(self) -> str:
        parts = [self.lexicon, self.compatibility, *self.languages.values(), *self.reviews]
        return digest(*(part.model_dump_json() for part in parts))

    @property
    def dimensions(self) -> dict[str, Dimension]:
        return self.lexicon.dimensions

    @property
    def model(self) -> str | None:
        """The base model that the lexicon names."""
        return self.lexicon.model and self.located(self.lexicon.model)

    def located(self, model: str) -> str:
        """A model's name, or its folder. A relative path starts from the pack's own."""
        inside = self.folder / model if self.folder else None
        return str(inside) if inside and os.path.isdir(inside) else model  # noqa: PTH112 (is_dir raises on a long name)

    @property
    def reads_requests(self) -> bool:
        return self.lexicon.reads == "requests"

    @cached_property
    def finds_names(self) -> bool:
        """Whether first names are subjects. By default they are not where the roster lists things."""
        subjects = self.lexicon.subjects
        if subjects.names is not None:
            return subjects.names
        people = sum(_is_personal(entry.name) for entry in subjects.roster)
        return not self.reads_requests and people >= _MIN_SHARE_OF_PEOPLE * len(subjects.roster)

    def family(self, dimension: str) -> str:
        """The dimension whose values and verbs this one uses: itself, unless it is `like` another."""
        return self.dimensions[dimension].like or dimension

    def values(self, dimension: str) -> dict[str, Value]:
        return self.dimensions[self.family(dimension)].values

    def has_phrases(self, dimension: str) -> bool:
        """Whether a dimension has keywords of any kind. In observations, its examples serve as such if not."""
        values = self.values(dimension).values()
        stated = any(value.keywords or value.qualifiers or value.hints for value in values)
        return stated or bool(self.dimensions[self.family(dimension)].verbs)

    def value(self, label: Label) -> Value:
        return self.values(label.dimension)[label.value]

    @cached_property
    def label_list(self) -> list[Label]:
        return [Label(dimension, value) for dimension in self.dimensions for value in self.values(dimension)]

    @cached_property
    def labels(self) -> dict[Label, int]:
        """Every value of every dimension, numbered."""
        return {label: number for number, label in enumerate(self.label_list)}

    @cached_property
    def exemplars(self) -> list[Exemplar]:
        """The examples, of which a review replaces any with its text; then descriptions; last, the reviews."""
        keys = {review.key for review in self.reviews}
        kept = [each for each in self._examples + self.described if not keys or text_key(each.text) not in keys]
        return kept + [Exemplar(review.text, tuple(map(self.label, review.labels))) for review in self._teaching]

    @cached_property
    def random_rows(self) -> list[int]:
        """Where the reviews of texts that were drawn at random stand among the exemplars."""
        first = len(self.exemplars) - len(self._teaching)
        return [row for row, each in enumerate(self._teaching, first) if each.random]

    @cached_property
    def _teaching(self) -> list[Review]:
        return [review for review in self.reviews if review.teaches]

    @cached_property
    def _examples(self) -> list[Exemplar]:
        found = [
            Exemplar(text, (Label(name, value),))
            for name, dimension in self.dimensions.items()
            for value, entry in dimension.values.items()
            for text in entry.examples
        ]
        found += [Exemplar(joint.text, tuple(map(self.label, joint.facts))) for joint in self.lexicon.joint_examples]
        return list(dict.fromkeys(found + [Exemplar(text, ()) for text in self.lexicon.out_of_scope]))

    @cached_property
    def unreached(self) -> list[Label]:
        """The values that no example, phrase or rule leads to."""
        reached = {label for exemplar in self._examples for label in exemplar.labels} | {self.fallback}
        reached |= {self.label(each.value) for entry in self.lexicon.attributes.values() for each in entry.ranges}
        found = []
        for name, dimension in self.dimensions.items():
            implied = {dimension.default, *(entry.when_denied for entry in dimension.values.values())}
            for value, entry in dimension.values.items():
                phrases = (each for key in (entry.keywords, entry.hints, entry.qualifiers) for each in key.values())
                if not (any(phrases) or entry.patterns or entry.combines or value in implied):
                    found.append(Label(name, value))
        return [label for label in found if label not in reached]

    @cached_property
    def described(self) -> list[Exemplar]:
        """A value that has nothing but a description has that as its example."""
        texts = {label: self.value(label).description.strip()[:LONGEST_SENTENCE] for label in self.unreached}
        return [Exemplar(text, (label,)) for label, text in texts.items() if text]

    @cached_property
    def rules(self) -> dict[str, Rule]:
        """The compatibility rules, each under a name of its own."""
        named: dict[str, Rule] = {}
        for _, _, rule in self.compatibility.entries():
            name = rule.name or f"{rule.rule_type}({rule.topic})"
            named[f"{name} #{len(named) + 1}" if name in named else name] = rule
        return named

    @cached_property
    def probes(self) -> list[Probe]:
        vague = {name: rule for name, rule in self.rules.items() if rule.rule_type == "ambiguous_dimension"}
        return [Probe(example, name) for name, rule in vague.items() for example in rule.examples]

    @cached_property
    def probe_rows(self) -> dict[str, list[int]]:
        """For each ambiguity rule, where its probes stand."""
        rows: dict[str, list[int]] = {}
        for at, probe in enumerate(self.probes):
            rows.setdefault(probe.owner, []).append(at)
        return rows

    def in_words(self, label: Label) -> str:
        """A label's name as one more example of it: `card_arrival` is "card arrival"."""
        if not self.reads_requests and self.dimensions[label.dimension].like:
            return ""
        name = label.value if len(self.dimensions) == 1 else f"{label.dimension} {label.value}"
        return in_words(name)

    def dimensions_of(self, rule: Rule) -> list[str]:
        """The dimensions that bring a rule into play. None at all means that it always applies."""
        if isinstance(rule, PairingRule) and rule.intransitive:
            return []
        return list(dict.fromkeys(label.dimension for entry in rule.references for label in self.select(entry)))

    @cached_property
    def fallback(self) -> Label | None:
        return self.label(self.lexicon.fallback) if self.lexicon.fallback else None

    @cached_property
    def _selections(self) -> dict[str, list[Label]]:
        selections: dict[str, list[Label]] = {}
        for label in self.labels:
            selections.setdefault(label.value, []).append(label)
        for dimension in self.dimensions:
            selections[dimension] = [Label(dimension, value) for value in self.values(dimension)]
        return selections | {str(label): [label] for label in self.labels}

    def select(self, reference: str) -> list[Label]:
        """The labels that `DIMENSION`, `DIMENSION=VALUE` or `VALUE` stands for."""
        return self._selections.get(reference, [])

    def attributes_of(self, label: Label) -> dict[str, Attribute]:
        return {
            name: attribute
            for name, attribute in self.lexicon.attributes.items()
            if not attribute.of or any(label in self.select(entry) for entry in attribute.of)
        }

    @cached_property
    def slots(self) -> dict[str, SlotEntry]:
        """Those that are declared, then those that examples only mark."""
        marked = (slot.name for example in self.lexicon.slot_examples for slot in example.slots or ())
        return self.lexicon.slots | {name: SlotEntry() for name in marked if name not in self.lexicon.slots}

    @cached_property
    def slot_rows(self) -> list[SlotRow]:
        """The examples that mark slots, then the others, which show what is no slot."""
        labels: dict[str, tuple[Label, ...]] = {}
        for text, own, _ in self._examples + self.described:  # A review doesn't say that its text has no slots.
            labels[text] = labels.get(text, ()) + own
        rows = [
            SlotRow(each.text, each.marked(), labels.get(each.text.strip(), ()), tuple(each.requested))
            for each in self.lexicon.slot_examples
        ]
        listed = {row.text.strip() for row in rows}
        return list(
            dict.fromkeys(rows + [SlotRow(text, (), own) for text, own in labels.items() if text not in listed])
        )

    @cached_property
    def _takers(self) -> dict[str, set[Label]]:
        """For each slot, the labels that take it. One that is tied to none is taken by all."""
        takers = {name: self._selected(entry.of) for name, entry in self.slots.items()}
        for row in self.slot_rows if self.slots else ():
            for slot in row.slots:
                takers[slot.name].update(row.labels)
        for name, labels in self.unmarked_amounts.items():
            takers[name] |= labels if takers[name] else set()
        return {
            name: (takers[name] or set(self.labels)) | self._selected(entry.required)
            for name, entry in self.slots.items()
        }

    @cached_property
    def unmarked_amounts(self) -> dict[str, set[Label]]:
        """For a pack's one slot of money, the labels whose examples hold a figure that is not marked."""
        rows = self.slot_rows if self.slots else []
        priced = {slot.name for row in rows for slot in row.slots if has_currency(row.text[slot.start : slot.end])}
        names = [
            name for name, entry in self.slots.items() if entry.type == "money" or (not entry.type and name in priced)
        ]
        if len(names) != 1 or self.slots[names[0]].of:
            return {}
        return {names[0]: {label for row in rows if row.has_unmarked_figure for label in row.labels}}

    def _selected(self, references: list[str] | bool) -> set[Label]:
        return {label for each in references for label in self.select(each)} if isinstance(references, list) else set()

    def slots_of(self, label: Label) -> list[str]:
        return [name for name, takers in self._takers.items() if label in takers]

    def required_of(self, label: Label) -> list[str]:
        required = ((name, self.slots[name].required) for name in self.slots_of(label))
        return [name for name, own in required if own is True or label in self._selected(own)]

    def slot_named(self, written: str) -> str:
        """Letter case is forgiven."""
        return _find(written, self.slots, f"the pack {self.id} has no slot {quoted(written)}")

    def label(self, written: str) -> Label:
        """The label for `DIMENSION=VALUE`, or for a value alone where that is clear. Case and spacing are forgiven."""
        if len(exact := self.select(written)) == 1:
            return exact[0]
        dimension, equals, value = written.partition("=")
        if equals:
            return self.checked(dimension, value)
        if len(self.dimensions) == 1:
            return self.checked(next(iter(self.dimensions)), written)
        raise InputError(f"expected DIMENSION=VALUE, got {quoted(written)}")

    def checked(self, dimension: str, value: str) -> Label:
        dimension = _find(dimension, self.dimensions, f"unknown dimension {quoted(dimension)}")
        return Label(dimension, _find(value, self.values(dimension), f"{dimension} has no value {quoted(value)}"))


def _is_personal(name: str) -> bool:
    words = re.findall(r"[a-z]+", normalize("NFD", name.lower()).encode("ascii", "ignore").decode())
    return not (first_names().isdisjoint(words) or any(map(str.isdigit, name)))


def in_words(name: str) -> str:
    return " ".join(re.sub(r"(?<=[a-z])(?=[A-Z])|[\W_]", " ", name).lower().split())


def suggestion(written: str, known: Iterable[str]) -> str:
    names = list(known)
    close = get_close_matches(written[:200].upper(), [name.upper() for name in names], 1)
    if close:
        return f"; did you mean {next(name for name in names if name.upper() == close[0])}?"
    return f"; known: {', '.join(names[:12])}{', ...' if len(names) > 12 else ''}" if names else ""


def _find(written: str, known: Iterable[str], complaint: str) -> str:
    if written in known:
        return written
    key = label_key(written)
    alike = [name for name in known if label_key(name) == key]
    if len(alike) != 1:
        raise InputError(complaint + suggestion(written, known))
    return alike[0]
