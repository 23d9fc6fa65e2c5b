"""Write a `FactQuery` for a question. Every word must be accounted for, or the question is declined."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any

from canonfact.core import Label
from canonfact.pack import Pack
from canonfact.query.catalog import Catalog
from canonfact.query.fact_query import NOT, Counted, FactQuery, Kind
from canonfact.query.glossary import Glossary, has_word, is_manner, is_state
from canonfact.query.inquiry import Inquiry
from canonfact.query.naming import Naming, Noun
from canonfact.query.phrasebook import Declined, Phrasebook, Role, words_of
from canonfact.query.slot_words import Mention, SlotWords
from canonfact.query.tokens import QuestionTokens, mended
from canonfact.query.topics import Topic, TopicReader
from canonfact.text.numbers.amounts import DAY
from canonfact.text.numbers.numerals import whole
from canonfact.text.numbers.periods import Period

_OPENERS: tuple[Role, ...] = ("who", "which", "what", "count", "how_often", "when")
_COUNTED: dict[Role, Counted] = {"times": "facts", "days": "days", "notes": "notes"}
_PERIODIC: dict[Role, str] = {"daily": "day", "weekly": "week", "monthly": "month"}
_FRAME: tuple[Role, ...] = (
    *_OPENERS, *_COUNTED, "subjects", "most", "last", "first", "filler", "beyond", "denial", "never", "and", "whether",
    "now", "repeatedly",
)  # fmt: skip
_VERBAL = ("auxiliary", "verb", "inflected")
_MOST_WORDS = 60


@dataclass(frozen=True)
class Known:
    """What a question may name."""

    pack: Pack
    glossary: Glossary
    catalog: Catalog
    slots: SlotWords
    read: Callable[[str], Inquiry]

    def __contains__(self, word: object) -> bool:
        """Whether it is a name, which must not be mended into another word."""
        catalog, text = self.catalog, str(word)
        named = text in catalog.roster or text in catalog.surnames or bool(self.slots.having(text))
        return named or any(text in values for values in catalog.metadata.values())


def read_question(text: str, book: Phrasebook, known: Known, today: date) -> FactQuery:
    tokens = QuestionTokens(text, book)
    if len(tokens.words) > _MOST_WORDS:
        raise Declined("tangled")
    own = words_of(" ".join([*known.catalog.types.values(), *known.catalog.metadata]))
    plurals = {word + ending for word in own for ending in ("", *book.plural_endings[:1])}
    return _Reader(mended(tokens, known.glossary.everything | plurals, known), known, today).query()


class _Reader:
    """Each step takes its words out of the question, and sets the fields of the query that they give."""

    def __init__(self, tokens: QuestionTokens, known: Known, today: date) -> None:
        self._tokens, self._book, self._known, self._today = tokens, tokens.book, known, today
        self._naming = Naming(tokens, known.catalog, known.glossary)
        self._topics = TopicReader(tokens, known.pack, known.glossary, known.read, of_things=known.catalog.of_things)
        self._fields: dict[str, Any] = {}

    def query(self) -> FactQuery:
        tokens, fields = self._tokens, self._fields
        metadata = list(self._naming.metadata(keyed=True))
        period, dated = self._period()
        mentions = self._known.slots.mentions(tokens)
        slotted = {at for each in mentions for at in each.span}
        metadata += self._naming.metadata(keyed=False, but=slotted)
        fields["subjects"] = self._naming.subjects(slotted)
        fields["metadata"] = _one_each(metadata)
        self._at_least()
        mentions = [each for each in mentions if all(tokens.words[at] for at in each.span)]
        slotted = {at for each in mentions for at in each.span}
        opener = self._frame(slotted)
        now = self._taken("now")
        topics, either = self._read_topics(slotted)
        self._facts(topics, either=either)
        period = self._slots(mentions, topics, period, dated)
        fields["period"] = period and "/".join("" if day in Period() else str(day) for day in period)
        self._state(topics, now)
        self._about_things(topics, opener)
        return _checked(FactQuery(**fields), topics)

    def _taken(self, *roles: Role) -> list[tuple[Role, range]]:
        found = [(phrase.role, span) for phrase, span in self._tokens.phrases(*roles, among=_FRAME)]
        self._tokens.take(at for _, span in found for at in span)
        return found

    def _period(self) -> tuple[Period | None, range]:
        tokens = self._tokens
        numbers = [at for at in tokens.left if at and tokens.words[at].isdigit()]
        names = [at for at in numbers if tokens.written([at - 1, at]) in self._known.catalog.roster]  # "Lift 2 May"
        found = [each for each in tokens.periods(self._today, but=names) if any(tokens.words[at] for at in each[1])]
        if len({period for period, _ in found}) > 1:
            raise Declined("unknown_time", tokens.written(at for _, span in found for at in span))
        for _, span in found:
            tokens.take(span)
            if tokens.line.term(span.stop, "day_part") and tokens.words[span.stop]:  # Notes are dated by the day.
                raise Declined("narrowed", tokens.written([span.stop]))
        return found[0] if found else (None, range(0))

    def _at_least(self) -> None:
        """ "Twice", "more than 3 times", "at least 2 leaks", "3 or more times"."""
        tokens, book = self._tokens, self._book
        if self._taken("repeatedly"):
            self._fields["at_least"] = 2
        for at in tokens.left:
            lead = book.match(tokens.words, at, "at_least", "more_than")
            start = book.past(tokens.words, at, "at_least", "more_than")
            multiple = book.multiples.get(tokens.line.word(start))
            number = (multiple, start + 1) if multiple else whole(tokens.line, start)
            if number is None or not all(tokens.words[at : number[1]]):
                continue
            middle = book.past(tokens.words, number[1], "or_more")
            after = book.past(tokens.words, middle, "times")
            end = book.past(tokens.words, after, "or_more")
            bounded, times = bool(lead) or middle > number[1] or end > after, bool(multiple) or after > middle
            # In "drank more than 2 bottles" and "a fever of at least 39", the number counts no facts.
            before = [each for each in range(at) if tokens.words[each] and tokens.tells(each)]
            counts = tokens.line.word(end).isalpha() and self._topics.counts_facts(end, before)
            if (times and (bounded or number[0] > 1)) or (bounded and counts):
                self._fields["at_least"] = max(1, number[0] + (lead is not None and lead.role == "more_than"))
                tokens.take(range(at, end))
                return

    def _frame(self, slotted: Collection[int]) -> Role | None:
        """Sets what is answered, counted and grouped. Returns the role of the question's opening words."""
        tokens, fields = self._tokens, self._fields
        nouns = [noun for noun in self._naming.nouns() if noun.span.start not in slotted]
        per = self._per(nouns)
        most = self._ranking(nouns)
        self._refuse_what_is_beyond({*slotted, *(at for noun in nouns for at in noun.span if self._is_asked(noun))})
        whether = tokens.is_at(self._start(), "whether")
        opener, after = self._opener()
        picks = [role for role, _ in self._taken("first", "last")]
        fields["pick"] = picks[0] if picks else None
        self._taken("filler")
        noun = self._noun(nouns, opener, after)
        whether = self._without_markers() or whether
        if noun not in (None, "subject", *_COUNTED.values()):
            fields["group_by"] = noun
        elif most:
            listed = "subject" if noun == "subject" or opener == "who" else "day" if opener == "when" else "value"
            fields["group_by"] = listed
        lists = opener == "who" or (opener in ("which", "what") and noun == "subject") or (whether and not opener)
        if per and (lists or picks or "group_by" in fields or "at_least" in fields):
            raise Declined("beyond", per[1])
        if len(set(picks)) > 1 or (most and (picks or (whether and not opener))):
            raise Declined("tangled")
        if per:
            fields["group_by"] = per[0]
        fields["answer"], fields["count"] = self._kind(opener, noun, after, whether=whether, ranked=most)
        # "Did all the pumps leak?" and "how many different faults?" would be answered without that word.
        leads = [tokens.lead(each.span.start) for each in nouns] + [each.span.start - 1 for each in nouns]
        ignored = [at for at in leads if tokens.is_at(at, "all") and fields["answer"] == "whether"]
        if (fields["answer"], fields["count"]) == ("count", "facts") and noun != "facts":
            ignored += [at for at in range(len(tokens.words)) if tokens.is_at(at, "distinct")]
        if ignored:
            raise Declined("beyond", tokens.written(ignored[:1]))
        return opener

    def _per(self, nouns: list[Noun]) -> tuple[str, str] | None:
        """The group of "per machine" or "weekly", and its words."""
        tokens = self._tokens
        found = [(_PERIODIC[role], tokens.written(span)) for role, span in self._taken(*_PERIODIC)]
        for _, span in list(tokens.phrases("per")):
            noun = next((noun for noun in nouns if noun.span.start == span.stop), None)
            follows = span.stop in tokens.left and self._topics.dimension_called([span.stop])
            if noun or (follows and not any(each.group == "subject" for each in nouns)):
                found.append((noun.group if noun else "value", tokens.written(span)))
                tokens.take([*span, *(noun.span if noun else ())])
                self._of_type(noun)
                for each in [each for each in nouns if each is noun or (follows and each.group == "value")]:
                    tokens.take(each.span)
                    nouns.remove(each)
        if len({group for group, _ in found}) > 1:
            raise Declined("tangled")
        return found[0] if found else None

    def _ranking(self, nouns: Sequence[Noun]) -> bool:
        """ "The most", "top 3", "which 2 machines had the most", "rank"."""
        tokens = self._tokens
        things: tuple[Role, ...] = ("bare_most",) if self._known.catalog.of_things else ()
        found = self._taken("most", "top", "rank", *things)
        if any(role != "rank" for role, _ in found):
            self._fields["top"] = 1
            starts = {*(span.start for _, span in found), *(noun.span.start for noun in nouns)}
            for at in tokens.left:
                number = whole(tokens.line, at)
                after_top = any(role == "top" and span.stop == at for role, span in found)
                if number and number[0] and (after_top or number[1] in starts):
                    self._fields["top"] = number[0]
                    tokens.take(range(at, number[1]))
        return bool(found)

    def _is_asked(self, noun: Noun) -> bool:
        """Whether it is what the question lists: "which shift", "the top 3 weeks"."""
        tokens = self._tokens
        lead = tokens.lead(noun.span.start)
        before = [at for at in tokens.left if at <= lead]
        of_values = noun.group == "value" and self._topics.dimension_called(before)  # "The top 3 alarm types"
        ranked = "top" in self._fields and bool(of_values or not any(map(tokens.tells, before)))
        return noun.group == "subject" or ranked or tokens.is_at(lead, "which", "what")

    def _of_type(self, noun: Noun | None) -> None:
        if noun and noun.types:
            self._naming.refuse_denied(noun.span)
            if self._fields["subjects"]:
                raise Declined("narrowed", self._tokens.written(noun.span))
            self._fields["subject_types"] = (*self._fields.get("subject_types", ()), *noun.types)

    def _refuse_what_is_beyond(self, understood: Collection[int]) -> None:
        tokens = self._tokens
        for _, span in tokens.phrases("beyond", "groups", among=_FRAME):
            if span[0] not in understood:
                raise Declined("beyond", tokens.written(span))
        for at in (at for at in tokens.left if at not in understood):
            unit = tokens.line.term(at, "unit")
            if tokens.line.term(at, "month", "weekday", "months") or (unit and unit.value > DAY):
                raise Declined("unknown_time", tokens.written([at]))

    def _start(self) -> int:
        tokens, at = self._tokens, 0
        while at < len(tokens.words):
            end = self._book.past(tokens.words, at, "filler") if tokens.words[at][:1].isalnum() else at + 1
            if end == at:
                break
            at = end
        return at

    def _opener(self) -> tuple[Role | None, int]:
        """And where it ends. A "who" after another is a relative pronoun."""
        found = self._taken(*_OPENERS)
        roles = [role for at, (role, _) in enumerate(found) if not (at and role in ("who", "which", "what"))]
        roles = roles[:1] if "top" in self._fields and roles[1:] == ["count"] else roles  # "The most number of"
        joined = any(self._tokens.line.before(span[0], "and") for _, span in found[1:])
        if len(set(roles)) > 1 or joined:
            raise Declined("tangled")
        return (found[0][0], found[0][1].stop) if found else (None, 0)

    def _noun(self, nouns: list[Noun], opener: Role | None, after: int) -> str | None:
        """What is counted or listed: a group's name, or "facts", "days" or "notes"."""
        tokens = self._tokens
        counted = [Noun(_COUNTED[phrase.role], span) for phrase, span in tokens.phrases(*_COUNTED)]
        asked = [noun for noun in nouns if self._is_asked(noun) and any(tokens.words[at] for at in noun.span)]
        heads: list[Noun] = []
        for noun in sorted([*counted, *asked], key=lambda noun: noun.span.start):
            self._of_type(noun)
            # "How many pump leaks" counts leaks.
            singular = not tokens.line.word(noun.span[-1]).endswith(self._book.plural_endings)
            compound = tokens.line.word(noun.span.stop).endswith(self._book.plural_endings)
            kind = noun.types or tokens.is_at(noun.span.start, "things")
            before = [at for at in tokens.left if after <= at < noun.span.start]
            leads = not (self._topics.content(before) or (kind and self._topics.dimension_called(before)))
            if kind and (not leads or (singular and compound and opener != "which" and "top" not in self._fields)):
                if not leads and opener in ("count", "which") and tokens.tells(noun.span.start - 1):
                    raise Declined("narrowed", tokens.written([noun.span.start - 1]))
                tokens.take(noun.span)
            elif not heads or noun.group in (heads[0].group, "subject"):
                if not heads and noun.group == "subject" and opener in ("count", "which") and not leads:
                    content = self._topics.content([at for at in tokens.left if at >= after])
                    raise Declined("narrowed", tokens.written(content[:1]))
                heads.append(noun)
                tokens.take(noun.span)
        return heads[0].group if heads else None

    def _kind(
        self, opener: Role | None, noun: str | None, after: int, *, whether: bool, ranked: bool
    ) -> tuple[Kind, Counted]:
        group, named = self._fields.get("group_by"), bool(self._fields["subjects"])
        units: dict[str | None, Counted] = {"subject": "subjects", "days": "days", "notes": "notes", "facts": "facts"}
        if ranked:
            return ("who", "subjects") if group == "subject" else ("what", "facts")
        if opener == "count" and noun is None and not named:
            return "count", self._unnamed_count(after)
        if opener in ("count", "how_often") or (group and not opener):
            return "count", "facts" if opener == "how_often" else units.get(noun, "facts")
        if opener == "when" or (opener in ("which", "what") and noun == "days"):
            return "when", "days"
        if opener == "who" or (opener in ("which", "what") and noun in ("subject", "notes")):
            return "who", "notes" if noun == "notes" else "subjects"
        if opener:
            return "what", "facts"
        return ("whether", "facts") if whether or named else ("who", "subjects")

    def _unnamed_count(self, after: int) -> Counted:
        """ "How many fell?" counts subjects, and "how many falls?" facts."""
        tokens = self._tokens
        first = next((at for at in tokens.left if at >= after), None)
        if first is None:
            return "facts"
        classes, endings = tokens.word(first).classes, self._book.plural_endings
        noun = tokens.words[first].endswith(endings) and "auxiliary" not in classes
        verb = not classes.isdisjoint(_VERBAL) or tokens.is_at(first, "denial")
        compound = tokens.line.word(first + 1).endswith(endings) and first + 1 in tokens.left
        return "subjects" if verb and not noun and not (compound and "verb" in classes) else "facts"

    def _without_markers(self) -> bool:
        """Takes out the words that only mark a question. Auxiliaries stay, since they may be its verb."""
        tokens = self._tokens
        markers = [span for _, span in tokens.phrases("whether") if not self._topics.is_denied(span)]
        own = [span for span in markers if span[1:] or tokens.word(span[0]).classes & {"pronoun", "plural"}]
        tokens.take(at for span in own for at in span)
        return bool(own)

    def _read_topics(self, slotted: set[int]) -> tuple[list[Topic], bool]:
        """And whether one of them is enough."""
        tokens, topics = self._tokens, self._topics
        links = list(tokens.phrases("and", "or"))
        cuts = {at for _, span in links for at in span} | {at for at, word in enumerate(tokens.words) if word == ","}
        parts: list[list[int]] = [[]]
        for at in sorted({*tokens.left, *cuts}):
            parts = [*parts, []] if at in cuts else [*parts[:-1], [*parts[-1], at]]
        parts = [
            part
            for part in parts
            if [at for at in topics.content(part) if at not in slotted or len(parts) == 1]
            or topics.dimension_called(part)
        ]
        if parts[1:] and len({phrase.role for phrase, _ in links}) > 1:
            raise Declined("tangled")
        either = any(phrase.role == "or" for phrase, _ in links)
        neither = either and bool(parts) and topics.is_denied(tokens.left[: tokens.left.index(parts[0][-1]) + 1])
        loose = [at for at in tokens.left if all(at not in part for part in parts)]
        if topics.is_denied(loose):  # It rules out a name or a slot's value, which no filter can.
            raise Declined("tangled" if parts else "no_topic")
        found = []
        for part in parts:
            try:
                found.append(topics.topic(part, slotted, denied=neither or topics.is_denied(part)))
            except Declined:
                if not set(topics.content(part)) <= slotted or topics.is_denied(part):
                    raise
        return found, either and not neither

    def _facts(self, topics: Sequence[Topic], *, either: bool) -> None:
        together, denied = any(topic.asks[1:] for topic in topics), bool(topics) and all(t.denied for t in topics)
        never = any(self._tokens.phrases("never"))
        facts = [NOT * (topic.denied and not denied) + str(ask) for topic in topics for ask in topic.asks]
        if topics[1:] and (together or (never and not either)):
            raise Declined("tangled")
        self._fields |= {
            "facts": tuple(dict.fromkeys(facts)),
            "match": "together" if together else "all" if set(facts[1:]) - set(facts[:1]) and not either else "any",
            "status": "accepted" if not denied else "never" if never else "denied",
            "opposites": tuple(dict.fromkeys(str(label) for topic in topics for label in topic.opposites)),
        }

    def _slots(
        self, mentions: list[Mention], topics: Sequence[Topic], period: Period | None, dated: range
    ) -> Period | None:
        """Returns the period, unless it is a slot's."""
        pack, words = self._known.pack, self._known.slots
        labels: list[Label] = [label for topic in topics for ask in topic.asks for label in pack.select(str(ask))]
        taken = {name for label in labels for name in pack.slots_of(label)} if labels else set(pack.slots)
        due = words.due(period, dated, self._tokens, taken, self._today) if period else None
        chosen = [words.chosen(each, self._tokens, taken) for each in mentions]
        self._fields["slots"] = _one_each([*chosen, due] if due else chosen)
        return None if due else period

    def _state(self, topics: Sequence[Topic], now: Sequence[tuple[Role, range]]) -> None:
        """ "Still down" and "is down" ask for the latest state. Nothing says when another kind of fact has ended."""
        tokens, fields, pack = self._tokens, self._fields, self._known.pack
        dimensions = [ask.dimension for topic in topics for ask in topic.asks]
        if now and not (dimensions and all(is_state(pack, name) or is_manner(pack, name) for name in dimensions)):
            raise Declined("beyond", self._tokens.written(now[0][1]))
        words = [at for at in range(len(tokens.words)) if "preposition" not in tokens.word(at).classes]
        tenses = [tokens.is_at(at, "present") for at in words if tokens.is_at(at, "present", "event", "relative")]
        plain = tenses[-1:] == [True]
        counts = fields["answer"] == "when" or (fields["answer"] == "count" and fields["count"] != "subjects")
        shaped = counts or any(fields.get(name) for name in ("period", "pick", "top", "at_least"))
        fields["latest"] = bool(
            now or (plain and not shaped and dimensions and all(is_state(pack, name) for name in dimensions))
        )

    def _about_things(self, topics: Sequence[Topic], opener: Role | None) -> None:
        tokens, fields, catalog = self._tokens, self._fields, self._known.catalog
        asks = [ask for topic in topics for ask in topic.asks]
        if not catalog.of_things:
            return
        if opener == "who" and any(has_word(ask.dimension, "work") for ask in asks):
            raise Declined("no_agent")
        if not asks and (named := [at for at in tokens.left if tokens.is_at(at, "trouble", "work")]):
            raise Declined("unknown_topic", tokens.written(named))
        defines = any("indefinite" in tokens.word(at).classes for at in tokens.left)  # "What is a leak?"
        if fields["answer"] == "what" and asks and all(ask.value for ask in asks) and "group_by" not in fields:
            if fields["subjects"] or defines:  # The answer would only repeat the question.
                raise Declined("no_detail", tokens.written(self._topics.content(tokens.left)))
            fields |= {"answer": "who", "count": "subjects"}
        if catalog.has_roster and any(fact.startswith(NOT) for fact in fields["facts"]):
            raise Declined("tangled")
        # A log says nothing of what is well, and a roster says what there is.
        lists = fields["count"] == "subjects" or (fields["answer"] == "whether" and not fields["subjects"])
        lists = lists and not any(map(fields.get, ("latest", "pick", "group_by", "at_least")))
        if catalog.has_roster and lists and fields["status"] != "accepted":
            fields |= {"status": "unstated", "match": "any", "opposites": ()}
            pack = self._known.pack
            if any(not ask.value and has_word(ask.dimension, "trouble") for ask in asks):
                states = (label for label in pack.labels if is_state(pack, label.dimension))
                fields["facts"] += tuple(str(label) for label in states if has_word(label.value, "failed"))


def _one_each(pairs: Sequence[tuple[str, str]]) -> dict[str, str]:
    if len(set(pairs)) > len(dict(pairs)):
        raise Declined("tangled")
    return dict(pairs)


def _checked(query: FactQuery, topics: Sequence[Topic]) -> FactQuery:
    limited = query.subjects or query.subject_types or query.period or query.metadata
    if not topics and not query.slots and not (query.answer == "what" and limited and query.group in (None, "value")):
        raise Declined("no_topic")
    whole = all(ask.value is None for topic in topics for ask in topic.asks)
    if query.answer == "what" and not (whole or query.subjects or query.group_by not in (None, "value")):
        raise Declined("no_topic")  # "What is a fever?"
    per_note = query.group or query.answer == "when" or (query.answer == "count" and query.count != "subjects")
    if (query.match == "all" and per_note) or (query.answer == "who" and len(query.subjects) == 1):
        raise Declined("tangled")
    if query.pick and (query.answer not in ("when", "who", "what") or query.latest or query.at_least):
        raise Declined("tangled")
    return query
