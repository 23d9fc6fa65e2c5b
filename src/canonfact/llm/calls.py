"""Check one call that came back against the pack and the conversation."""

import json
import re
import unicodedata
from functools import cached_property
from itertools import islice
from typing import Any, NamedTuple

from canonfact._util import printable, quoted
from canonfact.core import AttributeValue, Label, Span
from canonfact.errors import InputError
from canonfact.llm.schema import TOOL
from canonfact.llm.wire import Call
from canonfact.rules import Analysis
from canonfact.text import Clause, Parser, Subject, clean, fold

_LONGEST_ARGUMENTS = 100_000
_MOST_SUBJECTS = 100
_OCCURRENCES = 10
_LARGEST_NUMBER = 1e15
_TIME = re.compile(r"([01][0-9]|2[0-3]):[0-5][0-9]")
_WANTED = {"number": "a number", "time": "a time as HH:MM"}
_LETTER = "[A-Za-z0-9À-ɏ]"
_WORD_EDGE = f"(?:(?<!{_LETTER})|(?!{_LETTER}))"
_WRAPPING = " \n.\"'“”«»"


class Claim(NamedTuple):
    """A valid call. Whether the words assert it is still open."""

    label: Label
    confidence: float
    spans: list[Span]
    """Each place where its evidence occurs."""
    who: tuple[Subject, ...]
    others: tuple[str, ...]
    """Those that it names and the pack doesn't count as subjects."""
    attributes: dict[str, AttributeValue]
    slots: tuple[tuple[str, list[Span]], ...] = ()
    """Each one's name, and every place where its words occur."""


