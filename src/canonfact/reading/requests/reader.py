"""Read requests: find how many an utterance holds, what each asks for, and what it says not to do."""

from collections.abc import Sequence
from dataclasses import replace

from canonfact.core import CanonicalFact
from canonfact.pack import Exemplar, Pack
from canonfact.reading.attributes import stated_in
from canonfact.reading.reading import Reading
from canonfact.reading.requests.glance import at_a_glance
from canonfact.reading.requests.message import Group, Message
from canonfact.reading.requests.splitting import LIKELY
from canonfact.reading.requests.stance import Stance
from canonfact.reading.requests.stretch import Stretch, rivals
from canonfact.reading.requests.targets import Target, follow_up, target_of
from canonfact.reading.run_ons import likely_parts
from canonfact.reading.wordings import Wordings
from canonfact.retrieval import Lookup, Retrieval
from canonfact.text import Clause, Parser, Utterance
from canonfact.text.forms import form_of

_OPEN_AN_OBJECT = ("determiner", "particle", "function", "neuter", "number")


class RequestReader:
    follows_requests = True

    def __init__(self, parser: Parser) -> None:
        self.parser, self.pack = parser, parser.pack
        self.wordings = Wordings(parser, self.pack.exemplars)
        self.stance = Stance(parser, self.wordings)
        self.curves = {"keyword": [1.0, 0.5], "hint": [1.0, 0.0], "boosted": [1.0, 0.0]}

    def read(self, utterance: Utterance, lookup: Lookup, earlier: Sequence[Reading] = ()) -> list[Reading]:
        clauses = utterance.clauses
        if not (clauses and earlier and follow_up(clauses)):
            return (
                (self._plain(utterance, lookup, earlier) or self._read(utterance, lookup, earlier)) if clauses else []
            )
        again = [each.repeated(clauses) for each in earlier]
        return described([(clauses, again)], utterance, earlier, {}, self.pack)

    def _plain(self, utterance: Utterance, lookup: Lookup, earlier: Sequence[Reading]) -> list[Reading]:
        clauses = utterance.clauses
        reading = at_a_glance(clauses, self.parser, self.stance, lookup)
        if reading is None or any(self._may_run_on(each, lookup) for each in clauses):
            return []
        return described([(clauses, [reading])], utterance, earlier, {}, self.pack)

    def _may_run_on(self, clause: Clause, lookup: Lookup) -> bool:
        return len(likely_parts(clause, lookup, lambda at: self._may_ask(clause, at))) > 1

    def _read(self, utterance: Utterance, lookup: Lookup, earlier: Sequence[Reading]) -> list[Reading]:
        wholes = {part: each for each in utterance.clauses for part in self._parts(each, lookup)}
        message = Message(list(wholes), self.parser, self.stance, lookup)
        readings = described(message.groups(), utterance, earlier, message.asides, self.pack) + message.unwanted
        return [replace(each, clause=wholes[each.clause]) for each in readings]

    def _parts(self, clause: Clause, lookup: Lookup) -> list[Clause]:
        """A run-on is cut where each part is put as a request, and is a likely one for another value."""
        if any(reach.kind == "prohibition" for reach in clause.reaches) or clause.find("announcer", "except"):
            return [clause]
        parts = likely_parts(clause, lookup, lambda at: self._may_ask(clause, at))
        if len(parts) < 2 or any(form_of(part) == "fragment" or len(part.positions) < 2 for part in parts):
            return [clause]
        whole, *read = (Stretch.of([each], self.parser, lookup.retrieve) for each in (clause, *parts))
        likely = {each.label for each in read if each.likelihood >= LIKELY}
        return parts if len(likely) > 1 and whole.likelihood < max(each.likelihood for each in read) else [clause]

    def _may_ask(self, clause: Clause, at: int) -> bool:
        """An order may start here, with "can you" or with a verb that examples start with."""
        sentence = clause.sentence
        if any(mark.start < at for mark in clause.find("inquiry", "condition", "because")):
            return False
        if sentence.tokens[at].text.istitle() and not sentence.among(at, "speaker"):
            return False  # It is part of a name or a title.
        if any(mark.role == "asking" and len(mark.own) > 1 for mark in sentence.starting[at]):
            return True
        token, known = sentence.tokens[at], sentence.word(at) in self.wordings.openers or sentence.marked(at, "keyword")
        verb = (known or sentence.among(at + 1, "determiner")) and (token.content or token.among("verb", "giving"))
        imperative = token.word.text == token.word.lemma or sentence.words.morphology.infinitive_endings
        bare = imperative and not sentence.among(at - 1, "preposition")
        takes_object = at + 1 in sentence.mentions or sentence.among(at + 1, *_OPEN_AN_OBJECT)
        return bool(verb and takes_object and (bare or sentence.among(at - 1, "particle")))

    def rehearse(self, exemplar: Exemplar, retrieval: Retrieval) -> list[Reading]:
        clauses = self.parser.parse(exemplar.text).clauses
        return rivals(Stretch(clauses, retrieval, self.parser)) if clauses else []

    def exemplars_of(self, text: str, facts: Sequence[CanonicalFact]) -> list[Exemplar]:
        keywords = {mark.label for clause in self.parser.parse(text).clauses for mark in clause.find("keyword")}
        overrules = tuple(sorted(keywords - {fact.label for fact in facts}))
        by_span = {one.span: tuple(fact.label for fact in facts if fact.span == one.span) for one in facts}
        pieces = by_span if len(by_span) > 1 else {(0, len(text)): tuple(fact.label for fact in facts)}
        return [Exemplar(self.parser.masked_text(text[slice(*at)]), own, overrules) for at, own in pieces.items()]


def described(
    groups: list[Group],
    utterance: Utterance,
    earlier: Sequence[Reading],
    asides: dict[Clause, list[Clause]],
    pack: Pack,
) -> list[Reading]:
    """Each reading with its target and attributes. `asides` are the prohibitions that follow each wanted clause."""
    target, found = Target.of(earlier[-1], pack) if earlier else None, []
    for clauses, readings in groups:
        target = target_of(clauses, utterance.roster, target, pack)
        nearby = [*clauses, *(aside for clause in clauses for aside in asides.get(clause, []))]
        stated = [entry for clause in nearby for entry in stated_in(clause, pack)]
        for reading in readings:
            declared, attributes = pack.attributes_of(reading.label), dict(pack.value(reading.label).attributes)
            for name, value in stated:
                if name in declared:
                    attributes.setdefault(name, value)
            attributes |= {name: target.text for name, each in declared.items() if each.type == "target" and target}
            found.append(replace(reading, who=target.subjects if target else (), attributes=attributes))
    return found
