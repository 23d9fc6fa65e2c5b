"""Enforce the retrieved compatibility rules on candidates, whoever proposed them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import permutations, product
from typing import Final

import numpy as np

from canonfact._util import quoted
from canonfact.core import RuleHit
from canonfact.pack.compatibility import AmbiguityRule, PairingRule, PairRule
from canonfact.reading import Effect
from canonfact.retrieval import Document
from canonfact.rules.candidate import Candidate, by_key
from canonfact.rules.nonsense import Pairing
from canonfact.text import Clause, Parser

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
        document: Document,
        beside: Sequence[Candidate] = (),
    ) -> list[Candidate]:
        """`beside` have met these rules already, and meet only the new candidates. They come back last."""
        found = {hit.name: self.pack.rules[hit.name] for hit in rules if candidates}
        now = by_key([*candidates, *beside])
        by_clause: dict[Clause, list[object]] = {}
        for candidate in candidates:
            by_clause.setdefault(candidate.clause, []).append(candidate.reading.key)
        for (name, rule), (clause, keys) in product(found.items(), by_clause.items()):
            if isinstance(rule, PairingRule) and (words := self._pairings[name].nonsense(clause)):
                reason = f"{quoted(words)} makes no sense. {rule.explanation}".strip()
                now |= {key: now[key].rule_out(name, reason) for key in keys}
            elif isinstance(rule, AmbiguityRule):
                now |= {key: self._unless_ambiguous(name, rule, now[key], document) for key in keys}
        for name, rule in found.items():
            if isinstance(rule, PairRule):
                for one, other in self._pairs(rule, list(now.values())):
                    now |= by_key(_settled(name, rule, now[one], now[other]))
        return list(now.values())

    def _unless_ambiguous(self, name: str, rule: AmbiguityRule, candidate: Candidate, document: Document) -> Candidate:
        if rule.rule_type == "ambiguous_subject":
            doubt = Effect(name, rule.explanation, cap=_NO_SUBJECT, withholds=True)
            return candidate if candidate.reading.who else candidate.given(doubt)
        vague = not candidate.reading.depends_on and self._is_vague(name, candidate, document)
        return candidate.limit(_VAGUE[rule.action], name, rule.explanation) if vague else candidate

    def _is_vague(self, name: str, candidate: Candidate, document: Document) -> bool:
        """The clause has the words of one of the rule's examples, or is nearer to one than to any of its own."""
        if _gist(candidate.clause) in self._vague_words[name]:
            return True
        index, rows = document.lookup.sources.index, self.pack.probe_rows.get(name)
        if (
            not rows
            or index is None
            or (candidate.evidence == "keyword" and self.pack.has_phrases(candidate.dimension))
        ):
            return False
        vector = document.encode().retrieve([candidate.clause]).query.vector
        return vector is not None and float(np.max(index.probes[rows] @ vector)) >= max(
            _SAME_MEANING, candidate.similarity
        )

    def _pairs(self, rule: PairRule, candidates: list[Candidate]) -> Iterator[tuple[object, object]]:
        """The keys of the likely candidates that stand near each other and on different sides of the rule."""
        sides = [set(self.pack.select(entry)) for entry in rule.dimensions]
        involved = [c for c in candidates if any(c.label in side for side in sides) and c.confidence >= _FACT_LIKE]
        involved.sort(key=lambda candidate: candidate.span)
        for at, one in enumerate(involved):
            for other in involved[at + 1 : at + 6]:
                if one.label != other.label and any(
                    one.label in a and other.label in b for a, b in permutations(sides, 2)
                ):
                    yield one.reading.key, other.reading.key


def _settled(name: str, rule: PairRule, one: Candidate, other: Candidate) -> list[Candidate]:
    if one.ruling or other.ruling or (one.subjects != other.subjects and set(one.subjects).isdisjoint(other.subjects)):
        return []
    if rule.rule_type != "incompatible":
        return [each.given(Effect(name, "kept as a separate fact")) for each in (one, other)]
    if not _simultaneous(one.clause, other.clause):
        return []
    weaker, stronger = sorted((other, one), key=lambda c: (c.evidence != "embedding", c.confidence, c.priority))
    weaker = weaker.rule_out(name, f"it can't hold together with {stronger.label}. {rule.explanation}".strip())
    return [replace(each, conflict=True) for each in (weaker, stronger)]


def _simultaneous(one: Clause, other: Clause) -> bool:
    if one.sentence is not other.sentence:
        return False
    first, second = sorted((one, other), key=lambda clause: clause.start)
    fronted = first.sentence.match_at(first.start - 1, "while") and first.link == "sentence"
    return first is second or (second.start - first.end <= 5 and bool(second.link == "while" or fronted))


def _gist(clause: Clause) -> frozenset[str]:
    """A clause's dictionary words, without its subject and the words that only carry grammar."""
    sentence = clause.sentence
    grammar: Final = ("pronoun", "plural", "speaker", "determiner", "adverb", "calendar", "punctuation", "genitive")
    return frozenset(
        sentence.tokens[at].word.lemma
        for at in clause.positions
        if at not in sentence.mentions and not sentence.has_word_class(at, *grammar)
    )
