"""Enforce the retrieved compatibility rules on candidates, whoever proposed them."""

from collections.abc import Sequence
from functools import cached_property
from itertools import combinations

import numpy as np

from canonfact.pack.compatibility import AmbiguityRule, PairingRule, PairRule
from canonfact.printable import quoted
from canonfact.reading import Candidate
from canonfact.retrieval import Lookup
from canonfact.rules.nonsense import Pairing
from canonfact.text import Clause, Parser
from canonfact.trace import Firing, RuleHit

_VAGUE = {"refuse_or_low_confidence": 0.25, "lower_confidence": 0.45}
_NO_SUBJECT = 0.6
_SAME_MEANING = 0.85
_FACT_LIKE = 0.3


class Enforcer:
    def __init__(self, parser: Parser) -> None:
        self.parser, self.pack = parser, parser.pack

    @cached_property
    def _pairings(self) -> dict[str, Pairing]:
        rules = self.pack.rules.items()
        return {name: Pairing(name, rule, self.parser) for name, rule in rules if isinstance(rule, PairingRule)}

    @cached_property
    def _vague_words(self) -> dict[str, list[frozenset[str]]]:
        return {
            name: [_gist(clause) for example in rule.examples for clause in self.parser.parse(example).clauses]
            for name, rule in self.pack.rules.items()
            if rule.rule_type == "ambiguous_dimension"
        }

    def enforce(
        self,
        candidates: Sequence[Candidate],
        rules: Sequence[RuleHit],
        lookup: Lookup,
        beside: Sequence[Candidate] = (),
    ) -> None:
        by_clause: dict[Clause, list[Candidate]] = {}
        for candidate in candidates:
            by_clause.setdefault(candidate.clause, []).append(candidate)
        pairs = []
        for hit in rules:
            rule = self.pack.rules[hit.name]
            if isinstance(rule, PairRule):
                pairs.append((hit.name, rule))
            for clause, here in by_clause.items():
                if isinstance(rule, PairingRule):
                    self._nonsense(hit.name, rule, clause, here)
                elif isinstance(rule, AmbiguityRule):
                    self._ambiguity(hit.name, rule, clause, here, lookup)
        for name, pair in pairs:
            self._pair(name, pair, sorted([*candidates, *beside], key=lambda candidate: candidate.span))

    def _nonsense(self, name: str, rule: PairingRule, clause: Clause, here: list[Candidate]) -> None:
        if words := self._pairings[name].nonsense(clause):
            for candidate in here:
                candidate.rule_out(name, f"{quoted(words)} makes no sense. {rule.explanation}".strip())

    def _ambiguity(self, name: str, rule: AmbiguityRule, clause: Clause, here: list[Candidate], lookup: Lookup) -> None:
        if rule.rule_type == "ambiguous_subject":
            cap, affected = _NO_SUBJECT, [candidate for candidate in here if not candidate.who]
        else:
            cap, affected = _VAGUE[rule.action], [c for c in here if self._is_vague(name, clause, c, lookup)]
        for candidate in affected:
            candidate.limit(cap, name, rule.explanation)

    def _is_vague(self, name: str, clause: Clause, candidate: Candidate, lookup: Lookup) -> bool:
        """The clause has the words of one of the rule's examples, or is nearer to one than to any of its own."""
        if candidate.leans_on:
            return False
        if _gist(clause) in self._vague_words[name]:
            return True
        index = lookup.sources.index
        rows = self.pack.probe_rows.get(name)
        stated = candidate.evidence == "keyword" and self.pack.has_phrases(candidate.dimension)
        if stated or not rows or index is None:
            return False
        vector = lookup.evidence(self.parser.masked([clause])).query.vector
        return vector is not None and float(np.max(index.probes[rows] @ vector)) >= max(
            _SAME_MEANING, candidate.similarity
        )

    def _pair(self, name: str, rule: PairRule, candidates: Sequence[Candidate]) -> None:
        sides = [set(self.pack.select(entry)) for entry in rule.dimensions]
        involved = [c for c in candidates if c.confidence >= _FACT_LIKE and any(c.label in side for side in sides)]
        for at, one in enumerate(involved):
            for other in involved[at + 1 : at + 6]:
                across = any(
                    (one.label in left and other.label in right) or (one.label in right and other.label in left)
                    for left, right in combinations(sides, 2)
                )
                if across and one.label != other.label and not (one.ruling or other.ruling):
                    _settle(name, rule, one, other)


def _settle(name: str, rule: PairRule, one: Candidate, other: Candidate) -> None:
    if one.subjects != other.subjects and set(one.subjects).isdisjoint(other.subjects):
        return
    if rule.rule_type != "incompatible":
        for candidate in (one, other):
            if (firing := Firing(name, "kept as a separate fact")) not in candidate.firings:
                candidate.firings.append(firing)
    elif _simultaneous(one.clause, other.clause):
        weaker, stronger = sorted(
            (other, one), key=lambda each: (each.evidence != "embedding", each.confidence, each.priority)
        )
        weaker.rule_out(name, f"it can't hold together with {stronger.label}. {rule.explanation}".strip())
        weaker.conflict = stronger.conflict = True


def _simultaneous(one: Clause, other: Clause) -> bool:
    if one.sentence is not other.sentence:
        return False
    first, second = sorted((one, other), key=lambda clause: clause.start)
    fronted = first.sentence.marked(first.start - 1, "while") and first.link == "sentence"
    return first is second or (second.start - first.end <= 5 and bool(second.link == "while" or fronted))


def _gist(clause: Clause) -> frozenset[str]:
    """A clause's dictionary words, without its subject and the words that only carry grammar."""
    sentence = clause.sentence
    grammar = ("pronoun", "plural", "speaker", "determiner", "adverb", "calendar", "punctuation", "genitive")
    return frozenset(
        sentence.tokens[at].word.lemma
        for at in clause.positions
        if at not in sentence.mentions and not sentence.among(at, *grammar)
    )
