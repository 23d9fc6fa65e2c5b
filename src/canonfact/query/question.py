"""Write a `FactQuery` for a question. Every word must be accounted for, or the question is declined."""

from collections.abc import Callable, Collection, Sequence
from datetime import date
from itertools import groupby
from typing import Any

from canonfact.query.catalog import Catalog
from canonfact.query.fact_query import NOT, FactQuery
from canonfact.query.glossary import has_word, is_manner, is_state, states
from canonfact.query.inquiry import Ask, Inquiry
from canonfact.query.naming import Naming
from canonfact.query.phrasebook import Declined, Role, words_of
from canonfact.query.shape import Shape
from canonfact.query.tokens import QuestionTokens
from canonfact.query.topics import Topic, TopicReader
from canonfact.text.numbers.periods import Period
from canonfact.text.speller import Speller
from canonfact.text.subjects.names import is_listed

_MOST_WORDS = 60


class QuestionReader:
    def __init__(self, catalog: Catalog, read: Callable[[str], Inquiry]) -> None:
        self._catalog, self._pack, self._glossary, self._read = catalog, catalog.pack, catalog.glossary, read

    def query(self, tokens: QuestionTokens, today: date) -> FactQuery:
        if len(tokens.words) > _MOST_WORDS:
            raise Declined("tangled", "")
        tokens, fields, things = self._mended(tokens), dict[str, Any](), self._catalog.of_things
        naming, reader = Naming(tokens, self._catalog), TopicReader(tokens, self._glossary, self._read, things=things)
        shape, metadata = Shape(tokens, naming, reader, fields), list(naming.metadata(keyed=True))
        period, dated = self._period(tokens, today)
        words = self._glossary.slots
        mentions = list(words.mentions(self._read(tokens.text).slots if self._pack.slots else (), tokens))
        slotted = {at for span, _ in mentions for at in span}
        fields["metadata"] = _one_each([*metadata, *naming.metadata(keyed=False, but=slotted)])
        fields["subjects"] = naming.subjects(slotted)
        shape.at_least()
        mentions = [(span, slot) for span, slot in mentions if all(tokens.words[at] for at in span)]
        slotted = {at for span, _ in mentions for at in span}
        opener, now = shape.read(slotted, things=things), shape.taken("now")
        asks = [ask for topic in _topics(tokens, reader, slotted, fields) for ask in topic.asks]
        names = {name for ask in asks for label in self._pack.select(str(ask)) for name in self._pack.slots_of(label)}
        for span in (span for span, slot in mentions if not slot or (asks and slot.name not in names)):
            raise tokens.declined("narrowed", *span)
        due = words.due(period, dated, tokens, names if asks else set(self._pack.slots), today) if period else []
        fields["slots"] = _one_each([*(slot for _, slot in mentions if slot), *due])
        if period and not due:
            fields["period"] = "/".join("" if day in Period() else str(day) for day in period)
        self._state(tokens, asks, now[0][1] if now else (), fields)
        if things:
            self._about_things(tokens, asks, opener, reader.content(tokens.left), fields)
        return _checked(FactQuery(**fields), asks)

    def _mended(self, tokens: QuestionTokens) -> QuestionTokens:
        """With each typo mended to one of our words or the pack's. A name is left as it is."""
        text, book, catalog = tokens.text, tokens.book, self._catalog
        nouns = words_of(" ".join([*catalog.kinds, *catalog.metadata]))
        own = {*self._glossary.everything, *book.known, *nouns, *(word + book.plural_endings[0] for word in nouns)}
        names = own.union(" ".join(catalog.names).split(), *catalog.metadata.values())
        for at in (at for at in reversed(tokens.left) if tokens.words[at].isalpha() and not tokens.entries[at].known):
            if not (tokens.words[at] in names or tokens.words[at] in catalog.roster or is_listed(tokens.words[at])):
                meant = tokens.line.vocabulary.known if at and tokens.is_capitalized(at) else own
                word = Speller(sorted(meant, key=lambda word: (-len(word), word))).nearest(tokens.words[at])
                text = text[: tokens.pieces[at].start] + word + text[tokens.pieces[at].end :] if word else text
        return QuestionTokens(text, book)

    def _period(self, tokens: QuestionTokens, today: date) -> tuple[Period | None, range]:
        numbers = [at for at in tokens.left if at and tokens.words[at].isdigit()]
        names = [at for at in numbers if tokens.written([at - 1, at]) in self._catalog.roster]  # "Lift 2 May"
        found = [each for each in tokens.periods(today, but=names) if any(tokens.words[at] for at in each[1])]
        if len({period for period, _ in found}) > 1:
            raise tokens.declined("unknown_time", *(at for _, span in found for at in span))
        for _, span in found:
            tokens.take(span)
            if tokens.line.term(span.stop, "day_part") and tokens.words[span.stop]:  # Notes are dated by the day.
                raise tokens.declined("narrowed", span.stop)
        return found[0] if found else (None, range(0))

    def _state(self, tokens: QuestionTokens, asks: list[Ask], now: Sequence[int], fields: dict[str, Any]) -> None:
        """Both "still down" and "is down" ask for the latest state. Nothing says when another kind of fact ended."""
        dimensions = [ask.dimension for ask in asks]
        if now and not (asks and all(is_state(self._pack, e) or is_manner(self._pack, e) for e in dimensions)):
            raise tokens.declined("beyond", *now)
        stated = bool(asks) and all(is_state(self._pack, name) for name in dimensions)
        if stated and (fields["answer"], fields["count"]) == ("count", "days"):
            raise Declined("no_length", "")
        tenses = [at for at in range(len(tokens.words)) if tokens.is_at(at, "present", "event")]
        present = [tokens.is_at(at, "present") for at in tenses if not tokens.has_class(at, "preposition")][-1:]
        counts = fields["answer"] == "when" or (fields["answer"] == "count" and fields["count"] != "subjects")
        shaped = counts or any(map(fields.get, ("period", "pick", "top", "at_least")))
        fields["latest"] = bool(now) or (stated and any(present) and not shaped)

    def _about_things(
        self, tokens: QuestionTokens, asks: list[Ask], opener: Role | None, content: list[int], fields: dict[str, Any]
    ) -> None:
        if opener == "who" and any(has_word(ask.dimension, "work") for ask in asks):
            raise Declined("no_agent", "")
        if not asks and (named := [at for at in tokens.left if tokens.is_at(at, "trouble", "work")]):
            raise tokens.declined("unknown_topic", *named)
        if fields["answer"] == "what" and asks and all(ask.value for ask in asks) and not fields["group_by"]:
            if fields["subjects"] or any(tokens.has_class(at, "indefinite") for at in tokens.left):  # "What is a leak?"
                raise tokens.declined("no_detail", *content)
            fields |= {"answer": "who", "count": "subjects"}
        if any(fact.startswith(NOT) for fact in fields["facts"]):
            raise Declined("tangled", "")
        # A log says nothing of what is well, and only a roster says what there is.
        lists = fields["count"] == "subjects" or (fields["answer"] == "whether" and not fields["subjects"])
        shaped = any(map(fields.get, ("latest", "pick", "group_by", "at_least")))
        if lists and not shaped and fields["status"] != "accepted":
            if not self._catalog.listed:
                raise Declined("no_roster", "")
            fields |= {"status": "unstated", "match": "any", "opposites": ()}
            if any(not ask.value and has_word(ask.dimension, "trouble") for ask in asks):
                fields["facts"] += tuple(map(str, states(self._pack, "failed")))


