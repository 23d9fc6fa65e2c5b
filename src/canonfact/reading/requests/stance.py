"""Whether words that read as a value also ask for it. The value's own examples show how that is done."""

from collections.abc import Iterator
from functools import cached_property

from canonfact._util import quoted
from canonfact.core import Label
from canonfact.reading.reading import Reading
from canonfact.reading.wordings import Wordings, lemmas
from canonfact.retrieval import Retrieval, Retrieve
from canonfact.text import Clause, Parser, Reach
from canonfact.text.forms import form_of, is_question
from canonfact.text.scope import DENIALS

_ENOUGH = 4  # Examples, from which it tells that none of them is put some way.
_LONGEST_COURTESY = 3
_MOSTLY, _OFTEN, _SELDOM = 0.5, 0.25, 0.15
_PROBE_SEES = 0.0
_LIKELY = 0.7
_SAME_WITHOUT_IT = 0.5
_NOTHING_OF_IT = 0.1


class Stance:
    def __init__(self, parser: Parser, wordings: Wordings) -> None:
        self._parser, self._pack, self._wordings = parser, parser.pack, wordings

    def prohibition(self, clause: Clause) -> Reach | None:
        """The cue that makes the clause unwanted. One that follows a keyword only ends what is wanted."""
        for reach in (each for each in clause.reaches if each.kind == "prohibition"):
            if not any(at < reach.start and not clause.sentence.marked(at, "asking") for at in clause.content()):
                return reach
        return None

    def is_asked_so(self, clause: Clause, reach: Reach, label: Label, retrieve: Retrieve) -> bool:
        """ "I don't want it any more" asks to cancel: the refusal makes it so, or an example is put that way."""
        whole = retrieve(self._parser.masked([clause]))
        nearest = next((hit for hit in whole.hits[:2] if label in hit.labels), None)
        usage = self._wordings.usage(label)
        cue = max((mark.end for mark in clause.find("prohibition") if mark.start == reach.at), default=clause.start)
        rest = clause.part(cue, clause.end) if reach.at <= reach.start else clause.part(clause.start, reach.at)
        words, said = set(lemmas(rest).values()), set(lemmas(clause).values())
        if any("prohibition" in each.kinds and each.lemmas and each.lemmas <= said for each in usage.examples):
            return True
        named = not words.isdisjoint(usage.ordered) or any(each.label == label for each in rest.find("keyword"))
        if named or not words:
            return not words and nearest is not None and self._wordings.of(nearest.text).denies
        at, alone = self._pack.labels[label], retrieve(self._parser.masked([rest])).probabilities
        if form_of(rest) == "order" and alone.max() >= _LIKELY and alone.argmax() != at:
            return False  # It forbids another value.
        if nearest and self._wordings.of(nearest.text).denies:
            return True
        return bool(alone[at] < _SAME_WITHOUT_IT * whole.probabilities[at])

    def only_tells(self, clause: Clause, label: Label) -> bool:
        """ "I locked the door", "the lights are on": it tells of what the value's examples only order."""
        if form_of(clause) != "statement" or any(each.kind in DENIALS for each in clause.reaches):
            return False
        return not self._actions(clause, label).isdisjoint(_told(clause))

    def is_content(self, clause: Clause, label: Label) -> bool:
        """ "The line works fine", "thanks for fixing it", where the value's examples say nothing of the kind."""
        troubled = clause.reaches or clause.find("asking") or clause.cued("inability") or is_question(clause)
        if troubled or not clause.find("content"):
            return False
        usage = self._wordings.usage(label)
        return usage.share(sum(each.content for each in usage.examples)) < _SELDOM

    def only_asks_about(self, clause: Clause, label: Label) -> bool:
        """ "Is it locked?", "why did you lock it?", "what if I lock it?", where none of the examples asks."""
        if form_of(clause) != "inquiry":
            return False
        usage = self._wordings.usage(label)
        if usage.forms["inquiry"] or len(usage.examples) < _ENOUGH:
            return False
        past = any(clause.sentence.among(at, "past") for at in clause.positions[:4] if clause.sentence.finite(at))
        past = past or clause.sentence.among(clause.end - 1, "past")
        whatever = past or bool(clause.find("condition") and is_question(clause) and not clause.find("asking"))
        whatever = whatever or any(len(mark.own) > 1 and clause.opens_with(mark) for mark in clause.find("inquiry"))
        return not self._actions(clause, label).isdisjoint(clause.positions if whatever else _told(clause))

    def _actions(self, clause: Clause, label: Label) -> set[int]:
        """Where it has a word that the value's examples use in orders alone."""
        usage, tokens = self._wordings.usage(label), clause.sentence.tokens
        keywords = {at for mark in clause.find("keyword") if mark.label == label for at in mark.own}
        ordered = {at for at in clause.positions if tokens[at].word.lemma in usage.ordered} | keywords
        return {at for at in ordered if tokens[at].word.lemma not in usage.stated}

    def is_background(self, clause: Clause, label: Label, retrieval: Retrieval) -> bool:
        """A statement, where the value is not asked for by telling of it."""
        if form_of(clause) != "statement":
            return False
        if any(len(mark.own) > 1 or mark.end < clause.end for mark in clause.find("done")):
            return True
        usage = self._wordings.usage(label)
        nearest = [self._wordings.of(hit.text) for hit in retrieval.hits if label in hit.labels][:2]
        return usage.share(usage.forms["statement"]) < _OFTEN and (
            bool(clause.find("done")) or not any("statement" in each.forms for each in nearest)
        )

    @cached_property
    def values_courtesy(self) -> bool:
        """Whether any example is a courtesy and no more."""
        short = (text for text, labels, _ in self._pack.exemplars if labels and text.count(" ") < _LONGEST_COURTESY)
        return any(self._wordings.of(text).courteous for text in short)

    def is_courtesy_of(self, label: Label) -> bool:
        usage = self._wordings.usage(label)
        return usage.share(sum(each.courteous for each in usage.examples)) >= _OFTEN

    def unless_only_told(self, reading: Reading, clause: Clause) -> Reading:
        label = reading.label
        if self.only_tells(clause, label):
            return reading.doubt("described", "it tells of the action, and doesn't ask for it")
        if self.is_content(clause, label):
            return reading.doubt("described", "it tells that all is well, and asks for nothing")
        if self.only_asks_about(clause, label):
            return reading.doubt("question", "it asks about the action, and doesn't ask for it")
        return reading

    def is_plainly_asked(self, reading: Reading, clause: Clause, retrieve: Retrieve) -> bool:
        """For a clause with no scope cue."""
        told = self.unless_only_told(reading, clause) is not reading
        return not (told or self._strange_object(clause, reading.label, retrieve))

    def doubted(self, reading: Reading, clause: Clause, retrieve: Retrieve) -> Reading:
        """A likely reading, left uncertain where its clause is put unlike any example of the value."""
        label = reading.label
        if (told := self.unless_only_told(reading, clause)) is not reading:
            return told
        if cue := self._denial(reading, clause):
            return reading.doubt("denial", f"{cue}, unlike the value's examples")
        if reading.evidence == "embedding" and (thing := self._strange_object(clause, label, retrieve)):
            return reading.doubt("unknown_object", f"none of the value's examples is about {quoted(thing)}")
        return reading

    def _denial(self, reading: Reading, clause: Clause) -> str | None:
        """Trouble is told with a "not" as well. So a plain one counts only against the words of a statement."""
        usage, words = self._wordings.usage(reading.label), lemmas(clause)
        seldom, stated = usage.denying < _SELDOM, usage.share(usage.forms["statement"]) >= _OFTEN
        plainly = seldom or (reading.hit is not None and not self._wordings.of(reading.hit.text).denies)
        trouble = clause.cued("inability") or clause.find("asking")
        for reach in (each for each in clause.reaches if each.kind in (*DENIALS, "ceased")):
            denied = {lemma for at, lemma in words.items() if reach.at < at < reach.end}
            outright = plainly and reach.scope is not None and reach.scope.reach == "complement"
            own_state = clause.has("speaker") and (clause.has("copula") or reach.kind == "ceased")
            plain = seldom and stated and not trouble and (own_state or denied & usage.stated)
            if (outright or plain) and not any(each.denies and each.lemmas & denied for each in usage.examples):
                return f"it denies something with {quoted(reach.cue)}"
        if seldom and clause.sentence.foreign and reading.retrieval:
            said = (clause.sentence.tokens[at].text.lower() for at in clause.content())
            return "its wording looks like a denial" if reading.retrieval.denial(said) >= _PROBE_SEES else None
        return None

    def _strange_object(self, clause: Clause, label: Label, retrieve: Retrieve) -> str | None:
        """ "Turn off the oven", where the examples turn off lights: the verb alone speaks for the value."""
        sentence, usage, words = clause.sentence, self._wordings.usage(label), lemmas(clause)
        one_thing = usage.share(max(usage.things.values(), default=0)) >= _MOSTLY
        if form_of(clause) != "order" or is_question(clause) or not one_thing:
            return None
        verb = next((at for at in words if not sentence.marked(at, "asking")), clause.end)
        start = sentence.skip(verb + 1, "particle", "function")
        known = any(at > verb and lemma in usage.lemmas for at, lemma in words.items())
        if (
            known
            or words.get(verb) not in usage.ordered
            or not sentence.among(start, "determiner")
            or max(words) < start
        ):
            return None
        thing = clause.part(start, clause.end - sentence.among(clause.end - 1, "particle"))
        chance = retrieve(self._parser.masked([thing])).probabilities[self._pack.labels[label]]
        return thing.text if chance < _NOTHING_OF_IT else None


def _told(clause: Clause) -> Iterator[int]:
    """The verbs in the past, and a last word that says how a thing is: "is open", "are on"."""
    sentence = clause.sentence
    last = max(
        (at for at in clause.positions if sentence.tokens[at].content or sentence.among(at, "particle", "verb")),
        default=-1,
    )
    for at in clause.positions:
        state = (
            at == last and clause.has("copula", "genitive") and not sentence.among(at - 1, "determiner", "preposition")
        )
        state = state or (sentence.among(at, "particle") and sentence.among(at - 1, "copula"))
        done = sentence.among(at - 1, "speaker", "pronoun") and sentence.among(at, "verb")
        thanked = bool(sentence.marked(at - 1, "done", "content"))
        subject = at == clause.start and sentence.words.is_gerund(sentence.word(at))
        if state or done or thanked or subject or sentence.among(at, "past"):
            yield at
