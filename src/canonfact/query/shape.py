"""What a question wants listed, counted, grouped or ranked."""

from collections.abc import Collection
from typing import Any

from canonfact.query.naming import Naming, Noun
from canonfact.query.phrasebook import Declined, Role
from canonfact.query.tokens import QuestionTokens
from canonfact.query.topics import TopicReader
from canonfact.text.numbers.amounts import DAY

_OPENERS: tuple[Role, ...] = ("who", "which", "what", "count", "how_often", "when")
_COUNTED: dict[Role, str] = {"times": "facts", "days": "days", "notes": "notes"}
_PERIODIC: dict[Role, str] = {"daily": "day", "weekly": "week", "monthly": "month"}
_FRAME: tuple[Role, ...] = (
    *_OPENERS, *_COUNTED, "subjects", "most", "last", "first", "filler", "beyond", "denial", "never", "and", "whether",
    "now", "repeatedly",
)  # fmt: skip


class Shape:
    """Each step takes its words out of the question, and sets the `fields` of the query that they give."""

    def __init__(self, tokens: QuestionTokens, naming: Naming, topics: TopicReader, fields: dict[str, Any]) -> None:
        self._tokens, self._naming, self._topics, self._fields = tokens, naming, topics, fields

    def taken(self, *roles: Role) -> list[tuple[Role, range]]:
        found = [(phrase.role, span) for phrase, span in self._tokens.phrases(*roles, among=_FRAME)]
        self._tokens.take(at for _, span in found for at in span)
        return found

    def at_least(self) -> None:
        """Reads "twice", "more than 3 times", "at least 2 leaks" and "3 or more times"."""
        tokens, names_facts = self._tokens, self._topics.names_facts
        self._fields["at_least"] = 2 if self.taken("repeatedly") else None
        for at in tokens.left:
            number, end, of_times = tokens.number(start := tokens.past(at, "at_least", "more_than"))
            bounded = start > at or tokens.is_at(start + 1, "or_more") or tokens.is_at(end, "or_more")
            if not (number and all(tokens.words[at : (end := tokens.past(end, "or_more"))])):
                continue
            # In "drank more than 2 bottles" and "a fever of at least 39", the number counts no facts.
            before = (each for each in tokens.left if each < at and tokens.tells(each))
            counts = bounded and end in tokens.left and names_facts(end) and not any(map(names_facts, before))
            if counts or (of_times and (bounded or number > 1)):
                self._fields["at_least"] = number + tokens.is_at(at, "more_than")
                tokens.take(range(at, end))

    def read(self, slotted: Collection[int], *, things: bool) -> Role | None:
        """Returns the role of the question's opening words."""
        tokens, fields = self._tokens, self._fields
        nouns = [noun for noun in self._naming.nouns() if noun.span.start not in slotted]
        per, ranked = self._per(nouns), self._ranking(nouns, things=things)
        asked = list(filter(self._is_asked, nouns))
        self._refuse_what_is_beyond({*slotted, *(at for noun in asked for at in noun.span)})
        fillers = {at for _, span in tokens.phrases("filler") for at in span}
        whether = tokens.is_at(next((at for at in tokens.left if at not in fillers), -1), "whether")
        opener, after = self._opener()
        picks = {role for role, _ in self.taken("first", "last")}
        self.taken("filler")
        noun = self._head(list(filter(self._is_asked, nouns)), opener, after)
        for _, span in list(tokens.phrases("whether")):  # An auxiliary stays, since it may be the question's verb.
            if tokens.denials.keys().isdisjoint(span) and (span[1:] or tokens.has_class(span[0], "pronoun", "plural")):
                tokens.take(span)
                whether = True
        which, asks_whether = opener in ("which", "what"), whether and not opener
        who = opener == "who" or (which and noun == "subject")
        group = None if noun in ("subject", *_COUNTED.values()) else noun
        if ranked and not group:
            group = "subject" if who or noun == "subject" else "day" if opener == "when" else "value"
        if per and (who or asks_whether or picks or group or fields["at_least"]):
            raise tokens.declined("beyond", *per.span)
        if len(picks) > 1 or (ranked and (picks or asks_whether)):
            raise Declined("tangled", "")
        group = per.group if per else group
        if ranked:
            kind = ("who", "subjects") if group == "subject" else ("what", "facts")
        elif opener == "count" and not noun and not fields["subjects"]:
            kind = "count", self._unnamed_count(after)
        elif opener in ("count", "how_often") or (group and not opener):
            units = {"subject": "subjects", "days": "days", "notes": "notes"} if opener != "how_often" else {}
            kind = "count", units.get(noun or "", "facts")
        elif opener == "when" or (which and noun == "days"):
            kind = "when", "days"
        elif who or (which and noun == "notes") or not (opener or whether or fields["subjects"]):
            kind = "who", "notes" if noun == "notes" and opener else "subjects"
        else:
            kind = "what" if opener else "whether", "facts"
        fields.update(answer=kind[0], count=kind[1], group_by=group, pick=next(iter(picks), None))
        # "Did all the pumps leak?" and "how many different faults?" would be answered without that word.
        beside = [at for each in nouns for at in (tokens.lead(each.span.start), each.span.start - 1, each.span.stop)]
        ignored = [at for at in beside if tokens.is_at(at, "all") and kind[0] == "whether"]
        if kind == ("count", "facts") and noun != "facts":
            ignored += [at for at in range(len(tokens.words)) if tokens.is_at(at, "distinct")]
        if ignored:
            raise tokens.declined("beyond", ignored[0])
        return opener

    def _per(self, nouns: list[Noun]) -> Noun | None:
        """The group of "per machine" or "weekly"."""
        tokens, found = self._tokens, [Noun(_PERIODIC[role], span) for role, span in self.taken(*_PERIODIC)]
        for _, span in list(tokens.phrases("per")):
            own = [noun for noun in nouns if noun.span.start == span.stop]
            named = span.stop in tokens.left and self._topics.dimension_called([span.stop])  # "Per fault type"
            if own or (named and not any(noun.group == "subject" for noun in nouns)):
                found.append(Noun(own[0].group if own else "value", span))
                tokens.take(span)
                for noun in own or [noun for noun in nouns if noun.group == "value"]:
                    self._take(noun)
                    nouns.remove(noun)
        if len({noun.group for noun in found}) > 1:
            raise Declined("tangled", "")
        return found[0] if found else None

    def _ranking(self, nouns: list[Noun], *, things: bool) -> bool:
        """Reads "the most", "top 3", "which 2 machines had the most" and "rank"."""
        tokens, found = self._tokens, self.taken("most", "top", "rank", "bare_most" if things else "most")
        if any(role != "rank" for role, _ in found):
            self._fields["top"] = 1
            starts = {*(span.start for _, span in found), *(noun.span.start for noun in nouns)}
            for at in tokens.left:
                number, end, of_times = tokens.number(at)
                if number and not of_times and (end in starts or any(r == "top" and s.stop == at for r, s in found)):
                    self._fields["top"] = number
                    tokens.take(range(at, end))
        return bool(found)

    def _is_asked(self, noun: Noun) -> bool:
        """Whether it is what the question lists: "which shift", "the top 3 weeks", "the top 3 alarm types"."""
        tokens, lead = self._tokens, self._tokens.lead(noun.span.start)
        before = [at for at in tokens.left if at <= lead]
        first = not any(map(tokens.tells, before)) or (noun.group == "value" and self._topics.dimension_called(before))
        return noun.group == "subject" or bool("top" in self._fields and first) or tokens.is_at(lead, "which", "what")

    def _take(self, noun: Noun) -> None:
        self._tokens.take(noun.span)
        if noun.types:
            self._naming.refuse_denied(noun.span)
            if self._fields["subjects"]:
                raise self._tokens.declined("narrowed", *noun.span)
            self._fields["subject_types"] = (*self._fields.get("subject_types", ()), *noun.types)

    def _refuse_what_is_beyond(self, understood: Collection[int]) -> None:
        tokens = self._tokens
        for span in (span for _, span in tokens.phrases("beyond", among=_FRAME) if span[0] not in understood):
            raise tokens.declined("beyond", *span)
        for at in (at for at in tokens.left if at not in understood):
            unit = tokens.line.term(at, "unit")
            if tokens.line.term(at, "month", "weekday", "months") or (unit and unit.value > DAY):
                raise tokens.declined("unknown_time", at)

    def _opener(self) -> tuple[Role | None, int]:
        """And where it ends. A "who" after another is a relative pronoun, and "the most number of" counts nothing."""
        found = self.taken(*_OPENERS)
        for role, span in found[1:]:
            harmless = (found[0][0], "who", "which", "what", "count" if "top" in self._fields else None)
            if role not in harmless or self._tokens.line.before(span[0], "and"):
                raise Declined("tangled", "")
        return (found[0][0], found[0][1].stop) if found else (None, 0)

    def _head(self, asked: list[Noun], opener: Role | None, after: int) -> str | None:
        """What is counted or listed: a group's name, or "facts", "days" or "notes"."""
        tokens, topics, head = self._tokens, self._topics, None
        counted = [Noun(_COUNTED[phrase.role], span) for phrase, span in tokens.phrases(*_COUNTED)]
        for noun in sorted([*counted, *(e for e in asked if tokens.words[e.span[-1]])], key=lambda e: e.span.start):
            kind = noun.types or tokens.is_at(noun.span.start, "things")
            before = [at for at in tokens.left if after <= at < noun.span.start]
            leads = not (topics.content(before) or (kind and topics.dimension_called(before)))
            compound = not tokens.is_plural(noun.span[-1]) and tokens.is_plural(noun.span.stop)  # "Pump leaks"
            filters = kind and (not leads or (compound and opener != "which" and "top" not in self._fields))
            qualified = tokens.tells(noun.span.start - 1) if filters else not head and noun.group == "subject"
            if qualified and not leads and opener in ("count", "which"):  # "How many diabetic residents"
                raise tokens.declined("narrowed", *([noun.span.start - 1] if filters else topics.content(before)[:1]))
            if filters or not head or noun.group in (head, "subject"):
                head = head if filters else head or noun.group
                self._take(noun)
        return head

    def _unnamed_count(self, after: int) -> str:
        """What is counted: subjects in "how many fell?", and facts in "how many falls?"."""
        tokens, first = self._tokens, next((at for at in self._tokens.left if at >= after), -1)
        verb = tokens.has_class(first, "auxiliary", "verb", "inflected") or tokens.is_at(first, "denial")
        noun = tokens.is_plural(first) and not tokens.has_class(first, "auxiliary")
        compound = tokens.has_class(first, "verb") and first + 1 in tokens.left and tokens.is_plural(first + 1)
        return "subjects" if verb and not noun and not compound else "facts"
