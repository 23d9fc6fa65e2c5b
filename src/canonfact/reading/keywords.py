"""The candidates that a pack's phrases give, clause after clause, with what one clause borrows from its neighbours."""

from dataclasses import dataclass, field, replace

from canonfact.facts import Label
from canonfact.pack import Pack
from canonfact.printable import quoted
from canonfact.reading.assertion import DENIALS, apply_scope, assign, reaches_over, states_a_denial
from canonfact.reading.candidate import Candidate
from canonfact.reading.frames import Frame, Reading, families
from canonfact.text import Clause, Mark

_LISTING = ("and", "or", "but", "then", "comma", "colon", "pause", "correction")


@dataclass
class _Open:
    """What the clause before left to be continued, for one family of dimensions."""

    dimension: str | None = None
    candidate: Candidate | None = None
    valued: bool = False
    carried: bool = False
    """Its value was only borrowed from the clause before, so that one stated next replaces it."""
    has_topic: bool = False
    announced: bool = False
    """It was a heading, such as "Morning round:"."""
    waiting: list[tuple[Clause, Mark]] = field(default_factory=list)
    """Bare qualifiers, as in "a cracked and loose tile"."""


class KeywordReader:
    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self.candidates: list[Candidate] = []
        self.consumed: set[Clause] = set()
        """The clauses that only complete another, and need no reading of their own."""
        self._open: dict[str, _Open] = {}
        self._dropped: set[Candidate] = set()

    def read(self, clauses: list[Clause]) -> list[Candidate]:
        for clause in clauses:
            before = self._open
            # A clause with nothing in it, such as a time, interrupts no list.
            aside = clause.link == "correction" or not (any(clause.content()) or clause.mentions)
            self._open = dict(before) if aside else {}
            for family in families(clause, self.pack):
                frame = Frame(clause, self.pack, family)
                previous = before.get(family, _Open())
                heading = bool(frame.marks["container"]) and clause.verb is None
                self._open[family] = state = _Open(announced=heading)
                for reading in frame.readings():
                    self._take(frame, reading, previous, state)
        return [candidate for candidate in self.candidates if candidate not in self._dropped]

    def _take(self, frame: Frame, reading: Reading, previous: _Open, state: _Open) -> None:
        clause, earlier = frame.clause, previous.candidate
        weak = reading.evidence == "hint" and not reading.topic and reading.stray is None
        continues = (weak or not reading.anchor) and self._continues(frame, reading)
        lender = earlier if continues else None
        headed = (previous.announced and clause.link == "colon") or (
            reading.value and (previous.announced or previous.has_topic)
        )
        if not (reading.anchor or lender or (continues and headed)):
            self._keep_open(clause, reading, previous, state)
            return
        same_subject = earlier is None or earlier.clause.subjects == clause.subjects
        inherits = not reading.topic and not (
            reading.anchor and reading.anchor.role != "keyword" and frame.marks["container"]
        )
        inherits = inherits and (same_subject or lender is not None or not clause.unexplained())
        inherits = inherits and not frame.names_something_else(reading)
        name = reading.topic.tag.key if reading.topic else (inherits and previous.dimension) or frame.family
        carried = (
            self._carried_value(frame, reading, lender) if previous.valued or (lender and lender.affirmed) else None
        )
        value = reading.value.tag.value if reading.value else carried or self.pack.dimensions[frame.family].default
        if lender or not reading.anchor:
            reading = replace(reading, evidence="keyword")
        if value is None or (candidate := self._add(clause, Label(name, value), reading, lender)) is None:
            return
        for other, qualifier in previous.waiting if reading.topic and clause.link in ("and", "comma") else ():
            self._add(other, Label(name, qualifier.tag.value), Reading(value=qualifier), None)
            self.consumed.add(other)
        if earlier and same_subject and earlier.dimension == name and clause.link != "correction":
            self._refine(earlier, previous, candidate, reading, lent=lender is not None)
        dropped = candidate in self._dropped
        state.candidate = earlier if dropped else candidate
        state.dimension, state.carried = name, carried is not None
        state.valued = bool(reading.value or carried) or (previous.valued and dropped)
        state.has_topic = bool(reading.topic) or (inherits and previous.has_topic)

    def _keep_open(self, clause: Clause, reading: Reading, previous: _Open, state: _Open) -> None:
        """A topic or a qualifier alone states nothing yet."""
        if reading.topic:
            state.dimension, state.has_topic = reading.topic.tag.key, True
        elif reading.value and self._bare(clause):
            state.waiting = [*previous.waiting[-3:], (clause, reading.value)]
            state.announced = state.announced or previous.announced

    @staticmethod
    def _carried_value(frame: Frame, reading: Reading, lender: Candidate | None) -> str | None:
        """ "All the nails and screws": a bare topic takes the value before it, unless "but" sets it apart."""
        clause = frame.clause
        if not lender or reading.value or not reading.topic or frame.is_new(reading.topic) or clause.link == "but":
            return None
        return (lender.affirmed or lender.label).value if clause.reaches else lender.value

    def _refine(self, earlier: Candidate, previous: _Open, later: Candidate, reading: Reading, *, lent: bool) -> None:
        """ "Used the nails, about half" is one fact: a stated value replaces the default said of the same thing."""
        dimension = self.pack.dimensions[self.pack.family(later.dimension)]
        same_thing = lent or (bool(dimension.topics) and not (reading.topic and previous.has_topic))
        if earlier.ruling or later.ruling or not same_thing:
            return
        restated = previous.carried and not reading.topic and reading.value is not None and lent
        if restated or (earlier.value == dimension.default and later.value != dimension.default):
            self._drop(earlier, later)
            later.leans_on = earlier.leans_on
        elif later.value == dimension.default and earlier.value != dimension.default:
            self._drop(later, earlier)

    def _drop(self, dropped: Candidate, kept: Candidate) -> None:
        self._dropped.add(dropped)
        self.consumed.add(dropped.clause)
        kept.span = min(kept.span[0], dropped.span[0]), max(kept.span[1], dropped.span[1])
        kept.evidence = "keyword" if "keyword" in (kept.evidence, dropped.evidence) else kept.evidence

    def _bare(self, clause: Clause) -> bool:
        return len(clause.unexplained()) <= 1 and not any(clause.sentence.finite(at) for at in clause.unexplained())

    def _continues(self, frame: Frame, reading: Reading) -> bool:
        clause, sentence = frame.clause, frame.clause.sentence
        if reading.topic:
            listed = clause.link in _LISTING and all(
                sentence.among(at, "auxiliary") for at in clause.positions if sentence.finite(at)
            )
            return listed and self._bare(clause) and not clause.has("copula") and len(families(clause, self.pack)) <= 2
        others = [
            mark for mark in clause.find("keyword", "verb", "topic") if self.pack.family(mark.tag.key) != frame.family
        ]
        return (
            self._bare(clause)
            and not others
            and clause.actor != "unknown"
            and (clause.verb is None or not clause.unexplained())
        )

    def _add(self, clause: Clause, label: Label, reading: Reading, lender: Candidate | None) -> Candidate | None:
        marks = reading.marks
        span = clause.sentence.span(min(mark.start for mark in marks), max(mark.end for mark in marks))
        candidate = Candidate(
            label, clause, span, reading.evidence, marks, leans_on=lender, stray=_is_stray(clause, reading)
        )
        own = {at for mark in marks for at in mark.own}
        reaches = reaches_over(clause, own, own)
        denials = [reach for reach in reaches if reach.kind in DENIALS]
        if denials and _only_topic_lacks(reading, denials[0].kind, denials[0].start):
            return None
        if denials and states_a_denial(self.pack, label) and _is_denied_verb(clause, reading.value, denials[0].at):
            candidate.rule_out("denial", f"it is denied by {quoted(denials[0].cue)}")
        apply_scope(candidate, reaches, self.pack)
        if reading.stray is not None and clause.sentence.among(reading.stray, "calendar", "period"):
            candidate.rule_out("semantic_nonsense", f"a time can't be its object: {quoted(clause.text)}")
        assign(candidate, self.pack, marks[0].start)
        if lender and clause.link != "correction" and not clause.mentions and clause.actor == "subject":
            candidate.who = lender.who
        if lender and lender.ruling and lender.ruling.rule not in ("denial", "self_correction") and clause.verb is None:
            candidate.rule_out(lender.ruling.rule, lender.ruling.effect)
        self.candidates.append(candidate)
        return candidate


def _is_stray(clause: Clause, reading: Reading) -> bool:
    """An unknown object that the subject owns is likelier a rare topic than nonsense."""
    return reading.stray is not None and not clause.sentence.among(reading.stray - 1, "possessive")


def _is_denied_verb(clause: Clause, value: Mark | None, cue: int) -> bool:
    """ "Didn't refuse it" is no refusal, while "didn't use nothing" is one."""
    return value is not None and 0 < value.start - cue <= 2 and clause.sentence.tokens[value.start].content


def _only_topic_lacks(reading: Reading, kind: str, start: int) -> bool:
    """ "Used the nails without glue" says nothing of a refusal."""
    anchor: Mark | None = reading.anchor
    return kind == "lack" and reading.topic is not None and anchor is not None and anchor.end <= start
