"""Read a question over facts. Every word must be accounted for, or the question is declined."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime, time
from typing import Literal, NamedTuple

from canonfact.pack import Pack
from canonfact.pack.language import first_names
from canonfact.query.glossary import Glossary
from canonfact.query.inquiry import Inquiry
from canonfact.query.phrasebook import Declined, Phrasebook, Role
from canonfact.query.slot_words import Mention, SlotWords
from canonfact.query.slots import SlotValue
from canonfact.query.topics import Condition, TopicReader
from canonfact.query.wording import Wording, mended
from canonfact.text.numbers.amounts import DAY
from canonfact.text.numbers.periods import Period, periods
from canonfact.text.numbers.reference import Reference
from canonfact.text.subjects.roster import Roster

Kind = Literal["who", "count", "when", "whether", "what", "most"]
Counted = Literal["subjects", "times", "days", "notes"]
_OPENERS: tuple[Role, ...] = ("who", "which", "what", "count", "how_often", "when")
_NOUNS: tuple[Counted, ...] = ("subjects", "times", "days", "notes")
_FRAME: tuple[Role, ...] = (
    *_OPENERS,
    *_NOUNS,
    "most",
    "last",
    "first",
    "filler",
    "beyond",
    "denial",
    "never",
    "and",
    "whether",
)
_VERBAL = ("auxiliary", "verb", "inflected")
_MOST_WORDS = 60


@dataclass(frozen=True)
class Question:
    kind: Kind
    counted: Counted = "subjects"
    conditions: tuple[Condition, ...] = ()
    either: bool = False
    """Whether one of the conditions is enough."""
    never: bool = False
    subjects: tuple[str, ...] = ()
    period: Period | None = None
    slots: tuple[SlotValue, ...] = ()
    pick: Literal["first", "last"] | None = None
    everyone: str = ""
    """The word that was taken to mean all the subjects, if no phrasebook has it."""


class Known(NamedTuple):
    """What a question may name."""

    pack: Pack
    glossary: Glossary
    roster: Roster
    surnames: Mapping[str, Sequence[str]]
    slots: SlotWords
    read: Callable[[str], Inquiry]
    noun: str = ""
    """What the user calls a subject."""


def read_question(text: str, book: Phrasebook, known: Known, today: date) -> Question:
    wording = Wording(text, book)
    if len(wording.words) > _MOST_WORDS:
        raise Declined("tangled")
    return _Reader(mended(wording, known.glossary.everything, _Names(known)), known, today).question()


class _Names:
    """The words that must not be mended into others."""

    def __init__(self, known: Known) -> None:
        self._known = known

    def __contains__(self, word: object) -> bool:
        known = self._known
        return str(word) in known.roster or word in known.surnames or bool(known.slots.having(str(word)))


class _Reader:
    def __init__(self, wording: Wording, known: Known, today: date) -> None:
        self._wording, self._book, self._known, self._today = wording, wording.book, known, today
        self._everyone = ""

    def question(self) -> Question:
        wording = self._wording
        period, dated = self._period()
        mentions = self._known.slots.mentions(wording)
        subjects = self._subjects({at for each in mentions for at in each.span})
        mentions = [each for each in mentions if all(wording.words[at] for at in each.span)]
        slots = {at for each in mentions for at in each.span}
        self._refuse_what_is_beyond(slots)
        asks_whether = bool(self._book.match(wording.words, self._start(), "whether"))
        opener, after = self._opener()
        most, first, last = (bool(self._taken(role)) for role in ("most", "first", "last"))
        self._taken("filler")
        never = any(wording.phrases("never"))
        topics = TopicReader(wording, self._known.pack, self._known.glossary, self._known.read)
        noun = self._noun(opener, after, topics, slots)
        asks_whether = self._without_markers(topics) or asks_whether
        kind, counted = _kind(opener, noun, named=bool(subjects), whether=asks_whether, most=most)
        if opener == "count" and noun is None and not subjects:
            counted = self._unnamed_count(after)
        conditions, either = self._conditions(topics, slots, every=kind == "what")
        pick: Literal["first", "last"] | None = "last" if last else "first" if first else None
        values, period = self._slots(mentions, conditions, period, dated)
        return _checked(
            Question(kind, counted, conditions, either, never, subjects, period, values, pick, self._everyone)
        )

    def _start(self) -> int:
        wording, at = self._wording, 0
        while at < len(wording.words):
            end = self._book.past(wording.words, at, "filler") if wording.words[at][:1].isalnum() else at + 1
            if end == at:
                break
            at = end
        return at

    def _taken(self, *roles: Role) -> list[tuple[Role, range]]:
        found = [(phrase.role, span) for phrase, span in self._wording.phrases(*roles, among=_FRAME)]
        self._wording.take(at for _, span in found for at in span)
        return found

    def _period(self) -> tuple[Period | None, range]:
        wording = self._wording
        found = list(periods(wording.line, Reference(datetime.combine(self._today, time()), "past")))
        if len({period for period, _ in found}) > 1:
            raise Declined("unknown_time", wording.written(at for _, span in found for at in span))
        for _, span in found:
            wording.take(span)
            if wording.line.term(span.stop, "day_part"):  # Notes are dated by the day.
                raise Declined("narrowed", wording.written([span.stop]))
        return found[0] if found else (None, range(0))

    def _subjects(self, slotted: Collection[int]) -> tuple[str, ...]:
        wording, names, ends = self._wording, list[str](), list[int]()
        for at in wording.left:
            if wording.words[at] and (found := self._name_at(at, slotted=at in slotted)):
                name, end = found
                joined = ends and self._book.past(wording.line.words, ends[-1], "and", "or") == at
                title = at - 1 - (wording.line.word(at - 1) == ".")
                start = ends[-1] if joined else title if wording.line.word(title) in self._titles else at
                end += wording.line.word(end) == "s" and wording.text[wording.pieces[end].start - 1] != " "
                wording.take(range(start, end))
                names.append(name)
                ends.append(end)
        return tuple(dict.fromkeys(names))

    @property
    def _titles(self) -> set[str]:
        return self._book.dictionary.members("abbreviation")

    def _name_at(self, at: int, *, slotted: bool) -> tuple[str, int] | None:
        wording, roster = self._wording, self._known.roster
        word, capital = wording.words[at], wording.is_capitalized(at)
        ordinary = word in self._book.known or word in self._known.glossary.everything
        for end in range(min(at + roster.longest + 1, len(wording.words)), at, -1):
            if all(wording.words[at:end]) and (written := wording.written(range(at, end))) in roster:
                if end == at + 1 and ordinary and not (capital and (at or word not in self._book.known)):
                    return None
                if (subject := roster.resolve(written)).doubt:
                    raise Declined("unclear_subject", written)
                return subject.name, end
        if (bearers := self._known.surnames.get(word)) and (not ordinary or (capital and at)):
            if bearers[1:]:
                raise Declined("unclear_subject", wording.written([at]))
            return bearers[0], at + 1
        if ordinary or not word.isalpha() or slotted:
            return None
        written, common = wording.written([at]), wording.word(at).known
        if roster and not common and not (subject := roster.resolve(written)).doubt:
            return subject.name, at + 1
        if (word in first_names() and (capital or not common)) or (capital and at and not common):
            raise Declined("unknown_subject", written)
        return None

    def _slots(
        self, mentions: list[Mention], conditions: Sequence[Condition], period: Period | None, dated: range
    ) -> tuple[tuple[SlotValue, ...], Period | None]:
        """And the period, unless it is a slot's."""
        pack, words = self._known.pack, self._known.slots
        labels = [label for each in conditions for topic in each.topics for label in topic.labels]
        taken = {name for label in labels for name in pack.slots_of(label)} if labels else set(pack.slots)
        values = tuple(dict.fromkeys(words.chosen(each, self._wording, taken) for each in mentions))
        if len({each.name for each in values}) < len(values):
            raise Declined("tangled")
        due = words.due(period, dated, self._wording, taken, self._today) if period else None
        return ((*values, due), None) if due else (values, period)

    def _refuse_what_is_beyond(self, slotted: Iterable[int]) -> None:
        wording = self._wording
        for _, span in wording.phrases("beyond", "groups", among=_FRAME):
            if span[0] not in slotted:
                raise Declined("beyond", wording.written(span))
        for at in (at for at in wording.left if at not in slotted):
            unit = wording.line.term(at, "unit")
            if wording.line.term(at, "month", "weekday", "months") or (unit and unit.value > DAY):
                raise Declined("unknown_time", wording.written([at]))

    def _opener(self) -> tuple[Role | None, int]:
        """And where it ends. A "who" after another is a relative pronoun."""
        found = self._taken(*_OPENERS)
        roles = [role for at, (role, _) in enumerate(found) if not (at and role in ("who", "which", "what"))]
        joined = any(self._wording.line.before(span[0], "and") for _, span in found[1:])
        if len(set(roles)) > 1 or joined:
            raise Declined("tangled")
        return (found[0][0], found[0][1].stop) if found else (None, 0)

    def _noun(self, opener: Role | None, after: int, topics: TopicReader, slots: set[int]) -> Counted | None:
        """What is counted or listed. A word that names nothing in the pack, in a subject's place, names subjects."""
        wording = self._wording
        nouns = [(role, span) for phrase, span in wording.phrases(*_NOUNS) for role in _NOUNS if role == phrase.role]
        nouns += [("subjects", range(at, at + 1)) for at in wording.left if self._is_the_users_noun(at)]
        nouns = sorted((each for each in nouns if slots.isdisjoint(each[1])), key=lambda each: each[1].start)
        content = topics.content([at for at in wording.left if at >= after])
        if nouns:
            role, span = nouns[0]
            if role == "subjects" and opener in ("count", "which") and content and content[0] < span[0]:
                raise Declined("narrowed", wording.written(content[:1]))
            wording.take(at for each, own in nouns if each in (role, "subjects") for at in own)
            return role
        if opener not in ("count", "which", None) or len(content) < 2 or content[0] in slots:
            return None
        head, following = content[0], content[0] + 1
        plural = wording.words[head].endswith(self._book.plural_endings) or opener == "which"
        acts = following in wording.left and (
            topics.is_denied([following]) or not wording.word(following).classes.isdisjoint(_VERBAL)
        )
        described = bool(self._book.match(wording.line.words, following, "relative"))
        after_any = content[1] == following and bool(self._book.match(wording.line.words, head - 1, "any"))
        placed = (acts or described) and head <= after + 2 if opener else described or after_any
        if plural and placed and not topics.names_something([head]):
            self._everyone = wording.written([head])
            wording.take([head])
            return "subjects"
        return None

    def _is_the_users_noun(self, at: int) -> bool:
        """With `subject_key="dog"`, in "which dog" and "any dogs", but not in "who bit a dog"."""
        wording, noun = self._wording, self._known.noun
        forms = {noun, *(noun + ending for ending in self._book.plural_endings)}
        before = (each for each in wording.left if each < at and "determiner" not in wording.word(each).classes)
        first = all(self._book.match(wording.words, each, "whether") for each in before)
        return bool(noun) and wording.words[at] in forms and first and wording.words[at] not in self._book.known

    def _unnamed_count(self, after: int) -> Counted:
        """ "How many fell?" counts subjects, and "how many falls?" times."""
        wording = self._wording
        first = next(at for at in wording.left if at >= after) if wording.left[-1:] >= [after] else None
        if first is None:
            return "times"
        noun = (
            wording.words[first].endswith(self._book.plural_endings) and "auxiliary" not in wording.word(first).classes
        )
        verb = not wording.word(first).classes.isdisjoint(_VERBAL) or self._book.match(wording.words, first, "denial")
        compound = wording.line.word(first + 1).endswith(self._book.plural_endings) and first + 1 in wording.left
        return "subjects" if verb and not noun and not (compound and "verb" in wording.word(first).classes) else "times"

    def _without_markers(self, topics: TopicReader) -> bool:
        """Takes out the words that only mark a question. Auxiliaries stay, since they may be its verb."""
        wording = self._wording
        markers = [span for _, span in wording.phrases("whether") if not topics.is_denied(span)]
        own = [span for span in markers if span[1:] or wording.word(span[0]).classes & {"pronoun", "plural"}]
        wording.take(at for span in own for at in span)
        return bool(own)

    def _conditions(self, topics: TopicReader, slots: set[int], *, every: bool) -> tuple[tuple[Condition, ...], bool]:
        wording = self._wording
        links = list(wording.phrases("and", "or"))
        cuts = {at for _, span in links for at in span} | {at for at, word in enumerate(wording.words) if word == ","}
        parts: list[list[int]] = [[]]
        for at in sorted({*wording.left, *cuts}):
            parts = [*parts, []] if at in cuts else [*parts[:-1], [*parts[-1], at]]
        parts = [part for part in parts if [at for at in topics.content(part) if at not in slots or len(parts) == 1]]
        if len({phrase.role for phrase, _ in links}) > 1:
            raise Declined("tangled")
        either = any(phrase.role == "or" for phrase, _ in links)
        neither = either and bool(parts) and topics.is_denied(wording.left[: wording.left.index(parts[0][-1]) + 1])
        if not parts and any(topics.is_denied([at]) for at in wording.left):
            raise Declined("no_topic")
        loose = [at for at in wording.left if all(at not in part for part in parts)]
        if any(topics.is_denied([at]) for at in loose) and any(at in slots for at in loose):
            raise Declined("tangled")  # A slot's value can't be ruled out.
        conditions = []
        for part in parts:
            try:
                conditions.append(topics.condition(part, slots, denied=neither or topics.is_denied(part), every=every))
            except Declined:
                if not set(topics.content(part)) <= slots or topics.is_denied(part):
                    raise
        return tuple(dict.fromkeys(conditions)), either and not neither


