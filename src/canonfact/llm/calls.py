"""Check one call that came back, and make it a candidate under the same scope as any other."""

import json
import math
import re
from collections.abc import Iterator
from itertools import islice
from typing import Any

from canonfact.analysis import Analysis
from canonfact.errors import InputError
from canonfact.facts import AttributeValue, Label, Span
from canonfact.llm.schema import TOOL
from canonfact.llm.wire import Call
from canonfact.printable import quoted
from canonfact.reading import Candidate
from canonfact.reading.assertion import apply_scope, reaches_over, subjects_of
from canonfact.text import Clause, Parser, Subject
from canonfact.text.tokens import clean, fold

_LONGEST_ARGUMENTS = 100_000
_MOST_SUBJECTS = 100
_OCCURRENCES = 10
_SCOPE_RULES = ("denial", "question", "plan", "request", "condition", "self_correction", "range")
_TIME = re.compile(r"([01]\d|2[0-3]):[0-5]\d")


def arguments_of(call: Call) -> dict[str, Any]:
    if call.name != TOOL:
        raise InputError(f"there is no tool {quoted(call.name)}")
    arguments = call.arguments
    if isinstance(arguments, str):
        try:
            arguments = json.loads(arguments) if len(arguments) <= _LONGEST_ARGUMENTS else None
        except (ValueError, RecursionError):
            arguments = None
    if not isinstance(arguments, dict):
        raise InputError("its arguments are not a valid JSON object")
    return arguments


