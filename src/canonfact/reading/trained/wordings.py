"""How a value's own examples are worded, which tells a cue that belongs to its meaning from one that undoes it."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from canonfact.core import Label
from canonfact.pack import Exemplar
from canonfact.text import Clause, Parser, Reach

_EXAMPLES_SEARCHED = 60
_MOST_OF = 0.66


class _Wording(NamedTuple):
    lemmas: frozenset[str]
    negated: bool


class Wordings:
    def __init__(self, parser: Parser, taught: Sequence[Exemplar]) -> None:
        self._parser = parser
        self._texts: dict[Label, list[str]] = {}
        for text, labels, _ in taught:
            for label in labels:
                self._texts.setdefault(label, []).append(text)
        self.cues_of, self._wording = cache(self._cues_of), lru_cache(maxsize=20_000)(self._wording_of)

    def _examples(self, label: Label) -> list[str]:
        return self._texts.get(label, [])[:_EXAMPLES_SEARCHED]

    def _cues_of(self, label: Label) -> frozenset[str]:
        """The kinds of cue in the examples that the model was trained on."""
        return frozenset(kind for text in self._examples(label) for kind in self._parser.scope_of(text))

    def _wording_of(self, text: str) -> _Wording:
        clauses = self._parser.parse(text).clauses
        negated = any(reach.kind == "denial" for clause in clauses for reach in clause.reaches)
        return _Wording(frozenset(lemma for clause in clauses for lemma in _lemmas(clause).values()), negated)

    def echoed_cues(self, parts: Sequence[Clause], example: str) -> frozenset[str]:
        """The example's kinds of cue, if these clauses hold all of its words."""
        said, own = {lemma for part in parts for lemma in _lemmas(part).values()}, self._wording(example).lemmas
        return self._parser.scope_of(example) if own <= said else frozenset()

    def undoes(self, reach: Reach, clause: Clause, label: Label) -> bool:
        """Whether it denies a refusal, or most of the words of an example that is no denial: "didn't sleep badly"."""
        if reach.kind != "denial":
            return False
        lemmas = _lemmas(clause)
        if any(0 < mark.start - reach.at <= 2 and mark.start in lemmas for mark in clause.find("lack")):
            return True
        denied = {lemma for at, lemma in lemmas.items() if reach.start <= at < reach.end}
        wordings = map(self._wording, self._examples(label))
        echoed = [each for each in wordings if len(each.lemmas & denied) >= max(2, _MOST_OF * len(each.lemmas))]
        return bool(echoed) and not any(each.negated for each in echoed)


def _lemmas(clause: Clause) -> dict[int, str]:
    return {at: clause.sentence.tokens[at].word.lemma for at in clause.content()}
