"""Compose one clause's phrases into frames: a verb or topic says what happened, a qualifier says how much."""

from dataclasses import dataclass, replace
from typing import Literal

from canonfact.pack import Pack
from canonfact.text import STATING, Clause, PhraseMatch
from canonfact.text.model import Role

_ROLES: frozenset[Role] = STATING | {"light_verb"}


@dataclass(frozen=True)
class Filling:
    """One way to fill a frame: the mark `value` picks the value, and `anchor` says that it happened."""

    topic: PhraseMatch | None = None
    value: PhraseMatch | None = None
    anchor: PhraseMatch | None = None
    evidence: Literal["keyword", "hint"] = "keyword"
    stray: int | None = None
    """Where an object stands that is none of the dimension's topics."""

    @property
    def marks(self) -> tuple[PhraseMatch, ...]:
        return tuple(dict.fromkeys(mark for mark in (self.anchor, self.value, self.topic) if mark))


def families(clause: Clause, pack: Pack) -> list[str]:
    return list(dict.fromkeys(pack.family(mark.tag.key) for mark in clause.find(*_ROLES)))


def tells_time(clause: Clause, mark: PhraseMatch, *cues: Role) -> bool:
    """ "After her shift" says when, and no more."""
    sentence, at = clause.sentence, mark.start - 1
    while at > mark.start - 4 and not sentence.match_at(at, *cues):
        describes = at == mark.start - 1 and at >= 0 and sentence.tokens[at].content and not sentence.covering[at]
        if not (
            describes or sentence.has_word_class(at, "determiner", "genitive", "period") or at in sentence.mentions
        ):
            break
        at -= 1
    return bool(sentence.match_at(at, *cues))


def is_timely(clause: Clause, mark: PhraseMatch) -> bool:
    """Whether a word such as "shift" names the occasion itself: not "after the shift", nor "the shift report"."""
    sentence = clause.sentence
    noun_follows = mark.end < clause.end and sentence.tokens[mark.end].content and not sentence.finite(mark.end)
    describes = noun_follows and sentence.match_at(mark.end, "part") and not sentence.match_at(mark.end)
    return not describes and not tells_time(clause, mark, "when")


def sets_the_scene(clause: Clause) -> bool:
    """ "In Léa's letter" says where, and no more."""
    sentence = clause.sentence
    owned = any(
        sentence.has_word_class(m.start - 1, "owning") or sentence.has_word_class(m.end, "genitive")
        for m in clause.mentions
    )
    return owned and clause.verb is None and sentence.has_word_class(clause.start, "locative")