def _topics(
    tokens: QuestionTokens, reader: TopicReader, slotted: Collection[int], fields: dict[str, Any]
) -> list[Topic]:
    """Reads the parts between links and commas, and sets the fields that say how they combine."""
    links, denials, topics = list(tokens.phrases("and", "or")), tokens.denials.keys(), list[Topic]()
    cuts = {at for _, span in links for at in span} | {at for at, word in enumerate(tokens.words) if word == ","}
    parts = [list(run) for cut, run in groupby(sorted({*tokens.left, *cuts}), cuts.__contains__) if not cut]
    unread = slotted if cuts else ()
    parts = [part for part in parts if set(reader.content(part)).difference(unread) or reader.dimension_called(part)]
    if (denials & tokens.left).difference(*parts):  # It rules out a name or a slot's value, which no filter can.
        raise Declined("tangled" if parts else "no_topic", "")
    either = any(phrase.role == "or" for phrase, _ in links)
    neither = either and bool(parts) and not denials.isdisjoint(parts[0])
    for part in parts:
        try:
            topics.append(reader.topic(part, slotted, denied=neither or not denials.isdisjoint(part)))
        except Declined:
            if set(reader.content(part)).difference(slotted) or not denials.isdisjoint(part):
                raise
    together, denied = any(topic.asks[1:] for topic in topics), bool(topics) and all(t.denied for t in topics)
    never, either = any(tokens.phrases("never")), either and not neither
    if topics[1:] and (together or (never and not either) or len({phrase.role for phrase, _ in links}) > 1):
        raise Declined("tangled", "")
    facts = tuple(dict.fromkeys(NOT * (t.denied and not denied) + str(ask) for t in topics for ask in t.asks))
    fields["facts"], fields["match"] = facts, "together" if together else "all" if facts[1:] and not either else "any"
    fields["status"] = "accepted" if not denied else "never" if never else "denied"
    fields["opposites"] = tuple(dict.fromkeys(str(label) for topic in topics for label in topic.opposites))
    return topics


def _one_each(pairs: Sequence[tuple[str, str]]) -> dict[str, str]:
    if len(set(pairs)) > len(dict(pairs)):
        raise Declined("tangled", "")
    return dict(pairs)


def _checked(query: FactQuery, asks: list[Ask]) -> FactQuery:
    limited = query.subjects or query.subject_types or query.period or query.metadata
    what = query.answer == "what" and query.group_by in (None, "value")
    defines = what and any(ask.value for ask in asks) and not query.subjects  # "What is a fever?"
    if defines or not (asks or query.slots or (what and limited and query.group != "subject")):
        raise Declined("no_topic", "")
    per_note = query.group or query.answer == "when" or (query.answer == "count" and query.count != "subjects")
    unpicked = query.pick and (query.answer in ("count", "whether") or query.latest or query.at_least)
    if (query.match == "all" and per_note) or (query.answer == "who" and len(query.subjects) == 1) or unpicked:
        raise Declined("tangled", "")
    return query
