"""How a value's own examples are worded, which tells a cue that belongs to its meaning from one that undoes it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

from canonfact.core import Label
from canonfact.pack import Exemplar
from canonfact.text import Clause, Parser, Reach
from canonfact.text.forms import Form, form_of, is_courtesy, is_question, verb_of
from canonfact.text.scope import DENIALS
from canonfact.text.tokens import chunks, spelling

_EXAMPLES_SEARCHED = 60
_MOST_OF = 0.66


class Wording(NamedTuple):
    lemmas: frozenset[str]
    kinds: frozenset[str]
    """Of the cues that reach over any of it."""
    forms: frozenset[Form]
    ordered: frozenset[str]
    """The verbs of its orders, with their particles."""
    stated: frozenset[str]
    """The words of its statements."""
    things: frozenset[str]
    """The words of its noun phrases."""
    courteous: bool
    content: bool
    """Whether it says that all is well with something."""

    @property
    def denies(self) -> bool:
        return not self.kinds.isdisjoint(DENIALS)


class Usage(NamedTuple):
    """The wordings of one value's examples."""

    examples: list[Wording]
    kinds: Counter[str]
    forms: Counter[Form]
    lemmas: frozenset[str]
    things: Counter[str]
    ordered: frozenset[str]
    stated: frozenset[str]
    denying: float
    """The share of them that hold a denial."""

    def share(self, count: int) -> float:
        return count / max(len(self.examples), 1)


class Wordings:
    def __init__(self, parser: Parser, taught: Sequence[Exemplar]) -> None:
        self._parser, self._taught = parser, taught
        self.cues_of, self.usage = cache(self._cues_of), cache(self._usage)
        self.of = lru_cache(maxsize=20_000)(self._wording_of)

    @cached_property
    def _texts(self) -> dict[Label, list[str]]:
        texts: dict[Label, list[str]] = {}
        for text, labels, _ in self._taught:
            for label in labels:
                texts.setdefault(label, []).append(text)
        return texts

    @cached_property
    def openers(self) -> frozenset[str]:
        """The words that examples start with."""
        return frozenset(spelling(each.text) for text, *_ in self._taught for each in chunks(text[:40])[:1])

    def _examples(self, label: Label) -> list[str]:
        texts = self._texts.get(label, [])
        return texts[:: 1 + len(texts) // (_EXAMPLES_SEARCHED + 1)]

    def _cues_of(self, label: Label) -> frozenset[str]:
        """The kinds of cue in its examples."""
        return frozenset(kind for text in self._examples(label) for kind in self._parser.scope_of(text))

    def _usage(self, label: Label) -> Usage:
        own = list(map(self.of, self._examples(label)))
        return Usage(
            own,
            Counter(kind for each in own for kind in each.kinds),
            Counter(form for each in own for form in each.forms),
            frozenset().union(*(each.lemmas for each in own)),
            Counter(lemma for each in own for lemma in each.things),
            frozenset().union(*(each.ordered for each in own)),
            frozenset().union(*(each.stated for each in own)),
            sum(each.denies for each in own) / max(len(own), 1),
        )

    def _wording_of(self, text: str) -> Wording:
        clauses = self._parser.literal.parse(text).clauses
        forms = {clause: form_of(clause) for clause in clauses if self._parser.pack.reads_requests}
        statements = (clause for clause, form in forms.items() if form == "statement" or is_question(clause))
        return Wording(
            frozenset(lemma for clause in clauses for lemma in lemmas(clause).values()),
            frozenset(reach.kind for clause in clauses for reach in clause.reaches),
            frozenset(forms.values()) | ({"inquiry"} if any(map(is_question, forms)) else set()),
            frozenset(
                word
                for clause, form in forms.items()
                if form == "order" and not is_question(clause)
                for word in verb_of(clause)
            ),
            frozenset(clause.sentence.tokens[at].word.lemma for clause in statements for at in clause.positions),
            frozenset(lemma for clause in forms for lemma in _things(clause)),
            any(map(is_courtesy, clauses[:1])) and not any(clause.find("asking") for clause in clauses),
            any(clause.find("content") for clause in clauses),
        )

    def echoed_cues(self, parts: Sequence[Clause], example: str) -> frozenset[str]:
        """The example's kinds of cue, if these clauses hold all of its words."""
        said, own = {lemma for part in parts for lemma in lemmas(part).values()}, self.of(example).lemmas
        return self._parser.scope_of(example) if own <= said else frozenset()

    def undoes(self, reach: Reach, clause: Clause, label: Label) -> bool:
        """Whether it denies a refusal, or most of the words of an example that is no denial: "didn't sleep badly"."""
        if reach.kind != "denial":
            return False
        if reach.scope is not None and reach.scope.direction == "backward" and clause.find("lack"):
            return True
        words = lemmas(clause)
        if any(0 < mark.start - reach.at <= 2 and mark.start in words for mark in clause.find("lack")):
            return True
        denied = {lemma for at, lemma in words.items() if reach.start <= at < reach.end}
        echoed = [each for each in self.usage(label).examples if echoes(denied, each, least=2)]
        return bool(echoed) and not any("denial" in each.kinds for each in echoed)


def _things(clause: Clause) -> Iterator[str]:
    inside = False
    for token in clause.sentence.tokens[clause.start : clause.end]:
        inside = token.among("determiner") or (inside and token.content)
        if inside and token.content:
            yield token.word.lemma


def echoes(said: set[str], example: Wording, least: int = 1) -> bool:
    """Whether these words are most of the example's."""
    return len(example.lemmas & said) >= max(least, _MOST_OF * len(example.lemmas))


def lemmas(clause: Clause) -> dict[int, str]:
    return {at: clause.sentence.tokens[at].word.lemma for at in clause.content()}