class CallChecker:
    """Its methods raise `InputError` with the words that the model is told."""

    def __init__(self, analysis: Analysis, parser: Parser) -> None:
        self._analysis, self._request, self._parser, self._pack = analysis, analysis.request, parser, parser.pack
        self._text = clean(self._request.text)
        self._said = fold(clean("\n".join([self._text, *(turn.content for turn in self._request.history)])))

    def claim(self, call: Call) -> Claim:
        arguments = _arguments(call)
        label = self._pack.checked(_text(arguments, "dimension"), _text(arguments, "value"))
        confidence = arguments.get("confidence", "")
        if not _is_number(confidence) or not 0 <= confidence <= 1:
            raise InputError("confidence must be a number from 0 to 1")
        who, others = self._subjects(arguments.get("subjects"))
        evidence = _text(arguments, "evidence")
        if not (spans := self._spans(evidence)):
            raise InputError(f"the evidence {quoted(evidence)} does not occur in the utterance")
        attributes, slots = self._attributes(arguments.get("attributes"), label), self._slots(arguments, label)
        return Claim(label, float(confidence), spans, who, others, attributes, slots)

    def _slots(self, arguments: dict[str, Any], label: Label) -> tuple[tuple[str, list[Span]], ...]:
        """The schema offers every slot for every value, so one that this value doesn't take is dropped."""
        given, found = (arguments.get("slots") or []) if self._pack.slots else [], []
        if not isinstance(given, list) or len(given) > _MOST_SUBJECTS or not all(isinstance(e, dict) for e in given):
            raise InputError("slots must be a list of objects, each with a name and a text")
        for entry in given:
            name, words = self._pack.slot_named(_text(entry, "name")), _text(entry, "text")
            if not (spans := self._spans(words)):
                raise InputError(f"the slot {name} must quote the utterance, and {quoted(words)} does not occur in it")
            found += [(name, spans)] if name in self._pack.slots_of(label) else []
        return tuple(found)

    def new_value(self, call: Call) -> tuple[str, str, str] | None:
        """The dimension, value and evidence of a call that quotes the utterance for a value which the pack lacks."""
        try:
            arguments = _arguments(call)
            dimension, value, evidence = (_text(arguments, name) for name in ("dimension", "value", "evidence"))
        except InputError:
            return None
        dimension, value = (printable(name.strip())[:100].replace("=", "_") for name in (dimension, value))
        dimension = next((name for name in self._pack.dimensions if name.casefold() == dimension.casefold()), dimension)
        known = {label.value.casefold() for label in self._pack.select(dimension)}
        if not (dimension and value) or value.casefold() in known or not (spans := self._spans(evidence)):
            return None
        return dimension, value, self._text[slice(*spans[0])]

    def _spans(self, evidence: str) -> list[Span]:
        """Case, spacing, the kind of apostrophe, quotation marks and a full stop are forgiven. Half a word is not."""
        if len(evidence) > 2 * len(self._text) + 10:
            return []
        forms = [evidence, *(unicodedata.normalize(form, evidence.strip(_WRAPPING)) for form in ("NFC", "NFD"))]
        for pattern in filter(None, map(_pattern, dict.fromkeys(map(clean, forms)))):
            found = (match.span() for match in islice(pattern.finditer(self._text), _OCCURRENCES))
            if spans := [span for span in found if clauses_under(span, self._analysis)]:
                return spans
        return []

    def _is_given(self, words: str) -> bool:
        """Whether they are in the utterance, the history or the roster."""
        if words in self._parser.with_own_roster(self._request.roster):
            return True
        pattern = _pattern(fold(clean(words))) if len(words) <= 2 * len(self._said) else None
        return bool(pattern and pattern.search(self._said))

    @cached_property
    def _mentioned(self) -> dict[str, Subject]:
        """The subjects that the conversation names, as it spelled them last."""
        earlier = [self._parser.parse(turn.content, self._request.roster) for turn in self._request.history]
        clauses = [clause for turn in (*earlier, self._analysis.utterance) for clause in turn.clauses]
        return {fold(mention.subject.name): mention.subject for clause in clauses for mention in clause.mentions}

    def _subjects(self, names: Any) -> tuple[tuple[Subject, ...], tuple[str, ...]]:
        if not isinstance(names, list) or len(names) > _MOST_SUBJECTS or not all(isinstance(n, str) for n in names):
            raise InputError("subjects must be a list of names")
        who: list[Subject] = []
        others = []
        for name in dict.fromkeys(map(str.strip, names)):
            if not self._is_given(name):
                raise InputError(f"the subject {quoted(name)} is not in the utterance, the history or the roster")
            if (meant := self._meant_by(name)) is None:
                others.append(name)
            else:
                who += meant
        return tuple(dict.fromkeys(who)), tuple(others)

    def _meant_by(self, name: str) -> list[Subject] | None:
        """A pronoun names nobody. One of the pack's `others`, or a word that states a fact, is no subject: None."""
        roster = self._parser.with_own_roster(self._request.roster)
        if name in roster:
            return [roster.resolve(name)]
        if known := self._mentioned.get(fold(name)):
            return [known]
        clauses = self._parser.parse(name, roster).clauses
        if any(clause.find("other") for clause in clauses):
            return None
        if mentions := [mention.subject for clause in clauses for mention in clause.mentions]:
            return [self._mentioned.get(fold(subject.name), subject) for subject in mentions]
        if not any(clause.has_content for clause in clauses):
            return []
        if self._pack.finds_names and not any(clause.unexplained() for clause in clauses):
            return None
        return [roster.resolve(name)]

    def _attributes(self, given: Any, label: Label) -> dict[str, AttributeValue]:
        """The schema offers every attribute for every value, so one that this value doesn't take is dropped."""
        if not isinstance(given, dict | None):
            raise InputError("attributes must be an object")
        found, constants, taken = {}, self._pack.value(label).attributes, self._pack.attributes_of(label)
        for name, value in (given or {}).items():
            if value is None or value == "" or name in constants:
                continue
            if name not in self._pack.lexicon.attributes:
                raise InputError(f"there is no attribute {quoted(name)}")
            if name in taken:
                kind = taken[name].type
                if not self._fits(kind, value):
                    wanted = _WANTED.get(kind, "words of the utterance or the history")
                    raise InputError(f"the attribute {name} must be {wanted}")
                found[name] = value
        return found

    def _fits(self, kind: str, value: Any) -> bool:
        if kind == "number":
            return _is_number(value)
        return isinstance(value, str) and bool(_TIME.fullmatch(value) if kind == "time" else self._is_given(value))


def clauses_under(span: Span, analysis: Analysis) -> list[Clause]:
    return [clause for clause in analysis.utterance.clauses if clause.span[0] < span[1] and span[0] < clause.span[1]]


def _arguments(call: Call) -> dict[str, Any]:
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


def _pattern(phrase: str) -> re.Pattern[str] | None:
    words = [re.sub("['’]", "['’]", re.escape(word)) for word in phrase.split()]
    return re.compile(_WORD_EDGE + r"\s+".join(words) + _WORD_EDGE, re.IGNORECASE) if words else None


def _is_number(value: Any) -> bool:
    return type(value) in (int, float) and abs(value) < _LARGEST_NUMBER


def _text(arguments: dict[str, Any], name: str) -> str:
    if not isinstance(value := arguments.get(name), str):
        raise InputError(f"{name} must be a string")
    return value
