"""Read requests: find how many an utterance holds, what each asks for, and what it says not to do."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from canonfact.facts import Label
from canonfact.head import choose_pieces
from canonfact.printable import quoted
from canonfact.reading.attributes import stated_in
from canonfact.reading.candidate import Candidate
from canonfact.reading.proposals import is_corrected_away, proposals
from canonfact.reading.targets import Target, follow_up, target_of
from canonfact.retrieval import Evidence
from canonfact.text import Clause, Mark, Parser, Utterance
from canonfact.text.roster import Roster

_WORTH_SHOWING = 0.2
_KEYWORD_WEIGHT = 2.5
_MAYBE_UNWANTED = 0.45
_SAME_REQUEST = ("or", "colon")


def read_requests(
    utterance: Utterance,
    parser: Parser,
    look: Callable[[str], Evidence],
    roster: Roster,
    earlier: Sequence[Candidate] = (),
    *,
    multi_label: bool = False,
) -> list[Candidate]:
    """`earlier` holds what the turn before asked for."""
    reader = _Reader(utterance, parser, look)
    if not utterance.clauses:
        return []
    if earlier and follow_up(utterance.clauses):
        groups = [(utterance.clauses, reader.repeated(earlier))]
    else:
        groups = reader.groups(multi_label)
    target = Target.of(earlier[-1], parser.pack) if earlier else None
    for clauses, candidates in groups:
        target = target_of(clauses, roster, target, parser.pack)
        for candidate in candidates:
            reader.describe(candidate, clauses, target)
    return [candidate for _, candidates in groups for candidate in candidates] + reader.refused


def _is_order(mark: Mark, clause: Clause) -> bool:
    """A hint that opens its clause as a verb does: "print", "file it"."""
    sentence = clause.sentence
    takes_object = (
        mark.end == clause.end or mark.end in sentence.mentions or sentence.among(mark.end, "determiner", "pronoun")
    )
    plain = sentence.tokens[mark.start].word.lemma == sentence.word(mark.start)
    return mark.start == sentence.skip(clause.start, "adverb", "function") and takes_object and plain


def _as_keyword(mark: Mark) -> Mark:
    return replace(mark, tag=mark.tag._replace(role="keyword"))


class _Reader:
    def __init__(self, utterance: Utterance, parser: Parser, look: Callable[[str], Evidence]) -> None:
        self.utterance, self.parser, self.pack, self.look = utterance, parser, parser.pack, look
        self.refused: list[Candidate] = []
        self.asides: dict[Clause, list[Clause]] = {}
        """For each wanted clause, the prohibitions that follow it."""

    def groups(self, multi_label: bool) -> list[tuple[list[Clause], list[Candidate]]]:
        wanted: list[Clause] = []
        refusing = False
        for clause in self.utterance.clauses:
            refusing = self._refuses(clause, carried=refusing and clause.link == "or")
            if not refusing:
                wanted.append(clause)
            elif wanted:
                self.asides.setdefault(wanted[-1], []).append(clause)
        if not wanted:
            return []
        if multi_label:
            return [(wanted, self._independent(wanted))]
        cuts = [at for at, clause in enumerate(wanted) if not at or clause.link not in _SAME_REQUEST] + [len(wanted)]
        found = []
        for start, end, probabilities in choose_pieces(
            len(cuts) - 1, lambda a, b: self._blend(wanted[cuts[a] : cuts[b]])
        ):
            clauses = wanted[cuts[start] : cuts[end]]
            evidence = self._evidence(clauses)
            if not self._marks(clauses):
                evidence = replace(evidence, probabilities=probabilities)
            found.append((clauses, self._rivals(clauses, evidence)))
        return found

    def repeated(self, earlier: Sequence[Candidate]) -> list[Candidate]:
        clauses = self.utterance.clauses
        span = clauses[0].span[0], clauses[-1].span[1]
        return [
            replace(source, clause=clauses[0], span=span, contest=None, marks=(), firings=[], attributes={})
            for source in earlier
        ]

    def describe(self, candidate: Candidate, clauses: Sequence[Clause], target: Target | None) -> None:
        pack = self.pack
        declared = pack.attributes_of(candidate.label)
        candidate.who = target.subjects if target else ()
        candidate.attributes |= pack.value(candidate.label).attributes
        nearby = [*clauses, *(aside for clause in clauses for aside in self.asides.get(clause, []))]
        for name, value in (entry for clause in nearby for entry in stated_in(clause, pack)):
            if name in declared:
                candidate.attributes.setdefault(name, value)
        for name, attribute in declared.items():
            if attribute.type == "target" and target:
                candidate.attributes[name] = target.text

    def _evidence(self, clauses: Sequence[Clause]) -> Evidence:
        if len(clauses) == len(self.utterance.clauses) and not any(map(self._wanted_end, clauses)):
            return self.look(self.parser.masked_text(self.utterance.text))
        parts = [
            self.parser.masked([replace(clause, end=self._wanted_end(clause) or clause.end)]) for clause in clauses
        ]
        joined = len(clauses) > 1 and not self.refused and not any(map(self._wanted_end, clauses))
        return self.look(self.parser.masked(clauses) if joined else ", ".join(parts))

    def _wanted_end(self, clause: Clause) -> int:
        """Where a clause turns to what is not wanted, "instead of" or a text attribute such as a constraint; else 0."""
        attributes = self.pack.lexicon.attributes
        turns = [
            m
            for m in clause.find("announcer")
            if attributes[m.tag.key].type == "text" and self._marks_before(clause, m)
        ]
        turns += [mark for mark in clause.find("prohibition") if self._marks_before(clause, mark)]
        return min((mark.start for mark in turns), default=0)

    @staticmethod
    def _marks_before(clause: Clause, turn: Mark) -> bool:
        return any(mark.end <= turn.start for mark in clause.find("keyword"))

    def _marks(self, clauses: Sequence[Clause]) -> list[Mark]:
        return [
            _as_keyword(mark) if _is_order(mark, clause) else mark
            for clause in clauses
            for mark in clause.find("keyword", "hint")
            if mark.start < (self._wanted_end(clause) or clause.end)
        ]

    def _blend(self, clauses: Sequence[Clause]) -> NDArray[Any]:
        """The head's view with the keywords' added, to decide where to split."""
        probabilities = self._evidence(clauses).probabilities
        keywords = sorted({self.pack.labels[mark.label] for mark in self._marks(clauses) if mark.role == "keyword"})
        if keywords:
            probabilities = probabilities.copy()
            probabilities[keywords] += _KEYWORD_WEIGHT
            probabilities /= 1 + _KEYWORD_WEIGHT * len(keywords)
        return probabilities

    def _rivals(self, clauses: Sequence[Clause], evidence: Evidence, more: Sequence[Label] = ()) -> list[Candidate]:
        marks = self._marks(clauses)
        span = clauses[0].span[0], clauses[-1].span[1]
        candidates = proposals(clauses[0], span, evidence, self.pack, [*more, *(mark.label for mark in marks)])
        for candidate in candidates:
            candidate.marks = tuple(mark for mark in marks if mark.label == candidate.label)
            if candidate.marks:
                candidate.evidence = "keyword" if any(mark.role == "keyword" for mark in candidate.marks) else "hint"
                candidate.contradicted = is_corrected_away(candidate)
        return candidates

    def _independent(self, clauses: Sequence[Clause]) -> list[Candidate]:
        evidence = self._evidence(clauses)
        likely = [self.pack.label_list[at] for at in np.flatnonzero(evidence.probabilities >= _WORTH_SHOWING)]
        candidates = self._rivals(clauses, evidence, likely)
        kept = [
            c for at, c in enumerate(candidates) if not at or c.label in likely or c.marks or c.tier == "correction"
        ]
        for candidate in kept:
            candidate.contest = None
        return kept

    def _refuses(self, clause: Clause, *, carried: bool) -> bool:
        sentence = clause.sentence
        opening = sentence.skip(clause.start, "adverb", "function")
        cue = next((mark for mark in clause.find("prohibition") if mark.start <= opening), None)
        asks = sentence.marked(clause.start, "question_opener")  # "Why don't you"
        if asks or (cue is None and not carried):
            return False
        evidence = self.look(self.parser.masked([clause]))
        nearest = evidence.hits[0] if evidence.hits else None
        if (
            nearest
            and nearest.labels
            and nearest.similarity >= 0.7
            and "prohibition" in self.parser.scope_of(nearest.text)
        ):
            return False  # The pack has requests that are put this way.
        rivals = self._rivals([clause], evidence)
        if rivals:
            likeliest = max(rivals, key=lambda rival: (rival.evidence == "keyword", rival.probability))
            words = sentence.quote(cue.start, cue.end) if cue else sentence.word(clause.start - 1)
            likeliest.contest = None
            if len(self.utterance.clauses) == 1 and likeliest.evidence == "embedding":
                likeliest.limit(_MAYBE_UNWANTED, "denial", f"{quoted(words)} may refuse it, or ask for it to stop")
            else:
                likeliest.rule_out("denial", f"it is not wanted, as shown by {quoted(words)}")
            self.refused.append(likeliest)
        return True