class Frame:
    """The marks of one family of dimensions in one clause."""

    def __init__(self, clause: Clause, pack: Pack, family: str) -> None:
        self.clause, self.pack, self.family = clause, pack, family
        own = [mark for mark in clause.find(*_ROLES) if pack.family(mark.tag.key) == family]
        self.marks: dict[str, list[PhraseMatch]] = {
            role: [mark for mark in own if mark.role == role] for role in _ROLES
        }
        for role, cues in (("hint", ("when", "during")), ("container", ("when",)), ("topic", ("when",))):
            self.marks[role] = [mark for mark in self.marks[role] if not tells_time(clause, mark, *cues)]
        self.marks["qualifier"] = [mark for mark in self.marks["qualifier"] if not self._describes_other(mark)]
        self.marks["keyword"] = [mark for mark in self.marks["keyword"] if not self._measures_other(mark)]
        # In "I have rung her", "have" only helps another verb.
        helps = clause.sentence.finite
        self.marks["light_verb"] = [
            m
            for m in self.marks["light_verb"]
            if not (
                clause.sentence.has_word_class(m.start, "auxiliary") and helps(m.end) and m.end in clause.unexplained()
            )
        ]
        if sets_the_scene(clause):
            self.marks["hint"] = []
        self.topics = self._heads(self.marks["topic"])

    def fillings(self) -> list[Filling]:
        """Those with no anchor wait for a neighbouring clause to lend them one."""
        if self.topics:
            return self._by_topic()
        fillings = self._without_topic()
        if self.pack.dimensions[self.family].topics and (thing := self._unknown_object()) is not None:
            return [replace(filling, evidence="hint", stray=thing) for filling in fillings]
        return fillings

    def _unknown_object(self) -> int | None:
        """Where the verb's object stands, if it is no topic but an ordinary word or a date: "used the horizon"."""
        sentence = self.clause.sentence
        if not (verbs := self.marks["verb"] or self.marks["keyword"]) or self.marks["container"]:
            return None
        opening = self.clause.object_opening(verbs[0])
        if not opening or (at := opening.stop) >= self.clause.end or sentence.match_at(at):
            return None
        if sentence.tokens[at].content:
            return at if sentence.tokens[at].word.known and at in self.clause.unexplained() else None
        if not any(sentence.match_at(each, "qualifier") for each in opening):
            return None
        # "Half of next week" is an object, while "half this morning" says when.
        dates = (
            (at, at + 1)
            if sentence.has_word_class(at - 1, "owning")
            else (at,)
            if sentence.has_word_class(at, "calendar")
            else ()
        )
        return next(
            (
                each
                for each in dates
                if sentence.has_word_class(each, "calendar", "period") and not sentence.match_at(each + 1)
            ),
            None,
        )

    def _without_topic(self) -> list[Filling]:
        keywords, hints, qualifiers = self.marks["keyword"], self.marks["hint"], self.marks["qualifier"]
        verb = next(iter(self.marks["verb"]), None)
        if self.pack.dimensions[self.family].accompanies and not keywords:
            return self._accompanying(qualifiers) or [Filling(None, mark, mark, "hint") for mark in hints]
        if keywords:
            competing = keywords + (qualifiers if verb or self.pack.dimensions[self.family].topics else [])
            evidence: Literal["keyword", "hint"] = "hint" if self._is_only_located(keywords[-1]) else "keyword"
            return [
                Filling(None, mark, mark if mark in keywords else verb or keywords[0], evidence)
                for mark in self._strongest(competing)
            ]
        if verb:
            return [Filling(None, mark, verb) for mark in self._strongest(qualifiers or hints)] or [
                Filling(anchor=verb)
            ]
        held = [(q, box) for q in qualifiers for box in self.marks["container"] if self._attached(q, box)]
        if held:
            strongest = self._strongest([qualifier for qualifier, _ in held])
            return [Filling(None, q, box, self._strength()) for q, box in held if q in strongest]
        if hints:
            return [Filling(None, mark, hints[0], "hint") for mark in self._strongest(hints)]
        light = next(
            (mark for mark in self.marks["light_verb"] if any(self._attached(mark, q) for q in qualifiers)), None
        )
        bare = not self.clause.unexplained() and not self._other_verb()
        return [Filling(None, mark, light if bare else None, "hint") for mark in self._strongest(qualifiers)]

    def _is_only_located(self, keyword: PhraseMatch) -> bool:
        """ "Her ticket is in the bag" says where a thing is, which is seldom an event."""
        sentence = self.clause.sentence
        return sentence.has_word_class(keyword.end, "copula") and sentence.has_word_class(
            sentence.skip(keyword.end + 1, "adverb"), "locative"
        )

    def _accompanying(self, qualifiers: list[PhraseMatch]) -> list[Filling]:
        """With no fact to accompany, a qualifier still counts as the object of a light verb: "had a meeting"."""
        timely = [mark for mark in qualifiers if is_timely(self.clause, mark)]
        lights = self.marks["light_verb"]
        had = [
            Filling(None, mark, light)
            for light in lights
            for mark in timely
            if light.start == self.clause.sentence.skip(mark.end, "copula")
            or (light.start < mark.start and self._attached(light, mark))
        ]
        return had or [Filling(None, mark) for mark in timely if self.clause.link == "correction"]

    def _by_topic(self) -> list[Filling]:
        verbs = self.marks["verb"] + self.marks["keyword"]
        chosen: dict[PhraseMatch, list[PhraseMatch]] = {topic: [] for topic in self.topics}
        for mark in self.marks["keyword"] + self.marks["qualifier"]:
            if topic := self._topic_of(mark, taken=[topic for topic, marks in chosen.items() if marks]):
                chosen[topic].append(mark)
        fillings: list[Filling] = []
        for topic, marks in chosen.items():
            light = next((mark for mark in self.marks["light_verb"] if self._attached(mark, topic)), None)
            anchor = next((mark for mark in reversed(verbs) if mark.start < topic.start), None) or next(
                iter(verbs), light
            )
            if not marks and fillings and fillings[-1].anchor:
                anchor = anchor or fillings[-1].anchor
                marks = [fillings[-1].value] if fillings[-1].value and not self.is_new(topic) else []
            if marks:
                evidence = "keyword" if anchor else self._strength()
                fillings += [Filling(topic, mark, anchor or mark, evidence) for mark in self._strongest(marks)]
            else:
                fillings.append(Filling(topic, None, anchor))
        return fillings

    def _topic_of(self, mark: PhraseMatch, taken: list[PhraseMatch]) -> PhraseMatch | None:
        """A value goes with the topic after it ("half the nails"), unless topics come first ("nails half")."""
        after = next((t for t in self.topics if t.start >= mark.start and self._attached(mark, t)), None)
        before = next((t for t in reversed(self.topics) if t.start < mark.start), None)
        postposed = before if before and before not in taken and self._attached(before, mark) else None
        topics_first = all(
            each.start > self.topics[0].start for each in self.marks["qualifier"] + self.marks["keyword"]
        )
        loose = (before or self.topics[0]) if self.marks["verb"] or self.marks["keyword"] else None
        return (topics_first and postposed) or after or postposed or loose

    def names_something_else(self, filling: Filling) -> bool:
        """ "Half of the grommets": a thing that is no topic is still not the topic before."""
        if filling.value is None:
            return False
        noun = self.clause.sentence.skip(filling.value.end, "owning", "determiner")
        return noun > filling.value.end and noun in self.clause.unexplained()

    def is_new(self, topic: PhraseMatch) -> bool:
        """ "All the nails and a screw": an amount doesn't carry over to something newly introduced."""
        sentence, before = self.clause.sentence, topic.start - 1
        return sentence.has_word_class(before, "indefinite") and not sentence.match_at(before)

    def _strength(self) -> Literal["keyword", "hint"]:
        """ "Dropped half the nails": under a verb that the pack doesn't know, the embeddings must agree."""
        return "hint" if self._other_verb() else "keyword"

    def _other_verb(self) -> bool:
        sentence = self.clause.sentence
        own = {at for marks in self.marks.values() for mark in marks for at in mark.own}

        def governs(at: int) -> bool:
            """Another dimension's verb counts only where our words are its object: "sent the nails back"."""
            known = sentence.match_at(at, "keyword", "verb")
            return known is None or any(
                known.start < each < known.end
                or (each == known.end + 1 and sentence.has_word_class(known.end, "determiner"))
                for each in own
            )

        verbs = (at for at in self.clause.positions if sentence.finite(at) and sentence.tokens[at].content)
        return any(at not in own and not sentence.match_at(at, "neutral", "lack") and governs(at) for at in verbs)

    def _strongest(self, marks: list[PhraseMatch]) -> list[PhraseMatch]:
        values = self.pack.values(self.family)
        highest = max((values[mark.tag.value].priority for mark in marks), default=0)
        return list({m.tag.value: m for m in marks if values[m.tag.value].priority == highest}.values())

    def _attached(self, one: PhraseMatch, other: PhraseMatch) -> bool:
        """Whether two marks are in one phrase: only small words, a name or an adjective stand between them."""
        sentence = self.clause.sentence
        first, second = sorted((one, other), key=lambda mark: mark.start)
        between = [at for at in range(first.end, second.start) if at not in sentence.mentions]
        if any(
            sentence.has_word_class(at, "preposition")
            and not sentence.has_word_class(at, "linking")
            and at + 1 not in sentence.mentions
            and not sentence.match_at(at + 1, "qualifier")
            for at in between
        ):
            return False
        words = [at for at in between if sentence.tokens[at].content and not self._own(at)]
        return len(words) <= 2 and not any(sentence.match_at(at, "keyword", "verb") for at in words)

    def _own(self, at: int) -> bool:
        return any(at in mark.own for marks in self.marks.values() for mark in marks)

    def _measures_other(self, keyword: PhraseMatch) -> bool:
        """ "The glue was at 38 degrees": the number is that of another dimension's topic."""
        sentence = self.clause.sentence
        if keyword.start not in sentence.measures or self.clause.find("announcer"):
            return False
        topics = (mark for mark in self.clause.find("topic") if self.pack.family(mark.tag.key) != self.family)
        return any(mark.end < keyword.start and sentence.has_word_class(mark.end, "copula") for mark in topics)

    def _describes_other(self, qualifier: PhraseMatch) -> bool:
        """ "A bit late", "with a little help"."""
        sentence, after = self.clause.sentence, qualifier.end
        if after >= self.clause.end or self._own(after):
            return False
        modifies = sentence.match_at(qualifier.end - 1, "degree") or sentence.has_word_class(
            qualifier.end - 1, "function"
        )
        if (
            modifies
            and sentence.match_at(after, "keyword", "hint")
            and not sentence.has_word_class(after, "giving", "symbol")
        ):
            return True
        return after in self.clause.unexplained() and bool(sentence.match_at(qualifier.start - 1, "with"))

    def _heads(self, topics: list[PhraseMatch]) -> list[PhraseMatch]:
        """One topic for each compound: the last of "glue gun", the first of "box of nails"."""
        sentence = self.clause.sentence
        heads: list[PhraseMatch] = []
        end = -9
        for topic in topics:
            if topic.start <= end:
                if topic.start < end or not sentence.words.morphology.head_comes_first:
                    heads[-1] = topic
            elif not (
                topic.start - end <= 2
                and sentence.has_word_class(end, "linking")
                and not sentence.covering[topic.start - 1]
            ):
                heads.append(topic)
            end = topic.end
        return heads
