"""How a pack's own examples are worded, which tells a cue that belongs to a value's meaning from one that undoes it."""

from collections import Counter
from collections.abc import Sequence
from functools import cache, cached_property, lru_cache
from statistics import fmean
from typing import NamedTuple, TypeVar

from canonfact.classifier.combiner import is_multi_label
from canonfact.classifier.probes import SpeechAct
from canonfact.core import Label
from canonfact.reading.thresholds import ECHO_SHARE, MIN_STATING_EXAMPLES, USUAL_SHARE, WHOLE_TEXT_CLAUSES
from canonfact.text import Clause, Parser
from canonfact.text.forms import form_of, is_courtesy, is_question, verb_of
from canonfact.text.scope import NEGATIONS

_SAMPLE, _WIDE_SAMPLE = 40, 200
Item = TypeVar("Item")


class ExampleFeatures(NamedTuple):
    plain: frozenset[str]
    """The lemmas of the words that no negation covers."""
    negated: frozenset[str]
    cues: frozenset[str]
    """The kinds of cue that it holds, with "negation" for any of those, "courtesy" and "inquiry"."""
    ordered: frozenset[str]
    """The verbs of its orders, with their particles."""
    told: frozenset[str]
    """The words of its statements and questions."""

    def is_echoed_by(self, said: set[str], least: int = 1) -> bool:
        """Whether these lemmas are most of its own."""
        own = self.plain | self.negated
        return len(own & said) >= max(least, ECHO_SHARE * len(own))


class Usage(NamedTuple):
    """How one value's examples are put."""

    examples: list[ExampleFeatures]
    plain: Counter[str]
    negated: Counter[str]
    cues: Counter[str]
    ordered: Counter[str]
    told: Counter[str]

    def is_usual(self, cue: str) -> bool:
        return self.cues[cue] >= max(USUAL_SHARE * len(self.examples), 1)


class Examples:
    def __init__(self, parser: Parser) -> None:
        self._parser, self._pack = parser, parser.pack
        self.usage, self.features = cache(self._usage), lru_cache(maxsize=20_000)(self._features)
        self._parse = lru_cache(maxsize=2 * _SAMPLE)(Parser.parse)  # Checks ask about one value's examples in turn.
        self.speech_acts: dict[tuple[str, Label], dict[SpeechAct, float]] = {}
        """The usual ones of each value, by index, as the check works them out."""

    @cached_property
    def multi_label(self) -> bool:
        return is_multi_label([each.labels for each in self._pack.exemplars])

    def _parsed(self, size: int) -> list[tuple[Clause, ...]]:
        texts = [each.text for each in self._pack.exemplars if each.labels]
        return [self._parser.parse(text).clauses for text in sample(texts, size)] or [()]

    @cached_property
    def are_whole_texts(self) -> bool:
        """Whether they are reports or messages of several clauses, each labelled as a whole."""
        return not self._pack.described and fmean(map(len, self._parsed(_SAMPLE))) >= WHOLE_TEXT_CLAUSES

    @cached_property
    def usual_length(self) -> float:
        """In words."""
        return max(fmean(sum(len(clause.positions) for clause in clauses) for clauses in self._parsed(_SAMPLE)), 1)

    @cached_property
    def stating_cues(self) -> frozenset[str]:
        """The kinds of cue that are how the pack's values are stated, as orders are in a pack of work orders.

        An example shows that if such a cue covers all of its clauses, since it is labelled all the same.
        """
        kinds = Counter[str]()
        for clauses in filter(None, self._parsed(_WIDE_SAMPLE)):
            own = [
                {scope.kind for scope in clause.scopes}
                for clause in clauses
                if clause.verb is not None or clause.scopes
            ]
            kinds.update(set.intersection(*own) - set(NEGATIONS) if own else ())
        return frozenset(kind for kind, count in kinds.items() if count >= MIN_STATING_EXAMPLES)

    @cached_property
    def rows(self) -> dict[Label, list[int]]:
        """Where each value's examples stand among the pack's exemplars."""
        rows: dict[Label, list[int]] = {}
        for row, exemplar in enumerate(self._pack.exemplars):
            for label in exemplar.labels:
                rows.setdefault(label, []).append(row)
        return rows

    def clauses(self, row: int) -> tuple[Clause, ...]:
        return self._parse(self._parser, self._pack.exemplars[row].text).clauses

    def _usage(self, label: Label) -> Usage:
        own = [self.features(self._pack.exemplars[row].text) for row in sample(self.rows.get(label, []))]
        plain, negated, *others = (
            Counter(item for each in own for item in each[at]) for at in range(len(ExampleFeatures._fields))
        )
        name = self.features(self._pack.in_words(label))
        plain.update(name.plain)
        negated.update(name.negated)
        return Usage(own, plain, negated, *others)

    def _features(self, text: str) -> ExampleFeatures:
        plain, negated, cues, ordered, told = (set[str]() for _ in ExampleFeatures._fields)
        for clause in (clauses := self._parse(self._parser.literal, text).clauses):
            scopes = [scope for scope in clause.scopes if scope.kind in NEGATIONS]
            for at, lemma in lemmas(clause).items():
                (negated if any(scope.start <= at < scope.end for scope in scopes) else plain).add(lemma)
            cues |= {scope.kind for scope in clause.scopes} | {
                name for mark in clause.marks if mark.tag.cue for name in (mark.role, mark.tag.key)
            }
            cues |= {"negation"} if scopes else set()
            if self._pack.reads_requests and (is_question(clause) or form_of(clause) == "statement"):
                cues |= {"inquiry"} if is_question(clause) else set()
                told |= {clause.sentence.tokens[at].word.lemma for at in clause.positions}
            elif self._pack.reads_requests:
                ordered.update(verb_of(clause))
        cues |= {"courtesy"} if any(map(is_courtesy, clauses[:1])) and "asking" not in cues else set()
        return ExampleFeatures(*map(frozenset, (plain, negated, cues, ordered, told)))


def sample(items: Sequence[Item], size: int = _SAMPLE) -> Sequence[Item]:
    return items[:: 1 + len(items) // (size + 1)]


def lemmas(clause: Clause) -> dict[int, str]:
    return {at: clause.sentence.tokens[at].word.lemma for at in clause.content()}