def _kind(opener: Role | None, noun: Counted | None, *, named: bool, whether: bool, most: bool) -> tuple[Kind, Counted]:
    if most and (opener not in ("who", "which") or named):
        raise Declined("tangled")
    if opener in ("count", "how_often"):
        return "count", "times" if opener == "how_often" else noun or "times"
    if opener == "when" or (opener in ("which", "what") and noun == "days"):
        return "when", "days"
    if opener == "who" or (opener in ("which", "what") and noun in ("subjects", "notes")):
        return "most" if most else "who", "notes" if noun == "notes" else "subjects"
    if most:
        raise Declined("tangled")
    if opener:
        return "what", "times"
    return ("whether", "times") if whether or named else ("who", "subjects")


def _checked(question: Question) -> Question:
    conditions: Sequence[Condition] = question.conditions
    whole = all(topic.whole for each in conditions for topic in each.topics)
    if (
        not conditions
        and not question.slots
        and not (question.kind == "what" and (question.subjects or question.period))
    ):
        raise Declined("no_topic")
    if question.kind == "what" and not (whole or question.subjects):
        raise Declined("no_topic")  # "What is a fever?"
    several = len(conditions) > 1 and not question.either
    per_note = question.kind in ("most", "when") or (question.kind == "count" and question.counted != "subjects")
    if (several and per_note) or (question.kind in ("who", "most") and len(question.subjects) == 1):
        raise Declined("tangled")
    if (question.pick and question.kind not in ("when", "who", "what")) or (question.never and several):
        raise Declined("tangled")
    return question
