"""Read observations: keywords and retrieval both propose readings, and scope decides which are asserted."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise

import numpy as np

from canonfact.core import CanonicalFact, Label
from canonfact.pack import Exemplar
from canonfact.reading.assertion import assigned
from canonfact.reading.observations import discourse
from canonfact.reading.observations.frames import Frame, sets_the_scene
from canonfact.reading.observations.joint import weighed
from canonfact.reading.observations.keywords import KeywordReader
from canonfact.reading.observations.polarity import Polarity, borrowed_verb
from canonfact.reading.proposals import independent, is_corrected_away, proposals
from canonfact.reading.reading import Reading
from canonfact.reading.run_ons import likely_parts, may_state
from canonfact.reading.wordings import Wordings
from canonfact.retrieval import Lookup, Retrieval, Retrieve
from canonfact.text import Clause, Parser, Utterance

_SETTLED = 0.9  # In place of the head's probability, which adds nothing where keywords explain every word.
_BESIDE_A_KEYWORD = 0.8
_VOUCHES_FOR_AN_OBJECT = 0.85
_A_PART = 0.5
_CURVES = {"phrase": [0.5, 3.0], "keyword": [0.5, 2.0], "disputed": [1.0, 0.5], "hint": [1.0, 0.8]}


class ObservationReader:
    follows_requests = False

    def __init__(self, parser: Parser) -> None:
        self.parser, self.pack = parser, parser.pack
        self.wordings = Wordings(parser, self.pack.exemplars)
        self.polarity = Polarity(parser, self.wordings)
        self.curves = _CURVES | {"boosted": [1.0, 0.0]}
        # The head's probability is calibrated already, unless keywords take the plain clauses: what they leave is
        # more often no fact at all.
        self._has_keywords = all(map(self.pack.has_phrases, self.pack.dimensions))
        if self._has_keywords:
            self.curves["paraphrase"] = [1.0, 0.0]

    def read(self, utterance: Utterance, lookup: Lookup, earlier: Sequence[Reading] = ()) -> list[Reading]:
        return self._read(utterance.clauses, lookup.retrieve, lambda clause: self._parts(clause, lookup))

    def rehearse(self, exemplar: Exemplar, retrieval: Retrieval) -> list[Reading]:
        """An example that serves as a keyword finds itself, and one of another dimension may state this one as well."""
        pack, clauses = self.pack, self.parser.parse(exemplar.text).clauses
        if len(clauses) != 1 or clauses[0].actor == "unknown":
            return []
        families = {pack.family(label.dimension) for label in exemplar.labels}
        return [
            each
            for each in self._read(clauses, lambda _: retrieval, lambda clause: [clause])
            if each.evidence == "embedding"
            or (pack.has_phrases(each.dimension) and (not families or pack.family(each.dimension) in families))
        ]

    def exemplars_of(self, text: str, facts: Sequence[CanonicalFact]) -> list[Exemplar]:
        keywords = KeywordReader(self.pack, self.parser.parse(text).clauses)
        everything, found = {fact.label for fact in facts}, []
        for clause in keywords.sheet.clauses:
            start, end = clause.span
            labels = tuple(dict.fromkeys(fact.label for fact in facts if fact.span[0] < end and start < fact.span[1]))
            overrules = tuple(r.label for r in keywords.sheet[clause] if not r.ruling and r.label not in everything)
            # "No delay" taught as no fact says nothing against "a delay", which an embedding can't tell from it.
            teaches = labels or overrules or not (clause.reaches or facts or clause.actor == "other")
            if teaches and (masked := self.parser.masked([clause])):
                found.append(Exemplar(masked, labels, overrules))
        return found

    def _read(
        self, clauses: tuple[Clause, ...], retrieve: Retrieve, parts_of: Callable[[Clause], list[Clause]]
    ) -> list[Reading]:
        keywords = KeywordReader(self.pack, clauses)
        sheet = keywords.sheet
        for clause, retrieval in self._retrievals(clauses, retrieve).items():
            supported = self._supported(sheet[clause], retrieval, keywords.strays)
            sheet.put(*(each if discourse.is_settled(each) else self.polarity.checked(each) for each in supported))
            if clause in keywords.consumed:
                continue
            stated, parts = sheet[clause], parts_of(clause)
            for part in parts:
                own = retrieve(self.parser.masked([part])) if parts[1:] else retrieval
                sheet.put(*self._paraphrases(clause, part, stated, own, retrieve))
        return discourse.completed(sheet, self.pack)

    def _retrievals(self, clauses: tuple[Clause, ...], retrieve: Retrieve) -> dict[Clause, Retrieval]:
        texts = {clause: self.parser.masked([clause]) for clause in clauses if not discourse.is_elliptic(clause)}
        for before, clause in pairwise(clauses) if not self._has_keywords else ():
            if verb := borrowed_verb(before, clause):
                texts[clause] = f"{self.parser.masked([verb])} {texts.get(clause, '')}".strip()
        found = {clause: retrieve(text) for clause, text in texts.items() if text}
        if any(each.multi_label for each in found.values()):
            for _, group in groupby(list(found), lambda clause: (clause.sentence, clause.subjects)):
                if len(own := list(group)) > 1:
                    whole = retrieve(self.parser.masked(own))
                    found.update(zip(own, weighed(whole, [found[each] for each in own], self.pack), strict=True))
        return found

    def _parts(self, clause: Clause, lookup: Lookup) -> list[Clause]:
        """A run-on is cut where its parts are likely to state different things. Keywords find their own way."""
        if self._has_keywords or not clause.unexplained() or (lookup.sources.head and lookup.sources.head.multi_label):
            return [clause]
        parts = likely_parts(clause, lookup, lambda at: may_state(clause, at, self.wordings))
        if len(parts) > 1:
            chances = [lookup.retrieve(self.parser.masked([part])).probabilities for part in parts]
            if len({int(each.argmax()) for each in chances if each.max() >= _A_PART}) > 1:
                return parts
        return [clause]

    def _supported(self, readings: list[Reading], retrieval: Retrieval, strays: set[object]) -> Iterator[Reading]:
        """The head backs a keyword by its dimension alone, since embeddings barely see an amount or a denial."""
        pack = self.pack

        def mass(labels: set[Label]) -> float:
            return min(1.0, float(sum(retrieval.probabilities[pack.labels[label]] for label in sorted(labels))))

        def kin(reading: Reading) -> set[Label]:
            return {*pack.select(pack.family(reading.dimension)), *pack.select(reading.dimension)}

        stated = {label for reading in readings if reading.evidence == "keyword" for label in kin(reading)}
        for reading in readings:
            if discourse.is_settled(reading):
                probability = _SETTLED
            elif reading.evidence == "keyword":
                probability = mass(stated)
            elif any(mark.role == "qualifier" for mark in reading.marks) or not reading.clause.unexplained():
                probability = mass(kin(reading))
            else:
                probability = (mass({reading.label, reading.affirmed or reading.label}) + mass(kin(reading))) / 2
            if reading.key in strays and probability < _VOUCHES_FOR_AN_OBJECT:
                unknown = "neither the pack nor its examples know the verb's object"
                reading = reading.doubt("unknown_object", unknown)
            contradicted = is_corrected_away(reading.label, retrieval)
            yield replace(reading, probability=probability, retrieval=retrieval, contradicted=contradicted)

    def _paraphrases(
        self, clause: Clause, part: Clause, stated: list[Reading], retrieval: Retrieval, retrieve: Retrieve
    ) -> Iterator[Reading]:
        def proposed() -> Iterator[Reading]:  # Lazily: where keywords leave nothing, the clause is not embedded.
            if retrieval.multi_label:
                yield from independent(clause, part.span, retrieval, self.pack)
            else:
                yield from proposals(clause, part.span, retrieval, self.polarity.chances(part, retrieval), self.pack)

        own = [each for each in stated if part.span[0] < each.span[1] and each.span[0] < part.span[1]]
        for reading in self._beside_keywords(part, own, proposed(), retrieval):
            placed = reading if part is clause else replace(reading, part=part)
            yield self._assigned(self.polarity.of_paraphrase(placed, retrieve), part.end)

    def _assigned(self, reading: Reading, at: int) -> Reading:
        if reading.clause.actor == "other" and not self._has_keywords and self.polarity.is_about_staff(reading):
            return replace(reading, who=reading.clause.subjects)
        return assigned(reading, self.pack, at)

    def _beside_keywords(
        self, clause: Clause, stated: list[Reading], proposed: Iterable[Reading], retrieval: Retrieval
    ) -> Iterator[Reading]:
        """What the embeddings read in a clause, beyond what its keywords gave."""
        pack, sentence, learned = self.pack, clause.sentence, retrieval.correction
        # An example that stood in for a keyword may be denied in a way that states another value.
        denied = [each for each in stated if each.polarity == "denied" and not pack.has_phrases(each.dimension)]
        standing = [reading for reading in stated if not reading.contradicted and reading not in denied]
        taken = {pack.family(reading.dimension) for reading in standing if reading.evidence == "keyword"}
        hinted = {reading.label for reading in standing if reading.evidence == "hint"}
        fragment = clause.verb is None and clause.find("topic", "container", "qualifier")
        wordless = all(sentence.among(at, "number") or sentence.marked(at, "hedge") for at in clause.positions)
        if (standing or fragment or wordless) and not clause.unexplained() and not learned:
            return
        if sets_the_scene(clause) or any(each.ruling and each.ruling.rule == "semantic_nonsense" for each in stated):
            return
        for reading in proposed:
            family = pack.family(reading.dimension)
            if any(each.label == reading.label for each in denied):
                continue
            if family in taken or reading.label in hinted or (standing and reading.probability < _BESIDE_A_KEYWORD):
                continue
            if pack.dimensions[family].accompanies and pack.has_phrases(family) and not learned:
                continue  # Only its own words can tell "had the meeting" from "after the meeting".
            if reading.dimension == family and (topics := Frame(clause, pack, family).topics):
                reading = replace(reading, label=Label(topics[0].tag.key, reading.value))
            if learned and reading.label in learned.labels and len(learned.labels) > 1:
                reading = replace(reading, contest=None, probability=float(np.max(retrieval.probabilities)))
            yield reading