class CallChecker:
    """Its methods raise `InputError` with the words that the model is told."""

    def __init__(self, analysis: Analysis, parser: Parser) -> None:
        self._analysis, self._parser, self._pack = analysis, parser, parser.pack
        request = analysis.request
        self._said = fold(clean("\n".join([request.text, *(turn.content for turn in request.history)])))

    def candidate(self, call: Call) -> Candidate:
        arguments = arguments_of(call)
        label = self._pack.checked(_text(arguments, "dimension"), _text(arguments, "value"))
        confidence = arguments.get("confidence")
        if type(confidence) not in (int, float) or not 0 <= confidence <= 1:  # type: ignore[operator]
            raise InputError("confidence must be a number from 0 to 1")
        who = self._subjects(arguments.get("subjects"))
        attributes = self._attributes(arguments.get("attributes"), label)
        placed = [self._placed(label, span, who) for span in self.spans(_text(arguments, "evidence"))]
        if not placed:
            raise InputError(f"the evidence {quoted(arguments['evidence'])} does not occur in the utterance")
        candidate = min(placed, key=lambda each: (not set(who) <= set(each.clause.subjects), bool(each.ruling)))
        candidate.attributes |= attributes | self._pack.value(label).attributes
        candidate.probability = candidate.estimate = float(confidence)  # type: ignore[arg-type]
        candidate.score = 100 * candidate.estimate
        return candidate

    def spans(self, evidence: str) -> Iterator[Span]:
        """Letter case, spacing and the kind of apostrophe are forgiven. Half a word is no evidence."""
        text = clean(self._analysis.request.text)
        words = [re.sub("['’]", "['’]", re.escape(word)) for word in clean(evidence).split()]
        if not words or len(evidence) > 2 * len(text):
            return
        for found in islice(re.finditer(_whole(r"\s+".join(words)), text, re.IGNORECASE), _OCCURRENCES):
            if self._clauses(found.span()):
                yield found.span()

    def _clauses(self, span: Span) -> list[Clause]:
        return [c for c in self._analysis.utterance.clauses if c.span[0] < span[1] and span[0] < c.span[1]]

    def _occurs(self, text: str) -> bool:
        words = [re.escape(word) for word in fold(clean(text)).split()]
        return bool(words) and len(text) <= len(self._said) and bool(re.search(_whole(r"\s+".join(words)), self._said))

    def _subjects(self, subjects: Any) -> tuple[Subject, ...]:
        if (
            not isinstance(subjects, list)
            or len(subjects) > _MOST_SUBJECTS
            or not all(isinstance(s, str) for s in subjects)
        ):
            raise InputError("subjects must be a list of names")
        request = self._analysis.request
        written = {
            fold(m.subject.name): m.subject for clause in self._analysis.utterance.clauses for m in clause.mentions
        }
        found = []
        for name in map(str.strip, subjects):
            if name not in request.roster and not self._occurs(name):
                raise InputError(f"the subject {quoted(name)} is not in the utterance, the history or the roster")
            if fold(name) in written or name in request.roster or self._can_be_subject(name):
                found.append(written.get(fold(name)) or request.roster.resolve(name))
        return tuple(dict.fromkeys(found))

    def _can_be_subject(self, name: str) -> bool:
        """A pronoun names nobody, and one of the pack's `others` is no subject."""
        clauses = self._parser.parse(name).clauses
        return any(
            clause.mentions or (any(True for _ in clause.content()) and not clause.find("other")) for clause in clauses
        )

    def _attributes(self, given: Any, label: Label) -> dict[str, AttributeValue]:
        if not isinstance(given, dict | None):
            raise InputError("attributes must be an object")
        found, constants = {}, self._pack.value(label).attributes
        for name, value in (given or {}).items():
            if value is None or name in constants:
                continue
            attribute = self._pack.lexicon.attributes.get(name)
            if attribute is None:
                raise InputError(f"there is no attribute {quoted(name)}")
            if attribute.type == "number":
                valid, wanted = type(value) in (int, float) and abs(value) < 1e15 and math.isfinite(value), "a number"
            elif attribute.type == "time":
                valid, wanted = isinstance(value, str) and bool(_TIME.fullmatch(value)), "a time as HH:MM"
            else:
                said = isinstance(value, str) and (self._occurs(value) or value in self._analysis.request.roster)
                valid, wanted = said, "words of the utterance or the history"
            if not valid:
                raise InputError(f"the attribute {name} must be {wanted}")
            if name in self._pack.attributes_of(label):
                found[name] = value
        return found

    def _placed(self, label: Label, span: Span, who: tuple[Subject, ...]) -> Candidate:
        clauses = self._clauses(span)
        twins = [
            c
            for c in self._analysis.proposed
            if label in (c.label, c.affirmed) and (c.evidence != "embedding" or self._pack.reads_requests)
        ]
        theirs = [twin for twin in twins if set(twin.who) & set(who)] or [
            twin for twin in twins if not twin.who or not who or twin.clause in clauses
        ]
        near = [twin for twin in theirs if twin.clause in clauses]
        twin = min(near or theirs, key=lambda each: bool(each.ruling) or each.label != label, default=None)
        clause = twin.clause if twin and near else max(clauses, key=lambda each: self._likelihood(each, label))
        candidate = Candidate(label, clause, span, "llm", who=who, priority=self._pack.value(label).priority)
        candidate.hits = next((each.hits for each in self._analysis.proposed if each.clause is clause), ())
        if twin and twin.label != label:
            candidate.rule_out("denial", f"the words deny it, and state {twin.label}")
        elif twin and twin.ruling and twin.ruling.rule in (*_SCOPE_RULES, "other_subject"):
            candidate.rule_out(twin.ruling.rule, twin.ruling.effect)
        elif twin and near:
            candidate.attributes = dict(twin.attributes)
        elif not self._pack.reads_requests:
            self._scope(candidate)
        return candidate

    def _likelihood(self, clause: Clause, label: Label) -> float:
        evidence = self._analysis.lookup.evidence(self._parser.masked([clause]))
        return float(evidence.probabilities[self._pack.labels[label]])

    def _scope(self, candidate: Candidate) -> None:
        clause, (start, end) = candidate.clause, candidate.span
        tokens = clause.sentence.tokens
        inside = [at for at in clause.content() if tokens[at].start < end and start < tokens[at].end]
        positions = inside or list(clause.positions)
        idioms = {at for mark in clause.find("keyword", "qualifier") for at in mark.own}
        apply_scope(candidate, reaches_over(clause, positions, idioms), self._pack, convert=False)
        if clause.actor == "other" and subjects_of(clause, self._pack, candidate.dimension, positions[-1]) is None:
            candidate.rule_out("other_subject", f"it is said of {quoted(clause.actor_text)}, who is no subject")
        for mark in clause.find("refutes"):
            if mark.label == candidate.label:
                candidate.rule_out("range", f"the reading is outside the range of {mark.label}")


def _whole(pattern: str) -> str:
    letter = "[A-Za-z0-9À-ɏ]"
    return rf"(?:(?<!{letter})|(?!{letter})){pattern}(?:(?!{letter})|(?<!{letter}))"


def _text(arguments: dict[str, Any], name: str) -> str:
    if not isinstance(value := arguments.get(name), str):
        raise InputError(f"{name} must be a string")
    return value
