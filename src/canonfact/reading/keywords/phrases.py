"""The readings that a pack's phrases give, clause after clause, with what one clause borrows from its neighbours."""

from dataclasses import dataclass, field, replace

from canonfact._util import quoted
from canonfact.core import Label
from canonfact.reading.checks.scope import apply_scopes, scopes_over, states_a_denial, unasserted
from canonfact.reading.checks.subject import assigned
from canonfact.reading.keywords.frames import Filling, Frame, families
from canonfact.reading.reading import Reading
from canonfact.reading.sheet import Sheet
from canonfact.text import Clause, PhraseMatch
from canonfact.text.scope import DENIALS

_LISTING = ("and", "or", "but", "then", "comma", "colon", "pause", "correction")


@dataclass
class _Open:
    """What the clause before left to be continued, for one family of dimensions."""

    dimension: str | None = None
    reading: Reading | None = None
    valued: bool = False
    carried: bool = False
    """Its value was only borrowed from the clause before, so that one stated next replaces it."""
    has_topic: bool = False
    announced: bool = False
    """It was a heading, such as "Morning round:"."""
    waiting: list[tuple[Clause, PhraseMatch]] = field(default_factory=list)
    """Bare qualifiers, as in "a cracked and loose tile"."""


class KeywordReader:
    def __init__(self, sheet: Sheet) -> None:
        self.pack, self.sheet = sheet.pack, sheet
        self.consumed: set[Clause] = set()
        """The clauses that only complete another, and need no reading of their own."""
        self.strays: set[object] = set()
        """The keys of the readings whose verb's object is an ordinary word, and none of the dimension's topics."""
        opened: dict[str, _Open] = {}
        for clause in sheet.clauses:
            before = opened
            # A clause with nothing in it, such as a time, interrupts no list.
            aside = clause.link == "correction" or not (clause.has_content or clause.mentions)
            opened = dict(before) if aside else {}
            for family in families(clause, self.pack):
                frame = Frame(clause, self.pack, family)
                previous = before.get(family, _Open())
                heading = bool(frame.marks["container"]) and clause.verb is None
                opened[family] = state = _Open(announced=heading)
                for filling in frame.fillings():
                    self._take(frame, filling, previous, state)

    def _take(self, frame: Frame, filling: Filling, previous: _Open, state: _Open) -> None:
        clause, earlier = frame.clause, previous.reading
        weak = filling.evidence == "hint" and not filling.topic and filling.stray is None
        continues = (weak or not filling.anchor) and self._continues(frame, filling)
        antecedent = earlier if continues else None
        headed = (previous.announced and clause.link == "colon") or (
            filling.value and (previous.announced or previous.has_topic)
        )
        if not (filling.anchor or antecedent or (continues and headed)):
            self._keep_open(clause, filling, previous, state)
            return
        same_subject = earlier is None or earlier.clause.subjects == clause.subjects
        inherits = not filling.topic and not (
            filling.anchor and filling.anchor.role != "keyword" and frame.marks["container"]
        )
        inherits = inherits and (same_subject or antecedent is not None or not clause.unexplained())
        inherits = inherits and not frame.names_something_else(filling)
        name = filling.topic.tag.key if filling.topic else (inherits and previous.dimension) or frame.family
        carried = (
            self._carried_value(frame, filling, antecedent)
            if previous.valued or (antecedent and antecedent.affirmed)
            else None
        )
        value = filling.value.tag.value if filling.value else carried or self.pack.dimensions[frame.family].default
        if antecedent or not filling.anchor:
            filling = replace(filling, evidence="keyword")
        if value is None or (reading := self._add(clause, Label(name, value), filling, antecedent)) is None:
            return
        for other, qualifier in previous.waiting if filling.topic and clause.link in ("and", "comma") else ():
            self._add(other, Label(name, qualifier.tag.value), Filling(value=qualifier), None)
            self.consumed.add(other)
        if earlier and same_subject and earlier.dimension == name and clause.link != "correction":
            self._refine(earlier, previous, reading, filling, lent=antecedent is not None)
        dropped = reading not in self.sheet
        state.reading = earlier if dropped else reading
        state.dimension, state.carried = name, carried is not None
        state.valued = bool(filling.value or carried) or (previous.valued and dropped)
        state.has_topic = bool(filling.topic) or (inherits and previous.has_topic)

    def _keep_open(self, clause: Clause, filling: Filling, previous: _Open, state: _Open) -> None:
        """A topic or a qualifier alone states nothing yet."""
        if filling.topic:
            state.dimension, state.has_topic = filling.topic.tag.key, True
        elif filling.value and self._bare(clause):
            state.waiting = [*previous.waiting[-3:], (clause, filling.value)]
            state.announced = state.announced or previous.announced

    @staticmethod
    def _carried_value(frame: Frame, filling: Filling, antecedent: Reading | None) -> str | None:
        """ "All the nails and screws": a bare topic takes the value before it, unless "but" sets it apart."""
        clause = frame.clause
        if not antecedent or filling.value or not filling.topic or frame.is_new(filling.topic) or clause.link == "but":
            return None
        return (antecedent.affirmed or antecedent.label).value if clause.scopes else antecedent.value

    def _refine(self, earlier: Reading, previous: _Open, later: Reading, filling: Filling, *, lent: bool) -> None:
        """ "Used the nails, about half" is one fact: a stated value replaces the default said of the same thing."""
        dimension = self.pack.dimensions[self.pack.family(later.dimension)]
        same_thing = lent or (bool(dimension.topics) and not (filling.topic and previous.has_topic))
        if earlier.ruling or later.ruling or not same_thing:
            return
        restated = previous.carried and not filling.topic and filling.value is not None and lent
        if restated or (earlier.value == dimension.default and later.value != dimension.default):
            self.sheet.put(replace(later, depends_on=self.sheet.latest(earlier).depends_on))
            self._drop(earlier, later)
        elif later.value == dimension.default and earlier.value != dimension.default:
            self._drop(later, earlier)

    def _drop(self, dropped: Reading, kept: Reading) -> None:
        self.sheet.absorb(dropped, into=kept)
        self.consumed.add(dropped.clause)

    def _bare(self, clause: Clause) -> bool:
        return len(clause.unexplained()) <= 1 and not any(clause.sentence.finite(at) for at in clause.unexplained())

    def _continues(self, frame: Frame, filling: Filling) -> bool:
        clause, sentence = frame.clause, frame.clause.sentence
        if filling.topic:
            listed = clause.link in _LISTING and all(
                sentence.has_word_class(at, "auxiliary") for at in clause.positions if sentence.finite(at)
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

    def _add(self, clause: Clause, label: Label, filling: Filling, antecedent: Reading | None) -> Reading | None:
        marks = filling.marks
        span = clause.sentence.span(min(mark.start for mark in marks), max(mark.end for mark in marks))
        reading = Reading(label, clause, span, filling.evidence, marks, depends_on=antecedent)
        own = {at for mark in marks for at in mark.own}
        reaches = scopes_over(clause, own, own)
        denials = [reach for reach in reaches if reach.kind in DENIALS]
        if denials and _only_topic_lacks(filling, denials[0].kind, denials[0].start):
            return None
        if denials and states_a_denial(self.pack, label) and _is_denied_verb(clause, filling.value, denials[0].at):
            reading = unasserted(reading, "denial", denials[0].cue)
        reading = apply_scopes(reading, reaches, self.pack)
        if filling.stray is not None and clause.sentence.has_word_class(filling.stray, "calendar", "period"):
            reading = reading.rule_out("semantic_nonsense", f"a time can't be its object: {quoted(clause.text)}")
        # An unknown object that the subject owns is likelier a rare topic than nonsense.
        if filling.stray is not None and not clause.sentence.has_word_class(filling.stray - 1, "possessive"):
            self.strays.add(reading.key)
        reading = assigned(reading, self.pack, marks[0].start)
        if antecedent and clause.link != "correction" and not clause.mentions and clause.actor == "subject":
            reading = replace(reading, who=antecedent.who)
        if antecedent and antecedent.ruling and antecedent.ruling.spreads and clause.verb is None:
            reading = reading.rule_out(antecedent.ruling.rule, antecedent.ruling.reason)
        self.sheet.put(reading)
        return reading


def _is_denied_verb(clause: Clause, value: PhraseMatch | None, cue: int) -> bool:
    """ "Didn't refuse it" is no refusal, while "didn't use nothing" is one."""
    return value is not None and 0 < value.start - cue <= 2 and clause.sentence.tokens[value.start].content


def _only_topic_lacks(filling: Filling, kind: str, start: int) -> bool:
    """ "Used the nails without glue" says nothing of a refusal."""
    return kind == "lack" and filling.topic is not None and filling.anchor is not None and filling.anchor.end <= start
